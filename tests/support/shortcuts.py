"""Speeds up most tests: no disk flushes, a cheap hash for the PIN, and DDS at the usual priority.

The database is still a file on disk, and the hash is still Argon2. A test of PINs, durability,
power cuts or DDS's priority is marked `real_costs` and pays these costs in full, as does every
process that a test starts.
"""

import os
from contextlib import contextmanager

import pytest
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlalchemy import Pool, event

from appliance.analysis import dds
from appliance.club.access import director_pin
from tests.support.fakes import dds_at_usual_priority

_QUICK_HASHER = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8, parallelism=1)])


@contextmanager
def quick_hashes_and_no_flushing():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(director_pin, "_hasher", lambda: _QUICK_HASHER)
        patch.setattr(os, "fsync", _check_descriptor)
        patch.setattr(dds, "__file__", dds_at_usual_priority.__file__)
        event.listen(Pool, "connect", _stop_flushing)
        try:
            yield
        finally:
            event.remove(Pool, "connect", _stop_flushing)


def _check_descriptor(descriptor):
    """Fails on a closed descriptor, as a flush would."""
    os.fstat(descriptor)


def _stop_flushing(connection, _record):
    connection.execute("PRAGMA synchronous=OFF")
