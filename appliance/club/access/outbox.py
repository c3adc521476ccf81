"""The server's side of a device's outbox: which entries this data has, and when to resend them."""

from hashlib import sha256

from appliance.club.core import cache_keys
from appliance.club.core.club import Club, UnitOfWork
from appliance.store.table import received_entries

_REJOINED = "ticket"
_MAX_ENTRY_IDS = 200  # A device makes far fewer entries than this in one session.


def lineage(club: Club) -> str:
    """Returns a value that changes whenever a backup is restored. Any device may know it."""
    secret = club.cached(cache_keys.LINEAGE)
    return sha256(secret.encode()).hexdigest()[:32]


def receive(work: UnitOfWork, session_id: str, phone: str, entry_id: str | None) -> bool:
    """Records that a device's entry has arrived. Returns False if it had arrived before.

    Unlike an idempotency key, the record is in every backup that has the entry, and in no other.
    """
    return entry_id is None or _note(work, session_id, phone, f"entry {entry_id}")


def note_rejoined(work: UnitOfWork, session_id: str, phone: str) -> None:
    """Records that a device's ticket has proved that it was in the session before a restore."""
    _note(work, session_id, phone, _REJOINED)


def has_rejoined(work: UnitOfWork, session_id: str, phone: str) -> bool:
    """Whether the device's ticket has proved that it was in the session before a restore."""
    return _digest(_REJOINED) in received_entries.load(work.db, session_id, phone)


def _note(work: UnitOfWork, session_id: str, phone: str, what: str) -> bool:
    received, digest = received_entries.load(work.db, session_id, phone), _digest(what)
    if digest in received:
        return False
    received_entries.save(work.db, session_id, phone, [*received, digest][-_MAX_ENTRY_IDS:])
    return True


def _digest(what: str) -> str:
    return sha256(what.encode()).hexdigest()[:10]
