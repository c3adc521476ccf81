"""When tables and the room may see travellers and rankings."""

import json

import pytest

from appliance.cli.simulation.http_clients import Browser
from tests.support.drivers.room import add_member, average, change_settings, played


def travellers(phone):
    return {each["board"]: each["lines"] for each in phone.refresh()["seated"]["travellers"]}


def test_a_traveller_opens_only_once_the_table_has_played_the_board(room):
    room.play_round(1, lambda table, board: played("7D", "E", 13) if board == 3 else played())
    phone = room.phones[1]
    phone.move_on(2)
    assert "7D" not in json.dumps(phone.refresh())
    room.enter(1, 2, 3)
    assert [(line["score"], line["own"]) for line in travellers(phone)[3]] == [
        (420, True),
        (-2140, False),
    ]


def test_the_next_pair_cannot_read_what_the_last_one_played(room):
    phone = room.phones[1]
    room.enter(1, 1, 1, played("7D", "E", 13))
    assert list(travellers(phone)) == [1]
    phone.move_on(2)
    phone.move_on(1)
    assert "7D" not in json.dumps(phone.refresh())


def test_a_phone_left_behind_closes_its_travellers_once_the_pairs_have_moved(room):
    room.play_round(1)
    assert list(travellers(room.phones[1])) == [1, 2]
    room.enter(2, 2, 5)  # by the pair that has just left table 1
    assert travellers(room.phones[1]) == {}


@pytest.mark.parametrize("ran_to", [2, 3])
def test_the_next_phone_at_a_freed_table_carries_on_from_the_right_round(room, ran_to):
    room.enter(1, 1, 1)
    room.phones[1].move_on(ran_to)
    room.console.post(f"{room.path}/tables/1/free")
    new = room.phone(1)
    assert (travellers(new), new.seated["round"]) == ({}, 2)


def test_an_average_does_not_open_the_traveller(room):
    room.rule(1, 1, average(50, 50)).raise_for_status()
    assert travellers(room.phones[1]) == {}


def test_the_club_can_switch_each_thing_off(room):
    def shown(**phones):
        change_settings(room.console, phones=phones)
        lines = travellers(room.phones[1])
        so_far = room.phones[1].seated["so_far"]
        return [bool(lines), *(any(p[n] is not None for p in so_far) for n in ("place", "percent"))]

    room.play_round(1)
    room.play_round(2)
    assert shown() == [True, True, True]
    assert shown(place=False) == [True, False, True]
    assert shown(traveller=False, place=True, percentage=False) == [False, True, False]


def test_the_room_sees_the_ranking_at_the_end_or_when_the_club_allows(room):
    display = Browser(room.address)
    room.play_round(1)
    assert display.get("/room")["ranking"] is None
    assert display.get("/table")["ranking"] is None
    change_settings(room.console, phones={"room_ranking": True})
    assert display.get("/room")["ranking"] == room.rankings
    change_settings(room.console, phones={"room_ranking": False})
    room.finish()
    assert display.get("/room")["ranking"] == room.rankings


def test_contact_details_never_reach_a_phone(room):
    member = add_member(room.console, "Una Vosper", email="una@example.org", phone="01632 960999")
    room.name(1, "NS", 0, person=member).raise_for_status()
    phone = room.phones[1]
    found = phone.get("/table/players", session=room.id, pair=room.pair(1, "EW"), slot=0, q="una")
    for seen in map(json.dumps, (found, phone.refresh())):
        assert "Una Vosper" in seen
        assert "example.org" not in seen
        assert "960999" not in seen


def test_a_phone_with_no_table_cannot_search_the_members(room):
    stranger = Browser(room.address)
    stranger.get("/table")
    query = {"session": room.id, "pair": room.pair(1, "NS"), "slot": 0, "q": "a"}
    assert stranger.http.get("/table/players", params=query).status_code == 403
