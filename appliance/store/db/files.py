"""Writes files so that a power cut leaves each one whole or absent."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from appliance.errors import StorageError
from appliance.messages import Message

_UNFINISHED = "unfinished-"
# This many bytes stay free, so that nothing else takes the room that results need.
_KEPT_FREE = 20_000_000


@contextmanager
def atomic_write(target: Path) -> Iterator[BinaryIO]:
    """Yields a temporary file that is flushed and renamed over `target` if all goes well."""
    draft = target.with_name(_UNFINISHED + target.name)
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not need to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def has_room(folder: Path, size: int) -> bool:
    """Whether the disk can take `size` more bytes, and still have room for results."""
    return shutil.disk_usage(folder).free >= size + _KEPT_FREE


@contextmanager
def translating_errors(folder: Path) -> Iterator[None]:
    """Turns any failure to read or write into a `StorageError` that names the folder."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise StorageError(
            Message("{folder}: {cause}. Nothing was changed.", folder=folder, cause=cause)
        ) from error


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Yields a temporary folder inside `parent`, so that it is on the same disk."""
    with translating_errors(parent):
        parent.mkdir(mode=0o700, exist_ok=True)
        with TemporaryDirectory(
            prefix=_UNFINISHED, dir=parent, ignore_cleanup_errors=True
        ) as folder:
            yield Path(folder)


def clear_unfinished(parent: Path) -> None:
    """Removes the temporary files and folders that a power cut has left."""
    for left in parent.glob(f"{_UNFINISHED}*"):
        with suppress(OSError):
            if left.is_dir():
                shutil.rmtree(left)
            else:
                left.unlink()
