"""The club's settings, and its secrets, which are kept apart from them."""

from collections.abc import Iterable
from enum import StrEnum

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, func, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.model.settings.settings import Settings
from appliance.store.db.tables import SettingRow

_SETTINGS = TypeAdapter(Settings)


class Secret(StrEnum):
    """The names of the stored secrets and state, which the settings pages never see."""

    PIN_HASH = "pin_hash"
    WRONG_PINS = "wrong_pins"
    CARD_KEY = "card_key"
    BRIDGEWEBS_PASSWORD = "bridgewebs_password"
    CLUB_STICK = "club_stick"  # This is the hash of the mark on the club's stick.
    # This is the same for each scorer's stick, with its label and date.
    SCORER_STICKS = "scorer_sticks"
    LAST_STICK = "last_stick"
    LINEAGE = "lineage"  # This is renewed whenever the data goes back to a backup.
    UNSCRUBBED = "unscrubbed"  # Somebody who was erased may still be in the file's free space.
    TEXT_ERASED = "text_erased"  # This is renewed whenever an erasure has changed typed text.
    UNCOMPACTED = "uncompacted"  # An upgrade has left free space in the file.
    RECOVERY = "recovery"  # This is what the director must be told about damage.
    # These are the ids of the sessions with no good copy, with spaces between.
    LOST_SESSIONS = "lost_sessions"
    # These are the lost sessions that the director has yet to read about.
    UNREAD_LOSSES = "unread_losses"


NEVER_EXPORTED = (Secret.PIN_HASH, Secret.WRONG_PINS, Secret.BRIDGEWEBS_PASSWORD)


def load(db: Connection) -> Settings:
    return _SETTINGS.validate_json(get(db, "settings") or "{}")


def save(db: Connection, settings: Settings) -> None:
    put(db, "settings", _SETTINGS.dump_json(settings).decode())


def secret(db: Connection, name: Secret) -> str:
    return get(db, name) or ""


def save_secret(db: Connection, name: Secret, value: str) -> None:
    put(db, name, value)


def copy_secrets(source: Connection, target: Connection, *names: Secret) -> None:
    """Copies secrets to another database, including cleared ones but not those never set."""
    for name in names:
        if (value := get(source, name)) is not None:
            put(target, name, value)


def get(db: Connection, name: str) -> str | None:
    return db.scalar(select(col(SettingRow.value)).where(col(SettingRow.name) == name))


def with_prefix(db: Connection, prefix: str) -> dict[str, str]:
    """Returns, by name, the values that are not empty and whose names start with `prefix`."""
    query = select(col(SettingRow.name), col(SettingRow.value)).where(_is_filled(prefix))
    return dict(db.execute(query).all())


def count_with_prefix(db: Connection, prefix: str) -> int:
    return db.scalar(select(func.count()).where(_is_filled(prefix))) or 0


def _is_filled(prefix: str) -> ColumnElement[bool]:
    return col(SettingRow.name).startswith(prefix) & (col(SettingRow.value) != "")


def put(db: Connection, name: str, value: str) -> None:
    row = insert(SettingRow).values(name=name, value=value)
    db.execute(row.on_conflict_do_update(["name"], set_={"value": value}))


def remove(db: Connection, names: Iterable[str]) -> None:
    db.execute(delete(SettingRow).where(col(SettingRow.name).in_(list(names))))
