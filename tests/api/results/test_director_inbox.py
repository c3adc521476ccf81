"""What waits for the director, the history, and a director who plays."""

import json

import pytest

from tests.support.drivers.mishaps import Desk
from tests.support.drivers.room import average, played, refusal


@pytest.fixture
def desk(room):
    return Desk(room)


def ask_correction(room, table, round, board, outcome):
    phone = room.phones[table]
    phone.refresh()
    phone.post("/table/results", {**phone.entry(round, board, outcome), "correction": True})


def history(room, **query):
    return room.console.get(f"{room.path}/history", **query)["entries"]


def test_calls_come_first_in_the_list_and_go_when_answered(desk, room):
    desk.play(1, but=[(1, 2)])
    desk.play(2)
    phone = room.phones[3]
    phone.post("/table/call", {"session": room.id})
    assert desk.needs == [("call", 3, []), ("late", 1, [2])]
    assert phone.refresh()["seated"]["calling"]
    room.console.post(f"{room.path}/tables/3/answer")
    assert desk.needs == [("late", 1, [2])]
    assert not phone.refresh()["seated"]["calling"]


def test_a_phone_that_has_gone_quiet_is_listed_until_it_is_heard(pass_time, desk, room):
    assert desk.needs == []
    pass_time(minutes=16)
    for table in (1, 3):
        room.phones[table].refresh()
    assert desk.needs == [("silent", 2, [])]
    room.phones[2].refresh()
    assert desk.needs == []


def test_a_tables_correction_counts_only_once_the_director_accepts_it(desk, room):
    desk.enter(1, 1, 1, "4S", "N", 10)
    ask_correction(room, 1, 1, 1, played("4SX", "N", 10))
    [asked] = room.view["referrals"]
    assert (asked["asked"], asked["standing_score"], asked["score"]) == (True, 420, 590)
    assert room.play(1, 1)["score"] == 420
    room.console.post(f"{room.path}/referrals/{asked['id']}", {"use": True})
    desk.expect(1, (1, 11, 590))
    desk.ends_right()


def test_finish_lists_a_result_that_is_under_appeal(desk, room):
    desk.play(1, 2, 3)
    play = {key: room.play(1, 1)[key] for key in ("board", "ns", "ew")}
    room.console.post(f"{room.path}/queries", {**play, "query": "appeal", "note": "Slow pass"})
    [listed] = (c for c in room.console.get(f"{room.path}/check") if c["topic"] == "queries")
    assert "Slow pass" in listed["items"][0]["text"]
    room.console.post(f"{room.path}/queries", {**play, "query": None})
    assert room.view["queries"] == []


def test_the_history_says_who_changed_what_from_what(desk, room):
    desk.enter(1, 1, 1, "4S", "N", 10)
    room.rule(1, 1, played("4S", "N", 9)).raise_for_status()
    corrected, entered = history(room, board=1)
    assert (entered["who"], entered["undoable"]) == ("Table 1", False)
    assert (corrected["who"], corrected["why"]) == ("Director", "Corrected board 1 at table 1")
    [change] = corrected["changes"]
    assert (change["before"]["score"], change["after"]["score"]) == (420, -50)
    assert entered not in history(room)
    assert entered in history(room, everything=True)


def test_nothing_that_a_playing_director_can_fetch_depends_on_a_board_still_to_play(desk, room):
    """The same evening is shown twice, with different results on the hidden board."""
    console, path = room.console, room.path
    console.post(f"{path}/playing", {"pair": desk.ids[1]})
    desk.play(1)
    pair, stray = desk.ids[2], {"round": 1, "table": 2, "entered": 3, "board": 4}
    routes = ["", "/plays", "/rankings", "/check", "/travellers/A", "/history?board=3&most=1"]
    routes += [f"/pairs/{pair}/scorecard", f"/pairs/{pair}/boards/3", "/results.htm", "/export.zip"]
    routes += ["/rankings?method=cross_imps"]
    ids = ("id", "revision", "time")

    def seen(outcome):
        room.rule(2, 3, outcome).raise_for_status()
        replies = [console.http.get(path + each) for each in routes]
        replies.append(desk.preview("wrong_board", **stray))
        return [
            json.loads(each.text, object_pairs_hook=lambda kv: [e for e in kv if e[0] not in ids])
            for each in replies
        ]

    assert seen(played("6H", "E", 12)) == seen(played("1NT", "S", 5, "KH"))
    assert room.play(2, 3)["hidden"]
    assert room.play(1, 1)["score"] is not None
    assert "yet to play" in refusal(console.http.get(f"{path}/results.htm"), 403)


def test_a_playing_director_rules_unseen_and_sees_each_board_once_it_is_played(desk, room):
    room.console.post(f"{room.path}/playing", {"pair": desk.ids[1]})
    desk.play(1, but=[(2, 3), (2, 4)])
    room.rule(2, 3, average(60, 40)).raise_for_status()
    desk.enter(2, 1, 4, "4S", "N", 10)
    ask_correction(room, 2, 1, 4, played("4SX", "N", 10))
    [asked] = room.view["referrals"]
    assert (asked["outcome"], asked["standing"]) == (None, None)
    room.console.post(f"{room.path}/referrals/{asked['id']}", {"use": True})
    desk.play(2)
    assert [each["board"] for each in room.view["boards"] if each["hidden"]] == [5, 6]
    assert room.play(2, 4)["score"] == 790
    desk.expect(3, (2, 12, (60, 40)))
    desk.expect(4, (2, 12, 790))
    desk.ends_right()


def test_a_phone_is_not_sent_a_view_that_it_already_has(room):
    http = room.phones[1].http
    known = {"If-None-Match": http.get("/table").headers["ETag"]}
    assert http.get("/table", headers=known).status_code == 304
    assert room.phones[2].http.get("/table", headers=known).json()["seated"]["table"] == 2
    room.enter(1, 1, 1).raise_for_status()
    assert http.get("/table", headers=known).json()["seated"]["rounds"][0]["boards"][0]["done"]
