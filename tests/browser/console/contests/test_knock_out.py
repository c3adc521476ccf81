"""A knock-out in one session, through the console, a table's tablet and the display."""

from tests.support.drivers.knock_outs import KnockOutRoom
from tests.support.drivers.room import PIN


def test_six_teams_from_the_draw_to_the_final(address, console, devices):
    director = devices.console(address).sign_in(PIN)
    director.select("Kind of event", "Knock-out")
    director.choose("How many teams?", "6")
    director.tap("Start the session")
    room = KnockOutRoom.existing(address, console)
    for number, name in enumerate(("Oaks", "The Llanfair Finessers", "Elms", "Rowans"), 1):
        room.do(f"teams/{room.ids[number]}/name", {"name": name})

    director.choose("How is it drawn?", "Seeded")
    director.page.get_by_text("How are they seeded?").click()
    director.shows("The strongest teams are kept apart")
    director.shows("boards 1–8")
    director.tap("3. Elms")
    director.tap("4. Rowans")
    director.select("Boards in each match", "1")
    director.look_at_both_sizes("knock-out-bracket")
    director.tap("Send it to the phones")
    director.shows("Tables 3 and 5, board 1")

    display = devices.phone(address, "/display", size=(1280, 720))
    display.shows("Tables 4 and 6, board 1")
    display.look("knock-out-display")
    tablet = devices.phone(address)
    tablet.take_table(5)
    room.phones = {table: room.phone(table) for table in (1, 2, 3, 4, 6)}
    room.win(1, 3)
    tablet.tap("Do this later")
    tablet.tap("Start round 1")
    tablet.tap("Do this later")
    tablet.enter(1, "4S", "N", 9)
    tablet.tap("Next")
    tablet.shows("Quarter-final: your team is out.")
    tablet.lacks("Waiting for the draw")
    tablet.look("knock-out-tablet")

    director.shows("Quarter-final: a match is level")
    director.look_at_both_sizes("knock-out-level")
    director.select("Extra boards", "1")
    director.tap("Play the extra boards")
    director.shows("Tables 4 and 6, board 2")
    room.win(2, 4)
    director.shows("Next: Semi-final")
    director.tap("Send it to the phones")
    director.shows("Tables 1 and 3, board 3")
    room.win(3, 1, 4)
    display.shows("After 1 extra board")

    director.shows("Next: Final")
    director.page.get_by_text("A team concedes, or has not come").click()
    director.select("Which team is out?", "1. Oaks")
    director.tap("Put its opponents through")
    director.shows("Winners: 4. Rowans")
    director.look_at_both_sizes("knock-out-decided")
    room.finish()
    display.shows("Winners: 4. Rowans")
    display.look("knock-out-display-final")
    tablet.follow("Explore the results")
    tablet.shows("Winners: 4. Rowans")
    tablet.look("knock-out-explorer")
    room.close()


def test_the_tablet_of_a_team_with_a_bye_is_told_its_first_match(address, console, devices):
    room = KnockOutRoom(address, console, 3).begin(boards=1)
    tablet = devices.phone(address)
    tablet.take_table(1)
    tablet.tap("Do this later")
    room.phones = {table: room.phone(table) for table in (2, 3)}
    tablet.look("knock-out-bye")
    room.win(1, 2)
    room.play_on()
    tablet.at("Your next match")
    tablet.shows("Go to table 2")
    tablet.lacks("Sit out")
    tablet.look("knock-out-after-bye")
    tablet.tap("Start round 2")
    room.close()
