"""Deals: their analysis, sets that wait for a session, and withholding them."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("session", sa.Column("withhold_deals", sa.Boolean()))
    op.create_table(
        "known_deal",
        sa.Column("seq", sa.Integer(), primary_key=True),
        sa.Column("holders", sa.String(), nullable=False, unique=True),
        sa.Column("makeable", sa.String()),
        sa.Column("session_id", sa.String(), sa.ForeignKey("session.id")),
    )
    op.create_index("unsolved", "known_deal", ["seq"], sqlite_where=sa.text("makeable IS NULL"))
    op.create_table(
        "deal_set",
        sa.Column("seq", sa.Integer(), primary_key=True),
        sa.Column("id", sa.String(), nullable=False, unique=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("deals", sa.String(), nullable=False),
    )
