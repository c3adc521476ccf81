"""A club's own movements, its favourites, and what it last used at each size."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "own_movement",
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("design", sa.String(), nullable=False),
    )
    op.create_table("favourite_movement", sa.Column("key", sa.String(), primary_key=True))
    op.create_table(
        "last_movement",
        sa.Column("pairs", sa.Integer(), primary_key=True),
        sa.Column("choice", sa.String(), nullable=False),
    )
