"""Undoing the director's removal of a phone or a kibitzer, and the freeing of a table."""

from tests.support.drivers.recording import allow_recording, kibitzer
from tests.support.drivers.room import refusal


def remove(hall, phone):
    """Removes a player's phone, and returns the route that puts it back."""
    route = f"devices/{phone.now['claim']}"
    hall.do(route, accept=False)
    return f"{hall.room.path}/{route}/restore"


def free(hall, table):
    """Frees a table, and returns the route that puts its tablet back."""
    hall.do(f"tables/{table}/free")
    return f"{hall.room.path}/tables/{table}/restore"


def test_a_phone_comes_back_with_what_it_had_earned(hall):
    phone, tablet = hall.phone(1), hall.tablet(1)
    hall.accept(phone)
    tablet.key(1, 1).raise_for_status()
    before = phone.now
    assert phone.shown == {1}
    restore = remove(hall, phone)
    assert phone.refresh()["seated"] is None
    hall.from_paper(1, tables=[2])
    hall.console.post(restore)
    assert (phone.now["claim"], phone.shown) == (before["claim"], {1})
    assert "no removal to undo" in refusal(hall.console.send(restore), 409)


def test_a_phone_that_was_not_accepted_comes_back_no_more_trusted(hall):
    hall.tablet(1)
    phone = hall.phone(1, card=False)
    before = hall.devices
    hall.console.post(remove(hall, phone))
    assert hall.devices == before
    assert "yet to be accepted" in refusal(phone.key(1, 1), 403)


def test_a_phone_stays_out_after_a_result_at_its_table_or_joining_again(hall):
    tablet, phone = hall.tablet(1), hall.phone(1)
    restore = remove(hall, phone)
    tablet.key(1, 1).raise_for_status()
    assert "scan the card" in refusal(hall.console.send(restore), 409)
    assert phone.refresh()["seated"] is None
    other = hall.phone(2)
    restore = remove(hall, other)
    other.join(2, hall.people[hall.room.pair(2, "NS")][0], hall.card(2))
    assert "joined again" in refusal(hall.console.send(restore), 409)


def test_a_tablet_comes_back_to_its_round_with_its_played_boards_closed(hall):
    tablet = hall.tablet(1)
    tablet.key(1, 1).raise_for_status()
    assert tablet.shown == {1}
    restore = free(hall, 1)
    assert tablet.refresh()["seated"] is None
    hall.console.post(restore)
    assert (hall.devices["tablets"], tablet.now["round"], tablet.shown) == ([1], 1, set())
    tablet.key(1, 2).raise_for_status()
    assert tablet.shown == {2}


def test_a_tablet_does_not_take_its_table_back_from_another(hall):
    first = hall.tablet(1)
    restore = free(hall, 1)
    second = hall.tablet(1)
    assert "another tablet" in refusal(hall.console.send(restore), 409)
    assert (first.refresh()["seated"], second.now["round"]) == (None, 1)


def test_a_kibitzer_comes_back_as_they_were_unless_they_have_moved(hall):
    allow_recording(hall.console)
    watcher, listed = kibitzer(hall, 1), f"{hall.room.path}/kibitzers"
    kibitzer(hall, 1, card=False)
    before = hall.console.get(listed)
    assert [each["accepted"] for each in before] == [True, False]
    for each in before:
        hall.do(f"kibitzers/{each['id']}", accept=False)
        assert each not in hall.console.get(listed)
        hall.do(f"kibitzers/{each['id']}/restore")
    assert hall.console.get(listed) == before
    hall.do(f"kibitzers/{before[0]['id']}", accept=False)
    watcher.tell("kibitzer", table=2, card=hall.card(2)).raise_for_status()
    refused = hall.console.send(f"{listed}/{before[0]['id']}/restore")
    assert "joined again" in refusal(refused, 409)
