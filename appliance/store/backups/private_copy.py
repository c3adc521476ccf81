"""Makes a long change on a private copy of the database, and then applies it all at once."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from appliance.errors import ConflictError, StorageError
from appliance.messages import Message
from appliance.store.db import files, lookup_tables, row_changes, sealed_format, sealed_sessions
from appliance.store.db import working_tables as working
from appliance.store.db.connection import driver
from appliance.store.db.database import FILE_NAME, Database
from appliance.store.db.lookup_tables import Lookups
from appliance.store.db.parts import SESSIONS
from appliance.store.db.row_changes import RowChange
from appliance.store.db.working_tables import Row
from appliance.store.sessions import standings

_SESSIONS_AT_A_TIME = 10
_PAUSE = 0.005  # This pause, in seconds, lets a result that is waiting be saved.

Tables = dict[str, dict[tuple[object, ...], Row]]  # This holds rows by table and primary key.


class RowDifference(NamedTuple):
    """A row that was written or removed in the copy, with its primary key."""

    change: RowChange
    key: tuple[object, ...]


@contextmanager
def folder_with_copy(database: Database) -> Iterator[Path]:
    """Yields a temporary folder with a copy of the database, while holding `long_job`."""
    with database.long_job, files.scratch_folder(database.copies.folder) as folder:
        if not files.has_room(folder, database.path.stat().st_size):
            raise StorageError(Message("There is too little free space. Nothing was changed."))
        database.copy_to(folder / FILE_NAME)
        yield folder


def working_rows(copy: Database) -> Tables:
    """Returns every row of the working tables, by table and primary key."""
    with copy.reading() as db:
        raw = driver(db)
        tables = working.describe(raw).values()
        return {table.name: {table.key(row): row for row in table.rows(raw)} for table in tables}


def differences(before: Tables, after: Tables) -> list[RowDifference]:
    """Returns the changes that turn the rows in `before` into those in `after`."""
    found = []
    for name, rows in after.items():
        old = before[name]
        found += [RowDifference(RowChange(name, True, key), key) for key in old.keys() - rows]
        found += [
            RowDifference(RowChange(name, False, row), key)
            for key, row in rows.items()
            if old.get(key) != row
        ]
    return found


def seal_again(copy: Connection, before: Tables) -> None:
    """Seals each session that the change has unsealed, whether it was there before or is new."""
    known, was_sealed = {row[1] for row in before["session"].values()}, before["sealed_session"]
    unsealed = "SELECT id FROM session EXCEPT SELECT session_id FROM sealed_session"
    for (session_id,) in driver(copy).execute(unsealed).fetchall():
        if (session_id,) in was_sealed or session_id not in known:
            sealed_sessions.seal(copy, session_id)


def stage_sealed_sessions(
    copy: Database, database: Database, found: list[RowDifference], before: Tables
) -> dict[str, Lookups]:
    """Stores the copy's sealed sessions in the database, a few at a time.

    Nothing sees one until `apply_differences`. A session that the club has already would be seen
    through its rows in the lookup tables. So those rows are held back, and returned by the
    session's id.
    """
    sealed = (e.change.values for e in found if e.change.table == "sealed_session")
    held_back = {}
    with copy.reading() as source:
        raw = driver(source)
        merged = lookup_tables.merged_people(raw)
        while some := list(islice(sealed, _SESSIONS_AT_A_TIME)):
            contents = {id: sealed_sessions.stored_content(raw, sum) or b"" for id, sum, *_ in some}
            database.copies.write(SESSIONS, contents.values())
            with database.without_foreign_keys(), database.writing() as db:
                for session_id, content in contents.items():
                    if (session_id,) in before["sealed_session"]:
                        sealed_sessions.store_content(driver(db), content)
                        heading = sealed_format.heading(content)
                        held_back[session_id] = lookup_tables.of_sealed(heading, merged)
                    else:
                        sealed_sessions.store(driver(db), session_id, content, merged)
            time.sleep(_PAUSE)
        for session_id, *_ in (e.key for e in found if e.change.table == "summary"):
            figures = lookup_tables.summary(raw, str(session_id))
            held_back[str(session_id)] = lookup_tables.of_figures(figures, merged)
    return held_back


def apply_differences(
    db: Connection, found: list[RowDifference], before: Tables, held_back: dict[str, Lookups]
) -> None:
    """Applies the copy's changes to the real database.

    Refuses if any of those rows has been changed there since the copy was made.
    """
    raw = driver(db)
    tables, merged = working.describe(raw), lookup_tables.merged_people(raw)
    # A merge counts too, since the sessions that were sent ahead name people as the copy has them.
    relied_on = [(each.change.table, each.key) for each in found]
    relied_on += [("person", (each,)) for each in merged]
    if any(
        row_changes.find(raw, tables[name], key) != before[name].get(key) for name, key in relied_on
    ):
        raise ConflictError(
            Message("A member or a session was changed meanwhile. Import it again.")
        )
    known = set(db.exec_driver_sql("SELECT id FROM person").scalars())
    row_changes.apply(raw, tables, (each.change for each in found))
    for session_id, lookups in held_back.items():
        lookup_tables.replace(raw, session_id, lookups)
        if replaced := before["sealed_session"].get((session_id,)):
            sealed_sessions.remove_content(raw, replaced[1])
    for duplicate, kept in lookup_tables.merged_people(raw).items():
        if duplicate in known and duplicate not in merged:
            standings.reassign_person(db, duplicate, kept)
