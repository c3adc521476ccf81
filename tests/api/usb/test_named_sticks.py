"""Private names go only to a stick that the club has named, or when the director asks."""

import shutil

import pytest

from tests.support.builders import deals
from tests.support.drivers.restores import download, restore
from tests.support.drivers.room import add_member, refusal, three_tables
from tests.support.fakes.sticks import collect, days_on, files_on, folders_on, hardware
from tests.support.oracles.saved_pages import unpacked

WRITE, NAME = "/console/box/write-stick", "/console/box/scorers-sticks"
FOLDER = "2026-03-03 Pairs"
NATIONAL = f"Trickbox/{FOLDER}/national_body_only_20260303.xml"
SESSION_FILE = f"Trickbox/{FOLDER}/session_20260303.trickbox-session"
NOTE = f"Trickbox/{FOLDER}/where_to_send.txt"


@pytest.fixture
def anonymous(console):
    return add_member(console, "Sian Vosper", "900654", flags=["anonymous"])


def naming_her(stick):
    files = ((name, unpacked(each)) for name, each in files_on(stick).items())
    return {name for name, text in files if b"vosper" in text.lower() or b"900654" in text}


def put_in(on, stick, **options):
    stick_id = on.pi.insert(stick, **options)
    on.tick()
    return stick_id


def name_as_scorers(on, console, stick, **options):
    console.post(NAME, {"stick": put_in(on, stick, **options)})
    on.tick()
    on.pi.pull_out()
    on.tick()


def visit(console):
    (stick,) = hardware(console)["sticks"]
    return stick["visit"]


def test_no_file_on_an_unnamed_stick_names_an_anonymous_member(
    on, address, console, anonymous, stick
):
    room = three_tables(address, console, title="Pairs", director="Sian Vosper", ecats_session=99)
    room.name(1, "NS", 0, person=anonymous).raise_for_status()
    deals.load(room).raise_for_status()
    room.play_out().finish()
    put_in(on, stick)
    on.box.usb.write_again()  # This is the button, which anybody can press.
    on.tick()
    assert len(files_on(stick)) > 10
    assert naming_her(stick) == set()
    assert b"ONE FILE WAS LEFT OFF THIS STICK" in files_on(stick)[NOTE]
    assert b"DO NOT SEND YET. You need national_body_only_20260303.xml" in files_on(stick)[NOTE]
    assert visit(console)["without_national_file"] == [FOLDER]
    assert visit(console)["without_session_files"]


def test_a_stick_that_is_named_afterwards_gets_what_was_left_out(
    on, console, night_of, anonymous, stick
):
    night_of(3, anonymous)
    collect(on, stick)
    name_as_scorers(on, console, stick)
    assert naming_her(stick) == {NATIONAL, SESSION_FILE}
    assert folders_on(stick) == [FOLDER, "Scorer stick"]
    assert b"LEFT OFF" not in files_on(stick)[NOTE]
    last = hardware(console)["last_stick"]
    assert (last["without_national_file"], last["without_session_files"]) == ([], False)


def test_a_session_with_a_file_left_out_is_still_owed_to_the_scorer(
    on, console, night_of, anonymous, stick, tmp_path, monkeypatch
):
    monkeypatch.setattr("appliance.store.sessions.usb_exports._LATEST_FINISHED", 1)
    name_as_scorers(on, console, stick)
    night_of(3, anonymous), night_of(10), night_of(17)
    collect(on, tmp_path / "member")
    collect(on, stick)
    assert (days_on(tmp_path / "member"), days_on(stick)) == ([3, 10, 17], [3, 17])
    assert NATIONAL in files_on(stick)


def test_the_director_can_add_the_private_files_to_one_stick_once(
    on, console, night_of, anonymous, stick, tmp_path
):
    night_of(3, anonymous)
    put_in(on, tmp_path / "other")
    stick_id = put_in(on, stick)
    console.post(WRITE, {"stick": stick_id, "private": False})
    on.tick()
    assert naming_her(stick) == set()
    console.post(WRITE, {"stick": stick_id, "private": True})
    on.tick()
    night_of(10, anonymous)
    on.tick()
    assert days_on(stick) == [3, 10]
    assert (naming_her(stick), naming_her(tmp_path / "other")) == ({NATIONAL, SESSION_FILE}, set())


def test_a_member_who_becomes_anonymous_leaves_the_files_of_a_stick(on, console, night_of, stick):
    member = add_member(console, "Sian Vosper", "900654")
    night_of(3, member), night_of(10, director="Sian Vosper"), night_of(17)
    collect(on, stick)
    assert naming_her(stick)
    add_member(console, "Sian Vosper", "900654", id=member, flags=["anonymous"])
    collect(on, stick)
    assert naming_her(stick) == set()


def test_a_scorers_stick_gets_no_backup_and_no_session_in_play(on, console, room, stick):
    name_as_scorers(on, console, stick)
    room.play_round(1)
    assert collect(on, stick) == ["2026-03-03 Tuesday Pairs (NOT FINISHED)", "Scorer stick"]
    room.play_round(2), room.play_round(3)
    assert collect(on, stick) == ["2026-03-03 Tuesday Pairs (provisional)", "Scorer stick"]
    assert not list(stick.rglob("*.trickbox*session"))


def test_each_scorers_stick_can_be_forgotten_while_it_is_away(
    on, console, night_of, anonymous, tmp_path
):
    kept, lost, copy = tmp_path / "kept", tmp_path / "lost", tmp_path / "copy"
    name_as_scorers(on, console, kept, label="NESTA")
    name_as_scorers(on, console, lost, label="OWAIN")
    shutil.copytree(kept, copy)
    nestas, owains = hardware(console)["scorers_sticks"]
    assert (nestas["label"], owains["label"]) == ("NESTA", "OWAIN")
    console.post(f"{NAME}/remove", {"id": owains["id"]})
    night_of(3, anonymous)
    for each in (kept, lost, copy):
        collect(on, each)
    assert [bool(naming_her(each)) for each in (kept, lost, copy)] == [True, False, False]
    refusal(console.send(NAME, {"stick": "gone"}), 404)


def test_a_stick_has_one_name_at_a_time(on, console, clubs_stick):
    def names():
        on.tick()
        shown = hardware(console)
        marks = [each for each in folders_on(clubs_stick) if each.endswith("stick")]
        return shown["has_club_stick"], len(shown["scorers_sticks"]), marks

    (stick,) = hardware(console)["sticks"]
    for _ in range(2):
        console.post(NAME, {"stick": stick["id"]})
        assert names() == (False, 1, ["Scorer stick"])
    console.post("/console/box/club-stick", {"stick": stick["id"]})
    assert names() == (True, 0, ["Club stick"])


def test_a_stick_that_was_named_after_the_backup_is_still_named_after_a_restore(on, console, stick):
    backup = download(console)
    name_as_scorers(on, console, stick)
    restore(console, backup)
    put_in(on, stick)
    assert hardware(console)["sticks"][0]["scorers"]
