"""Another program's SQLite database. It is read from a copy in memory, so it is never touched."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.store.db.verification import FILE_VERSIONS, SIGNATURE
from appliance.store.db.working_tables import quoted

_TABLES = """
    SELECT name FROM sqlite_master
    WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND sql NOT LIKE 'CREATE VIRTUAL%'
"""


def recognises(content: bytes) -> bool:
    return content.startswith(SIGNATURE)


def tables(content: bytes) -> Iterator[tuple[str, list[dict[str, bytes]]]]:
    """Yields each table's name and rows. A row is keyed by column name in lower case."""
    copy = bytearray(content)
    copy[FILE_VERSIONS] = b"\1\1"  # A copy in memory can have no write-ahead log.
    try:
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(copy)
            db.execute("PRAGMA trusted_schema=OFF")
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError
            names = [name for (name,) in db.execute(_TABLES)]
            db.text_factory = bytes
            for name in names:
                rows = db.execute(f"SELECT * FROM {quoted(name)}")
                columns = [each[0].lower() for each in rows.description]
                yield name, [dict(zip(columns, map(_bytes, row), strict=True)) for row in rows]
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise InvalidError(Message("The database is damaged or cut off. Copy it again.")) from error


def _bytes(cell: object) -> bytes:
    return cell if isinstance(cell, bytes) else b"" if cell is None else str(cell).encode()
