"""A regular night's names are tapped on a phone, and its stationary players are allowed for."""

from playwright.sync_api import expect

from tests.support.drivers.contests import NAMES
from tests.support.drivers.room import PIN, Room, add_member


def regular_night(address, console, people, date):
    room = Room(address, console, 6, date=date)
    room.choose("mitchell-6", 6, 4)
    seats = [(pair["id"], slot) for pair in room.view["pairs"] for slot in (0, 1)]
    for (pair, slot), person in zip(seats, people, strict=False):
        console.post(f"{room.path}/players", {"pair": pair, "slot": slot, "person": person})
    room.finish()


def test_a_regular_pair_is_two_taps_and_a_stationary_one_is_kept_still(devices, address, console):
    names = NAMES[:24]
    people = [add_member(console, each, stationary=each == names[2]) for each in names]
    add_member(console, "Wilf Quarrie")
    for date in ("2026-02-17", "2026-02-24"):
        regular_night(address, console, people, date)
    room = Room(address, console, 3)
    director = devices.console(address, has_touch=True, is_mobile=True).sign_in(PIN)
    page = director.page
    director.shows(f"Staying at one table: {names[2]} (expected)")
    director.shows("1 pair seated")
    director.look_at_both_sizes("adviser-stationary")
    room.choose("mitchell-3", 3).raise_for_status()

    director.follow("Names")
    director.follow("Tap or type the names")
    regulars = page.get_by_role("region", name="Regulars")
    expect(regulars.get_by_role("button")).to_have_count(24)
    expect(page.get_by_label("Name or number")).not_to_be_focused()
    for first, partner in (names[:2], names[2:4]):
        regulars.get_by_role("button", name=first).tap()
        offer = page.get_by_role("option", name=f"{partner} Usual partner")
        expect(offer).to_be_in_viewport()
        director.look_at_both_sizes("tapping")
        offer.tap()
    expect(regulars.get_by_role("button")).to_have_count(20)
    director.tap("Show everybody else")
    director.tap("Wilf Quarrie")
    director.shows("Table 2, North: Wilf Quarrie")
    expect(director.button("Undo")).to_be_in_viewport()
    director.tap("Undo")

    director.fill("Name or number", "Cath Penhale")
    director.tap("Done")
    director.shows("“Cath Penhale” has no seat yet.")
    director.fill("Name or number", "")

    expect(director.button("Done")).to_be_in_viewport(ratio=1)
    director.tap("Done")
    director.shows(f"{names[2]} needs to stay at one table, but moves from table 1 to table 2")
    director.look_at_both_sizes("stationary-warning")
    director.follow("Stationary players")
    page.get_by_label(names[2]).uncheck()
    director.lacks("needs to stay")
    page.get_by_label(names[2]).check()
    director.shows("needs to stay")
    director.look_at_both_sizes("stationary-players")
    director.tap("Change the seats")
    director.lacks("needs to stay")
    named = {(e["table"], e["side"]): e["names"] for e in room.view["pairs"] if any(e["names"])}
    assert named == {(1, "NS"): [*names[2:4]], (1, "EW"): [*names[:2]]}
