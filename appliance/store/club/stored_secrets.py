"""Stores the club's PIN, key and password, apart from the settings that the console is shown."""

from enum import StrEnum

from sqlalchemy import Connection

from appliance.store.club.stored_state import StateKey
from appliance.store.db import named_values


class Secret(StrEnum):
    """The name under which each secret is stored."""

    PIN_HASH = "pin_hash"
    CARD_KEY = "card_key"  # This is in every backup, so that printed cards work after a restore.
    BRIDGEWEBS_PASSWORD = "bridgewebs_password"


# These are in no backup that leaves the box, and a restore leaves them as they are.
NEVER_EXPORTED = (Secret.PIN_HASH, StateKey.WRONG_PINS, Secret.BRIDGEWEBS_PASSWORD)


def load(db: Connection, secret: Secret) -> str:
    """Returns a secret, or an empty string if there is none."""
    return named_values.get(db, secret) or ""


def save(db: Connection, secret: Secret, value: str) -> None:
    named_values.put(db, secret, value)
