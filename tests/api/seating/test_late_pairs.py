"""Changing the movement to fit in a pair that arrives late."""

from functools import partial

import pytest

from tests.support.drivers.movement_changes import Evening
from tests.support.drivers.room import add_member, refusal
from tests.support.oracles import schedules

RELAY, ROVER = "Share and relay Mitchell", "North–South rover"

# The WBU's table: tables, the movement with its rounds and boards, and what to do for a late pair.
ROWS = [
    (3, "howell-3x5-familiar", 5, 5, "Start again"),
    (4, "howell-4x7-familiar", 7, 3, "Stationary rover"),
    (5, "howell-5x9-familiar", 9, 3, "Stationary rover"),
    (5, "hesitation-5", 6, 4, f"{RELAY} for 5½"),
    (6, "howell-6x11-familiar", 11, 2, "Stationary rover"),
    (6, "hesitation-6", 7, 3, f"{RELAY} + a {ROVER} for 6½ tables, with 4 boards"),
    (7, "howell-7x13", 13, 2, "Stationary rover"),
    (7, "hesitation-7", 8, 3, f"{RELAY} for 7½"),
    (8, "howell-8x12", 12, 2, "Stationary rover"),
    (8, "relay-8", 8, 3, ROVER),
    (9, "howell-9x12", 12, 2, "Stationary rover"),
    (9, "mitchell-9", 9, 3, "Skip Mitchell for 9½"),
    (10, "howell-10x12", 12, 2, "Stationary rover"),
    (10, "hesitation-10", 11, 2, "Mitchell for 10½"),
    (10, "skip-10", 9, 3, "Mitchell for 10½"),
    (11, "mitchell-11", 11, 2, f"{RELAY} for 11½"),
    (11, "hesitation-11", 12, 2, f"{RELAY} for 11½"),
    (12, "relay-12", 12, 2, ROVER),
    (12, "hesitation-12", 13, 2, f"{RELAY} + a {ROVER}"),
    (13, "mitchell-13", 13, 2, "Skip Mitchell for 13½"),
    (14, "skip-14", 12, 2, "Mitchell for 14½"),
    (15, "mitchell-15", 12, 2, "Skip Mitchell for 15½"),
    (7, "mitchell-7", 7, 3, "East–West rover"),
]


@pytest.fixture
def evening(club, address, console):
    return partial(Evening, club, address, console)


@pytest.mark.parametrize(("tables", "key", "rounds", "length", "way"), ROWS)
def test_each_row_of_the_guides_table(evening, tables, key, rounds, length, way):
    night = evening(tables, key, rounds, length)
    if key == "hesitation-10":  # its sharing tables must not have begun their second board
        night.first_board_only()
    else:
        night.score([1])
    before = night.section

    offer = night.mend("late", way)

    after = night.section
    assert (offer["replays"], offer["awarded"]) == ([], [])
    if way == "Start again":
        assert (after.results, offer["cancelled"]) == ({}, ["Every result so far: 15 boards."])
    else:
        assert after.results == before.results
        assert all(after.layout.by_id[e.id].number == e.number for e in before.layout.entrants)
        assert after.layout.movement.winners == before.layout.movement.winners
    played = night.play_to_the_end()
    boards = schedules.boards_by_pair(played)
    assert len(boards) == 2 * tables + 1
    assert 18 <= min(boards.values()) >= max(boards.values()) - after.layout.plan.boards_per_round
    assert schedules.rematches(played) == 0


@pytest.mark.parametrize(("tables", "key", "rounds"), [(7, "mitchell-7", 7), (8, "relay-8", 8)])
def test_each_offer_has_its_own_way_whatever_the_award(evening, tables, key, rounds):
    night = evening(tables, key, rounds, 3)
    night.score([1])
    offers = night.offers("late")
    titles = {each["way"]: each["title"] for each in offers}
    assert len(titles) == len(offers) > 1
    assert {each["way"]: each["title"] for each in night.offers("late", award=40)} == titles


def test_an_odd_mitchell_gains_a_table_and_a_skip(evening):
    night = evening(9, "mitchell-9", 8, 3).claim_all()
    night.play_round(1)
    assert night.offers("late")[0]["steps"] == [
        "Fetch boards 28–30.",
        "Put out table 10, with boards 28–30.",
        "Nobody plays at table 10, but each set of boards rests there for a round.",
        "The late pair is pair 20. It begins in round 2, at table 1 East–West.",
        "Announce: East–West skip a table after round 5.",
        "Announce: In each round one pair sits out for 3 boards.",
    ]
    night.mend("late")
    night.phones[1].refresh()
    seated = night.phones[1].seated
    assert seated["pairs"][seated["rounds"][1]["ew"]]["number"] == "20"


def test_a_hesitation_keeps_its_relay_and_loses_its_swivel(evening):
    night = evening(11, "hesitation-11", 12, 2)
    night.score([1])
    assert night.offers("late")[0]["steps"][:4] == [
        "Put out table 12, with no boards of its own.",
        "The relay between tables 5 and 6 stays as it is.",
        "Tell pair 11 that they now stay at table 11.",
        "The late pair is pair 32. It begins in round 2, at table 1 East–West.",
    ]


def test_five_tables_give_up_a_board_from_each_set_while_they_still_can(evening):
    night = evening(5, "mitchell-5", 5, 4)
    night.first_board_only()
    way = "Hesitation Mitchell for 5½ tables, with 3 boards a round"
    offer = night.mend("late", way)
    assert (
        "The relay between tables 2 and 3 must hold boards 4, 8 and 12, then boards 16 and 20–21."
        in offer["steps"]
    )
    night.undo(offer).raise_for_status()
    night.score([1])
    assert way not in [each["title"] for each in night.offers("late")]


def test_sharing_tables_that_have_gone_too_far_are_never_converted_silently(evening):
    night = evening(8, "relay-8", 8, 3)
    night.score([1])
    offers = night.offers("late")
    assert offers[0]["title"] == ROVER
    (offer,) = (each for each in offers if "cancelling" in each["title"])
    assert offer["cancelled"] == ["Round 1, table 8: pairs 8 and 18 on boards 1–3."]
    assert offer["replays"] == [
        "Pair 8 would meet boards 1–3 again, in round 3 at table 8.",
    ]
    before = night.state
    assert "boards that they have seen" in refusal(night.attempt(offer, "late"), 409)
    assert night.state == before

    night.attempt(offer, "late", accept_replays=True).raise_for_status()
    played = night.play_to_the_end()
    assert not [at for each in played for at in each if {8, 18} & {*at[1:3]} and 1 in at[3]]


@pytest.mark.parametrize(("award", "boards"), [(None, 21), (40, 27)])
def test_the_director_chooses_how_the_missed_boards_are_scored(evening, award, boards):
    night = evening(4.5, "howell-5x9", 9, 3, missing_pair=10)
    night.score([1, 2])
    offer = night.mend("late", **{"award": award} if award else {})
    assert (offer["title"], offer["takes_award"]) == ("Fill the half table", True)
    assert "Table 5 now needs a phone." in offer["steps"]
    assert night.phone(5).seated["round"] == 3
    if award:
        assert "average minus to pair 10" in offer["awarded"][0]
        assert "average plus to pair" in offer["awarded"][1]
    night.play_to_the_end()
    late = night.club.session_state(night.id).scored.standings[offer["late_pair"]]
    assert late.total.boards == boards


def test_a_pair_in_time_for_the_round_simply_plays_it(evening):
    night = evening(7.5, "relay-8", 8, 3, missing_pair=8)
    night.first_board_only()
    offer = night.mend("late", round=1)
    assert (offer["takes_award"], offer["steps"][-1]) == (False, "Tables 1 and 8 share boards.")
    assert {*schedules.boards_by_pair(night.play_to_the_end()).values()} == {24}


def test_a_pair_that_was_expected_can_be_late_too(evening):
    night = evening(3, "mitchell-3", 3, 2)
    night.score([1], lambda each: each.boards * (each.table != 2))
    offer = night.mend("late", pair=night.number(12), award=40, round=2)
    assert offer["awarded"] == [
        "Round 1, boards 3–4: average plus to pair 2 and average minus to pair 12."
    ]
    assert night.phone(2).seated["rounds"][0]["awarded"]
    assert schedules.boards_by_pair(night.play_to_the_end())[12] == 4


def test_after_round_one_only_a_rover_will_do_and_a_second_can_follow(evening):
    night = evening(9, "mitchell-9", 8, 3, ew_offset=9)
    night.score([1, 2])
    assert {each["title"] for each in night.offers("late")} == {ROVER, "East–West rover"}
    night.mend("late", ROVER)
    night.score([3])
    night.mend("late", "East–West")
    boards = schedules.boards_by_pair(night.play_to_the_end())
    assert (len(boards), boards[19], boards[20]) == (20, 18, 15)


def test_a_restart_sends_the_phones_back_to_round_one(evening):
    night = evening(3, "howell-3x5", 5, 5).claim_all()
    night.play_round(1)
    night.phones[1].move_on(2)
    night.mend("late", "Start again")
    night.phones[1].refresh()
    assert (night.phones[1].seated["table"], night.phones[1].seated["round"]) == (1, 1)


def test_a_preview_that_play_has_overtaken_is_not_applied(evening):
    night = evening(5, "mitchell-5", 5, 4)
    night.score([1])
    offer = next(each for each in night.offers("late") if "Skip" in each["title"])
    night.score([2], lambda each: each.boards[: each.table == 1])
    before = night.state
    assert "Play has moved on" in refusal(night.attempt(offer, "late"), 409)
    assert night.state == before


def test_undo_restores_everything_until_a_result_is_in_the_way(evening):
    night = evening(5, "mitchell-5", 5, 4)
    person = add_member(night.console, "Ifor Tremlett")
    night.score([1])
    before = night.state
    offer = night.mend("late", "Skip")
    night.name(6, "EW", 0, person=person).raise_for_status()
    assert night.console.get(f"{night.path}/mending")["last_change"]["id"] == offer["action"]
    night.undo(offer).raise_for_status()
    assert night.state[1:] == before[1:]
    assert night.view["pairs"] == before[0]["pairs"]
    assert night.console.get(f"{night.path}/mending")["last_change"] is None
    assert "because of a later change: Undid" in refusal(night.undo(offer), 409)

    offer = night.mend("late", "Skip")
    night.score([2], lambda each: each.boards[: each.table == 1])
    assert "table 1 has since had a result for board 5" in refusal(night.undo(offer), 409)


def test_a_late_pair_in_one_section_takes_the_rooms_next_table(evening):
    night = evening(5, "mitchell-5", 5, 4)
    night.console.post(f"{night.path}/sections", {"tables": [5, 3]})
    night.choose("mitchell-3", 3, tables=3, section="B").raise_for_status()
    night.score([1])
    assert "Put out table 9, with boards 21–24." in night.mend("late", "Skip")["steps"]
    night.mend("late", "Skip", section="B")
    assert [each["table_numbers"] for each in night.view["sections"]] == [
        [1, 2, 3, 4, 5, 9],
        [6, 7, 8, 10],
    ]


def test_boards_once_seen_are_remembered_through_every_later_change(evening):
    night = evening(8, "relay-8", 8, 3)
    night.score([1])
    night.mend("late", "Mitchell for 8½ tables, cancelling")
    night.score([1])
    filled = night.mend("late", "Fill")
    assert filled["replays"] == ["Pair 18 would meet boards 1–3 again, in round 2 at table 9."]
    switched = night.mend("rounds", switches=[3])
    assert switched["replays"] == ["Pair 8 would meet boards 1–3 again, in round 3 at table 8."]
    played = night.play_to_the_end()
    assert not [at for each in played for at in each if {8, 18} & {*at[1:3]} and 1 in at[3]]


def test_tables_that_may_have_swapped_boards_are_parted_only_after_asking(evening):
    night = evening(12, "relay-12", 12, 2)
    assert night.offers("late")[0]["title"] == "Mitchell for 12½ tables"
    night.first_board_only()
    offers = {each["title"]: each["conditions"] for each in night.offers("late")}
    assert next(iter(offers.items())) == (ROVER, [])
    assert "neither of tables 1 and 12" in offers["Mitchell for 12½ tables"][0]


def test_one_rover_never_takes_anothers_seat(evening):
    night = evening(5, "howell-5x9-familiar", 4, 2)
    night.score([1, 2])
    night.mend("late")
    night.score([3], lambda each: each.boards[:1])
    night.mend("late")
    night.mend("late")
    assert len(schedules.boards_by_pair(night.play_to_the_end())) == 13
