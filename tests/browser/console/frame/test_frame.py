"""The console's frame and dashboard, on a box."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import LAYOUT_FAULTS
from tests.support.drivers.room import PIN, add_member, three_tables


@pytest.fixture
def services(on):
    with on.services.open():
        yield on.services


def test_the_session_and_the_status_stay_in_view(on, room, address, devices, tmp_path):
    director = devices.console(address, size=(360, 640)).sign_in(PIN)
    page, top_bar = director.page, director.page.get_by_role("banner")
    director.tap("Start round 1")
    page.mouse.wheel(0, 2000)
    page.wait_for_function("() => scrollY > 300")
    for status in (r"^Round 1 · \d+:\d\d$", r"on Wi-Fi$", "^No stick$"):
        expect(top_bar.get_by_role("link", name=re.compile(status))).to_be_in_viewport()
    expect(top_bar.get_by_text(room.view["details"]["title"])).to_be_in_viewport()
    for tab in ("Room", "Boards", "Names", "Ranking", "Finish"):
        assert page.get_by_role("link", name=tab, exact=True).bounding_box()["y"] > 570

    director.follow("Details")
    room.phones[2].post("/table/call", {"session": room.id})
    director.shows("Table 2 is calling")
    page.mouse.wheel(0, 2000)
    page.wait_for_function("() => scrollY > 200")
    expect(director.button("Dealt with")).to_be_in_viewport()
    director.tap("Dealt with")
    director.lacks("is calling")

    director.tap("Menu")
    director.look("frame-menu")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Competitions")).to_be_hidden()
    director.follow("Members")
    expect(top_bar).to_contain_text("Members")
    (tmp_path / "stick").mkdir()
    on.pi.insert(tmp_path / "stick", label="IFOR")
    on.box.sticks_changed.set()
    expect(top_bar.get_by_role("link", name="Stick: written")).to_be_visible()
    director.follow(re.compile("^Round 1 · "))
    director.shows("Timer and announcements")

    page.context.set_offline(True)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(top_bar.get_by_role("alert")).to_be_visible()
    director.follow("Names")
    director.look("frame-offline")
    page.context.set_offline(False)
    expect(top_bar.get_by_role("alert")).to_be_hidden()


def test_tonight_lists_a_new_clubs_steps_and_then_what_is_owed(console, address, devices):
    director = devices.console(address, size=(360, 640)).sign_in(PIN)
    director.shows("Players then find their own names.")
    director.look("dashboard-new-club")
    add_member(console, "Nesta Quarrie")
    director.lacks("Players then find their own names.")
    director.shows("Your national body needs it.")

    night = three_tables(address, console, date="2026-03-03")
    night.enter(1, 1, 1).raise_for_status()
    night.finish()
    director.tap("1 thing still to do")
    director.shows("Tuesday 3 March 2026. Nobody has collected its files.")
    director.look("dashboard-owed")
    director.tap("It was dealt with another way")
    director.lacks("Nobody has collected")
    director.follow("Correct a score")
    director.shows("Board")
    assert director.page.url.endswith("/boards")


def test_the_keyboard_goes_straight_to_a_page_a_menu_and_undo(console, address, devices):
    member = add_member(console, "Nesta Quarrie")
    night = three_tables(address, console)
    director = devices.console(address, size=(1366, 768)).sign_in(PIN)
    page, keyboard = director.page, director.page.keyboard
    page.get_by_role("link", name="Members").press("Enter")
    expect(page.get_by_role("heading", name="Members")).to_be_focused()
    page.goto(f"/director#/members/{member}")
    page.reload()
    expect(page.get_by_role("heading", name="Nesta Quarrie")).to_be_focused()
    keyboard.press("Tab")
    keyboard.press("Enter")
    keyboard.press("ArrowDown")
    expect(page.locator(".menu-items:visible > :first-child")).to_be_focused()

    page.goto(f"/director#/sessions/{night.id}/details")
    director.button("Move this session to the bin").press("Enter")
    director.shows("The session is in the bin.")
    expect(page.get_by_role("heading", name="Sessions")).to_be_visible()
    assert console.get("/console/sessions") == []
    keyboard.press("Control+z")
    director.shows("Undone.")
    assert [each["id"] for each in console.get("/console/sessions")] == [night.id]


def test_the_layout_check_finds_each_kind_of_fault(console, address, devices):
    director = devices.console(address, size=(1440, 900)).sign_in(PIN)
    director.shows("New session")
    director.page.evaluate("location.hash = '#/components'")
    director.shows("DataTable")
    director.look("components")
    for style, fault in (
        (
            ".notice.good { width: 4rem; white-space: pre; overflow: hidden }",
            "cut off: A notice",
        ),
        (".notice.good { width: 4rem; white-space: nowrap }", "spills: A notice"),
        (".notice.good + * { margin-top: -2.6rem !important }", "overlap: or a warning"),
    ):
        added = director.page.add_style_tag(content=style)
        assert director.page.evaluate(LAYOUT_FAULTS)[0].startswith(fault)
        added.evaluate("style => style.remove()")
