"""A whole 3½-table night through the real pages, with its share of mishaps."""

import json
import re
import zipfile
from collections import defaultdict
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.screens import together
from tests.support.oracles import independent_scoring
from tests.support.processes.server import Server, trickbox

PIN = "7391"
ROUNDS = 7
MEMBERS = [
    "Alun Brindley",
    "Beti Cartwright",
    "Carys Dunmore",
    "Dilys Ellery",
    "Emrys Fairbrass",
    "Freda Goodwin",
    "Gethin Hallam",
    "Hilda Ingleby",
    "Idris Jessop",
    "Joyce Kettering",
    "Keith Lockyer",
    "Siân O’Dwyer",
    "Mervyn Norbury",
]
GUEST = "Wilf Quarrie"


class Night:
    def __init__(self, server, devices):
        self.server, self.devices = server, devices
        self.console = devices.console(server.address)
        self.random = Random(35)
        self.travellers = defaultdict(dict)  # the score, by board and the two pairs' numbers
        self.sittings = {}
        self.names = defaultdict(list)
        self.unseated = [*MEMBERS, GUEST]

    def set_up(self):
        console = self.console
        console.fill("Club’s name", "Cwmderw Bridge Club")
        console.choose("Where is the club?", "England")
        console.fill("New PIN", PIN)
        console.fill("The same PIN again", PIN)
        console.look("console-set-up")
        console.tap("Set up the club")
        console.follow("Members")
        console.follow("Add a member")
        for number, name in enumerate(MEMBERS, 900101):
            expect(console.page.get_by_label("First name")).to_be_empty()
            console.fill("First name", name.split()[0])
            console.fill("Surname", name.split()[1])
            console.fill("National number", str(number))
            console.tap("Add this member")
            console.shows(f"Added {name}.")

    def start(self):
        console = self.console
        self.phones = {table: self.devices.phone(self.server.address) for table in (1, 2, 3)}
        self.phones[1].at("No session has started yet")
        self.phones[1].look("table-waiting")
        console.follow("Tonight")
        console.choose("How many full tables?", "3")
        console.page.get_by_label("There is a half table").check()
        console.look("console-new-session")
        console.tap("Start the session")
        console.shows("Choose the movement")
        for table, phone in self.phones.items():
            phone.at("Whose device is this?")
            phone.look("table-whose")
            phone.is_a_tablet().at("Which table are you at?")
            phone.look("table-choose")
            phone.tap(f"Table {table}")
        self.cards = console.scan_table_cards()
        self.phones[4] = self.devices.phone(self.server.address, self.cards[3]).is_a_tablet()

        early = self.give_names(self.phones[1], ["North", "South", "East", "West"])
        self.phones[1].at("Waiting for the movement")
        console.shows("Full Howell Suggested")
        console.select("Boards a round", "2")
        console.select(
            "Missing pair", re.search(r"Table 2 East–West .*", console.page.inner_text("main"))[0]
        )
        console.shows("12 boards: 7 rounds of 2 boards, one winner")
        console.look("console-movement")
        console.tap("Use this movement")
        console.shows("Every table has a phone")
        console.look("console-room-start")
        ns, ew, _ = self.phones[1].seating()
        self.names[ns], self.names[ew] = early[:2], early[2:]

    def give_names(self, phone, seats):
        given = [self.unseated.pop(0) for _ in seats]
        phone.at("Who is playing?")
        phone.look("table-names")
        phone.tap(f"{seats[0]} Tap to choose")
        for seat, name in zip(seats, given, strict=True):
            if name == GUEST:
                phone.at(f"Who is {seat}?")
                phone.fill("Name or national number", name.lower())
                phone.shows("Nobody matches")
                phone.tap("+ Add a guest")
                phone.fill("National number (if known)", "123456")
                phone.look("table-guest")
                phone.tap("Add this guest")
            elif seat == "South":
                phone.choose_player(seat, str(900101 + MEMBERS.index(name)), name)
            else:
                phone.choose_player(seat, name.split()[1][:4].lower(), name)
        phone.tap("These are right")
        return given

    def sit_down(self, round):
        """Gives the tables that are playing."""
        playing = []
        for table, phone in self.phones.items():
            if round > 1:
                phone.tap(f"Start round {round}")
            phone.shows(f"Round {round} of {ROUNDS}")
            if "sits out this round" in phone.page.inner_text("main"):
                phone.look("table-sit-out")
                continue
            seats = re.findall(r"(\w+)\s+Tap to choose", phone.page.inner_text("main"))
            given = self.give_names(phone, seats) if seats else []
            ns, ew, _ = self.sittings[round, table] = phone.seating()
            phone.look("table-boards")
            for seat, name in zip(seats, given, strict=True):
                self.names[ns if seat in ("North", "South") else ew].append(name)
            playing.append(table)
        assert len(playing) == 3
        return playing

    def play(self, round, table, index, then="is saved"):
        phone = self.phones[table]
        ns, ew, boards = self.sittings[round, table]
        board, result, score = boards[index], (), 0
        if (round, index) != (1, 1) or table != 1:  # that one is passed out
            (contract, tricks), declarer = (
                self.random.choice([*independent_scoring.SCORES]),
                self.random.choice("NESW"),
            )
            result = (contract, declarer, tricks)
            score = independent_scoring.ns_score(board, *result)
        self.travellers[board][ns, ew] = score
        yield from phone.keys(board, *result)
        if score:
            phone.shows(
                re.compile(rf"{abs(score)}\s+to {'North–South' if score > 0 else 'East–West'}")
            )
        yield from phone.confirmations()
        phone.at(f"Board {board} {then}")
        yield
        phone.tap("Next")

    def play_round(self, round, tables):
        for index in (0, 1):
            together(*(self.play(round, table, index) for table in tables))

    def results_in(self, count):
        self.console.follow("Room")
        self.console.shows(f"Results {count} of 42")


@pytest.fixture
def server(tmp_path):
    with Server("serve", "--data", tmp_path / "club") as server:
        yield server


def one_phone_goes_offline(night, round):
    table, *others = night.sit_down(round)
    phone = night.phones[table]
    phone.page.context.set_offline(True)
    for index in (0, 1):
        together(night.play(round, table, index, then="is kept on this device"))
    phone.shows("2 results not yet sent")
    phone.look("table-offline")
    night.play_round(round, others)
    night.results_in(6 * round - 2)
    night.console.shows(f"Table {table} is late in round {round}")
    night.console.look("console-room-late")
    phone.page.context.set_offline(False)
    phone.lacks("not yet sent")


def one_phone_is_replaced(night, round):
    table, *others = night.sit_down(round)
    old = night.phones[table]
    old.page.context.set_offline(True)
    together(night.play(round, table, 0, then="is kept on this device"))
    new = night.phones[table] = night.devices.phone(night.server.address, night.cards[table - 1])
    new.is_a_tablet().at(f"Table {table} already has a tablet")
    new.look("table-take-over")
    new.tap(f"Take over table {table}")
    new.shows(f"Round {round} of {ROUNDS}")
    old.page.context.set_offline(False)
    old.shows(f"Another device has taken over table {table}.")
    old.look("table-taken-over")
    new.shows("✓ Entered")  # the old phone's unsent result
    night.console.shows(f"A phone took over table {table} in round {round}.")
    together(night.play(round, table, 1))
    night.play_round(round, others)


def the_director_corrects_a_score(night, round):
    night.play_round(round, night.sit_down(round))
    console = night.console
    ns, ew, boards = night.sittings[1, 3]
    console.open_result(table=3, round=1, row=0)
    console.set_contract("6H", "W", 12)
    console.look("console-edit-result")
    console.tap("Save this result")
    console.shows(f"Board {boards[0]} at table 3 is saved.")
    console.look("console-sitting")
    corrected = independent_scoring.ns_score(boards[0], "6H", "W", 12)
    assert night.travellers[boards[0]][ns, ew] != corrected
    night.travellers[boards[0]][ns, ew] = corrected


def the_server_is_killed(night, round):
    tables = night.sit_down(round)
    together(*(night.play(round, table, 0) for table in tables))
    night.server.kill()
    together(*(night.play(round, table, 1, then="is kept on this device") for table in tables))
    night.console.shows("Trickbox is not answering")
    night.console.look("console-offline")
    night.server.start()
    night.console.lacks("Trickbox is not answering")
    night.console.page.reload()  # and needs no PIN


def a_board_is_lost_to_slow_play(night, round):
    table, *others = night.sit_down(round)
    night.play_round(round, others)
    together(night.play(round, table, 0))
    ns, ew, boards = night.sittings[round, table]
    night.phones[table].tap("Move on without finishing")
    night.phones[table].shows(f"No result yet for board {boards[1]}")
    night.phones[table].look("table-moves")
    console = night.console
    console.follow("Finish")
    missing = console.page.get_by_role("listitem").filter(has_text="results missing")
    missing.get_by_text("Show the details").click()
    console.shows(f"Table {table}, round {round}: board {boards[1]}")
    console.look("console-finish-missing")
    console.open_result(table, round, row=1)
    console.choose("What happened?", "Averages")
    console.choose("North–South", "Plus 60%")
    console.choose("East–West", "Minus 40%")
    console.look("console-average")
    console.tap("Save this result")
    console.shows("Average 60/40")
    night.travellers[boards[1]][ns, ew] = (60, 40)


def nothing_goes_wrong(night, round):
    night.play_round(round, night.sit_down(round))


def test_a_whole_night(server, devices, tmp_path):
    night = Night(server, devices)
    night.set_up()
    night.start()
    assert not night.phones[1].page.evaluate("isSecureContext")
    story = [
        nothing_goes_wrong,
        one_phone_goes_offline,
        one_phone_is_replaced,
        the_director_corrects_a_score,
        the_server_is_killed,
        a_board_is_lost_to_slow_play,
        nothing_goes_wrong,
    ]
    for round, happening in enumerate(story, 1):
        happening(night, round)
        night.results_in(6 * round)
    assert {table for _, table in night.sittings} == {1, 2, 3, 4}

    console = night.console
    console.follow("Finish the session")
    console.shows("Every result and every name is in.")
    console.tap("Finish the session")
    with console.page.expect_download() as download:
        console.follow("Download the files (zip)")
    console.look("console-files")

    lines = {
        board: [(*pairs, score) for pairs, score in traveller.items()]
        for board, traveller in night.travellers.items()
    }
    percents = independent_scoring.percentages(lines)
    expected = {
        pair: (place, " & ".join(night.names[pair]), independent_scoring.two_places(percents[pair]))
        for pair, place in independent_scoring.places(percents).items()
    }
    assert len(expected) == 7

    console.follow("Ranking")
    for phone in night.phones.values():
        phone.at("Provisional ranking")
    for screen in (console, *night.phones.values()):
        shown = {
            pair: (int(re.match(r"\d+", place)[0]), names, percent)
            for place, pair, names, percent in screen.rows(".ranking")
        }
        assert shown == expected
    console.look("console-ranking")
    night.phones[1].look("table-final")

    zipfile.ZipFile(download.value.path()).extractall(tmp_path / "out")
    (usebio,) = (tmp_path / "out").glob("*.xml")
    (ranking,) = json.loads(trickbox("score", usebio, "--json").stdout)["rankings"]
    assert expected == {
        row["id"]: (row["place"], " & ".join(row["names"]), f"{row['percent']:.2f}")
        for row in ranking["rows"]
    }
