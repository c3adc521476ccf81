"""Puts sessions and backups on a USB stick, and finds the sessions that it already holds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum

from appliance.club.backups import backup_scheduler
from appliance.club.core import cache_keys
from appliance.club.core.club import Club
from appliance.club.export import export_folder, session_export
from appliance.club.ports.hardware import FolderStamp, Stick, StickVolume
from appliance.club.usb.stick_names import StickOwner
from appliance.club.usb.stick_sessions import DueSession
from appliance.store.sessions import usb_exports
from appliance.store.sessions.usb_exports import SessionVersion


class FileSet(IntEnum):
    """Which of a session's files go in its folder. Each set includes those before it."""

    PUBLIC = 0
    WITH_NATIONAL_FILE = 1  # The national file names anonymous members.
    WITH_SESSION_FILE = 2  # The session file names them too, and holds every deal.


@dataclass(frozen=True)
class SessionFolder:
    """A folder on a stick that holds one edition of a session."""

    session: DueSession
    name: str
    files: FileSet

    @property
    def lacks_national_file(self) -> bool:
        return self.session.has_anonymous_player and self.files is FileSet.PUBLIC


def stick_key(stick: Stick, owner: StickOwner | None) -> str:
    """Returns the stick's key in the record of which sessions have been collected."""
    return usb_exports.CLUBS_STICK if owner is StickOwner.CLUB else f"serial {stick.serial}"


def find_session(volume: StickVolume, session: DueSession) -> SessionFolder | None:
    """Returns the fullest folder on the stick that has this edition, with every file whole."""
    sets = {_stamp_text(session, each): each for each in FileSet}
    stamp = FolderStamp(
        _stamp_text(session, FileSet.PUBLIC), sets.__contains__, str(session.details.date)
    )
    found = (SessionFolder(session, e.name, sets[e.stamp]) for e in volume.whole_folders(stamp))
    return max(found, key=lambda each: each.files, default=None)


def put_session(
    club: Club, volume: StickVolume, session: DueSession, wanted: FileSet, ladders: bool
) -> SessionFolder:
    state = club.session_state(session.id)
    private_names = wanted >= FileSet.WITH_NATIONAL_FILE
    files = export_folder.export(club, state, private_names=private_names, ladders=ladders)
    if wanted is FileSet.WITH_SESSION_FILE:
        files.update([session_export.as_file(club, session.id)])
    name = volume.put(session.folder(session.stage), _stamp(club, session, wanted), files)
    return SessionFolder(session, name, wanted)


def write_not_finished_note(club: Club, volume: StickVolume, session: DueSession) -> None:
    """Writes a note in place of a session in play, for whoever wonders where its results are."""
    from appliance.reports.rendering import render

    # This stamp has no digest, so the note is never taken for the session's files.
    stamp = replace(_stamp(club, session, FileSet.PUBLIC), text=" ".join(session.edition))
    if not volume.holds(stamp):
        note = render("withheld.txt", details=session.details).encode()
        files = {"why_there_are_no_results.txt": note}
        volume.put(session.folder("NOT FINISHED"), stamp, files)


def put_backup(club: Club, volume: StickVolume) -> str:
    """Brings the stick's backup up to date.

    Its stamp has the data's lineage, which is renewed on a return to a backup. So a fuller backup
    is never replaced.
    """
    lineage = club.cached(cache_keys.LINEAGE)
    update = backup_scheduler.for_stick(club)
    folder, stamp = f"Backup {club.local_now().date()}", FolderStamp(f"backup {lineage}")
    return volume.keep_current(folder, stamp, backup_scheduler.file_name(club), update)


def record_collected(club: Club, taken: Iterable[SessionVersion], by: str) -> None:
    """Records that a stick has collected these sessions."""
    with club.transaction() as work:
        for edition in taken:
            usb_exports.record(work.db, edition, by)


def _stamp_text(session: DueSession, files: FileSet) -> str:
    return " ".join((*session.edition, session.digest, files.name.lower()))


def _stamp(club: Club, session: DueSession, files: FileSet) -> FolderStamp:
    """Returns a session folder's stamp, which replaces only editions that are known here.

    After a return to a backup, a stick may hold results that we lack. Those are left alone.
    """

    def is_in_our_past(earlier: str) -> bool:
        session_id, _, rest = earlier.partition(" ")
        if session_id != session.id:
            return False
        with club.database.reading() as db:
            return usb_exports.is_known(db, SessionVersion(session_id, rest.partition(" ")[0]))

    return FolderStamp(_stamp_text(session, files), is_in_our_past, str(session.details.date))
