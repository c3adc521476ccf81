"""The deal viewer on the server, in a folder and on a website, and sharing from the console."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from appliance.bridge import links
from appliance.bridge.records import Record
from appliance.formats.deals import lin
from appliance.reports import viewer as viewer_page
from tests.support.builders import deals
from tests.support.builders.deals import SPADES, eventful
from tests.support.drivers.room import PIN, played
from tests.support.drivers.sharing import SITE, give_website

BARE = links.write(Record.for_board(1, SPADES))
ESSAY = links.write(deals.only(deals.essay(deals.ESSAY_TRICKS)))


def link_box(screen):
    return screen.page.get_by_label("The link", exact=True)


def test_the_viewer_reads_and_writes_links_and_lin_as_the_server_does(devices, address, console):
    give_website(console)
    viewer = devices.console(address)
    rare = ["ycpz", "yc3nxxwyt0z", "yc4snyphkusa2z", "yc4ssydyb17nz"]
    records = [*map(eventful, range(25)), *(links.read(BARE + each) for each in rare)]
    for record in records:
        link = links.write(record)
        viewer.page.goto(f"/deal{link}")
        viewer.tap("Club’s site")
        expect(link_box(viewer)).to_have_value(SITE + link)
        for each in record.table_record.irregularities(record.dealer):
            viewer.shows(str(each))
        viewer.tap("BBO")
        expect(link_box(viewer)).to_have_value(re.compile("^https://www.bridgebase.com/"))
        (theirs,) = lin.read(link_box(viewer).input_value()).records
        (ours,) = lin.read(lin.write([links.read(link)]).decode()).records
        assert replace(theirs, board=record.board) == ours


def test_a_contract_is_set_turned_and_turned_back_and_an_edit_can_be_cancelled(devices, address):
    viewer = devices.console(address, size=(320, 568))
    page = viewer.page
    page.goto(f"/deal{BARE}")
    viewer.shows("The club has no viewer on its website")
    viewer.lacks("Declarer South")
    for leave in (lambda: viewer.tap("Cancel"), page.go_back):
        viewer.tap("Change it")
        viewer.select("Contract", "7 NT")
        leave()
        viewer.shows("Change it")
        viewer.lacks("by South")
        assert page.url.endswith(BARE)

    viewer.tap("Change it")
    choices = {"Contract": "4 hearts", "Doubled?": "Doubled", "Declarer": "East"}
    for label, option in {**choices, "Tricks taken": "8"}.items():
        viewer.select(label, option)
    viewer.look_at_both_sizes("viewer-contract")
    viewer.tap("Show the deal")
    viewer.follow("Declarer South")
    viewer.shows(re.compile(r"Board 1, turned\s+Dealer East · None vul"))
    viewer.shows("by South, 8 tricks")
    assert re.search(r"#14z\d{52}yc4hxsyt8yb1ez$", page.url)
    assert "<b>Board 1, turned</b>" in page.get_by_label("The HTML").input_value()
    assert "Board%201%2C%20turned" in link_box(viewer).input_value()
    viewer.look_at_both_sizes("viewer-turned")
    viewer.follow("Turn it back")
    viewer.shows("by East, 8 tricks")
    assert page.url.endswith(f"{BARE}yc4hxeyt8z")
    for _ in range(3):
        page.go_back()
    viewer.lacks("8 tricks")
    viewer.shows("Change it")


def test_a_play_is_replayed_and_a_cut_link_still_gives_its_cards(devices, address):
    viewer = devices.console(address)
    viewer.page.goto(f"/deal{ESSAY}")
    for _ in range(7):
        viewer.tap("Forward")
    viewer.shows(re.compile(r"Trick 2\s+N–S 0, E–W 1"))
    viewer.look_at_both_sizes("viewer-play")
    viewer.tap("Change it")
    viewer.select("Tricks taken", "13")
    viewer.shows("has won 4 with 7 to come")
    expect(viewer.button("Show the deal")).to_be_disabled()
    viewer.tap("Undo")
    viewer.shows("no longer fit, and will be left out")

    viewer.page.goto(f"/deal{ESSAY[:-9]}")
    viewer.shows("The link is cut off")
    viewer.follow("Show the cards and any auction.")
    viewer.shows("by East")


def test_a_file_offers_the_clubs_site_and_a_website_offers_itself(devices, address, tmp_path):
    viewer, file = devices.console(address), tmp_path / "deal_viewer.htm"
    file.write_text(viewer_page.page(SITE), "utf-8")
    viewer.page.goto(file.as_uri() + BARE)
    expect(link_box(viewer)).to_have_value(SITE + BARE)
    viewer.tap("Change it")
    viewer.select("Contract", "Passed out")
    viewer.tap("Show the deal")
    expect(link_box(viewer)).to_have_value(f"{SITE}{BARE}ycpz")

    moved = "http://club.example/bridge/deal_viewer.htm"
    viewer.page.route(moved, lambda asked: asked.fulfill(path=file, content_type="text/html"))
    viewer.page.goto(moved + BARE)
    expect(viewer.page.get_by_role("link", name="Open")).to_have_attribute("href", moved + BARE)


def test_the_console_shares_a_board_with_one_tables_contract(devices, room):
    give_website(room.console)
    deals.load(room)
    room.rule(1, 1, played("4S", "N", 10, "KH"))
    console = devices.console(room.address).sign_in(PIN)
    for link in ("Boards", re.compile("^Board 1:"), "See the cards"):
        console.follow(link)
    console.tap("Share this deal")
    expect(link_box(console)).to_have_value(SITE + BARE)
    console.select("What to share", "Pairs 1 and 11: 4S by N")
    expect(link_box(console)).to_have_value(f"{SITE}{BARE}yc4snyphkyt10z")
    console.look_at_both_sizes("share-console")
    with console.page.expect_popup() as opened:
        console.follow("Open in the viewer")
    console.beside(opened.value).shows("by North, 10 tricks")
    room.console.post(f"{room.path}/deals/withhold", {"withheld": True})
    console.shows("These deals are being withheld")
