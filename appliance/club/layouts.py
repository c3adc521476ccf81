"""A section's number of tables, and its movement."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count, islice
from uuid import UUID, uuid5

from appliance.bridge.seats import Side
from appliance.club.club import DIRECTOR, Work, use_case
from appliance.club.ledger import Ledger
from appliance.errors import ConflictError
from appliance.model.entrants import Entrant, EntrantId, Position
from appliance.model.history import Kind
from appliance.model.people import People
from appliance.model.plan import Layout
from appliance.model.progress import furthest_round
from appliance.model.rules import Method
from appliance.model.session import Section, Session
from appliance.movements import advice
from appliance.movements.movement import Movement
from appliance.scoring.totals import one_direction_each

MOST_IN_ROOM = 40  # tables
_PAIRS_PER_SECTION = 100  # so section B's are numbered from 101


def without_movement(section: Section, size: float, tables: tuple[int, ...]) -> Layout:
    """A pair in every seat, since nobody yet knows which will be empty at a half table."""
    starts = (Position(table, side) for table in tables for side in Side)
    entrants = tuple(Entrant(_entrant_at(section, start), start=start) for start in starts)
    return Layout(tables, size < len(tables), entrants)


def lowest_free(wanted: int, taken: Collection[int]) -> tuple[int, ...]:
    return tuple(islice((table for table in count(1) if table not in taken), max(0, wanted)))


def tables_for(session: Session, section: Section, wanted: int) -> tuple[int, ...]:
    """Its own tables, and then any that no section has. So no table ever changes its number."""
    own = section.layout.tables[:wanted]
    tables = own + lowest_free(wanted - len(own), session.section_at)
    if len(session.sections) > 1 and max(tables) > MOST_IN_ROOM:
        raise ConflictError(f"A room can have at most {MOST_IN_ROOM} tables.", field="tables")
    return tables


def suggest(ledger: Ledger, section: Section, size: float) -> list[Movement]:
    order = section.layout.tables
    starts = (entrant.start for entrant in _named(section) if entrant.start)
    taken = [Position(order.index(table) + 1, side) for table, side in starts]
    offers = advice.advise(size, ledger.session.rules, taken)
    return [carried_on(ledger, section, each) for each in offers]


def carried_on(ledger: Ledger, section: Section, movement: Movement) -> Movement:
    """The movement as it would be in this section, where some rounds may already have begun."""
    movement = replace(
        movement,
        at_tables=tables_for(ledger.session, section, movement.design.tables),
        pair_offset=_PAIRS_PER_SECTION * (ord(section.label) - ord("A")),
    )
    plan = section.layout.plan
    if plan is None:
        return movement
    phones_at = (plan.at(claim.round, claim.table) for claim in ledger.claims.values())
    reached = [furthest_round(section), *(each.round for each in phones_at if each and each.plays)]
    begun = {each.round: each.switched for each in plan.sittings if each.round <= max(reached)}
    return replace(movement, begun=tuple(begun.values()))


@use_case
def lay_out(work: Work, session_id: str, label: str, room: Movement | float) -> None:
    """Set the movement, or just the number of tables. No name or result may be left behind."""
    ledger = work.open_ledger(session_id)
    section = ledger.section(label)
    if isinstance(room, Movement):
        movement = carried_on(ledger, section, room)
        layout = movement.lay_out(lambda start: _entrant_at(section, start))
        why = f"Chose {room.design.name}, {room.rounds} rounds of {room.boards_per_round}"
    else:
        tables = tables_for(ledger.session, section, advice.whole_tables(room))
        layout = without_movement(section, room, tables)
        why = f"Changed to {room:g} tables"
    if len(ledger.session.sections) > 1:
        why += f" in section {label}"
    _keep_results(section, layout)
    _keep_pairs(ledger, section, layout, work.club.people)
    work.record(
        session_id, DIRECTOR, "lay_out", why, ledger.revise(section, Kind.LAYOUT, "", layout)
    )
    if ledger.session.rules.method is Method.AGGREGATE:
        one_direction_each(work.ledger(session_id).session)
    work.tell()


def _entrant_at(section: Section, start: Position) -> EntrantId:
    """The same whatever the movement, so names given before it is chosen stay with their seats."""
    return uuid5(UUID(section.id), f"{start.table}/{start.side}").hex


def _named(section: Section) -> list[Entrant]:
    return [each for each in section.layout.entrants if any(section.people_of(each.id))]


def _keep_results(section: Section, layout: Layout) -> None:
    for key, result in section.results.items():
        due = layout.plan.plays.get(key) if layout.plan else None
        if not due or (due.round, due.table, due.ns) != (result.round, result.table, result.ns):
            raise ConflictError(
                f"Table {result.table} has a result for board {result.board} in round "
                f"{result.round}, which does not fit that movement. Choose one that includes "
                "every board already played."
            )


def _keep_pairs(ledger: Ledger, section: Section, layout: Layout, people: People) -> None:
    for entrant in _named(section):
        if entrant.id not in layout.by_id:
            players = ledger.session.players(entrant.id, people)
            names = " and ".join(each.name for each in players if each)
            raise ConflictError(
                f"That would leave out {names}, named at {entrant.start}. Choose another missing "
                "pair or number of tables, or clear that seat under Names.",
                field="missing_pair",
            )
    for fine in section.adjustments.values():
        if fine.entrant not in layout.by_id:
            raise ConflictError(
                f"That would leave out {section.layout.by_id[fine.entrant].label}, which has a "
                "fine or adjustment. Remove that first."
            )
