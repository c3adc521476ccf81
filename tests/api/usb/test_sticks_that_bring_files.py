"""Somebody who only brings a file is given nothing unasked."""

import io
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest

from appliance.club.ports.hardware import Light
from tests.support.builders import deals
from tests.support.drivers.room import add_member, refusal, three_tables
from tests.support.fakes.sticks import collect, days_on, files_on, folders_on, hardware

PBN = (
    b'[Board "1"]\n[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n'
)
USEBIO = '<?xml version="1.0"?>\n<USEBIO Version="1.2"><EVENT/></USEBIO>'
MEMBERS = "Surname,First name,EBU number\r\nVosper,Siân,111\r\nPenhale,Ifor,222\r\n"
LISTS = "/console/member-list"


def zipped(name):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(name, USEBIO)
    return content.getvalue()


def database():
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE scores (key)")
        return db.serialize()


def bring(stick, path, content):
    (stick / path).parent.mkdir(parents=True, exist_ok=True)
    (stick / path).write_bytes(content)


def test_a_member_brings_the_deals_and_the_scorer_still_gets_every_night(
    on, console, night_of, tmp_path
):
    anonymous = add_member(console, "Sian Vosper", "111", flags=["anonymous"])
    night_of(2, anonymous), night_of(3, anonymous)
    bring(members := tmp_path / "member", "Wednesday.pbn", PBN)
    on.pi.insert(members)
    on.tick()
    on.box.usb.write_again()  # This is the button, which anybody can press.
    on.tick()
    (shown,) = hardware(console)["sticks"]
    assert (shown["brought"], on.box.light) == (["Wednesday.pbn"], Light.SAFE_UNWRITTEN)
    assert shown["visit"]["not_written"] == ["2026-03-03 Pairs", "2026-03-02 Pairs"]
    night_of(4)
    on.tick()
    assert [each.name for each in members.iterdir()] == ["Wednesday.pbn"]
    on.pi.pull_out()

    collect(on, tmp_path / "scorer")
    assert days_on(tmp_path / "scorer") == [2, 3, 4]


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("March/week 1/DEALS.DUP", b"0" * 156),
        ("Trickbox/2026-03-01 Teams/hands.pbn", PBN),
        ("results.xml", USEBIO.encode("utf-16")),
        ("KBS/data.db", database()),
        ("old years.zip", zipped("2019/results.xml")),
        ("members.csv", MEMBERS.encode("cp1252")),
        ("contact.js", b'[[1,"Vosper","Sian","","","",""]]'),
        ("tuesday.trickbox-session", b"{}"),
        ("trickbox-9.1.update", b"signed"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_any_importable_file_holds_the_results_back(on, console, night_of, stick, path, content):
    night_of(3)
    bring(stick, path, content)
    on.pi.insert(stick)
    on.tick()
    assert (list(files_on(stick)), hardware(console)["sticks"][0]["brought"]) == ([path], [path])


def test_other_files_hold_nothing_back(on, night_of, stick):
    night_of(3)
    bring(stick, "Photos/Thumbs.db", b"\xd0\xcf\x11\xe0" + bytes(600))
    bring(stick, "Photos/holiday.zip", zipped("beach.jpg"))
    bring(stick, "half.zip", zipped("results.xml")[:50])
    bring(stick, "accounts.csv", b"Date,Amount,Balance\r\n3/3/2026,12.50,340.00\r\n")
    bring(stick, "locked.xlsx", b"\xd0\xcf\x11\xe0" + bytes(600))
    bring(stick, "empty.ods", b"")
    bring(stick, "autorun.xml", b"<settings/>")
    assert collect(on, stick) == ["2026-03-03 Pairs"]


def test_files_that_trickbox_wrote_hold_nothing_back(on, address, console, night_of, stick):
    room = three_tables(address, console, title="Pairs")
    deals.load(room).raise_for_status()
    room.play_out().finish()
    on.pi.insert(stick)
    on.tick()
    fresh = console.post("/console/deal-sets", {"name": "10 March", "boards": 2})["id"]
    console.post(f"/console/deal-sets/{fresh}/stick")
    console.post("/console/box/write-stick", {"private": True})
    on.tick()
    on.pi.pull_out()
    on.tick()
    shutil.copytree(stick / "Trickbox/Deals for 10 March", stick / "For the machine")
    for each in (stick / "Trickbox/2026-03-03 Pairs").glob("[!.]*.*"):
        shutil.copy(each, stick)
    bring(stick, "download.zip", console.http.get(f"{room.path}/export.zip").content)
    assert {".pbn", ".xml", ".csv", ".trickbox-session"} <= {e.suffix for e in stick.iterdir()}
    night_of(10)
    collect(on, stick)
    assert days_on(stick) == [3, 10]


@pytest.mark.parametrize("route", ["write-stick", "scorers-sticks", "club-stick"])
def test_one_tap_writes_it(on, console, night_of, stick, route):
    night_of(3)
    bring(stick, "Wednesday.pbn", PBN)
    stick_id = on.pi.insert(stick)
    on.tick()
    console.post(f"/console/box/{route}", {"stick": stick_id})
    on.tick()
    assert (days_on(stick), on.box.light) == ([3], Light.SAFE)
    on.pi.pull_out()
    night_of(10)
    on.pi.insert(stick)
    on.tick()
    assert days_on(stick) == ([3] if route == "write-stick" else [3, 10])


def test_it_is_given_no_note_of_a_session_in_play_but_is_given_papers(on, room, stick):
    room.play_round(1)
    bring(stick, "Wednesday.pbn", PBN)
    on.pi.insert(stick)
    on.tick()
    room.console.post(f"{room.path}/papers/stick")
    on.tick()
    assert folders_on(stick) == ["Cards for 3 tables, Mitchell"]


def test_a_member_list_is_previewed_and_imported_from_a_stick(on, console, stick):
    def send(route, path):
        return console.send(f"{LISTS}/{route}?stick={stick_id}&name={path}")

    bring(stick, "Club/Members.CSV", MEMBERS.encode())
    bring(stick, "private.txt", MEMBERS.encode())
    bring(stick, "empty.csv", b"")
    stick_id = on.pi.insert(stick)
    on.tick()
    offered = [each["path"] for each in console.get(f"{LISTS}/sticks")]
    assert offered == ["Club/Members.CSV", "empty.csv"]
    refusal(send("preview", "private.txt"), 404)
    assert refusal(send("preview", "empty.csv"), 422) == "empty.csv: the file is empty."

    assert len(send("preview", "Club/Members.CSV").json()["new"]) == 2
    assert console.get("/console/members") == []
    assert send("import", "Club/Members.CSV").json()["added"] == 2
    assert (len(console.get("/console/members")), on.pi.mounted) == (2, None)
    on.pi.pull_out()
    on.tick()
    assert "no longer on a stick" in refusal(send("preview", "Club/Members.CSV"), 404)
