"""Seven phones and a radio that takes four, and then a second radio in the middle of play.

A Pi's firmware refuses a device over its limit, and the box hears nothing of it. Here hostapd is
told to do the refusing, which the box does not hear of either.
"""

import re
import time
from types import SimpleNamespace

import pytest

from appliance.cli.simulation.http_clients import PlayerPhone
from tests.support.drivers.room import PLAYERS, Room, add_member, played
from trial.steps import WIFI, hardware, set_up_by_the_card, until

PHONES, LIMIT = 7, 4
RADIO_IS_FULL = "status_code=17"  # IEEE 802.11's code for an access point that can take no more


@pytest.fixture(scope="module")
def club(guest):
    """The director and three tables need all four places. Three more phones are in pockets."""
    console = set_up_by_the_card(guest)
    room = Room(guest.address, console, 3)
    room.choose("mitchell-3", 3).raise_for_status()
    director, *others = guest.phones
    return SimpleNamespace(
        console=console,
        room=room,
        members=[add_member(console, name) for name in PLAYERS[:6]],
        director=director,
        at_tables=dict(enumerate(others[:3], 1)),
        in_pockets=others[3:],
    )


def wait_for_a_place(phone):
    """As its owner would, by choosing the network again and again. Gives the seconds taken."""
    began = time.monotonic()
    until(lambda: phone.gets_in(*WIFI))
    return round(time.monotonic() - began)


def play(club, round):
    for phone in club.room.phones.values():
        phone.move_on(round)
        for due in phone.sitting(round)["boards"]:
            phone.confirm(round, due["board"], played())
    plays = club.console.get(f"{club.room.path}/plays")
    entered = [(each["round"], each["table"]) for each in plays if each["outcome"]]
    assert sorted(table for when, table in entered if when == round) == [1, 1, 2, 2, 3, 3]


def was_disconnected(phone):
    """At any time since it joined."""
    _, joined, since = phone.log.partition("CTRL-EVENT-CONNECTED")
    assert joined
    return "CTRL-EVENT-DISCONNECTED" in since


def assert_undisturbed(phones):
    """Each has been on the first radio ever since it joined."""
    assert [each.number for each in phones if was_disconnected(each)] == []
    assert {each.frequency for each in phones} == {2437}


def wifi(club):
    return hardware(club.console)["wifi"]


def test_phones_in_pockets_shut_a_table_out_if_the_box_does_not_know_the_limit(guest, club):
    folder = "/run/trickbox-hostapd-wlan0"
    lower = f"hostapd_cli -p {folder} -s {folder} -i wlan0 set max_num_sta {LIMIT}"
    assert guest.shell.run(lower) == "OK"
    for phone in club.in_pockets:
        phone.join(*WIFI)
    assert not club.at_tables[1].gets_in(*WIFI)
    assert RADIO_IS_FULL in club.at_tables[1].log
    club.at_tables[1].leave()
    until(lambda: wifi(club)["devices"] == LIMIT)


def test_when_it_does_they_give_way_and_every_table_delivers_its_results(club, figures):
    console, waits = club.console, []
    network = console.get("/console/box/network")
    console.post("/console/box/network", {**network, "device_limit": LIMIT})
    until(lambda: wifi(club)["limit"] == LIMIT)
    for table, phone in club.at_tables.items():
        waits.append(wait_for_a_place(phone))
        owner, partner = club.members[2 * table - 2 : 2 * table]
        club.room.phones[table] = PlayerPhone(phone.address)
        club.room.phones[table].join(table, owner, seat="N", partner=partner)
    play(club, 1)

    def needed():
        connected = console.get("/console/box/wifi-devices")["connected"]
        return [(each["role"], each["table"]) for each in connected if each["needed"]]

    until(lambda: needed() == [("director", None), ("player", 1), ("player", 2), ("player", 3)])
    assert len(console.get("/console/box/wifi-devices")["turned_away"]) == 3
    assert all(map(was_disconnected, club.in_pockets))
    assert [each.frequency for each in club.in_pockets] == [None] * 3
    assert_undisturbed([club.director, *club.at_tables.values()])
    figures["Each table's wait for a place on a full radio, s"] = waits


def test_the_director_gets_back_in_after_an_idle_phone_has_taken_the_place(club, figures):
    club.director.leave()
    until(lambda: any(e.frequency or e.gets_in(*WIFI, tries=3) for e in club.in_pockets))
    figures["The director's wait for a place, s"] = wait_for_a_place(club.director)
    assert club.console.get(club.room.path)["id"] == club.room.id
    assert [each.frequency for each in club.in_pockets] == [None] * 3
    assert_undisturbed(club.at_tables.values())


def test_a_second_radio_adds_its_places_and_disturbs_nobody(guest, club):
    guest.plug_in_adapter()
    until(lambda: wifi(club)["limit"] == 2 * LIMIT)
    first, second = wifi(club)["radios"]
    assert first["channel"] == 6
    assert second["channel"] in (1, 11)
    assert re.search(r"ssid Trickbox$", guest.shell.run(f"iw {guest.adapter} info"), re.M)
    for phone in club.in_pockets:
        wait_for_a_place(phone)
    assert {each.frequency for each in club.in_pockets} == {2407 + 5 * second["channel"]}
    assert PlayerPhone(club.in_pockets[0].address).get("/table")["session"]["id"] == club.room.id
    until(lambda: [each["devices"] for each in wifi(club)["radios"]] == [LIMIT, 3])
    play(club, 2)
    assert_undisturbed([club.director, *club.at_tables.values()])


def test_pulling_it_out_disturbs_nobody_on_the_first(guest, club):
    guest.pull_out_adapter()
    until(lambda: wifi(club)["limit"] == LIMIT and len(wifi(club)["radios"]) == 1)
    play(club, 3)
    assert_undisturbed([club.director, *club.at_tables.values()])
    assert wifi(club)["restarts"] == 0
    assert guest.show(f"trickbox-hostapd@{guest.adapter}", "ActiveState") == "inactive"
    assert guest.failed_units() == ""
    assert "Traceback" not in guest.shell.run("journalctl -u trickbox -u trickbox-helper")
