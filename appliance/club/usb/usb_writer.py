"""Tracks the USB sticks that are in the box, and writes each one when it is due."""

import datetime
import logging
import threading
from collections.abc import Collection, Hashable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import BinaryIO

from pydantic import TypeAdapter

from appliance.club.backups.backup_scheduler import BackupScheduler
from appliance.club.core import cache_keys
from appliance.club.core.cache import ClubKey
from appliance.club.core.club import Club
from appliance.club.export import export_folder
from appliance.club.ports.hardware import (
    FolderStamp,
    SearchScope,
    Stick,
    StickError,
    Sticks,
    StickState,
    StickVolume,
)
from appliance.club.usb import importable_files, stick_export, stick_names
from appliance.club.usb.stick_contents import (
    AttachedStick,
    StickUpdate,
    WriteAttempt,
    WriteRequests,
)
from appliance.club.usb.stick_names import StickOwner
from appliance.club.usb.stick_sessions import DueSession, SessionStage, StickSessions
from appliance.errors import ConflictError, DeviceError, NotFoundError, StorageError
from appliance.messages import Message
from appliance.store.club import stored_state
from appliance.store.club.stored_state import StateKey
from appliance.store.sessions.usb_exports import SessionVersion

_log = logging.getLogger("trickbox")
_ATTEMPT_JSON = TypeAdapter(WriteAttempt)
_LAST_ATTEMPT_KEY = ClubKey(lambda db: stored_state.text(db, StateKey.LAST_STICK))


class UsbWriter:
    """Keeps the USB sticks in the box up to date, and mounts them for reading.

    `poll` does the writing, in one thread. The methods that ask for a write only queue a request.
    """

    def __init__(
        self, club: Club, backups: BackupScheduler, sticks: Sticks, wake: threading.Event
    ) -> None:
        self.slots: dict[str, AttachedStick] = {}
        self.pulled_out = False  # A stick came out too soon, and nobody has acknowledged it.
        self._club, self._backups, self._sticks, self._wake = club, backups, sticks, wake
        self._sessions = StickSessions(club)
        self._notes = threading.Lock()
        self._one_mount = threading.Lock()
        self._seen: Hashable = None

    def poll(self) -> None:
        """Notices the sticks that have come or gone, and writes each one that is due."""
        self._refresh_attached()
        slots = [slot for slot in self.slots.values() if slot.stick.ready]
        now = (self._club.changes, self._backups.changes_saved)
        changed, self._seen = now != self._seen, now
        due = [slot for slot in slots if slot.due or (changed and self._needs_writing(slot))]
        taken = [(self._attempt_write(slot), slot) for slot in due]
        # Collections are recorded last, or what one stick collected would not be owed to the next.
        for editions, slot in taken:
            with suppress(StorageError):  # If this fails, the sessions are only written once more.
                stick_export.record_collected(self._club, editions, self._stick_key(slot))

    def write_again(self, stick_id: str | None = None) -> None:
        """Asks for that stick, or every stick, to be checked and put right. Anybody may ask."""
        for slot in self._chosen(stick_id):
            with self._requesting(slot) as requests:
                requests.check_again = True

    def write_for_director(
        self, stick_id: str | None, session_id: str | None, private: bool
    ) -> None:
        """Asks for one session to be written, even in play, or else all that are due.

        They are written even to a stick that brought files of its own.
        """
        slots = self._chosen(stick_id)
        if session_id:
            state = self._club.session_state(session_id)
            if state.session.details.practice:
                raise ConflictError(Message("A practice session is not put on sticks."))
            # This raises an error that says why, if the session cannot be exported.
            export_folder.export(self._club, state)
        for slot in slots:
            with self._requesting(slot) as requests:
                requests.private |= private
                if session_id:
                    requests.sessions.add(session_id)
                else:
                    requests.results = requests.check_again = True

    def queue_folder(self, name: str, stamp: FolderStamp, files: Mapping[str, bytes]) -> None:
        """Queues a folder that is not a session's for the sticks that are in the box now."""
        for slot in self.slots.values():
            with self._requesting(slot) as requests:
                requests.folders.append((name, stamp, files))

    def require_stick(self) -> None:
        if not self.slots:
            raise ConflictError(Message("There is no USB stick in the box. Put one in first."))

    def name(self, stick_id: str, owner: StickOwner) -> None:
        """Asks for a stick to be named as the club's or a scorer's, and given what it lacks."""
        with self._requesting(self._slot(stick_id)) as requests:
            requests.name = owner

    def search_every_folder(self) -> None:
        """Searches the sticks for files to import, in the folders of older sessions too."""
        self.require_stick()
        for stick_id, slot in self.slots.items():
            with self.mounted(stick_id) as volume:
                slot.search = SearchScope.EVERY_SESSION
                slot.contents = importable_files.examine(self._club, volume, slot.search)

    def acknowledge_early_removal(self) -> None:
        """Clears the warning that a stick came out too soon."""
        self.pulled_out = False
        self._club.notify_console()

    def owner(self, slot: AttachedStick) -> StickOwner | None:
        return stick_names.owner(self._club, slot.proof)

    def is_clubs_stick(self, slot: AttachedStick) -> bool:
        return self.owner(slot) is StickOwner.CLUB

    def last_attempt(self) -> WriteAttempt | None:
        """Returns the stored outcome of the latest attempt to write any stick."""
        stored = self._club.cached(_LAST_ATTEMPT_KEY)
        return _ATTEMPT_JSON.validate_json(stored) if stored else None

    @contextmanager
    def reading(self, stick_id: str, path: str) -> Iterator[BinaryIO]:
        """Mounts a stick, and opens one of its files."""
        with self.mounted(stick_id) as volume, volume.open(path) as file:
            yield file

    @contextmanager
    def mounted(self, stick_id: str) -> Iterator[StickVolume]:
        """Mounts a stick for the `with` block, and shows it as busy meanwhile."""
        slot = self._slot(stick_id)
        with self._one_mount:
            before = slot.visit
            self._report(slot, state=StickState.WRITING)
            try:
                with self._sticks.mounted(slot.stick, self._club.utc_offset()) as volume:
                    yield volume
            except StickError as error:
                raise DeviceError(
                    Message("The stick could not be read. Put it in again.")
                ) from error
            finally:
                self._report(slot, state=before.state)

    def _slot(self, stick_id: str) -> AttachedStick:
        if slot := self.slots.get(stick_id):
            return slot
        raise NotFoundError(Message("That stick is no longer in the box."))

    def _chosen(self, stick_id: str | None) -> list[AttachedStick]:
        self.require_stick()
        return [self._slot(stick_id)] if stick_id else list(self.slots.values())

    @contextmanager
    def _requesting(self, slot: AttachedStick) -> Iterator[WriteRequests]:
        """Yields a stick's requests to be added to, and then wakes the thread that writes."""
        with self._notes:
            yield slot.requests
            slot.due = True
            self._report(slot, state=StickState.WRITING)
        self._wake.set()

    def _refresh_attached(self) -> None:
        slots = {}
        for stick in self._sticks.attached():
            slot = slots[stick.id] = self.slots.get(stick.id) or AttachedStick(
                stick, _new_attempt(stick)
            )
            slot.stick = stick
        came, went = slots.keys() - self.slots.keys(), self.slots.keys() - slots.keys()
        if any(self.slots[each].due for each in went):
            self.pulled_out = True
        if came:
            self.pulled_out = False
        self.slots = slots
        if came or went:
            self._club.notify_console()

    def _stick_key(self, slot: AttachedStick) -> str:
        return stick_export.stick_key(slot.stick, self.owner(slot))

    def _lineage(self) -> str:
        """Returns the data's lineage, which changes whenever the data goes back to a backup."""
        return self._club.cached(cache_keys.LINEAGE)

    def _due_to(self, slot: AttachedStick, asked_for: Collection[str] = ()) -> list[DueSession]:
        """Returns the sessions that a stick should hold.

        A session that a stick has been given is kept up to date while the stick stays in.
        """
        return self._sessions.due_to(self._stick_key(slot), {*slot.folders, *asked_for})

    def _needs_writing(self, slot: AttachedStick) -> bool:
        if self.is_clubs_stick(slot) and (self._backups.changes_saved or 0) > slot.changes:
            return True
        if slot.offered is None:
            return False
        was_restored = slot.examined_in != self._lineage()
        return was_restored or not _versions(self._due_to(slot)) <= slot.offered

    def _attempt_write(self, slot: AttachedStick) -> list[SessionVersion]:
        """Mounts and writes a stick, and returns the editions that it has safely collected."""
        with self._one_mount:
            with self._notes:
                asked, slot.requests, slot.due = slot.requests, WriteRequests(), False
            slot.visit, slot.changes, slot.offered = (
                _new_attempt(slot.stick),
                self._club.changes,
                None,
            )
            self._club.notify_console()
            state, taken = StickState.FAILED, []
            try:
                with self._sticks.mounted(slot.stick, self._club.utc_offset()) as volume:
                    written = self._write(slot, volume, asked)
                state, taken = StickState.SAFE, written
            except StickError as error:
                state = error.state
            except Exception:
                _log.exception("A stick could not be written")
            if state is not StickState.SAFE:
                slot.folders = {}  # What was written may not have reached the stick.
            _log.info(f"A stick was left: {state}")
            self.pulled_out |= state is StickState.PULLED_OUT
            self._save_last_attempt(replace(slot.visit, state=state))
            with self._notes:
                self._report(slot, state=StickState.WRITING if slot.due else state)
            return taken

    def _write(
        self, slot: AttachedStick, volume: StickVolume, asked: WriteRequests
    ) -> list[SessionVersion]:
        """Searches a mounted stick if need be, and then writes it.

        The search comes first, so that a write-protected stick still offers its files.
        """
        lineage = self._lineage()
        is_first_look = asked.check_again or slot.examined_in != lineage
        if is_first_look:
            slot.contents = importable_files.examine(self._club, volume, slot.search)
            slot.proof, slot.examined_in = stick_names.proof_on(slot.stick, volume), lineage
        if asked.name:
            slot.proof = stick_names.name(self._club, slot.stick, volume, asked.name)
        writer = StickUpdate(self._club, slot, volume, asked, partial(self._report, slot))
        if is_first_look or asked.name:
            writer.learn_erasures()
        sessions = self._due_to(slot, asked.sessions)
        slot.offered = _versions(sessions)
        return writer.write(sessions)

    def _report(self, slot: AttachedStick, **changes: object) -> None:
        slot.visit = replace(slot.visit, **changes)  # type: ignore[arg-type]
        self._club.notify_console()

    def _save_last_attempt(self, visit: WriteAttempt) -> None:
        with suppress(StorageError), self._club.transaction() as work:
            stored_state.save_text(
                work.db, StateKey.LAST_STICK, _ATTEMPT_JSON.dump_json(visit).decode()
            )
            work.stale.add(_LAST_ATTEMPT_KEY)


def _new_attempt(stick: Stick) -> WriteAttempt:
    return WriteAttempt(stick.label, datetime.datetime.now(datetime.UTC))


def _versions(sessions: list[DueSession]) -> set[object]:
    """Returns a value for each session, which changes with its files unless it is in play."""
    return {each.id if each.stage is SessionStage.IN_PLAY else each for each in sessions}
