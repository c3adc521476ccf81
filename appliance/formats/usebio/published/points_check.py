"""Checks whether a board's published points can come from its scores.

Programs differ in how they score a board, above all a short one, and USEBIO does not say how a file
was scored. So the points are compared with every way that is in common use.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from math import sqrt
from statistics import mean, median
from typing import NamedTuple, Self

from appliance.formats.usebio.published.published_lines import PublishedLine
from appliance.model.results.scoring_methods import Method
from appliance.scoring.boards import imps, matchpoints

_ROUNDED_TO_TENTHS, _ROUNDED_TO_WHOLES = 0.11, 0.51
# These are the numbers of scores left out at each end of a datum. The last gives a median.
_DROPS = (None, 0, 1, 2, 3, 99)
_ROUNDINGS: tuple[Callable[[Fraction], int], ...] = (
    imps.datum,
    lambda exact: 10 * round(exact / 10),
    lambda exact: 10 * int(exact / 10),
    round,
)


class DatumRule(NamedTuple):
    """One way of working out the datum of a Butler."""

    drop: int | None
    rounding: Callable[[Fraction], int]

    def datum(self, field: Mapping[int, int], expected: int) -> int:
        drop = imps.to_drop(matchpoints.results_in(field), self.drop)
        return self.rounding(imps.trimmed_mean(field, expected, drop))


class ScoredLine(NamedTuple):
    """A line that has both a bridge score and published points."""

    line: PublishedLine
    score: int
    ns: float
    ew: float


def scored_lines(lines: Sequence[PublishedLine]) -> list[ScoredLine]:
    """Returns the lines that have points and a bridge score. A possible pass-out scores 0."""
    scores = (0 if each.is_bare_zero else each.score for each in lines)
    return [
        ScoredLine(line, score, *line.points)
        for line, score in zip(lines, scores, strict=True)
        if score is not None and line.points
    ]


@dataclass(frozen=True)
class PointsCheck:
    """Tests a board's points against its scores, using what the whole file shows."""

    method: Method
    most_lines: int  # This is the most on any board.
    usual_top: float  # This is the top of a full board, at matchpoints.
    for_a_win: int  # Matchpoints are 2 for a win, but 1 in North America.
    tolerance: float
    datum_rules: tuple[DatumRule, ...] = ()

    @classmethod
    def from_travellers(cls, travellers: Sequence[Sequence[PublishedLine]], method: Method) -> Self:
        """Builds the check from a file's travellers.

        There must be at least one traveller, and each must have a line with points.
        """
        most = max(map(len, travellers))
        full = [e.points for lines in travellers if len(lines) == most for e in lines if e.points]
        top = median(ns + ew for ns, ew in full)
        every = [each.points for lines in travellers for each in lines if each.points]
        is_whole = method is Method.CROSS_IMPS and all(ns.is_integer() for ns, _ in every)
        tolerance = _ROUNDED_TO_WHOLES if is_whole else _ROUNDED_TO_TENTHS
        check = cls(method, most, top, 1 if abs(top - (most - 1)) < tolerance else 2, tolerance)
        return check._with_datum_rules(travellers) if method is Method.BUTLER else check

    def fitting(self, travellers: Sequence[Sequence[PublishedLine]]) -> list[bool]:
        """Returns, for each board with no doubtful 0, whether its points fit its scores."""
        plain = (lines for lines in travellers if not any(each.is_bare_zero for each in lines))
        return [self.fits(scored_lines(each)) for each in plain]

    def share_that_fit(self, travellers: Sequence[Sequence[PublishedLine]]) -> float:
        """Returns the share of the boards with no doubtful 0 whose points fit."""
        return mean(self.fitting(travellers) or [True])

    def _with_datum_rules(self, travellers: Sequence[Sequence[PublishedLine]]) -> Self:
        """Returns a copy with the datum rules that suit the file best."""
        best, best_share = list[DatumRule](), -1.0
        for rounding in _ROUNDINGS:
            rules = (DatumRule(drop, rounding) for drop in _DROPS)
            shares = {e: replace(self, datum_rules=(e,)).share_that_fit(travellers) for e in rules}
            if (share := max(shares.values())) > best_share:
                best, best_share = [each for each in shares if shares[each] == share], share
            if best_share == 1:
                break
        return replace(self, datum_rules=tuple(best))

    def errors(self, lines: Sequence[ScoredLine]) -> list[float]:
        """Returns how far each line's points are from the nearest way of scoring."""
        if not lines:
            return []
        top = self.top_of(lines) if self.method is Method.MATCHPOINTS else 0
        ways = (
            [max(abs(e.ns - worth[e.score]), abs(e.ew - top + worth[e.score])) for e in lines]
            for worth in self._candidate_scorings(Counter(each.score for each in lines), top)
        )
        return min(ways, key=lambda each: (max(each) > self.tolerance, sum(each)))

    def fits(self, lines: Sequence[ScoredLine]) -> bool:
        """Whether some way of scoring gives every one of these lines its points."""
        return all(each <= self.tolerance for each in self.errors(lines))

    def in_order(self, lines: Sequence[ScoredLine]) -> bool:
        """Whether equal scores have equal points, and a better score never has fewer."""
        ordered = sorted(lines, key=lambda each: (each.score, each.ns))
        for lower, higher in pairwise(ordered):
            gained, lost = higher.ns - lower.ns, lower.ew - higher.ew
            if lower.score == higher.score:
                is_right = max(abs(gained), abs(lost)) <= self.tolerance
            elif self.method is Method.MATCHPOINTS:
                is_right = min(gained, lost) > 0
            else:
                is_right = min(gained, lost) >= 0
            if not is_right:
                return False
        return True

    def top_of(self, lines: Sequence[ScoredLine]) -> float:
        """Returns the matchpoints that the two sides share on a board with these lines."""
        possible = [self.usual_top, float(self.for_a_win * (len(lines) - 1))]
        shared = [each.ns + each.ew for each in lines]
        for top in possible:
            if any(abs(each - top) <= 2 * self.tolerance for each in shared):
                return top
        # Lines that all give the same are as likely to be awards of 60% to both sides.
        differ = len({each.ns for each in lines}) > 1
        return median(shared) if differ else self.usual_top

    def _candidate_scorings(
        self, field: Mapping[int, int], top: float
    ) -> Iterator[dict[int, float]]:
        """Yields North-South's points for each score, in each way of scoring the board."""
        results = matchpoints.results_in(field)
        if self.method is Method.MATCHPOINTS:
            raw, unit = dict(matchpoints.unscaled(field)), self.for_a_win / 2
            full = top / self.for_a_win + 1
            # These are Neuberg's formula, a tie with each missing score, and simple proportion.
            yield {score: unit * ((m + 1) * full / results - 1) for score, m in raw.items()}
            yield {score: unit * (m + full - results) for score, m in raw.items()}
            if results > 1:
                yield {score: top * m / matchpoints.top(results) for score, m in raw.items()}
        elif self.method is Method.CROSS_IMPS:
            totals = {score: float(imps.against_all(score, field)) for score in field}
            most = self.most_lines
            scaled = results * (most - 1) / most
            square_root = sqrt(results * (results - 1) / 2)
            for divisor in (results - 1, scaled, results, 1, results / most, square_root):
                yield {score: each / (divisor or 1) for score, each in totals.items()}
        else:
            for rule in self.datum_rules:
                for expected in {results, max(results, self.most_lines)}:
                    datum = rule.datum(field, expected)
                    yield {score: float(imps.imps(score - datum)) for score in field}
