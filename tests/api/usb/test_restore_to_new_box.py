"""A box has died, and the club has its stick and another box."""

import errno
from contextlib import contextmanager

from appliance.cli.runtime.server import in_background
from appliance.cli.simulation.http_clients import Browser
from appliance.club.access import table_claims
from appliance.club.app import data_folder
from tests.support.drivers.room import PIN, add_member, played, refusal, set_up, upload
from tests.support.fakes.pi import Pi, switched_on
from tests.support.fakes.sticks import Faulty, failure, files_on, folders_on


@contextmanager
def new_box(place):
    with (
        data_folder.open_for_writing(place / "data") as club,
        switched_on(Pi(place / "pi"), club) as on,
        in_background(on.services) as address,
    ):
        yield on, set_up(address, "Spare", "9753"), address


def test_the_evening_carries_on_from_the_clubs_stick(on, room, club, clubs_stick, tmp_path):
    add_member(room.console, "Siân Vosper", email="sian@example.org")
    room.play_round(1), room.play_round(2)
    on.tick()
    state, card = room.state, table_claims.card_code(club, 2)

    with new_box(tmp_path / "spare") as (spare, console, address):
        spare.pi.insert(clubs_stick)
        spare.tick()
        assert console.get("/console/sessions") == []
        (offer,) = (each for each in console.get("/console/backups") if each["place"] == "stick")
        assert (offer["about"]["club"], offer["about"]["members"]) == ("Cwmderw Bridge Club", 1)
        console.post("/console/backups/restore", {"id": offer["id"]})

        room.console, room.address = console, address
        assert room.state == state
        assert console.get("/console/box")["hardware"]["sticks"][0]["clubs"]
        refusal(Browser(address).send("/sign-in", {"pin": PIN}), 401)
        Browser(address).post("/sign-in", {"pin": "9753"})
        room.phones[2] = room.phone(2, card)
        for phone in room.phones.values():
            phone.http.base_url = f"{address}/api/v1"
        room.play_round(3)
        assert all(each["entered"] == each["due"] for each in room.view["boards"])


def test_marking_the_stick_on_an_empty_box_does_not_wipe_its_backup(
    on, room, clubs_stick, tmp_path
):
    room.play_out().finish()
    on.tick()
    before = files_on(clubs_stick)
    with new_box(tmp_path / "spare") as (spare, console, _):
        stick_id = spare.pi.insert(clubs_stick)
        spare.tick()
        console.post("/console/box/club-stick", {"stick": stick_id})
        spare.tick()
        offers = [each for each in console.get("/console/backups") if each["place"] == "stick"]
        assert [each["about"]["sessions"] for each in offers] == [0, 1]
    after = files_on(clubs_stick)
    assert [name for name in before if after[name] != before[name]] == [
        "Trickbox/Club stick/mark.txt"
    ]


def test_going_back_to_an_old_backup_leaves_the_fuller_files_on_the_stick(on, room, clubs_stick):
    room.play_round(1)
    on.tick()
    early = next(each for each in room.console.get("/console/backups") if each["place"] != "stick")
    room.play_round(2), room.play_round(3), room.finish()
    on.tick()
    before = files_on(clubs_stick)
    room.console.post("/console/backups/restore", {"id": early["id"]})
    on.tick()
    assert files_on(clubs_stick).items() > before.items()


def test_a_locked_stick_still_offers_a_backup_copied_onto_it(on, room, stick, monkeypatch):
    room.play_out().finish()
    (stick / "Bridge").mkdir()
    backup = room.console.http.get("/console/backups/download").content
    (stick / "Bridge/Saved.TRICKBOX").write_bytes(backup)
    (stick / "half.trickbox").write_bytes(backup[:900])

    def locked(*_):
        raise failure(errno.EROFS)

    Faulty(monkeypatch, locked)
    on.pi.insert(stick)
    on.tick()
    (offer,) = (each for each in room.console.get("/console/backups") if each["place"] == "stick")
    add_member(room.console, "Alun Later")
    room.console.post("/console/backups/restore", {"id": offer["id"]})
    assert (offer["name"], room.console.get("/console/members")) == ("Bridge/Saved.TRICKBOX", [])


def test_after_a_restore_that_lost_nothing_a_correction_replaces_the_folder(on, room, clubs_stick):
    room.play_out().finish()
    on.tick()
    folders, console = folders_on(clubs_stick), room.console
    console.post("/console/backups/restore", console.get("/console/backups")[0])
    console.post(f"{room.path}/reopen")
    room.rule(1, 1, played("7NT", "N", 13)).raise_for_status()
    room.finish()
    on.tick()
    assert [each for each in folders_on(clubs_stick) if "Pairs" in each] == folders[:1]
    assert b"7NT" in files_on(clubs_stick)[f"Trickbox/{folders[0]}/usebio_20260303.xml"]


def test_a_restore_does_not_bring_back_a_lost_stick(on, console, clubs_stick):
    backup = console.http.get("/console/backups/download").content
    console.post("/console/box/club-stick", {"stick": None})
    console.post("/console/backups/restore", upload(console, backup).json())
    assert not console.get("/console/box")["hardware"]["sticks"][0]["clubs"]
