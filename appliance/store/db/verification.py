"""Checks whether a database file holds what was written to it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from appliance.errors import DamagedDataError
from appliance.messages import Message
from appliance.store.db import schema, sqlite_errors, working_tables
from appliance.store.db.connection import open_read_only
from appliance.store.db.working_tables import LogPosition, quoted

SIGNATURE = b"SQLite format 3\0"  # Every SQLite file begins with this.
# These bytes are in SQLite's header. An unknown value there makes the file read-only.
FILE_VERSIONS = slice(18, 20)
_STEPS_BETWEEN_STOP_CHECKS = 100_000


def check_working_tables(database: Path) -> LogPosition | None:
    """Checks the working tables, and returns the database's position.

    Raises `DamagedDataError` if they are damaged. This is quick, however long the history. A format
    with no checksums is read through instead, and has no position. Nor has a newer one.
    """
    with _reading(database) as db:
        working_tables.check_integrity(db, "sqlite_master")
        if schema.has_table(db, "alembic_version"):
            working_tables.check_integrity(db, "alembic_version")
        version = schema.version(db) or ""
        if version > schema.HEAD:
            return None
        has_state = version >= schema.FIRST_WITH_CHECKSUMS or schema.has_table(db, "storage_state")
        state = working_tables.state(db) if has_state else None
        if not (state and state.checksums):
            _read_through(db)
            return None
        working_tables.check_integrity(db, "storage_state")
        working_tables.verify(db, working_tables.describe(db).values())
        return state.position


def check_whole_file(database: Path, should_stop: Callable[[], bool]) -> bool:
    """Checks the working tables and then every page. Returns False if it was stopped."""
    check_working_tables(database)
    with _reading(database) as db:
        db.set_progress_handler(should_stop, _STEPS_BETWEEN_STOP_CHECKS)
        try:
            working_tables.check_integrity(db)
        except sqlite3.OperationalError as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_INTERRUPT:
                raise
            return False
    return True


def format_of(database: Path) -> str | None:
    """Returns a file's schema version, or None if it is not Trickbox's."""
    with _reading(database) as db:
        return schema.version(db)


def has_tables(database: Path) -> bool:
    with _reading(database) as db:
        return db.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


def check_header(database: Path) -> None:
    """Raises `DamagedDataError` if the file format versions in the header are wrong.

    Call this only before SQLite has the file open, since closing it again would drop SQLite's
    locks.
    """
    with database.open("rb") as file:
        if file.read(FILE_VERSIONS.stop)[FILE_VERSIONS] not in (b"\1\1", b"\2\2"):
            raise DamagedDataError(Message("its header is damaged"))


def _read_through(db: sqlite3.Connection) -> None:
    working_tables.check_integrity(db)
    for table in working_tables.describe(db):
        for _ in db.execute(f"SELECT * FROM {quoted(table)}"):
            pass  # Reading a row is what finds any damage in it.


@contextmanager
def _reading(database: Path) -> Iterator[sqlite3.Connection]:
    """Opens a read transaction in which any sign of damage raises `DamagedDataError`.

    A file that is only locked, or on a full disk, raises a plain `StorageError`.
    """
    try:
        with open_read_only(database) as db:
            db.execute("BEGIN")
            yield db
    except (sqlite3.Error, UnicodeDecodeError) as error:
        # These statements are valid, so a plain error means that the schema is damaged.
        is_misread = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
        if is_misread or sqlite_errors.is_damage(error):
            raise DamagedDataError(Message.verbatim(str(error))) from error
        raise sqlite_errors.as_storage_error(database, error) from error
