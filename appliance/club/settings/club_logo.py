"""Choosing and removing the club's logo, and undoing either."""

from typing import BinaryIO

from appliance.club.core import cache_keys
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.settings.logo import Logo
from appliance.store.club import stored_logo
from appliance.store.club.stored_logo import LogoKey


def choose(club: Club, picture: BinaryIO, name: str) -> Logo:
    """Makes a picture the club's logo. Choosing the same one again changes nothing."""
    from appliance.formats import logo_image

    logo = logo_image.read(picture, name)
    with club.transaction() as work:
        _use(work, logo)
    return logo


@use_case
def change(work: UnitOfWork, seen: str | None, wanted: str | None) -> None:
    """Goes back to the logo before this one, or to none. Each is given by its id, or as None.

    It is refused unless `seen` is still the logo in use.
    """
    in_use, earlier = work.club.logo, stored_logo.load(work.db, LogoKey.EARLIER)
    if seen != (in_use and in_use.id) or wanted not in (None, earlier and earlier.id):
        raise ConflictError(Message("Somebody has changed the logo since. Look at it again."))
    _use(work, earlier if wanted else None)


def _use(work: UnitOfWork, logo: Logo | None) -> None:
    in_use = work.club.logo
    if logo != in_use:
        stored_logo.save(work.db, LogoKey.EARLIER, in_use)
        stored_logo.save(work.db, LogoKey.IN_USE, logo)
        work.stale.add(cache_keys.LOGO)
        work.notify([])
