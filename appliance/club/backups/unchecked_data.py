"""Prepares a database whose format has no checksums for its upgrade."""

import shutil
from pathlib import Path

from appliance.club.backups.local_backups import BackupKind, LocalBackup, LocalBackups
from appliance.club.backups.repair_outcome import RepairFinding, RepairOutcome
from appliance.errors import InvalidError, StorageError
from appliance.store.backups import rebuild, unchecked_formats
from appliance.store.db import files, schema, verification
from appliance.store.db.database import FILE_NAME, FILES

_ROOM_TO_MIGRATE = 0.2  # This is a fraction of the database's size.
_ROOM_TO_SEAL = 5_000_000  # The write-ahead log grows to this many bytes.


def prepare_for_upgrade(folder: Path) -> RepairOutcome:
    """Repairs what the backups can, makes room, and returns what the director must be told."""
    database, local = folder / FILE_NAME, LocalBackups(folder)
    found = verification.format_of(database)
    if not (found and found < schema.FIRST_WITH_CHECKSUMS):
        return RepairOutcome()
    backups = [each for each in local.every(BackupKind.AUTOMATIC) if not each.is_list]
    damaged = unchecked_formats.damaged_session_titles(database)
    for each in backups:
        if not unchecked_formats.damaged_session_titles(database):
            break
        with files.scratch_folder(local.folder) as scratch:
            if unpack(local, each, scratch / FILE_NAME):
                unchecked_formats.repair_from(database, scratch / FILE_NAME)
    needed = _ROOM_TO_MIGRATE * database.stat().st_size + _ROOM_TO_SEAL
    while len(backups) > 1 and shutil.disk_usage(folder).free < needed:
        backups.pop().path.unlink()  # The oldest go first, and the newest always stays.
    if not damaged:
        return RepairOutcome()
    if lost := unchecked_formats.damaged_session_titles(database):
        unchecked_formats.bin_damaged_open_sessions(database)
        return RepairOutcome(RepairFinding.SESSIONS_LOST, lost)
    return RepairOutcome(RepairFinding.SESSIONS_REPAIRED, damaged)


def unpack(local: LocalBackups, backup: LocalBackup, target: Path) -> bool:
    """Extracts the database from a backup that holds it whole, and returns whether that worked."""
    try:
        with backup.open() as file:
            rebuild.unpack(file, backup.path.name, target, local.parts)
    except (InvalidError, StorageError, OSError):
        for name in FILES:
            target.with_name(name).unlink(missing_ok=True)
        return False
    return True
