"""The club's data at one moment, as the parts of a backup."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

from appliance.model.box.backup_description import BackupDescription
from appliance.store.club.stored_secrets import NEVER_EXPORTED
from appliance.store.db import parts, schema, sealed_sessions, working_tables
from appliance.store.db.connection import driver
from appliance.store.db.database import Database
from appliance.store.db.working_tables import LogPosition, Row, Table
from appliance.store.sessions import history

# A receipt is a request's hash, and a request may hold a password.
_PRIVATE_TABLES = ("sign_in", "receipt")


@dataclass(frozen=True)
class Snapshot:
    """The club's data at one moment, as the parts of a backup."""

    about: BackupDescription
    data_format: str
    position: LogPosition
    tables: Mapping[str, bytes]  # This has each working table's part.
    sessions: list[str]  # This has each sealed session's checksum.
    # This takes a session's checksum, and gives None if the session is lost.
    read_session: Callable[[str], bytes | None]
    # This is the part for the table `setting`, without the PIN and passwords.
    public_settings: bytes

    def without_secrets(self) -> "Snapshot":
        """Returns a copy that can leave the box, with no PIN, password or sign-in."""
        tables = {name: part for name, part in self.tables.items() if name not in _PRIVATE_TABLES}
        return replace(self, tables=tables | {"setting": self.public_settings})


class Snapshots:
    """Takes snapshots. It caches each table's part, so only changed tables are read again."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._parts: dict[tuple[str, int], bytes] = {}  # The key is the table's name and checksum.
        self._public_settings = b""

    def take(self, occasion: str) -> Snapshot:
        """Returns a snapshot of the data as it is.

        Results wait only while the rows are fetched, not while they are checked and packed.
        """
        database = self._database
        with database.long_job:
            with database.reading() as db:
                raw = driver(db)
                state, tables = working_tables.state(raw), working_tables.describe(raw)
                keys = {name: (name, state.checksums.get(name, 0)) for name in tables}
                changed = [e for e in tables if keys[e] not in self._parts]
                rows = {name: tables[name].rows(raw) for name in changed}
                about, sealed = _describe(db, occasion), list(sealed_sessions.every(raw).values())
            with database.translating_errors():
                for name in changed:
                    working_tables.require_checksum(state, name, rows[name])
            if "setting" in changed:
                exported = [each for each in rows["setting"] if each[0] not in NEVER_EXPORTED]
                self._public_settings = _pack(tables["setting"], exported)
            self._parts = {
                key: self._parts.get(key) or _pack(tables[name], rows[name])
                for name, key in keys.items()
            }
            packed = {name: self._parts[key] for name, key in keys.items()}
            public = self._public_settings
        read = partial(read_session, database)
        return Snapshot(about, schema.HEAD, state.position, packed, sealed, read, public)


def read_session(database: Database, checksum: str) -> bytes | None:
    """Returns a sealed session's content by its checksum, or None if it is lost."""
    with database.reading() as db:
        return sealed_sessions.content_of(db, checksum)


def _pack(table: Table, rows: list[Row]) -> bytes:
    return parts.pack({"columns": table.columns, "rows": rows})


def _describe(db: Connection, occasion: str) -> BackupDescription:
    club, members, sessions, latest = db.exec_driver_sql(
        "SELECT (SELECT json_extract(value, '$.club.name') FROM setting WHERE name = 'settings'),"
        " (SELECT count(*) FROM person WHERE NOT guest AND NOT erased AND merged_into IS NULL),"
        " count(*), max(date) FROM session WHERE NOT binned"
    ).one()
    now, date = datetime.datetime.now(datetime.UTC), latest and datetime.date.fromisoformat(latest)
    return BackupDescription(
        club or "", now, occasion, members, sessions, history.count_entries(db), date
    )
