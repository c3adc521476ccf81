"""A log of the writes since the last backup, so that a damaged database costs no result.

Each transaction leaves a random mark in the database's `user_version`. Its line in the log has the
mark that it found, the one that it left, and its statements. So a line can only be replayed on the
very data that it changed. The log is a second copy: a failure to write it fails nothing else.
"""

import json
import secrets
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

_FILES = ("changes.earlier.log", "changes.log")
_MOST_ROWS = 20_000  # of one transaction; an import has more, and is backed up instead
_EMPTY = 0  # the mark of a database with nothing in it


class Replayed(NamedTuple):
    changes: int
    to_the_end: bool


class RedoLog:
    """Used under the database's lock."""

    def __init__(self, folder: Path) -> None:
        self._earlier, self._latest = (folder / name for name in _FILES)
        self.statements: list[tuple[str, list[Any]]] = []  # of the transaction under way
        self.has_gap = False  # only a new backup can close it
        self._rows = 0

    def begin(self) -> None:
        self.statements, self._rows = [], 0

    def note(self, statement: str, parameters: Any) -> None:
        if not statement.lstrip().startswith(("SELECT", "PRAGMA")):
            rows = parameters if isinstance(parameters, list) else [parameters]
            self._rows += len(rows)
            if self._rows <= _MOST_ROWS:
                self.statements.append((statement, rows))

    def seal(self, db: sqlite3.Connection) -> None:
        """Just before the commit. If that fails, the next line will start from the same mark."""
        if not self._rows:
            return
        found, left = _mark(db), 1 + secrets.randbelow(2**31 - 1)
        db.execute(f"PRAGMA user_version = {left}")
        whole = self._rows <= _MOST_ROWS
        self._append([found if whole else None, left, self.statements if whole else []])
        self.has_gap |= not whole
        self.begin()

    def jump(self, db: sqlite3.Connection) -> None:
        """The data has become something that no statements lead to."""
        self._append([None, _mark(db), []])
        self.has_gap = True

    def turn_over(self) -> None:
        """After a backup. Whatever was written while that was made is still in the earlier file."""
        with suppress(OSError):
            self._latest.replace(self._earlier)

    def forget(self) -> None:
        self._earlier.unlink(missing_ok=True)
        self._latest.unlink(missing_ok=True)
        self.has_gap = True

    def replay(self, database: Path) -> Replayed:
        """On a backup's database, or a missing one, as far as the lines lead on from it."""
        lines = list(self._lines())
        following = {found: (left, statements) for found, left, statements in lines}
        with closing(sqlite3.connect(database, isolation_level=None)) as db:
            db.execute("PRAGMA foreign_keys=ON")
            db.execute("BEGIN")
            mark, changes = _mark(db), 0
            if mark == _EMPTY and db.execute("SELECT 1 FROM sqlite_master").fetchone():
                return Replayed(0, False)
            while mark in following and _redo(db, following[mark][1]):
                mark, changes = following.pop(mark)[0], changes + 1
            db.execute(f"PRAGMA user_version = {mark}")
            db.execute("COMMIT")
        return Replayed(changes, bool(lines) and lines[-1][1] == mark)

    def _append(self, entry: list[Any]) -> None:
        line = json.dumps(entry, separators=(",", ":")).encode()
        try:
            with self._latest.open("ab", buffering=0) as log:
                log.write(b"\n%08x%s" % (zlib.crc32(line), line))  # it may follow half a line
        except OSError:
            self.has_gap = True

    def _lines(self) -> Iterator[Any]:
        for file in (self._earlier, self._latest):
            with suppress(OSError):
                for line in file.read_bytes().splitlines():
                    if line[8:] and line[:8] == b"%08x" % zlib.crc32(line[8:]):
                        yield json.loads(line[8:])


def _mark(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _redo(db: sqlite3.Connection, statements: list[tuple[str, list[Any]]]) -> bool:
    db.execute("SAVEPOINT line")
    try:
        for statement, rows in statements:
            for row in rows:
                db.execute(statement, row).fetchall()
    except (sqlite3.IntegrityError, sqlite3.OperationalError):
        db.execute("ROLLBACK TO line")
        return False
    db.execute("RELEASE line")
    return True
