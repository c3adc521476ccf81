"""The database's migrations, durability and history, and the files that it refuses."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel

from appliance.club.app import data_folder
from appliance.errors import StorageError
from appliance.store.db import schema
from appliance.store.db.database import FILE_NAME, Database
from tests.support.drivers.room import PASSED_OUT, add_member, average, played


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_the_migrations_build_exactly_the_tables_declared(club):
    with club.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), SQLModel.metadata) == []
        scripts = ScriptDirectory.from_config(schema.alembic_config(db))
        assert scripts.get_heads() == [schema.HEAD]


@pytest.mark.real_costs
def test_a_commit_waits_for_the_disk(club):
    with club.database.reading() as db:
        modes = [
            db.exec_driver_sql(f"PRAGMA {n}").scalar() for n in ("journal_mode", "synchronous")
        ]
    assert modes == ["wal", 2]


def test_newer_data_is_refused_and_left_alone(tmp_path):
    Database(tmp_path).close()
    sql(tmp_path / FILE_NAME, "UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="written by a newer Trickbox"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_not_ours_is_refused(tmp_path):
    sql(tmp_path / FILE_NAME, "CREATE TABLE recipes (name)")
    with pytest.raises(StorageError, match="not a Trickbox database"):
        Database(tmp_path)
    (tmp_path / FILE_NAME).write_text("a letter to the committee" * 50)
    with pytest.raises(StorageError, match=f"{FILE_NAME}: file is not a database"):
        Database(tmp_path)


@pytest.mark.parametrize("table", ["action", "revision"])
@pytest.mark.parametrize("tampering", ["DELETE FROM {}", "UPDATE {} SET id = id || 'x'"])
def test_history_cannot_be_rewritten(room, club, table, tampering):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(club.database.path, tampering.format(table))


def test_the_disk_holds_all_that_the_server_remembers(room, club):
    room.name(1, "NS", 0, person=add_member(room.console, "Siân Vosper")).raise_for_status()
    room.play_round(1)
    room.play_round(2)
    rulings = [
        None,
        PASSED_OUT,
        average(60, 40),
        {"kind": "not_played"},
        played("2HXX", "W", 3, "TC"),
    ]
    for (table, board), outcome in zip(
        [(1, 1), (1, 2), (2, 3), (2, 4), (3, 5)], rulings, strict=True
    ):
        room.rule(table, board, outcome).raise_for_status()
    assert room.enter(3, 1, 6, played("7NT")).status_code == 409
    with data_folder.open_for_reading(club.database.path.parent) as afresh:
        assert afresh.tonight == club.tonight
        assert len(afresh.tonight.session.results) == 11
    history = sql(club.database.path, "SELECT * FROM revision") + sql(
        club.database.path, "SELECT * FROM action"
    )
    assert "Vosper" not in repr(history)


def test_finishing_again_renews_the_stored_standings(room, club):
    def stored():
        return dict(sql(club.database.path, "SELECT number, round(percent, 2) FROM standing"))

    for round in (1, 2, 3):
        room.play_round(round)
    room.finish()
    first = stored()
    room.console.post(f"{room.path}/reopen")
    room.rule(1, 1, played("7NT", "N", 13)).raise_for_status()
    room.finish()
    shown = {row["number"]: row["percent"] for each in room.rankings for row in each["rows"]}
    assert first != stored() == shown
    assert sql(club.database.path, "SELECT sum(boards) FROM role_summary") == [(36,)]
