"""Opens a data folder, either to change it or only to read it."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from appliance.club.backups import repair
from appliance.club.core.club import Club
from appliance.club.members import member_erasure
from appliance.errors import NotFoundError, StorageError
from appliance.messages import Message
from appliance.store.db import files, upgrade
from appliance.store.db.database import FILE_NAME


@contextmanager
def open_for_writing(folder: Path) -> Iterator[Club]:
    """Opens the club for the one process that may change it, and holds the folder's lock.

    The data is created or repaired first, if need be.
    """
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / "trickbox.lock", blocking=False))
        except Timeout as error:
            raise StorageError(
                Message(
                    "{folder}: another Trickbox is already using this folder. Stop that one first.",
                    folder=folder,
                )
            ) from error
        except OSError as error:
            raise StorageError(
                Message(
                    "{folder}: cannot keep data here: {reason}.",
                    folder=folder,
                    reason=error.strerror,
                )
            ) from error
        outcome = repair.repair_database(folder)
        club = stack.enter_context(closing(Club(folder)))
        repair.after_opening(club, outcome)
        _compact_if_due(club)
        member_erasure.scrub_if_due(club)
        yield club


@contextmanager
def open_for_reading(folder: Path) -> Iterator[Club]:
    """Opens the club for reading, which is allowed even while it is being served."""
    require_data(folder)
    with closing(Club(folder)) as club:
        yield club


def require_data(folder: Path) -> None:
    if not (folder / FILE_NAME).is_file():
        raise NotFoundError(
            Message("{folder}: there is no Trickbox data in this folder.", folder=folder)
        )


def _compact_if_due(club: Club) -> None:
    """Reclaims the space that an upgrade freed. With too little room, the next start retries."""
    with club.database.reading() as db:
        if not upgrade.has_left_free_space(db):
            return
    with suppress(StorageError), files.scratch_folder(club.database.copies.folder) as scratch:
        club.database.copy_to(scratch / FILE_NAME)
        club.database.replace_with(scratch / FILE_NAME)
        with club.transaction() as work:
            upgrade.note_compacted(work.db)
