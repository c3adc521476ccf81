"""Events of several sessions, scoring conventions, handicaps, strata and masterpoints."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, name, kind, default in (
        ("person", "handicap", sa.Float(), "0"),
        ("person", "stratum", sa.String(), "A"),
        ("event", "title", sa.String(), ""),
        ("event", "rules", sa.String(), "{}"),
        ("session", "conventions", sa.String(), "{}"),
        ("standing", "competing", sa.Boolean(), "1"),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
    op.add_column("standing", sa.Column("masterpoints", sa.Integer))
    # A finished session was published with no masterpoints, and its files must not gain any.
    op.execute(
        "UPDATE session SET rules = json_set(rules, '$.masterpoints', json('false')) WHERE closed"
    )
