"""Entering and confirming results on a table's screen, and delivering them safely."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONES, together
from tests.support.drivers.room import PIN, Room, add_member, change_settings, played


@pytest.fixture
def empty_room(address, console):
    room = Room(address, console, 3)
    room.choose("mitchell-3", 3).raise_for_status()
    return room


def sit_down(room, devices, table=1):
    phone = devices.phone(room.address)
    phone.take_table(table)
    phone.tap("Do this later")
    return phone


@pytest.fixture
def phone(empty_room, devices):
    return sit_down(empty_room, devices)


def test_an_undoubled_board_takes_nine_taps(phone, empty_room):
    phone.taps = 0
    phone.enter(1, "4S", "N", 10, "KH")
    phone.at("Board 1 is saved")
    assert phone.taps == 9
    assert empty_room.play(1, 1)["outcome"] == played("4S", "N", 10, "KH")


def test_any_change_needs_both_confirmations_again(phone, empty_room):
    together(phone.keys(1, "4S", "N", 10))
    phone.tap("North confirms")
    phone.at("East, is this right?")
    phone.tap(re.compile("^Tricks"))
    phone.tap(re.compile("^11 tricks"))
    phone.at("North, is this right?")
    phone.page.go_back()
    phone.page.go_back()  # to where East's screen was
    phone.at("North, is this right?")
    assert empty_room.play(1, 1)["outcome"] is None
    together(phone.confirmations())
    phone.at("Board 1 is saved")
    assert empty_room.play(1, 1)["score"] == 450


def test_a_double_tap_cannot_confirm_for_both(phone, empty_room):
    together(phone.keys(1))
    phone.button("North confirms").dblclick()
    phone.at("East, is this right?")
    assert empty_room.play(1, 1)["outcome"] is None


def test_a_draft_survives_back_and_reload(phone):
    together(phone.keys(2, "5CX", "E", 8))
    phone.page.reload()
    phone.shows(re.compile(r"North, is this right\?.*500\s+to North–South", re.DOTALL))
    for _ in range(3):
        phone.page.go_back()
    for key in ("5", "clubs", "Doubled", "East"):
        expect(phone.button(key)).to_have_attribute("aria-pressed", "true")
    phone.page.go_back()
    phone.shows("Started")
    phone.tap(re.compile("^Board 2"))
    phone.at("Contract")
    expect(phone.button("Doubled")).to_have_attribute("aria-pressed", "true")


def test_an_unsent_result_outlives_the_page(phone, empty_room):
    context = phone.page.context
    context.set_offline(True)
    phone.enter(1, "3NT", "S", 9)
    phone.shows("Not yet sent")
    phone.page.close()
    context.set_offline(False)
    phone.page = context.new_page()
    phone.page.goto("/")
    phone.at("Board 1 is saved")
    assert empty_room.play(1, 1)["score"] == 400


@pytest.mark.skipif(PHONES == "firefox", reason="Playwright cannot read a request's body there")
def test_a_result_whose_answer_is_lost_is_delivered_once(phone, empty_room, club):
    def lose_the_answer(route):
        sent = route.request
        headers = sent.all_headers()
        url = f"{empty_room.address}/api/v1/table/results"
        empty_room.console.http.post(
            url, content=sent.post_data, headers=headers
        ).raise_for_status()
        route.abort()

    phone.page.route("**/table/results", lose_the_answer, times=1)
    phone.enter(1, "3NT", "S", 9)
    phone.at("Board 1 is saved")
    with club.database.reading() as db:
        verbs = db.exec_driver_sql("SELECT verb FROM action").scalars().all()
    assert (verbs.count("enter"), verbs.count("refer")) == (1, 0)


def test_a_clashing_entry_goes_to_the_director(phone, empty_room, devices):
    phone.page.context.set_offline(True)
    phone.enter(1, "3NT", "S", 9)
    empty_room.rule(1, 1, played()).raise_for_status()
    phone.page.context.set_offline(False)
    phone.at("Please call the director")
    phone.shows("it already had a different result")
    phone.look("table-refused")

    console = devices.console(empty_room.address).sign_in(PIN)
    console.shows("Board 1 at table 1 needs your decision")
    console.look("console-referral")
    console.tap("Use the entry")
    console.shows("is now scored")
    phone.tap("OK")
    phone.at("Board 1 is saved")
    assert empty_room.play(1, 1)["score"] == 400


def test_a_board_left_behind_can_be_entered_in_a_later_round(phone, empty_room):
    phone.enter(1)
    for key in ("Next", "Move on without finishing", "Start round 2", "Do this later"):
        phone.tap(key)
    assert phone.seating() == ("1", "13", [3, 4])
    phone.tap(re.compile("^Board 2 of round 1"))
    phone.tap("Pass")
    together(phone.confirmations())
    phone.at("Board 2 is saved")
    phone.tap("Next")
    phone.at("Which board?")
    phone.lacks("of round 1")
    assert empty_room.play(1, 2)["outcome"] == {"kind": "passed_out"}


@pytest.mark.parametrize(
    ("setting", "asked", "skips"),
    [("required", "Lead", 0), ("optional", "Lead", 1), ("off", "Tricks", 0)],
)
def test_the_club_decides_whether_the_lead_is_asked(empty_room, devices, setting, asked, skips):
    change_settings(empty_room.console, phones={"lead": setting})
    phone = sit_down(empty_room, devices)
    for key in (re.compile("^Board 1"), "4", "spades", "North"):
        phone.tap(key)
    phone.at(asked)
    assert phone.button("Skip").count() == skips


def test_a_skip_and_an_arrow_switch_are_announced(address, console, devices):
    room = Room(address, console, 4)
    room.choose("skip-4-switch", 3).raise_for_status()
    phone = sit_down(room, devices)
    for key in (
        "Move on without finishing",
        "Start round 2",
        "Do this later",
        "Move on without finishing",
    ):
        phone.tap(key)
    phone.shows(re.compile(r"Pair 1\s+Stay here, but sit East–West\s+Arrow switch."))
    phone.shows(re.compile(r"Pair 14\s+Go to table 3, North–South\s+Skip a table. Arrow switch."))
    phone.look("table-skip")
    phone.tap("Start round 3")
    phone.tap("Do this later")
    phone.shows("Arrow switch: check who sits North–South.")
    assert phone.seating()[:2] == ("12", "1")


def test_the_usual_partner_is_offered_and_nobody_sits_twice(empty_room, console, devices):
    partner = "<b>Una</b> Vosper"
    for slot, name in enumerate(["Owen Rudland", partner]):
        empty_room.name(2, "EW", slot, person=add_member(console, name)).raise_for_status()
    empty_room.finish()
    phone = devices.phone(Room(empty_room.address, console, 3, date="2026-03-10").address)
    phone.take_table(1)
    phone.tap("North Tap to choose")
    phone.choose_player("North", "rud", "Owen Rudland")
    phone.tap(f"{partner} Usual partner")
    phone.choose_player("East", "rud", "Owen Rudland")
    phone.shows("Owen Rudland is already playing")
    phone.tap("Back")
    phone.shows(partner)


def test_moving_on_too_early_can_be_taken_back(phone, empty_room):
    phone.tap("Move on without finishing")
    phone.tap("Start round 2")
    phone.page.go_back()
    phone.at("Who is playing?")
    phone.tap("Menu")
    phone.tap("Go back to round 1")
    phone.enter(1, "4S", "N", 10)
    phone.shows("because the pairs have moved")
    assert empty_room.play(1, 1)["score"] == 420


def test_names_given_at_the_wrong_table_can_be_taken_along(empty_room, devices):
    add_member(empty_room.console, "Owen Rudland")
    phone = devices.phone(empty_room.address).is_a_tablet()
    for table in (3, 2):
        phone.tap(f"Table {table}")
        phone.tap("North Tap to choose")
        phone.choose_player("North", "rud", "Owen Rudland")
        phone.at("Who is South?")
        if table == 3:
            phone.tap("Menu")
            phone.tap("This is not table 3")
            phone.look("table-wrong-table")
            phone.tap(re.compile("^We gave our names at table 3 by mistake"))
    assert [each["table"] for each in empty_room.view["pairs"] if any(each["names"])] == [2]
