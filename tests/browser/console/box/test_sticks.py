"""Whose stick gets what, as the director sees it."""

import re

import pytest

from tests.support.drivers.room import PIN, add_member
from tests.support.fakes.pi import eventually
from tests.support.fakes.sticks import days_on, files_on, paths_on, short_night

PBN = '[Board "1"]\n[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]'


@pytest.fixture
def services(on):
    with on.services.open():
        yield on.services


@pytest.fixture
def director(address, console, devices):
    return devices.console(address, size=(360, 700)).sign_in(PIN)


def swap_for(on, folder, label):
    on.pi.pull_out()
    on.pi.insert(folder, label=label)
    on.box.sticks_changed.set()


def national_files(stick):
    return [name for name in paths_on(stick) if "national_body_only" in name]


def test_a_member_brings_deals_and_then_the_scorer_collects(
    on, address, console, director, tmp_path
):
    anonymous = add_member(console, "Siân Vosper", "111", flags=["anonymous"])
    for day in range(2, 8):
        short_night(address, console, day, anonymous if day > 5 else None)
    members, scorers = tmp_path / "member", tmp_path / "scorer"
    members.mkdir()
    (members / "Wednesday.pbn").write_text(PBN)
    swap_for(on, members, "IFOR")
    director.shows("No results were put on the stick. It brought Wednesday.pbn")
    director.look_at_both_sizes("stick-brought-tonight")
    director.follow("Box")
    director.shows("Safe to remove")
    director.look_at_both_sizes("stick-brought")
    assert list(files_on(members)) == ["Wednesday.pbn"]
    director.tap("Put the results on it")
    director.shows("The file for the national bridge union was left off the stick")
    assert (len(days_on(members)), national_files(members)) == (6, [])

    swap_for(on, scorers, "NESTA")
    director.shows("Make NESTA the club’s stick")
    director.shows("for 2026-03-07 Pairs and 2026-03-06 Pairs")
    director.look_at_both_sizes("stick-left-out")
    director.tap("This is a scorer’s stick")
    director.shows(re.compile(r"A scorer’s stick\s+Safe to remove"))
    director.shows("3 earlier sessions")
    director.lacks("was left off")
    director.look_at_both_sizes("stick-scorers")
    assert len(national_files(scorers)) == 2

    on.pi.pull_out()
    director.shows(re.compile(r"NESTA\s+Named on"))
    director.look_at_both_sizes("stick-none")
    director.tap("Stop using it")
    director.shows("Put a stick in to name it")


def test_the_finish_page_offers_the_private_files(on, address, console, director, tmp_path):
    short_night(address, console, 3, add_member(console, "Siân Vosper", flags=["anonymous"]))
    director.page.goto("/director#/tonight/finish")
    swap_for(on, stick := tmp_path / "stick", "KINGSTON")
    director.shows("It names an anonymous member")
    director.look_at_both_sizes("stick-finish")
    director.tap("Add the private files this once")
    eventually(lambda: national_files(stick))
    director.shows("Safe to remove")
    director.lacks("It names an anonymous member")


def test_a_member_list_is_imported_from_a_stick(on, console, director, tmp_path):
    (folder := tmp_path / "stick/Club & county").mkdir(parents=True)
    (folder / "Members #2.csv").write_text("Surname,First name\nVosper,Siân\nPenhale,Ifor\n")
    swap_for(on, folder.parent, "KINGSTON")
    director.follow("Members")
    director.follow("Import a list")
    director.shows("On the stick")
    director.look_at_both_sizes("members-on-stick")
    director.tap(re.compile("^Members #2"))
    director.shows("2 new")
    director.look_at_both_sizes("members-from-stick")
    director.tap("Import")
    director.shows("Added 2 members.")
    assert len(console.get("/console/members")) == 2
