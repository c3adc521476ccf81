"""Speeds up most tests by skipping disk flushes and using a cheap hash for the PIN.

The database is still a file on disk, and the hash is still Argon2. A test of PINs, durability or
power cuts is marked `real_costs` and pays both costs in full, as does every process that a test
starts.
"""

import os
from contextlib import contextmanager

import pytest
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlalchemy import Pool, event

from appliance.club.access import director_pin

_QUICK_HASHER = PasswordHash([Argon2Hasher(time_cost=1, memory_cost=8, parallelism=1)])


@contextmanager
def quick_hashes_and_no_flushing():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(director_pin, "_hasher", lambda: _QUICK_HASHER)
        patch.setattr(os, "fsync", _check_descriptor)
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
