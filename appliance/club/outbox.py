"""The server's side of a device's outbox: which entries this data has, and when to resend them."""

from hashlib import sha256

from appliance.club.club import Club, Work
from appliance.store import settings
from appliance.store.settings import Secret

_PREFIX = "entries from "
_MOST_REMEMBERED = 200  # A device keeps the entries of two sessions, which come to far fewer.


def lineage(club: Club) -> str:
    """A value that changes whenever the data goes back to a backup. Any device may know it."""
    secret = club.recall("lineage", lambda db: settings.secret(db, Secret.LINEAGE))
    return sha256(secret.encode()).hexdigest()[:32]


def receive(work: Work, phone: str, entry_id: str | None) -> bool:
    """Note that an entry from a device has arrived. False if this data has had it already.

    Unlike an idempotency key, the note is in every backup that has the entry, and in no other.
    """
    return entry_id is None or _note(work, phone, f"entry {entry_id}")


def note_rejoined(work: Work, session_id: str, phone: str) -> None:
    _note(work, phone, f"ticket {session_id}")


def has_rejoined(work: Work, session_id: str, phone: str) -> bool:
    """Whether the device's ticket has proved that it was in the session before a restore."""
    return _shortened(f"ticket {session_id}") in _received(work, phone)


def _note(work: Work, phone: str, what: str) -> bool:
    received, short = _received(work, phone), _shortened(what)
    if short in received:
        return False
    settings.put(work.db, _PREFIX + phone, " ".join([*received, short][-_MOST_REMEMBERED:]))
    return True


def _received(work: Work, phone: str) -> list[str]:
    return (settings.get(work.db, _PREFIX + phone) or "").split()


def _shortened(what: str) -> str:
    return sha256(what.encode()).hexdigest()[:10]
