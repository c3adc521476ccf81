"""Choosing, importing and changing movements in the console."""

import re

from playwright.sync_api import expect

from tests.browser.sweeps.test_screenshots import FAULTS
from tests.support.drivers.movement_changes import Evening
from tests.support.drivers.room import PIN, Room, add_member
from tests.support.oracles import schedules
from tests.support.oracles.pdfs import pages
from tests.support.paths import INPUTS

EBUSCORE = INPUTS / "ebuscore_two_movements.txt"


def look(director, name):
    director.look_at_both_sizes(f"movement-{name}")


def unfold(director, title):
    director.page.get_by_text(title).click()


def test_a_late_pair_turns_a_hesitation_into_a_relay(club, address, console, devices):
    night = Evening(club, address, console, 7, "hesitation-7", 8, 3)
    night.score([1])
    phone = devices.phone(address)
    phone.take_table(7)
    phone.tap("Do this later")
    phone.shows(re.compile(r"Pair 17\s+Stay here, but sit North–South\s+This is the swivel table"))
    phone.look("movement-phone-swivel")

    director = devices.console(address, size=(360, 700)).sign_in(PIN)
    director.follow("Late pair, or other change")
    director.shows("You will see what each change does")
    look(director, "troubles")
    director.follow("A pair has arrived late")
    director.shows("Tell pair 7 that they now stay at table 7.")
    unfold(director, "How the room should look")
    director.shows("Relay")
    look(director, "late")
    director.tap("Make this change")
    director.shows("The phones have the change")
    look(director, "done")
    phone.shows(
        re.compile(r"Pair 17\s+Sit out the next round\s+In round 3, go to table 1, East–West")
    )
    phone.look("movement-phone-sit-out")
    assert phone.page.evaluate(FAULTS) == []

    director.tap("Undo")
    phone.shows("This is the swivel table")
    phone.tap("Start round 2")
    director.shows("It has been started on the phone at table 7")
    director.tap("Make this change")
    director.shows("Check with the tables first")
    director.page.get_by_label("I have checked").check()
    look(director, "condition")
    director.tap("Make this change")
    director.shows("Name the late pair")
    phone.tap("Do this later")
    phone.shows("N–S Pair 7")
    ns, ew, boards = phone.seating()
    assert (ns, ew, boards) == ("7", "16", [1, 2, 3])
    phone.enter(1, "3NT", "N", 9)
    phone.at("Board 1 is saved")
    assert len(schedules.boards_by_pair(night.play_to_the_end())) == 15


def test_a_pair_leaves_and_a_round_is_dropped(club, address, console, devices):
    night = Evening(club, address, console, 5, "mitchell-5-switch", 5, 2)
    night.score([1, 2, 3])
    director = devices.console(address).sign_in(PIN)
    director.follow("Late pair, or other change")
    director.follow("A pair has left, or never came")
    director.select("Which pair?", "Pair 12")
    director.select("For the boards that they miss, they get", "Average")
    director.shows("average plus to pair 5 and average to pair 12")
    look(director, "gone")
    director.tap("Make this change")
    director.follow("Back to the room")
    director.follow("Late pair, or other change")
    director.shows("Last change: Pair 12 left after half-way")
    director.follow(re.compile("^Drop or add rounds"))
    director.select("Rounds", "4")
    director.shows("Round 4 is arrow-switched")
    look(director, "rounds")
    director.tap("Make this change")
    director.shows("The phones have the change")
    phone = devices.phone(address)
    phone.take_table(5)
    phone.tap("Do this later")
    phone.tap("Start round 4")
    phone.shows("Do not play them")


def test_advice_a_draw_and_the_papers(address, console, devices):
    room = Room(address, console, 7.5)
    for table, name in enumerate(["Nesta Penhale", "Ifor Tremlett", "Olwen Garbutt"], 1):
        room.name(table, "EW", 0, person=add_member(console, name))
    director = devices.console(address, size=(360, 700)).sign_in(PIN)
    director.lacks("No tables share boards")
    unfold(director, "Why this one?")
    director.shows("No tables share boards")
    look(director, "advice")
    unfold(director, "Time, winners, seated pairs")
    director.select("Or the time for play", "3 hours")
    director.choose("Winners", "One")
    director.select("Pairs who must stay seated", "6")
    director.page.get_by_label("The director is playing").check()
    director.shows("Director: start at table 1 East–West")
    director.shows("Share and relay Mitchell with an arrow switch Suggested")
    director.shows("takes about 2 hours 55 minutes")
    expect(director.button("Use this movement")).to_be_in_viewport(ratio=1)
    unfold(director, "More options")
    director.select("Sharing tables", "7 and 8")
    director.select("East–West add to their table’s number", "20")
    director.page.reload()
    director.shows("This is what you typed earlier.")
    unfold(director, "The room, and what to announce")
    director.shows("on a relay between tables 3 and 4")
    look(director, "options")
    director.tap("Use this movement")

    director.follow("Draw for seats")
    director.page.get_by_label("Ifor Tremlett").check()
    look(director, "draw")
    director.tap("Draw")
    director.shows(re.compile(r"Table \d N–S\s+Ifor Tremlett"))
    look(director, "drawn")
    director.tap("Dismiss")
    director.follow("Room")
    director.shows("Leave table 7 North–South empty")
    look(director, "room")
    director.follow("Room plan and printing")
    director.shows("Guide cards")
    look(director, "plan")
    unfold(director, "Who plays each board")
    director.shows("Boards 22–24")
    with director.page.expect_download() as download:
        director.follow(re.compile("^Director’s plan"))
    assert "1 v 21" in " ".join(pages(download.value.path().read_bytes())[0][1])


def test_a_club_brings_its_own(address, console, devices, tmp_path):
    director = devices.console(address, size=(360, 700)).sign_in(PIN)
    director.follow("Sessions")
    director.follow("Movements")
    director.select("Tables", "8 tables")
    director.select("Kind", "Three-quarter Howell")
    director.shows("8 movements")
    look(director, "library")
    director.follow("Import a file")
    faulty = tmp_path / "PSUserMovements.txt"
    faulty.write_bytes(EBUSCORE.read_bytes().replace(b"3,4,1,4,2,2", b"3,4,1,4,2,1"))
    director.page.get_by_label("Choose movement files").set_input_files(faulty)
    director.shows("Line 10: Round 2: Pair 4 has already played set 1")
    look(director, "import")
    director.tap("Import the sound movements only")
    director.follow("See the club’s movements")
    director.shows("Cwmderw short Mitchell")

    director.follow("Copy in your cards")
    director.fill("Name", "The green cards")
    cards = ["3 6 1 4 7 4", "7 2 7 1 3 10", "5 4 10 6 5 13", "8 1 13 8 2 16"]
    for table, card in enumerate(cards, 1):
        director.choose("The card for table", re.compile(f"^{table}"))
        director.page.get_by_label("Round 1 N–S").focus()
        director.page.keyboard.type(card.replace(" ", "\n"))
    director.tap("Carry the pattern on")
    director.shows("The movement is sound")
    director.fill("Round 3 E–W", "5")
    director.shows("Pair 5 is at table 1 as well")
    look(director, "cards")
    director.page.reload()
    director.choose("The card for table", re.compile("^4"))
    director.fill("Round 3 E–W", "3")
    director.shows("The movement is sound")
    director.tap("Save the movement")
    director.shows("Well balanced for one winner: 100 out of 100")
    director.page.get_by_label("A club favourite").check()
    look(director, "own")
    director.tap("Remove it from the library")
    director.shows("Removed The green cards.")
    director.tap("Undo")
    director.shows("Undone.")
    director.follow("Tonight")
    director.choose("How many full tables?", "4")
    director.tap("Start the session")
    director.shows("The green cards Favourite")


def test_the_wrong_movement_is_put_right(club, address, console, devices):
    night = Evening(club, address, console, 8, "relay-8", 8, 3)
    night.score([1], lambda each: each.boards * (each.table <= 4))
    director = devices.console(address).sign_in(PIN)
    director.follow("Late pair, or other change")
    director.follow("The wrong movement was chosen")
    director.tap(re.compile(r"Show \d+ more"))
    director.choose("The ways to do it, best first", re.compile(r"^Skip Mitchell \d"))
    director.shows("There is no longer a relay between tables 4 and 5.")
    look(director, "wrong")
    director.tap("Make this change")
    director.shows("The phones have the change")
    assert (night.movement["key"], len(night.section.results)) == ("skip-8", 12)
