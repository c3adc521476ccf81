"""The data folder of version 0.1.0."""

import re
import sqlite3
import zipfile
from contextlib import closing
from hashlib import md5

from tests.compatibility.record import KEPT

_SECTION = "section_id IN (SELECT id FROM section WHERE session_id = :id)"
_ROWS_OF_A_SESSION = {
    "session": "id = :id",
    "section": "session_id = :id",
    "action": "session_id = :id",
    "revision": _SECTION,
    "standing": "session_id = :id",
    "standing_player": "session_id = :id",
    "board_summary": "session_id = :id",
}


def data_folder(place, more_sessions=0):
    """Unpacks version 0.1.0's data folder, with one automatic backup, and returns its path.

    Any more sessions are copies of its evening of pairs.
    """
    with zipfile.ZipFile(KEPT / "0.1.0.zip") as kept:
        kept.extract("club/trickbox.db", place)
        (place / "club/backups").mkdir()
        backup = place / "club/backups/000001_automatic_2026-03-10.trickbox"
        backup.write_bytes(kept.read("backup.trickbox"))
    with closing(sqlite3.connect(place / "club/trickbox.db")) as db, db:
        db.row_factory = sqlite3.Row
        for number in range(1, more_sessions + 1):
            _copy_session(db, number)
    return place / "club"


def _copy_session(db, number):
    (id,) = db.execute("SELECT id FROM session WHERE title = 'Pairs' AND seq > 0").fetchone()
    shared = {each for (each,) in db.execute("SELECT id FROM person UNION SELECT id FROM event")}

    def new_id(found):
        return found[0] if found[0] in shared else md5(f"{found[0]}{number}".encode()).hexdigest()

    for table, condition in _ROWS_OF_A_SESSION.items():
        for row in db.execute(f"SELECT * FROM {table} WHERE {condition}", {"id": id}).fetchall():
            copy = {
                name: re.sub(r"\b[0-9a-f]{32}\b", new_id, value) if type(value) is str else value
                for name, value in dict(row).items()
                if name != "seq"
            }
            if table == "session":
                copy |= {"seq": -number, "date": f"{2025 - number}-03-03"}
            places = ", ".join(f":{name}" for name in copy)
            db.execute(f"INSERT INTO {table} ({', '.join(copy)}) VALUES ({places})", copy)
