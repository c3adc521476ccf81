"""Making backups, by themselves and when asked."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from appliance.club.access import director_pin
from appliance.club.backups.local_backups import Kind, Shelf
from appliance.club.core import sealing
from appliance.club.core.club import Club
from appliance.errors import StorageError
from appliance.model.sessions.progress import rounds_over
from appliance.store.backups import backup_files
from appliance.store.backups.backup_files import SUFFIX
from appliance.store.backups.backup_update import BackupUpdate
from appliance.store.backups.snapshots import About, Snapshot
from appliance.store.db.parts import SESSIONS

__all__ = ["SUFFIX", "About", "Keeper", "file_name", "for_stick", "milestone", "to_take_away"]

_QUIET = 600  # seconds between backups when no round has ended
_FIRST = 60  # seconds after the start: the last run may have ended with the plug pulled


class Keeper:
    """Backs up as play starts, after each round, at the finish, and a while after other changes."""

    def __init__(self, club: Club, clock: Callable[[], float] = time.monotonic) -> None:
        self.shelf = Shelf(club.folder)
        self.changes_saved: int | None = None  # `Club.changes` at the last backup
        self.problem: str | None = None
        self._club = club
        self._clock = clock
        self._due = clock() + _FIRST
        self._milestone = milestone(club)

    def attend(self) -> None:
        has_gap = self._club.database.log.has_gap
        if self.changes_saved == self._club.changes and not has_gap:
            return
        reached = milestone(self._club)
        if reached and reached != self._milestone:
            self.back_up(reached)
        elif self._clock() >= self._due or has_gap:
            self.back_up("routine")
        self._milestone = reached

    def finish(self) -> None:
        if self._club.changes != (self.changes_saved or 0) or self._club.database.log.has_gap:
            self.back_up("on switching off")

    def back_up(self, occasion: str) -> None:
        """Makes an automatic backup now. A failure is kept in `problem`."""
        club, database = self._club, self._club.database
        with database.long_job:
            changes, self._due = club.changes, self._clock() + _QUIET
            try:
                if not director_pin.is_set_up(club):
                    return
                database.log.has_gap = False
                sealing.seal_finished_sessions(club)
                self.shelve(Kind.AUTOMATIC, occasion)
                with database.lock:
                    database.log.rotate(database.position)
            except StorageError as error:
                self.problem = f"The last automatic backup failed. {error}"
            else:
                self.changes_saved, self.problem = changes, None
        club.tell_console()

    def shelve(self, kind: Kind, occasion: str) -> Path:
        with self._club.database.long_job:
            return self.keep(kind, self._club.snapshots.take(occasion))

    def keep(self, kind: Kind, snapshot: Snapshot) -> Path:
        with self._club.database.long_job:
            return self.shelf.add(kind, self._club.local_now().date(), snapshot)

    def latest(self) -> About | None:
        described = (each.about() for each in self.shelf.every(Kind.AUTOMATIC))
        return next(filter(None, described), None)


def to_take_away(club: Club, occasion: str) -> Iterator[bytes]:
    """A whole backup, in pieces, with no PIN or password in it."""
    return backup_files.streamed(club.snapshots.take(occasion).to_take_away())


def for_stick(club: Club) -> BackupUpdate:
    """The stick may have a session that is lost here, and then it is taken back."""

    def take_back(content: bytes) -> None:
        club.database.copies.write(SESSIONS, [content])
        club.database.needs_checking = True

    snapshot = club.snapshots.take(milestone(club) or "routine").to_take_away()
    return BackupUpdate(snapshot, take_back)


def file_name(club: Club) -> str:
    return f"backup-{club.local_now().date()}{SUFFIX}"


def milestone(club: Club) -> str | None:
    """How far the room has got, in words that change only when a backup is due."""
    tonight = club.tonight
    if tonight is None:
        return None
    title, sections = tonight.session.details.title, tonight.session.sections
    if tonight.session.closed:
        return f"at the end of {title}"
    if over := min(map(rounds_over, sections)):
        return f"after round {over} of {title}"
    return f"at the start of {title}" if all(each.layout.plan for each in sections) else None
