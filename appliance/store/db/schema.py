"""Keeps the database file at this release's schema. Alembic is loaded only when it is needed.

An upgrade changes the schema in one transaction, seals each finished session in another, and ends
by working out the checksums. Until then they are empty, so the next start knows to carry on.
"""

import sqlite3
from contextlib import closing
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from appliance.errors import StorageError
from appliance.messages import Message
from appliance.store.db import files, idempotency, sealed_sessions, settings, working_tables
from appliance.store.db.sealed_sessions import driver
from appliance.store.db.settings import Secret
from appliance.store.db.working_tables import StorageState

if TYPE_CHECKING:
    from alembic.config import Config

    from appliance.store.db.database import Database

HEAD = "0009"  # Versions have four digits, so a later one sorts later.
FIRST_WITH_CHECKSUMS = "0009"


def bring_up_to_date(database: "Database") -> None:
    """Creates or upgrades the schema. Refuses a newer database, or another program's."""
    with database.reading() as db:
        is_empty = not db.exec_driver_sql("SELECT 1 FROM sqlite_master").first()
        found = version(driver(db))
    if is_empty:
        with database.writing() as db:
            migrate(db, HEAD)
            start = working_tables.new_generation(HEAD, is_empty=True)
            working_tables.recompute_checksums(driver(db), start)
        return
    if found is None:
        raise StorageError(Message("{path}: this is not a Trickbox database.", path=database.path))
    if found > HEAD:
        raise StorageError(Message("{path}: {too_new}", path=database.path, too_new=too_new(found)))
    if found < HEAD:
        _keep_a_copy(database)
        # Overwriting what the migration drops would need that much free space for the log.
        with database.without_pragma("secure_delete"), database.writing() as db:
            migrate(db, HEAD)
            working_tables.save_state(
                driver(db), StorageState(working_tables.new_generation(HEAD), {})
            )
    _finish_upgrade(database)


def too_new(found: str) -> str:
    """Returns the message for data in a format that is newer than this release."""
    return (
        f"this data was written by a newer Trickbox (format {found}; this one reads up to {HEAD}). "
        "Install the newer version to open it."
    )


def migrate(db: Connection, to: str) -> None:
    from alembic import command

    command.upgrade(alembic_config(db), to)


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "appliance.store:migrations")
    return config


def version(db: sqlite3.Connection) -> str | None:
    """Returns a database's schema version, or None if it is not Trickbox's."""
    if not has_table(db, "alembic_version"):
        return None
    row = db.execute("SELECT version_num FROM alembic_version").fetchone()
    return str(row[0]) if row else None


def has_table(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchone())


def _keep_a_copy(database: "Database") -> None:
    """Copies the database before an upgrade, if there is room.

    The upgrade is safe without the copy, which is only for going back.
    """
    folder = database.path.parent
    if database.is_scratch or not files.has_room(folder, 2 * database.path.stat().st_size):
        return
    with files.scratch_folder(folder) as scratch, database.reading() as db:
        with closing(sqlite3.connect(scratch / "copy")) as copy:
            driver(db).backup(copy)
        (scratch / "copy").replace(folder / f"before-format-{HEAD}.db")


def _finish_upgrade(database: "Database") -> None:
    with database.reading() as db:
        state = working_tables.state(driver(db))
        if state.checksums:
            return
        finished = sealed_sessions.sealable(db)
    with database.without_pragma(
        "foreign_keys"
    ):  # Each check would read every session's revisions.
        for session_id in finished:
            with database.writing() as db:
                sealed_sessions.seal(db, session_id)
    with database.writing() as db:
        idempotency.prune(db)
        settings.save_secret(db, Secret.UNCOMPACTED, "yes")
        working_tables.recompute_checksums(driver(db), state.position)
    # Without a checkpoint, losing the write-ahead log would undo the upgrade unnoticed.
    database.checkpoint()
    database.log.note_jump(state.position)
