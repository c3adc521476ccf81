"""A section part-way through its movement, and a change that is proposed for it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Design, Meeting
from appliance.model.sessions.progress import furthest_round
from appliance.model.sessions.session import Section
from appliance.movements.suitability import Wishes


@dataclass(frozen=True)
class Evening:
    section: Section
    movement: Movement
    wishes: Wishes
    next_table: int  # the number that another table would take
    phones: dict[int, int] = field(default_factory=dict)  # by table, the round that each shows

    @cached_property
    def played_to(self) -> int:
        return furthest_round(self.section)

    @property
    def begun(self) -> list[bool]:
        """For each round that a result or a phone has reached, whether it is arrow-switched."""
        plan = self.section.layout.plan
        at = (plan.at(round, table) for table, round in self.phones.items() if plan)
        reached = max([self.played_to, *(each.round for each in at if each and each.in_play)])
        return [round in self.movement.switches for round in range(1, reached + 1)]

    def pair_of(self, entrant: str) -> int:
        start = self.section.layout.by_id[entrant].start
        return next(pair for pair, at in self.movement.starts.items() if at == start)

    def placed(self, movement: Movement) -> Movement:
        """At this section's tables, with one more if it needs it."""
        tables = (*self.movement.tables, self.next_table)[: movement.design.tables]
        return replace(movement, at_tables=tables, pair_offset=self.movement.pair_offset)


@dataclass(frozen=True)
class Mend:
    title: str
    movement: Movement
    steps: tuple[str, ...]  # what the director must do and say, in order
    cautions: tuple[str, ...] = ()
    cost: float = 0
    conditions: tuple[str, ...] = ()  # what the director must first check with the tables
    picture: int | None = None  # the round for which the room must be rearranged
    cancels_pair: str | None = None  # an entrant, all of whose scores go
    cancels_tables: tuple[int, ...] = ()  # their first round goes, and its boards count as seen
    starts_again: bool = False  # every score goes, and the boards are dealt afresh


def renumbered(design: Design, numbers: dict[int, int]) -> Design:
    rounds = tuple(
        tuple(Meeting(numbers.get(ns, 0), numbers.get(ew, 0), boards) for ns, ew, boards in each)
        for each in design.rounds
    )
    return replace(design, rounds=rounds, rover=numbers.get(design.rover or 0))


def numbers_fixed(movement: Movement) -> Movement:
    """The same, with its design numbered as the section's pairs are."""
    numbers = {pair: movement.number(pair) - movement.pair_offset for pair in movement.design.pairs}
    return replace(
        movement,
        design=renumbered(movement.design, numbers),
        ew_offset=None,
        missing_pair=numbers.get(movement.missing_pair or 0),
        absences=tuple(each._replace(pair=numbers[each.pair]) for each in movement.absences),
    )
