"""From a tie in the qualifying to the overall masterpoints, through the console."""

import re

from playwright.sync_api import expect

from tests.api.events.test_multi_session_events import Series
from tests.support.drivers.events import play_final
from tests.support.drivers.room import PIN


def test_a_tie_a_final_and_the_overall_file(address, console, devices):
    series = Series(address, console)
    series.night("ABCDEF")
    event = series.event()
    director = devices.console(address).sign_in(PIN)
    director.follow("Sessions")
    director.follow(re.compile("Tuesday Pairs"))
    director.follow("Ranking")
    director.shows("Split a tie")
    director.look("ranking-with-a-tie")
    director.follow(re.compile("^The tie for 1st, East–West"))
    director.shows(re.compile(r"Rounds won\s+Level"))
    director.look_at_both_sizes("tie-awaiting-a-lot")

    director.follow(re.compile("Ranking"))
    director.follow("The event")
    director.follow("Hold a final")
    director.select("How many go through in each direction?", "2")
    director.shows("Awaits a lot")
    director.tap("We drew in the room")
    director.select("Drawn 1st", "Ann Fir & Ben Fir")
    director.look("final-entering-a-lot")
    director.tap("Keep this order")
    director.lacks("Awaits a lot")
    director.page.reload()
    expect(director.page.get_by_label("How many go").locator(":checked")).to_have_text("2")
    director.page.get_by_text("The working, and announcing it").click()
    director.page.get_by_label("Who takes each place").click()
    director.shows("Takes 1st place on the drawing of lots")
    display = devices.phone(address, "/display", size=(1280, 720))
    display.shows("Takes 3rd place on the drawing of lots")
    display.page.locator(".pages").click()  # This turns to East-West.
    display.look("display-with-a-split-tie")
    director.tap("Leave out Ann Birch & Ben Birch")
    director.shows(re.compile(r"Ann Cedar & Ben Cedar\s+Through"))
    director.select("Carried forward from the qualifying", "50%")
    director.fill("Date", "2026-03-01")
    director.page.reload()
    director.shows(re.compile(r"Ann Birch & Ben Birch\s+Cannot stay"))
    director.look_at_both_sizes("final-qualifiers")
    director.tap("Start the final")
    director.shows("The final has started, with 4 pairs named.")

    director.follow("Ranking")
    director.follow("The event")
    director.follow("Final and consolation")
    director.tap("Start the consolation")
    director.shows("It needs at least 4 pairs, and you have chosen 2.")
    director.look("final-consolation")
    play_final(address, console, console.get(f"/console/events/{event}")["final"])
    director.follow(re.compile("Spring Cup"))
    director.follow("Complete the event")
    director.shows("12 masterpoints")
    director.look_at_both_sizes("event-completing")
    director.tap("The event is complete")
    director.shows(re.compile(r"Not in the final\s+5th"))
    with director.page.expect_download() as download:
        director.follow("Download the overall file")
    assert download.value.suggested_filename == "overall_20260301_2.xml"
    director.look_at_both_sizes("event-complete")
    director.page.goto(f"/api/v1/console/events/{event}/results.htm")
    director.shows("The final, with 50% carried forward")
    director.look_at_both_sizes("event-report-with-a-final")
