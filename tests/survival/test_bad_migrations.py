"""An upgrade that is killed part of the way through."""

import sqlite3
import sys
from contextlib import closing

from alembic import command
from sqlalchemy import create_engine

from appliance.store import schema
from appliance.store.database import FILE_NAME, Database
from tests.support.effort import times
from tests.support.server import run

# Opens a copy of the folder again and again, each time killing itself at a later statement.
_KILLED_AT_EACH = """
import itertools, os, shutil, signal, sqlite3, sys
from pathlib import Path
import alembic.command
from appliance.store.database import Database

old, step, connect = Path(sys.argv[1]), int(sys.argv[2]), sqlite3.connect
for fatal in range(0, 1000, step):
    folder, count = shutil.copytree(old, old.with_name(f"killed-{fatal}")), itertools.count()
    if os.fork() == 0:
        def doomed(*given, **more):
            db = connect(*given, **more)
            db.set_trace_callback(lambda _: next(count) == fatal and signal.raise_signal(9))
            return db
        sqlite3.connect = doomed
        Database(folder)
        os._exit(0)
    if os.wait()[1] == 0:
        break
"""


def dump(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return list(db.iterdump())


def test_it_is_wholly_old_or_wholly_new_and_the_next_start_finishes_it(tmp_path):
    (old := tmp_path / "old").mkdir()
    with create_engine(f"sqlite:///{old / FILE_NAME}").begin() as db:
        command.upgrade(schema.alembic_config(db), "0001")
        db.exec_driver_sql("INSERT INTO setting VALUES ('card_key', 'kept')")
    before = dump(old)
    run(sys.executable, "-c", _KILLED_AT_EACH, old, times(7, thorough=1))
    Database(old).close()
    after, killed = dump(old), list(tmp_path.glob("killed-*"))
    assert len(killed) > 5
    assert before != after
    for folder in killed:
        assert dump(folder) in (before, after)
        Database(folder).close()
        assert dump(folder) == after
