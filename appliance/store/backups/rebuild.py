"""Builds a new database from a backup's parts, and from the changes that were logged since."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import BinaryIO

from sqlalchemy import StaticPool, create_engine

from appliance.errors import DamagedDataError, InvalidError, StorageError
from appliance.messages import Message
from appliance.store.backups import backup_files
from appliance.store.backups.backup_files import BackupReader
from appliance.store.db import (
    change_log,
    files,
    lookup_tables,
    parts,
    row_changes,
    schema,
    sealed_sessions,
    verification,
    working_tables,
)
from appliance.store.db.change_log import LogLine
from appliance.store.db.connection import open_read_only
from appliance.store.db.parts import SESSIONS, PartFolder
from appliance.store.db.row_changes import RowChange
from appliance.store.db.sealed_format import SealedSession
from appliance.store.db.working_tables import LogPosition

UNREADABLE = (*backup_files.BAD_ZIP, DamagedDataError, sqlite3.IntegrityError, TypeError)
_SESSION_BYTES = 80_000  # A sealed session takes about this much room in the database.

# This gives a sealed session's content by its checksum.
SessionSource = Callable[[str], bytes | None]
# This is told how many sessions have been dealt with, and how many there are.
SessionCount = Callable[[int, int], None]


class NewDatabase:
    """A database that is being built from a backup.

    It is in a scratch folder, or in memory if it has no path, so nothing need be flushed.
    """

    def __init__(self, path: Path | None, data_format: str, position: LogPosition) -> None:
        self.position = position
        self.changes = 0  # This counts the transactions that were replayed from the log.
        self._db = sqlite3.connect(path or ":memory:", isolation_level=None)
        self._db.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
        self._engine = create_engine("sqlite://", creator=lambda: self._db, poolclass=StaticPool)
        self._migrate(data_format)
        # This has the checksum of each sealed session added so far.
        self._filled: dict[str, str] = {}
        self._merged: dict[str, str] = {}  # This is who was merged into whom when those were added.

    def load(self, backup: BackupReader) -> None:
        """Loads a backup's working tables. One that has left the box lacks some of them."""
        self._db.execute("BEGIN")
        tables = working_tables.describe(self._db)
        for name in backup.contents.tables:
            rows = backup.table(name).values(*tables[name].columns)
            row_changes.apply(self._db, tables, (RowChange(name, False, row) for row in rows))
        self._db.execute("COMMIT")

    def replay(self, lines: Iterable[LogLine]) -> None:
        """Applies the logged transactions that follow on from the current position."""
        self._db.execute("BEGIN")
        tables = working_tables.describe(self._db)
        for line in change_log.lines_after(self.position, lines):
            row_changes.apply(self._db, tables, line.changes())
            self.position, self.changes = line.position, self.changes + 1
        self._db.execute("COMMIT")

    def fill(self, source: SessionSource, counted: SessionCount | None = None) -> None:
        """Adds the lookup tables, and each sealed session that the source has.

        Called again after more has been replayed, it adds only what that changed.
        """
        self._migrate(schema.HEAD)
        db = self._db
        db.execute("BEGIN")
        sealed, merged = sealed_sessions.every(db), lookup_tables.merged_people(db)
        if merged != self._merged:
            self._filled, self._merged = {}, merged
        sessions = db.execute("SELECT id FROM session ORDER BY seq").fetchall()
        for done, (session_id,) in enumerate(sessions):
            if counted:
                counted(done, len(sessions))
            if (checksum := sealed.get(session_id)) is None:
                figures = lookup_tables.summary(db, session_id)
                lookup_tables.replace(db, session_id, lookup_tables.of_figures(figures, merged))
                self._filled.pop(session_id, None)
            elif self._filled.get(session_id) == checksum:
                continue
            elif content := source(checksum):
                sealed_sessions.store(db, session_id, content, merged)
                self._filled[session_id] = checksum
        db.execute("COMMIT")

    def sealed(self, session_id: str, backup: BackupReader) -> SealedSession | None:
        """Returns a session of the loaded backup in sealed form, even if it was open."""
        self._migrate(schema.HEAD)
        query = (
            "SELECT checksum, last_edit, entries, has_referrals FROM session"
            " LEFT JOIN sealed_session ON session_id = id WHERE id = ?"
        )
        for checksum, *described in self._db.execute(query, [session_id]).fetchall():
            if checksum is None:
                return sealed_sessions.packed(self._db, session_id)
            if content := _from_backup(backup)(checksum):
                return SealedSession(session_id, content, *described)
        return None

    def finish(self) -> None:
        """Works out the tables' checksums, and closes the database."""
        working_tables.recompute_checksums(self._db, self.position)
        self.close()

    def close(self) -> None:
        self._engine.dispose()
        self._db.close()

    def _migrate(self, to: str) -> None:
        if schema.version(self._db) != to:
            with self._engine.begin() as db:
                schema.migrate(db, to)


def unpack(
    file: BinaryIO, name: str, target: Path, copies: PartFolder, counted: SessionCount | None = None
) -> None:
    """Builds a checked database at `target`, from a backup of any format or a plain copy."""
    is_plain = backup_files.is_database(file)
    if not is_plain and backup_files.read_description(file) is None:
        raise InvalidError(
            Message(
                "{name} is not a Trickbox backup, or is only part of one. A backup's name ends in "
                "{suffix}. Nothing was changed.",
                name=name,
                suffix=backup_files.SUFFIX,
            )
        )
    try:
        if is_plain or backup_files.holds_database(file):
            backup_files.extract_database(file, name, target)
            verification.check_whole_file(target, should_stop=lambda: False)
            return
        backup = BackupReader(file, copies)
        with closing(load_working_tables(backup, name, target)) as new:
            new.fill(_from_backup(backup), counted)
            new.finish()
    except UNREADABLE as error:
        raise InvalidError(
            Message("{name} is damaged. Try another backup. Nothing was changed.", name=name)
        ) from error


def load_working_tables(backup: BackupReader, name: str, target: Path | None) -> NewDatabase:
    """Returns a new database that holds a backup's working tables.

    Raises one of `UNREADABLE` if those are damaged.
    """
    data_format = backup.contents.data_format
    if data_format > schema.HEAD:
        raise InvalidError(
            Message("{file}: {problem}", file=name, problem=schema.too_new(data_format))
        )
    if not (data_format.isdecimal() and data_format >= schema.FIRST_WITH_CHECKSUMS):
        raise DamagedDataError(Message("it is of no known format"))
    if target and not files.has_room(target.parent, _SESSION_BYTES * len(backup.session_paths())):
        raise StorageError(Message("There is not enough free space to unpack {name}.", name=name))
    with ExitStack() as on_failure:
        new = NewDatabase(target, data_format, backup.contents.position)
        on_failure.callback(new.close)
        new.load(backup)
        on_failure.pop_all()
    return new


def _from_backup(backup: BackupReader) -> SessionSource:
    return lambda checksum: backup.part(parts.path_of(SESSIONS, checksum))


def salvage_session(database: Path, checksum: str) -> bytes | None:
    """Returns a sealed session from a damaged database, if that part of it is still intact."""
    with suppress(sqlite3.Error, UnicodeDecodeError), open_read_only(database) as db:
        return sealed_sessions.stored_content(db, checksum)
    return None
