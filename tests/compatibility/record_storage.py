"""Records today's data folder and backup file, as `kept/storage-FORMAT.zip`.

They hold the data of version 0.1.0, so they must give the answers that it recorded. Run this with
`python -m tests.compatibility.record_storage` whenever the database gets a new format.
"""

import shutil
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from appliance.club.app import data_folder
from appliance.club.backups import backup_scheduler
from appliance.club.backups.backup_scheduler import BackupScheduler
from appliance.store.club import sign_ins
from appliance.store.db import schema
from tests.compatibility.record import KEPT


def _record(scratch):
    with zipfile.ZipFile(KEPT / "0.1.0.zip") as released:
        released.extract("club/trickbox.db", scratch)
    with data_folder.open_for_writing(scratch / "club") as club:
        BackupScheduler(club).back_up("routine")
        (scratch / "backup.trickbox").write_bytes(
            b"".join(backup_scheduler.stream_for_download(club, "asked"))
        )
        with club.transaction() as work:
            sign_ins.add(work.db, "only in the log")
    (scratch / f"club/before-format-{schema.HEAD}.db").unlink()


if __name__ == "__main__":
    target = KEPT / f"storage-{schema.HEAD}.zip"
    if target.exists():
        sys.exit(f"{target} is a promise, and is never rewritten.")
    with TemporaryDirectory() as scratch:
        _record(Path(scratch))
        shutil.make_archive(str(target.with_suffix("")), "zip", scratch)
