"""A backup file: a zip of parts, with a list of them and a description.

docs/backups.md describes the format. The box's own backups hold only the list and the description,
and share the parts in the folder of backups.
"""

import io
import lzma
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, BinaryIO

from pydantic import TypeAdapter

from appliance.errors import StorageError
from appliance.messages import Message
from appliance.model.box.backup_description import BackupDescription
from appliance.store.backups.snapshots import Snapshot
from appliance.store.db import files, parts
from appliance.store.db.database import FILE_NAME
from appliance.store.db.parts import SESSIONS, TABLES, PartFolder
from appliance.store.db.sealed_format import Rows
from appliance.store.db.verification import SIGNATURE
from appliance.store.db.working_tables import LogPosition

SUFFIX = ".trickbox"
BAD_ZIP = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError),
    *(EOFError, KeyError, RuntimeError, ValueError, OSError),
)

_ABOUT, _CONTENTS = "about.json", "contents.json"
_LARGEST_LIST = 16_384  # bytes
# These change when a session starts or ends, and grow with the history. They come first, so that
# a file can be brought up to date after a round without writing them again.
_SELDOM_CHANGED = ("sealed_session", "section", "event", "session", "upload", "collection", "edit")
# These are large, and change in few rounds. The settings include the club's logo.
_CHANGED_IN_FEW_ROUNDS = ("setting", "person")


@dataclass(frozen=True)
class BackupContents:
    """A backup's list of parts. Its fields are the keys of `contents.json`.

    Only add to them, with defaults.
    """

    data_format: str
    position: LogPosition
    tables: dict[str, str]  # This maps each table's name to the checksum of its part.


_ABOUT_JSON, _CONTENTS_JSON = TypeAdapter(BackupDescription), TypeAdapter(BackupContents)


class BackupReader:
    """Reads the parts of a backup file. It raises one of `BAD_ZIP` if the file is damaged."""

    def __init__(self, file: BinaryIO, copies: PartFolder) -> None:
        self._archive, self._copies = zipfile.ZipFile(file), copies
        with self._archive.open(_CONTENTS) as listed:
            self.contents = _CONTENTS_JSON.validate_json(listed.read(_LARGEST_LIST))

    def part(self, path: str) -> bytes | None:
        """Returns a part from the file, or else the local copy. None if neither is intact."""
        return part_in(self._archive, path) or self._copies.read(path)

    def table(self, name: str) -> Rows:
        """Returns the rows of one working table."""
        packed = self.part(parts.path_of(TABLES, self.contents.tables[name])) or b""
        stored = parts.unpack(packed)
        return Rows(stored["columns"], stored["rows"])

    def table_paths(self) -> set[str]:
        return {parts.path_of(TABLES, each) for each in self.contents.tables.values()}

    def session_paths(self) -> set[str]:
        checksums = self.table("sealed_session").values("checksum")
        return {parts.path_of(SESSIONS, each) for (each,) in checksums}


def read_description(file: BinaryIO) -> BackupDescription | None:
    """Returns a backup's description, or None for a file that is not a backup."""
    try:
        with zipfile.ZipFile(file) as archive, archive.open(_ABOUT) as described:
            found = _ABOUT_JSON.validate_json(described.read(_LARGEST_LIST))
    except BAD_ZIP:
        return None
    return found if found.made.tzinfo else None


def is_database(file: BinaryIO) -> bool:
    """Whether a file is a plain copy of the database, which can be restored too."""
    file.seek(0)
    return file.read(len(SIGNATURE)) == SIGNATURE


def holds_database(file: BinaryIO) -> bool:
    """Whether a backup is from version 0.1.0, which has the whole database and no parts."""
    with zipfile.ZipFile(file) as archive:
        return FILE_NAME in archive.namelist()


def extract_database(file: BinaryIO, name: str, target: Path) -> None:
    """Writes the database to `target`, from a plain copy or a backup that holds one."""
    if is_database(file):
        _copy(file, file.seek(0, io.SEEK_END), name, target)
        return
    with zipfile.ZipFile(file) as archive, archive.open(FILE_NAME) as packed:
        _copy(packed, archive.getinfo(FILE_NAME).file_size, name, target)


def write_list(snapshot: Snapshot, file: BinaryIO) -> None:
    """Writes a backup that has only the list of parts and the description."""
    with zipfile.ZipFile(file, "w") as archive:
        add_list(archive, snapshot)


def streamed(snapshot: Snapshot) -> Iterator[bytes]:
    """Yields a whole backup in pieces, so that it needs neither memory nor room on the disk."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        for path, content in parts_of(snapshot, but_for=set()):
            archive.writestr(zipfile.ZipInfo(path), content)
            yield pipe.drain()
        add_list(archive, snapshot)
    yield pipe.drain()


class _Pipe(io.RawIOBase):
    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, piece: "bytes | memoryview", /) -> int:  # type: ignore[override]
        self._written += piece
        return len(piece)

    def drain(self) -> bytes:
        written, self._written = bytes(self._written), bytearray()
        return written


def parts_of(snapshot: Snapshot, but_for: set[str]) -> Iterator[tuple[str, bytes]]:
    """Yields each part's path and content, sessions first, except the paths in `but_for`."""
    for checksum in snapshot.sessions:
        path = parts.path_of(SESSIONS, checksum)
        if path not in but_for and (content := snapshot.read_session(checksum)):
            yield path, content
    yield from (each for each in tables_of(snapshot).items() if each[0] not in but_for)


def tables_of(snapshot: Snapshot) -> Mapping[str, bytes]:
    """Returns the working tables' parts by path, in the order for writing."""
    names = dict.fromkeys((*_SELDOM_CHANGED, *_CHANGED_IN_FEW_ROUNDS, *snapshot.tables))
    contents = (snapshot.tables[each] for each in names)
    return {parts.path_of(TABLES, parts.checksum(each)): each for each in contents}


def add_list(archive: zipfile.ZipFile, snapshot: Snapshot) -> None:
    """Adds `contents.json` and `about.json` to a backup's zip."""
    tables = {name: parts.checksum(each) for name, each in snapshot.tables.items()}
    contents = BackupContents(snapshot.data_format, snapshot.position, tables)
    archive.writestr(zipfile.ZipInfo(_CONTENTS), _CONTENTS_JSON.dump_json(contents))
    archive.writestr(zipfile.ZipInfo(_ABOUT), _ABOUT_JSON.dump_json(snapshot.about))


def part_in(archive: zipfile.ZipFile, path: str) -> bytes | None:
    """Returns a part from a zip, or None if it is missing or damaged."""
    with suppress(*BAD_ZIP), archive.open(path) as file:
        if parts.is_intact(path, content := file.read(parts.MOST_PART_BYTES)):
            return content
    return None


def _copy(source: IO[bytes], size: int, name: str, target: Path) -> None:
    if not files.has_room(target.parent, size + size // 4):  # The extra is for upgrading it.
        raise StorageError(Message("There is not enough free space to unpack {name}.", name=name))
    source.seek(0)
    with target.open("wb") as file:
        shutil.copyfileobj(source, file)
