"""Compares the scores of one direction on one board, or in one group of a fouled board."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from appliance.model.results.result import Scores
from appliance.model.results.scoring_methods import Method
from appliance.model.sessions.rules import Conventions, ShortBoards
from appliance.scoring.boards import imps, matchpoints
from appliance.scoring.boards.matchpoints import Frequencies
from appliance.scoring.figures import total


class ComparisonFormula(Enum):
    """The formula by which scores are compared."""

    NEUBERG = auto()
    HAND = auto()
    SMALL_GROUP = auto()
    BUTLER = auto()
    CROSS_IMPS = auto()
    AGGREGATE = auto()
    ALONE = auto()  # There is nothing to compare with, so the score gets average plus.


@dataclass(frozen=True)
class ScoreComparison:
    """What each score is worth among those that it is compared with.

    It holds its own working, so that an explanation cannot differ from the score.
    """

    formula: ComparisonFormula
    field: Frequencies
    expected: int  # The figures are scaled to this number of results.
    worth: Mapping[int, Fraction]
    mean: Fraction = Fraction(0)  # Only Butler and aggregate use the mean.
    dropped: int = 0

    @property
    def results(self) -> int:
        return matchpoints.results_in(self.field)

    def figure(self, scores: Scores) -> Fraction | None:
        """Returns what a side's result is worth, or None if nothing can be compared.

        The parts of a ruling are each scored and then weighted, never averaged first.
        """
        if self.formula is ComparisonFormula.ALONE:
            return None
        if len(scores) == 1:
            return self.worth[scores[0][0]]
        return total(weight * self.worth[score] for score, weight in scores)


def compare(
    field: Frequencies, expected: int, method: Method, conventions: Conventions
) -> ScoreComparison:
    """Compares the scores by any method but aggregate, in which nothing is compared."""
    results = matchpoints.results_in(field)
    scaled = conventions.short_boards is ShortBoards.NEUBERG
    if conventions.small_groups and results == 1 < expected:
        return ScoreComparison(ComparisonFormula.ALONE, field, expected, {})
    if method is Method.MATCHPOINTS:
        if conventions.small_groups and matchpoints.is_small_group(results, expected):
            worth = matchpoints.small_group(field, matchpoints.top(expected))
            return ScoreComparison(ComparisonFormula.SMALL_GROUP, field, expected, worth)
        formula, rule = (
            (ComparisonFormula.NEUBERG, matchpoints.neuberg)
            if scaled
            else (ComparisonFormula.HAND, matchpoints.by_hand)
        )
        return ScoreComparison(formula, field, expected, rule(field, expected))

    expected = expected if scaled else results
    if method is Method.CROSS_IMPS:
        return ScoreComparison(
            ComparisonFormula.CROSS_IMPS, field, expected, imps.cross_imps(field, expected)
        )
    drop = imps.to_drop(results, conventions.butler_drop)
    mean = imps.trimmed_mean(field, expected, drop)
    datum = imps.datum(mean)
    worth = {score: Fraction(imps.imps(score - datum)) for score in field}
    return ScoreComparison(ComparisonFormula.BUTLER, field, expected, worth, mean, drop)


def mean_of(field: Frequencies) -> Fraction:
    return imps.trimmed_mean(field, matchpoints.results_in(field))


def at_face_value(field: Frequencies, board_mean: Fraction, alone: bool) -> ScoreComparison:
    """Values scores at aggregate.

    A fouled group's scores keep their distance from the group's own mean.
    """
    results, mean = matchpoints.results_in(field), mean_of(field)
    shift = board_mean - mean
    worth = {score: score + shift for score in field}
    return ScoreComparison(
        ComparisonFormula.ALONE if alone else ComparisonFormula.AGGREGATE,
        field,
        results,
        worth,
        mean,
    )
