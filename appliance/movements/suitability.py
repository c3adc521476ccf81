"""Weighs a movement's merits, following the Welsh Bridge Union's advice to new directors.

Each reason has a cost, in rough terms of boards away from the number wanted.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Family, MovementOrigin
from appliance.model.text import counted
from appliance.movements import boards, checks
from appliance.movements.balance import quality
from appliance.movements.choices import stationary

BOARDS_AN_HOUR = (8, 8.5)
LONGEST_SIT_OUT = 3
UNSUITABLE = 40  # At this cost, the movement is not what was asked for.

_UNUSUAL = {
    Family.HESITATION: 0.5,
    Family.WEB: 1,
    Family.BLACKPOOL: 2,
    Family.BOWMAN: 2.5,
    Family.APPENDIX: 2.5,
    Family.DOUBLE_HESITATION: 3,
    Family.DOUBLE_WEAVE: 4.5,
}


@dataclass(frozen=True)
class Requirements:
    """What the director wants from a movement."""

    boards: int = 24
    minutes: int | None = None  # If this is given, it is used in place of `boards`.
    winners: int | None = None
    aggregate: bool = False
    seated: int = 0  # This many pairs must keep their table.
    copies: int = 1
    director_plays: bool = False

    @property
    def boards_wanted(self) -> int:
        return int(self.minutes * BOARDS_AN_HOUR[1] / 60) if self.minutes else self.boards


class SuitabilityReason(NamedTuple):
    """A reason for a movement if it costs nothing, or else against. Some have no text."""

    cost: float
    text: str = ""


# This is cached because the advice is asked for again whenever a name is given.
@lru_cache(maxsize=64)
def all_reasons(movement: Movement, requirements: Requirements) -> tuple[SuitabilityReason, ...]:
    """Returns every reason for and against the movement."""
    return (
        *length_reasons(movement, requirements),
        *_winner_reasons(movement, requirements),
        *_fairness_reasons(movement),
        *_practical_reasons(movement, requirements),
    )


def advantages(movement: Movement, requirements: Requirements) -> list[str]:
    """Returns the sentences in the movement's favour."""
    return [
        each.text for each in all_reasons(movement, requirements) if each.text and not each.cost
    ]


def drawbacks(movement: Movement, requirements: Requirements) -> list[str]:
    """Returns the sentences against the movement, the worst first."""
    against = sorted(all_reasons(movement, requirements), reverse=True)
    return [each.text for each in against if each.text and each.cost]


def cost(movement: Movement, requirements: Requirements) -> float:
    """Returns how badly the movement suits. Lower is better."""
    return sum(each.cost for each in all_reasons(movement, requirements))


def length_reasons(movement: Movement, requirements: Requirements) -> Iterator[SuitabilityReason]:
    """Yields the reasons that depend on the numbers of rounds and boards."""
    length = movement.boards_per_round
    over = movement.rounds * length - requirements.boards_wanted
    if requirements.minutes:
        said = "It will not fit in the time." if over > 0 else "It will finish early." * (over < -3)
        yield SuitabilityReason(5 + 3 * over if over > 0 else -over, said)
    else:
        played_over = movement.boards - requirements.boards
        away = abs(over + played_over) / 2  # A sit-out takes time, though it is not play.
        more = "more" if played_over > 0 else "fewer"
        said = f"{counted(abs(played_over), 'board')} {more} than you wanted."
        yield SuitabilityReason(away * 0.6 + 2 * max(0, away - 3), said * (abs(played_over) > 2))
        if over > 4 >= played_over:
            yield SuitabilityReason(
                0.01, f"With sit-outs, it takes as long as {movement.rounds * length} boards."
            )
    if movement.design.family.is_howell and movement.rounds < movement.design.usual_rounds:
        yield SuitabilityReason(
            1.5 * (movement.design.usual_rounds - movement.rounds), "It is stopped early."
        )
    if length == 1:
        yield SuitabilityReason(28, "Moving after every board is slow.")
    if length > LONGEST_SIT_OUT:
        yield SuitabilityReason(0.7 * (length - LONGEST_SIT_OUT))
    sits_out = len(movement.played) * 2 < len(movement.pairs) * movement.rounds
    if sits_out:
        if length > LONGEST_SIT_OUT:
            yield SuitabilityReason(
                1.8 * (length - LONGEST_SIT_OUT), f"A sit-out lasts {length} boards."
            )
        else:
            yield SuitabilityReason(0, f"A sit-out is only {counted(length, 'board')}.")
    in_use = len(movement.sets_in_use)
    if 10 * movement.rounds < 7 * in_use:
        said = (
            f"Pairs play under 70% of the {in_use * length} boards, so there are no masterpoints."
        )
        yield SuitabilityReason(22 + 10 * (1 - movement.rounds / in_use), said)
    elif movement.rounds < in_use:
        missed = (in_use - movement.rounds) * length
        said = f"Each pair misses {missed} of the {in_use * length} boards."
        yield SuitabilityReason(12 * (1 - movement.rounds / in_use), said)
    else:
        yield SuitabilityReason(
            0, f"Everybody plays the same boards{', but for sit-outs' * sits_out}."
        )


def _winner_reasons(movement: Movement, requirements: Requirements) -> Iterator[SuitabilityReason]:
    if requirements.aggregate and movement.winners == 1:
        yield SuitabilityReason(1000, "Aggregate cannot use it, because pairs change direction.")
    elif requirements.winners not in (None, movement.winners):
        yield SuitabilityReason(
            UNSUITABLE, f"It has {'one winner' if movement.winners == 1 else 'two winners'}."
        )
    if requirements.seated:
        seats = len(stationary(movement))
        if seats < requirements.seated:
            said = (
                f"Only {counted(seats, 'pair')} can stay seated, and you need "
                f"{requirements.seated}."
            )
            yield SuitabilityReason(UNSUITABLE + requirements.seated - seats, said)
        else:
            yield SuitabilityReason(0, f"{counted(seats, 'pair')} can stay seated.")


def _fairness_reasons(movement: Movement) -> Iterator[SuitabilityReason]:
    design, again = movement.design, checks.rematches(movement)
    met, others = movement.rounds, len(movement.pairs) - 1
    if design.family is Family.FULL_HOWELL and met >= design.usual_rounds and not design.rover:
        yield SuitabilityReason(0, "Every pair meets every other" + (" twice." if again else "."))
    else:
        if again:
            who = "Two pairs meet" if len(again) == 1 else "Some pairs meet"
            yield SuitabilityReason(1.5 if len(again) == 1 else 4, f"{who} twice.")
        if movement.size <= 7 and 10 * met < 6 * others + 6:
            yield SuitabilityReason(3, "In a room this small, pairs meet too few of the others.")
        elif movement.size <= 7:
            yield SuitabilityReason(1.5)
    if (figure := quality(movement)) is not None:
        verdict = "Well" if figure >= 90 else "Fairly well" if figure >= 80 else "Not well"
        said = f"{verdict} balanced for one winner: {figure:.0f} out of 100."
        yield SuitabilityReason(0 if figure >= 80 else 0.01, said)
        yield SuitabilityReason((100 - figure) / 8)
    else:
        yield SuitabilityReason(1 + 3 * (movement.size < 5))


def _practical_reasons(
    movement: Movement, requirements: Requirements
) -> Iterator[SuitabilityReason]:
    design = movement.design
    searched = design.origin is MovementOrigin.SEARCHED
    if movement.copies > requirements.copies:
        yield SuitabilityReason(15, f"It needs {movement.copies} identical sets of boards.")
    if shared := boards.sharing(movement):
        tables = sum(len(group) for groups in shared.values() for group in groups)
        pairs_of_tables = tables / 2 / movement.rounds
        slow = movement.boards_per_round <= 2
        said = "Tables share boards" + (", which is slow with so few a round." if slow else ".")
        yield SuitabilityReason((2.5 if slow else 1.5) * pairs_of_tables**0.7, said)
    else:
        yield SuitabilityReason(0, "No tables share boards.")
    if design.rover:
        yield SuitabilityReason(3, "A rover takes some explaining.")
    if design.family.is_howell and design.tables > 10:
        yield SuitabilityReason(4, "A Howell is unwieldy in a room this large.")
    elif design.family.is_howell and design.tables > 7:
        yield SuitabilityReason(1.5 + design.tables / 10)
    elif design.family in (Family.MITCHELL, Family.SKIP) and not design.rover and not searched:
        yield SuitabilityReason(0, "It is simple to run.")
    if searched and not design.key.endswith("familiar"):
        yield SuitabilityReason(0.1 if design.family.is_howell else 1.5)
    if unusual := _UNUSUAL.get(design.family):
        said = "It needs an experienced director." * (unusual > 2)
        yield SuitabilityReason(unusual * (1 + requirements.director_plays), said)
