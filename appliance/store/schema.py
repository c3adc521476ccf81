"""Keeps the database file at this release's schema. Alembic is loaded only when it is needed."""

from typing import TYPE_CHECKING

from sqlalchemy import Connection

from appliance.errors import StorageError

if TYPE_CHECKING:
    from alembic.config import Config

    from appliance.store.database import Database

HEAD = "0008"  # versions are four digits, so a later one sorts later


def bring_up_to_date(database: "Database") -> None:
    with database.reading() as connection:
        tables = set(
            connection.exec_driver_sql(
                "SELECT name FROM sqlite_master WHERE type = 'table'"
            ).scalars()
        )
        version = _version(connection) if "alembic_version" in tables else None
    if version == HEAD:
        return
    if version is None and tables:
        raise StorageError(f"{database.path}: this is not a Trickbox database.")
    if version is not None:
        if version > HEAD:
            raise StorageError(
                f"{database.path}: this data was written by a newer Trickbox (format {version}; "
                f"this one reads up to {HEAD}). Install the newer version to open it."
            )
        database.back_up(database.path.with_name(f"before-format-{HEAD}.db"))

    from alembic import command

    with database.writing() as connection:
        command.upgrade(alembic_config(connection), HEAD)


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "appliance.store:migrations")
    return config


def _version(connection: Connection) -> str | None:
    version = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return None if version is None else str(version)
