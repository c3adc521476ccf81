"""What goes on a USB stick."""

import datetime
import hmac
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from appliance.club import access, backups, publishing
from appliance.club.club import Club
from appliance.club.hardware import Stick, Volume
from appliance.club.ledger import Ledger
from appliance.model.progress import every_result_is_in
from appliance.scoring.publication import Publication
from appliance.store import collections, settings
from appliance.store.collections import Edition
from appliance.store.settings import Secret

_MARK_FOLDER, _MARK_OWNER, _MARK_FILE = "Club stick", "mark", "mark.txt"


class Stage(StrEnum):
    FINISHED = ""
    PROVISIONAL = "provisional"  # every result is in, but nobody has closed it
    IN_PLAY = "in play"

    @classmethod
    def of(cls, ledger: Ledger) -> "Stage":
        if ledger.session.closed:
            return cls.FINISHED
        return cls.PROVISIONAL if every_result_is_in(ledger.section) else cls.IN_PLAY


@dataclass(frozen=True)
class Parcel:
    """A session that has results."""

    edition: Edition
    ledger: Ledger

    @property
    def stage(self) -> Stage:
        return Stage.of(self.ledger)

    def folder(self, remark: str) -> str:
        details = self.ledger.session.details
        name = " ".join(filter(None, (str(details.date), details.title, details.suffix)))
        return f"{name} ({remark})" if remark else name


def parcels(club: Club, asked_for: Collection[str] = ()) -> list[Parcel]:
    """The latest finished session, any not collected as it now stands, and any asked for."""
    found: list[Parcel] = []
    have_latest = False
    with club.database.reading() as db:
        editions = collections.editions(db)  # first, so that no ledger is older than its edition
    for edition in editions:
        if have_latest and edition.collected and edition.session_id not in asked_for:
            continue
        parcel = Parcel(edition, club.ledger(edition.session_id))
        if _has_files(club, parcel):
            found.append(parcel)
            have_latest |= parcel.stage is not Stage.IN_PLAY
    return found


def versions(club: Club, among: Iterable[Parcel]) -> set[Hashable]:
    """A value for each finished session, which changes whenever its files would."""
    people = club.people
    return {
        (
            each.edition.session_id,
            each.edition.number,
            each.ledger.session.club,
            tuple(
                people[person]
                for line_up in each.ledger.section.line_ups.values()
                for person in line_up.people
                if person
            ),
        )
        for each in among
        if each.stage is not Stage.IN_PLAY
    }


def put_session(club: Club, volume: Volume, parcel: Parcel) -> str:
    files = publishing.export(club, parcel.ledger)
    return volume.put(parcel.folder(parcel.stage), _owner(club, parcel.edition.session_id), files)


def put_excuse(club: Club, volume: Volume, parcel: Parcel) -> None:
    """In place of a session in play, for whoever gets home and wonders where it is."""
    from appliance.reports.rendering import render

    owner = _owner(club, parcel.edition.session_id)
    if not volume.holds(owner):
        note = render("withheld.txt", details=parcel.ledger.session.details).encode()
        files = {"why_there_are_no_results.txt": note}
        volume.put(parcel.folder("NOT FINISHED"), owner, files)


def put_backup(club: Club, volume: Volume) -> str:
    name, content = backups.to_take_away(club, "on the club's stick")
    return volume.put(f"Backup {datetime.date.today()}", _owner(club, "backup"), {name: content})


def record(club: Club, taken: Iterable[Parcel]) -> None:
    with club.working() as work:
        for parcel in taken:
            if parcel.stage is not Stage.IN_PLAY:
                collections.record(work.db, parcel.edition)


def mark(club: Club, stick: Stick, volume: Volume) -> None:
    """Makes this the club's stick, and so no other."""
    token = access.new_token()
    text = f"This is the club's Trickbox stick. Do not change or delete this file.\r\n{token}\r\n"
    volume.put(_MARK_FOLDER, _MARK_OWNER, {_MARK_FILE: text.encode()})
    _save_mark(club, _proof(stick, text.encode()))


def unmark(club: Club) -> None:
    _save_mark(club, "")


def has_stick(club: Club) -> bool:
    return bool(_stored_mark(club))


def proof_on(stick: Stick, volume: Volume) -> str:
    found = volume.get(_MARK_OWNER, _MARK_FILE)
    return _proof(stick, found) if found else ""


def is_clubs(club: Club, proof: str) -> bool:
    return bool(proof) and hmac.compare_digest(proof, _stored_mark(club))


def _owner(club: Club, what: str) -> str:
    """Once the data has gone back to a backup, what is on a stick may be fuller, and is left."""
    return f"{what} {club.recall('lineage', lambda db: settings.secret(db, Secret.LINEAGE))}"


def _has_files(club: Club, parcel: Parcel) -> bool:
    """One in play is not scored just to find out, since it changes all the time."""
    if parcel.stage is Stage.IN_PLAY:
        return any(each.points is not None for each in parcel.ledger.section.results.values())
    return bool(Publication(parcel.ledger.scored, club.people).travellers)


def _proof(stick: Stick, mark: bytes) -> str:
    """Includes the serial number, so copying the files to another stick does not mark it."""
    return access.token_hash(f"{stick.serial}\n{mark.hex()}")


def _stored_mark(club: Club) -> str:
    return club.recall("club_stick", lambda db: settings.secret(db, Secret.CLUB_STICK))


def _save_mark(club: Club, proof: str) -> None:
    with club.working() as work:
        settings.save_secret(work.db, Secret.CLUB_STICK, proof)
        work.stale.add("club_stick")
        work.tell([])
