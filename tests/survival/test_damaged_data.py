"""A start with a damaged database."""

import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from appliance.cli.browsers import Browser
from appliance.club import damage_notice, folder
from tests.support.room import PIN, add_member, played, set_up, three_tables
from tests.support.server import Server


@pytest.fixture
def data(room, premises, tmp_path):
    """A data folder with three rounds played, backups after the first two, and no log."""
    for round in (1, 2):
        room.play_round(round)
        premises.keeper.attend()
    room.play_round(3)
    copy = shutil.copytree(premises.keeper.shelf.folder, tmp_path / "data/backups").parent
    premises.club.database.back_up(copy / "trickbox.db")
    return copy


@pytest.fixture
def logged(data, club):
    for log in club.folder.glob("changes*.log"):
        shutil.copy(log, data)
    return data


def dump(data):
    with closing(sqlite3.connect(data / "trickbox.db")) as db:
        return {each for each in db.iterdump() if not re.search("'(recovery|lineage)'", each)}


def results_and_notice(data):
    with folder.owning(data) as club:
        return club.tonight and len(club.tonight.session.results), damage_notice.notice(club)


def scribble(path, start, length):
    content = bytearray(path.read_bytes())
    content[start : start + length] = random.Random(start).randbytes(length)
    path.write_bytes(content)


DAMAGE = {
    "header": lambda path: scribble(path, 0, 100),
    "list of tables": lambda path: scribble(path, 100, 3900),
    "a page": lambda path: scribble(path, path.stat().st_size - 4096, 4096),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:50_000]),
    "emptied": lambda path: path.write_bytes(b""),
}


def test_sound_data_is_left_alone(data):
    assert results_and_notice(data) == (18, "")


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_backup_and_the_log_give_back_every_row_time_after_time(logged, damage):
    whole = dump(logged)
    for _ in range(2):
        DAMAGE[damage](logged / "trickbox.db")
        results, notice = results_and_notice(logged)
        assert (results, "Nothing should be missing" in notice) == (18, True)
        assert dump(logged) == whole


def test_a_damaged_log_is_followed_as_far_as_it_goes_and_the_director_is_warned(logged):
    DAMAGE["header"](logged / "trickbox.db")
    log = logged / "changes.log"
    scribble(log, log.stat().st_size // 2, 10)
    results, notice = results_and_notice(logged)
    assert 12 < results < 18
    assert "with some of the changes since. Check the latest session" in notice


def test_a_new_club_is_mended_from_its_log_alone(tmp_path):
    with Server("serve", "--data", tmp_path) as server:
        room = three_tables(server.address, set_up(server.address))
        room.play_round(1)
        assert room.enter(1, 1, 1, played("7NT")).status_code == 409
        room.rule(2, 3, None).raise_for_status()
        before = room.state
        server.kill()
        shutil.rmtree(tmp_path / "backups", ignore_errors=True)
        for file in tmp_path.glob("trickbox.db*"):
            scribble(file, 0, 4096)
        server.start()
        assert room.state[1:] == before[1:]
        assert "Nothing should be missing" in room.console.get("/console/box")["recovery"]


def test_what_the_log_cannot_hold_is_backed_up_at_once(room, premises):
    keeper, person = premises.keeper, add_member(room.console, "Siân Vosper")
    keeper.attend()
    assert keeper.latest() is None
    room.console.post(f"/console/members/{person}/erase")
    keeper.attend()
    assert keeper.latest().members == 0
    assert not any(b"Vosper" in log.read_bytes() for log in premises.club.folder.glob("*.log"))


@pytest.mark.parametrize("damage", ["header", "emptied"])
def test_with_no_log_it_goes_back_to_the_newest_backup_and_keeps_the_damaged_file(data, damage):
    DAMAGE[damage](data / "trickbox.db")
    damaged = (data / "trickbox.db").read_bytes()
    results, notice = results_and_notice(data)
    assert results == 12
    assert "after round 2 of Tuesday Pairs" in notice
    assert (data / "damaged-1/trickbox.db").read_bytes() == damaged
    assert results_and_notice(data) == (results, notice)


def test_a_damaged_backup_is_passed_over(data):
    (data / "trickbox.db").unlink()
    scribble(max((data / "backups").iterdir()), 2000, 50)
    results, notice = results_and_notice(data)
    assert (results, "was missing" in notice) == (6, True)


def test_with_no_good_backup_it_starts_empty_so_that_one_can_be_restored(data):
    for file in (data / "trickbox.db", *(data / "backups").iterdir()):
        scribble(file, 1000, 9000)
    results, notice = results_and_notice(data)
    assert (results, "no good backup" in notice) == (None, True)


def test_the_director_is_told_until_they_have_read_it(data):
    DAMAGE["header"](data / "trickbox.db")
    with Server("serve", "--data", data) as server:
        console = Browser(server.address)
        console.post("/sign-in", {"pin": PIN})
        assert "was damaged" in console.get("/console/box")["recovery"]
        console.post("/console/box/recovery-seen")
        assert console.get("/console/box")["recovery"] == ""


def test_stopping_the_service_backs_up_and_a_kill_is_not_taken_for_damage(tmp_path):
    with Server("serve", "--data", tmp_path) as server:
        add_member(set_up(server.address), "Alun Early")
        server.stop(), server.start()
        console = Browser(server.address)
        console.post("/sign-in", {"pin": PIN})
        assert console.get("/console/box")["last_backup"]["members"] == 1
        add_member(console, "Alun Later")
        server.kill(), server.start()
        assert len(console.get("/console/members")) == 2
