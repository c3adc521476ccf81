"""Tracks the rows that a transaction changes in the working tables, and replays such changes."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from typing import NamedTuple

from appliance.store.db import working_tables
from appliance.store.db.working_tables import LogPosition, Row, StorageState, Table, quoted

_REMOVED, _REPLACED, _WRITTEN = range(3)
_TRIGGERS = {
    "INSERT": [(_WRITTEN, "NEW")],
    "UPDATE": [(_REPLACED, "OLD"), (_WRITTEN, "NEW")],
    "DELETE": [(_REMOVED, "OLD")],
}


class RowChange(NamedTuple):
    """A row that was written to a working table, or removed from it."""

    table: str
    is_removal: bool
    values: Row  # This is the whole row, or the key of one that is removed.


class ChangeTracker:
    """Records each changed row, using temporary triggers and a temporary table.

    So a change that is rolled back is forgotten, and the file has nothing that could confuse
    another program.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.tables = working_tables.describe(db)
        widest = max(len(each.columns) for each in self.tables.values())
        db.execute(f"CREATE TEMP TABLE changed (name, how, {_column_names(widest)})")
        self._create_triggers()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stops tracking within the block.

        Use it inside a transaction, since after a failure only the rollback brings the triggers
        back.
        """
        for table in self.tables:
            for event in _TRIGGERS:
                self._db.execute(f"DROP TRIGGER temp.{quoted(f'note {event} {table}')}")
        yield
        self._create_triggers()

    def finish_transaction(self) -> tuple[LogPosition, list[RowChange]] | None:
        """Updates the checksums, just before the commit.

        Returns the new position and the changes, or None if no row has changed.
        """
        noted = self._db.execute("SELECT * FROM temp.changed ORDER BY rowid").fetchall()
        if not noted:
            return None
        self._db.execute("DELETE FROM temp.changed")
        removed: dict[str, list[Row]] = defaultdict(list)
        added: dict[str, list[Row]] = defaultdict(list)
        changes, replaced_key = [], None
        for name, how, *values in noted:
            table = self.tables[name]
            row = values[: len(table.columns)]
            (added if how == _WRITTEN else removed)[name].append(row)
            if how == _REMOVED:
                changes.append(RowChange(name, True, table.key(row)))
            elif how == _WRITTEN:
                if replaced_key not in (None, table.key(row)):
                    changes.append(RowChange(name, True, replaced_key))
                changes.append(RowChange(name, False, row))
            replaced_key = table.key(row) if how == _REPLACED else None
        before = working_tables.state(self._db)
        checksums = dict(before.checksums)
        for name in {*removed, *added}:
            checksums[name] = working_tables.adjusted_checksum(
                checksums[name], removed[name], added[name]
            )
        position = before.position._replace(number=before.position.number + 1)
        working_tables.save_state(self._db, StorageState(position, checksums))
        return position, changes

    def _create_triggers(self) -> None:
        for table in self.tables.values():
            for event, rows in _TRIGGERS.items():
                self._db.execute(
                    f"CREATE TEMP TRIGGER {quoted(f'note {event} {table.name}')} AFTER {event} "
                    f"ON main.{quoted(table.name)} "
                    f"BEGIN {' '.join(_tracking_sql(table, *each) for each in rows)} END"
                )


def apply(
    db: sqlite3.Connection, tables: Mapping[str, Table], changes: Iterable[RowChange]
) -> None:
    """Writes or removes each changed row, in order."""
    for (name, is_removal), alike in groupby(changes, lambda each: (each.table, each.is_removal)):
        statement = _delete_sql(tables[name]) if is_removal else _upsert_sql(tables[name])
        db.executemany(statement, (each.values for each in alike))


def find(db: sqlite3.Connection, table: Table, key: Row) -> Row | None:
    row: Row | None = db.execute(
        f"SELECT * FROM {quoted(table.name)} WHERE {_by_key(table)}", key
    ).fetchone()
    return row


def _column_names(count: int) -> str:
    return ", ".join(f"c{place}" for place in range(count))


def _tracking_sql(table: Table, how: int, row: str) -> str:
    values = ", ".join(f"{row}.{quoted(each)}" for each in table.columns)
    name = table.name.replace("'", "''")
    return (
        f"INSERT INTO changed (name, how, {_column_names(len(table.columns))}) "
        f"VALUES ('{name}', {how}, {values});"
    )


def _by_key(table: Table) -> str:
    return " AND ".join(f"{quoted(each)} = ?" for each in table.key(table.columns))


@cache
def _delete_sql(table: Table) -> str:
    return f"DELETE FROM {quoted(table.name)} WHERE {_by_key(table)}"


@cache
def _upsert_sql(table: Table) -> str:
    """Returns a table's upsert, with which an existing row keeps its place in rowid order."""
    columns = [quoted(each) for each in table.columns]
    return (
        f"INSERT INTO {quoted(table.name)} VALUES ({', '.join('?' * len(columns))}) "
        f"ON CONFLICT ({', '.join(table.key(columns))}) "
        f"DO UPDATE SET {', '.join(f'{each} = excluded.{each}' for each in columns)}"
    )
