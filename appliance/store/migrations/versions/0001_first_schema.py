"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _column(name: str, kind: Any = sa.String, *constraints: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *constraints, **{"nullable": False, **options})


def _texts(*names: str) -> list[sa.Column[Any]]:
    return [_column(name) for name in names]


def _key(name: str, kind: Any = sa.String) -> sa.Column[Any]:
    return _column(name, kind, primary_key=True)


def _optional(name: str, kind: Any = sa.String) -> sa.Column[Any]:
    return _column(name, kind, nullable=True)


def _link(table: str, **options: Any) -> sa.Column[Any]:
    return _column(f"{table}_id", sa.String, sa.ForeignKey(f"{table}.id"), **options)


def _ordered() -> list[sa.Column[Any]]:
    return [_key("seq", sa.Integer), _column("id", unique=True)]


def _of_entrant() -> list[sa.Column[Any]]:
    return [_link("session", primary_key=True), _key("entrant_id")]


def upgrade() -> None:
    op.create_table("setting", _key("name"), _column("value"))
    op.create_table("sign_in", _key("token_hash"))
    op.create_table("receipt", _key("key"), _column("reply"))
    op.create_table(
        "person",
        _key("id"),
        *_texts("forename", "surname", "national_id", "email", "phone"),
        _column("guest", sa.Boolean),
    )
    op.create_table("event", _key("id"), _column("kind"))
    op.create_table(
        "session",
        *_ordered(),
        _link("event"),
        _column("date", sa.Date),
        *_texts("suffix", "title", "director", "scorer", "rules", "club"),
        _optional("ecats_session", sa.Integer),
        _column("closed", sa.Boolean),
        sa.UniqueConstraint("date", "suffix", name="one_session_a_date_and_suffix"),
    )
    op.create_table("section", _key("id"), _link("session", index=True), _column("label"))
    op.create_table(
        "action", *_ordered(), _link("session", index=True), *_texts("who", "verb", "why", "clock")
    )
    op.create_table(
        "revision",
        *_ordered(),
        _link("action"),
        _link("section", index=True),
        *_texts("kind", "subject", "supersedes"),
        _optional("content"),
    )
    op.create_index("referrals", "revision", ["seq"], sqlite_where=sa.text("kind = 'referral'"))
    for table in ("action", "revision"):
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'history is append-only'); END"
            )
    op.create_table(
        "claim",
        *_ordered(),
        _link("section", index=True),
        _column("table_number", sa.Integer),
        _column("phone"),
        _column("round", sa.Integer),
        _optional("ending"),
    )
    op.create_table(
        "standing",
        *_of_entrant(),
        _column("number"),
        _optional("direction"),
        _optional("place", sa.Integer),
        _column("tied", sa.Boolean),
        _column("boards", sa.Integer),
        _column("score", sa.Float),
        _optional("percent", sa.Float),
    )
    op.create_table(
        "standing_player", *_of_entrant(), _key("slot", sa.Integer), _link("person", index=True)
    )
    op.create_table(
        "board_summary",
        *_of_entrant(),
        _key("board", sa.Integer),
        _column("side"),
        _optional("contract"),
        _optional("declarer"),
        _optional("tricks", sa.Integer),
        _optional("lead"),
        _optional("points", sa.Integer),
        _column("score", sa.Float),
        _optional("percent", sa.Float),
    )
