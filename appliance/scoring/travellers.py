"""Every result of a session with its matchpoints."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from appliance.model.entrants import EntrantId
from appliance.model.outcomes import Artificial, NotPlayed, Outcome
from appliance.model.results import Result
from appliance.scoring import matchpoints as rule
from appliance.scoring.figures import total


class Line(NamedTuple):
    """A traveller line. A side that did not play the board has None for its matchpoints."""

    result: Result
    ns: Fraction | None
    ew: Fraction | None


@dataclass(frozen=True)
class Travellers:
    top: int
    boards: Mapping[int, list[Line]]  # in board order; lines best for North-South first


def score_travellers(results: Iterable[Result]) -> Travellers:
    """Score `results` as one field. Every board has the top of the board played most often."""
    by_board: dict[int, list[Result]] = defaultdict(list)
    for result in results:
        by_board[result.board].append(result)
    expected = max((sum(map(_counts, each)) for each in by_board.values()), default=0)
    top = rule.top(expected)

    boards = {board: _compare(by_board[board], expected) for board in sorted(by_board)}
    earned = matchpoints_by_entrant(boards)

    def award(entrant: EntrantId, outcome: Outcome, compared: Fraction | None) -> Fraction | None:
        if not isinstance(outcome, Artificial):
            return compared
        real = earned.get(entrant)
        own_share = total(real) / (top * len(real)) if real and top else None
        return top * rule.artificial_share(outcome, own_share)

    for lines in boards.values():
        for index, (result, ns, ew) in enumerate(lines):
            if ns is None or ew is None:
                lines[index] = Line(
                    result,
                    award(result.ns, result.ns_outcome, ns),
                    award(result.ew, result.ew_outcome, ew),
                )
    return Travellers(top, boards)


def matchpoints_by_entrant(boards: Mapping[int, list[Line]]) -> dict[EntrantId, list[Fraction]]:
    """Each entrant's matchpoints, one figure for each board on which it has a score."""
    earned = defaultdict(list)
    for lines in boards.values():
        for result, ns, ew in lines:
            if ns is not None:
                earned[result.ns].append(ns)
            if ew is not None:
                earned[result.ew].append(ew)
    return dict(earned)


def _counts(result: Result) -> bool:
    return not (
        isinstance(result.ns_outcome, NotPlayed) and isinstance(result.ew_outcome, NotPlayed)
    )


def _compare(results: list[Result], expected: int) -> list[Line]:
    """Matchpoint the real scores on one board, each direction by itself."""
    ns = rule.matchpoints([r.points for r in results if r.points is not None], expected)
    ew = rule.matchpoints([r.ew_points for r in results if r.ew_points is not None], expected)
    return [
        Line(
            result,
            None if result.points is None else ns[result.points],
            None if result.ew_points is None else ew[result.ew_points],
        )
        for result in sorted(results, key=lambda r: (r.points is None, -(r.points or 0)))
    ]
