"""The notice about damaged data, which the director is shown until they acknowledge it."""

from collections.abc import Collection

from appliance.club.core.cache import ClubKey
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.messages import Message
from appliance.model import message_json
from appliance.model.phrases import with_semicolons
from appliance.store.club import stored_state
from appliance.store.club.stored_state import StateKey
from appliance.store.db import sealed_sessions
from appliance.store.db.connection import driver
from appliance.store.db.database import Connection

IF_IT_HAPPENS_AGAIN = Message("If this happens again, replace the memory card or disk.")
CHECK_LATEST = Message(
    "Phones and tablets send their own results again. "
    "Check the latest session for anything that was typed at the console."
)
_MOST_NAMED = 10


def notice(club: Club) -> Message:
    """Returns the unread notice, with a paragraph on each line. It is empty if there is none."""
    return club.cached(NOTICE_KEY)


def lost_titles(club: Club) -> list[Message]:
    """Returns the titles of the sessions with no good copy, even if the notice has been read."""
    with club.database.reading() as db:
        return _titles(db, lost_sessions(db))


@use_case
def acknowledge(work: UnitOfWork) -> None:
    clear(work.db)
    work.stale.add(NOTICE_KEY)
    work.notify([])


def clear(db: Connection) -> None:
    stored_state.save_text(db, StateKey.DAMAGE_NOTICE, "")
    stored_state.save_ids(db, StateKey.UNREAD_LOSSES, ())


def report(club: Club, remark: Message) -> None:
    """Adds a remark to the notice in a transaction of its own, and notifies the console."""
    with club.transaction() as work:
        add(work.db, remark)
        work.stale.add(NOTICE_KEY)
        work.notify([])


def add(db: Connection, remark: Message) -> None:
    """Appends a remark to the unread notice, unless the notice already has it."""
    unread = _remarks(db)
    if str(remark) not in str(unread).split("\n"):
        both = Message.joined([unread, remark], "\n")
        stored_state.save_text(db, StateKey.DAMAGE_NOTICE, message_json.pack(both))


def lost_sessions(db: Connection) -> set[str]:
    """Returns the ids of the sealed sessions that are known to have no good copy."""
    return stored_state.ids(db, StateKey.LOST_SESSIONS)


def note_lost_sessions(db: Connection, ids: Collection[str]) -> None:
    """Records that exactly these sessions are lost.

    The director is told of each loss once, and of each session that is back.
    """
    known, lost = lost_sessions(db), set(ids)
    if lost == known:
        return
    if known - lost:
        add(
            db,
            Message(
                "Trickbox has got back {sessions}.", sessions=_listed(_titles(db, known - lost))
            ),
        )
    unread = lost & {*stored_state.ids(db, StateKey.UNREAD_LOSSES), *(lost - known)}
    stored_state.save_ids(db, StateKey.UNREAD_LOSSES, unread)
    stored_state.save_ids(db, StateKey.LOST_SESSIONS, lost)


def describe_lost(titles: Collection[Message]) -> Message:
    """Returns the paragraph which says that these sessions are lost."""
    return Message.plural(
        "There is no good copy here of {sessions}, so that session cannot be opened, and may be "
        "missing from the competitions and any table money. The others are unharmed.",
        "There is no good copy here of {sessions}, so those sessions cannot be opened, and may be "
        "missing from the competitions and any table money. The others are unharmed.",
        count=len(titles),
        sessions=_listed(titles),
    )


def _remarks(db: Connection) -> Message:
    return message_json.unpack(stored_state.text(db, StateKey.DAMAGE_NOTICE))


def _unread(db: Connection) -> Message:
    """Builds the notice. A lost session comes first, and is dropped as soon as it is back."""
    lost = _titles(db, stored_state.ids(db, StateKey.UNREAD_LOSSES))
    return Message.joined([describe_lost(lost) if lost else None, _remarks(db)], "\n")


def _titles(db: Connection, ids: Collection[str]) -> list[Message]:
    return sorted((sealed_sessions.title_of(driver(db), each) for each in ids), key=str)


def _listed(titles: Collection[Message]) -> Message:
    named = with_semicolons(sorted(titles, key=str)[:_MOST_NAMED])
    more = len(titles) - _MOST_NAMED
    if more > 0:
        # Translators: This ends a list of sessions' titles.
        return Message.plural(
            "{titles}; and {count} more", "{titles}; and {count} more", titles=named, count=more
        )
    return named


NOTICE_KEY = ClubKey(_unread)
