"""The club's SQLite file: opening it, copying it, replacing it and scrubbing it."""

import threading
from contextlib import nullcontext
from pathlib import Path

from sqlalchemy import Connection

from appliance.errors import StorageError
from appliance.messages import Message
from appliance.store.db import files, schema, upgrade, working_tables
from appliance.store.db.change_log import ChangeLog
from appliance.store.db.connection import DatabaseConnection, open_read_only
from appliance.store.db.parts import PartFolder
from appliance.store.db.row_changes import ChangeTracker
from appliance.store.db.sealed_sessions import SealedAccess
from appliance.store.db.working_tables import quoted

__all__ = ["FILES", "FILE_NAME", "Connection", "Database"]

FILE_NAME = "trickbox.db"
# The database comes first: left behind without its log, it could pass for whole.
FILES = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")
_APPEND_ONLY = ("action", "revision")


class Database(DatabaseConnection):
    """The club's open database. A commit has reached the disk when it returns.

    Opening it creates or upgrades it. A `scratch` database is not flushed, and keeps no log,
    checksums or copies.
    """

    def __init__(
        self, folder: Path, log: ChangeLog | None = None, *, scratch: bool = False
    ) -> None:
        super().__init__(folder / FILE_NAME, log or ChangeLog(folder), scratch=scratch)
        # Long jobs, such as a backup, hold this lock. It is taken first, and no result needs it.
        self.long_job = threading.RLock()
        self.copies = PartFolder(folder)
        self._open()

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
                    Message("another program is using it. Close that program."), file=str(self.path)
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
        with self.long_job, self.without_foreign_keys():
            try:
                with self.writing():
                    self._rewrite_working_tables()
                self.log.erase(self.position)
                return self.checkpoint()
            except (StorageError, OSError):
                return False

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

    def _open(self) -> None:
        with self._opening() as db:
            access = db.info[SealedAccess] = SealedAccess(copies=None)
            upgrade.bring_up_to_date(self)
            if not self.is_scratch:
                access.copies, self._tracker = self.copies, ChangeTracker(self._driver)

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
