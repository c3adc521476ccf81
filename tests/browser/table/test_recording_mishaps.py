"""A recorder's slips: a tablet that is left alone, a double tap, and a record that is stale."""

import pytest
from playwright.sync_api import expect

from tests.browser.recorder import begin_on, bid, holds_a_card, option, play
from tests.support.builders.deals import SPADES
from tests.support.builders.recordings import orderly
from tests.support.drivers.recording import allow_recording
from tests.support.drivers.room import played

PLAY = [each["card"] for each in orderly(1, SPADES)["cards"]]


@pytest.fixture
def hall(hall):
    for side in ("NS", "EW"):
        hall.named_by_director(1, side)
    allow_recording(hall.room.console)
    return hall


def leave_alone(tablet):
    tablet.page.clock.fast_forward("02:05")
    tablet.page.clock.run_for(2000)


def record_five_cards(tablet):
    bid(tablet, "4S", "Pass", "Pass", "Pass")
    play(tablet, *PLAY[:5])


def shows_no_record(tablet):
    expect(tablet.page.locator(".latest")).to_have_count(0)
    tablet.lacks("by North")
    assert not holds_a_card(tablet)
    assert "declarer" not in tablet.stored()


@pytest.mark.parametrize(("wifi", "saved"), [(True, False), (False, False), (False, True)])
def test_a_tablet_that_has_only_recorded_forgets_the_cards_and_still_sends_them(hall, wifi, saved):
    tablet, room = hall.tablet(1), hall.room
    page = tablet.page
    page.clock.install()
    begin_on(tablet)
    tablet.at("North to call")
    page.context.set_offline(not wifi)
    record_five_cards(tablet)
    for key in ("Claim", "10 tricks", "Save the record") if saved else ():
        tablet.tap(key)
    for board in (1, 2):
        room.rule(1, board, played()).raise_for_status()
    if wifi:
        page.reload()
        tablet.at("plays")
    leave_alone(tablet)
    tablet.at("End of round 1" if wifi else "Which board?")
    for _ in range(3):
        shows_no_record(tablet)
        page.go_back()
    if not wifi:
        with page.expect_response(lambda e: e.url.endswith("/recording") and e.ok):
            page.context.set_offline(False)
            page.clock.run_for(4000)
    room.finish()
    (story,) = room.console.get(f"{room.path}/boards/1/recordings")
    assert [each["card"] for each in story["cards"]] == PLAY[:5]


def test_a_tablet_carries_on_at_the_same_card_after_a_long_pause(hall):
    tablet = hall.tablet(1)
    tablet.page.clock.install()
    begin_on(tablet)
    bid(tablet, "4S")
    tablet.page.context.set_offline(True)
    bid(tablet, "Pass", "Pass", "Pass")
    play(tablet, *PLAY[:5])
    before = tablet.page.inner_text("main")
    leave_alone(tablet)
    tablet.tap("Record the bidding and play")
    tablet.shows("Hidden after two minutes")
    tablet.page.context.set_offline(False)
    tablet.shows("Begun on this device")
    option(tablet, "Board 1 ")
    expect(tablet.page.locator("main")).to_have_text(before, use_inner_text=True)


def double_tap(device, key):
    """Taps twice, and returns for how many milliseconds a second tap would be ignored."""
    page, box = device.page, device.button(key).bounding_box()
    page.evaluate("window.neverSettles = true")
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(20)
    return page.evaluate("""() => {
      window.neverSettles = false;
      const [cover] = document.querySelector(".just-tapped")?.getAnimations() ?? [];
      cover?.finish();
      return cover?.effect.getTiming().duration;
    }""")


def test_a_double_tap_is_one_call_or_card_and_three_passes_stay_quick(hall):
    tablet = hall.tablet(1)
    tablet.page.set_viewport_size({"width": 800, "height": 1100})
    begin_on(tablet)
    bid(tablet, "4S")
    for following in ("South", "West"):
        guard = double_tap(tablet, "Pass")
        tablet.at(f"{following} to call")
        assert 200 <= guard <= 300
    assert double_tap(tablet, "Pass") >= 600
    tablet.at("East leads")
    double_tap(tablet, "Not seen")
    tablet.at("South plays")
    double_tap(tablet, "Undo")
    tablet.at("East leads")


def test_a_stale_record_is_told_what_it_would_replace_and_cannot_replace_a_saved_one(hall):
    tablet, dummy = hall.tablet(1), hall.scan(1)
    dummy.join_as(hall.names[1, "NS"][1])
    tablet.tap("Yes")
    begin_on(dummy)
    dummy.tap("Yes")
    with dummy.page.expect_response(lambda each: each.url.endswith("/recording")):
        bid(dummy, "3NT")
    dummy.page.context.set_offline(True)
    bid(dummy, "Pass", "Pass", "Pass")
    begin_on(tablet)
    tablet.shows("It is not finished: no contract yet")
    option(tablet, "Start again")
    record_five_cards(tablet)
    dummy.page.context.set_offline(False)
    dummy.at("This record is not saved")
    dummy.shows("by North, 5 cards")
    dummy.shows("Use the one on this device")
    dummy.look("record-stale")
    for key in ("Claim", "10 tricks", "Save the record"):
        tablet.tap(key)
    dummy.shows("It is finished and saved")
    dummy.lacks("Use the one on this device")
    dummy.look("record-stale-saved")
