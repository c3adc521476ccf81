"""Entries that a device offers again after a restore, and those whose session is missing."""

import pytest

from appliance.club.table import unplaced_results
from tests.support.drivers.phones import fitting, misfitting
from tests.support.drivers.restores import Outbox, download, restore
from tests.support.drivers.room import PASSED_OUT, Room, played, refusal

MISSING = "/console/missing-sessions"
LABEL = {"title": "Tuesday Pairs", "date": "2026-03-03", "ns": "1", "ew": "11"}


@pytest.fixture
def tablet(hall):
    return Outbox(hall.tablet(1))


def history(hall):
    return hall.console.get(f"{hall.room.path}/history", everything=True)


def requests(hall):
    return [(each["board"], each["asked"], each["outcome"]) for each in hall.referrals]


def test_what_the_backup_has_changes_nothing_whatever_the_director_did_with_it(hall, tablet):
    tablet.play(1)
    hall.room.rule(1, 1, fitting(1, 9)).raise_for_status()
    hall.room.rule(1, 2, None).raise_for_status()
    tablet.enter(1, 3, fitting(3, 8), correction=True).raise_for_status()
    hall.do(f"referrals/{hall.referrals[0]['id']}", use=False)
    tablet.enter(1, 3, fitting(3, 7), correction=True)
    tablet.send("withdraw", round=1, board=3).raise_for_status()
    tablet.enter(1, 3, fitting(3, 7), correction=True)
    restore(hall.console, download(hall.console))
    before = hall.room.state, history(hall)
    assert set(tablet.offer_again()) == {200}
    assert (hall.room.state, history(hall)) == before
    assert requests(hall) == [(3, True, fitting(3, 7))]


def test_a_second_restore_of_the_same_backup_is_filled_in_again(hall, tablet):
    backup = download(hall.console)
    tablet.play(1)
    for _ in range(2):
        restore(hall.console, backup)
        assert not hall.room.play(1, 3)["entered"]
        tablet.offer_again(), tablet.offer_again()
        assert (hall.room.play(1, 3)["outcome"], hall.referrals) == (fitting(3), [])


def test_corrections_and_withdrawals_since_the_backup_end_as_they_did(hall, tablet):
    tablet.enter(1, 1)
    tablet.enter(1, 1, fitting(1, 9), correction=True)
    backup = download(hall.console)
    tablet.send("withdraw", round=1, board=1)
    tablet.enter(1, 2)
    tablet.enter(1, 2, fitting(2, 9), correction=True)
    tablet.enter(1, 2, fitting(2, 8), correction=True)
    tablet.send("no-time", table=1, round=1, boards=[3]).raise_for_status()
    restore(hall.console, backup)
    assert set(tablet.offer_again()) == {200}
    assert requests(hall) == [(2, True, fitting(2, 8))]
    assert hall.room.play(1, 2)["outcome"] == fitting(2)
    assert tablet.device.due(1, 3)["delay"] == "no_time"


def test_a_correction_may_come_back_before_the_result_from_another_device(hall, tablet):
    phone, backup = Outbox(hall.phone(1)), download(hall.console)
    tablet.enter(1, 1)
    phone.enter(1, 1, fitting(1, 9), correction=True).raise_for_status()
    restore(hall.console, backup)
    assert phone.offer_again() == tablet.offer_again() == [200]
    assert hall.room.play(1, 1)["outcome"] == fitting(1)
    assert requests(hall) == [(1, True, fitting(1, 9))]


def test_only_a_result_that_differs_from_all_that_the_director_typed_is_referred(hall, tablet):
    backup = download(hall.console)
    tablet.play(1)
    tablet.enter(1, 1, fitting(1, 11), correction=True)
    restore(hall.console, backup)
    for board, tricks in ((1, 10), (1, 11), (2, 10), (3, 9)):
        hall.room.rule(1, board, fitting(board, tricks)).raise_for_status()
    assert tablet.offer_again() == [200, 200, 409, 200]
    assert requests(hall) == [(3, False, fitting(3))]
    assert hall.room.play(1, 1)["outcome"] == fitting(1, 11)


def test_saying_resent_does_not_test_a_guess_without_a_restore(hall, tablet):
    hall.room.rule(1, 1, fitting(1))
    late = Outbox(hall.phone(1))
    late.rejoin().raise_for_status()
    late.enter(1, 1, correction=True, resent=True).raise_for_status()
    assert late.device.due(1, 1)["asked"]


def test_a_result_moved_to_the_right_board_ends_on_that_board(hall, tablet):
    backup = download(hall.console)
    tablet.enter(1, 1, misfitting(1))
    tablet.enter(1, 2, misfitting(1), instead_of=1).raise_for_status()
    tablet.enter(1, 1).raise_for_status()
    restore(hall.console, backup)
    assert tablet.offer_again() == [200] * 3
    assert [hall.room.play(1, board)["outcome"] for board in (1, 2)] == [fitting(1), misfitting(1)]


def test_a_result_entered_after_an_erasure_that_the_backup_lacks_is_scored(hall, tablet):
    backup = download(hall.console)
    hall.room.rule(1, 1, fitting(1, 7)), hall.room.rule(1, 1, None)
    tablet.enter(1, 1).raise_for_status()
    restore(hall.console, backup)
    assert tablet.offer_again() == [200]
    assert hall.room.play(1, 1)["outcome"] == fitting(1)


def test_results_go_to_the_director_if_the_backup_has_no_movement(address, console):
    room = Room(address, console, 3)
    backup = download(console)
    room.choose("mitchell-3", 3)
    tablet = Outbox(room.phone(1))
    tablet.enter(1, 1).raise_for_status()
    restore(console, backup)
    assert tablet.offer_again() == [409]
    room.choose("mitchell-3", 3)
    console.post(f"{room.path}/referrals/{room.view['referrals'][0]['id']}", {"use": True})
    assert room.play(1, 1)["outcome"] == fitting(1)


def test_a_device_that_comes_back_after_the_finish_delivers_to_the_director(hall):
    backup = download(hall.console)
    phone = Outbox(hall.phone(1)).play(1)
    restore(hall.console, backup)
    hall.room.finish()
    assert phone.offer_again() == [409] * 3
    assert {each["reason"] for each in hall.referrals} == {"the session had finished"}


@pytest.fixture
def lost(address, console):
    """A tablet with three entries, whose session the club has just lost, and a backup with it."""
    empty, room = download(console), Room(address, console, 3)
    room.choose("mitchell-3", 3)
    backup, tablet = download(console), Outbox(room.phone(1))
    tablet.enter(1, 2, PASSED_OUT, label=LABEL)
    tablet.enter(1, 1, played(lead="KH"), label=LABEL)
    tablet.enter(1, 1, played(tricks=9), label=LABEL, correction=True)
    restore(console, empty)
    refusal(tablet.rejoin(), 404)
    return tablet, backup


def send_all(tablet):
    return [tablet.device.send(*each).status_code for each in tablet.kept]


def test_the_director_can_read_the_results_of_a_missing_session(console, lost):
    tablet, backup = lost
    assert send_all(tablet) == send_all(tablet) == [404] * 3
    session = tablet.device.session
    assert console.get(MISSING) == [
        {"id": session, "title": "Tuesday Pairs", "date": "2026-03-03", "results": 3}
    ]
    lines = console.get(f"{MISSING}/{session}")
    assert [(e["board"], e["ew"], e["outcome"], e["score"], e["correction"]) for e in lines] == [
        (1, "11", played(lead="KH"), 420, False),
        (1, "11", played(tricks=9), -50, True),
        (2, "11", PASSED_OUT, 0, False),
    ]
    restore(console, backup)
    assert (tablet.offer_again(), console.get(MISSING)) == ([200] * 3, [])


def test_only_results_that_the_director_has_seen_are_dismissed(console, lost):
    tablet, _ = lost
    dismiss = f"{MISSING}/{tablet.device.session}/dismiss"
    for each in tablet.kept[:2]:
        tablet.device.send(*each)
    assert "has changed" in refusal(console.send(dismiss, {"results": 1}), 409)
    console.post(dismiss, {"results": 2})
    assert console.get(MISSING) == []
    assert send_all(tablet) == [409, 409, 404]
    assert [each["results"] for each in console.get(MISSING)] == [1]


def test_the_latest_dismissal_can_be_undone(console, lost):
    tablet, _ = lost
    path = f"{MISSING}/{tablet.device.session}"
    tablet.device.send(*tablet.kept[0])
    first = console.post(f"{path}/dismiss", {"results": 1})
    console.post(f"{path}/restore", first)
    assert send_all(tablet) == [404] * 3
    before = console.get(path)
    second = console.post(f"{path}/dismiss", {"results": 3})
    assert "last taken off" in refusal(console.send(f"{path}/restore", first), 409)
    assert console.get(path) == []
    console.post(f"{path}/restore", second)
    assert console.get(path) == before
    assert "last taken off" in refusal(console.send(f"{path}/restore", second), 409)


def test_the_list_has_a_limit(console, lost, monkeypatch):
    monkeypatch.setattr(unplaced_results, "MOST_LISTED", 2)
    assert send_all(lost[0]) == [404] * 3
    assert [each["results"] for each in console.get(MISSING)] == [2]


def test_a_playing_director_is_told_of_the_results_but_not_shown_them(address, console, lost):
    send_all(lost[0])
    again = Room(address, console, 3)
    again.choose("mitchell-3", 3)
    console.post(f"{again.path}/playing", {"pair": again.pair(1, "NS")})
    (missing,) = console.get(MISSING)
    assert console.http.get(f"{MISSING}/{missing['id']}").is_client_error


def test_a_session_in_the_bin_is_not_reported_as_missing(hall, tablet):
    entry = {**tablet.device.entry(1, 1, fitting(1)), "id": "one", "label": LABEL}
    hall.do("remove")
    refusal(tablet.device.send("/table/results", entry), 404)
    assert hall.console.get(MISSING) == []
