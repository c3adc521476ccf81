"""Splitting a tie from the console: the working, the lot, and what is published."""

import pytest

from tests.api.events.test_multi_session_events import Series
from tests.support.drivers.contests import Contested
from tests.support.drivers.events import address_of, fine, notes_in
from tests.support.drivers.imports import bring_in
from tests.support.drivers.knock_outs import KnockOutRoom
from tests.support.drivers.room import played, refusal

BY_LOT = "Takes the trophy on the drawing of lots"


@pytest.fixture
def series(address, console):
    return Series(address, console)


def ties(room):
    return room.console.get(f"{room.path}/ties")


def order(tie):
    return [each["id"] for each in tie["contestants"]]


def figures(tie):
    return {e["test"]: [each["figure"] for each in e["figures"]] for e in tie["steps"]}


def test_a_lot_is_drawn_once_published_if_chosen_and_never_left_stale(series, console, home):
    """The three East-West pairs each score 50%, and nothing tells them apart."""
    room = series.night("ABCDEF", finish=False)
    assert ties(room) == []
    room.finish()
    (tie,) = ties(room)
    assert tie["title"] == "The tie for 1st, East–West"
    where, usebio = address_of(tie, session=room.id), room.files["usebio_20260301.xml"]
    lot = {**where, "among": tie["awaiting_lots"][0], "drawn": True}
    console.post("/console/ties/lot", lot)
    assert "need no lot" in refusal(console.send("/console/ties/lot", lot), 409)
    assert "entered by hand" in refusal(console.send("/console/ties/lot/remove", where), 409)
    drawn = order(ties(room)[0])
    assert notes_in(console.get("/room")["ranking"]) == []

    console.post("/console/ties/choices", {**where, "prize": "trophy"})
    shown = console.get("/room")["ranking"][1]["rows"]
    assert {row["id"]: row["notes"] for row in shown if row["notes"]} == {drawn[0]: [BY_LOT]}
    assert [row["id"] for row in shown] == drawn
    assert {(row["place"], row["tied"]) for row in shown} == {(1, True)}
    assert notes_in(room.phones[1].refresh()["ranking"]) == notes_in(room.rankings) == [BY_LOT]
    files = room.files
    assert all(BY_LOT.encode() in files[each] for each in ("tr.txt", "tr.htm", "tr20260301.htm"))
    assert files["usebio_20260301.xml"] == usebio

    content = console.http.get(f"{room.path}/file").content
    assert b'"version": 2' in content
    bring_in(home, {"night.trickbox-session": content})
    assert order(home.get(f"{room.path}/ties")[0]) == drawn

    fine(room, 1, "EW", -10)
    assert BY_LOT not in notes_in(console.get("/room")["ranking"])
    assert BY_LOT.encode() not in room.files["tr.htm"]
    assert [each["prize"] for each in ties(room)] == [None]
    stale = console.send("/console/ties/choices", {**where, "prize": "place"})
    assert "no longer" in refusal(stale, 409)
    fine(room, 1, "EW", 10)
    assert order(ties(room)[0]) == drawn


def test_a_lot_drawn_in_the_room_is_entered_and_a_slip_can_be_taken_back(series, console):
    room = series.night("ABCDEF")
    (tie,) = ties(room)
    where, among = address_of(tie, session=room.id), tie["awaiting_lots"][0][::-1]
    for wrong, status in ((among[:1] * 3, 422), (among[:2], 409), ([], 422)):
        refusal(
            console.send("/console/ties/lot", {**where, "among": wrong, "drawn": False}), status
        )
    console.post("/console/ties/lot", {**where, "among": among, "drawn": False})
    assert order(ties(room)[0]) == ties(room)[0]["entered_lot"] == among
    console.post("/console/ties/lot/remove", where)
    assert ties(room) == [tie]
    history = console.get(f"{room.path}/history")["entries"]
    assert history[1]["why"] == "Entered the lots drawn in the tie for 1st"


def test_a_handicap_trophy_is_announced_under_the_handicap_ranking_alone(series, console):
    room = series.night("ABCDEF", rules={"handicaps": "typed"})
    scratch, tie = ties(room)
    assert (scratch["with_handicaps"], tie["with_handicaps"]) == (None, True)
    assert tie["title"] == "The tie for 1st, With handicaps, East–West"
    where = address_of(tie, session=room.id)
    console.post("/console/ties/lot", {**where, "among": order(tie), "drawn": False})
    console.post("/console/ties/choices", {**where, "prize": "trophy", "with_handicaps": False})
    assert ties(room)[0] == scratch
    assert ties(room)[1]["with_handicaps"] is False
    shown = console.get("/room")
    assert BY_LOT not in notes_in(shown["ranking"])
    assert BY_LOT in notes_in(shown["other_rankings"])
    assert all(room.files[e].count(BY_LOT.encode()) == 1 for e in ("tr.txt", "tr20260301.htm"))


def test_nothing_is_shown_while_the_same_deals_are_in_play(series, console):
    first = series.night("ABCDEF", finish=False)
    deal_set = console.post("/console/deal-sets", {"name": "Set", "boards": 6})["id"]
    console.post(f"{first.path}/deals/load", {"id": deal_set})
    first.finish()
    (tie,) = ties(first)
    where = address_of(tie, session=first.id)
    console.post("/console/ties/lot", {**where, "among": order(tie), "drawn": False})
    console.post("/console/ties/choices", {**where, "prize": "trophy"})
    assert notes_in(first.rankings) == [BY_LOT]

    second = Contested(series.address, console, "pairs", 6, {"date": "2026-03-09"})
    second.choose("mitchell-3", 3).raise_for_status()
    second.do("deals/load", {"id": deal_set})
    assert (len(ties(first)), notes_in(first.rankings)) == (1, [])
    second.do("playing", {"playing": True, "pair": second.pair(1, "NS")})
    assert ties(first) == []
    refusal(console.send("/console/ties/choices", {**where, "prize": None}), 409)


def test_an_events_tie_is_split_over_all_its_sessions(series, console):
    """Ash scores 100% and then 0%, and Cedar the reverse. Everybody else has 50% twice."""
    series.night("ABCDEF")
    last = series.night("CBADEF")
    event = series.event()
    (tie,) = console.get(f"/console/events/{event}/ties")
    assert len(tie["contestants"]) == 6
    assert figures(tie)["wins"][0] == "3"
    where = address_of(tie, event=event)
    console.post("/console/ties/lot", {**where, "among": order(tie)[::-1], "drawn": False})
    console.post("/console/ties/choices", {**where, "prize": "trophy"})
    rows = console.get(f"/console/events/{event}")["rows"]
    assert [row["names"] for row in rows if row["notes"]] == [tie["contestants"][-1]["names"]]
    assert rows[0]["notes"] == [BY_LOT]
    assert notes_in(console.get("/room")["other_rankings"]) == [BY_LOT]
    assert all(BY_LOT.encode() in last.files[e] for e in ("event_20260302.htm", "tr.txt"))
    fine(series.rooms[0], 2, "NS", 10)
    assert BY_LOT.encode() not in last.files["event_20260302.htm"]


def test_teams_level_in_vps_go_by_the_imps_of_their_match(address, console):
    """Team 1 gains 30 points, or 1 IMP, on one of twelve boards. That is 10-10."""
    room = Contested(address, console, "teams", 2, matches="discrete").use("head-1", 6)
    room.claim_all().play_out(lambda table, board: played(tricks=11 if table == board == 1 else 10))
    room.finish()
    (tie,) = ties(room)
    assert figures(tie) == {"between": ["10 VPs"] * 2, "between_before_vps": ["+1 IMP", "−1 IMP"]}
    assert tie["contestants"][0]["label"] == "Team 1"


@pytest.mark.parametrize(
    ("contest", "entrants", "expected"),
    [
        # Each has drawn 2 matches, against opponents on 20 VPs each, and tied 4 boards.
        (
            "swiss_pairs",
            6,
            {"wins": "1", "tie_break_points": "40", "before_vps": "50%", "count_back": "2"},
        ),
        ("swiss_teams", 4, {"wins": "1", "tie_break_points": "0", "count_back": "2"}),
        # Each has met 14 opponents and 7 partners, all on 50%.
        (
            "individual",
            8,
            {
                "between": "50%",
                "wins": "3.5",
                "tie_break_points": "700 ÷ 350 = 2.0000",
                "count_back": "7",
            },
        ),
    ],
)
def test_every_board_flat(address, console, contest, entrants, expected):
    room = Contested(address, console, contest, entrants)
    if contest == "individual":
        room.use("individual-8x7")
    else:
        room.do("contest/swiss", {"rounds": 2, "boards_per_round": 2})
    room.claim_all().play_out(lambda table, board: played()).finish()
    (tie,) = ties(room)
    assert {test: set(figures(tie)[test]) for test in expected} == {
        test: {each} for test, each in expected.items()
    }
    assert [len(each) for each in tie["awaiting_lots"]] == [entrants]


def test_a_knock_outs_losing_semi_finalists_are_not_a_tie(address, console):
    room = KnockOutRoom(address, console, 4).begin()
    room.claim_all().win(1, 1, 2)
    room.play_on()
    room.win(2, 1)
    room.finish()
    assert sorted(room.places.values()) == ["1", "2", "3=", "3="]
    assert ties(room) == []
