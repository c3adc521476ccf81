"""Looking into a club's storage."""

import sqlite3
from contextlib import closing

from appliance.store import sealed_sessions, session_checks, verification, working_tables
from appliance.store.session_checks import Finding


def assert_sound(club):
    """Whatever a test has done, the checksums and the lookup tables have kept up with it."""
    with club.database.writing() as db:
        raw = sealed_sessions.driver(db)
        working_tables.verify(raw, working_tables.describe(raw).values())
        for session_id in session_checks.every_id(db):
            assert session_checks.check(db, club.database.copies, session_id) is Finding.SOUND


def sealed_ids(club):
    with club.database.reading() as db:
        return set(sealed_sessions.every(sealed_sessions.driver(db)))


def dump(database, but_for=("recovery", "lineage", "uncompacted")):
    """Every row of a closed database, but for those that say where it has been."""
    verification.check_whole_file(database, lambda: False)
    with closing(sqlite3.connect(database)) as db:
        tables = [*working_tables.describe(db), "sealed_content", *working_tables.LOOKUP_TABLES]
        rows = {name: set(db.execute(f"SELECT * FROM {name}")) for name in tables}
    rows["setting"] = {each for each in rows["setting"] if each[0] not in but_for}
    rows["role_summary"] = {each[1:] for each in rows["role_summary"]}
    return rows
