"""Importing a corrected night, and a list of members, through the console’s import page."""

import datetime

import pytest

from appliance.club.app.services import Services
from appliance.uplink.bridgewebs import Bridgewebs
from tests.support.builders.usebio_nights import NAMES, lines, night, with_scores_changed
from tests.support.drivers.imports import bring_in
from tests.support.drivers.room import PIN
from tests.support.fakes.bridgewebs import give_account

CORRECTED = night(with_scores_changed(2), ("Zoe Young", *NAMES[1:]))
IMPORTED = "[aria-label='The sessions in the import']"


@pytest.fixture
def services(club, site):
    return Services.without_box(club, Bridgewebs(site.url))


@pytest.fixture
def director(devices, address, console):
    return devices.console(address).sign_in(PIN)


def give(director, files):
    director.page.goto("/director#/sessions")
    director.follow("Import")
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": e} for name, e in files.items()]
    director.page.get_by_label("Choose files").set_input_files(chosen)


def test_a_corrected_night_is_previewed_taken_and_undone(director, console):
    session = bring_in(console, {"monday.xml": night()})["files"][0]["session"]
    give_account(console)
    director.page.goto(f"/director#/sessions/{session}/finish")
    director.tap("Upload to Bridgewebs")
    director.shows("The results and competitions are on Bridgewebs.")

    give(director, {"monday.xml": CORRECTED})
    director.shows("Would change 1 session.")
    assert director.rows(IMPORTED) == [["02/03/2026", "Monday Pairs", "Changed"]]
    director.shows("Pair 1: Zoe Young in place of Ann Archer.")
    director.look_at_both_sizes("again-preview")
    director.tap("Import")
    director.shows("Changed 1 session.")
    director.look_at_both_sizes("again-done")
    director.tap("Undo")
    director.shows("This change has been undone.")
    director.follow("Open the session")
    director.shows("Nothing has changed since.")

    director.page.goto(f"/director#/sessions/{session}/history")
    director.shows("Undid: Imported again from OldScore, which changed 1 name, 2 results")
    director.look("again-history")
    director.tap("Undo")
    director.shows("Undone.")
    director.follow("Files")
    director.shows("This session has changed since it was uploaded")
    director.follow("Ranking")
    director.shows("Zoe Young")


def test_many_nights_are_a_table_with_those_that_need_a_look_first(director, console):
    days = (datetime.date(2026, 3, 2) - datetime.timedelta(weeks=week) for week in range(14))
    files = {
        f"{day:%Y%m%d}.xml": night(lines(week + 1), date=f"{day:%d/%m/%Y}")
        for week, day in enumerate(days)
    }
    report = bring_in(console, dict(list(files.items())[:12]))
    console.post(f"/console/sessions/{report['files'][0]['session']}/remove")
    give(director, files | {"20260302.xml": night(with_scores_changed(6))})
    statuses = [row[2] for row in director.rows(IMPORTED)]
    assert statuses == ["In the bin", "Changed", "New", "New", *["Same"] * 10]
    director.look_at_both_sizes("again-many")
    director.choose("Monday Pairs of 15/12/2025 is in the bin.", "Bring it back")
    director.shows("Back from the bin (1)")
    director.page.reload()  # The preview and its answers are kept.
    director.shows("Back from the bin (1)")
    assert len(director.rows(IMPORTED)) == 14
    director.select("Show", "New (2)")
    assert len(director.rows(IMPORTED)) == 2
    director.tap("Import")
    director.shows("Imported 2 sessions. Changed 1 session. Brought back 1 session from the bin.")
    assert len(console.get("/console/sessions")) == 14


def test_a_list_of_members_is_taken_to_its_own_page(director, console):
    give(director, {"members.csv": b"Surname,First name\nArcher,Ann\nBrook,Bob\n"})
    director.shows("Import a list of members")
    director.shows("2 new")
    director.tap("Import")
    director.shows("Added 2 members")

    give(director, {"monday.xml": night(), "more.csv": b"Surname,First name\nYoung,Zoe\n"})
    director.look("again-with-a-list")
    director.tap("Open more.csv under Members")
    director.shows("1 new")
