"""Stores what Trickbox remembers for itself about the club, which nobody chooses as a setting.

A value that has never been saved reads as empty, false or zero.
"""

from collections.abc import Iterable
from enum import StrEnum

from sqlalchemy import Connection

from appliance.store.db import named_values


class StateKey(StrEnum):
    """The name under which each value is stored."""

    # These are text.
    CLUB_STICK = "club_stick"  # This is the hash of the mark on the club's stick.
    # This is the same for each scorer's stick, with its label and date.
    SCORER_STICKS = "scorer_sticks"
    LAST_STICK = "last_stick"
    LINEAGE = "lineage"  # This is renewed whenever the data goes back to a backup.
    TEXT_ERASED = "text_erased"  # This is renewed whenever an erasure has changed typed text.
    DAMAGE_NOTICE = "recovery"
    # This has the ids of the few sessions whose deals were last changed, the latest first.
    RECENTLY_DEALT = "recently_dealt"
    REMOVED_DEAL_SET = "removed_deal_set"  # This is JSON, and is kept for undo.

    # These are flags.
    UNSCRUBBED = "unscrubbed"  # Somebody who was erased may still be in the file's free space.
    BACKS_UP_ANOTHER_WAY = "backs_up_another_way"  # The club wants no reminder to take one away.

    # These are numbers.
    WRONG_PINS = "wrong_pins"
    # This is the `seq` of the newest finished session when a backup was last downloaded.
    SEQ_AT_BACKUP_DOWNLOAD = "seq_at_backup_download"

    # These are sets of ids.
    LOST_SESSIONS = "lost_sessions"  # These sessions have no good copy.
    UNREAD_LOSSES = "unread_losses"  # The director has yet to read that these are lost.
    PLAYED_TOGETHER = "played_together"  # These are the sessions that were last played at once.
    GAVE_UP_TABLES = "gave_up_tables"  # Another of those has taken a table from each of these.
    OWN_BOARDS = "own_boards"  # None of the others plays the boards of these.


def text(db: Connection, key: StateKey) -> str:
    return named_values.get(db, key) or ""


def save_text(db: Connection, key: StateKey, value: str) -> None:
    named_values.put(db, key, value)


def flag(db: Connection, key: StateKey) -> bool:
    return named_values.get_flag(db, key)


def save_flag(db: Connection, key: StateKey, on: bool) -> None:
    named_values.put_flag(db, key, on)


def number(db: Connection, key: StateKey) -> int:
    return int(text(db, key) or 0)


def save_number(db: Connection, key: StateKey, value: int) -> None:
    save_text(db, key, str(value))


def ids(db: Connection, key: StateKey) -> set[str]:
    return set(text(db, key).split())


def save_ids(db: Connection, key: StateKey, every: Iterable[str]) -> None:
    save_text(db, key, " ".join(sorted(every)))
