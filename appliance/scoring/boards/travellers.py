"""One board's results, with what each side earned by comparison."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId
from appliance.model.results.fines_and_fouls import AS_DEALT
from appliance.model.results.outcomes import Artificial
from appliance.model.results.result import PlayKey, Result, Scores
from appliance.model.results.scoring_methods import Method
from appliance.model.sessions.rules import Conventions, ShortBoards
from appliance.scoring.boards import matchpoints
from appliance.scoring.boards.comparisons import ScoreComparison, at_face_value, compare, mean_of

_Tally = dict[int, Fraction | int]


class ScoredResult(NamedTuple):
    """A result with each side's figure, which is None if it has no score on the board."""

    result: Result
    ns: Fraction | None
    ew: Fraction | None
    group: int = AS_DEALT

    def figure(self, side: Side) -> Fraction | None:
        return self.ns if side is Side.NS else self.ew


@dataclass(frozen=True)
class Traveller:
    """A scored board: its lines, and the comparisons that gave their figures."""

    board: int
    top: int  # The top is 0, except at matchpoints.
    lines: list[ScoredResult]  # These are in order of group, and then best for North-South first.
    comparisons: Mapping[tuple[Side, int], ScoreComparison]  # These are by direction and group.

    @property
    def fouled(self) -> bool:
        return any(line.group != AS_DEALT for line in self.lines)

    def mean(self, side: Side) -> Fraction:
        """Returns the mean of the largest group of scores in that direction."""
        groups = {
            n: each.field for (direction, n), each in self.comparisons.items() if direction is side
        }
        return self.comparisons[side, _largest(groups)].mean if groups else Fraction(0)

    def find(self, entrant: EntrantId) -> tuple[ScoredResult, Side] | None:
        """Returns the line on which a pair has its score, and its direction there.

        A pair may also be named on an award to opponents whom it never met. That line is skipped.
        """
        for line in self.lines:
            if line.result.one_sided and entrant not in line.result.scorers:
                continue
            if entrant == line.result.ns:
                return line, Side.NS
            if entrant == line.result.ew:
                return line, Side.EW
        return None


def score_board(
    results: list[Result],
    groups: Mapping[PlayKey, int],
    expected: int,
    method: Method,
    conventions: Conventions,
) -> Traveller:
    """Scores one board's results by comparison, and returns its traveller.

    Each direction is scored by itself, so a split ruling need not balance. Artificial scores are
    left as None, since they depend on the pair's other boards.
    """
    rows = [
        (groups.get(each.key, AS_DEALT) if groups else AS_DEALT, *_both_sides(each), each)
        for each in results
    ]
    rows.sort(key=lambda row: (row[0], not row[1], -row[1][0][0] if row[1] else 0))
    fields: dict[tuple[Side, int], _Tally] = defaultdict(lambda: defaultdict(int))
    for group, ns, ew, _ in rows:
        for score, weight in ns:
            fields[Side.NS, group][score] += weight
        for score, weight in ew:
            fields[Side.EW, group][score] += weight

    if method is Method.MATCHPOINTS and conventions.short_boards is ShortBoards.HAND:
        expected = sum(each.scores_both_sides for each in results)
    if method is Method.AGGREGATE:
        comparisons = _aggregate(fields, conventions)
    else:
        comparisons = {
            at: compare(dict(f), expected, method, conventions) for at, f in fields.items()
        }
    lines = [
        ScoredResult(
            result,
            comparisons[Side.NS, group].figure(ns) if ns else None,
            comparisons[Side.EW, group].figure(ew) if ew else None,
            group,
        )
        for group, ns, ew, result in rows
    ]
    top = matchpoints.top(expected) if method is Method.MATCHPOINTS else 0
    return Traveller(results[0].board, top, lines, comparisons)


def _largest(groups: Mapping[int, matchpoints.Frequencies]) -> int:
    return max(sorted(groups), key=lambda group: matchpoints.results_in(groups[group]))


def _both_sides(result: Result) -> tuple[Scores, Scores]:
    ns = result.scores(Side.NS)
    if len(ns) == 1 and result.ns_outcome is result.ew_outcome:
        return ns, ((-ns[0][0], 1),)
    return ns, result.scores(Side.EW)


def _aggregate(
    fields: Mapping[tuple[Side, int], _Tally], conventions: Conventions
) -> dict[tuple[Side, int], ScoreComparison]:
    comparisons = {}
    for (side, group), field in fields.items():
        rivals = {other: each for (direction, other), each in fields.items() if direction is side}
        alone = conventions.small_groups and len(rivals) > 1 and matchpoints.results_in(field) == 1
        comparisons[side, group] = at_face_value(
            dict(field), mean_of(rivals[_largest(rivals)]), alone
        )
    return comparisons


def is_generous(line: ScoredResult, top: int) -> bool:
    """Whether the director has given the two sides more between them than a board holds."""
    ns, ew = line.result.ns_outcome, line.result.ew_outcome
    if isinstance(ns, Artificial) and isinstance(ew, Artificial):
        return ns.percent + ew.percent > 100
    return line.result.split and (line.ns or 0) + (line.ew or 0) > top
