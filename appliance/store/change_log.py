"""A second copy of each transaction since the last backup, so that damage costs no result.

A line has a checksum, the position that the transaction led to, and the rows that it changed. It
is flushed before the change is acknowledged. So the log also shows when the database has lost its
latest transactions. A failure to write it fails nothing else.
"""

import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from appliance.store import files
from appliance.store.row_changes import Change
from appliance.store.working_tables import Position, encode

_FILES = ("changes.earlier.log", "changes.log")
_LINE = re.compile(rb"([0-9a-f]{8}) (([\w-]+) (\d+) (.*))")


class Line(NamedTuple):
    position: Position
    text: bytes  # empty in a line that only records a position

    def changes(self) -> list[Change]:
        return [Change(*each) for each in json.loads(self.text)]


class ChangeLog:
    """Written under the database's lock."""

    def __init__(self, folder: Path) -> None:
        self._earlier, self._latest = (folder / name for name in _FILES)
        self.has_gap = False  # Only a new backup can close it.

    def append(self, position: Position, changes: list[Change]) -> None:
        self._write(position, encode(changes))

    def note_jump(self, position: Position) -> None:
        """Records that the data has reached a position without any changes that can be replayed."""
        self._write(position, "")
        self.has_gap = True

    def rotate(self, position: Position) -> None:
        """After a backup. Whatever was written while that was made is still in the earlier file."""
        with suppress(OSError):
            self._latest.replace(self._earlier)
            self._write(position, "")

    def erase(self, position: Position) -> None:
        self._earlier.unlink(missing_ok=True)
        self._latest.unlink(missing_ok=True)
        self.note_jump(position)

    def lines(self) -> list[Line]:
        """Those that are whole, oldest first."""
        return [each for path in (self._earlier, self._latest) for each in _read(path) if each]

    def end(self) -> Position | None:
        """Where the last transaction led. None if the end of the log is missing or damaged."""
        *_, last = None, *_read(self._latest)
        return last.position if last else None

    def confirms(self, position: Position) -> bool:
        """Whether the log shows that no transaction followed that position.

        A power cut can come between a commit and its line, or in the middle of the line.
        """
        *_, last_whole = None, *filter(None, _read(self._latest))
        just_before = position._replace(number=position.number - 1)
        return self.end() == position or bool(last_whole and last_whole.position == just_before)

    def _write(self, position: Position, text: str) -> None:
        line = f"{position.generation} {position.number} {text}".encode()
        try:
            with self._latest.open("ab") as log:
                is_new = not log.tell()
                log.write(b"\n%08x %s" % (zlib.crc32(line), line))  # It may follow half a line.
                log.flush()
                os.fsync(log.fileno())
            if is_new:
                files.sync_folder(self._latest.parent)
        except OSError:
            self.has_gap = True


def _read(path: Path) -> Iterator[Line | None]:
    """A line that is damaged is None."""
    with suppress(OSError), path.open("rb") as file:
        for found in map(_LINE.match, file):
            if found and int(found[1], 16) == zlib.crc32(found[2]):
                yield Line(Position(found[3].decode(), int(found[4])), found[5])
            else:
                yield None


def following(start: Position, lines: Iterable[Line]) -> Iterator[Line]:
    """The lines that lead on from a position, as far as the first that is missing."""
    generation, number = start
    for line in lines:
        if line.text and line.position == (generation, number + 1):
            number += 1
            yield line


def reached(start: Position, lines: Iterable[Line]) -> Position:
    return max((each.position for each in following(start, lines)), default=start)
