"""Checks a session's copies and lookup rows against each other, and repairs whichever is wrong."""

from enum import Enum, auto

from sqlalchemy import Connection

from appliance.store.db import lookup_tables, parts, sealed_format, sealed_sessions
from appliance.store.db.connection import driver
from appliance.store.db.parts import SESSIONS, PartFolder


class SessionCheckOutcome(Enum):
    """The outcome of checking a session."""

    SOUND = auto()
    REPAIRED = auto()
    LOST = auto()  # Neither copy of a sealed session is whole.


def every_id(db: Connection) -> list[str]:
    """Returns every session's id, the latest first, since those are the most looked at."""
    return list(db.exec_driver_sql("SELECT id FROM session ORDER BY date DESC").scalars())


def check(db: Connection, copies: PartFolder, session_id: str) -> SessionCheckOutcome:
    """Checks a session's lookup rows and any sealed copies, and repairs what it can."""
    raw = driver(db)
    merged = lookup_tables.merged_people(raw)
    if (checksum := sealed_sessions.checksum_of(raw, session_id)) is None:
        lookups = lookup_tables.of_figures(lookup_tables.summary(raw, session_id), merged)
        if lookup_tables.match_stored(raw, session_id, lookups):
            return SessionCheckOutcome.SOUND
        lookup_tables.replace(raw, session_id, lookups)
        return SessionCheckOutcome.REPAIRED

    path = parts.path_of(SESSIONS, checksum)
    stored, copy = sealed_sessions.stored_content(raw, checksum), copies.read(path)
    if (content := stored or copy) is None:
        copies.remove([path])  # This lets a good copy from another backup take its place.
        return SessionCheckOutcome.LOST
    lookups = lookup_tables.of_sealed(sealed_format.heading(content), merged)
    is_sound = bool(stored) and lookup_tables.match_stored(raw, session_id, lookups)
    if not is_sound:
        sealed_sessions.store(raw, session_id, content, merged)
    if copy is None:
        # A missing copy is no damage, since after a restore it is yet to be made.
        is_sound &= not (copies.folder / path).exists()
        copies.write(SESSIONS, [content])
    return SessionCheckOutcome.SOUND if is_sound else SessionCheckOutcome.REPAIRED


def remove_orphans(db: Connection) -> None:
    """Removes contents and lookups that no session refers to, as after an import was cut short."""
    db.exec_driver_sql(
        "DELETE FROM sealed_content WHERE checksum IN"
        " (SELECT checksum FROM sealed_content EXCEPT SELECT checksum FROM sealed_session)"
    )
    lookup_tables.remove_orphans(driver(db))
