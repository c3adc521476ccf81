"""The number of tables and the movement."""

from dataclasses import replace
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
from appliance.model.session import Section
from appliance.movements import advice
from appliance.movements.movement import Movement


def without_movement(section: Section, size: float) -> Layout:
    """A pair in every seat, since nobody yet knows which will be empty at a half table."""
    tables = advice.whole_tables(size)
    starts = (Position(table, side) for table in range(1, tables + 1) for side in Side)
    entrants = tuple(Entrant(_entrant_at(section, start), start=start) for start in starts)
    return Layout(tables, size < tables, entrants)


def suggest(ledger: Ledger, size: float) -> list[Movement]:
    taken = [entrant.start for entrant in _named(ledger.section) if entrant.start]
    return [carried_on(ledger, each) for each in advice.advise(size, ledger.session.rules, taken)]


def carried_on(ledger: Ledger, movement: Movement) -> Movement:
    """The movement as it would be in this room, where some rounds may already have begun."""
    section, plan = ledger.section, ledger.section.layout.plan
    if plan is None:
        return movement
    phones_at = (plan.at(claim.round, claim.table) for claim in ledger.claims.values())
    reached = [furthest_round(section), *(each.round for each in phones_at if each and each.plays)]
    begun = {each.round: each.switched for each in plan.sittings if each.round <= max(reached)}
    return replace(movement, begun=tuple(begun.values()))


@use_case
def lay_out(work: Work, session_id: str, room: Movement | float) -> None:
    """Set the movement, or just the number of tables. No name or result may be left behind."""
    ledger = work.open_ledger(session_id)
    section = ledger.section
    if isinstance(room, Movement):
        layout = carried_on(ledger, room).lay_out(lambda start: _entrant_at(section, start))
        why = f"Chose {room.design.name}, {room.rounds} rounds of {room.boards_per_round}"
    else:
        layout = without_movement(section, room)
        why = f"Changed to {room:g} tables"
    _keep_results(section, layout)
    _keep_names(ledger, layout, work.club.people)
    work.record(session_id, DIRECTOR, "lay_out", why, ledger.revise(Kind.LAYOUT, "", layout))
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


def _keep_names(ledger: Ledger, layout: Layout, people: People) -> None:
    for entrant in _named(ledger.section):
        if entrant.id not in layout.by_id:
            players = ledger.session.players(entrant.id, people)
            names = " and ".join(each.name for each in players if each)
            raise ConflictError(
                f"That would leave out {names}, named at {entrant.start}. Choose another missing "
                "pair or number of tables, or clear that seat under Names.",
                field="missing_pair",
            )
