"""What a fine or other adjustment is worth, under any method."""

from dataclasses import replace
from fractions import Fraction

from appliance.model.adjustments import Adjustment, Measure
from appliance.model.rules import Unit
from appliance.scoring.figures import plain

STANDARD_PENALTY = {Measure.TOP: 25, Measure.IMPS: 4, Measure.POINTS: 200}


def measure_for(unit: Unit) -> Measure:
    return Measure.TOP if unit is Unit.MATCHPOINTS else Measure(unit)


def worth(adjustment: Adjustment, unit: Unit, top: int) -> Fraction:
    """One given in another method's terms counts as the same number of standard penalties."""
    if adjustment.measure.value == unit.value:
        return adjustment.amount
    standard: dict[Measure, Fraction | int] = {
        **STANDARD_PENALTY,
        Measure.MATCHPOINTS: Fraction(top, 4),
    }
    given = standard[adjustment.measure]
    return adjustment.amount / given * standard[Measure(unit)] if given else Fraction(0)


def restated(adjustment: Adjustment, unit: Unit) -> Adjustment:
    """In the terms of another method, if it was not given in those."""
    given, wanted = adjustment.measure, measure_for(unit)
    if given not in STANDARD_PENALTY:
        return adjustment
    amount = adjustment.amount / STANDARD_PENALTY[given] * STANDARD_PENALTY[wanted]
    return replace(adjustment, amount=amount, measure=wanted)


def described(adjustment: Adjustment) -> str:
    """`Fined 25% of a top: slow play`."""
    size = plain(abs(adjustment.amount))
    if adjustment.measure is Measure.TOP:
        size += "% of a top"
    else:
        size += " " + Unit(adjustment.measure).words.removesuffix("s" if size == "1" else "")
    what = f"{'Fined' if adjustment.amount < 0 else 'Given'} {size}"
    return f"{what}: {adjustment.reason}" if adjustment.reason else what
