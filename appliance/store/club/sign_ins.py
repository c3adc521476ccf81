"""The browsers that have given the director's PIN."""

from sqlalchemy import Connection, delete, insert, select
from sqlmodel import col

from appliance.store.db.tables import SignInRow


def add(db: Connection, token_hash: str) -> None:
    db.execute(insert(SignInRow), {"token_hash": token_hash})


def every(db: Connection) -> frozenset[str]:
    return frozenset(db.scalars(select(col(SignInRow.token_hash))))


def remove(db: Connection, token_hash: str) -> None:
    db.execute(delete(SignInRow).where(col(SignInRow.token_hash) == token_hash))


def remove_others(db: Connection, token_hash: str) -> None:
    db.execute(delete(SignInRow).where(col(SignInRow.token_hash) != token_hash))
