"""A section part-way through its movement, and a change that is proposed for it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from appliance.messages import Message
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Meeting, MovementTemplate
from appliance.model.sessions.progress import furthest_round
from appliance.model.sessions.section import Section
from appliance.movements.suitability import Requirements


@dataclass(frozen=True)
class SectionInPlay:
    """A section with its movement and its progress, from which changes are worked out."""

    section: Section
    movement: Movement
    requirements: Requirements
    next_table: int  # This is the number that another table would take.
    # This is the round that each table's phone shows.
    phones: dict[int, int] = field(default_factory=dict)

    @cached_property
    def played_to(self) -> int:
        """The furthest round that has been played at any table."""
        return furthest_round(self.section)

    @property
    def begun(self) -> list[bool]:
        """For each round that a result or a phone has reached, whether it is arrow-switched."""
        plan = self.section.layout.plan
        at = (plan.at(round, table) for table, round in self.phones.items() if plan)
        reached = max([self.played_to, *(each.round for each in at if each and each.in_play)])
        return [round in self.movement.switches for round in range(1, reached + 1)]

    def pair_of(self, entrant: str) -> int:
        """Returns the movement's pair number for an entrant."""
        start = self.section.layout.by_id[entrant].start
        return next(pair for pair, at in self.movement.starts.items() if at == start)

    def at_section_tables(self, movement: Movement) -> Movement:
        """Returns the movement at this section's tables, with one more if it needs it."""
        tables = (*self.movement.tables, self.next_table)[: movement.design.tables]
        return replace(movement, at_tables=tables, pair_offset=self.movement.pair_offset)


@dataclass(frozen=True)
class MovementChange:
    """A proposed change of movement, with the director's instructions for making it."""

    title: Message
    movement: Movement
    steps: tuple[Message, ...]  # The steps are what the director must do and say, in order.
    cautions: tuple[Message, ...] = ()
    cost: float = 0
    conditions: tuple[Message, ...] = ()  # The director must first check these with the tables.
    picture: int | None = None  # This is the round for which the room must be rearranged.
    cancels_pair: str | None = None  # All of this entrant's scores are cancelled.
    # These tables' first round is cancelled, and its boards count as seen.
    cancels_tables: tuple[int, ...] = ()
    starts_again: bool = False  # If so, every score is cancelled and the boards are dealt afresh.


def renumbered(design: MovementTemplate, numbers: dict[int, int]) -> MovementTemplate:
    """Returns the template with its pairs renumbered by the `numbers` mapping."""
    rounds = tuple(
        tuple(Meeting(numbers.get(ns, 0), numbers.get(ew, 0), boards) for ns, ew, boards in each)
        for each in design.rounds
    )
    return replace(design, rounds=rounds, rover=numbers.get(design.rover or 0))


def with_section_numbers(movement: Movement) -> Movement:
    """Returns the movement with its template numbered as the section's pairs are."""
    numbers = {pair: movement.number(pair) - movement.pair_offset for pair in movement.design.pairs}
    return replace(
        movement,
        design=renumbered(movement.design, numbers),
        ew_offset=None,
        missing_pair=numbers.get(movement.missing_pair or 0),
        absences=tuple(each._replace(pair=numbers[each.pair]) for each in movement.absences),
    )
