"""Mending a damaged database from the newest good backup and the changes logged since."""

import datetime
import itertools
from contextlib import closing
from pathlib import Path

from appliance.club.clock import time_zone
from appliance.club.club import Club, Work, use_case
from appliance.club.ledger import new_id
from appliance.club.shelf import Kind, Shelf
from appliance.errors import InvalidError
from appliance.store import backups, settings
from appliance.store.backups import About
from appliance.store.database import FILE_NAME, Database
from appliance.store.redo import RedoLog, Replayed
from appliance.store.settings import Secret

# The database goes first: left behind without its log, it could pass for whole.
_PARTS = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")


def mend(folder: Path) -> None:
    """Before the database is opened. If this is cut short, the next start does it again."""
    shelf, database, redo = Shelf(folder), folder / FILE_NAME, RedoLog(folder)
    backups.clear_scratch(shelf.folder)
    if database.exists() and database.stat().st_size:
        if not backups.damage(database):
            return
    elif not shelf.every(Kind.AUTOMATIC):
        return  # a new club
    with backups.scratch(shelf.folder) as scratch:
        used = _unpack_newest_good(shelf, scratch / FILE_NAME)
        replayed = redo.replay(scratch / FILE_NAME)
        aside = next(p for n in itertools.count(1) if not (p := folder / f"damaged-{n}").exists())
        parts = [name for name in _PARTS if (folder / name).exists()]
        with closing(Database(scratch, redo)) as fresh, fresh.writing() as db:
            zone = time_zone(settings.load(db).time_zone)
            account = _account(used, replayed, aside if parts else None, zone)
            settings.save_secret(db, Secret.RECOVERY, account)
            settings.save_secret(db, Secret.LINEAGE, new_id())
        for name in parts:
            aside.mkdir(exist_ok=True)
            (folder / name).rename(aside / name)
        (scratch / FILE_NAME).replace(database)


def notice(club: Club) -> str:
    """What the director has yet to be told."""
    return club.recall("recovery", lambda db: settings.secret(db, Secret.RECOVERY))


@use_case
def acknowledge(work: Work) -> None:
    settings.save_secret(work.db, Secret.RECOVERY, "")
    work.stale.add("recovery")
    work.tell([])


def _unpack_newest_good(shelf: Shelf, target: Path) -> About | None:
    for each in shelf.every(Kind.AUTOMATIC):
        if about := each.about():
            try:
                with each.open() as file:
                    backups.unpack(file, each.path.name, target)
                return about
            except InvalidError:
                continue
    for name in _PARTS:
        target.with_name(name).unlink(missing_ok=True)
    return None


def _account(
    used: About | None, replayed: Replayed, aside: Path | None, zone: datetime.tzinfo | None
) -> str:
    if replayed.to_the_end:
        outcome = (
            "Trickbox has mended it from its own copies. Nothing should be missing, but check the "
            "last few results."
        )
    elif used:
        made = used.made.astimezone(zone)
        outcome = (
            f"Trickbox went back to its backup of {made.day} {made:%B %Y} ({used.occasion})"
            f"{', with some of the changes since' * bool(replayed.changes)}. "
            "Check the latest session, and enter again anything that is missing."
        )
    elif replayed.changes > 1:  # the first only makes the tables
        outcome = (
            "There was no good backup here, and only a part could be mended. Restore from the "
            "club's stick or from a downloaded backup."
        )
    else:
        outcome = (
            "There was no good backup here, so Trickbox has started empty. Restore from the "
            "club's stick or from a downloaded backup."
        )
    if aside is None:
        return f"The club's data was missing. {outcome}"
    return f"The club's data was damaged. {outcome} The damaged file is kept in {aside.name}."
