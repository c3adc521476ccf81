"""A night on players' phones, explored in the room, and then at home from one saved file."""

import re
from contextlib import closing
from itertools import product

import pytest
from playwright.sync_api import expect

from appliance.bridge.seats import Seat
from appliance.cli.runtime.server import in_background
from tests.browser.legibility import CRAMPED, FAULTS
from tests.browser.own_phones import Hall, move
from tests.browser.phone_variants import MAY_BREAK, SMALL_PHONE
from tests.browser.screens import Console
from tests.support.builders import deals
from tests.support.drivers.room import set_up
from tests.support.oracles import pdfs

DEALS = {1: deals.SPADES, **{board: deals.easy(board) for board in range(2, 7)}}
# North plays in 4S at every table. These are the tricks at each, and so table 1 has every top.
TRICKS = {1: 11, 2: 10, 3: 9}


def legible(phone, name):
    phone.look_at_both_sizes(f"explorer-{name}")
    size = phone.page.viewport_size
    for width, height in ((1024, 768), (768, 1024), (size["width"], size["height"])):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate(FAULTS) == [], (name, width)


def play_round(phones, round):
    """The tables keep pace. One that began after the others had finished would be sent on."""
    for phone in phones.values() if round > 1 else ():
        move(phone)
    for place, (table, phone) in product((1, 2), phones.items()):
        board = 2 * ((table + round - 2) % 3) + place
        lead = str(DEALS[board].hand(Seat.EAST)[0]).replace("T", "10")
        phone.enter(board, "4S", "N", TRICKS[table], lead)
        phone.at(f"Board {board} is saved")
        phone.tap("Next")


def look_at_my_results_between_rounds(phone):
    phone.tap("My results")
    phone.at("My results")
    assert [row[0] for row in phone.rows(".scorecard")] == ["1", "2", "3", "4"]
    phone.shows(re.compile(r"100\.00%\s+1st\s+so far"))
    phone.lacks("Save my evening")
    legible(phone, "so-far")
    phone.follow("+450 100%")
    phone.at("Board 1, Pair 1")
    phone.shows("One other table was in the same contract")
    legible(phone, "result")
    phone.page.reload()
    phone.at("Board 1, Pair 1")
    phone.tap("Next round")
    phone.shows("Stay at table 1")


def look_round_after_the_finish(stranger, name):
    stranger.at("ranking")
    stranger.follow(re.compile(name))
    stranger.at("Scorecard of Pair 1")
    stranger.follow("1")
    stranger.at("Board 1")
    assert [row[0] for row in stranger.rows(".traveller")] == ["1", "2", "3"]
    legible(stranger, "board")
    stranger.follow("Play it again")
    stranger.tap(re.compile("^the king of hearts, North takes"))
    stranger.shows("With the best play from here, North takes")
    legible(stranger, "play")
    for heading in ("Board 1", "Scorecard of Pair 1", "ranking"):
        stranger.page.go_back()
        stranger.at(heading)


def save(phone, label, folder):
    with phone.page.expect_download() as download:
        phone.follow(re.compile(f"^{label}"))
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename


@pytest.fixture
def saved(club, services, devices, tmp_path):
    """Plays the night, and returns North's names at table 1 and their page. The server stops."""
    deals.needs_dds()
    with in_background(services) as address, closing(set_up(address)) as console:
        hall = Hall(club, address, console, devices)
        hall.room.choose("mitchell-3", 3).raise_for_status()
        deals.load(hall.room, DEALS).raise_for_status()
        phones = {table: hall.phone(table, "NS") for table in TRICKS}
        for table in TRICKS:
            hall.named_by_director(table, "EW")
        for round in (1, 2, 3):
            play_round(phones, round)
            if round == 2:
                look_at_my_results_between_rounds(phones[1])
        hall.room.finish()
        services.double_dummy_job.poll(club)
        names, phone = hall.names[1, "NS"], phones[1]
        look_round_after_the_finish(devices.phone(address), names[0])

        phone.at("Provisional ranking")
        legible(phone, "finish")
        phone.follow("My results")
        phone.shows(re.compile(r"100\.00%\s+1st of 3"))
        legible(phone, "card")
        phone.follow("Form this season")
        phone.shows("1 session counted")
        phone.tap("Back")
        phone.follow("Save my evening")
        legible(phone, "save")
        page, pdf = (save(phone, e, tmp_path) for e in ("Save the results page", "Save a PDF"))
        for context in devices.contexts:
            context.close()
    assert page.name == "evening_20260303_pair_1.html"
    assert names[0] in " ".join(pdfs.pages(pdf.read_bytes())[0][1])
    return names, page


def at_home(chromium, devices, file, **options):
    """Opens a file, and returns it with a list of whatever else the browser asks for."""
    context = chromium.new_context(viewport={"width": 360, "height": 640}, **options)
    devices.contexts.append(context)
    page, asked = context.new_page(), []
    page.on("pageerror", lambda error: devices.errors.append(error))
    page.on("request", lambda each: each.url.startswith(file.as_uri()) or asked.append(each.url))
    page.goto(file.as_uri())
    return devices.screen(Console, page), asked


def explore(home, names):
    heading = expect(home.page.get_by_role("heading", level=1))
    heading.to_have_text("My results")
    home.shows(re.compile(rf"{names[0]} & {names[1]}\s+100\.00%\s+1st of 3"))
    home.shows("Declared 6 contracts, and made 6. Those boards averaged 100%.")
    expect(home.page.locator(".chart rect")).to_have_count(6)
    home.look_at_both_sizes("saved-card")

    home.follow("+450 100%")
    home.shows("At double dummy, North takes 10 tricks.")
    home.shows("2 other tables were in the same contract, and took 9.5 tricks on average.")
    # A trump lets North throw a heart on the long diamond.
    home.shows(re.compile(r"7 of spades.\s+At double dummy, that cost 1 trick."))
    home.shows("That is 100% of the top of 4.")
    home.look_at_both_sizes("saved-result")
    home.tap(re.compile("^Share"))
    expect(home.page.locator("a[href^='https://www.bridgebase.com/']")).to_have_count(1)
    home.follow("Play it again")
    expect(home.button(re.compile("North takes"))).to_have_count(13)
    home.look_at_both_sizes("saved-play")
    home.tap(re.compile("^the king of hearts"))
    home.shows("South to play")
    home.shows("Only opening leads are marked in this file")

    home.follow("Board 1’s results")
    home.follow("3")
    heading.to_have_text("Scorecard of Pair 3")
    home.shows("Worst boards")
    home.follow("Ranking")
    home.look_at_both_sizes("saved-ranking")
    home.follow("Boards")
    home.page.get_by_text("Every score, board by board").click()
    assert home.rows(".grid-of-scores")[0][1:] == ["100%"] * 6
    home.look_at_both_sizes("saved-boards")
    home.page.reload()
    heading.to_have_text("Boards")
    for earlier in ("Ranking", "Scorecard of Pair 3", "Board 1", "Play board 1 again"):
        home.page.go_back()
        heading.to_have_text(earlier)
    home.follow("My card")
    home.follow("Form this season")
    home.shows("1 session counted")


def enlarge(home):
    page, html = home.page, home.page.locator("html")
    page.set_viewport_size(SMALL_PHONE)
    page.get_by_text("Text size and colours").click()
    for choice in ("200%", "White on black", "Four colours"):
        home.tap(choice)
    home.fits("saved-appearance")
    page.reload()
    expect(html).to_have_css("font-size", "36px")
    expect(html).to_have_css("background-color", "rgb(0, 0, 0)")
    for at, link in enumerate(("My card", "+450 100%", "Play it again", "Boards", "Ranking")):
        home.follow(link)
        expect(page.get_by_role("heading", level=1)).to_be_focused()
        assert page.evaluate(CRAMPED, MAY_BREAK) == [], link
        home.fits(f"saved-enlarged-{at}")


def test_a_player_saves_their_evening_and_explores_it_at_home(saved, chromium, devices):
    names, file = saved
    home, asked = at_home(chromium, devices, file)
    explore(home, names)
    enlarge(home)
    home.page.emulate_media(media="print")
    home.shows("Travellers")
    assert [each for each in asked if not each.startswith("data:")] == []

    plain, asked = at_home(chromium, devices, file, java_script_enabled=False)
    text = plain.page.inner_text("body")
    in_order = (f"Pair 1: {names[0]}", "100.00%, 1st of 3", "Best boards", "Place", "Travellers")
    assert sorted(in_order, key=text.index) == list(in_order)
    board = plain.page.inner_text("#board-1")
    assert "A K J 8 5" in board
    assert re.search(r"4♠ \+1\s+N\s+♠7\s+450\s+4\s+0", board)
    assert [each for each in asked if not each.startswith("data:")] == []
