"""Runs migrations inside the transaction that `schema.bring_up_to_date` has opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
