"""Creates a database, or upgrades it to this release's schema, as it is opened.

An upgrade changes the schema in one transaction, seals each finished session in another, and ends
by working out the checksums. Until then they are empty, so the next start knows to carry on.
"""

import sqlite3
from contextlib import closing

from sqlalchemy import Connection

from appliance.errors import StorageError
from appliance.messages import Message
from appliance.store.db import (
    files,
    idempotency,
    named_values,
    schema,
    sealed_sessions,
    working_tables,
)
from appliance.store.db.connection import DatabaseConnection, driver
from appliance.store.db.working_tables import StorageState

_UNCOMPACTED = "uncompacted"


def bring_up_to_date(database: DatabaseConnection) -> None:
    """Creates or upgrades the schema. Refuses a newer database, or another program's."""
    with database.reading() as db:
        is_empty = not db.exec_driver_sql("SELECT 1 FROM sqlite_master").first()
        found = schema.version(driver(db))
    if is_empty:
        with database.writing() as db:
            schema.migrate(db, schema.HEAD)
            start = working_tables.new_generation(schema.HEAD, is_empty=True)
            working_tables.recompute_checksums(driver(db), start)
        return
    if found is None:
        raise StorageError(Message("this is not a Trickbox database."), file=str(database.path))
    if found > schema.HEAD:
        raise StorageError(schema.too_new(found), file=str(database.path))
    if found < schema.HEAD:
        _keep_a_copy(database)
        # Overwriting what the migration drops would need that much free space for the log.
        with database.without_secure_delete(), database.writing() as db:
            schema.migrate(db, schema.HEAD)
            working_tables.save_state(
                driver(db), StorageState(working_tables.new_generation(schema.HEAD), {})
            )
    _finish_upgrade(database)


def has_left_free_space(db: Connection) -> bool:
    """Whether the file has been upgraded, and not compacted since."""
    return named_values.get_flag(db, _UNCOMPACTED)


def note_compacted(db: Connection) -> None:
    named_values.put_flag(db, _UNCOMPACTED, on=False)


def _keep_a_copy(database: DatabaseConnection) -> None:
    """Copies the database before an upgrade, if there is room.

    The upgrade is safe without the copy, which is only for going back.
    """
    folder = database.path.parent
    if database.is_scratch or not files.has_room(folder, 2 * database.path.stat().st_size):
        return
    with files.scratch_folder(folder) as scratch, database.reading() as db:
        with closing(sqlite3.connect(scratch / "copy")) as copy:
            driver(db).backup(copy)
        (scratch / "copy").replace(folder / f"before-format-{schema.HEAD}.db")


def _finish_upgrade(database: DatabaseConnection) -> None:
    with database.reading() as db:
        state = working_tables.state(driver(db))
        if state.checksums:
            return
        finished = sealed_sessions.sealable(db)
    with database.without_foreign_keys():  # Each check would read every session's revisions.
        for session_id in finished:
            with database.writing() as db:
                sealed_sessions.seal(db, session_id)
    with database.writing() as db:
        idempotency.prune(db)
        named_values.put_flag(db, _UNCOMPACTED, on=True)
        working_tables.recompute_checksums(driver(db), state.position)
    # Without a checkpoint, losing the write-ahead log would undo the upgrade unnoticed.
    database.checkpoint()
    database.log.note_jump(state.position)
