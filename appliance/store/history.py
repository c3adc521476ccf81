"""Actions and their revisions."""

import datetime
import json
from collections.abc import Collection, Iterator
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, Row, and_, func, insert, or_, select, text
from sqlmodel import col

from appliance.model.history import Action, Kind, Revision
from appliance.store import revision_json
from appliance.store.tables import ActionRow, RevisionRow, SectionRow

COUNT_ENTRIES = "SELECT count(*) FROM revision WHERE kind = 'result'"
_OF_SECTION = (
    "SELECT id, kind, subject, content, supersedes FROM revision WHERE section_id = ? ORDER BY seq"
)
_KINDS = {str(kind): kind for kind in Kind}
_ADD_ACTION = insert(ActionRow.metadata.tables["action"])
_ADD_REVISION = insert(RevisionRow.metadata.tables["revision"])


def append(db: Connection, session_id: str, action: Action) -> None:
    clock = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    described = {"who": action.who, "verb": action.verb, "why": action.why, "clock": clock}
    db.execute(_ADD_ACTION, {"id": action.id, "session_id": session_id, **described})
    for revision in action.revisions:
        section, kind, subject = revision.subject
        row = {
            "id": revision.id,
            "action_id": action.id,
            "section_id": section,
            "kind": kind,
            "subject": subject,
            "content": revision.content and revision_json.encode(revision.content),
            "supersedes": json.dumps(revision.supersedes),
        }
        db.execute(_ADD_REVISION, row)


def current(db: Connection, section_id: str) -> list[Revision]:
    """The section's revisions that no other supersedes, oldest first."""
    rows = db.exec_driver_sql(_OF_SECTION, (section_id,)).all()
    earlier = {id: tuple(json.loads(ids)) for id, _, _, _, ids in rows if ids != "[]"}
    superseded = {id for ids in earlier.values() for id in ids}
    standing = [row for row in rows if row[0] not in superseded]
    # One call to the parser, not one for each row, is much of the time that opening takes.
    contents = from_json(f"[{','.join(row[3] or 'null' for row in standing)}]")
    return [
        Revision(
            id,
            (section_id, _KINDS[kind], subject),
            content and revision_json.decode(_KINDS[kind], content),
            earlier.get(id, ()),
        )
        for (id, kind, subject, _, _), content in zip(standing, contents, strict=True)
    ]


def actions(db: Connection, session_id: str, verbs: Collection[str]) -> Iterator[Action]:
    """Those of certain kinds, latest first."""
    return (each for each, _ in _actions(db, session_id, col(ActionRow.verb).in_(verbs)))


def action(db: Connection, session_id: str, action_id: str) -> Action | None:
    found = _actions(db, session_id, col(ActionRow.id) == action_id)
    return next((each for each, _ in found), None)


def log(
    db: Connection, session_id: str, board: int | None, but_for: Collection[tuple[str, str]]
) -> Iterator[tuple[Action, str]]:
    """Latest first, each with what the clock said. `but_for` has verbs, and patterns for who."""
    wanted = [
        ~and_(col(ActionRow.verb) == verb, col(ActionRow.who).like(who)) for verb, who in but_for
    ]
    if board:
        kind, subject = col(RevisionRow.kind), col(RevisionRow.subject)
        about = or_(
            and_(kind.in_([Kind.RESULT, Kind.MARKS, Kind.AUCTION]), subject.like(f"{board}/%")),
            and_(kind.in_([Kind.FOULING, Kind.DEAL]), subject == str(board)),
            and_(
                kind == Kind.REFERRAL,
                func.json_extract(RevisionRow.content, "$.result.board") == board,
            ),
        )
        revising = select(col(RevisionRow.action_id)).where(_in_session(session_id), about)
        wanted.append(col(ActionRow.id).in_(revising))
    return _actions(db, session_id, *wanted)


def _in_session(session_id: str) -> ColumnElement[bool]:
    sections = select(col(SectionRow.id)).where(col(SectionRow.session_id) == session_id)
    return col(RevisionRow.section_id).in_(sections)


def _actions(
    db: Connection, session_id: str, *wanted: ColumnElement[bool]
) -> Iterator[tuple[Action, str]]:
    query = select(ActionRow).where(col(ActionRow.session_id) == session_id, *wanted)
    for row in db.execute(query.order_by(col(ActionRow.seq).desc())).all():
        made = select(RevisionRow).where(
            _in_session(session_id), col(RevisionRow.action_id) == row.id
        )
        revisions = tuple(map(_revision, db.execute(made.order_by(col(RevisionRow.seq)))))
        yield Action(row.id, row.who, row.verb, row.why, revisions), row.clock


def revision(db: Connection, revision_id: str) -> Revision:
    return _revision(
        db.execute(select(RevisionRow).where(col(RevisionRow.id) == revision_id)).one()
    )


def reason_for(db: Connection, revision_id: str) -> str:
    query = select(col(ActionRow.why)).join(RevisionRow).where(col(RevisionRow.id) == revision_id)
    return str(db.scalar(query))


def _revision(row: Row[Any]) -> Revision:
    kind = _KINDS[row.kind]
    content = row.content and revision_json.decode(kind, json.loads(row.content))
    subject = (row.section_id, kind, row.subject)
    return Revision(row.id, subject, content, tuple(json.loads(row.supersedes)))


def has_action(db: Connection, action_id: str) -> bool:
    return db.scalar(select(col(ActionRow.seq)).where(col(ActionRow.id) == action_id)) is not None


def entries(db: Connection) -> int:
    """How many results and corrections there have ever been."""
    return int(db.scalar(text(COUNT_ENTRIES)))


def reasons(db: Connection, session_id: str, verbs: Collection[str]) -> list[str]:
    """Why each action of those kinds was taken, latest first."""
    query = select(col(ActionRow.why)).where(
        col(ActionRow.session_id) == session_id, col(ActionRow.verb).in_(verbs)
    )
    return list(db.scalars(query.order_by(col(ActionRow.seq).desc())))


def sessions_with_referrals(db: Connection) -> set[str]:
    query = (
        select(col(SectionRow.session_id), col(RevisionRow.subject), col(RevisionRow.content))
        .join_from(RevisionRow, SectionRow)
        # Written out, not bound, so that SQLite can use the partial index.
        .where(text("revision.kind = 'referral'"))
        .order_by(col(RevisionRow.seq))
    )
    latest = {(session, subject): content for session, subject, content in db.execute(query)}
    return {session for (session, _), content in latest.items() if content}
