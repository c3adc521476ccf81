"""A player queries a score on their phone, and the director answers on the console."""

import re

import pytest

from tests.browser.legibility import FAULTS
from tests.support.drivers.room import PIN, played


def open_line(phone, name, board):
    """Goes from the finished session's ranking to one line of a pair's card."""
    phone.at("ranking")
    phone.follow(re.compile(name))
    phone.page.locator("table.scorecard tbody tr").nth(board - 1).locator(".score-link").click()
    phone.at(re.compile(f"oard {board}"))


def look(phone, name):
    phone.look_at_both_sizes(f"score-query-{name}")
    assert phone.page.evaluate(FAULTS) == [], name


@pytest.fixture
def director(devices, address):
    return devices.console(address).sign_in(PIN)


def finish(hall):
    hall.named_by_director(1, "EW")
    for table in (1, 2, 3):
        for board in (1, 2):
            hall.room.rule(table, board, played(tricks=9 + table)).raise_for_status()
    hall.room.finish()


def test_a_player_queries_a_score_and_the_director_corrects_it(hall, director):
    phone = hall.phone(1, "NS")
    finish(hall)
    name = hall.names[1, "NS"][0]
    open_line(phone, name, 1)
    phone.tap("This score is wrong")
    look(phone, "what")
    phone.tap("The number of tricks")
    phone.fill("Note", "We made <b>twelve</b>")
    look(phone, "note")
    phone.tap("Tell the director")
    phone.shows("The director has your query. You said: the number of tricks.")
    look(phone, "sent")

    director.follow("Tonight")
    director.shows("A player says a score is wrong in Tuesday Pairs")
    director.look_at_both_sizes("score-query-tonight")
    director.follow("A player says a score is wrong")
    director.shows(f"{name} (pair 1) says that the number of tricks is wrong: “We made <b>twelve")
    director.shows(hall.names[1, "EW"][0])
    director.look_at_both_sizes("score-query-needs-you")
    director.follow("Files")
    director.shows("Players have queried 1 result")
    director.look("score-query-checks")
    director.follow("Names")
    director.follow("A player says a score is wrong")
    director.tap("Correct it")
    director.shows("What happened?")
    director.shows("We made <b>twelve")
    director.look_at_both_sizes("score-query-result")
    director.set_contract("4S", "N", 12)
    director.tap("Save this result")
    director.shows("Board 1 at table 1 is saved.")
    director.lacks("A player says")

    phone.page.goto("/")
    open_line(phone, name, 1)
    phone.shows("This result has been changed since your query.")


def test_a_device_with_no_owner_asks_who_it_is_and_hears_that_the_score_stands(hall, director):
    hall.named_by_director(1, "NS")
    tablet = hall.tablet(1)
    tablet.page.emulate_media(color_scheme="dark")
    finish(hall)
    name = hall.names[1, "NS"][1]
    open_line(tablet, name, 2)

    def send():
        tablet.tap("This score is wrong")
        look(tablet, "who")
        tablet.tap(f"{name} South")
        tablet.tap("We did not play it")
        tablet.tap("Tell the director")

    send()
    tablet.tap("Withdraw my query")
    tablet.shows("You have withdrawn your query.")
    send()
    director.follow("Tonight")
    director.follow("A player says a score is wrong")
    director.shows("You have only the sender’s word for who they are.")
    director.tap("The score stands")
    tablet.shows("The score stands.")
    director.tap("Undo")
    tablet.shows("The director has your query.")
    director.tap("The score stands")
    tablet.shows("The score stands.")

    hall.room.console.post(f"{hall.room.path}/correction-period", {"allowed": False})
    tablet.shows("The time for corrections is over. If this score is wrong, speak to the director.")
    tablet.lacks("This score is wrong")
    look(tablet, "too-late")
