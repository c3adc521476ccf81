"""Scoring goes on when the Wi-Fi is full: the real service and helper, on make-believe radios."""

import random
from contextlib import closing, suppress

import pytest

from appliance.cli.simulation.http_clients import Browser
from appliance.club.access import director_pin
from appliance.club.box.wifi_admission import WifiAdmission
from tests.support.drivers.full_room import FullRoom, OffTheWifiError
from tests.support.drivers.phones import Tablet, fitting
from tests.support.drivers.room import Room
from tests.support.drivers.wifi import alerts
from tests.support.effort import times

TABLES = (1, 2, 3)


@pytest.fixture
def limit():
    return 6


@pytest.fixture
def hall(on, club, address, console, pass_time, limit):
    room = Room(address, console, 3)
    room.choose("mitchell-3", 3).raise_for_status()
    with closing(FullRoom(on, club, room, pass_time, limit)) as hall:
        yield hall


@pytest.fixture
def scorers(hall):
    """North's phone at each table, and the director: four of the six places."""
    hall.director_comes()
    return [hall.phone(table) for table in TABLES]


def roles(devices):
    return [(each["role"], each["table"], each["needed"]) for each in devices]


def test_last_weeks_phones_give_way_to_the_director_and_every_table(hall):
    pockets = hall.pockets(6)
    assert not hall.tries(hall.director)
    hall.wait(64)
    hall.director_comes()
    for table in TABLES:
        hall.wait(4)
        hall.phone(table).play(1)
    hall.wait(4)
    assert sum(map(hall.is_on, pockets)) == 1
    assert roles(hall.report["connected"]) == [
        ("director", None, True),
        *(("player", table, True) for table in TABLES),
        ("unknown", None, False),
    ]
    assert roles(hall.report["turned_away"]) == [("unknown", None, False)] * 5


def test_nobody_is_dropped_while_there_is_room(hall, scorers):
    (pocket,) = hall.pockets(1)
    hall.wait(400)
    assert (hall.is_on(pocket), hall.report["turned_away"]) == (True, [])


def test_needed_phones_keep_their_places_however_long_they_sleep(hall, scorers):
    pockets = hall.pockets(2)
    for _ in range(30):
        hall.wait(20)
        list(map(hall.tries, pockets))
    assert all(map(hall.is_on, [hall.director, *scorers]))


def test_a_spare_phone_is_told_why_and_comes_back_as_soon_as_its_table_needs_it(hall, scorers):
    hall.open_pages = spares = [hall.phone(1, "EW"), hall.phone(2, "EW")]
    scorers[0].play(1), scorers[1].play(1)
    hall.wait(64)
    assert [each.refresh()["giving_way"] for each in spares] == [False, False]

    hall.leaves(hall.director)
    hall.pockets(1)
    hall.wait(4)
    assert [each.refresh()["giving_way"] for each in spares] == [True, False]
    hall.wait(8)
    assert not hall.tries(spares[0])
    (away,) = hall.report["turned_away"]
    assert (away["role"], away["name"] != "", away["needed"]) == ("player", True, False)

    hall.leaves(scorers[1])  # The pair that started at table 1 is now due at table 2.
    hall.leaves(spares[1])
    hall.pockets(2)
    hall.wait(4)
    assert hall.tries(spares[0])
    assert spares[0].refresh()["giving_way"] is False


def test_a_phone_with_unsent_results_is_not_dropped_until_it_has_sent_them(hall, scorers):
    spare = hall.phone(1, slot=1)
    scorers[0].refresh(), scorers[0].move_on(1), scorers[0].confirm(1, 1, fitting(1))
    spare.unsent = 2
    spare.refresh()
    hall.leaves(hall.director)
    pockets = hall.pockets(2)
    for _ in range(20):
        hall.wait(20)
        list(map(hall.tries, pockets))
    assert hall.is_on(spare)
    assert [each["has_unsent"] for each in hall.report["connected"]].count(True) == 1

    spare.unsent = 0
    spare.refresh()
    hall.wait(4)
    assert [each["needed"] for each in hall.report["connected"]].count(True) == 3


def test_a_phone_that_changes_its_address_is_known_again_by_its_first_request(hall, scorers):
    pockets = hall.pockets(2)
    hall.wait(64)
    hall.leaves(scorers[0])
    hall.change_address(scorers[0])
    assert hall.tries(scorers[0])
    hall.wait(4)
    assert hall.report["tables_without"] == [1]
    scorers[0].refresh()
    for _ in range(20):
        hall.wait(20)
        list(map(hall.tries, pockets))
    assert (hall.is_on(scorers[0]), hall.report["tables_without"]) == (True, [])


def test_the_display_keeps_its_place_but_a_player_who_opens_its_page_does_not(hall, scorers):
    display, curious = hall.new_device(Browser), hall.new_device(Browser)
    for each in (display, curious):
        hall.tries(each)
        each.get("/room")
        hall.wait(4)
    hall.leaves(hall.director)
    hall.pockets(1)
    for _ in range(10):
        for each in (display, curious):
            with suppress(OffTheWifiError):
                each.get("/room")
        hall.wait(20)
        hall.tries(hall.new_device())
    assert (hall.is_on(display), hall.is_on(curious)) == (True, False)


def test_a_cookie_that_is_not_signed_in_does_not_make_a_director(hall, scorers):
    (stranger,) = hall.pockets(1)
    stranger.http.cookies.set("trickbox_director", "guess")
    assert stranger.http.get("/console/box").status_code == 401
    hall.wait(4)
    assert [each["role"] for each in hall.report["connected"]].count("director") == 1


def test_a_tablet_is_its_tables_device_whatever_phones_are_there(hall):
    hall.phone(1)
    tablet = hall.device(Tablet)
    tablet.claim(1, hall.card(1))
    hall.wait(4)
    assert roles(hall.report["connected"]) == [("tablet", 1, True), ("player", None, False)]
    assert hall.report["tables_without"] == [2, 3]


def test_a_moving_pairs_phone_is_needed_for_the_table_that_it_goes_to(hall):
    hall.phone(1), hall.phone(1, "EW")
    hall.wait(4)
    assert roles(hall.report["connected"]) == [("player", 1, True), ("player", 2, True)]
    assert [each["for_next_round"] for each in hall.report["connected"]] == [False, True]
    assert (hall.report["tables_without"], hall.report["tables_without_next"]) == ([2, 3], [])


def test_after_a_power_cut_the_box_still_knows_whose_phone_is_whose(on, club, hall, scorers):
    hall.wait(4)
    on.box.admission = WifiAdmission(club, on.client)
    hall.wait(4)
    assert [each["needed"] for each in hall.report["connected"]] == [True] * 4


def test_no_address_is_kept_once_the_session_is_finished(club, hall, scorers):
    def files_with_an_address():
        address = scorers[0].mac_address.encode()
        return [e.name for e in club.folder.rglob("*") if e.is_file() and address in e.read_bytes()]

    hall.wait(4)
    assert files_with_an_address() == ["wifi-devices.json"]
    hall.room.finish()
    hall.wait(4)
    assert files_with_an_address() == []


@pytest.mark.parametrize("limit", [3])
def test_the_director_is_told_when_even_the_needed_devices_do_not_fit(on, hall):
    hall.director_comes()
    phones = [hall.phone(1), hall.phone(2)]
    hall.wait(200)
    on.tick()
    assert all(map(hall.is_on, [hall.director, *phones]))
    assert "no room for every table" in alerts(hall.console)


@pytest.mark.parametrize("seed", range(times(3, thorough=30)))
def test_every_table_delivers_a_whole_evening_with_twice_too_many_phones(hall, seed):
    """Phones go to sleep and leave the Wi-Fi at random, and all keep trying to come back."""
    chance = random.Random(seed)
    pockets = hall.pockets(6)
    seats = {hall.new_device(): (table, side) for table in TABLES for side in ("NS", "EW")}
    phones, joined = list(seats), set()
    everybody = [hall.director, *pockets, *phones]

    def until_on(*devices):
        for _ in range(150):
            for each in chance.sample(everybody, len(everybody)):
                if chance.random() < (0.6 if each in devices else 0.1):
                    hall.tries(each)
            if found := [each for each in devices if hall.is_on(each)]:
                return found[0]
            hall.wait(4)
        pytest.fail("it was out for ten minutes")

    def phones_at(table, round):
        east_west = (table - round) % 3 + 1
        return [each for each in phones if seats[each] in ((table, "NS"), (east_west, "EW"))]

    until_on(hall.director).get("/console/box")
    for round in (1, 2, 3):
        for table in TABLES:
            phone = until_on(*phones_at(table, round))
            if phone not in joined:
                phone.join(table, hall.people[hall.room.pair(*seats[phone])][0], hall.card(table))
                joined.add(phone)
                hall.open_pages.append(phone)
            phone.play(round)
            hall.leaves(chance.choice(everybody))
            hall.wait(60)
    plays = until_on(hall.director).get(f"{hall.room.path}/plays")
    assert [each["entered"] for each in plays] == [True] * 18
    assert hall.report["turned_away"]


def test_a_console_that_has_been_signed_out_is_no_longer_needed(hall, club):
    hall.director_comes()
    hall.wait(4)
    assert roles(hall.report["connected"]) == [("director", None, True)]

    director_pin.change_pin(club, "key", "97531")  # This signs out every browser.
    hall.wait(4)
    (device,) = hall.on.box.admission.report.connected
    assert (device.role, device.needed) == ("unknown", False)
