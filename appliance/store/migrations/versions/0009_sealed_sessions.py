"""Sealed sessions, and checksums for everything else."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_FIGURES = ("standing", "standing_player", "attendance", "role_summary")
_SEALED = "SELECT 1 FROM sealed_session WHERE session_id ="
_OWNERS = {
    "action": "OLD.session_id",
    "revision": "(SELECT session_id FROM section WHERE id = OLD.section_id)",
}


def _column(name: str, kind: Any = sa.String, *constraints: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *constraints, **{"nullable": False, **options})


def _session(**options: Any) -> sa.Column[Any]:
    return _column("session_id", sa.String, sa.ForeignKey("session.id"), **options)


def upgrade() -> None:
    _create_tables()
    for table, owner in _OWNERS.items():
        op.execute(f"DROP TRIGGER {table}_no_delete")
        op.execute(
            f"CREATE TRIGGER {table}_no_delete BEFORE DELETE ON {table} "
            f"WHEN NOT EXISTS ({_SEALED} {owner}) "
            "BEGIN SELECT RAISE(ABORT, 'history is append-only'); END"
        )
    op.execute(
        "INSERT INTO role_summary"
        " (session_id, entrant_id, declaring, slot, boards, percent, made)"
        " SELECT session_id, entrant_id, instr(side, declarer) > 0, slot, count(*), sum(percent),"
        "  sum(tricks >= 6 + CAST(contract AS INTEGER))"
        " FROM board_summary WHERE declarer IS NOT NULL AND percent IS NOT NULL"
        " GROUP BY 1, 2, 3, 4"
    )
    op.drop_table("board_summary")
    db = op.get_bind()
    for session in db.exec_driver_sql("SELECT id FROM session").scalars().all():
        figures = {table: _rows(db, table, session) for table in _FIGURES}
        if any(figures.values()):
            content = json.dumps(figures, separators=(",", ":"))
            db.exec_driver_sql("INSERT INTO summary VALUES (?, ?)", (session, content))


def _rows(db: sa.Connection, table: str, session: str) -> list[dict[str, Any]]:
    found = db.exec_driver_sql(
        f"SELECT * FROM {table} WHERE session_id = ? ORDER BY rowid", (session,)
    )
    return [
        {name: value for name, value in row.items() if name not in ("session_id", "seq")}
        for row in found.mappings()
    ]


def _create_tables() -> None:
    op.create_table(
        "storage_state",
        _column("generation", primary_key=True),
        _column("number", sa.Integer),
        _column("checksums"),
    )
    op.create_table(
        "sealed_session",
        _session(primary_key=True),
        _column("checksum"),
        _column("last_edit", nullable=True),
        _column("entries", sa.Integer),
        _column("has_referrals", sa.Boolean),
    )
    op.create_table(
        "sealed_content", _column("checksum", primary_key=True), _column("content", sa.LargeBinary)
    )
    op.create_table("summary", _session(primary_key=True), _column("figures"))
    op.create_table(
        "role_summary",
        _column("seq", sa.Integer, primary_key=True),
        _session(index=True),
        _column("entrant_id"),
        _column("declaring", sa.Boolean),
        _column("slot", sa.Integer, nullable=True),
        _column("boards", sa.Integer),
        _column("percent", sa.Float),
        _column("made", sa.Integer),
    )
    op.create_table(
        "sealed_deal",
        _session(primary_key=True),
        _column("holders", primary_key=True, index=True),
        _column("makeable", nullable=True),
    )
    op.create_table("sealed_people", _session(primary_key=True), _column("ids"))
