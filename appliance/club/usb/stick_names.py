"""The sticks that the club has named as its own or as a scorer's.

A named stick carries a random token. The club keeps only a proof: a hash of that token and the
stick's serial number, so copying the files to another stick does not name it.
"""

import datetime
import hmac
from dataclasses import dataclass
from enum import StrEnum

from pydantic import TypeAdapter

from appliance.club.access import director_pin
from appliance.club.core.cache import ClubKey
from appliance.club.core.club import Club
from appliance.club.ports.hardware import Stick, StickVolume
from appliance.club.usb import folder_stamps
from appliance.store.club import stored_state
from appliance.store.club.stored_state import StateKey
from appliance.store.db.database import Connection

_MARK_FILE = "mark.txt"


class StickOwner(StrEnum):
    """Whose a named stick is."""

    CLUB = "club"
    SCORER = "scorer"


@dataclass(frozen=True)
class ScorersStick:
    """A stick that has been named as a scorer's."""

    proof: str
    label: str
    named: datetime.date

    @property
    def id(self) -> str:
        return self.proof[:16]


@dataclass(frozen=True)
class _Names:
    club: str  # This is the proof of the club's stick, or else empty.
    scorers: tuple[ScorersStick, ...]


_SCORERS_JSON = TypeAdapter(tuple[ScorersStick, ...])
_FOLDERS = {StickOwner.CLUB: "Club stick", StickOwner.SCORER: "Scorer stick"}
_WHOSE = {StickOwner.CLUB: "the club's", StickOwner.SCORER: "a scorer's"}


def proof_on(stick: Stick, volume: StickVolume) -> str:
    """Returns the proof of whatever mark the stick carries. It is empty if there is none."""
    mark = volume.get(folder_stamps.OWNERS_MARK, _MARK_FILE)
    return _proof(stick, mark) if mark else ""


def owner(club: Club, proof: str) -> StickOwner | None:
    """Returns whose stick has that proof, or None if the club has not named it."""
    names = club.cached(_NAMES_KEY)
    if proof and hmac.compare_digest(proof, names.club):
        return StickOwner.CLUB
    is_scorers = any(hmac.compare_digest(proof, each.proof) for each in names.scorers)
    return StickOwner.SCORER if is_scorers else None


def has_clubs_stick(club: Club) -> bool:
    return bool(club.cached(_NAMES_KEY).club)


def scorers_sticks(club: Club) -> tuple[ScorersStick, ...]:
    return club.cached(_NAMES_KEY).scorers


def name(club: Club, stick: Stick, volume: StickVolume, whose: StickOwner) -> str:
    """Marks a stick as the club's or a scorer's, in place of any mark, and returns its proof.

    The club has only one stick of its own, but may have many scorers.
    """
    earlier = proof_on(stick, volume)
    text = f"This is {_WHOSE[whose]} Trickbox stick. Do not change or delete this file."
    mark = f"{text}\r\n{director_pin.new_token()}\r\n".encode()
    volume.put(_FOLDERS[whose], folder_stamps.OWNERS_MARK, {_MARK_FILE: mark})
    proof = _proof(stick, mark)
    with club.database.lock:
        names = club.cached(_NAMES_KEY)
        scorers = tuple(each for each in names.scorers if each.proof != earlier)
        if whose is StickOwner.CLUB:
            _save(club, _Names(proof, scorers))
        else:
            added = ScorersStick(proof, stick.label, club.local_now().date())
            _save(club, _Names("" if names.club == earlier else names.club, (*scorers, added)))
    return proof


def forget_clubs_stick(club: Club) -> None:
    with club.database.lock:
        _save(club, _Names("", scorers_sticks(club)))


def forget_scorers_stick(club: Club, id: str) -> None:
    """Forgets a scorer's stick. It need not be in the box, since it may have been lost."""
    with club.database.lock:
        names = club.cached(_NAMES_KEY)
        _save(club, _Names(names.club, tuple(each for each in names.scorers if each.id != id)))


def _proof(stick: Stick, mark: bytes) -> str:
    return director_pin.token_hash(f"{stick.serial}\n{mark.hex()}")


def _load(db: Connection) -> _Names:
    scorers = _SCORERS_JSON.validate_json(stored_state.text(db, StateKey.SCORER_STICKS) or "[]")
    return _Names(stored_state.text(db, StateKey.CLUB_STICK), scorers)


def _save(club: Club, names: _Names) -> None:
    """Saves only what has changed, since a restore keeps the backup's if none was ever set."""
    before = club.cached(_NAMES_KEY)
    with club.transaction() as work:
        if names.club != before.club:
            stored_state.save_text(work.db, StateKey.CLUB_STICK, names.club)
        if names.scorers != before.scorers:
            scorers = _SCORERS_JSON.dump_json(names.scorers).decode()
            stored_state.save_text(work.db, StateKey.SCORER_STICKS, scorers)
        work.stale.add(_NAMES_KEY)
        work.notify([])


_NAMES_KEY = ClubKey(_load)
