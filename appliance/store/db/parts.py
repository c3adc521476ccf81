"""The parts that backups are made of: sealed sessions and working tables.

A part is lines of JSON compressed as xz, and is named by its checksum. So it never changes, it can
be checked wherever it is found, and a place that has it already need not be given it again.
"""

import io
import json
import lzma
from collections.abc import Collection, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from appliance.store.db import files
from appliance.store.db.working_tables import encode

BACKUPS = "backups"  # This folder is within the data folder.
SESSIONS, TABLES = "sessions", "tables"
_ENDING = ".xz"
MOST_PART_BYTES = 64 * 2**20  # This is the most bytes in a part, or in a line of one.


def pack(*lines: object) -> bytes:
    """Returns a part that has a line of JSON for each value."""
    return lzma.compress("\n".join(map(encode, lines)).encode(), preset=1)


def unpack(content: bytes, line: int = 0) -> Any:
    """Returns the value on one line of a part, without decompressing the lines after it."""
    with lzma.open(io.BytesIO(content)) as file:
        for _ in range(line):
            file.readline(MOST_PART_BYTES)
        return json.loads(file.readline(MOST_PART_BYTES))


def checksum(content: bytes) -> str:
    return sha256(content).hexdigest()[:24]


def path_of(kind: str, checksum: str) -> str:
    """Returns a part's path, which is the same in the folder of backups and in a zip."""
    return f"{kind}/{checksum}{_ENDING}"


def is_intact(path: str, content: object) -> bool:
    """Whether a part's content matches the checksum in its path."""
    return isinstance(content, bytes) and path.endswith(f"/{checksum(content)}{_ENDING}")


class PartFolder:
    """The parts that are kept beside the database, for its own backups to share."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / BACKUPS

    def read(self, path: str) -> bytes | None:
        """Returns a part, or None if it is missing or damaged."""
        with suppress(OSError, ValueError):
            if is_intact(path, content := (self.folder / path).read_bytes()):
                return content
        return None

    def write(self, kind: str, contents: Iterable[bytes]) -> None:
        with files.translating_errors(self.folder):
            self.folder.mkdir(mode=0o700, exist_ok=True)
            (self.folder / kind).mkdir(exist_ok=True)
            for content in contents:
                with files.atomic_write(self.folder / path_of(kind, checksum(content))) as file:
                    file.write(content)
            files.sync_folder(self.folder / kind)

    def paths(self, kind: str) -> set[str]:
        with suppress(FileNotFoundError, NotADirectoryError):
            return {f"{kind}/{each.name}" for each in (self.folder / kind).iterdir()}
        return set()

    def remove(self, paths: Collection[str]) -> None:
        for path in paths:
            with suppress(OSError):
                (self.folder / path).unlink()
