"""A section's number of tables, and its movement."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from itertools import count, islice
from uuid import UUID, uuid5

from appliance.bridge.seats import Side
from appliance.club.access import participation
from appliance.club.core.club import DIRECTOR, Club, Work, use_case
from appliance.club.core.session_state import Ledger
from appliance.club.seating import fit_to_travellers, player_names
from appliance.club.seating import movement_library as club_library
from appliance.errors import ConflictError
from appliance.model.people.person import People
from appliance.model.results.entrants import Entrant, EntrantId, Position
from appliance.model.results.result import Result
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.plan import Layout
from appliance.model.sessions.history import Kind
from appliance.model.sessions.pair_numbers import section_offset
from appliance.model.sessions.rules import Contest, Method
from appliance.model.sessions.session import Section, Session
from appliance.movements import advice, choices, library, section_layout
from appliance.movements.changes.effects import require_place
from appliance.movements.changes.section_in_play import Evening
from appliance.movements.choices import Choice
from appliance.movements.suitability import Wishes
from appliance.scoring.rankings.totals import one_direction_each

MOST_IN_ROOM = 40  # tables


def require_pairs(session: Session) -> None:
    """Refuses unless the session is ordinary pairs."""
    if (contest := session.rules.contest) is not Contest.PAIRS:
        raise ConflictError(f"That is only for ordinary pairs. This session is {contest.words}.")


def without_movement(section: Section, size: float, tables: tuple[int, ...]) -> Layout:
    """Returns a layout of those tables, with no movement yet.

    It has a pair in every seat, since nobody yet knows which will be empty at a half table.
    """
    starts = (Position(table, side) for table in tables for side in Side)
    entrants = tuple(Entrant(entrant_at(section, start), start=start) for start in starts)
    return Layout(tables, size < len(tables), entrants)


def lowest_free(wanted: int, taken: Collection[int]) -> tuple[int, ...]:
    """Returns the lowest `wanted` table numbers that are not taken."""
    return tuple(islice((table for table in count(1) if table not in taken), max(0, wanted)))


def tables_for(session: Session, section: Section, wanted: int) -> tuple[int, ...]:
    """Returns table numbers for a section: its own, and then any that no section has.

    So no table ever changes its number.
    """
    own = section.layout.tables[:wanted]
    tables = own + lowest_free(wanted - len(own), session.section_at)
    if len(session.sections) > 1 and max(tables) > MOST_IN_ROOM:
        raise ConflictError(f"A room can have at most {MOST_IN_ROOM} tables.", field="tables")
    return tables


def usual_wishes(session: Session) -> Wishes:
    """Returns what the session's rules require of a movement."""
    rules = session.rules
    return Wishes(rules.boards, winners=rules.winners, aggregate=rules.method is Method.AGGREGATE)


def evening(ledger: Ledger, section: Section) -> Evening:
    """Returns a section's movement and progress, from which a change is worked out."""
    require_pairs(ledger.session)
    movement = section.layout.movement
    if movement is None:
        raise ConflictError("Choose a movement first.")
    boards = movement.rounds * movement.boards_per_round
    wishes = replace(usual_wishes(ledger.session), boards=boards, copies=movement.copies)
    phones = participation.rounds_begun(ledger, section)
    return Evening(section, movement, wishes, lowest_free(1, ledger.session.section_at)[0], phones)


def suggest(
    club: Club, ledger: Ledger, section: Section, size: float, wishes: Wishes
) -> list[Movement]:
    """Returns the advised movements for a section of that size, on its own table numbers."""
    require_pairs(ledger.session)
    order = section.layout.tables
    starts = (entrant.start for entrant in named(section) if entrant.start)
    taken = [Position(order.index(table) + 1, side) for table, side in starts]
    offers = advice.advise(size, wishes, club_library.habits(club), taken)
    return [_placed(ledger, section, each) for each in offers]


def chosen(club: Club, ledger: Ledger, section: Section, size: float, choice: Choice) -> Movement:
    """Returns the chosen movement as it would be in this section.

    A round that has begun keeps its seating.
    """
    require_pairs(ledger.session)
    library.whole_tables(size)
    in_play = section.layout.movement
    design = club_library.find(club, choice.key)
    if in_play and choice.switches is None:
        begun = evening(ledger, section).begun
        choice = replace(choice, switches=choices.usual_switches(design, choice.rounds, begun))
    return _placed(ledger, section, choices.for_room(size, design, choice))


@use_case
def lay_out(work: Work, session_id: str, label: str, size: float, choice: Choice | None) -> None:
    """Sets a section's movement or, with no `choice`, just its number of tables."""
    ledger = work.open_ledger(session_id)
    section = ledger.section(label)
    require_pairs(ledger.session)
    if choice:
        use(work, session_id, section, chosen(work.club, ledger, section, size, choice))
    elif section.layout.paper_boards and section.results:
        raise ConflictError("Travellers have been typed, so change the pair numbers instead.")
    else:
        tables = tables_for(ledger.session, section, library.whole_tables(size))
        why = f"Changed to {size:g} tables"
        _replace(work, session_id, section, without_movement(section, size, tables), why)


def use(work: Work, session_id: str, section: Section, movement: Movement) -> None:
    """Gives a section that movement, and fits any typed travellers to it."""
    layout = section_layout.lay_out(movement, lambda start: entrant_at(section, start))
    why = f"Chose {movement.name}, {movement.rounds} rounds of {movement.boards_per_round}"
    if not section.layout.paper_boards:
        _replace(work, session_id, section, layout, why)
        return
    ways = (
        section_layout.lay_out(movement, partial(_id_for, section, starts))
        for starts in fit_to_travellers.matchings(section, layout)
    )
    layout = min(ways, key=lambda each: len(fit_to_travellers.misfits(section, each)))
    change(work, session_id, section, layout, why, fit_to_travellers.placed(section, layout))


def change(
    work: Work,
    session_id: str,
    section: Section,
    layout: Layout,
    why: str,
    results: Iterable[Result] = (),
    erased: Iterable[Result] = (),
    verb: str = "lay_out",
) -> str:
    """Saves a section's new layout, and returns the action's id.

    It refuses to leave out a pair that has names or fines. `results` are those that move with the
    layout, and `erased` those that it loses.
    """
    ledger = work.ledger(session_id)
    if len(ledger.session.sections) > 1:
        why += f" in section {section.label}"
    revisions = [ledger.revise(section, Kind.LAYOUT, "", layout)]
    revisions += [ledger.revise(section, Kind.RESULT, each.key, each) for each in results]
    revisions += [ledger.revise(section, Kind.RESULT, each.key, None) for each in erased]
    _keep_pairs(ledger, section, layout, work.club.people)
    action = work.record(session_id, DIRECTOR, verb, why, *revisions)
    require_sound(work, session_id)
    work.tell()
    return action


def require_sound(work: Work, session_id: str) -> None:
    """Checks the whole room after a section's layout has changed.

    It refuses a repeated pair number, table number or player, and at aggregate a pair that changes
    direction.
    """
    session = work.ledger(session_id).session
    if session.rules.method is Method.AGGREGATE:
        one_direction_each(session)
    numbers = [f"pair {each.number}" for each in session.contestants if each.number]
    numbers += [f"table {table}" for each in session.sections for table in each.layout.tables]
    for name, times in Counter(numbers).items():
        if times > 1:
            raise ConflictError(f"That would give two sections a {name}.")
    player_names.require_each_once(work, session)


def entrant_at(section: Section, start: Position) -> EntrantId:
    """Returns the id of the pair that starts in that seat.

    The id is the same whatever the movement, so names given before it is chosen stay with their
    seats.
    """
    return _id_for(section, {each.start: each.id for each in section.layout.entrants}, start)


def named(section: Section) -> list[Entrant]:
    """Returns the section's entrants that have at least one player named."""
    return [each for each in section.layout.entrants if any(section.people_of(each.id))]


def _id_for(section: Section, starts: fit_to_travellers.Starts, start: Position) -> EntrantId:
    """Returns the id that `starts` gives a seat, or else an unused one made from the seat.

    So a pair listed from travellers keeps its id if a movement starts it in another seat.
    """
    if start in starts:
        return starts[start]
    id = uuid5(UUID(section.id), f"{start.table}/{start.side}").hex
    while id in section.layout.by_id:
        id = uuid5(UUID(section.id), id).hex
    return id


def _placed(ledger: Ledger, section: Section, movement: Movement) -> Movement:
    return replace(
        movement,
        at_tables=tables_for(ledger.session, section, movement.design.tables),
        pair_offset=section_offset(section),
    )


def _replace(work: Work, session_id: str, section: Section, layout: Layout, why: str) -> None:
    for result in section.results.values():
        require_place(layout, result)
    change(work, session_id, section, layout, why)


def _keep_pairs(ledger: Ledger, section: Section, layout: Layout, people: People) -> None:
    for entrant in named(section):
        if entrant.id not in layout.by_id:
            players = ledger.session.players(entrant.id, people)
            names = " and ".join(each.name for each in players if each)
            other = "Choose another missing pair or number of tables"
            if (contest := ledger.session.rules.contest) is not Contest.PAIRS:
                other = f"Keep that {contest.noun}"
            raise ConflictError(
                f"That would leave out {names}, named at {entrant.start}. "
                f"{'List that pair too' if layout.paper_boards else other}, or clear that seat "
                "under Names.",
                field="pairs" if layout.paper_boards else "missing_pair",
            )
    for fine in section.adjustments.values():
        if fine.entrant not in layout.by_id:
            raise ConflictError(
                f"That would leave out {section.layout.by_id[fine.entrant].label}, which has a "
                "fine or adjustment. Remove that first."
            )
