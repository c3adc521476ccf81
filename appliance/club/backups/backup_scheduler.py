"""Decides when a backup is made, and makes it.

One is made as play starts, after each round and at the finish (`occasions.milestones`). Any other
change is backed up within ten minutes, or at shutdown. A download and the club's stick each get a
whole backup of their own.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from appliance.club.access import director_pin
from appliance.club.backups.local_backups import BackupKind, LocalBackups
from appliance.club.backups.occasions import BackupOccasion, Occasion, milestones
from appliance.club.core import sealing
from appliance.club.core.club import Club
from appliance.club.core.job_progress import ProgressReport
from appliance.club.members import member_erasure
from appliance.errors import StorageError
from appliance.messages import Message
from appliance.model.box.backup_description import BackupDescription
from appliance.store.backups import backup_files
from appliance.store.backups.backup_files import SUFFIX
from appliance.store.backups.backup_update import BackupUpdate
from appliance.store.backups.snapshots import Snapshot
from appliance.store.db.parts import SESSIONS

_ROUTINE_INTERVAL = 600  # This is the time between backups when no round has ended, in seconds.
# The first backup is due this many seconds after the start, since the last run may have ended with
# the plug pulled.
_FIRST_DELAY = 60


class BackupScheduler:
    """Makes the automatic backups, as each falls due."""

    def __init__(self, club: Club, clock: Callable[[], float] = time.monotonic) -> None:
        self.local = LocalBackups(club.folder)
        # This is `Club.changes` as it was at the last backup.
        self.changes_saved: int | None = None
        self.problem: Message | None = None
        self.restore_progress = ProgressReport()  # Checking a backup's file reports here too.
        self._club = club
        self._clock = clock
        self._due = clock() + _FIRST_DELAY
        self._milestones = milestones(club)

    def poll(self) -> None:
        """Makes an automatic backup if one is due."""
        has_gap = self._club.database.log.has_gap
        if self.changes_saved == self._club.changes and not has_gap:
            return
        reached = milestones(self._club)
        if new := [each for id, each in reached.items() if each != self._milestones.get(id)]:
            self.back_up(new[-1])
        elif self._clock() >= self._due or has_gap:
            self.back_up(BackupOccasion.ROUTINE)
        self._milestones = reached

    def back_up_at_shutdown(self) -> None:
        """Makes a last backup at shutdown, if anything has changed since the one before."""
        if self._club.changes != (self.changes_saved or 0) or self._club.database.log.has_gap:
            self.back_up(BackupOccasion.SHUTDOWN)

    def back_up(self, occasion: Occasion) -> None:
        """Makes an automatic backup now. A failure is kept in `problem`."""
        club, database = self._club, self._club.database
        with database.long_job:
            changes, self._due = club.changes, self._clock() + _ROUTINE_INTERVAL
            try:
                if not director_pin.is_set_up(club):
                    return
                database.log.has_gap = False
                sealing.seal_finished_sessions(club)
                self.save_current(BackupKind.AUTOMATIC, occasion)
                with database.lock:
                    database.log.rotate(database.position)
            except StorageError as error:
                self.problem = Message(
                    "The last automatic backup failed. {cause}", cause=error.message
                )
            else:
                self.changes_saved, self.problem = changes, None
        club.notify_console()

    def save_current(self, kind: BackupKind, occasion: Occasion) -> Path:
        """Saves a snapshot of the present data as a local backup, and returns its path."""
        with self._club.database.long_job:
            return self.save_snapshot(kind, self._club.snapshots.take(str(occasion)))

    def save_snapshot(self, kind: BackupKind, snapshot: Snapshot) -> Path:
        """Saves the given snapshot as a local backup, and returns its path."""
        with self._club.database.long_job:
            return self.local.add(kind, self._club.local_now().date(), snapshot)

    def latest(self) -> BackupDescription | None:
        """Returns the description of the newest automatic backup that can be read."""
        described = (each.about() for each in self.local.every(BackupKind.AUTOMATIC))
        return next(filter(None, described), None)


def stream_for_download(club: Club, occasion: Occasion) -> Iterator[bytes]:
    """Streams a whole backup for downloading, with no PIN or password in it."""
    return backup_files.streamed(_snapshot_to_leave_the_box(club, occasion))


def for_stick(club: Club) -> BackupUpdate:
    """Returns the update for the backup on the club's stick.

    If the stick has a sealed session that is lost here, the update copies it back.
    """

    def take_back(content: bytes) -> None:
        club.database.copies.write(SESSIONS, [content])
        club.database.needs_checking = True

    unfinished_first = sorted(milestones(club).values(), key=lambda each: each.is_finished)
    occasion = unfinished_first[0] if unfinished_first else BackupOccasion.ROUTINE
    return BackupUpdate(_snapshot_to_leave_the_box(club, occasion), take_back)


def file_name(club: Club) -> str:
    return f"backup-{club.local_now().date()}{SUFFIX}"


def _snapshot_to_leave_the_box(club: Club, occasion: Occasion) -> Snapshot:
    """Returns a snapshot with no PIN or password, after finishing any erasure that is half done.

    If the erasure still cannot be saved, the data must be rescued all the same. The backup then
    keeps the person's details, so that restoring it finishes the erasure.
    """
    with club.database.long_job:
        with suppress(StorageError):
            member_erasure.remove_names_from_text(club)
        return club.snapshots.take(str(occasion)).without_secrets()
