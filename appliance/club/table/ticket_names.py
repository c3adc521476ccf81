"""Restores, from a device's ticket, the names that were given after a backup was made."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from appliance.club.core.club import UnitOfWork
from appliance.club.members import entrant_options, members
from appliance.errors import ConflictError, NotFoundError
from appliance.messages import Message
from appliance.model.members.membership import seats_in
from appliance.model.people.person import Person, PersonId
from appliance.model.results.entrants import EntrantId, LineUp
from appliance.model.sessions.actors import TableActor
from appliance.model.sessions.history import RecordKind, Revision
from appliance.model.sessions.section import line_up_key
from appliance.model.sessions.session import Session
from appliance.model.sessions.verbs import Verb
from appliance.model.table.tickets import Ticket, TicketLineUp, TicketPlayer
from appliance.store.sessions import history

_Seats = tuple[PersonId | None, ...]


class TicketNames:
    """Restores the names in one ticket, within one transaction."""

    def __init__(self, work: UnitOfWork, ticket: Ticket) -> None:
        self._work, self._ticket = work, ticket
        # The club's own list does not show a new guest until the transaction has been committed.
        self._added: dict[PersonId, PersonId] = {}

    def find_or_add(self, player: TicketPlayer) -> PersonId | None:
        """Returns a player's id here. Somebody added after the backup goes by name, like a guest.

        It is None for somebody who has been erased, or who cannot be told from another person.
        """
        people = self._work.club.people
        with suppress(NotFoundError):
            return members.find(people, player.id).id
        if people.is_erased(player.id):
            return None
        is_open = not self._work.session_state(self._ticket.session).session.closed
        if player.id not in self._added and player.surname and is_open:
            guest = Person("", player.forename, player.surname, player.national_id)
            with suppress(ConflictError):
                self._added[player.id] = members.find_or_add_guest(self._work, guest).id
        return self._added.get(player.id)

    def restore(self, seen: Collection[str]) -> None:
        """Saves the names that this data lacks. `seen` has the line-ups that the device saw."""
        work, session_id = self._work, self._ticket.session
        if work.session_state(session_id).session.closed:
            return
        if revisions := [*self._line_ups(seen), *self._team_names()]:
            who = TableActor(self._ticket.claims[-1].table)
            work.record(
                session_id, who, Verb.NAME, Message("Put names back after a restore"), *revisions
            )
            entrant_options.refresh(work, session_id)

    def _line_ups(self, seen: Collection[str]) -> list[Revision]:
        state = self._work.session_state(self._ticket.session)
        session, past = state.session, history.stored_actions(self._work.db, state.session.id)
        known = {revision.id for action in past for revision in action.revisions}
        wanted = {
            each.entrant: self._merged(each, seen)
            for each in self._ticket.line_ups
            if each.revision not in known and each.entrant in session.entrants
        }
        return [
            state.revise(
                state.section_of(id), RecordKind.LINE_UP, line_up_key(id), LineUp(id, people)
            )
            for id, people in _without_clashes(session, wanted).items()
            if people != session.people_of(id)
        ]

    def _merged(self, in_ticket: TicketLineUp, seen: Collection[str]) -> _Seats:
        """Returns the players that an entrant should have, given the ticket's line-up.

        The ticket's line-up replaces one that the device saw earlier. Any other may have been typed
        since the restore, so only its empty seats are filled.
        """
        state = self._work.session_state(self._ticket.session)
        section = state.section_of(in_ticket.entrant)
        here = section.people_of(in_ticket.entrant)
        if state.head(section, RecordKind.LINE_UP, line_up_key(in_ticket.entrant)) in (None, *seen):
            return tuple(self.find_or_add(each) if each else None for each in in_ticket.players)
        if all(here):
            return here
        players = (self.find_or_add(each) for each in in_ticket.players if each)
        unseated = [each for each in players if each and each not in here]
        if len(unseated) > here.count(None):
            return here  # Somebody else has been named, and it is not clear in whose place.
        fill = iter(unseated)
        return tuple(each or next(fill, None) for each in here)

    def _team_names(self) -> list[Revision]:
        state = self._work.session_state(self._ticket.session)
        session = state.session
        return [
            state.revise(
                state.section_of(team),
                RecordKind.TERMS,
                team,
                replace(session.terms(team), name=name),
            )
            for team, name in self._ticket.team_names
            if team in session.entrants and not session.terms(team).name
        ]


def _without_clashes(session: Session, wanted: dict[EntrantId, _Seats]) -> dict[EntrantId, _Seats]:
    """Leaves out each line-up with a player who is seated in a pair that is not changing."""
    staying = {person for person, slot in seats_in(session).items() if slot.entrant not in wanted}
    usable = {}
    for entrant, people in wanted.items():
        named = [each for each in people if each]
        if staying.isdisjoint(named) and len(set(named)) == len(named):
            usable[entrant] = people
            staying.update(named)
    return usable if len(usable) == len(wanted) else _without_clashes(session, usable)
