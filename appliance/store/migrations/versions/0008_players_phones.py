"""Players' own phones, and each device's participation in a round."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("claim", sa.Column("person_id", sa.String()))
    op.add_column("claim", sa.Column("trust", sa.String(), nullable=False, server_default="seated"))
    op.create_table(
        "device",
        sa.Column("phone", sa.String(), primary_key=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("owner", sa.String()),
    )
    op.create_table(
        "participation",
        sa.Column("claim_id", sa.String(), sa.ForeignKey("claim.id"), primary_key=True),
        sa.Column("round", sa.Integer(), primary_key=True),
        sa.Column("table_number", sa.Integer(), nullable=False),
        sa.Column("over", sa.Boolean(), nullable=False),
        sa.Column("boards", sa.String(), nullable=False),
    )
