from collections import Counter
from itertools import combinations

import pytest

from appliance.bridge.seats import Side
from appliance.errors import InvalidError
from appliance.model.entrants import Position
from appliance.model.moves import moves_after
from appliance.model.rules import Rules
from appliance.movements import advice, description
from appliance.movements.designs import Family
from appliance.movements.movement import Movement

DESIGNS = {each.key: each for tables in range(2, 21) for each in advice.designs_for(tables)}
SIZES = [pairs / 2 for pairs in range(4, 41)]


def plan_of(key, missing=None, rounds=None):
    design = DESIGNS[key]
    layout = Movement(design, rounds or len(design.rounds), 2, missing).lay_out(str)
    return layout.plan, {each.id: int(each.number) for each in layout.entrants}


@pytest.mark.parametrize("key", DESIGNS)
def test_nobody_is_in_two_places_or_meets_a_board_or_a_pair_twice(key):
    for missing in (None, *DESIGNS[key].pairs[::5]):
        plan, pairs = plan_of(key, missing)
        for round in range(1, plan.rounds + 1):
            seated = [p for each in plan.sittings if each.round == round for p in each.entrants]
            assert sorted(seated) == sorted(pairs)
        boards = [(p, b) for each in plan.sittings for p in each.entrants for b in each.plays]
        meetings = [frozenset(each.entrants) for each in plan.sittings if each.plays]
        assert len(set(boards)) == len(boards)
        assert len(set(meetings)) == len(meetings)


@pytest.mark.parametrize("tables", range(2, 11))
def test_in_a_full_howell_everybody_meets_and_plays_every_board(tables):
    plan, pairs = plan_of(f"howell-{tables}x{2 * tables - 1}")
    met = {frozenset(each.entrants) for each in plan.sittings}
    assert met == set(map(frozenset, combinations(pairs, 2)))
    assert set(Counter(b for each in plan.sittings for b in each.boards).values()) == {tables}


def test_a_mitchell_sends_pairs_up_and_boards_down():
    plan, numbers = plan_of("mitchell-7")
    moves = moves_after(plan, plan.at(1, 3))
    assert [(numbers[m.pair], m.table, m.side) for m in moves.pairs] == [
        (3, 3, "NS"),
        (13, 4, "EW"),
    ]
    assert moves.boards_to == [2]


def test_eight_tables_skip_after_round_four():
    plan, _ = plan_of("skip-8")
    steps = [moves_after(plan, plan.at(round, 1)).pairs[1] for round in range(1, 7)]
    assert [(each.table, each.skips) for each in steps if each.table != 2] == [(3, True)]
    assert steps[3].skips


def test_first_and_last_tables_share_and_the_relay_is_half_way():
    plan, _ = plan_of("relay-8")
    assert Movement(DESIGNS["relay-8"], 8, 3).sharing == dict.fromkeys(range(1, 9), (1, 8))
    assert moves_after(plan, plan.at(1, 5)).boards_to == []
    assert Movement(DESIGNS["relay-8"], 8, 3, missing_pair=8).sharing == {}


@pytest.mark.parametrize(
    ("key", "note"),
    [
        ("relay-4", "Start with boards 5–6 on the relay: a side table or a chair."),
        ("relay-4", "Tables 1 and 4 share boards."),
        ("howell-4x7", "Start with boards 5–6 and 9–12 on the relay: a side table or a chair."),
        ("howell-3x5", "Tables 1, 2 and 3 share boards in round 5."),
    ],
)
def test_the_director_is_told_about_relays_and_sharing(key, note):
    assert note in description.notes(Movement(DESIGNS[key], len(DESIGNS[key].rounds), 2))


def test_the_sit_out_table_passes_on_its_boards_if_it_has_them():
    plan, _ = plan_of("mitchell-5", missing=5)
    moves = moves_after(plan, plan.at(1, 5))
    assert (moves.boards, moves.boards_to) == ((9, 10), [4])
    plan, _ = plan_of("relay-4", missing=4)
    assert moves_after(plan, plan.at(1, 4)).boards == ()


@pytest.mark.parametrize(
    ("rounds", "begun", "switched", "winners"),
    [(4, "---", [4], 1), (4, "----", [], 2), (13, "---s", [4, 13], 1), (5, "---s", [4], 1)],
)
def test_a_round_that_has_begun_keeps_its_seating(rounds, begun, switched, winners):
    flags = tuple(each == "s" for each in begun)
    movement = Movement(DESIGNS["mitchell-13-switch"], rounds, 2, begun=flags)
    assert (movement.switched_rounds, movement.winners) == (switched, winners)


def test_an_arrow_switch_turns_the_last_round_and_makes_one_ranking():
    layout = Movement(DESIGNS["mitchell-9-switch"], 8, 3).lay_out(str)
    stationary = str(Position(1, Side.NS))
    assert [layout.plan.position(stationary, r).side for r in range(1, 9)] == ["NS"] * 7 + ["EW"]
    assert {each.direction for each in layout.entrants} == {None}


@pytest.mark.parametrize("size", SIZES)
def test_every_room_is_advised_a_sound_evening(size):
    best = advice.advise(size, Rules())[0]
    assert 20 <= best.boards <= 28
    assert (best.missing_pair is None) == (size == int(size))
    assert f"You need boards 1 to {best.boards_needed}." in description.notes(best)


@pytest.mark.parametrize("winners", [1, 2])
@pytest.mark.parametrize("size", SIZES[2:])
def test_the_clubs_number_of_winners_is_respected(size, winners):
    assert advice.advise(size, Rules(winners=winners))[0].design.winners == winners


def test_small_rooms_get_a_howell_and_large_ones_a_mitchell():
    families = {size: advice.advise(size, Rules())[0].design.family for size in (4, 7, 9, 13)}
    assert families == {
        4: Family.FULL_HOWELL,
        7: Family.FULL_HOWELL,
        9: Family.MITCHELL,
        13: Family.MITCHELL,
    }


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ((1.5, "mitchell-3", 3, 2, None), "no movement for 1.5 tables"),
        ((7.25, "mitchell-7", 7, 2, None), "whole or half number"),
        ((7, "mitchell-9", 7, 2, None), 'no movement "mitchell-9"'),
        ((7, "mitchell-7", 8, 2, None), "from 2 to 7 rounds"),
        ((7, "mitchell-7", 7, 0, None), "boards a round"),
        ((6.5, "mitchell-7", 7, 2, None), "say which pair is missing"),
        ((6.5, "mitchell-7", 7, 2, 9), "no pair 9"),
        ((7, "mitchell-7", 7, 2, 7), "no pair is missing"),
    ],
)
def test_a_movement_that_does_not_fit_is_refused(asked, cause):
    with pytest.raises(InvalidError, match=cause):
        advice.choose(*asked)
