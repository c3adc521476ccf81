"""Sessions, apart from their history."""

from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, insert, select, update
from sqlmodel import col

from appliance.model.session import ClubDetails, Details, Rules, Section, Session
from appliance.store.tables import EventRow, SectionRow, SessionRow

LATEST_FIRST = (col(SessionRow.date).desc(), col(SessionRow.seq).desc())
_RULES = TypeAdapter(Rules)
_CLUB = TypeAdapter(ClubDetails)


def add(db: Connection, session: Session, event_id: str) -> None:
    db.execute(insert(EventRow), {"id": event_id, "kind": "pairs"})
    db.execute(insert(SessionRow), {"id": session.id, "event_id": event_id, **_columns(session)})
    for section in session.sections:
        row = {"id": section.id, "session_id": session.id, "label": section.label}
        db.execute(insert(SectionRow), row)


def save(db: Connection, session: Session) -> None:
    db.execute(update(SessionRow).where(col(SessionRow.id) == session.id), _columns(session))


def find(db: Connection, session_id: str) -> Session | None:
    """With empty sections: what they hold comes from the history."""
    row = db.execute(select(SessionRow).where(col(SessionRow.id) == session_id)).first()
    if row is None:
        return None
    query = select(SectionRow).where(col(SectionRow.session_id) == session_id)
    sections = db.execute(query.order_by(col(SectionRow.label)))
    return _session(row, tuple(Section(each.id, each.label) for each in sections))


def every(db: Connection) -> list[Session]:
    """Without their sections, the latest date first."""
    return [_session(row, ()) for row in db.execute(select(SessionRow).order_by(*LATEST_FIRST))]


def newest_id(db: Connection) -> str | None:
    """The session most recently started, whatever its date."""
    return db.scalar(select(col(SessionRow.id)).order_by(col(SessionRow.seq).desc()).limit(1))


def _columns(session: Session) -> dict[str, object]:
    return {
        **asdict(session.details),
        "rules": _RULES.dump_json(session.rules).decode(),
        "club": _CLUB.dump_json(session.club).decode(),
        "closed": session.closed,
    }


def _session(row: Row[Any], sections: tuple[Section, ...]) -> Session:
    details = Details(row.title, row.date, row.suffix, row.director, row.scorer, row.ecats_session)
    club, rules = _CLUB.validate_json(row.club), _RULES.validate_json(row.rules)
    return Session(row.id, details, club, sections, rules, row.closed)
