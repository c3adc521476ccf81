"""What Tonight says is still owed from earlier nights."""

import pytest

from appliance.club.app.services import Services
from appliance.uplink.bridgewebs import Bridgewebs
from tests.support.drivers.room import add_member, change_settings, played, three_tables
from tests.support.fakes.bridgewebs import give_account


@pytest.fixture
def services(club, site):
    return Services.without_box(club, Bridgewebs(site.url, timeout=2))


@pytest.fixture
def night_of(address, console):
    """A function that finishes a session of one result, on that day of March."""

    def play(day, **details):
        room = three_tables(address, console, date=f"2026-03-{day:02}", **details)
        room.enter(1, 1, 1).raise_for_status()
        room.finish()
        return room

    return play


def owed(console):
    sessions = console.get("/console/outstanding")["sessions"]
    return [(int(each["details"]["date"][-2:]), each["reason"]) for each in sessions]


def correct(room, tricks=13):
    room.reopen()
    room.rule(1, 1, played("7NT", "N", tricks)).raise_for_status()
    room.finish()


def test_a_session_is_owed_until_it_is_downloaded_and_again_once_corrected(console, night_of):
    night_of(2, practice=True)
    night = night_of(3)
    assert owed(console) == [(3, "not_collected")]
    assert night.files
    assert owed(console) == []
    correct(night)
    assert owed(console) == [(3, "changed_since_collection")]
    console.post(f"{night.path}/outstanding/dismiss")
    assert owed(console) == []
    correct(night, tricks=12)
    assert owed(console) == [(3, "changed_since_collection")]
    console.post(f"{night.path}/remove")
    assert owed(console) == []


def test_an_upload_is_owed_again_only_if_it_would_send_something_else(console, night_of):
    give_account(console)
    night = night_of(3)
    assert owed(console) == [(3, "not_uploaded")]
    console.post(f"{night.path}/upload", {})
    night.reopen()
    night.finish()
    assert owed(console) == []
    correct(night)
    assert night_of(10).files
    assert owed(console) == [(10, "not_uploaded"), (3, "changed_since_upload")]


def test_an_earlier_session_that_is_left_open_is_owed_but_tonights_is_not(console, night_of):
    first, last = night_of(3), night_of(10)
    assert first.files
    first.reopen()
    last.reopen()
    assert owed(console) == [(3, "reopened")]


def test_a_club_that_never_collects_is_soon_reminded_only_of_backups(console, night_of):
    def backups():
        found = console.get("/console/outstanding")
        return found["backup_due"], found["sessions_without_backup"]

    for day in (1, 2, 3):
        night_of(day)
    assert (len(owed(console)), backups()) == (3, (False, 3))
    night_of(4)
    assert (owed(console), backups()) == ([], (True, 4))
    console.post("/console/outstanding/dismiss-backups")
    assert backups() == (False, 4)
    console.http.get("/console/backups/download").raise_for_status()
    assert backups() == (False, 0)


def test_the_checklist_follows_what_a_new_club_has_done(console, night_of):
    def done():
        return {
            name for name, is_so in console.get("/console/outstanding")["set_up"].items() if is_so
        }

    assert done() == {"is_new_club"}
    add_member(console, "Alun Brindley")
    change_settings(console, club={"national_id": "123456"})
    night_of(3, practice=True)
    console.http.get("/console/backups/download").raise_for_status()
    facts = ("members", "national_id", "session", "downloaded_backup")
    assert done() == {"is_new_club", *(f"has_{each}" for each in facts)}
