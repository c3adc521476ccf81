"""Lists and restores the backups that the director can choose from, here or on a stick.

No backup is restored unless the director asks.
"""

from collections.abc import Callable, Container
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import BinaryIO, Literal

from appliance.club.app.services import Services
from appliance.club.backups import backup_restore
from appliance.errors import NotFoundError
from appliance.messages import Message
from appliance.model.box.backup_description import BackupDescription
from appliance.model.people.person import Person, PersonId
from appliance.store.sessions import history

BackupLocation = Literal["stick", "uploaded", "automatic", "replaced"]


@dataclass(frozen=True)
class AvailableBackup:
    """A backup that could be restored, with where it is and a way to open it."""

    id: str
    place: BackupLocation
    name: str
    about: BackupDescription
    open: Callable[[], AbstractContextManager[BinaryIO]]


def on_sticks(services: Services) -> list[AvailableBackup]:
    """Returns the backups on the USB sticks that are in the box, the newest first."""
    if services.box is None:
        return []
    usb = services.box.usb
    found = [
        AvailableBackup(f"{stick}/{path}", "stick", path, about, partial(usb.reading, stick, path))
        for stick, attached in usb.attached.items()
        for path, about in attached.backups.items()
    ]
    return sorted(found, key=lambda backup: backup.about.made, reverse=True)


def every(services: Services) -> list[AvailableBackup]:
    """Returns the backups on sticks, and then the readable ones in the data folder."""
    local = [
        AvailableBackup(each.path.name, each.kind.value, each.path.name, about, each.open)
        for each in services.backups.local.every()
        if (about := each.about())
    ]
    return on_sticks(services) + local


def entries_here(services: Services) -> int:
    """Returns how many results and corrections the present data has ever had."""
    with services.club.database.reading() as db:
        return history.count_entries(db)


def namesakes_of_erased(services: Services, backup_id: str) -> list[Person]:
    """Returns the backup's people who share only a name or a number with somebody erased."""
    backup = _find(services, backup_id)
    with backup.open() as file:
        return backup_restore.namesakes_of_erased(
            services.club, services.backups, file, backup.name
        )


def restore(
    services: Services, key: str, backup_id: str, different: Container[PersonId] = ()
) -> None:
    """Replaces the club's data with the chosen backup. A retry with the same key does nothing."""
    if backup_restore.already_done(services.club, key):
        return
    backup = _find(services, backup_id)
    with backup.open() as file:
        backup_restore.restore(services.club, key, services.backups, file, backup.name, different)


def _find(services: Services, backup_id: str) -> AvailableBackup:
    backup = next((each for each in every(services) if each.id == backup_id), None)
    if backup is None:
        raise NotFoundError(
            Message("That backup is no longer there. Choose another from the list.")
        )
    return backup
