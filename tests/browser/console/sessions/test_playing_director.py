"""The console of a director who is playing."""

import re

import pytest

from tests.support.builders.deals import load
from tests.support.drivers.directors_evening import KINDS, evening
from tests.support.drivers.room import PIN, Room, played

LAPTOP = {"width": 1280, "height": 800}
_STORAGE = """async () => ({
  local: Object.entries(localStorage).sort(),
  session: Object.entries(sessionStorage).sort(),
  cookies: document.cookie,
  databases: await indexedDB.databases(),
  history: history.state,
})"""

_COUNT_REQUESTS = """window.unanswered = 0;
const send = XMLHttpRequest.prototype.send;
XMLHttpRequest.prototype.send = function (body) {
  window.unanswered += 1;
  this.addEventListener("loadend", () => (window.unanswered -= 1));
  send.call(this, body);
};"""
# An answer can lead to another request a frame or two later.
_UNTIL_ALL_ANSWERED = """async () => {
  for (let quiet = 0; quiet < 5; quiet = window.unanswered ? 0 : quiet + 1) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
}"""


@pytest.fixture
def director(room, devices):
    return devices.console(room.address).sign_in(PIN)


def look(director, name):
    phone = director.page.viewport_size
    director.look(name)
    director.page.set_viewport_size(LAPTOP)
    director.fits(f"{name}-laptop")
    director.page.set_viewport_size(phone)


def play_in_pair_1(room):
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})


def test_ticking_it_in_the_chooser_hides_every_board_until_the_pair_is_given(
    address, console, devices
):
    room = Room(address, console, 3)
    director = devices.console(address).sign_in(PIN)
    director.page.get_by_text("Time, winners, seated pairs").click()
    director.page.get_by_label("The director is playing").check()
    director.shows("Boards will stay hidden from you")
    look(director, "playing-chooser")
    director.tap("Use this movement")
    director.shows("You are playing. Which pair are you?")
    look(director, "playing-which-pair")

    own = next(each for each in room.view["pairs"] if (each["table"], each["side"]) == (1, "NS"))
    board = console.get(f"{room.path}/plays", round=1, table=1)[0]["board"]
    room.rule(1, board, played("6H", "E", 12)).raise_for_status()
    director.follow("Boards")
    director.follow(re.compile(f"^Board {board}: hidden"))
    director.shows("its results are hidden")
    director.lacks("980")
    look(director, "playing-which-pair-board")
    director.select("You are playing. Which pair are you?", f"Pair {own['number']}")
    director.shows("980")
    director.lacks("Which pair are you?")


def test_saying_it_under_room_ticks_the_chooser_too(address, console, devices):
    Room(address, console, 3)
    director = devices.console(address).sign_in(PIN)
    director.select("Are you playing?", "Yes, but I have no seat yet")
    director.shows("director playing")
    director.page.reload()
    director.page.get_by_text("Time, winners, seated pairs").click()
    director.page.get_by_label("The director is playing").uncheck()
    director.shows("Say so, and boards stay hidden")


def test_a_ruling_on_a_hidden_board_is_undone_from_the_history(room, director):
    play_in_pair_1(room)
    room.enter(2, 1, 3, played("6H", "E", 12)).raise_for_status()
    room.rule(2, 3, played("1NT", "N", 7)).raise_for_status()
    director.follow("History: who changed what")
    director.shows("Corrected board 3 at table 2")
    look(director, "playing-undo")
    director.tap("Undo")
    director.shows("Undone")
    director.lacks("1430")
    room.finish()
    assert room.play(2, 3)["score"] == -1430


def test_printing_and_the_backup_say_why_they_wait(room, director):
    room.play_round(1)
    director.follow("Ranking")
    director.choose("View as", re.compile("^Cross"))
    link = director.page.get_by_role("link", name="Print this view").get_attribute("href")
    play_in_pair_1(room)
    director.shows("It can be printed once no board is hidden")
    look(director, "playing-ranking")
    director.follow("Finish")
    director.shows("The hidden boards have not been checked")
    look(director, "playing-finish")

    director.page.goto(link)
    director.shows("That would show boards 3–6")
    director.lacks("detail")
    look(director, "playing-refusal")
    director.follow("Go to the director’s console")
    director.shows("Hiding 4 boards")
    director.page.goto("/director#/box/backups")
    director.shows("A backup cannot be downloaded yet")
    director.lacks("Download a backup")
    look(director, "playing-backups")
    room.finish()
    director.shows("Download a backup")


def test_the_afternoons_files_wait_while_the_director_plays_its_deals(room, director):
    load(room)
    room.play_out().finish()
    tonight = Room(room.address, room.console, 3, title="Evening Pairs", suffix="2")
    load(tonight)
    play_in_pair_1(tonight)
    director.page.goto(f"/director#/sessions/{room.id}/finish")
    director.shows("Finish Evening Pairs, which has the same deals, first")
    director.lacks("Download")
    look(director, "playing-afternoon")
    tonight.finish()
    director.shows("Download the files")


def screens_and_storage(devices, tonight):
    """What each screen says, and what the browser has kept, after a tour of the console."""
    director = devices.console(tonight.address).sign_in(PIN)
    director.shows("Are you playing?")
    director.page.add_init_script(_COUNT_REQUESTS)
    director.page.goto("about:blank")
    director.page.clock.set_fixed_time("2026-03-03T19:00:00")  # Room says when play should end.
    line, said = tonight.hidden_lines[-1], {}
    board = line["board"]
    screens = ("room", "ranking", "finish", "hands", f"hands/{board}", f"boards/{board}")
    for screen in (*screens, f"boards/{board}/{line['pair']}", f"paper/A/{board}"):
        director.page.goto(f"/director#/sessions/{tonight.room.id}/{screen}")
        director.page.locator(".session-header").wait_for(state="attached")
        director.page.evaluate(_UNTIL_ALL_ANSWERED)
        said[screen] = tonight.without_clock(director.page.locator("main").inner_text())
    # A typed line that is refused or queried is shown with the reason. The browser keeps its own
    # copy if the board is hidden, and otherwise lets go of it once the box has listed it.
    sheet = tonight.console.get(f"{tonight.room.path}/travellers/A")
    lines = next(each["lines"] for each in sheet["boards"] if each["board"] == board)
    entered = next(each for each in lines if each["entered"])
    director.page.locator("#traveller-line").fill(f"{entered['ns']} {entered['ew']} 1cn=")
    director.page.keyboard.press("Enter")
    director.shows("is not saved")
    director.page.wait_for_function(
        "() => Object.values(localStorage).every((e) => /listed/.test(e) || !/reason/.test(e))"
    )
    notice = director.page.get_by_role("alert").filter(has_text="is not saved").inner_text()
    kept = director.page.evaluate(_STORAGE), notice
    director.page.close()
    return said, re.sub("[0-9a-f]{32}", "", str(kept))  # Each typed line has a random key.


@pytest.mark.parametrize(("kind", "playing"), [*((each, True) for each in KINDS), ("pairs", False)])
def test_two_evenings_look_and_are_stored_alike_only_for_a_playing_director(
    devices, tmp_path, empty_folder, kind, playing
):
    found = []
    for version in (0, 1):
        with evening(empty_folder(tmp_path / f"club-{version}"), kind, version) as tonight:
            if not playing:
                tonight.post("playing", {"pair": None})
            found.append(screens_and_storage(devices, tonight))
    (said, kept), (said_again, kept_again) = found
    if playing:
        for screen, text in said.items():
            assert text.splitlines() == said_again[screen].splitlines(), screen
        assert kept == kept_again
    else:
        assert said["ranking"] != said_again["ranking"]
        assert kept != kept_again
