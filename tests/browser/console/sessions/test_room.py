"""The timer and the room's display, and the list of sessions."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.drivers.room import PIN, Room, add_member, change_settings, three_tables

TELEVISION = (1280, 720)
SURNAMES = ("Ash", "Bevan", "Coombe", "Dunmore-Whitaker", "Ellery", "Fenn", "Gwyther", "Hale")

NOTES = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  notes.push(this.frequency.value);
  start.call(this, at);
};
0"""


def name_everybody(room):
    for index, pair in enumerate(room.view["pairs"]):
        for slot, forename in enumerate(("Mair", "Gethin")):
            name = f"{forename}{'aeio'[index // 8]} {SURNAMES[index % 8]}"
            room.name(pair["table"], pair["side"], slot, person=add_member(room.console, name))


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


def test_the_display_sounds_the_warning_and_the_end_of_the_round(pass_time, room, devices):
    display = devices.phone(room.address, "/display", size=TELEVISION)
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
    display = devices.phone(address, "/display", size=TELEVISION)
    display.shows("Move for round 3")
    room.finish()
    display.page.clock.install()
    display.page.reload()
    display.shows("Provisional ranking")
    display.shows("Time for corrections")
    display.shows("Page 1 of 3")
    seen = []
    for page in (2, 3, 1):
        seen += display.page.evaluate(
            """() => {
                const frame = document.querySelector('.flow').parentNode.getBoundingClientRect();
                return [...document.querySelectorAll('td.players')].filter(cell => {
                    const at = cell.getBoundingClientRect();
                    return at.left >= frame.left && at.right <= frame.right
                        && at.bottom <= frame.bottom + 1;
                }).map(cell => cell.innerText);
            }"""
        )
        display.page.clock.run_for(12_000)
        display.shows(f"Page {page} of 3")
    assert seen == [" & ".join(row["names"]) for row in room.rankings[0]["rows"]]
    display.look_at_both_sizes("display-ranking")
    display.page.set_viewport_size({"width": 768, "height": 1024})
    display.look("display-upright")


def test_a_howell_move_is_given_pair_by_pair(address, console, devices):
    room = Room(address, console, 4)
    room.choose("howell-4x7", 7, 3).raise_for_status()
    name_everybody(room)
    room.timer("round", round=2)
    display = devices.phone(address, "/display", size=TELEVISION)
    display.shows("Move for round 2")
    expect(display.page.get_by_text(re.compile(r"^Table \d (NS|EW)$"))).to_have_count(8)
    display.look("display-howell")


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
