"""Who still plays at the club. A box has no clock, so time is told by the sessions' dates."""

import datetime

from appliance.club.core.club import Club
from appliance.club.core.computed_values import ComputedKey
from appliance.model.members.membership import months_before, seats_in
from appliance.model.people.person import Flag, PersonId
from appliance.store.members import attendance, people
from appliance.store.sessions import standings

_PARTNER_HISTORY_MONTHS = 12
_INACTIVE_KEY = ComputedKey[frozenset[PersonId]]()


def inactive(club: Club) -> frozenset[PersonId]:
    """Returns the people who are marked inactive, or have not played for months.

    The mark lapses when they play again. The months end at the last finished session. They start no
    earlier than the first session after somebody was added, or marked active.
    """
    return club.until_next_change(_INACTIVE_KEY, lambda: _inactive(club))


def sessions_played(club: Club, person: PersonId) -> list[datetime.date]:
    """Returns the dates of the sessions that a person has played in, latest first."""
    with club.database.reading() as db:
        held = attendance.of_person(db, person) + [
            each
            for each in attendance.unfinished(db)
            if person in seats_in(club.session_state(each.id).session)
        ]
    return sorted((each.date for each in held), reverse=True)


def last_played(club: Club) -> dict[PersonId, datetime.date]:
    """Returns when each person last played, even in a session that is not finished."""
    with club.database.reading_without_lock() as db:
        dates, unfinished = attendance.last_played(db), attendance.unfinished(db)
    for each in unfinished:
        for person in seats_in(club.session_state(each.id).session):
            dates[person] = max(each.date, dates.get(person, each.date))
    return dates


def last_partners(club: Club) -> dict[PersonId, PersonId]:
    """Returns each person's latest partner, from the last year of sessions."""
    with club.database.reading() as db:
        latest = attendance.latest_date(db) or datetime.date.min
        return standings.last_partners(db, months_before(latest, _PARTNER_HISTORY_MONTHS))


def _inactive(club: Club) -> frozenset[PersonId]:
    months = club.settings.members.inactive_months
    with club.database.reading() as db:
        latest = attendance.latest_date(db)
        start = months_before(latest, months) if latest and months else datetime.date.min
        played, noted = attendance.players_since(db, start), people.activity_starts(db)
        long_ago = attendance.last_started_by(db, start)
        for each in attendance.unfinished(db):
            if each.date >= start:
                for person in seats_in(club.session_state(each.id).session):
                    played[person] = max(each.seq, played.get(person, 0))
    return frozenset(
        id
        for id, person in club.people.items()
        if (
            played.get(id, 0) <= noted[id]
            if Flag.INACTIVE in person.flags
            else id not in played and noted[id] < long_ago
        )
    )
