"""Sessions, apart from their history."""

import datetime
from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, func, select, union, update
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.errors import NotFoundError
from appliance.messages import Message
from appliance.model.sessions.rules import Rules
from appliance.model.sessions.section import Section
from appliance.model.sessions.session import ClubDetails, Details, Session, Source
from appliance.store.codecs import conventions_json
from appliance.store.db.tables import EditRow, RemovedSessionRow, SectionRow, SessionRow

LATEST_FIRST = (col(SessionRow.date).desc(), col(SessionRow.seq).desc())
_NOT_BINNED = col(SessionRow.binned).is_(False)
IN_BIN = "~"  # A binned session's suffix is followed by this and its id, so that its date is free.
_RULES = TypeAdapter(Rules)
_CLUB = TypeAdapter(ClubDetails)


def add(db: Connection, session: Session) -> None:
    fixed = {"id": session.id, "binned": False, "source": session.source}
    # The sessions keep their order even if the latest has been removed, so no `seq` is used twice.
    highest = (db.scalar(select(func.max(each.seq))) for each in (SessionRow, RemovedSessionRow))
    fixed["seq"] = 1 + max(each or 0 for each in highest)
    db.execute(insert(SessionRow), {**fixed, **_columns(session)})
    for section in session.sections:
        add_section(db, session.id, section)


def add_section(db: Connection, session_id: str, section: Section) -> None:
    """Adds a section, unless it is there already. One that is given up keeps its history."""
    row = {"id": section.id, "session_id": session_id, "label": section.label}
    db.execute(insert(SectionRow).values(row).on_conflict_do_nothing())


def save(db: Connection, session: Session) -> None:
    _update(db, session.id, _columns(session))


def save_typed_text(db: Connection, session: Session) -> None:
    """Saves only what an erasure may change, so it suits a session in the bin too."""
    columns = _columns(session)
    _update(
        db, session.id, {each: columns[each] for each in ("title", "director", "scorer", "club")}
    )


def put_in_bin(db: Connection, session: Session) -> None:
    suffix = f"{session.details.suffix}{IN_BIN}{session.id}"
    _update(db, session.id, {"binned": True, "suffix": suffix})


def take_from_bin(db: Connection, session: Session) -> None:
    _update(db, session.id, {"binned": False, "suffix": session.details.suffix})


def find(db: Connection, session_id: str) -> Session | None:
    """Returns a session, or None if there is none. Refuses one that is in the bin.

    Its sections are empty, since what they hold comes from the history.
    """
    row = db.execute(select(SessionRow).where(col(SessionRow.id) == session_id)).first()
    if row is None:
        return None
    if row.binned:
        raise NotFoundError(Message("That session is in the bin. It can be restored from there."))
    query = select(SectionRow).where(col(SectionRow.session_id) == session_id)
    sections = db.execute(query.order_by(col(SectionRow.label)))
    return _session(row, tuple(Section(each.id, each.label) for each in sections))


def without_sections(db: Connection, session_id: str) -> Session:
    """Returns a session that is known to exist, even in the bin, without its sections."""
    return _session(db.execute(select(SessionRow).filter_by(id=session_id)).one(), ())


def is_in_bin(db: Connection, session_id: str) -> bool:
    return bool(db.scalar(select(col(SessionRow.binned)).filter_by(id=session_id)))


def ids_on_day(db: Connection, day: datetime.date) -> list[str]:
    """Returns the ids of a day's sessions that are not for practice, even those in the bin."""
    query = select(col(SessionRow.id)).filter_by(date=day, practice=False)
    return list(db.scalars(query.order_by(col(SessionRow.seq))))


def with_edited_date(db: Connection) -> list[str]:
    """Returns the ids of the imported sessions whose date has been changed."""
    edited = select(col(EditRow.subject)).filter_by(detail="date")
    is_imported = col(SessionRow.source).in_([each for each in Source if each.is_history])
    query = select(col(SessionRow.id)).where(is_imported, col(SessionRow.id).in_(edited))
    return list(db.scalars(query))


def every(db: Connection, *, binned: bool = False) -> list[Session]:
    """Returns the sessions outside the bin, or in it, without sections, the latest date first."""
    query = select(SessionRow).filter_by(binned=binned).order_by(*LATEST_FIRST)
    return [_session(row, ()) for row in db.execute(query)]


def latest_and_named(db: Connection, latest: int, also: Collection[str]) -> list[Session]:
    """Returns the `latest` most recent sessions and those in `also`, in the manner of `every`."""
    id = col(SessionRow.id)
    recent = select(id).where(_NOT_BINNED).order_by(*LATEST_FIRST).limit(latest)
    query = (
        select(SessionRow).where(_NOT_BINNED, id.in_(recent) | id.in_(also)).order_by(*LATEST_FIRST)
    )
    return [_session(row, ()) for row in db.execute(query)]


def on_day(db: Connection, day: datetime.date) -> list[Session]:
    """Returns a day's sessions that are not in the bin, without their sections."""
    query = select(SessionRow).filter_by(date=day).where(_NOT_BINNED)
    return [_session(row, ()) for row in db.execute(query)]


def countable_ids(db: Connection) -> set[str]:
    """Returns the ids of the sessions that are neither for practice nor in the bin."""
    return set(db.scalars(select(col(SessionRow.id)).filter_by(practice=False).where(_NOT_BINNED)))


def unfinished_ids(db: Connection) -> list[str]:
    return list(db.scalars(select(col(SessionRow.id)).filter_by(closed=False).where(_NOT_BINNED)))


def nights_in_use(db: Connection) -> set[str]:
    """Returns the id of every kind of night that a session has, even one in the bin."""
    return set(db.scalars(select(col(SessionRow.night)).distinct()))


def of_event(db: Connection, event_id: str) -> list[Session]:
    """Returns an event's sessions, without their sections, in the order of play."""
    query = (
        select(SessionRow).filter_by(event_id=event_id).where(_NOT_BINNED).order_by(*LATEST_FIRST)
    )
    return [_session(row, ()) for row in db.execute(query)][::-1]


def newest_id(db: Connection) -> str | None:
    """Returns the id of the session most recently started here, whatever its date."""
    query = select(col(SessionRow.id)).filter_by(source=Source.HERE).where(_NOT_BINNED)
    return db.scalar(query.order_by(col(SessionRow.seq).desc()).limit(1))


def has(db: Connection, session_id: str) -> bool:
    """Whether a session exists, even in the bin."""
    return db.scalar(select(col(SessionRow.seq)).filter_by(id=session_id)) is not None


def was_removed(db: Connection, session_id: str) -> bool:
    """Whether a session was emptied from the bin, and has not been imported since."""
    marker = db.scalar(select(col(RemovedSessionRow.seq)).filter_by(id=session_id))
    return marker is not None and not has(db, session_id)


def labels(db: Connection, session_id: str) -> dict[str, str]:
    """Returns the label of every section that a session has ever had, by id."""
    query = select(SectionRow).filter_by(session_id=session_id).order_by(col(SectionRow.label))
    return {row.id: row.label for row in db.execute(query)}


def count_all(db: Connection) -> int:
    """Counts the sessions, even those in the bin or emptied from it, so it never goes down."""
    ever = union(select(col(SessionRow.id)), select(col(RemovedSessionRow.id))).subquery()
    return db.scalar(select(func.count()).select_from(ever)) or 0


def _update(db: Connection, session_id: str, columns: dict[str, object]) -> None:
    db.execute(update(SessionRow).where(col(SessionRow.id) == session_id), columns)


def _columns(session: Session) -> dict[str, object]:
    return {
        **asdict(session.details),
        "rules": _RULES.dump_json(session.rules).decode(),
        "club": _CLUB.dump_json(session.club).decode(),
        "closed": session.closed,
        "conventions": conventions_json.write(session.conventions),
        "event_id": session.event,
        "withhold_deals": session.withhold_deals,
        "night": session.night,
    }


def _session(row: Row[Any], sections: tuple[Section, ...]) -> Session:
    suffix = row.suffix.partition(IN_BIN)[0]
    officials, switches = (row.director, row.scorer), (row.practice, row.in_competitions)
    details = Details(row.title, row.date, suffix, *officials, row.ecats_session, *switches)
    club, rules = _CLUB.validate_json(row.club), _RULES.validate_json(row.rules)
    conventions = conventions_json.read(row.conventions)
    return Session(
        row.id,
        details,
        club,
        sections,
        rules,
        row.closed,
        conventions,
        row.event_id,
        row.withhold_deals,
        source=Source(row.source),
        night=row.night,
    )
