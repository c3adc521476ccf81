"""A backup file: a zip of the database, with a description that can be read without unpacking."""

import datetime
import os
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from pydantic import TypeAdapter

from appliance.errors import InvalidError, StorageError
from appliance.store import faults
from appliance.store.database import FILE_NAME
from appliance.store.history import COUNT_ENTRIES
from appliance.store.settings import STAY_ON_THE_BOX

SUFFIX = ".trickbox"
_ABOUT = "about.json"
_LARGEST_ABOUT = 4096
_KEPT_FREE = 20_000_000  # bytes, so that a backup never takes the room that results need
_SCRATCH = "unfinished-"
_SQLITE = b"SQLite format 3\0"
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


@dataclass(frozen=True)
class About:
    club: str
    made: datetime.datetime
    occasion: str
    members: int
    sessions: int
    entries: int  # results and corrections
    latest_session: datetime.date | None


_ABOUT_JSON = TypeAdapter(About)


def write(database: Path, target: Path, occasion: str, *, to_take_away: bool) -> None:
    """Reads through a connection of its own, so results go on being saved meanwhile."""
    with scratch(target.parent) as folder:
        if shutil.disk_usage(folder).free < 3 * database.stat().st_size + _KEPT_FREE:
            raise StorageError("There is too little free space to make a backup.")
        snapshot, draft = folder / FILE_NAME, folder / "draft"
        with _reading(database) as source:
            source.execute("VACUUM INTO ?", [str(snapshot)])
        if to_take_away:
            snapshot = _without_secrets(snapshot)
        if fault := damage(snapshot):
            raise StorageError(
                f"{database}: no backup was made, as the data is damaged: {fault}. Restart "
                "Trickbox, and it will mend the data."
            )
        with draft.open("wb") as file:
            with zipfile.ZipFile(
                file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive:
                about = _ABOUT_JSON.dump_json(_describe(snapshot, occasion))
                archive.writestr(zipfile.ZipInfo(_ABOUT), about)
                archive.write(snapshot, FILE_NAME)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


def copy(source: BinaryIO, target: Path) -> None:
    with scratch(target.parent) as folder:
        source.seek(0)
        with (folder / "draft").open("wb") as draft:
            shutil.copyfileobj(source, draft)
        (folder / "draft").replace(target)


def about(file: BinaryIO) -> About | None:
    """None for anything that is not a backup."""
    try:
        with zipfile.ZipFile(file) as archive, archive.open(_ABOUT) as described:
            found = _ABOUT_JSON.validate_json(described.read(_LARGEST_ABOUT))
    except _BAD_ZIP:
        return None
    return found if found.made.tzinfo else None


def unpack(source: BinaryIO, name: str, target: Path) -> None:
    """A sound database, from a backup or from a copy of the database itself."""
    plain = source.read(len(_SQLITE)) == _SQLITE
    if not plain and about(source) is None:
        raise InvalidError(
            f"{name} is not a Trickbox backup, or is only part of one. A backup's name ends in "
            f"{SUFFIX}. Nothing was changed."
        )
    source.seek(0)
    with target.open("wb") as file:
        try:
            if plain:
                shutil.copyfileobj(source, file)
            else:
                _extract(source, name, file, shutil.disk_usage(target.parent).free)
        except _BAD_ZIP as error:
            raise _damaged(name) from error
        file.flush()
        os.fsync(file.fileno())
    if damage(target):
        raise _damaged(name)


def damage(database: Path) -> str | None:
    """SQLite's account of what is wrong. A file that is merely locked or unreadable raises."""
    try:
        with _reading(database) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except UnicodeDecodeError:  # the message quotes the damage
        return "its list of tables is unreadable"
    except sqlite3.Error as error:
        if faults.is_damage(error):
            return str(error)
        raise faults.explained(database, error) from error
    return None if verdict == "ok" else " ".join(verdict.split())


@contextmanager
def scratch(parent: Path) -> Iterator[Path]:
    """A working folder on the same disk. Any failure to write there becomes a `StorageError`."""
    try:
        parent.mkdir(mode=0o700, exist_ok=True)
        with TemporaryDirectory(prefix=_SCRATCH, dir=parent, ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(f"{parent}: {cause}. Nothing was changed.") from error


def clear_scratch(parent: Path) -> None:
    for left in parent.glob(f"{_SCRATCH}*"):
        shutil.rmtree(left, ignore_errors=True)


def _reading(database: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True, timeout=10))


def _without_secrets(snapshot: Path) -> Path:
    """Rebuilt afterwards, since deleted rows linger in a file. A receipt is a request's hash."""
    rebuilt = snapshot.with_name("rebuilt.db")
    with closing(sqlite3.connect(snapshot, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous=OFF")
        connection.executemany("DELETE FROM setting WHERE name = ?", zip(STAY_ON_THE_BOX))
        connection.executescript("DELETE FROM sign_in; DELETE FROM receipt")
        connection.execute("VACUUM INTO ?", [str(rebuilt)])
    return rebuilt


def _describe(database: Path, occasion: str) -> About:
    with _reading(database) as connection:
        club, members, sessions, latest = connection.execute(
            "SELECT (SELECT json_extract(value, '$.club.name') FROM setting"
            "        WHERE name = 'settings'),"
            "       (SELECT count(*) FROM person WHERE NOT guest AND NOT erased"
            "        AND merged_into IS NULL), count(*), max(date) FROM session"
        ).fetchone()
        (entries,) = connection.execute(COUNT_ENTRIES).fetchone()
    now = datetime.datetime.now(datetime.UTC)
    date = latest and datetime.date.fromisoformat(latest)
    return About(club or "", now, occasion, members, sessions, entries, date)


def _extract(source: BinaryIO, name: str, target: BinaryIO, room: int) -> None:
    with zipfile.ZipFile(source) as archive:
        # It is then copied into the database, by way of the database's log.
        if 3 * archive.getinfo(FILE_NAME).file_size > room:
            raise StorageError(f"There is not enough free space to unpack {name}.")
        with archive.open(FILE_NAME) as packed:
            shutil.copyfileobj(packed, target)


def _damaged(name: str) -> InvalidError:
    return InvalidError(f"{name} is damaged. Try another backup. Nothing was changed.")
