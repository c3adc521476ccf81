"""The display follows a real session: its sounds, its pages, its moves and its tables."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.display.fit_checks import FIT_FAULTS
from tests.browser.display.seated_players import name_everybody
from tests.browser.display.staged_display import SMALL_TELEVISION
from tests.support.drivers.room import Room, change_settings

NOTES = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  notes.push(this.frequency.value);
  start.call(this, at);
};
0"""


def test_the_display_sounds_the_warning_and_the_end_of_the_round(pass_time, room, devices):
    display = devices.phone(room.address, "/display", size=SMALL_TELEVISION)
    display.page.evaluate(NOTES)
    display.tap("Turn the sound on")
    room.timer("start")
    display.shows("Round 1 of 3")
    for minutes, heard in ((14, "880,880"), (2, "880,880,784,659,523")):
        pass_time(minutes - 2 / 60)
        room.timer("start")
        display.page.wait_for_function(f"() => notes.join().startsWith('{heard}')")
        display.look("display-warning")
        pass_time(2 / 60)
    display.shows("Round 2 of 3")


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_a_long_ranking_pages_through_every_pair(address, console, devices, browser, request):
    devices.phones_browser = request.getfixturevalue(browser)
    room = Room(address, console, 15)
    room.choose("mitchell-15", 9, switches=[9]).raise_for_status()
    name_everybody(room.claim_all())
    room.play_round(1)
    room.play_round(2)
    change_settings(console, phones={"room_ranking": True})
    room.timer("round", round=3)
    display = devices.phone(address, "/display", size=SMALL_TELEVISION)
    display.shows("Move for round 3")
    room.finish()
    display.page.clock.install()
    display.page.reload()
    display.shows("Provisional ranking")
    display.shows("Time for corrections")
    display.shows("Page 1 of 2")
    display.page.evaluate("document.fonts.ready")
    seen = []
    for page in (2, 1):
        seen += display.page.locator(".current .list .names").all_inner_texts()
        display.page.clock.run_for(12_200)
        display.shows(f"Page {page} of 2")
    names = [" ".join(each.split()) for each in seen]
    assert names == [" & ".join(row["names"]) for row in room.rankings[0]["rows"]]
    assert display.page.evaluate(FIT_FAULTS) == []
    display.look_at_both_sizes("display-ranking")
    display.page.set_viewport_size({"width": 768, "height": 1024})
    display.look("display-upright")


def test_a_howell_move_is_given_pair_by_pair(address, console, devices):
    room = Room(address, console, 4)
    room.choose("howell-4x7", 7, 3).raise_for_status()
    name_everybody(room)
    room.timer("round", round=2)
    display = devices.phone(address, "/display", size=SMALL_TELEVISION)
    display.shows("Move for round 2")
    expect(display.page.get_by_text(re.compile(r"^Table \d (NS|EW)$"))).to_have_count(8)
    display.look("display-howell")


def test_a_table_is_marked_until_it_has_finished_the_round(room, devices):
    display = devices.phone(room.address, "/display", size=SMALL_TELEVISION)
    room.enter(1, 1, 1).raise_for_status()
    display.shows("Tables still playing round 1")
    expect(display.page.locator(".tiles .playing")).to_have_text(["1", "2", "3"])
    room.enter(1, 1, 2).raise_for_status()
    expect(display.page.locator(".tiles .playing")).to_have_text(["2", "3"])
