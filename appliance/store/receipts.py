"""The answer given to each idempotency key."""

from sqlalchemy import Connection, bindparam, insert, select, text

from appliance.store.tables import ReceiptRow

_RECEIPTS = ReceiptRow.metadata.tables["receipt"]
_FIND = select(_RECEIPTS.c.reply).where(_RECEIPTS.c.key == bindparam("key"))
_ADD = insert(_RECEIPTS)
_KEPT = 2500  # more than the largest night leaves
_PRUNE = text(f"DELETE FROM receipt WHERE rowid <= (SELECT max(rowid) FROM receipt) - {_KEPT}")


def find(db: Connection, key: str) -> str | None:
    reply: str | None = db.scalar(_FIND, {"key": key})
    return reply


def add(db: Connection, key: str, reply: str) -> None:
    db.execute(_ADD, {"key": key, "reply": reply})


def prune(db: Connection) -> None:
    """Forgets all but the latest, which are the only ones that anybody could still be retrying."""
    db.execute(_PRUNE)
