"""Making backups, by themselves and when asked."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from appliance.club import access
from appliance.club.club import Club
from appliance.club.shelf import Kind, Shelf
from appliance.errors import StorageError
from appliance.model.progress import rounds_over
from appliance.store import backups
from appliance.store.backups import SUFFIX, About

__all__ = ["SUFFIX", "About", "Keeper", "milestone", "to_take_away"]

_QUIET = 600  # seconds between backups when no round has ended
_FIRST = 60  # seconds after the start: the last run may have ended with the plug pulled


class Keeper:
    """Backs up after each round, when a session finishes, and some while after any other change."""

    def __init__(self, club: Club, clock: Callable[[], float] = time.monotonic) -> None:
        self.shelf = Shelf(club.folder)
        self.changes_saved: int | None = None  # `Club.changes` at the last backup
        self.problem: str | None = None
        self.one_at_a_time = threading.RLock()
        self._club = club
        self._clock = clock
        self._due = clock() + _FIRST
        self._milestone = milestone(club)

    def attend(self) -> None:
        if self.changes_saved == self._club.changes:
            return
        reached = milestone(self._club)
        if reached and reached != self._milestone:
            self._back_up(reached)
        elif self._clock() >= self._due or self._club.database.redo.has_gap:
            self._back_up("routine")
        self._milestone = reached

    def finish(self) -> None:
        if self._club.changes != (self.changes_saved or 0):
            self._back_up("on switching off")

    def shelve(self, kind: Kind, occasion: str, database: Path | None = None) -> Path:
        today = self._club.local_now().date()
        with self.one_at_a_time:
            place = self.shelf.next_place(kind, today)
            backups.write(database or self._club.database.path, place, occasion, to_take_away=False)
            self.shelf.thin_out()
        return place

    def latest(self) -> About | None:
        described = (each.about() for each in self.shelf.every(Kind.AUTOMATIC))
        return next(filter(None, described), None)

    def _back_up(self, occasion: str) -> None:
        if not access.is_set_up(self._club):
            return
        changes, self._due = self._club.changes, self._clock() + _QUIET
        database = self._club.database
        database.redo.has_gap = False
        try:
            self.shelve(Kind.AUTOMATIC, occasion)
        except StorageError as error:
            self.problem = f"The last automatic backup failed. {error}"
        else:
            self.changes_saved, self.problem = changes, None
            with database.lock:
                database.redo.turn_over()
        self._club.tell_console()


def to_take_away(club: Club, occasion: str) -> tuple[str, bytes]:
    """A backup with no PIN or password in it, and a name for its file."""
    with backups.scratch(Shelf(club.folder).folder) as folder:
        backups.write(club.database.path, folder / "backup", occasion, to_take_away=True)
        return f"backup-{club.local_now().date()}{SUFFIX}", (folder / "backup").read_bytes()


def milestone(club: Club) -> str | None:
    """How far the room has got, in words that change only when a backup is due."""
    tonight = club.tonight
    if tonight is None:
        return None
    title = tonight.session.details.title
    if tonight.session.closed:
        return f"at the end of {title}"
    over = min(map(rounds_over, tonight.session.sections))
    return f"after round {over} of {title}" if over else None
