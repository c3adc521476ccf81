"""Replacing the club's data with a backup's."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from appliance.club import access, sessions
from appliance.club.backups import Keeper
from appliance.club.club import Club
from appliance.club.shelf import Kind
from appliance.errors import InvalidError, StorageError
from appliance.formats import limits
from appliance.store import backups, receipts, settings, sign_ins
from appliance.store.database import FILE_NAME, Connection
from appliance.store.settings import STAY_ON_THE_BOX, Secret

_OCCASION = "just before a restore"


def accept_upload(club: Club, keeper: Keeper, source: BinaryIO, name: str) -> Path:
    """Checks the file and shelves it, so that the director can see what it holds."""
    limits.require_few_files(source)
    with _opened(keeper, source, name) as staged:
        if backups.about(source):
            with keeper.one_at_a_time:
                place = keeper.shelf.next_place(Kind.UPLOADED, club.local_now().date())
                backups.copy(source, place)
                keeper.shelf.thin_out()
            return place
        return keeper.shelve(Kind.UPLOADED, "a copy of the data folder", staged.database.path)


def already_done(club: Club, key: str) -> bool:
    with club.database.reading() as db:
        return receipts.find(db, key) is not None


def restore(club: Club, key: str, keeper: Keeper, source: BinaryIO, name: str) -> None:
    """All or nothing. The PIN and passwords stay, and what is replaced goes on the shelf."""
    with _opened(keeper, source, name) as staged, keeper.one_at_a_time:
        if already_done(club, key):
            return
        changes = club.changes
        keeper.shelve(Kind.REPLACED, _OCCASION)  # slow, so first without holding everybody up
        with club.database.lock:
            if club.changes != changes:
                keeper.shelve(Kind.REPLACED, _OCCASION)
            with club.database.reading() as present, staged.database.writing() as restored:
                _carry_over(present, restored)
                receipts.add(restored, key, "null")
            club.take_over(staged.database)


@contextmanager
def _opened(keeper: Keeper, source: BinaryIO, name: str) -> Iterator[Club]:
    """Unpacked, brought up to date and read through, well away from the club's own data."""
    with backups.scratch(keeper.shelf.folder) as folder:
        backups.unpack(source, name, folder / FILE_NAME)
        try:
            staged = Club(folder)
        except StorageError as error:
            raise InvalidError(str(error).replace(str(folder / FILE_NAME), name)) from error
        with closing(staged):
            try:
                _ = staged.people, staged.tonight, sessions.every(staged)
                holds_a_club = access.is_set_up(staged)
            except (StorageError, ValueError, KeyError) as error:
                raise InvalidError(f"{name} is damaged. Nothing was changed.") from error
            if not holds_a_club:
                raise InvalidError(f"{name} holds no club. Nothing was changed.")
            yield staged


def _carry_over(present: Connection, restored: Connection) -> None:
    settings.copy_secrets(present, restored, *STAY_ON_THE_BOX, Secret.CLUB_STICK)
    settings.save_secret(restored, Secret.LINEAGE, access.new_token())
    settings.save_secret(restored, Secret.RECOVERY, "")
    sign_ins.remove_others(restored, "")
    for token_hash in sign_ins.every(present):
        sign_ins.add(restored, token_hash)
