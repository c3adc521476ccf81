"""The one connection to the club's SQLite file, and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import Connection, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from appliance.errors import DamagedDataError, StorageError
from appliance.messages import Message
from appliance.store.db import files, schema, sqlite_errors, working_tables
from appliance.store.db.change_log import ChangeLog
from appliance.store.db.parts import PartFolder
from appliance.store.db.row_changes import ChangeTracker
from appliance.store.db.sealed_sessions import SealedAccess
from appliance.store.db.working_tables import LogPosition, quoted

__all__ = ["FILES", "FILE_NAME", "Connection", "Database", "open_read_only"]

FILE_NAME = "trickbox.db"
# The database comes first: left behind without its log, it could pass for whole.
FILES = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")
_PRAGMAS = (
    *("journal_mode=WAL", "fullfsync=ON", "foreign_keys=ON", "temp_store=MEMORY"),
    "secure_delete=ON",  # What is deleted is overwritten, so that an erasure leaves no trace.
    # This is in kB. It is small, since the layers above cache what is read often, and the system
    # caches the rest.
    "cache_size=-256",
    # The write-ahead log shrinks to this many bytes after a large write.
    "journal_size_limit=8000000",
)
_TIMEOUT = 10  # This is how many seconds to wait for another program.
_SHORT_TIMEOUT_MS = 300  # This is how many milliseconds to wait while results may be waiting too.
_APPEND_ONLY = ("action", "revision")


class Database:
    """The club's open database. A commit has reached the disk when it returns.

    Opening it creates or upgrades it. A `scratch` database is not flushed, and keeps no log,
    checksums or copies.
    """

    def __init__(
        self, folder: Path, log: ChangeLog | None = None, *, scratch: bool = False
    ) -> None:
        self.path = folder / FILE_NAME
        self.lock = threading.RLock()
        # Long jobs, such as a backup, hold this lock. It is taken first, and no result needs it.
        self.long_job = threading.RLock()
        # Whoever holds this lock waits for no other, so it can be taken at any time.
        self._long_read = threading.RLock()
        self.log = log or ChangeLog(folder)
        self.copies = PartFolder(folder)
        self.is_scratch = scratch
        self.needs_checking = False  # Something has happened that the background check should see.
        self._open()

    def writing(self) -> AbstractContextManager[Connection]:
        """Returns a write transaction.

        It takes the write lock before reading anything, so that a check holds until the commit.
        """
        return self._transaction(writes=True)

    def reading(self) -> AbstractContextManager[Connection]:
        """Returns a read transaction, which holds the database's lock."""
        return self._transaction(writes=False)

    @contextmanager
    def reading_without_lock(self) -> Iterator[Connection]:
        """Opens a read transaction on its own connection, so no result waits.

        This is for a query over years of history. It sees what had been committed when it began.
        Nothing within it may use the club.
        """
        with self._long_read, self.translating_errors(), open_read_only(self.path) as raw:
            engine = create_engine("sqlite://", creator=lambda: raw, poolclass=StaticPool)
            with engine.connect() as db:
                raw.execute("BEGIN")
                yield db

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Opens a savepoint, so that a failure rolls back only this part of a transaction."""
        with self.translating_errors():
            self._driver.execute("SAVEPOINT attempt")
            try:
                yield
            except BaseException:
                if self._driver.in_transaction:
                    self._driver.execute("ROLLBACK TO attempt")
                raise
            self._driver.execute("RELEASE attempt")

    @contextmanager
    def without_pragma(self, pragma: str) -> Iterator[None]:
        """Turns off `foreign_keys` or `secure_delete` for the transactions within."""
        with self.lock:
            self._driver.execute(f"PRAGMA {pragma}=OFF")
            try:
                yield
            finally:
                self._driver.execute(f"PRAGMA {pragma}=ON")

    @property
    def rows_changed(self) -> int:
        """Returns how many rows have changed since it was opened, committed or not."""
        return self._driver.total_changes

    @property
    def position(self) -> LogPosition:
        with self.reading():
            return working_tables.state(self._driver).position

    def wait_until_free(self) -> None:
        """Returns once nobody else is using the database."""
        with self.lock:
            return

    def copy_to(self, target: Path) -> None:
        """Copies the database to `target`, without its free space.

        It uses another connection, so that results are not held up.
        """
        with self.long_job, self.translating_errors(), open_read_only(self.path) as source:
            source.execute("VACUUM INTO ?", [str(target)])

    def replace_with(self, other: Path, keep_in: Path | None = None) -> None:
        """Renames a closed database over this one, so a power cut leaves the old data or the new.

        A damaged one is first moved to `keep_in`.
        """
        with self.long_job, self.lock, self._long_read:
            if keep_in is None and not self.checkpoint():
                raise StorageError(
                    Message(
                        "{path}: another program is using it. Close that program.", path=self.path
                    )
                )
            self.close()
            try:
                with files.translating_errors(self.path.parent):
                    install_database(other, self.path.parent, keep_in)
            finally:
                self._open()

    def scrub(self) -> bool:
        """Removes every trace of deleted rows from the file and its logs.

        SQLite overwrites a deleted row, but a page may still hold an earlier copy of it. So the
        tables in which people are named are written afresh. Returns False if another program was
        reading the file, or there was no room.
        """
        with self.long_job, self.without_pragma("foreign_keys"):
            try:
                with self.writing():
                    self._rewrite_working_tables()
                self.log.erase(self.position)
                return self.checkpoint()
            except (StorageError, OSError):
                return False

    def checkpoint(self) -> bool:
        """Empties the write-ahead log into the file. False if another program is reading it."""
        with self.lock, self._long_read, self.translating_errors():
            self._driver.execute(f"PRAGMA busy_timeout={_SHORT_TIMEOUT_MS}")
            try:
                busy, _, _ = self._driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            finally:
                self._driver.execute(f"PRAGMA busy_timeout={1000 * _TIMEOUT}")
        return not busy

    def begin_generation(self) -> None:
        """Starts a new generation of transaction numbers.

        Call this after the data has been restored or has lost changes, when no older log applies to
        it.
        """
        position = working_tables.new_generation(schema.HEAD)
        with self.lock:
            with self.writing():
                working_tables.recompute_checksums(self._driver, position)
            self.log.note_jump(position)

    def close(self) -> None:
        with self.lock:
            self._connection.close()
            self._engine.dispose()

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        """Turns SQLite's errors into messages for the user, and notes any sign of damage."""
        try:
            yield
        except (DBAPIError, sqlite3.Error, DamagedDataError) as error:
            if str(error).startswith(str(self.path)):  # It has been explained already.
                raise
            explanation = sqlite_errors.as_storage_error(self.path, getattr(error, "orig", error))
            self.needs_checking |= isinstance(explanation, DamagedDataError)
            raise explanation from error

    def _open(self) -> None:
        self._tracker: ChangeTracker | None = None
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=StaticPool)
        try:
            with self.translating_errors():
                self._connection = self._engine.connect()
                access = self._connection.info[SealedAccess] = SealedAccess(copies=None)
                schema.bring_up_to_date(self)
                if not self.is_scratch:
                    access.copies, self._tracker = self.copies, ChangeTracker(self._driver)
        except StorageError:
            self._engine.dispose()
            raise

    def _connect(self) -> sqlite3.Connection:
        # With no isolation level the driver never begins a transaction by itself.
        self._driver = sqlite3.connect(
            self.path, isolation_level=None, check_same_thread=False, timeout=_TIMEOUT
        )
        for pragma in (*_PRAGMAS, f"synchronous={'OFF' if self.is_scratch else 'FULL'}"):
            self._driver.execute(f"PRAGMA {pragma}")
        return self._driver

    @contextmanager
    def _transaction(self, writes: bool) -> Iterator[Connection]:
        with self.lock:
            # The transaction is this thread's own, since it holds the lock.
            if self._connection.in_transaction():
                yield self._connection
                return
            with self.translating_errors(), self._connection.begin():
                self._driver.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                before = self.rows_changed
                yield self._connection
                has_changes = self.rows_changed != before
                made = self._tracker.finish_transaction() if self._tracker and has_changes else None
            if made:
                self.log.append(*made)

    def _rewrite_working_tables(self) -> None:
        """Empties and refills each working table, except the history.

        With no trigger or foreign key in the way, SQLite wipes all of an emptied table.
        """
        with self._tracker.paused() if self._tracker else nullcontext():
            for name in working_tables.describe(self._driver).keys() - _APPEND_ONLY:
                table = quoted(name)
                self._driver.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
                self._driver.execute(f"DELETE FROM {table}")
                self._driver.execute(f"INSERT INTO {table} SELECT * FROM temp.kept")
                self._driver.execute("DROP TABLE temp.kept")


def open_read_only(database: Path) -> closing[sqlite3.Connection]:
    """Opens a database file read-only, for use in a `with` statement."""
    address = f"{database.resolve().as_uri()}?mode=ro"
    return closing(sqlite3.connect(address, uri=True, isolation_level=None, timeout=_TIMEOUT))


def install_database(database: Path, folder: Path, keep_in: Path | None) -> None:
    """Puts a closed database in a data folder. The files that it replaces go to `keep_in`."""
    files.sync(database)
    for path in (folder / name for name in FILES):
        if keep_in and path.exists():
            keep_in.mkdir(exist_ok=True)
            path.rename(keep_in / path.name)
        elif path.name != FILE_NAME:
            path.unlink(missing_ok=True)
    database.replace(folder / FILE_NAME)
    files.sync_folder(folder)
