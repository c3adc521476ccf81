"""Checks the stored history in the background, and repairs what is damaged.

The working tables are checked at every start. Everything else is checked here: soon after the
start, once a day after that, and at once if SQLite has met damage.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from appliance.club.backups import damage_notice, lost_sessions, repair
from appliance.club.backups.backup_scheduler import Keeper
from appliance.club.core.background import repeating
from appliance.club.core.club import Club
from appliance.club.core.sealing import PAUSE
from appliance.errors import DamagedDataError
from appliance.store.backups import session_checks
from appliance.store.backups.session_checks import Finding
from appliance.store.db import parts, sealed_sessions, verification

_FIRST, _DAILY = 15, 24 * 3600  # seconds
_AFTER_A_FAILURE = 600  # seconds
_LOOK_EVERY = 2  # seconds
_MENDED = (
    "Trickbox found damage among the club's older data or its backups, and has mended it from "
    f"another copy. {damage_notice.IF_IT_HAPPENS_AGAIN}"
)

_log = logging.getLogger("trickbox")


class DataCheck:
    """The background job that checks and repairs the database, sealed sessions and backups."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._due = clock() + _FIRST
        self._stopping = threading.Event()

    @contextmanager
    def running(self, club: Club, keeper: Keeper) -> Iterator[None]:
        """Runs the job in a thread until the `with` block ends."""
        with repeating(lambda: self.poll(club, keeper), _LOOK_EVERY):
            try:
                yield
            finally:
                self._stopping.set()

    def poll(self, club: Club, keeper: Keeper) -> None:
        """Runs the check if it is due, or if the database has asked for one."""
        database = club.database
        if self._clock() >= self._due or database.needs_checking:
            database.needs_checking, self._due = False, self._clock() + _DAILY
            try:
                self.run(club, keeper)
            except Exception:
                database.needs_checking, self._due = False, self._clock() + _AFTER_A_FAILURE
                raise

    def run(self, club: Club, keeper: Keeper) -> None:
        """Checks everything once, repairs what it can, and tells the director of any damage."""
        try:
            with club.database.long_job:
                if not verification.check_whole_file(club.database.path, self._stopping.is_set):
                    return
        except DamagedDataError:
            _log.exception("The database is damaged")
            keeper.back_up("before mending")
            repair.mend_while_serving(club)
        found = self._check_sessions(club)
        if self._stopping.is_set():
            return
        lost = {id for id, finding in found.items() if finding is Finding.LOST}
        was_known = _known_to_be_lost(club)
        back = _take_from_backups(club, keeper, lost)
        _note_lost(club, lost - back)
        if _mend_backups(club, keeper) or Finding.MENDED in found.values() or back - was_known:
            _log.warning("Damage was mended from a copy")
            damage_notice.tell(club, _MENDED)
        _remove_strays(club, keeper)

    def _check_sessions(self, club: Club) -> dict[str, Finding]:
        database, found = club.database, {}
        with database.reading() as db:
            ids = session_checks.every_id(db)
        for session_id in ids:
            if self._stopping.wait(PAUSE):
                break
            with database.writing() as db:
                was_lost = session_id in damage_notice.lost_sessions(db)
                finding = session_checks.check(db, database.copies, session_id)
            if finding is Finding.MENDED:
                club.forget_everything()
            found[session_id] = Finding.SOUND if was_lost and finding is Finding.MENDED else finding
        return found


def _known_to_be_lost(club: Club) -> set[str]:
    with club.database.reading() as db:
        return damage_notice.lost_sessions(db)


def _take_from_backups(club: Club, keeper: Keeper, lost: set[str]) -> set[str]:
    """Recovers lost sessions from the local backups, and returns the ids that came back.

    An uploaded backup may have them, and so may one from before they were sealed.
    """
    back: set[str] = set()
    with club.database.long_job:
        for each in keeper.shelf.every():
            if lost - back:
                with suppress(OSError), each.open() as file:
                    back |= lost_sessions.bring_back(club, lost - back, file)
    return back


def _note_lost(club: Club, ids: set[str]) -> None:
    with club.working() as work:
        if damage_notice.lost_sessions(work.db) != ids:
            damage_notice.note_lost_sessions(work.db, ids)
            work.stale.add("recovery")
            work.tell([])


def _mend_backups(club: Club, keeper: Keeper) -> bool:
    """Replaces any damaged local backups, and returns whether there were any.

    A new backup is made, and those that cannot be used are removed.
    """
    shelf = keeper.shelf
    with club.database.long_job:
        if not (shelf.remove_damaged_tables() or shelf.unusable()):
            return False
        keeper.back_up("routine")
        for each in shelf.unusable():
            each.path.unlink()
    return True


def _remove_strays(club: Club, keeper: Keeper) -> None:
    """Deletes the parts that no sealed session or backup needs."""
    with club.database.long_job:
        unlisted = keeper.shelf.unlisted_sessions()
        with club.database.writing() as db:
            session_checks.remove_strays(db)
            needed = sealed_sessions.every(sealed_sessions.driver(db)).values()
            keeper.shelf.parts.remove(unlisted - {parts.path_of(parts.SESSIONS, e) for e in needed})
