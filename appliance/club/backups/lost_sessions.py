"""Recovers, from a backup, a sealed session whose two copies are both damaged."""

from collections.abc import Collection
from contextlib import closing, suppress
from typing import BinaryIO

from appliance.club.backups import damage_notice
from appliance.club.core.club import Club
from appliance.errors import InvalidError
from appliance.store.backups import rebuild
from appliance.store.backups.backup_files import BackupReader
from appliance.store.db import sealed_sessions
from appliance.store.db.connection import driver

_LATEST_READ = 20


def known_or_recent(club: Club) -> set[str]:
    """Returns the ids of the sessions known to be lost, and of unreadable recent ones."""
    with club.database.reading() as db:
        latest = list(sealed_sessions.every(driver(db)).items())[-_LATEST_READ:]
        unreadable = {id for id, checksum in latest if not sealed_sessions.content_of(db, checksum)}
        return damage_notice.lost_sessions(db) | unreadable


def recover(club: Club, ids: Collection[str], file: BinaryIO) -> set[str]:
    """Recovers those sessions from a backup, and returns the ids of the ones that came back.

    A session comes back only if the backup has every result and correction of it. The backup may
    have been made before the session was sealed. A damaged backup gives none.
    """
    found = []
    with suppress(InvalidError, *rebuild.UNREADABLE):
        backup = BackupReader(file, club.database.copies)
        with closing(rebuild.load_working_tables(backup, "", None)) as loaded:
            found = [each for id in ids if (each := loaded.sealed(id, backup))]
    with club.transaction() as work:
        back = {
            each.session_id for each in found if sealed_sessions.replace_with_copy(work.db, each)
        }
        damage_notice.note_lost_sessions(work.db, damage_notice.lost_sessions(work.db) - back)
    if back:
        club.clear_cache_and_notify()
    return back
