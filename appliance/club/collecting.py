"""What goes on a USB stick."""

import hmac
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from appliance.club import access, backups, lending, publishing
from appliance.club.club import Club
from appliance.club.hardware import Stamp, Stick, Volume
from appliance.club.ledger import Ledger
from appliance.model.progress import every_result_is_in
from appliance.scoring.publication import Publication
from appliance.store import collections, history, sessions, settings
from appliance.store.collections import Edition
from appliance.store.settings import Secret

_MARK_FOLDER, _MARK_STAMP, _MARK_FILE = "Club stick", Stamp("mark"), "mark.txt"
_CLUBS = "club"


class Stage(StrEnum):
    FINISHED = ""
    PROVISIONAL = "provisional"  # every result is in, but nobody has closed it
    IN_PLAY = "in play"

    @classmethod
    def of(cls, ledger: Ledger) -> "Stage":
        if ledger.session.closed:
            return cls.FINISHED
        return cls.PROVISIONAL if every_result_is_in(ledger.session) else cls.IN_PLAY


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


def taker(stick: Stick, is_the_clubs: bool) -> str:
    """Who has collected. The club's stick stands apart: it is in all evening, and takes all."""
    return _CLUBS if is_the_clubs else f"serial {stick.serial}"


def parcels(club: Club, for_taker: str, asked_for: Collection[str] = ()) -> list[Parcel]:
    """The latest finished session, any that are owed to that stick, and any asked for."""
    found: list[Parcel] = []
    have_latest = False
    with club.database.reading() as db:
        editions = collections.editions(db)  # first, so that no ledger is older than its edition
        counting, imported = sessions.that_count(db), sessions.imported(db)
    for edition in (each for each in editions if each.session_id in counting):
        if edition.session_id in imported and edition.session_id not in asked_for:
            continue
        if not have_latest or _owed(edition, for_taker) or edition.session_id in asked_for:
            parcel = Parcel(edition, club.ledger(edition.session_id))
            if _has_files(club, parcel):
                found.append(parcel)
                have_latest |= parcel.stage is not Stage.IN_PLAY
    return found


def versions(club: Club, among: Iterable[Parcel]) -> set[Hashable]:
    """A value for each session. A finished one's changes whenever its files would."""
    people = club.people

    def version(edition: Edition, ledger: Ledger) -> Hashable:
        line_ups = (
            each for section in ledger.session.sections for each in section.line_ups.values()
        )
        players = tuple(people[person] for each in line_ups for person in each.people if person)
        analysed = all(e.makeable and e.makeable.exact for e in ledger.session.deals.values())
        return edition.action_id, ledger.session.club, players, analysed

    return {
        each.edition.session_id
        if each.stage is Stage.IN_PLAY
        else version(each.edition, each.ledger)
        for each in among
    }


def put_session(club: Club, volume: Volume, parcel: Parcel, is_the_clubs: bool) -> str:
    files = publishing.export(club, parcel.ledger)
    if is_the_clubs:
        files.update([lending.as_file(club, parcel.edition.session_id)])
    return volume.put(parcel.folder(parcel.stage), _stamp(club, parcel), files)


def put_excuse(club: Club, volume: Volume, parcel: Parcel) -> None:
    """In place of a session in play, for whoever gets home and wonders where it is."""
    from appliance.reports.rendering import render

    stamp = _stamp(club, parcel)
    if not volume.holds(stamp):
        note = render("withheld.txt", details=parcel.ledger.session.details).encode()
        files = {"why_there_are_no_results.txt": note}
        volume.put(parcel.folder("NOT FINISHED"), stamp, files)


def put_backup(club: Club, volume: Volume) -> str:
    """The lineage is renewed on a return to a backup, so a fuller one is never replaced."""
    lineage = club.recall("lineage", lambda db: settings.secret(db, Secret.LINEAGE))
    update = backups.for_stick(club)
    folder, stamp = f"Backup {club.local_now().date()}", Stamp(f"backup {lineage}")
    return volume.keep_current(folder, stamp, backups.file_name(club), update)


def record(club: Club, taken: Iterable[Parcel], by: str) -> None:
    with club.working() as work:
        for parcel in taken:
            if parcel.stage is not Stage.IN_PLAY:
                collections.record(work.db, parcel.edition, by)


def mark(club: Club, stick: Stick, volume: Volume) -> None:
    """Makes this the club's stick, and so no other."""
    token = access.new_token()
    text = f"This is the club's Trickbox stick. Do not change or delete this file.\r\n{token}\r\n"
    volume.put(_MARK_FOLDER, _MARK_STAMP, {_MARK_FILE: text.encode()})
    _save_mark(club, _proof(stick, text.encode()))


def unmark(club: Club) -> None:
    _save_mark(club, "")


def has_stick(club: Club) -> bool:
    return bool(_stored_mark(club))


def proof_on(stick: Stick, volume: Volume) -> str:
    found = volume.get(_MARK_STAMP, _MARK_FILE)
    return _proof(stick, found) if found else ""


def is_clubs(club: Club, proof: str) -> bool:
    return bool(proof) and hmac.compare_digest(proof, _stored_mark(club))


def _owed(edition: Edition, to: str) -> bool:
    """It had an older edition; or nobody has collected this one."""
    if to in edition.takers or to == _CLUBS:
        return not edition.takers.get(to)
    return not any(current for stick, current in edition.takers.items() if stick != _CLUBS)


def _stamp(club: Club, parcel: Parcel) -> Stamp:
    """After a return to a backup, a stick may hold results that we lack. Those are left alone."""

    def is_in_our_past(earlier: str) -> bool:
        session_id, _, action_id = earlier.partition(" ")
        if session_id != parcel.edition.session_id:
            return False
        with club.database.reading() as db:
            return history.has_action(db, session_id, action_id)

    return Stamp(f"{parcel.edition.session_id} {parcel.edition.action_id}", is_in_our_past)


def _has_files(club: Club, parcel: Parcel) -> bool:
    """One in play is not scored just to find out, since it changes all the time."""
    if parcel.stage is Stage.IN_PLAY:
        return any(each.played for each in parcel.ledger.session.results)
    return bool(Publication(parcel.ledger.scored, club.people).lines)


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
