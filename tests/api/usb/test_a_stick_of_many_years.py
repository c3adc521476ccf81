"""A stick with ten years of folders costs no more than a new one, and hides nothing."""

import datetime
import os

from tests.support.drivers.room import three_tables
from tests.support.fakes.sticks import STICK_CODE, collect, hardware

OFFERS = "/console/imports/sticks"


def add_folders(parent, count):
    """Gives the oldest."""
    for number in range(count):
        folder = parent / f"{datetime.date(2026, 2, 1) - datetime.timedelta(number)} Pairs"
        folder.mkdir(parents=True, exist_ok=True)
    return folder


class Counting:
    """Stands in for `os` in the stick code, and counts what is opened."""

    def __init__(self, monkeypatch):
        self.opened = 0
        for module in STICK_CODE:
            monkeypatch.setattr(module, "os", self)

    def __getattr__(self, name):
        self.opened += name == "open"
        return getattr(os, name)


def test_no_more_is_opened_with_2500_folders_than_with_40(on, room, clubs_stick, monkeypatch):
    def opened_with(folders):
        on.pi.pull_out()
        on.tick()
        add_folders(clubs_stick / "Trickbox", folders)
        before = counting.opened
        on.pi.insert(clubs_stick)
        on.tick()
        on.box.usb.write_again()
        on.tick()
        return counting.opened - before

    room.play_out().finish()
    on.tick()
    counting = Counting(monkeypatch)
    assert 0 < opened_with(40) == opened_with(2500)


def test_the_backup_and_somebodys_deals_are_found(on, console, clubs_stick):
    on.pi.pull_out()
    add_folders(clubs_stick / "Trickbox", 2500)
    add_folders(clubs_stick / "Archive", 2500)
    add_folders(clubs_stick, 2500)
    (clubs_stick / "Wednesdays/March").mkdir(parents=True)
    (clubs_stick / "Wednesdays/March/4.pbn").touch()
    on.pi.insert(clubs_stick)
    on.tick()
    assert hardware(console)["sticks"][0]["backups"] == 1
    (offered,) = console.get("/console/deal-sets")["on_sticks"]
    assert offered["path"] == "Wednesdays/March/4.pbn"


def test_a_session_file_in_an_old_folder_is_found_on_request(on, console, home, stick):
    elsewhere = three_tables(home.address, home).play_out()
    elsewhere.finish()
    oldest = add_folders(stick / "Trickbox", 2500)
    (oldest / "a.trickbox-session").write_bytes(home.http.get(f"{elsewhere.path}/file").content)
    on.pi.insert(stick)
    on.tick()
    assert console.get(OFFERS) == []
    console.post("/console/imports/search-sticks")
    assert [each["name"] for each in console.get(OFFERS)] == [
        f"Trickbox/{oldest.name}/a.trickbox-session"
    ]


def test_an_old_sessions_folder_is_replaced_and_not_repeated(on, console, night_of, stick):
    room = night_of(3)
    collect(on, stick)
    for day in range(1, 31):
        (stick / f"Trickbox/2026-04-{day:02} Pairs").mkdir()
        (stick / f"Trickbox/2026-05-{day:02} Pairs").mkdir()
    console.post(f"{room.path}/details", {**room.view["details"], "title": "Cup"})
    assert [each for each in collect(on, stick) if "-03-" in each] == ["2026-03-03 Cup"]
