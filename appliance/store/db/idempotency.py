"""The answer given to each idempotency key."""

from sqlalchemy import Connection, text

from appliance.store.db.connection import driver

_KEPT = 2500  # This is more keys than the largest night leaves.
_PRUNE = text(f"DELETE FROM receipt WHERE rowid <= (SELECT max(rowid) FROM receipt) - {_KEPT}")


def find(db: Connection, key: str) -> str | None:
    row = driver(db).execute("SELECT reply FROM receipt WHERE key = ?", [key]).fetchone()
    return row[0] if row else None


def add(db: Connection, key: str, reply: str) -> None:
    driver(db).execute("INSERT INTO receipt (key, reply) VALUES (?, ?)", (key, reply))


def prune(db: Connection) -> None:
    """Deletes all but the latest keys, which are the only ones that could still be retried."""
    db.execute(_PRUNE)
