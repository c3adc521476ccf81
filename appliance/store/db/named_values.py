"""The table of named values, in which the club's settings, secrets and other state are kept."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, Connection, delete, func, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.store.db.tables import SettingRow

_FLAG_IS_ON = "yes"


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


def get_flag(db: Connection, name: str) -> bool:
    return bool(get(db, name))


def put_flag(db: Connection, name: str, on: bool) -> None:
    put(db, name, _FLAG_IS_ON if on else "")


def copy(source: Connection, target: Connection, *names: str) -> None:
    """Copies values to another database, including cleared ones but not those never set."""
    for name in names:
        if (value := get(source, name)) is not None:
            put(target, name, value)


def remove(db: Connection, names: Iterable[str]) -> None:
    db.execute(delete(SettingRow).where(col(SettingRow.name).in_(list(names))))
