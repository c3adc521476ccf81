"""Which sessions have been put on a USB stick, and how far their history had got."""

from typing import NamedTuple

from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.store.tables import ActionRow, CollectionRow, SessionRow

_CHANGE_NO_FILE = ("claim", "take_over", "leave", "free")


class Edition(NamedTuple):
    session_id: str
    number: int  # of the session's last action
    collected: bool


def editions(db: Connection) -> list[Edition]:
    """Of every session, the latest date first."""
    last_action = (
        select(col(ActionRow.seq))
        .where(col(ActionRow.session_id) == SessionRow.id)
        .where(col(ActionRow.verb).not_in(_CHANGE_NO_FILE))
        .order_by(col(ActionRow.seq).desc())
        .limit(1)
        .scalar_subquery()
    )
    query = (
        select(col(SessionRow.id), last_action, col(CollectionRow.action_seq))
        .join_from(SessionRow, CollectionRow, isouter=True)
        .order_by(col(SessionRow.date).desc(), col(SessionRow.seq).desc())
    )
    return [Edition(id, last, last == taken) for id, last, taken in db.execute(query)]


def record(db: Connection, edition: Edition) -> None:
    taken = {"action_seq": edition.number}
    row = insert(CollectionRow).values(session_id=edition.session_id, **taken)
    db.execute(row.on_conflict_do_update(["session_id"], set_=taken))
