"""Lists and restores the backups that the director can choose from, here or on a stick.

No backup is restored unless the director asks.
"""

from collections.abc import Callable, Container
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import BinaryIO, Literal

from appliance.club.app.services import Premises
from appliance.club.backups import backup_restore
from appliance.club.backups.backup_scheduler import About
from appliance.errors import NotFoundError
from appliance.model.people.person import Person, PersonId
from appliance.store.sessions import history

Place = Literal["stick", "uploaded", "automatic", "replaced"]


@dataclass(frozen=True)
class Offer:
    """A backup that could be restored, with where it is and a way to open it."""

    id: str
    place: Place
    name: str
    about: About
    open: Callable[[], AbstractContextManager[BinaryIO]]


def on_sticks(premises: Premises) -> list[Offer]:
    """Returns the backups on the USB sticks that are in the box, the newest first."""
    if premises.box is None:
        return []
    desk = premises.box.desk
    found = [
        Offer(f"{stick}/{path}", "stick", path, about, partial(desk.reading, stick, path))
        for stick, slot in desk.slots.items()
        for path, about in slot.found.items()
    ]
    return sorted(found, key=lambda offer: offer.about.made, reverse=True)


def every(premises: Premises) -> list[Offer]:
    """Returns the backups on sticks, and then the readable ones in the data folder."""
    shelved = [
        Offer(each.path.name, each.kind.value, each.path.name, about, each.open)
        for each in premises.keeper.shelf.every()
        if (about := each.about())
    ]
    return on_sticks(premises) + shelved


def entries_here(premises: Premises) -> int:
    """Returns how many results and corrections the present data has ever had."""
    with premises.club.database.reading() as db:
        return history.entries(db)


def namesakes_of_erased(premises: Premises, offer_id: str) -> list[Person]:
    """Returns the backup's people who share only a name or a number with somebody erased."""
    offer = _find(premises, offer_id)
    with offer.open() as file:
        return backup_restore.namesakes_of_erased(premises.club, premises.keeper, file, offer.name)


def restore(
    premises: Premises, key: str, offer_id: str, different: Container[PersonId] = ()
) -> None:
    """Replaces the club's data with the chosen backup. A retry with the same key does nothing."""
    if backup_restore.already_done(premises.club, key):
        return
    offer = _find(premises, offer_id)
    with offer.open() as file:
        backup_restore.restore(premises.club, key, premises.keeper, file, offer.name, different)


def _find(premises: Premises, offer_id: str) -> Offer:
    offer = next((each for each in every(premises) if each.id == offer_id), None)
    if offer is None:
        raise NotFoundError("That backup is no longer there. Choose another from the list.")
    return offer
