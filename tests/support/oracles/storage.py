"""Looking into a club's storage."""

import io
import lzma
import shutil
import sqlite3
import zipfile
from contextlib import closing

from appliance.club.app import data_folder
from appliance.club.backups import damage_notice
from appliance.club.backups.backup_scheduler import BackupScheduler
from appliance.club.backups.data_check import DataCheck
from appliance.store.backups import session_checks
from appliance.store.backups.session_checks import SessionCheckOutcome
from appliance.store.db import sealed_sessions, verification, working_tables
from appliance.store.db.connection import driver


def assert_sound(club):
    """Whatever a test has done, the checksums and the lookup tables have kept up with it."""
    with club.database.writing() as db:
        raw = driver(db)
        working_tables.verify(raw, working_tables.describe(raw).values())
        for session_id in session_checks.every_id(db):
            assert (
                session_checks.check(db, club.database.copies, session_id)
                is SessionCheckOutcome.SOUND
            )


def sealed_ids(club):
    with club.database.reading() as db:
        return set(sealed_sessions.every(driver(db)))


def dump(database):
    """Every row of a closed database, but for those that say where it has been."""
    but_for = ("recovery", "lineage", "uncompacted", "lost_sessions", "unread_losses")
    verification.check_whole_file(database, lambda: False)
    with closing(sqlite3.connect(database)) as db:
        tables = [*working_tables.describe(db), "sealed_content", *working_tables.LOOKUP_TABLES]
        rows = {name: set(db.execute(f"SELECT * FROM {name}")) for name in tables}
    rows["setting"] = {each for each in rows["setting"] if each[0] not in but_for}
    rows["role_summary"] = {each[1:] for each in rows["role_summary"]}
    return rows


def as_after_a_kill(club, target):
    """A copy of the data folder as it is now, with its write-ahead log."""
    with club.database.long_job, club.database.lock:
        return shutil.copytree(club.folder, target)


def start_and_check(data):
    """Does what the service does in its first minute, and gives what the director is told."""
    with data_folder.open_for_writing(data) as club:
        backups = BackupScheduler(club)
        backups.poll()
        DataCheck().run(club, backups)
        backups.poll()
        assert backups.problem is None
        return damage_notice.notice(club)


def unpacked(backup):
    """The text of everything in a backup."""
    with zipfile.ZipFile(io.BytesIO(backup)) as archive:
        entries = ((name, archive.read(name)) for name in archive.namelist())
        return b"".join(lzma.decompress(e) if name.endswith(".xz") else e for name, e in entries)


def flip_bit(path, random):
    content = bytearray(path.read_bytes())
    content[random.randrange(len(content))] ^= 1 << random.randrange(8)
    path.write_bytes(content)


def zero_sector(path, random):
    content = bytearray(path.read_bytes())
    start = random.randrange(0, len(content), 512)
    content[start : start + 512] = bytes(len(content[start : start + 512]))
    path.write_bytes(content)


def cut_short(path, random):
    path.write_bytes(path.read_bytes()[: random.randrange(path.stat().st_size)])


def remove(path, _random):
    path.unlink()


DAMAGE = (flip_bit, zero_sector, cut_short, remove)


def overwrite(path, old, new):
    """Changes bytes behind SQLite's back, so that its own check still passes."""
    content = path.read_bytes()
    assert old in content
    assert len(old) == len(new)
    path.write_bytes(content.replace(old, new))
