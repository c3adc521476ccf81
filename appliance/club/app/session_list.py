"""Lists the club's sessions with their winners, and says whether their results have been sent.

The years of rows are read on a connection of their own, so that no result waits for them.
"""

import datetime
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from appliance.bridge.seats import Side
from appliance.club.access import console_copy
from appliance.club.core.club import Club
from appliance.club.export.deliveries import RECENT, Delivery, confirmed_delivery, recorded_delivery
from appliance.club.sessions import lifecycle
from appliance.model.event_kinds.contest import Contest
from appliance.model.sessions.session_search import matches
from appliance.store.sessions import deliveries, overview
from appliance.store.sessions.overview import ListedSessionRow


class ListedState(StrEnum):
    """How far a session in the list has got."""

    IN_PLAY = "in_play"
    LEFT_OPEN = "left_open"  # It is not finished, and the room has gone on to another.
    FINISHED = "finished"


@dataclass(frozen=True)
class ListedWinner:
    """A pair, team or player that came first."""

    number: str
    direction: Side | None
    names: list[str]


@dataclass(frozen=True)
class ListedSession:
    """A row of the list of sessions."""

    id: str
    title: str
    suffix: str
    date: datetime.date
    night: str  # This is the id of its kind of night, or is empty.
    contest: Contest
    state: ListedState
    practice: bool
    imported: bool  # It came from another program.
    awaits_director: bool
    entrants: int | None
    winners: list[ListedWinner]  # There are none until it has finished, or while any is hidden.
    delivery: Delivery | None  # Only a finished session that can be uploaded has one.


def listed(club: Club, query: str = "", most: int | None = None) -> list[ListedSession]:
    """Returns the sessions that match a query, the latest first."""
    with club.database.reading_without_lock() as db:
        matching = (e for e in overview.headings(db) if not query or matches(e.details, query))
        found = list(islice(matching, most))
        finished = [each.id for each in found if each.closed]
        counts, winners = overview.entrant_counts(db, finished), overview.winners(db, finished)
        records, recent = deliveries.records(db, finished), deliveries.latest_finished(db, RECENT)
    # This is asked afterwards, so that it covers a session that finished during the reading.
    for id in console_copy.finished_with_hidden_results(club):
        winners.pop(id, None)
        counts.pop(id, None)
    for state in club.tonights_sessions:
        sections = state.session.sections
        counts[state.session.id] = sum(len(each.layout.contestants) for each in sections)
    people, waiting = club.people, lifecycle.awaiting_director(club)

    def delivery(session: ListedSessionRow) -> Delivery | None:
        if not session.closed or session.details.practice or session.source.is_history:
            return None
        if session.id in recent:
            return confirmed_delivery(club, session.id, records[session.id])
        return recorded_delivery(records[session.id])

    return [
        ListedSession(
            id=each.id,
            title=each.details.title,
            suffix=each.details.suffix,
            date=each.details.date,
            night=each.night,
            contest=each.rules.contest,
            state=_state(club, each),
            practice=each.details.practice,
            imported=each.source.is_history,
            awaits_director=each.id in waiting,
            entrants=counts.get(each.id) or None,
            winners=[
                ListedWinner(number, direction, [people[id].name for id in players])
                for number, direction, players in winners.get(each.id, ())
            ],
            delivery=delivery(each),
        )
        for each in found
    ]


def _state(club: Club, session: ListedSessionRow) -> ListedState:
    if session.closed:
        return ListedState.FINISHED
    return ListedState.IN_PLAY if club.is_tonight(session.id) else ListedState.LEFT_OPEN
