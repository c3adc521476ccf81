"""Stores the club's logo, apart from the settings so that reading those does not read it."""

from enum import StrEnum

from sqlalchemy import Connection

from appliance.model.settings.logo import Logo
from appliance.store.db import named_values


class LogoKey(StrEnum):
    """The name under which each logo is stored."""

    IN_USE = "logo"
    EARLIER = "earlier_logo"  # This was the last to be removed or replaced. It is kept for undo.


def load(db: Connection, key: LogoKey = LogoKey.IN_USE) -> Logo | None:
    stored = named_values.get(db, key)
    return Logo.from_data_url(stored) if stored else None


def save(db: Connection, key: LogoKey, logo: Logo | None) -> None:
    named_values.put(db, key, logo.data_url if logo else "")
