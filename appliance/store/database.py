"""The one connection to the club's SQLite file, and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from appliance.errors import StorageError
from appliance.store import faults, schema
from appliance.store.redo import RedoLog

__all__ = ["FILE_NAME", "Connection", "Database"]

FILE_NAME = "trickbox.db"
_PRAGMAS = (
    *("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"),
    "cache_size=-256",  # kB: what is read often is remembered above, and the system caches the rest
)


class Database:
    """Opening it creates or migrates it. A commit has reached the disk when it returns."""

    def __init__(self, folder: Path, redo: RedoLog | None = None) -> None:
        self.path = folder / FILE_NAME
        self.lock = threading.RLock()
        self.redo = redo or RedoLog(folder)
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=StaticPool)
        event.listen(self._engine, "after_cursor_execute", self._executed)
        try:
            with self._explained():
                self._connection = self._engine.connect()
                schema.bring_up_to_date(self)
        except StorageError:
            self._engine.dispose()
            raise

    def writing(self) -> AbstractContextManager[Connection]:
        """Takes the write lock before reading anything, so that a check holds until the commit."""
        return self._transaction("BEGIN IMMEDIATE")

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Part of a transaction, which a failure takes back without the rest."""
        with self._explained():
            self._driver.execute("SAVEPOINT attempt")
            before = len(self.redo.statements)
            try:
                yield
            except BaseException:
                del self.redo.statements[before:]
                if self._driver.in_transaction:
                    self._driver.execute("ROLLBACK TO attempt")
                raise
            self._driver.execute("RELEASE attempt")

    @property
    def rows_changed(self) -> int:
        """Since it was opened, committed or not."""
        return self._driver.total_changes

    def answers(self) -> None:
        """Returns once nobody else is using the database."""
        with self.lock:
            return

    def back_up(self, target: Path) -> None:
        with self.lock, self._explained():
            copy = sqlite3.connect(target)
            try:
                self._driver.backup(copy)
            finally:
                copy.close()

    def replace_with(self, other: "Database") -> None:
        """In one transaction, so a power cut leaves the old data or the new."""
        with self.lock, other.lock, self._explained():
            other._driver.backup(self._driver)
            self.redo.jump(self._driver)

    def scrub(self) -> bool:
        """Rewrites the file and empties its logs, so that nothing deleted lingers in any.

        False if another program was reading it, or there was no room.
        """
        with self.lock:
            try:
                self._driver.execute("VACUUM")
                busy, _, _ = self._driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                self.redo.forget()
            except (sqlite3.OperationalError, OSError):
                return False
        return not busy

    def close(self) -> None:
        with self.lock:
            self._connection.close()
            self._engine.dispose()

    def _connect(self) -> sqlite3.Connection:
        # With no isolation level the driver never begins a transaction by itself.
        self._driver = sqlite3.connect(
            self.path, isolation_level=None, check_same_thread=False, timeout=10
        )
        for pragma in _PRAGMAS:
            self._driver.execute(f"PRAGMA {pragma}")
        return self._driver

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self.lock:
            if self._connection.in_transaction():  # this thread's own, since it holds the lock
                yield self._connection
                return
            with self._explained(), self._connection.begin():
                self._driver.execute(begin)
                self.redo.begin()
                yield self._connection
                self.redo.seal(self._driver)

    def _executed(self, _db: Any, _cursor: Any, statement: str, parameters: Any, *_: Any) -> None:
        self.redo.note(statement, parameters)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            raise faults.explained(self.path, getattr(error, "orig", error)) from error
