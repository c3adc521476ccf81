"""Typing paper travellers, alone or alongside results from phones."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.drivers.paper import Scorer, percents, worked_by_hand
from tests.support.drivers.room import Room, change_settings, played, refusal
from tests.support.samples import sample


@pytest.fixture
def scorer(room):
    return Scorer(room)


def test_a_real_kbs_session_typed_with_no_movement_gets_the_result_that_kbs_gave(address, console):
    with closing(sqlite3.connect(f"file:{sample('kbs/data_2017.db')}?mode=ro", uri=True)) as db:
        travellers, ranking = (
            json.loads(db.execute(query).fetchone()[0])
            for query in ("select json from trav", "select json from score")
        )
    room = Room(address, console, 6)
    scorer = Scorer(room)
    scorer.list_pairs("1-5, 7-12", boards=len(travellers["boards"])).raise_for_status()
    scorer.type_all(dict(travellers["boards"]))
    room.finish()
    [theirs], [ours] = ranking["array"], room.rankings
    assert {row["number"]: row["percent"] for row in ours["rows"]} == {
        # KBS rounds an exact half to the even digit.
        row["matchpair"]: pytest.approx(float(row["percent"]), abs=0.0101)
        for row in theirs
    }
    assert b"64.06" in room.files["tr.txt"]


def test_pairs_are_filled_in_from_the_movement_and_paper_mixes_with_phones(room, scorer):
    assert scorer.lines(1) == [(1, 11), (3, 12), (2, 13)]
    room.enter(1, 1, 1, played("4S", "N", 10, "KH")).raise_for_status()
    scorer.type_all({1: ["3 12 -50", "2 13 3nt+1 s"]})
    assert scorer.lines(1) == ["1 11 4s= n kh", "3 12 -50", "2 13 3nt+1 s"]
    assert percents(room) == worked_by_hand({1: [(1, 11, 420), (3, 12, -50), (2, 13, 430)]})
    change_settings(room.console, paper={"sort_by_ns": True, "no_last_zero": True})
    assert scorer.lines(1) == ["1 11 4s= n kh", "2 13 3nt+1 s", "3 12 -5"]


def test_paper_that_agrees_with_a_phone_changes_nothing_and_paper_that_differs_is_queried(
    room, scorer
):
    room.enter(1, 1, 1, played("4S", "N", 10, "KH")).raise_for_status()
    assert scorer.type(1, "1 11 420").json() == {"id": None}
    assert "already has 1 11 4s= n kh" in scorer.insist(1, "1 11 450")
    assert scorer.lines(1)[0] == "1 11 450"


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("1 11 620", "cannot score 620 on board 1, with neither side vulnerable"),
        ("1 11 10", "No contract scores 10"),
        ("11 1 420", "the other way round"),
        ("1 12 420", "not due to meet on board 1"),
    ],
)
def test_a_doubtful_line_is_saved_only_if_the_scorer_insists(room, scorer, text, query):
    before = room.state
    assert query in refusal(scorer.type(1, text), 409)
    assert room.state == before
    scorer.insist(1, text)
    assert text in scorer.lines(1)


@pytest.mark.parametrize(
    ("board", "text", "status", "cause"),
    [
        (1, "1 14 420", 422, "There is no pair 14"),
        (1, "3 12 425", 422, "425 is not a bridge score"),
        (1, "3 11 420", 409, "Pair 11 already has a line on board 1"),
        (7, "1 11 420", 404, "There is no board 7"),
    ],
)
def test_a_wrong_line_is_refused(room, scorer, board, text, status, cause):
    scorer.type_all({1: ["1 11 420"]})
    before = room.state
    assert cause in refusal(scorer.type(board, text), status)
    assert room.state == before


def test_a_recalled_line_is_replaced_unless_somebody_has_changed_it(room, scorer):
    scorer.type_all({1: ["1 11 420"]})
    scorer.type(1, "1 11 450", saw="1 11 420").raise_for_status()
    assert "already has 1 11 450" in refusal(scorer.type(1, "1 11 480", saw="1 11 420"), 409)
    erase = f"{scorer.path}/erase"
    assert "changed since" in refusal(
        room.console.send(erase, {"board": 1, "text": "1 11 420"}), 409
    )
    erased = room.console.post(erase, {"board": 1, "text": "1 11 450"})
    assert scorer.lines(1)[0] == (1, 11)
    room.console.post(f"{room.path}/undo", erased)
    assert scorer.lines(1)[0] == "1 11 450"


def test_an_underscore_puts_a_line_in_another_group_of_a_fouled_board(room, scorer):
    scorer.type_all({1: ["1 11 420", "3 12 450", "2 13 -50 _0"]})
    assert [each["group"] for each in room.console.get(f"{room.path}/plays", board=1)] == [1, 1, 2]


def test_travellers_alone_give_two_winners_until_a_pair_sits_both_ways(address, console):
    room = Room(address, console, 3)
    scorer = Scorer(room)
    scorer.list_pairs("1-3", "1-3").raise_for_status()
    scorer.type_all({1: ["1 1 420", "3 2 -50", "2 13 430"]})
    assert scorer.lines(1) == ["1 11 420", "3 12 -50", "2 13 430"]
    assert len(room.rankings) == 2
    assert "only one winner" in scorer.insist(2, "11 1 110")
    assert len(room.rankings) == 1


def test_a_movement_can_be_fitted_to_lines_already_typed(address, console):
    room = Room(address, console, 3)
    scorer = Scorer(room)
    scorer.list_pairs("1-3", "21-23").raise_for_status()
    room.name(2, "EW", 0, guest={"forename": "Una", "surname": "Vosper"}).raise_for_status()
    scorer.type_all({1: ["1 21 420", "3 22 -50"], 3: ["2 22 p", "1 23 p"], 5: ["3 23 p"]})
    before = room.state
    assert "does not fit" in refusal(room.choose("howell-3x5", 5), 409)
    assert "has a result on board 1" in refusal(scorer.list_pairs("1-2", "21-23"), 409)
    assert room.state == before
    room.choose("mitchell-3", 3).raise_for_status()
    assert scorer.lines(1) == ["1 11 420", "3 12 -50", (2, 13)]
    assert {p["number"]: p["names"][0] for p in room.view["pairs"]}["12"] == "Una Vosper"


def test_a_playing_director_can_type_a_board_but_not_read_it(room, scorer):
    room.enter(2, 1, 3, played("6H", "E", 12)).raise_for_status()
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    assert scorer.lines(3)[0] == (2, 12)
    echo = room.console.get(f"{scorer.path}/echo", board=3, text="2 12 -1430")
    assert "until you have played" in echo["problem"]
    scorer.type_all({3: ["3 11 p"]})
