"""The box dies in mid-evening, and a spare takes its address."""

import json
import re
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from appliance.cli.runtime.server import in_background
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from tests.browser.leaks import settled
from tests.browser.own_phones import Hall, accept, legible, move
from tests.browser.screens import together
from tests.support.drivers.restores import download, restore
from tests.support.drivers.room import PIN, Room, played, set_up
from tests.support.fakes.pi import eventually


class Boxes:
    """One box at a time, each with a folder of its own, and all at the same address."""

    def __init__(self, new_folder):
        self._new_folder, self._running, self._port, self._count = new_folder, ExitStack(), 0, 0

    def switch_on(self):
        self._count += 1
        self.club = self._running.enter_context(
            data_folder.open_for_writing(self._new_folder(self._count))
        )
        serving = in_background(Services.without_box(self.club), self._port)
        self.address = self._running.enter_context(serving)
        self._port = urlsplit(self.address).port

    def set_up(self, name="Cwmderw Bridge Club"):
        self.console = self._running.enter_context(closing(set_up(self.address, name)))
        return self.console

    def close(self):
        self._running.close()


@pytest.fixture
def boxes(tmp_path, empty_folder):
    with closing(Boxes(lambda count: empty_folder(tmp_path / f"box-{count}"))) as boxes:
        boxes.switch_on()
        boxes.set_up()
        yield boxes


def stored(device, name):
    return json.loads(device.page.evaluate(f"localStorage['trickbox.1.{name}'] ?? '[]'"))


def boards_in(device, name):
    return [each["body"]["board"] for each in stored(device, name)]


def result(table, board):
    return "4S", "N", 7 + (table * board + table) % 6


def score(device, table, boards=slice(None)):
    for board in device.seating()[2][boards]:
        device.enter(board, *result(table, board))
        device.at(re.compile(f"Board {board} is (saved|kept)"))
        device.tap("Next")


def night(boxes, devices, disturbed):
    """Three rounds. Table 1 has a tablet, and table 2's North a phone, from the start.

    Table 3's round 1 is on paper. Its tablet, its names and a guest's phone all come later.
    """
    hall = Hall(boxes.club, boxes.address, boxes.console, devices)
    room = hall.room
    room.choose("mitchell-3", 3).raise_for_status()
    for start in ((1, "NS"), (1, "EW"), (3, "EW")):
        hall.named_by_director(*start)
    hall.members(3, "NS")
    first, north = hall.tablet(1), hall.phone(2, "NS")
    north.at("Which board?")
    score(first, 1), score(north, 2)
    for board in (5, 6):
        room.rule(3, board, played(*result(3, board))).raise_for_status()
    settled(first), settled(north)
    room.rule(1, 1, played("3NT", "E", 9)).raise_for_status()
    backup, card = download(boxes.console), hall.card(3)

    first.tap("Start round 2")
    assert move(north) == (2, "NS")
    third = hall.tablet(3)
    third.tap(re.compile("^North"))
    for seat, name in zip(("North", "South"), hall.names[3, "NS"], strict=True):
        third.choose_player(seat, name.split()[0], name)
    third.tap("These are right")
    third.tap("Start round 2")
    third.tap("Do this later")
    guest = hall.scan(3)
    guest.tap(re.compile("^My own phone"))
    guest.fill("Name or national number", "Gwen Visitor")
    guest.tap(re.compile("Add a guest"))
    guest.page.get_by_label("Surname").press("Enter")
    guest.tap(re.compile("^East"))
    guest.tap("Do this later")
    accept(third, "Gwen Visitor")
    score(first, 1), score(north, 2, slice(1)), score(guest, 3, slice(1))
    first.tap("Start round 3")
    first.tap("Do this later")
    for device in (first, north, guest):
        settled(device)

    if disturbed:
        boxes.close()
    score(north, 2)
    together(first.keys(5, *result(1, 5)))
    if disturbed:
        boxes.switch_on()
        third.shows("waiting for the director to restore this session. You can carry on.")
        legible(third, "awaiting-restore")
        room.console = boxes.set_up("Spare")
    (board,) = third.seating()[2]
    third.enter(board, *result(3, board))
    if disturbed:
        third.shows("after the director’s restore")
        legible(third, "kept-for-restore")
        first.fits("entry-awaiting-restore")
        guest.shows("You can carry on.")
        guest.page.goto(guest.page.url.rstrip("/") + card)
        guest.lacks("not answering")
        director = devices.console(boxes.address).sign_in(PIN)
        director.shows("Phones hold 10 results of Tuesday Pairs")
        director.look("console-missing-session")
        restore(room.console, backup)
        director.lacks("Phones hold")
    third.at(f"Board {board} is saved")
    third.look("table-saved-after-restore" if disturbed else "table-saved-undisturbed")
    third.tap("Next")

    assert (move(north), move(guest)) == ((2, "NS"), (1, "EW"))
    together(first.confirmations())
    first.tap("Next")
    score(first, 1)
    third.tap("Start round 3")
    score(north, 2), score(third, 3)
    for device in (first, north, third, guest):
        settled(device)
        assert stored(device, "refusals") == stored(device, "strays") == []
    assert room.view["referrals"] == []
    assert boards_in(first, "kept outbox") == [1, 2, 3, 4, 5, 6]
    room.finish()
    guest.at("Provisional ranking")  # The guest's partner was never named.
    rows = (row for ranking in room.rankings for row in ranking["rows"])
    plays = room.console.get(f"{room.path}/plays")
    return (
        [(row["place"], row["number"], row["names"], row["percent"]) for row in rows],
        [(play["table"], play["board"], play["outcome"]) for play in plays],
    )


def test_a_night_on_a_spare_box_ends_as_an_undisturbed_one_with_nothing_typed_twice(boxes, devices):
    ranking, plays = night(boxes, devices, disturbed=False)
    for context in devices.contexts:
        context.close()
    boxes.close()
    boxes.switch_on()
    boxes.set_up()
    assert night(boxes, devices, disturbed=True) == (ranking, plays)
    assert all(outcome for *_, outcome in plays)
    assert "Gwen Visitor" in str(ranking)


def tablet_with_a_result(hall):
    tablet = hall.tablet(1)
    tablet.tap("Do this later")
    tablet.enter(1, "3NT", "S", 9)
    tablet.at("Board 1 is saved")
    settled(tablet)
    return tablet


def next_week(hall, day):
    hall.room = Room(hall.room.address, hall.room.console, 3, date=f"2026-03-{day}")
    hall.room.choose("mitchell-3", 3).raise_for_status()


def test_kept_results_are_not_reported_as_unsent_and_go_once_a_later_session_finishes(hall):
    tablet = tablet_with_a_result(hall)
    with tablet.page.expect_request("**/api/v1/table") as asked:
        hall.room.finish()
    assert asked.value.headers["trickbox-unsent"] == "0"
    tablet.at("Provisional ranking")
    next_week(hall, 10)
    tablet.at("Which table")
    assert boards_in(tablet, "kept outbox") == [1]
    hall.room.finish()
    eventually(lambda: stored(tablet, "kept outbox") == stored(tablet, "tickets") == [])


def test_with_no_backup_of_the_session_the_director_reads_the_results_from_the_phones(
    boxes, devices
):
    hall = Hall(boxes.club, boxes.address, boxes.console, devices)
    hall.room.choose("mitchell-3", 3).raise_for_status()
    tablet = tablet_with_a_result(hall)
    boxes.close()
    boxes.switch_on()
    hall.room.console = boxes.set_up()
    tablet.shows("after the director’s restore")
    for day in (10, 17):
        next_week(hall, day)
        tablet.at("Whose device")
        hall.room.finish()
        tablet.at("Final ranking")
    settled(tablet)
    assert boards_in(tablet, "strays") == [1]

    director = devices.console(boxes.address).sign_in(PIN)
    director.follow("See the results")
    (row,) = director.rows("")
    assert (row[0], row[1].split()) == ("1", ["1", "v", "11"])
    assert re.search("3NT.*400", row[2])
    director.look_at_both_sizes("console-unplaced-results")
    director.tap("I have dealt with these")
    director.shows("off the list")
    director.lacks("Phones hold")
    tablet.page.reload()
    eventually(lambda: stored(tablet, "strays") == [])


def test_a_refused_result_is_kept_and_arrives_once_the_box_knows_the_device_again(hall):
    tablet = hall.tablet(1)
    tablet.tap("Do this later")
    context = tablet.page.context
    context.set_offline(True)
    tablet.enter(1, "3NT", "S", 9)
    context.clear_cookies()
    context.set_offline(False)
    tablet.at("Please call the director")
    tablet.tap("OK")
    settled(tablet)
    assert boards_in(tablet, "strays") == [1]
    hall.room.console.post(f"{hall.room.path}/tables/1/free")
    tablet.take_table(1)
    eventually(lambda: hall.room.play(1, 1)["score"] == 400)


def test_two_entries_that_the_table_settled_come_back_as_the_one_that_it_chose(hall):
    backup = download(hall.room.console)
    north, east = hall.phone(1, "NS"), hall.phone(1, "EW")
    accept(north, hall.names[1, "EW"][0])
    east.page.context.set_offline(True)
    north.enter(1, "4S", "N", 10)
    north.at("is saved")
    east.enter(1, "4S", "N", 9)
    east.page.context.set_offline(False)
    north.tap(re.compile("^On the other"))
    eventually(lambda: stored(north, "kept outbox")[0]["body"]["outcome"]["tricks"] == 9)
    restore(hall.room.console, backup)
    for phone in (north, east):
        lineage = phone.page.evaluate("fetch('/api/v1/table').then((r) => r.json())")["lineage"]
        eventually(lambda: stored(phone, "lineage") == lineage)  # noqa: B023
        settled(phone)
    assert (hall.room.play(1, 1)["score"], hall.room.view["referrals"]) == (-50, [])
