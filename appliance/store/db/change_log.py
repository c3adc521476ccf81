"""A second copy of each transaction since the last backup, so that damage costs no result.

A line has a checksum, the position that the transaction led to, and the rows that it changed. It
is flushed before the change is acknowledged. So the log also shows when the database has lost its
latest transactions. A failure to write it fails nothing else.
"""

import json
import os
import re
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from appliance.store.db import files
from appliance.store.db.row_changes import RowChange
from appliance.store.db.working_tables import LogPosition, encode

# This is in bytes. An interrupted write leaves a file that is a whole number of blocks.
BLOCK = 4096
_FILES = ("changes.earlier.log", "changes.log")
_LINE = re.compile(rb"([0-9a-f]{8}) (([\w-]+) (\d+) (.*))")


class LogLine(NamedTuple):
    """A line of the log: a transaction's changes, and the position that it led to."""

    position: LogPosition
    text: bytes  # This is empty in a line that only records a position.

    def changes(self) -> list[RowChange]:
        return [RowChange(*each) for each in json.loads(self.text)]


class ChangeLog:
    """The log of transactions, in two files. It is written under the database's lock."""

    def __init__(self, folder: Path) -> None:
        self._earlier, self._latest = (folder / name for name in _FILES)
        self.has_gap = False  # Only a new backup can close it.

    def append(self, position: LogPosition, changes: list[RowChange]) -> None:
        """Logs a transaction and flushes it. A failure only sets `has_gap`."""
        self._write(position, encode(changes))

    def note_jump(self, position: LogPosition) -> None:
        """Records that the data has reached a position without any changes that can be replayed."""
        self._write(position, "")
        self.has_gap = True

    def rotate(self, position: LogPosition) -> None:
        """Moves the latest lines to the earlier file, and begins again, after a backup.

        Whatever was logged while the backup was made is still in the earlier file. The latest is
        copied, not renamed, since a moment without it would look like damage.
        """
        with suppress(OSError):
            with self._latest.open("rb") as latest, files.atomic_write(self._earlier) as earlier:
                shutil.copyfileobj(latest, earlier)
            self._begin_again(position)

    def erase(self, position: LogPosition) -> None:
        """Empties both files, and begins the log again at a position."""
        self.has_gap = True
        self._earlier.unlink(missing_ok=True)
        self._begin_again(position)

    def lines(self) -> list[LogLine]:
        """Returns the lines that are intact, oldest first."""
        return [each for path in (self._earlier, self._latest) for each in _read(path) if each]

    def end(self) -> LogPosition | None:
        """Returns the last position logged, or None if the log's end is missing or damaged."""
        lines = list(_read(self._latest))
        last = lines[-1] if lines else None
        return last.position if last else None

    def confirms(self, position: LogPosition) -> bool:
        """Whether the log shows that no transaction followed that position.

        A kill or a power cut can come between a commit and its line, or stop the line at the end of
        a block of the disk. Any other half line confirms nothing, since the log may have been cut
        short there.
        """
        one_before = position._replace(number=position.number - 1)
        lines = list(_read(self._latest))
        last = lines[-1] if lines else None
        previous = lines[-2] if len(lines) > 1 else None
        if last:
            return last.position in (position, one_before)
        follows_on = previous is not None and previous.position == one_before
        return follows_on and self._latest.stat().st_size % BLOCK == 0

    def _begin_again(self, position: LogPosition) -> None:
        with files.atomic_write(self._latest) as log:
            log.write(_line(position, ""))
        files.sync_folder(self._latest.parent)

    def _write(self, position: LogPosition, text: str) -> None:
        try:
            with self._latest.open("ab") as log:
                is_new = not log.tell()
                log.write(_line(position, text))
                log.flush()
                os.fsync(log.fileno())
            if is_new:
                files.sync_folder(self._latest.parent)
        except OSError:
            self.has_gap = True


def _line(position: LogPosition, text: str) -> bytes:
    """Returns a line with its checksum. It starts with a newline, as it may follow half a line."""
    line = f"{position.generation} {position.number} {text}".encode()
    return b"\n%08x %s" % (zlib.crc32(line), line)


def _read(path: Path) -> Iterator[LogLine | None]:
    """Yields each line of a log file, or None in place of a damaged one."""
    with suppress(OSError), path.open("rb") as file:
        for found in map(_LINE.match, file):
            if found and int(found[1], 16) == zlib.crc32(found[2]):
                yield LogLine(LogPosition(found[3].decode(), int(found[4])), found[5])
            else:
                yield None


def lines_after(start: LogPosition, lines: Iterable[LogLine]) -> Iterator[LogLine]:
    """Yields the lines that lead on from a position, as far as the first that is missing."""
    generation, number = start
    for line in lines:
        if line.text and line.position == (generation, number + 1):
            number += 1
            yield line


def position_reached(start: LogPosition, lines: Iterable[LogLine]) -> LogPosition:
    """Returns the position that replaying the lines from `start` would reach."""
    return max((each.position for each in lines_after(start, lines)), default=start)
