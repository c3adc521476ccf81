"""Which movements are recommended for the size of the room and the time available."""

import pytest

from appliance.bridge.seats import Side
from appliance.model.results.entrants import Position
from appliance.model.schedule.movement_template import Family
from appliance.movements import advice, boards, suitability
from appliance.movements.advice import ClubPreferences
from appliance.movements.choices import MovementOptions, stationary
from appliance.movements.section_layout import lay_out
from appliance.movements.suitability import Requirements
from tests.support.builders.movements import movement
from tests.support.effort import sizes
from tests.support.oracles import schedules

# The WBU's table of options: by whole tables, each as kind, boards a round and rounds.
WBU = {
    3: "howell 5 5",
    4: "howell 3 7, howell 4 7",
    5: "howell 3 9, hesitation 4 6",
    6: "howell 2 11, hesitation 3 7, hesitation 4 7",
    7: "howell 2 13, hesitation 3 8",
    8: "howell 2 12, relay 3 8",
    9: "howell 2 12, mitchell 3 9, mitchell 3 8",
    10: "howell 2 12, hesitation 2 11, skip 3 9",
    11: "mitchell 2 11, hesitation 2 12",
    12: "relay 2 12, hesitation 2 13",
    13: "mitchell 2 13",
    14: "skip 2 12, skip 2 13",
    15: "mitchell 2 12, mitchell 2 13",
    16: "skip 2 12, skip 2 13",
    17: "mitchell 2 12, mitchell 2 13",
}


def best(size, habits=None, **requirements):
    return advice.advise(size, Requirements(**requirements), habits)[0]


@pytest.mark.parametrize("pairs", sizes(4, 80, all_to=36))
def test_every_room_is_advised_a_legal_evening_of_21_to_28_boards(pairs):
    offers = advice.advise(pairs / 2, Requirements())
    played = next(schedules.of_layout(lay_out(each)) for each in offers if 21 <= each.boards <= 28)
    schedules.require_legal(played)
    boards_played = schedules.boards_by_pair(played)
    assert (len(boards_played), 21 <= max(boards_played.values()) <= 28) == (pairs, True)
    assert 20 <= offers[0].boards <= 28
    assert offers[0].boards_per_round > 1
    assert 10 * offers[0].rounds >= 7 * len(offers[0].sets_in_use)


@pytest.mark.parametrize("tables", WBU)
def test_every_option_in_the_guides_table_is_listed(tables):
    for size in (tables, tables - 0.5)[: 1 + (tables > 3)]:
        listed = {
            f"{each.design.key.split('-')[0]} {each.boards_per_round} {each.rounds}"
            for each in advice.listing(size, range(18, 29), 1)
            if each.design.tables == tables and not each.design.rover
        }
        assert {*WBU[tables].split(", ")} <= listed


def test_two_and_a_half_tables_get_ten_rounds_of_three():
    first = best(2.5)
    assert (first.rounds, first.boards_per_round, first.boards) == (10, 3, 24)


def test_a_listing_has_every_number_of_rounds_that_fits():
    listed = advice.listing(25, range(21, 29), 1)
    assert {each.rounds for each in listed} == {*range(2, 15), *range(21, 26)} - {10}
    assert all(21 <= each.boards <= 28 for each in listed)


def test_small_rooms_get_a_howell_and_large_ones_a_mitchell():
    kinds = {size: best(size).design.family for size in (3, 4, 5, 6, 7, 9, 11.5, 13, 14)}
    assert [size for size, family in kinds.items() if family.is_howell] == [3, 4, 5, 6, 7]
    assert best(20, copies=2).design.family is Family.WEB


@pytest.mark.long_sweep
@pytest.mark.parametrize("winners", [1, 2])
def test_the_number_of_winners_is_respected(winners):
    assert {best(pairs / 2, winners=winners).winners for pairs in range(6, 30)} == {winners}


@pytest.mark.parametrize(("minutes", "most"), [(120, 17), (150, 21), (180, 25), (210, 29)])
def test_the_boards_fit_the_time_at_eight_and_a_half_an_hour(minutes, most):
    for size in (5, 6.5, 9, 12):
        first = best(size, minutes=minutes)
        assert most - 5 <= first.rounds * first.boards_per_round <= most


def test_sit_outs_are_short_and_the_phantom_ends_the_sharing():
    for size in (4.5, 5.5, 6.5, 7.5, 9.5, 11.5):
        first = best(size)
        assert (first.boards_per_round <= 3, boards.sharing(first)) == (True, {}), size


def test_enough_pairs_can_stay_seated():
    assert len(stationary(best(6))) == 1
    assert len(stationary(best(6, seated=4))) >= 4
    said = suitability.drawbacks(movement("howell-6x11"), Requirements(seated=4))
    assert str(said[0]) == "Only 1 pair can stay seated, and you need 4."


def test_a_playing_director_meets_the_phantom_last():
    for size, seat in ((8.5, Position(1, Side.NS)), (7.5, Position(1, Side.EW))):
        first = best(size, director_plays=True, winners=2)
        layout = lay_out(first)
        director = layout.by_start[seat].id
        last = layout.plan.at(first.rounds, layout.plan.position(director, first.rounds).table)
        assert (advice.directors_seat(first), last.entrants) == (seat, (director,))
        assert not boards.sharing(first)


def test_the_seventy_per_cent_rule_is_given_as_a_drawback():
    def fails(*asked):
        return any(
            "70%" in str(each) for each in suitability.drawbacks(movement(*asked), Requirements())
        )

    asked = [("mitchell-17", 12), ("skip-18", 12), ("skip-18", 13), ("mitchell-19", 13)]
    assert [fails(*each) for each in asked] == [False, True, False, True]


def test_last_time_and_then_the_favourites_come_first_if_they_suit():
    habits = ClubPreferences(
        (), frozenset({"howell-8x12"}), {8: MovementOptions("skip-8", 7, 3, ew_offset=20)}
    )
    first, second, *_ = advice.advise(8, Requirements(), habits)
    assert (first.design.key, first.ew_offset, second.design.key) == ("skip-8", 20, "howell-8x12")
    assert best(8, habits, winners=1).design.key == "howell-8x12"
