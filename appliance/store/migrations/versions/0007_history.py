"""Competitions, imported sessions, merging copies, and uploads."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for table, name, kind, usual in (
        ("session", "in_competitions", sa.Boolean(), "1"),
        ("session", "source", sa.String(), "here"),
        ("standing", "field", sa.Integer(), "0"),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=usual))
    op.add_column("standing", sa.Column("wilsons", sa.Integer()))
    op.add_column("board_summary", sa.Column("slot", sa.Integer()))
    op.create_table(
        "edit",
        *(sa.Column(each, sa.String(), primary_key=True) for each in ("subject", "detail", "id")),
    )
    op.create_table(
        "upload",
        sa.Column("session_id", sa.String(), sa.ForeignKey("session.id"), primary_key=True),
        *(
            sa.Column(each, sa.String(), nullable=False)
            for each in ("fingerprint", "clock", "event")
        ),
    )
