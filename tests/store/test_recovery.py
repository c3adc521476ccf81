"""A start with a damaged database."""

import random
import shutil

import pytest

from appliance.cli.browsers import Browser
from appliance.club import folder, recovery
from tests.support.room import PIN, add_member, set_up
from tests.support.server import Server


@pytest.fixture
def data(room, premises, tmp_path):
    """A data folder with three rounds played, and backups after the first two."""
    for round in (1, 2):
        room.play_round(round)
        premises.keeper.attend()
    room.play_round(3)
    copy = shutil.copytree(premises.keeper.shelf.folder, tmp_path / "data/backups").parent
    premises.club.database.back_up(copy / "trickbox.db")
    return copy


def results_and_notice(data):
    with folder.owning(data) as club:
        return club.tonight and len(club.tonight.session.results), recovery.notice(club)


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
def test_it_goes_back_to_the_newest_backup_and_keeps_the_damaged_file(data, damage):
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
