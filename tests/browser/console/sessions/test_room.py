"""The timer and the room's display, and the list of sessions."""

import re

from tests.browser.display.seated_players import name_everybody
from tests.support.drivers.room import PIN, three_tables

TELEVISION = (1280, 720)


def test_the_director_times_an_evening_and_the_room_follows(pass_time, room, devices):
    name_everybody(room)
    display = devices.phone(room.address, "/display", size=TELEVISION)
    display.shows("One phone for each table")
    display.shows(re.compile(r"Maira Bevan & Gethina Bevan\s+Table \d"))
    display.look_at_both_sizes("display-gathering")
    director = devices.console(room.address).sign_in(PIN)
    director.shows(re.compile(r"Ready for round 1\s+16:00"))
    director.tap("Start round 1")
    director.shows("Round 1 of 3")
    pass_time(1)
    director.tap("Pause")
    director.tap("Add a minute")
    director.look_at_both_sizes("room-with-timer")
    room.console.post(f"{room.path}/tables/1/free")
    phone = devices.phone(room.address)
    phone.take_table(1)
    for screen in (display, director, phone):
        screen.shows(re.compile(r"Round 1, paused\s+16:00"))

    director.follow("Timer, tea and announcements")
    director.fill("Tell the room", "Raffle <b>tickets</b> are on sale")
    director.tap("Announce")
    for screen in (display, phone):
        screen.shows("Raffle <b>tickets</b> are on sale")
    phone.look("table-announcement")
    director.look_at_both_sizes("timer")
    phone.tap("Seen")
    phone.lacks("Raffle")
    phone.enter(1, "4S", "N", 10)
    display.look("display-announcement")
    director.tap("Withdraw it")
    display.lacks("Raffle")
    display.look("display-timer")

    director.select("Tea break", "After round 1")
    director.tap("Carry on")
    director.shows("Round 1 of 3")
    pass_time(16)
    director.tap("Add a minute")
    display.shows("Tea break")
    display.shows("East–West move up one table.")
    display.look("display-move")
    director.tap("End the tea break")
    director.select("Move the timer to", "Round 3")
    director.tap("Move it")
    display.shows("Round 3 of 3")
    display.shows("enter your last board")
    director.tap("Undo")
    display.shows("Round 2 of 3")


def test_results_are_provisional_until_the_director_makes_them_final(room, devices):
    room.play_out().finish()
    phone = devices.phone(room.address)
    phone.at("Provisional ranking")
    phone.shows(re.compile(r"Time for corrections\s+(20:00|19:)"))
    phone.look("table-provisional")
    director = devices.console(room.address).sign_in(PIN)
    director.follow(re.compile("Tuesday Pairs"))
    director.shows("Time for corrections")
    director.look_at_both_sizes("correction-period")
    director.tap("Make them final now")
    phone.at("Final ranking")
    phone.lacks("Time for corrections")


def test_a_club_sets_its_own_minutes(room, devices):
    director = devices.console(room.address).sign_in(PIN)
    director.follow("Settings")
    director.follow("Timer")
    director.fill("For each further board", "0")
    director.tap("Save")
    director.shows("must be from 1 to 30 minutes")
    director.fill("For each further board", "6,5")
    director.tap("Save")
    director.shows("Settings saved")
    director.look_at_both_sizes("settings-timer")
    director.follow("Tonight")
    director.shows("15:30")


def test_a_practice_session_is_found_binned_and_restored(address, console, devices):
    three_tables(address, console).play_out().finish()
    director = devices.console(address).sign_in(PIN)
    director.page.get_by_text("Change", exact=True).click()
    director.fill("Title", "Trying it out")
    director.page.get_by_label("A practice session").check()
    director.choose("How many full tables?", "3")
    director.tap("Start the session")
    director.shows("Practice")
    director.follow("Sessions")
    director.shows("Tuesday Pairs")
    director.look_at_both_sizes("sessions")
    director.fill("Find a session", "trying")
    director.lacks("Tuesday Pairs")
    director.follow(re.compile("Trying it out"))
    director.follow("Details")
    director.look("details")
    director.tap("Move this session to the bin")
    director.shows("Tuesday Pairs")
    director.lacks("Trying it out")
    director.follow("Bin")
    director.shows("Trying it out")
    director.look("bin")
    director.tap("Restore")
    director.shows("It is empty")
    director.follow("Tonight")
    director.shows("Trying it out")
