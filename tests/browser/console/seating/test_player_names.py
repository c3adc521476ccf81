"""Names seated with the keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.support.drivers.room import PIN, Room, add_member, change_settings

COUNT_NOTES = """() => {
    const {start} = OscillatorNode.prototype;
    window.rung = 0;
    OscillatorNode.prototype.start = function (at) { rung++; start.call(this, at) };
}"""
NAMES = [
    "Skyla Bates",
    "Siân O’Dwyer",
    "Jon Smith",
    "Jan Smyth",
    "Una Vosper",
    "Owen Rudland",
    "Ann de la Cruz",
]


@pytest.fixture
def ids(console):
    return {name: add_member(console, name, str(n)) for n, name in enumerate(NAMES, 900101)}


def seating(devices, address):
    director = devices.console(address).sign_in(PIN)
    director.follow("Names")
    director.follow("Tap or type the names")
    expect(director.page.get_by_label("Name or number")).to_be_focused()
    return director


def seated(room):
    pairs = sorted(room.view["pairs"], key=lambda pair: (pair["table"], pair["side"] == "EW"))
    return [name for pair in pairs for name in pair["names"]]


def test_a_room_is_seated_without_waiting_for_the_box(devices, address, console, ids):
    last_week = Room(address, console, 2, date="2026-02-24")
    last_week.choose("howell-2x3", 3).raise_for_status()
    for slot, name in enumerate(["Owen Rudland", "Una Vosper"]):
        last_week.name(1, "NS", slot, person=ids[name]).raise_for_status()
    last_week.claim_all().play_round(1)
    last_week.finish()
    room = Room(address, console, 2)
    director = seating(devices, address)
    keys, held = director.page.keyboard, []
    director.page.route("**/players", lambda route: held.append(route))
    keys.type("sbat\nSo'dw\nuvos\n")
    director.shows("Last partner")
    keys.press("ArrowDown")  # without it, so quick an Enter is taken for a slip
    keys.type("\njsm.th\n")
    director.shows("More than one matches")
    director.look_at_both_sizes("seating")
    keys.press("ArrowUp")
    keys.type("\njsm\n+wilf quarrie 77\nadelac\n")
    director.shows("Saving…")
    assert seated(room) == [None] * 8
    director.page.unroute("**/players")
    director.shows("Every seat has a name")
    assert seated(room) == [
        *("Skyla Bates", "Siân O’Dwyer", "Una Vosper", "Owen Rudland"),
        *("Jan Smyth", "Jon Smith", "Wilf Quarrie", "Ann de la Cruz"),
    ]
    keys.press("Escape")
    keys.press("Enter")
    director.shows("Choose a name to change it")

    director.page.get_by_role("link", name="Skyla Bates").click()
    expect(director.page.get_by_label("Name or national number")).to_be_focused()
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(director.button("Leave this seat empty")).to_be_focused()
    keys.press("Enter")
    director.shows("The seat is now empty.")
    assert seated(room)[0] is None
    director.tap("Undo")
    director.shows("Undone.")
    assert seated(room)[0] == "Skyla Bates"
    add_member(console, "Petra Quayle")
    director.page.get_by_role("link", name="Skyla Bates").click()
    expect(director.page.get_by_label("Name or national number")).to_be_focused()
    keys.type("quayle\n")
    director.shows("Saved: Petra Quayle.")
    assert seated(room)[0] == "Petra Quayle"


def test_slips_are_put_right_from_the_keyboard(devices, address, console, room, ids):
    change_settings(console, members={"bell": True})
    director = seating(devices, address)
    keys = director.page.keyboard
    director.page.evaluate(COUNT_NOTES)
    keys.type("sbat\n")
    assert director.page.evaluate("rung") == 1
    keys.type("js\nuvos\n")  # the second name must not slip into the first one's seat
    director.shows("Nobody matches")
    keys.press("Escape")
    keys.type("sbat\n")
    director.shows("Skyla Bates is already playing")
    for key in ("Escape", "ArrowLeft", "Delete", "ArrowRight"):
        keys.press(key)
    keys.type("900101\n+una vosper\n+Una Vosper\n")
    director.shows("Table 1, West: Una Vosper was not seated. Una Vosper is already playing")
    assert seated(room)[:5] == [None, "Skyla Bates", "Una Vosper", None, None]
