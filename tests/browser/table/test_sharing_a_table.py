"""Two players' phones at one table: accepting each other, confirming, and disagreeing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.own_phones import accept, legible, move
from tests.browser.phone_variants import store
from tests.browser.screens import together
from tests.support.drivers.room import average, played


@pytest.fixture
def table(hall):
    """North's phone and East's at table 1, which have accepted each other."""
    north, east = hall.phone(1, "NS"), hall.phone(1, "EW")
    accept(north, hall.names[1, "EW"][0])
    accept(east, hall.names[1, "NS"][0])
    return north, east


def test_north_and_east_each_confirm_on_their_own_phone(hall, table):
    north, east = table
    together(north.keys(1, "4S", "N", 10))
    north.tap("North confirms")
    east.at("East, is this right?")
    east.shows(re.compile(r"Board\s+1\s+Contract.*by North.*420\s+to North–South", re.DOTALL))
    legible(east, "to-confirm", fits=True)
    north.tap(re.compile("^Tricks"))
    north.tap(re.compile("^11 tricks"))
    east.at("Which board?")  # The entry is taken back until North confirms it again.
    north.tap("North confirms")
    east.shows("450")
    east.tap("East confirms")
    for phone in table:
        phone.at("Board 1 is saved")
        assert phone.rows(".traveller")[0][3].strip() == "+450"
    assert hall.room.play(1, 1)["outcome"] == played("4S", "N", 11, "KH")

    for phone in table:
        phone.tap("Next")
    east.enter(2)
    north.shows(re.compile(r"Board 2\s+✓ Entered"))


def test_the_opponents_entry_never_takes_the_place_of_a_different_one(hall, table):
    north, east = table
    together(east.keys(1, "4S", "N", 9))
    together(north.keys(1, "4S", "N", 10))
    north.tap("North confirms")
    east.shows(re.compile(r"Which is right\?.*9 tricks.*10 tricks", re.DOTALL))
    east.tap(re.compile("^On this device"))
    east.tap("East confirms")
    north.shows(re.compile(r"Which is right\?.*10 tricks.*9 tricks", re.DOTALL))
    north.tap(re.compile("^On the other device"))
    north.shows("Your opponents’ entry")
    north.tap("North confirms")
    east.at("Board 1 is saved")
    assert (hall.room.play(1, 1)["score"], hall.room.view["referrals"]) == (-50, [])


def test_nothing_is_saved_while_each_side_has_confirmed_only_its_own_entry(hall, table):
    north, east = table
    together(north.keys(1, "4S", "N", 10), east.keys(1, "4S", "N", 9))
    east.page.context.set_offline(True)
    east.tap("East confirms")
    with north.page.expect_response("**/half-confirmed"):
        north.tap("North confirms")
    east.page.context.set_offline(False)
    north.at("Which is right?")
    east.at("North, is this right?")
    north.tap(re.compile("^On this device"))
    north.at("East, is this right?")
    assert hall.room.play(1, 1)["outcome"] is None
    north.tap("East confirms")
    for phone in table:
        phone.shows(re.compile(r"Which is right\?.*10 tricks.*9 tricks", re.DOTALL))


def test_a_change_that_crosses_with_easts_confirmation_is_not_lost(hall, table):
    north, east = table
    together(north.keys(1, "4S", "N", 10))
    north.tap("North confirms")
    east.shows("Your opponents’ entry")
    east.page.context.set_offline(True)
    east.tap("East confirms")
    north.tap(re.compile("^Tricks"))
    north.tap(re.compile("^11 tricks"))
    north.tap("North confirms")
    east.page.context.set_offline(False)
    north.at("Which is right?")
    east.tap(re.compile("^On the other device"))
    north.at("Board 1 is saved")
    assert (hall.room.play(1, 1)["score"], hall.room.view["referrals"]) == (450, [])


def test_a_phone_is_told_when_what_came_in_is_not_what_it_had_keyed(hall, table):
    north, east = table
    together(north.keys(1, "4S", "N", 10))
    east.page.context.set_offline(True)
    east.enter(1, "4S", "N", 9)
    east.page.context.set_offline(False)
    north.shows("is not what was keyed on this one")
    legible(north, "differs")
    north.tap("Next")
    together(north.keys(2, "4S", "N", 10))
    north.tap("North confirms")
    hall.room.rule(1, 2, average(60, 40)).raise_for_status()
    north.at("The director has scored board 2")
    north.lacks("saved")


def test_an_erased_result_does_not_come_back_as_a_draft(hall, table):
    north, east = table
    together(north.keys(1, "4S", "N", 10))
    north.tap("North confirms")
    east.tap("East confirms")
    north.at("Board 1 is saved")
    hall.room.rule(1, 1, None).raise_for_status()
    north.at("Which board?")
    north.lacks("Started")


def test_easts_phone_can_be_accepted_where_its_confirmation_is_wanted(hall):
    north, east = hall.phone(1, "NS"), hall.phone(1, "EW")
    together(north.keys(1, "4S", "N", 10))
    north.tap("North confirms")
    legible(north, "invitation")
    north.tap(f"Use {hall.names[1, 'EW'][0]}’s phone")
    east.tap("East confirms")
    north.at("Board 1 is saved")


def test_a_pair_that_comes_early_is_not_asked_about_opponents_who_are_elsewhere(hall):
    hall.phone(2, "NS")
    early = hall.phone(1, "EW")
    early.tap("Move on without finishing")
    assert move(early) == (2, "EW")
    early.tap("Menu")
    early.tap("Phones at this table")
    early.shows("has not been accepted")
    early.tap("Back")
    early.lacks("has joined")


def key_both(table, north_tricks, east_tricks):
    north, east = table
    east.page.context.set_offline(True)
    east.enter(1, "4S", "N", east_tricks)
    north.enter(1, "4S", "N", north_tricks)
    north.at("Board 1 is saved")
    east.page.context.set_offline(False)


def test_two_equal_entries_are_one_result(hall, table):
    key_both(table, 10, 10)
    table[1].at("Board 1 is saved")
    assert (hall.room.play(1, 1)["score"], hall.room.view["referrals"]) == (420, [])


def test_two_different_entries_are_settled_at_the_table(hall, table):
    north, east = table
    key_both(table, 10, 11)
    for phone in table:
        phone.at("Which is right?")
        phone.shows(re.compile(r"10 tricks.*420.*11 tricks.*450", re.DOTALL))
    assert hall.room.view["referrals"] == []
    legible(north, "dispute")
    store(north.page, "appearance", {"textScale": 2})
    expect(north.page.locator(".entry-choice").last).to_be_in_viewport(ratio=1)
    store(north.page, "appearance", {"textScale": 1})
    east.tap(re.compile("^On this device"))
    east.shows("Now choose the same one on the other device.")
    north.tap(re.compile("^On the other device"))
    for phone in table:
        phone.at("Board 1 is saved")
    assert (hall.room.play(1, 1)["score"], hall.room.view["referrals"]) == (450, [])


def test_a_phone_that_has_moved_on_is_told_that_its_entry_is_in_doubt(hall, table):
    north, east = table
    east.page.context.set_offline(True)
    east.enter(1, "4S", "N", 11)
    east.tap("Next")
    east.tap("Move on without finishing")
    move(east)
    north.enter(1, "4S", "N", 10)
    north.at("Board 1 is saved")
    east.page.context.set_offline(False)
    north.at("Which is right?")
    east.shows("The director has a second entry for board 1.")
    (referral,) = hall.room.view["referrals"]
    assert (referral["standing_score"], referral["score"]) == (420, 450)
    east.tap("Seen")
    east.lacks("a second entry")


def test_a_table_that_cannot_agree_goes_to_the_director(hall, table):
    key_both(table, 10, 11)
    for phone in table:
        phone.tap(re.compile("^On this device"))
    for phone in table:
        phone.at("The director has a second entry for board 1")
    (referral,) = hall.room.view["referrals"]
    assert (referral["standing_score"], referral["score"]) == (420, 450)


def test_a_phone_sees_no_results_until_it_is_accepted_and_can_be_removed(hall):
    north, east = hall.phone(1, "NS"), hall.phone(1, "EW")
    name = hall.names[1, "EW"][0]
    north.shows(f"{name}’s phone has joined")
    legible(north, "newcomer")
    together(east.keys(1, "7D", "N", 12))
    north.enter(1, "7D", "N", 13)
    east.shows("It came in from another device. Check it there.")
    east.tap("Next")
    east.shows("✓ Entered")
    east.shows("This phone is shown results once")
    assert "declarer" not in east.stored()
    north.tap("Next")
    accept(north, name)
    east.tap(re.compile("^Board 1 .*See results"))
    east.shows("+1440")
    assert "declarer" in east.stored()  # A player's phone keeps what they have played.
    north.tap("Menu")
    north.tap("Phones at this table")
    legible(north, "phones")
    north.tap("Remove it")
    north.tap("Yes, remove it")
    east.shows("This phone has been removed")
    assert "declarer" not in east.stored()
