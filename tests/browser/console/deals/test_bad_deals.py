"""Loading a file that has bad deals in it, on the console."""

from playwright.sync_api import expect

from tests.support.builders.deals import SPADES, pbn, shuffled, six_boards
from tests.support.drivers.room import PIN

ONE_BAD_DEAL = pbn({**six_boards(), 1: shuffled(1), 2: SPADES}).replace(b"AKJ85", b"AKJ8")


def choose(devices, room, content):
    console = devices.console(room.address).sign_in(PIN)
    console.follow("Hand records: none loaded")
    file = {"name": "tuesday.pbn", "mimeType": "text/plain", "buffer": content}
    console.page.get_by_label("Choose a file").set_input_files(file)
    return console


def test_the_sound_deals_are_loaded_and_the_bad_one_is_named(devices, room):
    console = choose(devices, room, ONE_BAD_DEAL)
    console.shows("There are deals for boards 1, 3–6")
    console.shows("Board 2 was left out. The 5 of spades is missing.")
    console.look_at_both_sizes("hands-one-left-out")


def test_a_playing_director_is_told_the_board_but_none_of_its_cards(devices, room):
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    console = choose(devices, room, ONE_BAD_DEAL)
    console.shows("Board 2 was left out. The reason is hidden while you are playing")
    expect(console.page.locator("body")).not_to_contain_text("spades")
    console.look_at_both_sizes("hands-left-out-playing")


def test_a_refusal_of_the_whole_file_shows_a_playing_director_no_cards(devices, room):
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    console = choose(devices, room, pbn({1: SPADES}).replace(b'"N:', b'"'))
    console.shows("tuesday.pbn: Board 1 cannot be read.")
    expect(console.page.locator("body")).not_to_contain_text("AKJ85")


def test_every_one_of_many_bad_deals_can_be_read_about(devices, room):
    content = pbn({**six_boards(), 1: shuffled(1), 2: shuffled(2)})
    content += b"".join(
        b'\n[Board "%d"]\n[Deal "N:A... K... Q... J..."]\n' % n for n in range(7, 15)
    )
    console = choose(devices, room, content)
    console.page.get_by_text("2 more warnings").click()
    expect(console.page.get_by_text("Board 14 was left out.")).to_be_visible()
    console.look_at_both_sizes("hands-many-left-out")
