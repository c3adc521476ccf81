"""The presentation of the winners at the end of a session."""

import re

from playwright.sync_api import expect

from tests.browser.display import scenes
from tests.browser.display.staged_display import TELEVISION, StagedDisplay
from tests.support.drivers.room import add_member, played

ANIMATIONS = "document.getAnimations().filter((each) => each.animationName === 'reveal').length"


def test_the_winners_are_provisional_until_the_results_are_final(room, console, devices):
    room.name(1, "NS", 0, person=add_member(console, "Una Vosper", flags=["anonymous"]))
    room.name(1, "NS", 1, person=add_member(console, "Ada Bevan"))
    display = devices.phone(room.address, "/display", size=TELEVISION)
    for round in (1, 2, 3):
        room.play_round(round, lambda table, _: played(tricks=13 - table))
    display.shows("Round 3 is complete")
    display.lacks("Ada Bevan")

    room.finish()
    display.at("Provisional ranking")
    display.page.locator(".pages").click()
    display.at("Provisional winners")
    assert display.page.evaluate(ANIMATIONS) == 0

    display.page.evaluate("addEventListener('animationstart', () => (window.revealed = true))")
    console.post(f"{room.path}/correction-period", {"allowed": False})
    display.at("The winners")
    north_south, east_west = display.page.locator(".current .first-place").all()
    expect(north_south).to_contain_text(re.compile(r"Anonymous Player\s&\sAda Bevan\s*100.00%"))
    expect(east_west).to_contain_text("Joint first place")
    display.lacks("Vosper")
    display.page.wait_for_function("() => window.revealed")


def test_nothing_moves_for_those_who_ask_for_less_motion(address, console, devices):
    display = StagedDisplay(devices, address)
    display.show(scenes.room(7, "finished", ranking=[scenes.ranking(14, first=4, awards=True)]))
    display.screen.at("The winners")
    assert display.page.evaluate(ANIMATIONS) == 0
    display.screen.look("display-winners")
