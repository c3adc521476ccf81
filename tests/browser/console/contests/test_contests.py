"""Teams, Swiss and individual events, through the screens."""

import re

from playwright.sync_api import expect

from tests.support.drivers.contests import NAMES, TEAMS_FILE, Contested, varied
from tests.support.drivers.imports import bring_in
from tests.support.drivers.room import PIN, add_member, played


def start(director, kind, noun, size):
    director.select("Kind of event", kind)
    director.choose(f"How many {noun}s?", str(size))
    director.look_at_both_sizes(f"new-{noun}s")
    director.tap("Start the session")


def take_table(devices, address, table):
    phone = devices.phone(address)
    phone.take_table(table)
    return phone


def boards_at(phone):
    phone.at("Which board?")
    text = phone.page.locator("main").inner_text()
    return [int(each) for each in re.findall(r"Board (\d+)\s+Dealer", text)]


def play_boards(phone, tricks):
    for board in boards_at(phone):
        phone.enter(board, "4S", "N", tricks)
        phone.at(f"Board {board} is saved")
        yield board
        phone.tap("Next")


def others(address, console, tables):
    """The rest of the room, whose phones are not browsers."""
    room = Contested.existing(address, console)
    room.phones = {table: room.phone(table) for table in tables}
    return room


def test_a_five_team_whist(address, console, devices):
    for name in NAMES[:4]:
        add_member(console, name)
    director = devices.console(address).sign_in(PIN)
    start(director, "Teams", "team", 5)
    director.shows("24 boards: 4 rounds of 6")

    phone = take_table(devices, address, 1)
    phone.fill("Team name (if you like)", "Oaks")
    phone.look("teams-home")
    phone.tap(re.compile("^North"))
    for seat, name in zip(("North", "South", "East", "West"), NAMES, strict=False):
        phone.choose_player(seat, name[:4], name)
    phone.tap("These are right")
    phone.at("Waiting for the movement")

    director.look_at_both_sizes("teams-advice")
    director.select("Boards a round", "1")
    director.shows("4 boards: 4 rounds of 1")
    director.tap("Use this movement")
    director.shows("From the home table, East–West move up 2 tables, or down 3.")
    director.look_at_both_sizes("teams-room")
    phone.at("Your first move")
    phone.shows(re.compile(r"Go to table 3, East–West\s+Up 2, or down 3."))
    phone.look("teams-first-move")
    display = devices.phone(address, "/display", size=(1280, 720))
    display.shows("East–West move up 2 tables, or down 3.")
    display.look("teams-display")

    room = others(address, console, range(2, 6))
    seats = [(pair["id"], slot) for pair in room.view["pairs"][2:] for slot in (0, 1)]
    for (pair, slot), name in zip(seats, NAMES[4:], strict=False):
        room.do("players", {"pair": pair, "slot": slot, "person": add_member(console, name)})
    for round in range(1, 5):
        phone.tap(f"Start round {round}")
        room.play_round(round, lambda table, board: played(tricks=9))
        for _ in play_boards(phone, 10):
            if round < 4:
                phone.lacks("NS score")
    phone.shows("Every result is in")
    phone.look("teams-ranking")
    assert phone.rows(".ranking")[0] == ["1st", "1", "Oaks", "+46"]
    room.finish()
    phone.follow("Oaks")
    phone.at("Scorecard of Team 1")
    assert [" ".join(each.split()) for each in phone.rows(".match")[0]] == [
        "5",
        "4 N = +620",
        "4 N −1 +100",
        "+12",
    ]
    phone.look("teams-scorecard")
    phone.tap("Back")
    room.reopen()

    director.follow("Ranking")
    director.shows("The pairs, in cross-IMPs a board")
    director.look_at_both_sizes("teams-cross-table")
    director.follow("Team 1, Oaks: +10 v 5")
    director.page.get_by_text("Assign IMPs for a board").click()
    director.fill("For team 1", "4")
    director.tap("Assign it")
    director.shows("Assigned by the director")
    director.page.get_by_text("Make the match void").click()
    director.look_at_both_sizes("teams-match")
    director.tap("Make it void")
    director.shows("Awarded 40%: −3 IMPs")
    director.tap("Score it again")
    director.shows("+4 IMPs")
    director.follow("Finish")
    director.tap(re.compile("^Finish"))
    display.shows("Oaks")
    display.look("teams-display-ranking")
    phone.at("ranking")


def test_a_swiss_pairs(address, console, devices):
    director = devices.console(address).sign_in(PIN)
    start(director, "Swiss Pairs", "pair", 7)
    director.select("Rounds", "2")
    director.select("Boards a round", "2")
    director.page.get_by_text("Stationary pairs").click()
    director.page.get_by_label("Pair 1", exact=True).check()
    director.look_at_both_sizes("swiss-settings")
    phone = take_table(devices, address, 1)
    phone.tap("Do this later")
    phone.at("Waiting for the draw")

    director.tap("Go on to the draw")
    director.choose("How is it drawn?", "Seeded")
    first = director.page.get_by_role("region", name="Match 1")
    first.get_by_role("button", name="Pair 4").click()
    director.tap(re.compile("^Pair 7"))
    director.look_at_both_sizes("swiss-draw")
    director.page.reload()
    expect(first).to_contain_text("Pair 7")
    director.tap("Send it to the phones")
    phone.tap("Do this later")
    phone.at("Your first move")
    phone.tap("Start round 1")
    phone.tap("Do this later")
    phone.shows("E–W Pair 7")

    room = others(address, console, (2, 3))
    room.play_round(1, lambda table, board: played(tricks=7 + table))
    list(play_boards(phone, 11))
    phone.at("Waiting for the draw")
    phone.look("swiss-waiting")
    phone.tap("Scorecard of Pair 1")
    phone.shows("100%: 20–0 VPs")
    phone.look("swiss-scorecard")
    phone.tap("Back")

    director.follow("Draw round 2")
    director.shows(re.compile(r"Pair 1\s+20"))
    director.look_at_both_sizes("swiss-draw-2")
    director.tap("Send it to the phones")
    display = devices.phone(address, "/display", size=(1280, 720))
    display.shows("Move for round 2")
    display.look("swiss-display")
    phone.at("End of round 1")
    phone.look("swiss-moves")
    phone.tap("Start round 2")
    phone.tap("Do this later")
    for each in room.phones.values():
        each.refresh()
    room.play_round(2, lambda table, board: played(tricks=7 + table))
    list(play_boards(phone, 11))
    director.follow("Finish the session")
    director.tap(re.compile("^Finish"))
    phone.at("ranking")
    assert phone.rows(".ranking")[0][:2] + phone.rows(".ranking")[0][3:] == ["1st", "1", "40"]
    director.follow("Ranking")
    director.shows("Matches, in VPs")
    director.look_at_both_sizes("swiss-ranking")


def test_an_individual_tells_each_player_where_to_go(address, console, devices):
    director = devices.console(address).sign_in(PIN)
    start(director, "Individual", "player", 9)
    director.shows("1 player sits out each round")
    director.select("Boards a round", "2")
    director.look_at_both_sizes("individual-advice")
    director.tap("Use this movement")
    director.follow("Room plan and printing")
    director.shows("Guide cards")
    director.look_at_both_sizes("individual-plan")
    add_member(console, NAMES[0])
    director.follow("Names")
    director.follow("Name South")
    director.fill("Name or national number", "Alun")
    director.tap(re.compile("^Alun"))
    director.shows("Sitting out")
    director.look_at_both_sizes("individual-names")

    phone = take_table(devices, address, 1)
    phone.shows(re.compile(r"South\s+Alun Ashgrove"))
    phone.tap("Do this later")
    phone.look("individual-boards")
    list(play_boards(phone, 10))
    phone.at("End of round 1")
    phone.shows(
        re.compile(
            r"Player \d: Alun Ashgrove\s+(Go to table \d|Stay here), (North|South|East|West)"
        )
    )
    phone.look("individual-moves")


def test_the_directors_changes_to_a_teams_event(address, console, devices):
    room = Contested(address, console, "teams", 10, matches="continuous").claim_all()
    room.name_everybody()
    add_member(console, "Idris Jessop")
    director = devices.console(address).sign_in(PIN)
    director.page.get_by_text("Why are there no others?").click()
    director.shows("There is no Thurner for 10 teams")
    director.page.get_by_label("The tables can stand in two rows").check()
    director.choose("Movement", re.compile("^Stagger"))
    director.look_at_both_sizes("teams-advice-even")
    director.choose("Movement", re.compile("^American Whist in two stanzas 24 boards: 8 rounds"))
    director.select("Boards a round", "2")
    director.tap("Use this movement")
    director.follow("Room plan and printing")
    director.shows("Stanzas begin with rounds 1 and 5.")
    director.look_at_both_sizes("teams-plan")
    for phone in room.phones.values():
        phone.refresh()
    room.play_round(1, varied)

    director.follow("Names")
    director.follow("More about team 2")
    director.choose("Whose seat?", "East: Gethin Ashgrove")
    director.fill("Name or national number", "Idris")
    director.look_at_both_sizes("teams-line-up")
    director.tap(re.compile("^Idris"))
    director.shows("East: Idris Jessop")
    director.fill("Team name", "Elms")
    director.tap("Save the name")
    director.shows("E–W: Idris Jessop, from round 5")
    director.look_at_both_sizes("teams-names")

    director.follow("Room")
    director.follow("Late team, or one leaving")
    director.select("Which team?", "Team 2, Elms")
    director.shows("What this will do")
    director.look_at_both_sizes("teams-absence")
    director.tap("Save")
    director.shows("Its missed boards are scored.")
    director.follow("Play fewer rounds")
    director.select("How many rounds in all?", "6")
    director.shows("half played")
    director.look_at_both_sizes("teams-cut-short")
    director.tap("Play 6 rounds")
    director.shows("12 boards: 6 rounds of 2")
    director.follow(re.compile("^Table 1, round 1: "))
    director.shows(re.compile(r"N–S team 1 (?!N–S)"))

    director.follow("Boards")
    director.follow("Type from travellers")
    director.shows("Board")
    director.look_at_both_sizes("teams-paper")
    director.follow("Ranking")
    director.follow("Change the scoring")
    director.select("Scoring", "Victory points: our own table")
    director.fill("Victory point table", "0 2 4 7 10")
    director.look_at_both_sizes("teams-scoring")
    director.tap("Save")
    director.follow("Fine or adjust a team")
    director.select("Team", "2: Elms")
    director.fill("Reason", "Late")
    director.tap("Fine team 2")
    director.shows("Fined 1 VP: Late")


def test_a_club_brings_its_own_teams_movement(address, console, devices, tmp_path):
    own = tmp_path / "TSUserMovements.txt"
    own.write_bytes(TEAMS_FILE)
    director = devices.console(address).sign_in(PIN)
    director.follow("Sessions")
    director.follow("Movements")
    director.follow("Import a file")
    director.page.get_by_label("Choose movement files").set_input_files(own)
    director.follow("See the club’s movements")
    director.page.get_by_text("The club’s own for teams and individuals (1)").click()
    director.shows("Three teams")
    director.look_at_both_sizes("teams-own")
    director.tap(re.compile("^Remove"))
    director.shows("Removed Three teams.")
    director.lacks("The club’s own for teams")
    director.tap("Undo")
    director.shows("The club’s own for teams and individuals (1)")


def test_a_teams_file_is_browsed_as_history(address, console, home, devices):
    room = Contested(home.address, home, "teams", 5).claim_all().use("whist-5x4", 1)
    room.name_everybody()
    room.play_out().finish()
    bring_in(console, {"night.xml": room.files["usebio_20260303.xml"]})
    director = devices.console(address).sign_in(PIN)
    director.follow("Sessions")
    director.follow(re.compile("Tuesday Special"))
    director.follow("Ranking")
    director.shows("The travellers give the same here.")
    director.look_at_both_sizes("teams-imported")
    director.follow("1. " + ", ".join(NAMES[:4]))
    director.shows("Scorecard of Team 1")
