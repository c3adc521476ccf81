"""After a restore, a device's ticket gives back its place and the names that it knew."""

import json

from appliance.club.members import privacy_wishes
from tests.support.drivers.phones import fitting
from tests.support.drivers.restores import Outbox, download, restore
from tests.support.drivers.room import add_member, refusal

GUEST = {"forename": "Gwen", "surname": "Visitor", "national_id": "777"}


def names(hall):
    return {(e["table"], e["side"]): e["names"] for e in hall.room.view["pairs"]}


def scores(hall):
    return [(e["board"], e["score"]) for e in hall.console.get(f"{hall.room.path}/plays")]


def test_devices_that_joined_after_the_backup_deliver_everything_and_see_nothing(hall):
    backup = download(hall.console)
    tablet, phone = Outbox(hall.tablet(1)), Outbox(hall.phone(2, "EW"))
    for round in (1, 2):
        tablet.play(round), phone.play(round)
    claims, before = [each.device.now["claim"] for each in (tablet, phone)], scores(hall)
    assert (tablet.device.shown, len(phone.device.shown)) == ({4, 5, 6}, 6)

    restore(hall.console, backup)
    assert (tablet.device.now, phone.device.now) == (None, None)
    assert tablet.offer_again() == phone.offer_again() == [200] * 6
    assert (scores(hall), hall.referrals) == (before, [])
    for each, claim in zip((tablet, phone), claims, strict=True):
        assert (each.device.now["claim"], each.device.now["round"]) == (claim, 2)
        assert (each.device.shown, each.device.after) == (set(), {})
    assert tablet.play(3).device.shown == {7, 8, 9}


def test_a_resent_result_opens_nothing_to_the_others_at_the_table(hall):
    watcher = hall.phone(1)
    hall.accept(watcher)
    backup = download(hall.console)
    tablet = Outbox(hall.tablet(1)).play(1)
    restore(hall.console, backup)
    tablet.offer_again()
    assert (watcher.due(1, 1)["done"], watcher.shown) == (True, set())


def test_a_tablet_that_had_shown_the_move_does_not_get_its_round_back(hall):
    tablet = Outbox(hall.tablet(1)).play(1)
    backup = download(hall.console)
    tablet.device.end_round(1)
    tablet.look()
    restore(hall.console, backup)
    tablet.offer_again()
    assert tablet.device.shown == set()


def test_a_ticket_is_no_use_to_another_device_or_once_altered(hall):
    backup = download(hall.console)
    tablet, stranger = Outbox(hall.tablet(1)).play(1), hall.device()
    assert stranger.refresh()["ticket"] is None
    restore(hall.console, backup)
    before = hall.room.state
    refusal(stranger.send("/table/rejoin", tablet.ticket), 403)
    path, entry = tablet.kept[0]
    refusal(stranger.send(path, {**entry, "resent": True}), 403)
    altered = tablet.ticket["text"].replace('"table":1', '"table":2')
    assert altered != tablet.ticket["text"]
    refusal(tablet.device.send("/table/rejoin", {**tablet.ticket, "text": altered}), 403)
    assert (hall.room.state, hall.devices["tablets"]) == (before, [])


def test_an_old_ticket_does_not_undo_the_directors_removal(hall):
    backup = download(hall.console)
    phone = Outbox(hall.phone(1))
    restore(hall.console, backup)
    phone.rejoin().raise_for_status()
    hall.do(f"devices/{phone.device.now['claim']}", accept=False)
    phone.rejoin().raise_for_status()
    assert phone.device.now is None


def test_a_phone_that_was_waiting_to_be_accepted_still_cannot_score(hall):
    hall.tablet(1)
    backup = download(hall.console)
    phone = Outbox(hall.phone(1, card=False))
    refusal(phone.enter(1, 1), 403)
    assert "line_ups" not in json.loads(phone.ticket["text"])
    restore(hall.console, backup)
    assert phone.offer_again() == [403]


def test_a_tablet_that_took_over_after_the_backup_has_the_table_again(hall):
    old = Outbox(hall.tablet(1))
    backup = download(hall.console)
    old.enter(1, 1)
    new = Outbox(hall.tablet(1))
    new.enter(1, 2)
    restore(hall.console, backup)
    assert new.offer_again() == old.offer_again() == [200]
    assert (old.device.now, new.device.now["table"]) == (None, 1)
    assert [hall.room.play(1, board)["entered"] for board in (1, 2)] == [True, True]


def test_a_tablet_that_claimed_since_the_restore_keeps_the_table(hall):
    backup = download(hall.console)
    old = Outbox(hall.tablet(1)).play(1)
    restore(hall.console, backup)
    new = hall.tablet(1)
    assert old.offer_again() == [200] * 3
    assert (old.device.now, new.due(1, 3)["done"]) == (None, True)


def test_names_and_guests_given_since_the_backup_come_back_once(open_hall):
    hall = open_hall(3, "mitchell-3", 3, named=False)
    member = add_member(hall.console, "Alun Member")
    backup = download(hall.console)
    phone, tablet = hall.device(), hall.tablet(1)
    arrival = {"table": 1, "card": hall.card(1), "guest": GUEST, "seat": "E", "partner": member}
    phone.tell("join", **arrival).raise_for_status()
    hall.room.name(1, "NS", 1, person=add_member(hall.console, "Beti Newcomer"))
    phone, tablet = Outbox(phone).play(1), Outbox(tablet)
    before = names(hall)

    restore(hall.console, backup)
    tablet.offer_again()
    assert phone.offer_again() == [200, 200]
    assert names(hall) == before
    assert before[1, "EW"] == ["Gwen Visitor", "Alun Member"]
    people = {e["surname"]: e["national_id"] for e in hall.console.get("/console/members")}
    assert people == {"Member": "", "Newcomer": "", "Visitor": "777"}
    assert phone.device.refresh()["device"]["owner"]["name"] == "Gwen Visitor"


def test_a_name_changed_since_the_backup_is_changed_again(hall):
    tablet, backup = Outbox(hall.tablet(1)), download(hall.console)
    pair = hall.room.pair(1, "NS")
    tablet.device.tell("players", pair=pair, slot=0, guest=GUEST).raise_for_status()
    tablet.device.tell("swap", pair=pair).raise_for_status()
    tablet.look()
    before = names(hall)
    restore(hall.console, backup)
    assert names(hall) != before
    tablet.offer_again()
    assert names(hall) == before


def test_names_typed_since_the_restore_are_left_alone(open_hall):
    hall = open_hall(3, "mitchell-3", 3, named=False)
    alun, beti, carys, dilys = (hall.member() for _ in range(4))
    backup = download(hall.console)
    hall.room.name(1, "NS", 0, person=alun), hall.room.name(1, "NS", 1, person=beti)
    hall.room.name(1, "EW", 0, person=carys)
    tablet = Outbox(hall.tablet(1))
    restore(hall.console, backup)
    hall.room.name(1, "NS", 0, person=dilys), hall.room.name(2, "EW", 0, person=carys)
    typed = names(hall)
    tablet.offer_again()
    assert names(hall) == typed


def test_a_name_cleared_before_the_backup_stays_cleared(hall):
    tablet = Outbox(hall.tablet(1))
    hall.room.name(1, "NS", 0).raise_for_status()
    restore(hall.console, download(hall.console))
    tablet.offer_again()
    assert names(hall)[1, "NS"][0] is None


def test_an_anonymous_newcomer_is_not_added_again_without_the_flag(open_hall, monkeypatch):
    monkeypatch.setattr(privacy_wishes, "carry_over", lambda *_: None)  # as on a new box
    hall = open_hall(3, "mitchell-3", 3, named=False)
    backup = download(hall.console)
    person = add_member(hall.console, "Alun Private", flags=["anonymous"])
    hall.room.name(1, "NS", 0, person=person)
    phone = Outbox(hall.phone_of(person, 1))
    phone.enter(1, 1).raise_for_status()
    assert "Private" not in phone.ticket["text"]
    restore(hall.console, backup)
    assert phone.offer_again() == [409]
    assert (hall.console.get("/console/members"), hall.devices["phones"]) == ([], [])
    assert [each["outcome"] for each in hall.referrals] == [fitting(1)]


def test_a_teams_names_come_back(open_hall):
    hall = open_hall(4, contest="teams", named=False)
    hall.room.use("stagger-4")
    backup = download(hall.console)
    hall.name_everybody()
    tablets = [hall.tablet(table) for table in (1, 2, 3, 4)]
    tablets[0].tell("team", team=hall.room.ids[1], name="Red Kites").raise_for_status()
    outboxes, before = [Outbox(each) for each in tablets], hall.room.view
    restore(hall.console, backup)
    for each in outboxes:
        each.offer_again()
    assert [hall.room.view[e] for e in ("pairs", "groups")] == [before["pairs"], before["groups"]]


def test_a_write_that_names_the_lineage_from_before_a_restore_waits_for_the_ticket(hall):
    tablet = hall.tablet(1)
    tablet.http.headers["Trickbox-Lineage"] = tablet.refresh()["lineage"]
    tablet.key(1, 1).raise_for_status()
    restore(hall.console, download(hall.console))
    refusal(tablet.key(1, 2), 412)
    tablet.http.headers["Trickbox-Lineage"] = tablet.refresh()["lineage"]
    tablet.key(1, 2).raise_for_status()
