"""Weighs a movement's merits, following the Welsh Bridge Union's advice to new directors.

Each reason has a cost, in rough terms of boards away from the number wanted.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Family, Origin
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
class Wishes:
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


class Point(NamedTuple):
    """A reason for a movement if it costs nothing, or else against. Some have no text."""

    cost: float
    text: str = ""


# This is cached because the advice is asked for again whenever a name is given.
@lru_cache(maxsize=64)
def points(movement: Movement, wishes: Wishes) -> tuple[Point, ...]:
    """Returns every reason for and against the movement."""
    return (
        *of_length(movement, wishes),
        *_of_winners(movement, wishes),
        *_of_fairness(movement),
        *_of_running(movement, wishes),
    )


def reasons(movement: Movement, wishes: Wishes) -> list[str]:
    """Returns the sentences in the movement's favour."""
    return [each.text for each in points(movement, wishes) if each.text and not each.cost]


def drawbacks(movement: Movement, wishes: Wishes) -> list[str]:
    """Returns the sentences against the movement, the worst first."""
    against = sorted(points(movement, wishes), reverse=True)
    return [each.text for each in against if each.text and each.cost]


def cost(movement: Movement, wishes: Wishes) -> float:
    """Returns how badly the movement suits. Lower is better."""
    return sum(each.cost for each in points(movement, wishes))


def of_length(movement: Movement, wishes: Wishes) -> Iterator[Point]:
    """Yields the reasons that depend on the numbers of rounds and boards."""
    length = movement.boards_per_round
    over = movement.rounds * length - wishes.boards_wanted
    if wishes.minutes:
        said = "It will not fit in the time." if over > 0 else "It will finish early." * (over < -3)
        yield Point(5 + 3 * over if over > 0 else -over, said)
    else:
        played_over = movement.boards - wishes.boards
        away = abs(over + played_over) / 2  # A sit-out takes time, though it is not play.
        more = "more" if played_over > 0 else "fewer"
        said = f"{counted(abs(played_over), 'board')} {more} than you wanted."
        yield Point(away * 0.6 + 2 * max(0, away - 3), said * (abs(played_over) > 2))
        if over > 4 >= played_over:
            yield Point(
                0.01, f"With sit-outs, it takes as long as {movement.rounds * length} boards."
            )
    if movement.design.family.is_howell and movement.rounds < movement.design.usual_rounds:
        yield Point(1.5 * (movement.design.usual_rounds - movement.rounds), "It is stopped early.")
    if length == 1:
        yield Point(28, "Moving after every board is slow.")
    if length > LONGEST_SIT_OUT:
        yield Point(0.7 * (length - LONGEST_SIT_OUT))
    sits_out = len(movement.played) * 2 < len(movement.pairs) * movement.rounds
    if sits_out:
        if length > LONGEST_SIT_OUT:
            yield Point(1.8 * (length - LONGEST_SIT_OUT), f"A sit-out lasts {length} boards.")
        else:
            yield Point(0, f"A sit-out is only {counted(length, 'board')}.")
    in_use = len(movement.sets_in_use)
    if 10 * movement.rounds < 7 * in_use:
        said = (
            f"Pairs play under 70% of the {in_use * length} boards, so there are no masterpoints."
        )
        yield Point(22 + 10 * (1 - movement.rounds / in_use), said)
    elif movement.rounds < in_use:
        missed = (in_use - movement.rounds) * length
        said = f"Each pair misses {missed} of the {in_use * length} boards."
        yield Point(12 * (1 - movement.rounds / in_use), said)
    else:
        yield Point(0, f"Everybody plays the same boards{', but for sit-outs' * sits_out}.")


def _of_winners(movement: Movement, wishes: Wishes) -> Iterator[Point]:
    if wishes.aggregate and movement.winners == 1:
        yield Point(1000, "Aggregate cannot use it, because pairs change direction.")
    elif wishes.winners not in (None, movement.winners):
        yield Point(
            UNSUITABLE, f"It has {'one winner' if movement.winners == 1 else 'two winners'}."
        )
    if wishes.seated:
        seats = len(stationary(movement))
        if seats < wishes.seated:
            said = f"Only {counted(seats, 'pair')} can stay seated, and you need {wishes.seated}."
            yield Point(UNSUITABLE + wishes.seated - seats, said)
        else:
            yield Point(0, f"{counted(seats, 'pair')} can stay seated.")


def _of_fairness(movement: Movement) -> Iterator[Point]:
    design, again = movement.design, checks.rematches(movement)
    met, others = movement.rounds, len(movement.pairs) - 1
    if design.family is Family.FULL_HOWELL and met >= design.usual_rounds and not design.rover:
        yield Point(0, "Every pair meets every other" + (" twice." if again else "."))
    else:
        if again:
            who = "Two pairs meet" if len(again) == 1 else "Some pairs meet"
            yield Point(1.5 if len(again) == 1 else 4, f"{who} twice.")
        if movement.size <= 7 and 10 * met < 6 * others + 6:
            yield Point(3, "In a room this small, pairs meet too few of the others.")
        elif movement.size <= 7:
            yield Point(1.5)
    if (figure := quality(movement)) is not None:
        verdict = "Well" if figure >= 90 else "Fairly well" if figure >= 80 else "Not well"
        said = f"{verdict} balanced for one winner: {figure:.0f} out of 100."
        yield Point(0 if figure >= 80 else 0.01, said)
        yield Point((100 - figure) / 8)
    else:
        yield Point(1 + 3 * (movement.size < 5))


def _of_running(movement: Movement, wishes: Wishes) -> Iterator[Point]:
    design = movement.design
    searched = design.origin is Origin.SEARCHED
    if movement.copies > wishes.copies:
        yield Point(15, f"It needs {movement.copies} identical sets of boards.")
    if shared := boards.sharing(movement):
        tables = sum(len(group) for groups in shared.values() for group in groups)
        pairs_of_tables = tables / 2 / movement.rounds
        slow = movement.boards_per_round <= 2
        said = "Tables share boards" + (", which is slow with so few a round." if slow else ".")
        yield Point((2.5 if slow else 1.5) * pairs_of_tables**0.7, said)
    else:
        yield Point(0, "No tables share boards.")
    if design.rover:
        yield Point(3, "A rover takes some explaining.")
    if design.family.is_howell and design.tables > 10:
        yield Point(4, "A Howell is unwieldy in a room this large.")
    elif design.family.is_howell and design.tables > 7:
        yield Point(1.5 + design.tables / 10)
    elif design.family in (Family.MITCHELL, Family.SKIP) and not design.rover and not searched:
        yield Point(0, "It is simple to run.")
    if searched and not design.key.endswith("familiar"):
        yield Point(0.1 if design.family.is_howell else 1.5)
    if unusual := _UNUSUAL.get(design.family):
        said = "It needs an experienced director." * (unusual > 2)
        yield Point(unusual * (1 + wishes.director_plays), said)
