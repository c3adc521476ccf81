"""A movement as it is seen in the room: at the start of play, and on each traveller."""

from collections import defaultdict
from dataclasses import dataclass

from appliance.model.schedule.movement import Movement
from appliance.movements import boards
from appliance.movements.choices import stationary


@dataclass(frozen=True)
class SeatedPair:
    """A pair in its first seat, and whether it stays at that table."""

    number: int
    stays: bool


@dataclass(frozen=True)
class RoomPlace:
    """A table as it is set out for round 1; or a relay, which has no number."""

    table: int | None
    boards: tuple[int, ...]
    copy: int | None  # This is None unless the boards are duplicated.
    ns: SeatedPair | None = None
    ew: SeatedPair | None = None
    shares_with: tuple[int, ...] = ()
    swivel: bool = False
    sit_out: bool = False  # Nothing is ever played here, so no table is needed.


@dataclass(frozen=True, order=True)
class PlannedLine:
    """A planned line of a traveller: who plays the boards, when and where."""

    ns: int
    ew: int
    round: int
    table: int
    copy: int


@dataclass(frozen=True)
class SetTraveller:
    """The planned traveller lines for one set of boards."""

    boards: tuple[int, ...]
    lines: list[PlannedLine]


def places(movement: Movement) -> list[RoomPlace]:
    """Returns the tables in order round the room, each followed by any relay that feeds it."""
    stay, shared = stationary(movement), boards.sharing(movement).get(1, [])
    relays = {relay.feeds: relay for relay in boards.relays(movement)}
    holds, copies = boards.holds_boards_at_first(movement), boards.copy_at(movement)

    def seated(pair: int) -> SeatedPair | None:
        return SeatedPair(movement.number(pair), pair in stay) if pair in movement.pairs else None

    found = []
    for index, (table, each) in enumerate(zip(movement.tables, movement.schedule[0], strict=True)):
        copy = copies[index] if movement.copies > 1 else None
        found.append(
            RoomPlace(
                table,
                movement.boards_in(each.board_set) if holds[index] else (),
                copy,
                seated(each.ns),
                seated(each.ew),
                tuple(t for group in shared if table in group for t in group if t != table),
                index + 1 in movement.design.swivels,
                not any(meetings[index].board_set for meetings in movement.schedule),
            )
        )
        if relay := relays.get(table):
            resting = tuple(board for each in relay.sets for board in movement.boards_in(each))
            found.append(RoomPlace(None, resting, copy))
    return found


def travellers(movement: Movement) -> list[SetTraveller]:
    """Returns each set's traveller in board order, with lines by North-South pair."""
    lines, copies = defaultdict(list), boards.copy_at(movement)
    for round, meetings in enumerate(movement.seating, 1):
        for table, copy, each in zip(movement.tables, copies, meetings, strict=True):
            if all(each):
                ns, ew = movement.number(each.ns), movement.number(each.ew)
                lines[movement.boards_in(each.board_set)].append(
                    PlannedLine(ns, ew, round, table, copy)
                )
    return [SetTraveller(held, sorted(planned)) for held, planned in sorted(lines.items())]
