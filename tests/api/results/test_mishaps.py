"""Each mishap's remedy. `test_field_reports.py` replays those that real clubs have described."""

import pytest

from tests.support.drivers.mishaps import Desk
from tests.support.drivers.room import add_member, played, refusal

FIRST = {"round": 1, "table": 1}


@pytest.fixture
def desk(room):
    return Desk(room)


def test_two_results_entered_on_each_others_boards_change_places_and_vulnerability(desk):
    desk.enter(1, 1, 1, "4S", "N", 10)
    desk.enter(1, 1, 2, "3NT", "N", 9)
    shown = desk.put_right("wrong_board", **FIRST, entered=1, board=2)
    assert shown["title"].startswith("Exchanged")
    desk.expect(1, (1, 11, 400))
    desk.expect(2, (1, 11, 620))
    desk.ends_right()


def test_a_wrong_declarer_turns_the_score_over(desk):
    desk.enter(1, 1, 2, "4S", "N", 10)
    [change] = desk.put_right("wrong_declarer", **FIRST, board=2, declarer="E")["changes"]
    assert (change["before"]["score"], change["after"]["score"]) == (620, -420)
    desk.expect(2, (1, 11, -420))
    desk.ends_right()


def test_pairs_found_the_wrong_way_round_in_mid_round_can_stay_so(desk):
    desk.enter(1, 1, 1, "4S", "N", 10)
    desk.put_right("turned", **FIRST, boards=[1, 2], ns=11)
    assert desk.room.phones[1].sitting(1)["turned"]
    desk.expect(1, (11, 1, 420))
    desk.ends_right()


def test_the_earlier_result_stands_if_one_of_the_wrong_pairs_had_played_the_board(desk):
    desk.play(1)
    stray = {"round": 2, "table": 1, "board": 1, "ns": 1, "ew": 13, "outcome": played()}
    shown = desk.put_right("wrong_pairs", **stray)
    assert "Law 15B" in " ".join(shown["steps"])
    assert [each["percent"] for each in shown["awards"]] == [60, 50]
    desk.expect(1, (2, 13, (60, 50)))  # pair 13 has now seen the cards
    desk.ends_right()


def test_a_board_put_off_is_not_late_and_is_entered_afterwards(desk):
    desk.play(1, but=[(1, 2)])
    desk.put_right("put_off", **FIRST, boards=[2])
    desk.play(2, 3)
    assert desk.needs == [("put_off", 1, [2])]
    desk.ends_right()


def test_a_lost_board_gets_the_awards_that_the_director_chooses(desk):
    desk.put_right("lost", {1: 40, 11: 60}, **FIRST, boards=[2])
    assert [each["barred"] for each in desk.room.phones[1].sitting(1)["boards"]] == [False, True]
    desk.expect(2, (1, 11, (40, 60)))
    desk.ends_right()


def test_a_substitute_leaves_the_pair_its_names_and_scores(desk, console):
    for slot, name in enumerate(["Ada Bevan", "Bryn Coombe"]):
        desk.room.name(1, "NS", slot, person=add_member(console, name)).raise_for_status()
    desk.play(1)
    desk.put_right("substitute", pair=1, slot=1, round=2, person=add_member(console, "Cerys Dunn"))
    pair = next(each for each in desk.room.view["pairs"] if each["number"] == "1")
    assert pair["names"] == ["Ada Bevan", "Bryn Coombe"]
    assert pair["substitutes"] == ["Cerys Dunn, from round 2"]
    desk.ends_right()
    page = console.http.get(f"{desk.room.path}/results.htm").text
    assert "Cerys Dunn played for Bryn Coombe from round 2" in page


def test_swapped_names_move_and_the_results_stay(desk, console):
    for table, name in [(1, "Ada Bevan"), (2, "Bryn Coombe")]:
        desk.room.name(table, "NS", 0, person=add_member(console, name)).raise_for_status()
    desk.play(1)
    desk.put_right("swapped", one=1, other=2)
    names = {each["number"]: each["names"][0] for each in desk.room.view["pairs"]}
    assert (names["1"], names["2"]) == ("Bryn Coombe", "Ada Bevan")
    desk.ends_right()


@pytest.mark.parametrize(
    ("kind", "mishap", "cause"),
    [
        ("wrong_board", {"entered": 2, "board": 1}, "Board 2 has no result"),
        ("wrong_board", {"entered": 1, "board": 9}, "Board 9 is not in play"),
        ("wrong_declarer", {"board": 2, "declarer": "E"}, "no one contract"),
        ("turned", {"boards": [1], "ns": 2}, "Pair 2 was not there"),
        ("lost", {"boards": [1]}, "already has a result"),
        ("put_off", {"boards": [3]}, "no board 3"),
        ("wrong_set", {"boards": [{"board": 2, "entered": 1}]}, "did belong"),
    ],
)
def test_a_mishap_that_cannot_have_happened_is_refused(desk, kind, mishap, cause):
    desk.enter(1, 1, 1, "4S", "N", 10)
    response = desk.preview(kind, **FIRST, **mishap)
    assert response.is_client_error
    assert cause in response.json()["detail"]


def test_a_remedy_is_not_made_if_play_has_moved_on_since_its_preview(desk, console):
    desk.enter(1, 1, 1, "4S", "N", 10)
    mishap = {"kind": "wrong_board", **FIRST, "entered": 1, "board": 2}
    shown = console.post(f"{desk.room.path}/remedy", {"mishap": mishap})
    desk.enter(1, 1, 2, "3NT", "N", 9)
    before = desk.room.state
    response = console.send(f"{desk.room.path}/mishaps", {"mishap": mishap, "id": shown["id"]})
    assert "Play has moved on" in refusal(response, 409)
    assert desk.room.state == before
