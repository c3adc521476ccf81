"""What an artificial score is worth (Law 12C2)."""

from fractions import Fraction

from appliance.model.results.outcomes import AVERAGE_MINUS, AVERAGE_PLUS, Artificial
from appliance.model.sessions.rules import Conventions, Unit


def flat(award: Artificial, unit: Unit, conventions: Conventions) -> Fraction:
    """A share of the top; or IMPs; or points above the board's mean."""
    if unit is Unit.MATCHPOINTS:
        return Fraction(award.percent, 100)
    return per_cent(unit, conventions) * (award.percent - 50)


def per_cent(unit: Unit, conventions: Conventions) -> Fraction:
    """IMPs or points for one per cent on one board, taking average plus to be ten."""
    plus = conventions.average_imps if unit is Unit.IMPS else conventions.average_points
    return Fraction(plus, 10)


def level(
    award: Artificial, form: Fraction | None, unit: Unit, conventions: Conventions
) -> Fraction:
    """Average plus is never less, and average minus never more, than the pair's `form`.

    That is its average on the boards that it really played, in the same terms as `flat`.
    """
    usual = flat(award, unit, conventions)
    if form is not None and award == AVERAGE_PLUS:
        return max(usual, form)
    if form is not None and award == AVERAGE_MINUS:
        return min(usual, form)
    return usual
