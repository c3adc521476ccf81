"""Speeds up most tests: no disk flushes, a cheap PIN hash, shared SQL and DDS's usual priority.

The database is still a file on disk, and the hash is still Argon2. A test of PINs, durability,
power cuts or DDS's priority is marked `real_costs` and pays these costs in full, as does every
process that a test starts.
"""

import os
from contextlib import contextmanager

import pytest
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlalchemy import Engine, Pool, event
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite
from sqlalchemy.util import LRUCache

from appliance.analysis import dds
from appliance.club.access import director_pin
from tests.support.fakes import dds_at_usual_priority

_QUICK_HASHER = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8, parallelism=1)])
_COMPILED_SQL = LRUCache(2000)


@contextmanager
def taking_shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(director_pin, "_hasher", lambda: _QUICK_HASHER)
        patch.setattr(os, "fsync", _check_descriptor)
        patch.setattr(dds, "__file__", dds_at_usual_priority.__file__)
        # SQLAlchemy files each compiled statement under its engine's dialect, so all must be equal.
        patch.setattr(SQLiteDialect_pysqlite, "__eq__", lambda own, other: type(own) is type(other))
        patch.setattr(SQLiteDialect_pysqlite, "__hash__", lambda _: 0)
        event.listen(Pool, "connect", _stop_flushing)
        event.listen(Engine, "engine_connect", _share_compiled_sql)
        try:
            yield
        finally:
            event.remove(Engine, "engine_connect", _share_compiled_sql)
            event.remove(Pool, "connect", _stop_flushing)


def _check_descriptor(descriptor):
    """Fails on a closed descriptor, as a flush would."""
    os.fstat(descriptor)


def _share_compiled_sql(connection):
    """Saves each test's new database from compiling every query again."""
    connection.execution_options(compiled_cache=_COMPILED_SQL)


def _stop_flushing(connection, _record):
    connection.execute("PRAGMA synchronous=OFF")
