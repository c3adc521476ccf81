"""Which sessions have been put on a USB stick."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "collection",
        sa.Column("session_id", sa.String, sa.ForeignKey("session.id"), primary_key=True),
        sa.Column("stick", sa.String, primary_key=True),
        sa.Column("action_id", sa.String, nullable=False),
    )
