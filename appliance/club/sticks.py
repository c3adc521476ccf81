"""The sticks that are in the box: when each is written, and how that went."""

import datetime
import logging
import threading
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import BinaryIO

from pydantic import TypeAdapter

from appliance.club import collecting, publishing
from appliance.club.backups import SUFFIX, About, Keeper
from appliance.club.club import Club
from appliance.club.collecting import Parcel, Stage
from appliance.club.hardware import Stamp, Stick, StickError, Sticks, StickState, Volume
from appliance.errors import ConflictError, DeviceError, NotFoundError, StorageError
from appliance.formats import deals, session_file, update_file
from appliance.store import backup_files, settings
from appliance.store.settings import Secret

_log = logging.getLogger("trickbox")
_HISTORY_ENDINGS = (".db", ".xml", ".zip", "contact.js")


@dataclass(frozen=True)
class Visit:
    """The latest attempt to write to a stick."""

    label: str
    when: datetime.datetime
    state: StickState = StickState.WRITING
    folders: tuple[str, ...] = ()
    withheld: tuple[str, ...] = ()  # the titles of sessions in play
    backup: bool = False
    no_backup_because: str = ""


_VISIT_JSON = TypeAdapter(Visit)


@dataclass
class Slot:
    stick: Stick
    visit: Visit
    proof: str = ""  # of the mark that it carries
    found: dict[str, About] = field(default_factory=dict)  # backups, by path
    deal_files: list[str] = field(default_factory=list)  # paths, by their endings alone
    update_files: list[str] = field(default_factory=list)  # likewise
    history_files: dict[str, str | None] = field(default_factory=dict)  # see `_history_on`
    offered: set[Hashable] | None = None  # at the last visit, if that got so far
    changes: int = 0  # `Club.changes` at the last visit
    due: bool = True
    to_mark: bool = False
    asked_for: set[str] = field(default_factory=set)
    handed: list[tuple[str, Stamp, Mapping[str, bytes]]] = field(default_factory=list)


class StickDesk:
    """`attend` does the work, in one thread. The requests only leave it a note."""

    def __init__(self, club: Club, keeper: Keeper, sticks: Sticks, wake: threading.Event) -> None:
        self.slots: dict[str, Slot] = {}
        self.pulled_out = False  # until somebody has noticed
        self._club, self._keeper, self._sticks, self._wake = club, keeper, sticks, wake
        self._notes = threading.Lock()
        self._one_mount = threading.Lock()
        self._seen: Hashable = None

    def attend(self) -> None:
        self._take_stock()
        slots = [slot for slot in self.slots.values() if slot.stick.ready]
        now = (self._club.changes, self._keeper.changes_saved)
        changed, self._seen = now != self._seen, now
        due = [slot for slot in slots if slot.due or (changed and self._has_news_for(slot))]
        taken = [(self._visit(slot), slot) for slot in due]
        for parcels, slot in taken:  # last, or what one collected would not be owed to the next
            with suppress(StorageError):  # they will only be written once more
                collecting.record(self._club, parcels, self._taker(slot))

    def write_again(self, session_id: str | None = None) -> None:
        """Only the director may name a session, which then goes even if it is in play."""
        self.require_stick()
        if session_id:
            ledger = self._club.ledger(session_id)
            if ledger.session.details.practice:
                raise ConflictError("A practice session is not put on sticks.")
            publishing.export(self._club, ledger)  # or says why not
        for slot in self.slots.values():
            with self._notes:
                slot.asked_for.update([session_id] if session_id else [])
                self._call_for(slot)

    def hand_over(self, name: str, stamp: Stamp, files: Mapping[str, bytes]) -> None:
        """A folder that is no session's, for the sticks that are in the box now."""
        for slot in self.slots.values():
            with self._notes:
                slot.handed.append((name, stamp, files))
                self._call_for(slot)

    def require_stick(self) -> None:
        if not self.slots:
            raise ConflictError("There is no USB stick in the box. Put one in first.")

    def mark(self, stick_id: str) -> None:
        slot = self._slot(stick_id)
        with self._notes:
            slot.to_mark = True
            self._call_for(slot)

    def forgive(self) -> None:
        """Somebody has noticed that a stick came out too soon."""
        self.pulled_out = False
        self._club.tell_console()

    def is_clubs(self, slot: Slot) -> bool:
        return collecting.is_clubs(self._club, slot.proof)

    def last_visit(self) -> Visit | None:
        stored = self._club.recall("last_stick", lambda db: settings.secret(db, Secret.LAST_STICK))
        return _VISIT_JSON.validate_json(stored) if stored else None

    @contextmanager
    def reading(self, stick_id: str, path: str) -> Iterator[BinaryIO]:
        with self.browsing(stick_id) as volume, volume.open(path) as file:
            yield file

    @contextmanager
    def browsing(self, stick_id: str) -> Iterator[Volume]:
        slot = self._slot(stick_id)
        with self._one_mount:
            before = slot.visit
            self._report(slot, state=StickState.WRITING)
            try:
                with self._sticks.mounted(slot.stick, self._club.utc_offset()) as volume:
                    yield volume
            except StickError as error:
                raise DeviceError("The stick could not be read. Put it in again.") from error
            finally:
                self._report(slot, state=before.state)

    def _slot(self, stick_id: str) -> Slot:
        if slot := self.slots.get(stick_id):
            return slot
        raise NotFoundError("That stick is no longer in the box.")

    def _call_for(self, slot: Slot) -> None:
        slot.due = True
        self._report(slot, state=StickState.WRITING)
        self._wake.set()

    def _take_stock(self) -> None:
        slots = {}
        for stick in self._sticks.attached():
            slot = slots[stick.id] = self.slots.get(stick.id) or Slot(stick, _begun(stick))
            slot.stick = stick
        came, went = slots.keys() - self.slots.keys(), self.slots.keys() - slots.keys()
        if any(self.slots[each].due for each in went):
            self.pulled_out = True
        if came:
            self.pulled_out = False
        self.slots = slots
        if came or went:
            self._club.tell_console()

    def _taker(self, slot: Slot) -> str:
        return collecting.taker(slot.stick, self.is_clubs(slot))

    def _has_news_for(self, slot: Slot) -> bool:
        if self.is_clubs(slot) and (self._keeper.changes_saved or 0) > slot.changes:
            return True
        if slot.offered is None:
            return False
        owed = collecting.parcels(self._club, self._taker(slot))
        return not collecting.versions(self._club, owed) <= slot.offered

    def _visit(self, slot: Slot) -> list[Parcel]:
        """Gives what the stick has safely taken."""
        with self._one_mount:
            with self._notes:
                to_mark, asked_for, slot.due = slot.to_mark, slot.asked_for, False
                handed, slot.handed, slot.to_mark, slot.asked_for = slot.handed, [], False, set()
            slot.visit, slot.changes, slot.offered = _begun(slot.stick), self._club.changes, None
            self._club.tell_console()
            state, taken = StickState.FAILED, []
            try:
                with self._sticks.mounted(slot.stick, self._club.utc_offset()) as volume:
                    self._examine(slot, volume, to_mark)
                    parcels = collecting.parcels(self._club, self._taker(slot), asked_for)
                    slot.offered = collecting.versions(self._club, parcels)
                    self._fill(slot, volume, parcels, asked_for)
                    for each in handed:
                        self._report(slot, folders=(*slot.visit.folders, volume.put(*each)))
                state, taken = StickState.SAFE, parcels
            except StickError as error:
                state = error.state
            except Exception:
                _log.exception("A stick could not be written")
            _log.info(f"A stick was left: {state}")
            self.pulled_out |= state is StickState.PULLED_OUT
            self._remember(replace(slot.visit, state=state))
            with self._notes:
                self._report(slot, state=StickState.WRITING if slot.due else state)
            return taken

    def _examine(self, slot: Slot, volume: Volume, to_mark: bool) -> None:
        slot.found = _backups_on(volume)  # first, so that a write-protected stick offers them
        slot.deal_files = sorted(volume.find(deals.ENDINGS, ours=False), key=str.casefold)
        slot.update_files = sorted(volume.find(update_file.ENDING, ours=False))
        slot.history_files = _history_on(volume)
        if to_mark:
            collecting.mark(self._club, slot.stick, volume)
        slot.proof = collecting.proof_on(slot.stick, volume)

    def _fill(self, slot: Slot, volume: Volume, parcels: list[Parcel], asked_for: set[str]) -> None:
        for parcel in parcels:
            session = parcel.ledger.session
            if parcel.stage is not Stage.IN_PLAY or self.is_clubs(slot) or session.id in asked_for:
                folder = collecting.put_session(self._club, volume, parcel, self.is_clubs(slot))
                self._report(slot, folders=(*slot.visit.folders, folder))
            else:
                collecting.put_excuse(self._club, volume, parcel)
                self._report(slot, withheld=(*slot.visit.withheld, session.details.title))
        if self.is_clubs(slot):
            try:
                collecting.put_backup(self._club, volume)
            except StorageError as error:  # which is no fault of the stick's
                self._report(slot, no_backup_because=str(error))
            else:
                slot.found = _backups_on(volume)
                self._report(slot, backup=True)

    def _report(self, slot: Slot, **changes: object) -> None:
        slot.visit = replace(slot.visit, **changes)  # type: ignore[arg-type]
        self._club.tell_console()

    def _remember(self, visit: Visit) -> None:
        with suppress(StorageError), self._club.working() as work:
            settings.save_secret(work.db, Secret.LAST_STICK, _VISIT_JSON.dump_json(visit).decode())
            work.stale.add("last_stick")


def _begun(stick: Stick) -> Visit:
    return Visit(stick.label, datetime.datetime.now(datetime.UTC))


def _backups_on(volume: Volume) -> dict[str, About]:
    found = {}
    for path in volume.find(SUFFIX):
        with suppress(OSError), volume.open(path) as file:
            if about := backup_files.about(file):
                found[path] = about
    return found


def _history_on(volume: Volume) -> dict[str, str | None]:
    """Whatever might be imported, by path. A session file has the id of its last action."""
    found: dict[str, str | None] = dict.fromkeys(volume.find(_HISTORY_ENDINGS, ours=False))
    for path in volume.find(session_file.ENDING):
        with suppress(OSError), volume.open(path) as file:
            found[path] = session_file.last_action(file.read(session_file.HEAD))
    return found
