"""Finding members and guests, and naming the players in each seat."""

import pytest

from tests.support.drivers.room import Room, add_member, refusal


def names(room, table, side):
    pair = room.pair(table, side)
    return next(each["names"] for each in room.view["pairs"] if each["id"] == pair)


def guest(name, national_id=""):
    forename, surname = name.split()
    return {"forename": forename, "surname": surname, "national_id": national_id}


@pytest.mark.parametrize("typed", ["sian", "ODW", "o'dwyer s", "Siân O’Dwyer", "0421", "421"])
def test_a_member_is_found_as_people_type(console, typed):
    add_member(console, "Siân O’Dwyer", "042199")
    add_member(console, "Owen Rudland", "900001")
    assert [each["forename"] for each in console.get("/console/members", q=typed)] == ["Siân"]


@pytest.mark.parametrize(
    ("member", "status", "cause"),
    [
        (guest("una vosper"), 409, "Una Vosper is already in the list"),
        (guest("Owen Rudland", "0900001"), 409, "belongs to Una Vosper"),
        (guest("Owen Rudland", "90-1"), 422, "only letters and digits"),
        ({**guest("Owen Rudland"), "email": "owen"}, 422, "not an e-mail address"),
        ({"forename": " ", "surname": "Rudland"}, 422, "Enter the first name"),
        ({**guest("Owen Rudland"), "id": "nobody"}, 404, "not in the club's list"),
    ],
)
def test_a_bad_member_is_refused(console, member, status, cause):
    add_member(console, "Una Vosper", "900001")
    assert cause in refusal(console.send("/console/members", member), status)
    assert len(console.get("/console/members")) == 1


def test_nobody_is_seated_twice_even_as_a_guest(room):
    member = add_member(room.console, "Una Vosper")
    room.phones[1].name(room.pair(1, "NS"), 0, member)
    before = room.state
    for table, slot, who in [(2, 0, {"person": member}), (1, 1, {"guest": guest("una vosper")})]:
        naming = {"session": room.id, "pair": room.pair(table, "NS"), "slot": slot, **who}
        for response in (
            room.phones[table].send("/table/players", naming),
            room.name(table, "NS", slot, **who),
        ):
            assert "Una Vosper is already playing, in pair 1" in refusal(response, 409)
    assert room.state == before


def test_a_table_cannot_rename_a_pair_that_is_elsewhere(room):
    room.name(2, "EW", 0, guest=guest("Wilf Quarrie")).raise_for_status()
    naming = {"session": room.id, "pair": room.pair(2, "EW"), "slot": 0}
    assert "not at table 1" in refusal(room.phones[1].send("/table/players", naming), 403)


def test_a_table_cannot_clear_the_names_of_pairs_that_have_played(room):
    room.name(1, "NS", 0, guest=guest("Wilf Quarrie")).raise_for_status()
    room.enter(1, 1, 1)
    before = room.state
    leaving = room.phones[1].send("/table/leave", {"session": room.id, "clear_names": True})
    assert "Table 1 has results" in refusal(leaving, 409)
    assert room.state == before


def test_a_returning_guest_is_the_same_person(room):
    room.name(1, "NS", 0, guest=guest("Wilf Quarrie")).raise_for_status()
    room.finish()
    next_week = Room(room.address, room.console, 2, date="2026-03-10")
    next_week.name(2, "EW", 1, guest=guest("Wilf Quarrie", "123456")).raise_for_status()
    (known,) = room.console.get("/console/members")
    assert (known["guest"], known["national_id"]) == (True, "123456")


def test_renaming_a_member_reaches_finished_sessions(room):
    member = add_member(room.console, "Una Vosper")
    room.name(1, "NS", 0, person=member)
    room.finish()
    add_member(room.console, "Una Tudway", id=member)
    assert names(room, 1, "NS") == ["Una Tudway", None]


def test_names_given_before_the_movement_stay_with_their_seats(address, console):
    room = Room(address, console, 3.5).claim_all()
    room.phones[4].name(room.pair(4, "NS"), 0, add_member(console, "Una Vosper"))
    usual_gap = room.choose("howell-4x7", 7, missing_pair=8)
    assert "would leave out Una Vosper, named at table 4 North–South" in refusal(usual_gap, 409)
    best = console.get(f"{room.path}/movements", tables=3.5)[0]
    console.post(f"{room.path}/room", {"tables": 3.5, "movement": best})
    assert names(room, 4, "NS") == ["Una Vosper", None]
