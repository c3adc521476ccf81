"""What a failure of SQLite's means to the person in front of the computer."""

import os
import shutil
import sqlite3
from pathlib import Path

from appliance.errors import StorageError

_A_FEW_PAGES = 64 * 1024


def is_damage(error: BaseException) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def explained(database: Path, error: BaseException) -> StorageError:
    cause, advice = _cause(database.parent, error)
    return StorageError(f"{database}: {cause}. Nothing was changed. {advice}".strip())


def _cause(folder: Path, error: BaseException) -> tuple[str, str]:
    code = _code(error)
    from_the_disk = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) and folder.is_dir()
    if code == sqlite3.SQLITE_READONLY or (from_the_disk and not os.access(folder, os.W_OK)):
        return "the folder is read-only", "Make it writable, or copy it to one that is."
    if code == sqlite3.SQLITE_FULL or (
        from_the_disk and shutil.disk_usage(folder).free < _A_FEW_PAGES
    ):
        return "the disk is full", "Make some room on it. Phones keep their results meanwhile."
    if is_damage(error):
        return str(error), "Restart Trickbox, and it will mend the data from its backup."
    if code == sqlite3.SQLITE_BUSY:
        return "another program is using it", "Close that program."
    return str(error), ""


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
