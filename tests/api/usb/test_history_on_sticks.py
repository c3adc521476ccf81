"""Carrying session files and a club's history on USB sticks."""

import json

from tests.support.builders import kbs
from tests.support.drivers.imports import bring_in
from tests.support.drivers.restores import download, restore
from tests.support.drivers.room import Room, played
from tests.support.fakes.sticks import files_on, folders_on

OFFERS = "/console/imports/sticks"
FILE = "Trickbox/2026-03-03 Tuesday Pairs/session_20260303.trickbox-session"


def take(console, offer):
    console.post("/console/imports/one/stick", offer)
    console.post("/console/imports/one/preview")
    return console.post("/console/imports/one/take", {})["summary"]


def test_an_unnamed_stick_does_not_carry_the_session_file(on, room, stick):
    room.play_out().finish()
    on.pi.insert(stick)
    on.tick()
    assert FILE.replace("session_20260303.trickbox-session", "competitions/index.htm") in files_on(
        stick
    )
    assert FILE not in files_on(stick)


def test_a_correction_goes_home_and_comes_back_on_the_clubs_stick(on, room, clubs_stick, home):
    room.play_out().finish()
    on.tick()
    on.pi.pull_out()
    on.tick()
    bring_in(home, {"file": files_on(clubs_stick)[FILE]})
    laptop = Room.existing(home.address, home)
    laptop.reopen()
    laptop.rule(1, 1, played("6NT", tricks=12)).raise_for_status()
    laptop.finish()
    corrected = home.http.get(f"{laptop.path}/file").content
    (clubs_stick / FILE).write_bytes(corrected)

    on.pi.insert(clubs_stick)
    on.tick()
    assert files_on(clubs_stick)[FILE] == corrected  # the box has not written over it
    (offer,) = room.console.get(OFFERS)
    assert (offer["name"], offer["is_session"]) == (FILE, True)
    assert not offer["is_from_mid_session"]
    assert take(room.console, offer) == "Changed 1 session."
    assert room.play(1, 1)["outcome"]["contract"] == "6NT"
    on.tick()
    assert not room.console.get(OFFERS)
    (written,) = (v for name, v in files_on(clubs_stick).items() if "usebio_" in name)
    assert b"6NT" in written


def test_kbs_moves_in_from_a_stick_and_is_not_written_back_to_it(on, console, stick):
    (_, _, contact), *records = kbs.invented_club(weeks=3)
    kbs.database(stick / "club/data.db", records)
    (stick / "club/contact.js").write_text(json.dumps(contact))
    on.pi.insert(stick)
    on.tick()
    (offer,) = console.get(OFFERS)
    assert take(console, offer) == "Imported 4 sessions and 40 members."
    console.post("/console/box/write-stick", {})
    on.tick()
    assert (folders_on(stick), on.pi.mounted) == ([], None)


def test_what_a_restore_left_behind_in_mid_session_is_marked_as_that(on, room, clubs_stick):
    backup = download(room.console)
    room.play_round(1)
    on.tick()
    restore(room.console, backup)
    on.tick()
    assert [each["is_from_mid_session"] for each in room.console.get(OFFERS)] == [True]
