"""Every screen of the demonstration club, at each size. Set SCREENSHOTS to keep the pictures."""

import re

import pytest

from tests.browser.legibility import FAULTS, HIDDEN_BELOW
from tests.support.processes.server import Server

TABLE_SIZES = {
    "small": ((320, 568), "light"),
    "dark": ((390, 664), "dark"),
    "upright": ((768, 1024), "light"),
    "sideways": ((1024, 600), "light"),
}
CONSOLE_SIZES = {
    "small": ((320, 568), "light"),
    "dark": ((390, 760), "dark"),
    "laptop": ((1280, 760), "light"),
}


@pytest.fixture(scope="module")
def demo():
    with Server("demo") as server:
        assert "PIN 1234" in server.announcement
        yield server.address


@pytest.mark.parametrize(("table", "name"), list(zip((1, 2, 4, 5), TABLE_SIZES, strict=True)))
def test_a_table_can_be_read_and_never_scrolls_during_entry(demo, devices, table, name):
    size, scheme = TABLE_SIZES[name]
    phone = devices.phone(demo, size=size, color_scheme=scheme)
    phone.tries_variants = name == "small"  # They are tried at that size, whatever the phone's own.

    def look(screen):
        phone.look(f"{name}-table-{screen}")
        assert phone.page.evaluate(FAULTS) == [], screen

    phone.at("Whose device")
    look("whose")
    phone.is_a_tablet().at("Which table")
    look("choose")
    phone.tap(f"Table {table}")
    # A table whose pairs have already played elsewhere in round 6 opens in that round.
    phone.at(re.compile("End of round 5|Which board"))
    if phone.button("Start round 6").is_visible():
        phone.tap("Start round 6")
    board, second = phone.seating()[2]
    look("boards")
    for steps in (phone.keys(board, "3NTXX", "W", 10), phone.confirmations()):
        for step in steps:
            look(step)
            assert phone.page.locator("main").evaluate(HIDDEN_BELOW) == 0, step
            phone.shows(
                re.compile(
                    rf"Table {table} · Round 6\s+Call the director"
                    rf"\s+Board {board}\s+Dealer .\s+\S+ vul"
                )
            )
    # The deals are loaded, and the lead may fit.
    phone.at(re.compile("is saved|The lead does not fit"))
    if phone.button("Leave the result as it is").is_visible():
        look("warning")
        phone.tap("Leave the result as it is")
    phone.tap("Next")
    phone.enter(second)
    phone.tap(re.compile(f"^Board {board} .*See results"))
    assert phone.rows(".traveller")
    look("traveller")
    phone.tap("Hands")
    phone.shows("pts")
    look("hands")
    phone.tap("Back")
    phone.tap("Next")
    phone.at("End of round 6")
    look("moves")
    phone.tap("Menu")
    look("menu")
    phone.tap("Change a name")
    phone.tap(re.compile("^North"))
    phone.fill("Name or national number", "a")
    phone.shows("Already playing")
    look("search")


@pytest.mark.parametrize("name", CONSOLE_SIZES)
def test_the_console_fits(demo, devices, name):
    size, scheme = CONSOLE_SIZES[name]
    console = devices.console(demo, size=size, color_scheme=scheme)
    if scheme == "light":
        console.other_sizes = ()  # The dark tour checks the same screens at every other width.
    console.shows("Director’s console")
    console.look(f"{name}-console-sign-in")
    console.sign_in("1234").shows("Table 3 is late")
    console.look(f"{name}-console-room")
    tour = [
        ("Room plan and printing", "plan", "Guide cards"),
        ("Boards", "boards", "Choose a board"),
        (re.compile("^Board 9:"), "traveller", "NS score"),
        (re.compile(", by (North|East|South|West), "), "editor", "Erase it"),
        (re.compile(" Board 9$"), "traveller", "NS score"),
        (re.compile(r"^[\d.]+$"), "explanation", "of the top of"),
        ("Names", "names", "Pair 12"),
        ("More about pair 1", "terms", "Not competing"),
        ("Ranking", "ranking", "1st"),
        ("Change the scoring", "scoring", "Award masterpoints"),
        ("Ranking", "ranking", "1st"),
        ("The event", "event", "best 3 sessions"),
        ("Substitutes", "substitutes", "Session 4"),
        (re.compile("Club Series"), "event", "best 3 sessions"),
        ("Change", "event-editor", "What counts?"),
        ("Tonight", "room", "Table 3 is late"),
        ("Finish", "finish", "results missing"),
        ("Details", "details", "ECATS session number"),
        ("Sessions", "sessions", "In play"),
        ("Members", "members", "36 members"),
        (re.compile("^Alun "), "member", "Member or guest?"),
        ("Settings", "club", "National club number"),
        ("Nights", "nights", "Add a kind of night"),
        ("Scoring", "conventions", "UMS code"),
        ("Phones", "phones", "Table cards"),
        ("Uploads", "uploads", "Upload password"),
        ("PIN", "pin", "Sign out"),
        ("Backups", "backups", "Download a backup"),
        ("Box", "health", "Free space"),
    ]
    for link, screen, text in tour:
        console.follow(link)
        console.shows(text)
        console.look(f"{name}-console-{screen}")
