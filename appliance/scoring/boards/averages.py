"""What an artificial score is worth (Law 12C2)."""

from fractions import Fraction

from appliance.model.results.outcomes import AVERAGE_MINUS, AVERAGE_PLUS, Artificial
from appliance.model.results.scoring_methods import Unit
from appliance.model.sessions.rules import Conventions


def face_value(award: Artificial, unit: Unit, conventions: Conventions) -> Fraction:
    """Returns an award's face value: a share of the top, IMPs, or points above the mean."""
    if unit is Unit.MATCHPOINTS:
        return Fraction(award.percent, 100)
    return one_percent(unit, conventions) * (award.percent - 50)


def one_percent(unit: Unit, conventions: Conventions) -> Fraction:
    """Returns the IMPs or points that 1% is worth on a board, taking average plus as 10%."""
    plus = conventions.average_imps if unit is Unit.IMPS else conventions.average_points
    return Fraction(plus, 10)


def value_given_form(
    award: Artificial, form: Fraction | None, unit: Unit, conventions: Conventions
) -> Fraction:
    """Returns an award's value for a pair, allowing for how well the pair is playing.

    Average plus is never less, and average minus never more, than the pair's `form`. That is its
    average on the boards that it really played, in the same terms as `face_value`.
    """
    usual = face_value(award, unit, conventions)
    if form is not None and award == AVERAGE_PLUS:
        return max(usual, form)
    if form is not None and award == AVERAGE_MINUS:
        return min(usual, form)
    return usual
