"""Writes one mounted USB stick, and decides what it is given and what is left out."""

import datetime
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from appliance.club.backups import lost_sessions
from appliance.club.core.club import Club
from appliance.club.members import privacy_wishes
from appliance.club.ports.hardware import FolderStamp, SearchScope, Stick, StickState, StickVolume
from appliance.club.usb import importable_files, stick_export, stick_names
from appliance.club.usb.importable_files import ImportableFiles
from appliance.club.usb.stick_export import FileSet, SessionFolder
from appliance.club.usb.stick_names import StickOwner
from appliance.club.usb.stick_sessions import DueSession, SessionStage
from appliance.errors import StorageError
from appliance.model.box.backup_description import BackupDescription
from appliance.store.sessions.usb_exports import SessionVersion


@dataclass(frozen=True)
class WriteAttempt:
    """The progress or outcome of one attempt to write to a stick."""

    label: str
    when: datetime.datetime
    state: StickState = StickState.WRITING
    folders: tuple[str, ...] = ()  # These are up to date, whether or not this attempt wrote them.
    # These are the titles of the sessions left out for being in play.
    withheld: tuple[str, ...] = ()
    backup: bool = False
    no_backup_because: str = ""
    not_written: tuple[str, ...] = ()  # These sessions wait, because the stick brought files.
    without_national_file: tuple[str, ...] = ()  # These folders would name an anonymous member.
    without_session_files: bool = False


@dataclass
class WriteRequests:
    """What has been asked for since a stick was last written."""

    check_again: bool = False  # Nothing that is remembered of the stick is relied on.
    name: StickOwner | None = None
    results: bool = False  # It gets its sessions even though it brought files.
    sessions: set[str] = field(default_factory=set)  # These go even if they are in play.
    private: bool = False  # The sessions that are asked for go with their private files.
    folders: list[tuple[str, FolderStamp, Mapping[str, bytes]]] = field(default_factory=list)


@dataclass
class AttachedStick:
    """A stick that is in the box, and what is remembered of it until it comes out."""

    stick: Stick
    visit: WriteAttempt
    due: bool = True
    requests: WriteRequests = field(default_factory=WriteRequests)
    proof: str = ""  # This is the hash that identifies the stick's mark, if it has one.
    contents: ImportableFiles = field(default_factory=ImportableFiles)
    search: SearchScope = SearchScope.USUAL
    examined_in: str | None = None  # This is the data's lineage when the stick was searched.
    results_asked_for: bool = False
    private_asked_for: set[str] = field(default_factory=set)  # These are sessions' ids.
    folders: dict[str, SessionFolder] = field(default_factory=dict)  # The key is a session's id.
    # This has the sessions' versions at the last attempt to write, if that got so far.
    offered: set[object] | None = None
    changes: int = 0  # This is `Club.changes` as it was at the last attempt to write.

    @property
    def backups(self) -> dict[str, BackupDescription]:
        """Returns the backups on the stick, by path."""
        return self.contents.backups


class StickUpdate:
    """Brings one mounted stick up to date. `report` is given each change to the `WriteAttempt`."""

    def __init__(
        self,
        club: Club,
        slot: AttachedStick,
        volume: StickVolume,
        asked: WriteRequests,
        report: Callable[..., None],
    ) -> None:
        self._club, self._slot, self._volume = club, slot, volume
        self._asked, self._report = asked, report
        self._owner = stick_names.owner(club, slot.proof)
        self._has_written_finished = False

    def write(self, sessions: list[DueSession]) -> list[SessionVersion]:
        """Writes the requested folders, the sessions and, on the club's stick, a backup.

        Returns the sessions that count as collected once the stick is safely unmounted.
        """
        slot, asked = self._slot, self._asked
        slot.results_asked_for |= asked.results
        if asked.private:
            slot.private_asked_for |= asked.sessions
            slot.private_asked_for |= {each.id for each in sessions if asked.results}
        if self._owner is StickOwner.CLUB:
            self._recover_lost_sessions()
        handed = [self._volume.put(*each) for each in asked.folders]
        latest = next((each for each in sessions if each.stage is SessionStage.FINISHED), None)
        # The latest goes last, since its ladders change with any earlier session.
        in_order = sorted(sessions, key=lambda each: each is latest)
        held = {each.id: self._write_session(each, each is latest) for each in in_order}
        folders = [folder for each in sessions if (folder := held[each.id])]
        self._report(
            folders=(*handed, *(each.name for each in folders)),
            not_written=tuple(
                each.name
                for each in sessions
                if not held[each.id] and each.stage is not SessionStage.IN_PLAY
            ),
            without_national_file=tuple(e.name for e in folders if e.lacks_national_file),
            without_session_files=any(
                each.session.stage is SessionStage.FINISHED
                and each.files < FileSet.WITH_SESSION_FILE
                for each in folders
            ),
        )
        if self._owner is StickOwner.CLUB:
            self._put_backup()
        return [
            each.session.edition
            for each in folders
            if each.session.stage is not SessionStage.IN_PLAY and not each.lacks_national_file
        ]

    def _write_session(self, session: DueSession, is_latest: bool) -> SessionFolder | None:
        """Writes the session if the stick lacks it and may have it.

        Returns the session's folder, if the stick has an up-to-date one.
        """
        slot = self._slot
        is_asked_for = session.id in self._asked.sessions
        may_write = is_asked_for or self._takes_results()
        if session.stage is SessionStage.IN_PLAY and not (
            is_asked_for or self._owner is StickOwner.CLUB
        ):
            if may_write:
                stick_export.write_not_finished_note(self._club, self._volume, session)
            self._report(withheld=(*slot.visit.withheld, session.details.title))
            return None
        folder, wanted = self._folder_of(session), self._files_for(session)
        has_old_ladders = is_latest and (self._has_written_finished or self._asked.check_again)
        # A stick that is no longer trusted keeps the private files that it has, but gets no more.
        is_stale = (
            folder is None
            or folder.files < wanted
            or (folder.files == wanted and (has_old_ladders or is_asked_for))
        )
        if is_stale and may_write:
            slot.folders.pop(session.id, None)  # If the writing fails, it must be looked at again.
            # Ladders are slow to make in an old club, and the latest supersede the rest.
            ladders = is_latest or is_asked_for
            folder = stick_export.put_session(self._club, self._volume, session, wanted, ladders)
            self._has_written_finished |= session.stage is SessionStage.FINISHED
        if folder:
            slot.folders[session.id] = folder
        return folder

    def _takes_results(self) -> bool:
        """Whether the stick is given results without anybody asking for a session.

        Somebody who has only brought a file should not walk off with the club's results.
        """
        return bool(self._owner) or self._slot.results_asked_for or not self._slot.contents.brought

    def _folder_of(self, session: DueSession) -> SessionFolder | None:
        known = self._slot.folders.get(session.id)
        if known and known.session == session and not self._asked.check_again:
            return known
        return stick_export.find_session(self._volume, session)

    def _files_for(self, session: DueSession) -> FileSet:
        if self._owner is StickOwner.CLUB:
            return FileSet.WITH_SESSION_FILE
        if self._owner is None and session.id not in self._slot.private_asked_for:
            return FileSet.PUBLIC
        # An unfinished session's file would give away its deals.
        is_finished = session.stage is SessionStage.FINISHED
        return FileSet.WITH_SESSION_FILE if is_finished else FileSet.WITH_NATIONAL_FILE

    def learn_erasures(self) -> None:
        """Applies the erasures that are recorded in the backups on the club's stick.

        They may know of somebody who was erased after this data was backed up.
        """
        for path in self._slot.backups if self._owner is StickOwner.CLUB else ():
            with suppress(OSError, StorageError), self._volume.open(path) as file:
                privacy_wishes.apply_erasures_from_backup(self._club, file)

    def _recover_lost_sessions(self) -> None:
        """Recovers lost sessions from the stick's backups.

        A backup there may have the only good copy, and is about to be replaced.
        """
        lost = lost_sessions.known_or_recent(self._club)
        for path in self._slot.backups:
            if lost:
                with suppress(OSError), self._volume.open(path) as file:
                    lost -= lost_sessions.recover(self._club, lost, file)

    def _put_backup(self) -> None:
        try:
            stick_export.put_backup(self._club, self._volume)
        except StorageError as error:  # This is no fault of the stick's.
            self._report(no_backup_because=str(error))
        else:
            contents = self._slot.contents
            backups = importable_files.backups_after_writing(self._volume, contents.backups)
            self._slot.contents = replace(contents, backups=backups)
            self._report(backup=True)
