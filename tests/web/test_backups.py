import io
import random
import sqlite3
import zipfile
from contextlib import closing

import pytest

from appliance.cli.serving import in_background
from appliance.club import folder
from appliance.club.backups import Keeper
from appliance.club.premises import Premises
from appliance.club.shelf import Kind, Shelf
from appliance.store import schema
from appliance.store.database import Database
from tests.support.restores import download, restore
from tests.support.room import add_member, refusal, set_up, upload

RESTORE = "/console/backups/restore"


def database_in(backup):
    return zipfile.ZipFile(io.BytesIO(backup)).read("trickbox.db")


def altered(backup, tmp_path, script):
    (tmp_path / "altered.db").write_bytes(database_in(backup))
    with closing(sqlite3.connect(tmp_path / "altered.db")) as connection:
        connection.executescript(script)
    return (tmp_path / "altered.db").read_bytes()


@pytest.mark.parametrize("form", [bytes, database_in])
def test_a_download_restores_on_another_computer(room, tmp_path, form):
    for number in range(40):
        add_member(room.console, f"Member No{number}", email=f"{number}@example.org")
    room.play_out().finish()
    state, backup = room.state, download(room.console)
    with folder.owning(tmp_path / "laptop") as club, in_background(Premises.of(club)) as address:
        room.console = set_up(address, "Laptop")
        offer = upload(room.console, form(backup)).json()
        assert room.console.get("/console/sessions") == []
        room.console.post(RESTORE, offer)
        assert room.state == state
        with club.database.reading() as db:
            assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    with folder.owning(tmp_path / "laptop") as club:
        assert len(club.tonight.session.results) == 18


def test_a_restore_can_be_undone_and_is_not_repeated_by_a_retry(room):
    console, early = room.console, download(room.console)
    settings = console.get("/console/settings")["settings"]
    console.post("/console/settings", {"settings": settings, "bridgewebs_password": "hunter2"})
    room.play_round(1)
    later = room.state
    offer = upload(console, early).json()
    console.send(RESTORE, offer, key="once").raise_for_status()
    assert room.state != later
    assert console.get("/console/settings")["has_bridgewebs_password"]
    add_member(console, "Alun Since")
    console.send(RESTORE, offer, key="once").raise_for_status()
    assert len(console.get("/console/members")) == 1

    (replaced,) = (each for each in console.get("/console/backups") if each["place"] == "replaced")
    console.post(RESTORE, {"id": replaced["id"]})
    assert room.state == later


def test_a_backup_in_the_first_format_is_migrated(room, tmp_path):
    room.play_round(1)
    state = room.state
    added = "person.handicap person.stratum event.title event.rules session.conventions"
    added += " standing.competing standing.masterpoints person.flags"
    added += " session.practice session.binned person.noted person.merged_into person.erased"
    added += " session.withhold_deals session.in_competitions session.source standing.field"
    added += " standing.wilsons board_summary.slot claim.person_id claim.trust"
    first = "".join("ALTER TABLE {} DROP {}; ".format(*each.split(".")) for each in added.split())
    later = ("collection", "own_movement", "favourite_movement", "last_movement", "room_state")
    later += ("attendance", "known_deal", "deal_set", "edit", "upload", "device", "participation")
    first += "".join(f"DROP TABLE {table}; " for table in later)
    first += "UPDATE alembic_version SET version_num = '0001'"
    old = altered(download(room.console), tmp_path, first)
    room.play_round(2)
    restore(room.console, old)
    assert room.state == state


def test_the_database_is_copied_before_it_is_migrated(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "HEAD", "0001")
    Database(tmp_path).close()
    monkeypatch.undo()
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / f"before-format-{schema.HEAD}.db")) as copy:
        assert copy.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]


def test_a_file_that_will_not_do_changes_nothing(room, tmp_path):
    room.play_round(1)
    backup, before = download(room.console), room.state
    plain, middle = database_in(backup), len(backup) // 2
    files = [
        (b"", "not a Trickbox backup"),
        (random.Random(1).randbytes(400_000), "not a Trickbox backup"),
        (room.console.http.get(f"{room.path}/export.zip").content, "not a Trickbox backup"),
        (backup[:middle], "only part of one"),
        (backup[:middle] + b"\xff" * 9 + backup[middle + 9 :], "is damaged"),
        (plain[: len(plain) // 2], "is damaged"),
        (altered(backup, tmp_path, "DROP TABLE alembic_version"), "not a Trickbox database"),
        (altered(backup, tmp_path, "UPDATE alembic_version SET version_num='9999'"), "newer"),
        (altered(backup, tmp_path, "DROP TABLE person"), "is damaged"),
        (altered(backup, tmp_path, "UPDATE session SET rules = '['"), "is damaged"),
        (altered(backup, tmp_path, "DELETE FROM setting"), "holds no club"),
    ]
    for content, cause in files:
        said = refusal(upload(room.console, content, "mine.trickbox"), 422)
        assert (cause in said, said.startswith("mine.trickbox")) == (True, True), said
    assert (room.state, room.console.get("/console/backups")) == (before, [])
    assert "no longer there" in refusal(room.console.send(RESTORE, {"id": "../trickbox.db"}), 404)


def test_one_is_made_after_each_round_at_the_end_and_after_other_changes(room, club):
    now = 0
    keeper = Keeper(club, clock=lambda: now)

    def occasions():
        keeper.attend()
        return [each.about().occasion for each in reversed(keeper.shelf.every())]

    room.enter(1, 1, 1).raise_for_status()
    assert occasions() == []
    room.phones[2].move_on(2)
    room.enter(2, 2, room.phones[2].sitting(2)["boards"][0]["board"]).raise_for_status()
    assert occasions() == ["after round 1 of Tuesday Pairs"]
    room.finish()
    assert occasions()[1:] == ["at the end of Tuesday Pairs"]
    now += 9999
    assert len(occasions()) == 2
    add_member(room.console, "Alun Later")
    assert occasions()[2:] == ["routine"]


def test_the_shelf_keeps_the_latest_and_one_for_each_recent_day(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.folder.mkdir()
    (shelf.folder / "my own.trickbox").touch()
    for number in range(1, 121):  # ten a day, by a clock that goes backwards
        day = 20 - (number - 1) // 10
        (shelf.folder / f"{number:06}_automatic_2026-03-{day:02}.trickbox").touch()
    shelf.thin_out()
    kept = [each.number for each in shelf.every(Kind.AUTOMATIC)]
    assert kept == [120, 119, 118, 117, 116, 110, 100, 90, 80, 70, 60, 50]
    assert (shelf.folder / "my own.trickbox").exists()


def test_a_backup_that_fails_is_reported_and_play_goes_on(room, premises):
    premises.keeper.shelf.folder.write_text("in the way")
    room.play_round(1)
    premises.keeper.attend()
    room.play_round(2)
    assert "backup failed" in room.console.get("/console/box")["alerts"][0]["text"]


def test_a_laptop_has_no_hardware(console):
    assert console.get("/console/box")["hardware"] is None
    assert "not on a box" in refusal(console.send("/console/box/power-off"), 404)
