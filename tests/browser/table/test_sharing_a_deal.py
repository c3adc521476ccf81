"""Opening the viewer and sharing a deal from a table's Hands screen."""

import io
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from appliance.bridge import links
from appliance.bridge.records import Turn
from appliance.bridge.seats import Seat
from appliance.formats.deals import lin
from tests.browser.leaks import DEALS, dealt_hall, gives_away, lead, result
from tests.browser.own_phones import legible
from tests.support.drivers.sharing import SITE, give_website


@pytest.fixture
def hall(club, address, console, devices):
    return dealt_hall(club, address, console, devices)


def open_hands(device):
    device.enter(1, "3NT", "N", 10, lead(1))
    device.tap("Hands")
    device.shows("pts")


def assert_is_own_result(record):
    table = record.table_record
    assert (record.board, record.deal, table.calls) == (1, DEALS[1], ())
    assert (str(table.declared), table.tricks) == ("3NT by North", 10)
    assert [str(each.card) for each in table.cards] == [lead(1)]


def scanned(tablet):
    code = tablet.page.get_by_role("img", name="A QR code")
    expect(code).not_to_have_js_property("naturalWidth", 0)
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    return found.text


def test_a_phone_sends_its_own_contract_and_never_leaves_the_scoring_page(hall):
    phone = hall.scan(1)
    phone.join_as(hall.names[1, "NS"][0])
    open_hands(phone)
    legible(phone, "hands")
    phone.tap("Share")
    phone.shows("send a BBO or Bridge Solver link")
    page, box = phone.page, phone.page.get_by_label("The link", exact=True)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    assert box.input_value().startswith("https://www.bridgebase.com/tools/handviewer.html?lin=")
    assert_is_own_result(*lin.read(box.input_value()).records)

    give_website(hall.room.console)
    expect(phone.button("Club’s site")).to_have_attribute("aria-pressed", "true")
    link = box.input_value()
    assert link.startswith(f"{SITE}#")
    assert_is_own_result(links.read(link))
    for name, scheme in (("E-mail", "mailto"), ("Text", "sms")):
        sent = urlsplit(page.get_by_role("link", name=name).get_attribute("href"))
        assert sent.scheme == scheme
        assert parse_qs(sent.query)["body"] == [f"Board 1\r\n{link}\r\n"]
    legible(phone, "share")
    phone.look_at_both_sizes("share-phone")
    phone.tap("Copy")
    phone.shows("Copied.")

    expect(page.locator("a[href^=http]")).to_have_count(0)
    phone.tap("Open")
    phone.shows("This needs the internet")
    expect(page.locator("a[href^=http]")).to_have_attribute("target", "_blank")
    legible(phone, "share-warned")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the viewer in a new tab").click()
    viewer = phone.beside(opened.value)
    viewer.shows("by North, 10 tricks")
    expect(viewer.page.get_by_label("The link", exact=True)).to_have_value(link)
    viewer.page.get_by_role("link", name="Another deal").click()
    viewer.page.get_by_label("Paste a deal’s link").press("Control+V")
    viewer.at("Board 1")
    viewer.page.close()
    phone.tap("Back")
    phone.shows("pts")


def test_a_tablet_turns_the_deal_passes_it_on_by_qr_code_and_keeps_nothing(hall):
    give_website(hall.room.console)
    tablet = hall.tablet(1)
    page = tablet.page
    page.clock.install()
    tablet.enter(2, *result(2))
    tablet.tap("Next")
    open_hands(tablet)
    address = page.url
    tablet.tap("Viewer")
    tablet.tap("Declarer South")
    tablet.at("Board 1, turned")
    tablet.shows("Dealer S")
    legible(tablet, "tablet-viewer")
    tablet.look_at_both_sizes("share-tablet-viewer")
    tablet.tap("Share")
    tablet.at("Share Board 1, turned")
    legible(tablet, "tablet-share")
    tablet.look_at_both_sizes("share-tablet")
    page.set_viewport_size({"width": 768, "height": 1024})
    link = scanned(tablet)
    assert link.startswith(f"{SITE}#")
    assert links.read(link).turn == Turn(1, Seat.NORTH)
    assert_is_own_result(links.read(link).turned_back())
    tablet.tap("Bridge Solver")
    expect(page.locator(".qr-code[src*=ddummy]")).to_be_visible()
    assert lin.read(scanned(tablet)).records[0].deal == links.read(link).deal

    # There is nothing to tap that would put the deal in a tab, a message or the clipboard.
    expect(page.locator("a, textarea")).to_have_count(0)
    assert (page.url, len(page.context.pages)) == (address, 1)
    assert link.partition("z")[2][:52] not in tablet.stored()

    page.clock.fast_forward("02:05")  # The pairs walk away, and leave the code on the screen.
    page.clock.run_for(2000)
    tablet.at("End of round 1")
    for _ in range(5):
        page.go_back()
        assert gives_away(tablet) == set()
        assert page.locator(".diagram, .qr-code").count() == 0


def test_withheld_deals_can_be_looked_at_but_not_shared(hall):
    tablet = hall.tablet(1)
    open_hands(tablet)
    tablet.tap("Share")
    tablet.at("Share Board 1")
    hall.room.console.post(f"{hall.room.path}/deals/withhold", {"withheld": True})
    tablet.shows("cannot be shared until the director releases it")
    expect(tablet.page.locator(".qr-code")).to_have_count(0)
    tablet.tap("Back")
    tablet.shows("pts")
    tablet.shows("cannot be shared until the director releases it")
    expect(tablet.button("Share")).to_have_count(0)
