"""The answer given to each idempotency key."""

from sqlalchemy import Connection, bindparam, insert, select

from appliance.store.tables import ReceiptRow

_RECEIPTS = ReceiptRow.metadata.tables["receipt"]
_FIND = select(_RECEIPTS.c.reply).where(_RECEIPTS.c.key == bindparam("key"))
_ADD = insert(_RECEIPTS)


def find(db: Connection, key: str) -> str | None:
    reply: str | None = db.scalar(_FIND, {"key": key})
    return reply


def add(db: Connection, key: str, reply: str) -> None:
    db.execute(_ADD, {"key": key, "reply": reply})
