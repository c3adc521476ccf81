"""Swiss pairs and Swiss teams."""

from collections import Counter

import pytest

from tests.support.drivers.contests import Contested, varied
from tests.support.drivers.room import played, refusal


@pytest.fixture
def swiss(address, console):
    def start(kind, entrants, rounds, boards=2, rules=None, **settings):
        room = Contested(address, console, kind, entrants, **rules or {}).claim_all()
        room.do("contest/swiss", {"rounds": rounds, "boards_per_round": boards, **settings})
        return room

    return start


def numbers(room, draw):
    number = {id: n for n, id in room.ids.items()}
    return [sorted(number[who] for who in each) for each in draw["meetings"]]


def test_pairs_get_vps_from_their_percentages_and_then_meet_their_neighbours(swiss):
    room = swiss("swiss_pairs", 6, 2)
    assert numbers(room, room.draw(seeded=True)) == [[1, 4], [2, 5], [3, 6]]
    tricks = {1: (11, 11), 2: (10, 9), 3: (9, 10)}
    room.play_round(1, lambda table, board: played(tricks=tricks[table][board - 1]))
    assert room.scores == {1: 20, 4: 0, 2: 1, 5: 19, 3: 1, 6: 19}
    assert room.card(5)["matches"][0]["outcome"] == "75%: 19–1 VPs"
    view = room.phones[1].refresh()
    assert not view["complete"]
    assert (view["seated"]["rounds_in_all"], view["seated"]["rounds"][0]["moves"]) == (2, None)

    top, *_, bottom = numbers(room, room.draw())
    assert top in ([1, 5], [1, 6])
    assert bottom in ([2, 4], [3, 4])
    assert room.phones[1].sitting(1)["moves"]
    assert room.console.get("/room")["evening"]["phase"] == "moving"


def test_a_changed_draw_is_checked_and_a_correction_never_changes_one(swiss):
    room = swiss("swiss_pairs", 6, 3)
    room.draw()
    room.play_round(1, varied)
    proposed = room.proposal()
    (a, b), (c, d), last = proposed["meetings"]
    for wrong, why in (([[a, b], [c, d]], "has no place"), ([[a, b], [c, a], last], "in the draw")):
        assert why in refusal(room.send("contest/draw", {"round": 2, "meetings": wrong}), 422)
    assert "not the next" in refusal(room.send("contest/draw", {**proposed, "round": 1}), 409)
    sent = room.do("contest/draw", {"round": 2, "meetings": [[a, c], [b, d], last]})
    assert {room.phones[1].sitting(2)[side] for side in ("ns", "ew")} == {a, c}

    room.enter(1, 2, 3).raise_for_status()
    assert "too late" in refusal(room.send("undo", sent), 409)
    seating, scores = room.contest["seating"], room.scores
    for board in (1, 2):
        room.rule(2, board, played("7NT", tricks=13)).raise_for_status()
        room.rule(1, board, played("7NT", tricks=0)).raise_for_status()
    assert room.scores != scores
    assert room.contest["seating"] == seating


def test_a_round_can_be_drawn_with_a_result_outstanding(swiss):
    room = swiss("swiss_teams", 4, 2, rules={"matches": "discrete"})
    room.draw(seeded=True)
    for table in (1, 2, 3, 4):
        for board in (1, 2)[: 1 + (table != 4)]:
            room.enter(table, 1, board, played(tricks=9 + (table < 3))).raise_for_status()
    draw = room.draw()
    assert draw["notes"] == ["Team 2 v team 4 is not finished. For this draw it counts as a draw."]
    assert [draw["entrants"][room.ids[n]]["score"] for n in (1, 2, 3, 4)] == ["20", "10", "0", "10"]
    room.enter(4, 1, 2).raise_for_status()
    assert room.scores[2] > 10


def test_stationary_pairs_keep_their_seats_and_do_not_change_who_meets(swiss):
    room = swiss("swiss_pairs", 9, 4)
    still = [room.ids[6], room.ids[9]]
    for round in (1, 2, 3, 4):
        room.do("contest/swiss", {"rounds": 4, "boards_per_round": 2})
        usual = room.proposal()["meetings"]
        room.do("contest/swiss", {"rounds": 4, "boards_per_round": 2, "stationary": still})
        meetings = room.draw()["meetings"]
        assert meetings == usual
        seats = [room.phones[3].sitting(round)["ew"], room.phones[5].sitting(round)["ns"]]
        kept = sum(a == b for a, b in zip(seats, still, strict=True))
        assert kept == 2 - any(set(each) == set(still) for each in meetings)
        room.play_round(round, varied)


def test_byes_a_newcomer_and_a_withdrawal(swiss):
    room = swiss("swiss_pairs", 7, 3, 4)
    room.name_everybody()
    (bye,) = numbers(room, room.draw())[-1]
    room.play_round(1, varied)
    assert room.scores[bye] == 12
    room.do("contest/newcomer")
    assert room.scores[8] == 7  # A void match of 4 boards.
    assert Counter(map(len, room.draw()["meetings"])) == {2: 4}
    room.play_round(2, varied)
    room.do("contest/absence", {"entrant": room.ids[1]})
    last = numbers(room, room.draw())
    assert sorted(n for each in last for n in each) == [2, 3, 4, 5, 6, 7, 8]
    assert last[-1] != [bye]
    room.play_round(3, varied)
    assert "All 3 rounds" in refusal(room.console.http.get(f"{room.path}/contest/draw"), 409)
    assert room.from_its_file == room.scores


def test_a_triangle_takes_two_rounds_and_each_of_its_matches_is_whole(swiss):
    room = swiss("swiss_teams", 7, 3, rules={"matches": "discrete"})
    three = numbers(room, room.draw())[-1]
    assert len(three) == 3
    room.play_round(1, varied)
    assert "needs one more round" in refusal(
        room.send("contest/swiss", {"rounds": 1, "boards_per_round": 2}), 422
    )
    assert len(room.draw()["entrants"]) == 4
    room.play_round(2, varied)
    for team in three:
        matches = room.card(team)["matches"]
        assert [[len(each["tables"]) for each in m["boards"]] for m in matches] == [[2, 2]] * 2
    assert sum(room.scores.values()) == 140
    assert [len(each) for each in room.draw()["meetings"]] == [2, 2, 2, 1]
    room.play_round(3, varied)
    assert room.from_its_file == room.scores


def test_five_teams_have_a_bye_since_a_triangle_would_leave_two_to_meet_twice(swiss):
    assert [len(each) for each in swiss("swiss_teams", 5, 3).draw()["meetings"]] == [2, 2, 1]


def test_too_many_rounds_are_refused(address, console):
    room = Contested(address, console, "swiss_pairs", 6)
    assert refusal(room.send("contest/swiss", {"rounds": 6, "boards_per_round": 4}), 422) == (
        "With 6 entered, 6 rounds would mean rematches. The most is 5."
    )
