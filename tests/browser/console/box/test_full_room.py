"""What the director and the players see when a box's Wi-Fi is too small for the room."""

import re
from contextlib import closing

import pytest

from tests.browser.own_phones import legible
from tests.support.drivers.full_room import FullRoom
from tests.support.drivers.room import PIN, Room
from tests.support.drivers.wifi import change
from tests.support.fakes.pi import mac_address

BROWSER = mac_address(1), "127.0.0.1"  # every page that Chromium has open calls from here


@pytest.fixture
def services(on):
    return on.services


@pytest.fixture
def director(address, console, devices):
    return devices.console(address, size=(360, 700)).sign_in(PIN)


@pytest.fixture
def full_room(on, club, address, console, pass_time):
    room = Room(address, console, 3)
    room.choose("mitchell-3", 3).raise_for_status()
    with closing(FullRoom(on, club, room, pass_time, limit=6)) as full_room:
        yield full_room


def test_the_director_is_told_before_play_whether_the_room_fits(on, console, director):
    for tables, sentence in [
        (8, "This room fits: the Wi-Fi takes 19 devices, which is enough for a phone for every"),
        (9, "This room fits with one phone a table"),
        (17, "This room fits with one phone a table"),
        (18, "This room only just fits"),
    ]:
        director.choose("How many full tables?", str(tables))
        director.shows(sentence)
    director.look("wifi-only-just")

    on.pi.add_radio("wlan1", "mt76x2u")
    on.tick()
    director.shows("This room fits: the Wi-Fi takes 49 devices")
    on.pi.remove_radio("wlan1")
    change(console, device_limit=7)
    on.tick()
    director.shows("or use one phone a table and have 12 tables score on paper")
    director.look("wifi-does-not-fit")
    director.tap("Start the session")
    director.shows("Devices on the Wi-Fi: 0 of 7")


def test_the_director_sees_who_is_connected_and_who_was_turned_away(on, full_room, director):
    full_room.director_comes()
    full_room.phone(1), full_room.phone(1, slot=1), full_room.tablet(2)
    full_room.pockets(2)
    full_room.wait(64)
    on.tick()
    director.shows("Devices on the Wi-Fi: 5 of 6, and 1 turned away")
    director.shows("The Wi-Fi is full, and has no device from table 3.")
    director.look("wifi-tonight")
    director.follow("Devices on the Wi-Fi")
    director.shows(re.compile(r"Turned away.*Beti Ashgrove’s phone\s*Spare\s*Connected", re.DOTALL))
    director.shows("Not connected for this round: table 3.")
    director.shows(re.compile(r"’s phone\s*For table 1\s*Table 2’s tablet\s*Needed"))
    director.look_at_both_sizes("wifi-full")

    on.pi.add_radio("wlan1", "mt76x2u")
    on.tick(), on.tick()
    director.shows(re.compile(r"USB adapter, channel 1\s*0 of 6"))
    with director.page.context.expect_page() as opened:
        director.follow("a USB Wi-Fi adapter")
    assert opened.value.locator(":target").inner_text() == "Adding a radio"


def test_a_spare_phone_is_told_why_it_is_giving_way(on, full_room, address, devices):
    full_room.director_comes()
    scorers = [full_room.phone(table) for table in (1, 2, 3)]
    scorers[0].refresh(), scorers[0].play(1)
    owner = full_room.club.people[full_room.people[full_room.room.pair(2, "NS")][1]].name
    scorers[1].play(1)
    on.pi.join(*BROWSER)
    # The test's own console has called from the browser's address too. Those calls are dealt with
    # first, or a late request from the page would make its phone seem to be the director's.
    on.box.poll_wifi_admission()
    full_room.director.get("/console/box")
    phone = devices.phone(address, f"/#table=2&card={full_room.card(2)}")
    phone.join_as(owner)
    phone.at("Which board?")
    full_room.wait(28)

    full_room.leaves(full_room.director)
    full_room.pockets(2)
    full_room.wait(4)
    phone.shows("The Wi-Fi is full, so this phone is making room")
    legible(phone, "giving-way")
    full_room.wait(8)
    assert not on.pi.is_joined(BROWSER[0])
    phone.page.context.set_offline(True)
    phone.enter(5, "3NT", "N", 9)
    phone.shows("The Wi-Fi is full. Please enter it on your table’s other phone too.")
    legible(phone, "kept-while-full")

    full_room.leaves(scorers[2])
    full_room.wait(4)
    assert on.pi.join(*BROWSER)
    phone.page.context.set_offline(False)
    phone.shows("Board 5 is saved")
    phone.lacks("The Wi-Fi is full")
