"""A stick is judged by what is on it, and not by who collected first."""

import shutil

import pytest

from appliance.club.export import export_folder
from appliance.club.ports.hardware import Light
from tests.support.drivers.leagues import LeagueDriver
from tests.support.drivers.room import add_member, played, three_tables
from tests.support.fakes.bridgewebs import give_account
from tests.support.fakes.sticks import collect, days_on, files_on, folders_on, hardware

WRITE = "/console/box/write-stick"


@pytest.fixture
def latest_two(monkeypatch):
    """Every stick gets two sessions, not ten, so that a test need not play so many."""
    monkeypatch.setattr("appliance.store.sessions.usb_exports._LATEST_FINISHED", 2)


@pytest.fixture
def exported(monkeypatch):
    """The day of each session whose files are made from now on."""
    days, export = [], export_folder.export

    def noting(club, state, **options):
        days.append(state.session.details.date.day)
        return export(club, state, **options)

    monkeypatch.setattr(export_folder, "export", noting)
    return days


def correct(room):
    room.correct_result(1, 1, played("7NT", "N", 13))


def usebio(stick, day):
    return stick / f"Trickbox/2026-03-{day:02} Pairs/usebio_202603{day:02}.xml"


def test_a_stick_gets_the_latest_ten_and_any_that_no_stick_has_had(on, console, night_of, tmp_path):
    first, *_ = [night_of(day) for day in range(1, 13)]
    collect(on, tmp_path / "first")
    assert days_on(tmp_path / "first") == list(range(1, 13))
    collect(on, tmp_path / "second")
    assert days_on(tmp_path / "second") == list(range(3, 13))

    on.pi.insert(tmp_path / "second")
    on.tick()
    console.post(WRITE, {"session": first.id})
    on.tick()
    assert days_on(tmp_path / "second") == [1, *range(3, 13)]


def test_a_stick_is_given_only_what_it_lacks(on, console, night_of, stick, exported):
    first = night_of(3)
    night_of(10)
    collect(on, stick)
    first.phones[1].send("/table/leave", {"session": first.id})
    exported.clear()
    collect(on, stick)
    assert exported == []
    assert len(hardware(console)["last_stick"]["folders"]) == 2
    night_of(17)
    collect(on, stick)
    assert exported == [17]


@pytest.mark.parametrize("mishap", ["folder deleted", "file deleted", "formatted"])
def test_it_is_judged_by_what_is_really_on_it(on, night_of, stick, mishap):
    night_of(3), night_of(10)
    collect(on, stick)
    whole = files_on(stick)
    if mishap == "file deleted":
        usebio(stick, 3).unlink()
    else:
        shutil.rmtree(stick / "Trickbox" if mishap == "formatted" else usebio(stick, 3).parent)
    collect(on, stick)
    assert files_on(stick) == whole


def test_a_damaged_file_is_kept_and_the_session_is_written_beside_it(on, night_of, stick):
    night_of(3), night_of(10)
    collect(on, stick)
    sound = usebio(stick, 3).read_bytes()
    usebio(stick, 3).write_bytes(sound[:-1] + b"\0")
    collect(on, stick)
    assert files_on(stick)["Trickbox/2026-03-03 Pairs (2)/usebio_20260303.xml"] == sound


def test_a_folder_from_the_first_release_is_renewed_once(on, night_of, stick, exported):
    night_of(3)
    collect(on, stick)
    listed = usebio(stick, 3).with_name(".trickbox-checksums")
    stamp, *lines = filter(None, listed.read_text().split("\n"))
    listed.write_text("\n".join([" ".join(stamp.split()[:2]), *lines, ""]))
    exported.clear()
    collect(on, stick)
    assert (collect(on, stick), exported) == (["2026-03-03 Pairs"], [3])


@pytest.mark.parametrize("corrected", ["a result", "a national number"])
@pytest.mark.parametrize("later_nights", [1, 2])
def test_a_stick_gets_a_correction_that_another_has_collected(
    on, console, night_of, stick, latest_two, corrected, later_nights
):
    member = add_member(console, "Siân Vosper", "111")
    room = night_of(3, member)
    for day in range(10, 10 + later_nights):
        night_of(day)
    collect(on, stick)
    before = usebio(stick, 3).read_bytes()
    if corrected == "a result":
        correct(room)
    else:
        add_member(console, "Siân Vosper", "222", id=member)
    collect(on, another := stick.with_name("another"))
    collect(on, stick)
    assert before != usebio(stick, 3).read_bytes() == usebio(another, 3).read_bytes()


def test_only_the_latest_of_several_sessions_is_given_the_ladders(on, night_of, stick):
    night_of(3), night_of(10)
    collect(on, stick)
    assert [each.parent.name for each in stick.rglob("competitions")] == ["2026-03-10 Pairs"]


def test_a_correction_renews_the_ladders_in_the_latest_folder(on, night_of, stick, exported):
    room = night_of(3)
    night_of(10), night_of(17)
    collect(on, stick)
    correct(room)
    exported.clear()
    collect(on, stick)
    assert exported == [3, 17]


def test_a_session_with_a_new_date_leaves_no_folder_under_the_old(on, console, night_of, stick):
    room = night_of(3)
    collect(on, stick)
    console.post(f"{room.path}/details", {**room.view["details"], "date": "2026-03-04"})
    assert collect(on, stick) == ["2026-03-04 Pairs"]


def test_two_sticks_both_get_what_was_uncollected(on, night_of, tmp_path, latest_two):
    night_of(3), night_of(10), night_of(17)
    on.pi.insert(tmp_path / "a")
    assert collect(on, tmp_path / "b") == folders_on(tmp_path / "a")
    assert days_on(tmp_path / "a") == [3, 10, 17]


def test_the_clubs_stick_collects_nothing_on_the_scorers_behalf(
    on, night_of, clubs_stick, tmp_path, latest_two
):
    for day in (3, 10, 17):
        night_of(day)
        on.tick()
    on.pi.pull_out()
    collect(on, tmp_path / "scorer")
    assert days_on(tmp_path / "scorer") == days_on(clubs_stick) == [3, 10, 17]


def test_a_new_clubs_stick_is_not_given_what_others_have_had(
    on, console, night_of, stick, tmp_path, latest_two
):
    night_of(3), night_of(10), night_of(17)
    collect(on, tmp_path / "scorer")
    console.post("/console/box/club-stick", {"stick": (on.pi.insert(stick), on.tick())[0]})
    on.tick()
    assert (days_on(stick), on.box.light) == ([10, 17], Light.SAFE)


def test_years_that_nobody_collected_are_not_all_sent(on, night_of, stick, latest_two, monkeypatch):
    monkeypatch.setattr("appliance.store.sessions.usb_exports._LONGEST_WAIT", 3)
    for day in (3, 10, 17, 24):
        night_of(day)
    collect(on, stick)
    assert days_on(stick) == [10, 17, 24]


def test_a_round_exports_only_the_session_in_play(
    on, address, console, night_of, clubs_stick, exported
):
    night_of(1), night_of(2)
    on.tick()
    three_tables(address, console).play_round(1)
    exported.clear()
    on.tick()
    assert exported == [3]


@pytest.mark.parametrize("stays_in", [False, True])
def test_a_typed_league_result_renews_the_pages_in_the_latest_folder(
    on, address, console, night_of, stick, exported, stays_in
):
    league = LeagueDriver(address, console, ["Kings", "Queens"]).make()
    night_of(3), night_of(10)
    if stays_in:
        on.pi.insert(stick)
    update = on.tick if stays_in else lambda: collect(on, stick)
    update()
    exported.clear()
    league.type_in("Kings", "Queens", 57, 31).raise_for_status()
    update(), update()
    assert exported == [10]
    (page,) = stick.rglob("league-*.htm")
    assert "57–31" in page.read_text()


def test_a_new_competition_renews_the_pages_too(on, console, night_of, stick):
    night_of(3)
    collect(on, stick)
    console.post("/console/competitions", {"name": "Harvest Cup"})
    collect(on, stick)
    assert b"Harvest Cup" in files_on(stick)["Trickbox/2026-03-03 Pairs/competitions/index.htm"]


def test_a_new_grade_sends_no_session_again(on, console, night_of, stick, exported, latest_two):
    ann = add_member(console, "Ann Ash", grade="51")
    night_of(3, ann), night_of(10, ann), night_of(17, ann)
    collect(on, stick)
    exported.clear()
    member = console.get(f"/console/members/{ann}")["member"]
    console.post("/console/members", member | {"grade": "52"})
    collect(on, stick)
    assert exported == []


def test_a_box_is_owed_a_stick_and_never_an_upload(on, console, night_of, stick, latest_two):
    def owed():
        return [each["reason"] for each in console.get("/console/outstanding")["sessions"]]

    give_account(console)
    downloaded, *_ = [night_of(day) for day in (3, 10, 17)]
    assert downloaded.files
    assert owed() == ["not_collected"] * 2
    collect(on, stick)
    assert owed() == []
    assert days_on(stick) == [3, 10, 17]
