"""Sections, events and handicaps, set up from the console."""

import re

from tests.api.events.test_multi_session_events import Series
from tests.support.drivers.room import PIN, Room


def test_two_sections_each_get_a_movement(address, console, devices):
    room = Room(address, console, 4)
    director = devices.console(address).sign_in(PIN)
    director.follow("Divide the room into sections")
    director.tap("Add a section")
    director.select("Section B", "3½ tables")
    director.look("sections")
    director.tap("Save")
    for label in "AB":
        director.follow(f"Choose section {label}’s movement")
        director.tap("Use this movement")
        director.shows(f"Section {label}:")
    room.tables = 8
    room.claim_all().play_round(1)
    director.shows("Every table has a phone or a tablet in every round.")
    director.look("room-in-sections")
    director.follow(re.compile("^Table 7, round 1: done"))
    director.shows(re.compile(r"N–S pair 1\d\d"))
    director.follow("Ranking")
    director.shows("Section B")

    director.follow("Boards")
    director.follow(re.compile("^Board 1:"))
    director.follow("This board was fouled")
    second = director.page.get_by_role("region", name="Section B")
    second.get_by_label("When did it change?").select_option(index=1)
    director.tap("Save the groups")
    director.shows("Fouled board: group 2")
    plays = console.get(f"{room.path}/plays", board=1)
    assert {(each["table"] > 4, each["group"]) for each in plays} == {(False, 1), (True, 2)}


def test_an_event_with_a_substitute_and_a_handicap(address, console, devices):
    series = Series(address, console)
    series.night("ABCDEF")
    tonight = series.night("GBCDEF", finish=False)
    director = devices.console(address).sign_in(PIN)
    director.follow("Ranking")
    director.follow("Change the scoring")
    director.select("Handicaps", "As typed for each member")
    director.tap("Save")
    director.shows("With handicaps, North–South")
    director.follow("Names")
    director.follow("More about pair 3")
    director.fill("Handicap for this session", "two")
    director.tap("Save")
    director.shows("Enter a number")
    director.fill("Handicap for this session", "12,5")
    director.tap("Save")
    director.follow("More about pair 13")
    director.page.get_by_label("Not competing").check()
    director.tap("Save")
    director.shows("Choose a name")
    director.follow("Ranking")
    director.shows(re.compile(r"12.50\s+Handicap \+12.5"))
    director.shows(re.compile(r"NC\s+13"))

    director.follow("Sessions")
    director.follow("Events")
    director.follow("Add an event")
    director.fill("Title", "Spring Cup")
    for day in ("Sunday 1 March", "Monday 2 March"):
        director.page.get_by_label(day).check()
    director.tap("Save")
    director.follow("Substitutes")
    director.page.get_by_text("Session 2").click()
    director.select("For Ann Ash & Ben Ash", "1: Ben Gorse & Ann Gorse")
    director.shows("now counts for Ann Ash & Ben Ash, and not for itself")
    director.follow(re.compile("Spring Cup"))
    director.follow("Change")
    director.tap("Remove this event")
    director.shows("is removed")
    director.tap("Undo")
    director.shows("Undone")
    director.follow(re.compile("Spring Cup"))
    director.shows(re.compile(r"1st\s+Ann Ash & Ben Ash\s+100.00\s+100.00, 100.00 by substitutes"))

    tonight.finish()
    display = devices.phone(address, "/display", size=(1280, 720))
    display.shows("Spring Cup, after 2 sessions")
    display.look("display-with-an-event")
    for name, path in (
        ("report", tonight.path),
        ("event-report", f"/console/events/{tonight.view['event']}"),
    ):
        director.page.goto(f"/api/v1{path}/results.htm")
        director.shows("Spring Cup")
        director.look(name)
