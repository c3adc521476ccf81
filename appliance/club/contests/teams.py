"""A team's name, and who sits for it."""

from collections import defaultdict
from dataclasses import replace

from appliance.club.access import participation
from appliance.club.contests import contest_set_up
from appliance.club.core import editable, validation
from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.core.editable import TeamFields
from appliance.club.core.session_state import SessionState
from appliance.club.seating import player_names
from appliance.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from appliance.messages import Message
from appliance.model.access.team_secrecy import stanza_ends
from appliance.model.members.membership import seats_in
from appliance.model.people.person import People, PersonId
from appliance.model.results.entrants import Entrant, EntrantId, EntrantKind, LineUp
from appliance.model.results.result import Slot
from appliance.model.sessions.actors import DIRECTOR, Actor, TableActor
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.section import Section, line_up_key
from appliance.model.sessions.verbs import Verb

_LONGEST_NAME = 30


@use_case
def rename(
    work: UnitOfWork,
    session_id: str,
    team: EntrantId,
    name: str,
    phone: str | None,
    version: str | None = None,
) -> None:
    """Changes a team's name.

    This may be done from the console, the tablet at the team's home table, or a player's phone.
    """
    state = work.open_session_state(session_id)
    section, entrant = contest_set_up.section_of(state), _team(state, team)
    who: Actor = DIRECTOR
    if phone is not None:
        place = participation.require_admitted_location(state, phone)
        table, pair = place.table, place.stop.pair
        homes = (section.layout.by_id[each].start for each in entrant.members)
        is_own = pair in entrant.members if pair else any(e and e.table == table for e in homes)
        if not is_own:
            raise ForbiddenError(
                Message("Table {table} is not that team’s home. Ask the director.", table=table)
            )
        who = TableActor(table)
    name = editable.team(work.club, state.session, team).merged(TeamFields(name), version).name
    name = validation.checked_text(name, "name", longest=_LONGEST_NAME)
    options = replace(state.session.terms(team), name=name)
    revision = state.revise(section, RecordKind.TERMS, team, options)
    work.record(
        session_id,
        who,
        Verb.NAME,
        # Translators: A team was given a name, or its players were entered.
        Message("Named {entrant}", entrant=entrant.label),
        revision,
    )
    work.notify()


@use_case
def seat(
    work: UnitOfWork, session_id: str, slot: Slot, round: int, player: player_names.Player
) -> str:
    """Puts a player in a team's seat from that round on, and returns the action's id.

    A team-mate who is already playing exchanges seats.
    """
    state = work.open_session_state(session_id)
    section = contest_set_up.section_of(state)
    layout = section.layout
    team = _team(state, layout.team_of.get(slot.entrant, ""))
    if not (player and slot.player in (0, 1)):
        raise InvalidError(Message("Choose a player and a seat."))
    if not (layout.plan and 2 <= round <= layout.plan.rounds_in_all):
        raise InvalidError(Message("A line-up changes from round 2 up to the last."), field="round")
    person = player_names.person_for(work, player)
    if (elsewhere := seats_in(state.session).get(person.id, slot).entrant) not in team.members:
        raise ConflictError(
            Message(
                "{name} is in team {number}, and nobody may play for two teams. Choose somebody "
                "else.",
                name=person.name,
                number=layout.by_id[elsewhere].number,
            )
        )
    sitting = {
        Slot(pair, at): each
        for pair in team.members
        for at, each in enumerate(section.people_in(pair, layout.plan.first_round_of(round)))
    }
    changes = {seat: sitting[slot] for seat, each in sitting.items() if each == person.id}
    if None in changes.values():
        raise ConflictError(
            Message("Name the four who began, under Names, before any change seats.")
        )
    line_ups: dict[str, LineUp] = {}
    for (pair, at), each in (changes | {slot: person.id}).items():
        key = line_up_key(pair, round)
        old = line_ups.get(key) or section.line_ups.get(key) or LineUp(pair, (None, None), round)
        line_ups[key] = replace(old, people=(*old.people[:at], each, *old.people[at + 1 :]))
    changed = replace(section, line_ups={**section.line_ups, **line_ups})
    _require_fresh_boards(changed, team, round, {**work.club.people, person.id: person})
    revisions = [state.revise(section, RecordKind.LINE_UP, *each) for each in line_ups.items()]
    work.notify()
    why = Message("Changed the line-up of {team} from round {round}", team=team.label, round=round)
    return work.record(session_id, DIRECTOR, Verb.CONTEST, why, *revisions)


def _team(state: SessionState, team: EntrantId) -> Entrant:
    entrant = state.session.entrants.get(team)
    if entrant is None or entrant.party is not EntrantKind.TEAM:
        raise NotFoundError(Message("That team is not in this session."))
    return entrant


def _require_fresh_boards(section: Section, team: Entrant, round: int, people: People) -> None:
    held: dict[PersonId, set[int]] = defaultdict(set)
    for sitting in section.layout.sittings:
        for pair in (each for each in sitting.entrants if each in team.members):
            for person in filter(None, section.people_in(pair, sitting.round)):
                if again := held[person].intersection(sitting.boards):
                    twice = Message(
                        "{name} would play board {board} twice.",
                        name=people[person].name,
                        board=min(again),
                    )
                    raise ConflictError(
                        Message.joined([twice, _next_stanza(section, round)]), field="round"
                    )
                held[person].update(sitting.boards)


def _next_stanza(section: Section, round: int) -> Message | None:
    """Says when the first stanza begins from that round on, if one does."""
    starts = [end + 1 for end in stanza_ends(section.layout)[:-1] if end >= round - 1]
    if not starts:
        return None
    # Translators: A stanza is the rounds between two times of comparing scores.
    return Message("The next stanza begins with round {round}.", round=starts[0])
