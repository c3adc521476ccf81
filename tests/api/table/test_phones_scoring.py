"""Several devices at one table: confirming on two, keying twice, and asking for a correction."""

import pytest

from tests.support.drivers.phones import fitting
from tests.support.drivers.room import refusal


@pytest.fixture
def north(hall):
    return hall.phone(1)


@pytest.fixture
def east(hall, north):
    east = hall.phone(1, "EW")
    north.refresh()
    return east


@pytest.fixture
def dispute(north, east):
    """North has keyed ten tricks on board 1, and East nine."""
    north.key(1, 1, fitting(1, 10)).raise_for_status()
    east.key(1, 1, fitting(1, 9)).raise_for_status()
    return east.now["disputes"][0]["id"]


def offer(device, board, outcome):
    device.tell("half-confirmed", round=1, board=board, outcome=outcome).raise_for_status()


def tricks(hall, board=1):
    return hall.room.play(1, board)["outcome"]["tricks"]


def test_north_and_east_can_each_confirm_on_their_own_phone(hall, north, east):
    south, west = hall.phone(1, slot=1), hall.phone(1, "EW", slot=1)
    hall.accept(east, south)
    offer(north, 1, fitting(1))
    assert [each.now["to_confirm"] for each in (north, south, west)] == [[], [], []]
    (entry,) = east.now["to_confirm"]
    assert not hall.room.play(1, 1)["entered"]

    east.key(1, entry["board"], entry["outcome"]).raise_for_status()
    assert tricks(hall) == 10
    assert (north.now["trust"], east.now["to_confirm"]) == ("vouched", [])
    assert [each.shown for each in (north, south, east, west)] == [{1}, {1}, {1}, set()]


def test_a_half_confirmed_entry_is_not_shown_once_it_is_taken_back_or_to_a_later_phone(
    hall, north, east
):
    hall.accept(north)
    offer(east, 1, fitting(1))
    south = hall.phone(1, slot=1)
    hall.accept(south)
    assert [len(each.now["to_confirm"]) for each in (north, south)] == [1, 0]
    offer(east, 1, None)
    assert north.now["to_confirm"] == []
    offer(east, 1, fitting(1))
    hall.do(f"devices/{east.now['claim']}", accept=False)
    assert north.now["to_confirm"] == []


def test_equal_results_from_two_phones_are_one_result(hall, north, east):
    north.key(1, 1).raise_for_status()
    revision = hall.room.play(1, 1)["revision"]
    east.key(1, 1, {**fitting(1), "lead": None}).raise_for_status()
    assert (hall.room.play(1, 1)["revision"], hall.referrals) == (revision, [])
    assert north.shown == east.shown == {1}


def test_different_results_are_shown_to_both_phones_and_not_to_the_director(
    hall, north, east, dispute
):
    west = hall.phone(1, "EW", slot=1)
    hall.accept(west)
    for phone in (north, east):
        (shown,) = phone.now["disputes"]
        assert (shown["first"]["tricks"], shown["second"]["tricks"]) == (10, 9)
        assert shown["own_is_first"] == (phone is north)
        assert phone.shown == set()
    assert (west.now["disputes"], hall.referrals) == ([], [])
    refusal(west.tell("dispute", dispute=dispute, choice="second"), 409)


@pytest.mark.parametrize(("choice", "agreed"), [("first", 10), ("second", 9)])
def test_one_phone_giving_way_settles_it(hall, north, east, dispute, choice, agreed):
    insisting, yielding = (north, east) if choice == "first" else (east, north)
    insisting.tell("dispute", dispute=dispute, choice=choice).raise_for_status()
    assert (insisting.now["disputes"][0]["insists"], tricks(hall)) == (True, 10)
    yielding.tell("dispute", dispute=dispute, choice=choice).raise_for_status()
    assert (tricks(hall), hall.referrals, north.now["disputes"]) == (agreed, [], [])
    assert north.shown == east.shown == {1}
    assert "settled" in refusal(east.tell("dispute", dispute=dispute, choice=choice), 409)


@pytest.mark.parametrize("how", ["both insist", "asked for", "a phone moves", "the pairs move"])
def test_what_the_table_does_not_settle_goes_to_the_director(hall, north, east, dispute, how):
    if how == "both insist":
        north.tell("dispute", dispute=dispute, choice="first").raise_for_status()
        east.tell("dispute", dispute=dispute, choice="second").raise_for_status()
    elif how == "asked for":
        east.tell("dispute", dispute=dispute, choice="director").raise_for_status()
    elif how == "a phone moves":
        east.move_on(2)
    else:
        hall.from_paper(2, tables=[2])
    (referral,) = hall.referrals
    assert (referral["standing"]["tricks"], referral["outcome"]["tricks"]) == (10, 9)
    hall.do(f"referrals/{referral['id']}", use=True)
    assert (tricks(hall), north.now["disputes"]) == (9, [])


def test_a_phone_that_joined_after_a_result_cannot_draw_it_out_by_keying_another(hall, north):
    north.key(1, 1).raise_for_status()
    east = hall.phone(1, "EW")
    assert "different result" in refusal(east.key(1, 1, fitting(1, 9)), 409)
    assert (east.now["disputes"], len(hall.referrals)) == ([], 1)
    east.key(1, 1).raise_for_status()
    assert (east.now["trust"], east.now["after"]) == ("seated", [])


@pytest.mark.parametrize("correction", [False, True])
def test_a_phone_cannot_test_a_guess_at_another_tables_result(hall, north, correction):
    north.key(1, 1).raise_for_status()
    north.key(1, 1, fitting(1, 11), correction=True).raise_for_status()
    elsewhere = hall.phone(2)
    for guess in (10, 9):
        entry = {**north.entry(1, 1, fitting(1, guess)), "correction": correction}
        assert "not named at that table" in refusal(elsewhere.send("/table/results", entry), 409)
    assert north.after[1]["requested"]["tricks"] == 11


def test_a_tablet_that_has_just_come_cannot_test_a_guess_as_a_correction(hall):
    hall.from_paper(1, tables=[1])
    tablet = hall.tablet(1)
    for guess in (10, 9):
        tablet.key(1, 1, fitting(1, guess), correction=True).raise_for_status()
        assert tablet.due(1, 1)["asked"]


def test_a_correction_can_be_replaced_and_withdrawn(hall, north):
    north.key(1, 1).raise_for_status()
    for asked in (9, 11):
        north.key(1, 1, fitting(1, asked), correction=True).raise_for_status()
        assert [each["outcome"]["tricks"] for each in hall.referrals] == [asked]
        after = north.after[1]
        assert (after["entered"]["tricks"], after["requested"]["tricks"]) == (10, asked)
    for _ in range(2):
        north.tell("withdraw", round=1, board=1).raise_for_status()
    due = north.due(1, 1)
    assert (hall.referrals, due["asked"], due["declined"], tricks(hall)) == ([], False, False, 10)

    for asked in (9, 10):
        north.key(1, 1, fitting(1, asked), correction=True).raise_for_status()
    assert (hall.referrals, north.due(1, 1)["declined"], north.shown) == ([], False, {1})


@pytest.mark.parametrize("use", [True, False])
def test_the_phone_is_told_whether_the_director_declined_its_correction(hall, north, use):
    north.key(1, 1).raise_for_status()
    north.key(1, 1, fitting(1, 9), correction=True).raise_for_status()
    hall.do(f"referrals/{hall.referrals[0]['id']}", use=use)
    due = north.due(1, 1)
    assert (due["asked"], due["declined"]) == (False, not use)
    assert north.after[1]["entered"]["tricks"] == (9 if use else 10)


def test_a_phone_can_ask_to_correct_an_earlier_round_from_another_table(hall, east):
    east.play(1)
    east.move_on(2)
    east.key(1, 1, fitting(1, 9), correction=True).raise_for_status()
    assert [(each["table"], each["board"]) for each in hall.referrals] == [(1, 1)]
    assert (east.now["round"], east.seated["table"]) == (2, 2)


def test_a_phone_calls_the_director_to_its_table_and_reports_no_time_only_there(hall, east):
    east.move_on(2)
    east.tell("call").raise_for_status()
    east.tell("no-time", table=2, round=2, boards=east.boards(2)[-1:]).raise_for_status()
    east.tell("no-time", table=3, round=1, boards=[9]).raise_for_status()
    needs = [(each["want"], each["table"]) for each in hall.room.view["needs"]]
    assert needs == [("call", 2), ("no_time", 2)]
