"""Finds who played in which sessions. Practice sessions, and those in the bin, do not count."""

import datetime
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, and_, func, or_, select
from sqlmodel import col

from appliance.model.people.person import PersonId
from appliance.model.sessions.history import RecordKind
from appliance.store.db.tables import (
    AttendanceRow,
    PersonRow,
    RevisionRow,
    SealedPeopleRow,
    SectionRow,
    SessionRow,
)
from appliance.store.sessions.sessions import LATEST_FIRST

_COUNTS = and_(~col(SessionRow.practice), ~col(SessionRow.binned))
_FINISHED = and_(_COUNTS, col(SessionRow.closed))


class HeldSession(NamedTuple):
    """A session's id, its sequence number and its date."""

    id: str
    seq: int
    date: datetime.date


def unfinished(db: Connection) -> list[HeldSession]:
    """Returns the sessions that count and have not been finished."""
    query = select(SessionRow).where(_COUNTS, ~col(SessionRow.closed))
    return [HeldSession(row.id, row.seq, row.date) for row in db.execute(query)]


def latest_date(db: Connection) -> datetime.date | None:
    """Returns the date of the latest finished session."""
    return db.scalar(select(col(SessionRow.date)).where(_FINISHED).order_by(*LATEST_FIRST).limit(1))


def last_started_by(db: Connection, day: datetime.date) -> int:
    """Returns the `seq` of the newest finished session held by that day, or 0."""
    query = select(func.max(SessionRow.seq)).where(_FINISHED, col(SessionRow.date) <= day)
    return db.scalar(query) or 0


def players_since(db: Connection, day: datetime.date) -> dict[PersonId, int]:
    """Returns who has played on or after a day, each with the `seq` of their newest session."""
    recent = select(col(SessionRow.id)).where(_FINISHED, col(SessionRow.date) >= day)
    query = (
        select(col(AttendanceRow.person_id), func.max(SessionRow.seq))
        .join(SessionRow)
        .where(col(AttendanceRow.session_id).in_(recent))
        .group_by(col(AttendanceRow.person_id))
    )
    return dict(db.execute(query).all())


def last_played(db: Connection) -> dict[PersonId, datetime.date]:
    """Returns the date of the latest finished session of everybody who has had one.

    It goes through the sessions in order, which is ten times as quick as grouping by person.
    """
    players = (
        select(func.group_concat(AttendanceRow.person_id, " "))
        .where(col(AttendanceRow.session_id) == SessionRow.id)
        .scalar_subquery()
    )
    query = select(col(SessionRow.date), players).where(_FINISHED).order_by(col(SessionRow.date))
    dates: dict[PersonId, datetime.date] = {}
    for date, ids in db.execute(query):
        dates.update(dict.fromkeys((ids or "").split(), date))
    return dates


def of_person(db: Connection, person: PersonId) -> list[HeldSession]:
    """Returns the finished sessions in which a person played, latest first."""
    query = select(SessionRow).join(AttendanceRow).filter_by(person_id=person).where(_FINISHED)
    return [
        HeldSession(row.id, row.seq, row.date) for row in db.execute(query.order_by(*LATEST_FIRST))
    ]


def sessions_with_exactly(
    db: Connection, people: Collection[PersonId], near: datetime.date, most: int
) -> list[str]:
    """Returns the ids of the finished sessions with exactly these players, nearest date first."""
    session, person = col(AttendanceRow.session_id), col(AttendanceRow.person_id)
    of_one = select(session).where(person == min(people, default="")).correlate(None)
    days_away = func.abs(func.julianday(SessionRow.date) - func.julianday(near.isoformat()))
    query = (
        select(session)
        .join(SessionRow)
        .where(session.in_(of_one))
        .group_by(session)
        .having(func.count() == len(people), func.min(person.in_(people)))
        .order_by(days_away)
        .limit(most)
    )
    return list(db.scalars(query))


def ever_named_in(db: Connection, person: PersonId) -> set[str]:
    """Returns the ids of all the sessions whose history has ever named a person.

    That includes sessions of any kind, ids that were merged into the person's, and line-ups that
    have been changed since.
    """
    ids = [person, *db.scalars(select(col(PersonRow.id)).filter_by(merged_into=person))]
    query = (
        select(col(SectionRow.session_id))
        .join_from(RevisionRow, SectionRow)
        .where(
            col(RevisionRow.kind) == RecordKind.LINE_UP,
            or_(*map(col(RevisionRow.content).contains, ids)),
        )
    )
    named = or_(*(func.instr(SealedPeopleRow.ids, each) > 0 for each in ids))
    sealed = select(col(SessionRow.id)).join(SealedPeopleRow).where(named)
    return {*db.scalars(query), *db.scalars(sealed)}
