"""A sealed session is read and changed like any other, and costs later nights nothing."""

import random
import threading

import pytest

from appliance.club.backups.backup_scheduler import BackupScheduler
from appliance.club.core import long_changes, sealing
from appliance.club.imports.past_sessions.past_sessions import HistoryFile
from appliance.club.members import members
from appliance.errors import ConflictError
from appliance.model.people.person import Contact, Person
from appliance.store.members import people
from tests.support.builders import kbs
from tests.support.drivers import api, imports
from tests.support.drivers.room import Room, add_member, played, three_tables
from tests.support.oracles import storage

CHANGES_BY_ITSELF = ("/console/box", "/console/backups", "/room", "/table")


def everything(busy):
    answers = api.everything_to_read(busy.console, busy.sessions)
    return {
        path: answer.content
        for path, answer in answers.items()
        if answer.headers["content-type"] == "application/json"
        and not path.startswith(CHANGES_BY_ITSELF)
    }


def files_of(folder):
    return {each: each.stat().st_mtime_ns for each in folder.rglob("*") if each.is_file()}


def test_every_route_gives_the_same_answer_once_the_sessions_are_sealed(busy):
    everything(busy)  # Downloading a session's files marks it as collected.
    before = everything(busy)
    assert len(storage.sealed_ids(busy.club)) == 1  # An imported one is sealed from the start.
    sealing.seal_finished_sessions(busy.club)
    assert storage.sealed_ids(busy.club) > set(busy.sessions[:-1])
    busy.club.clear_cache_and_notify()
    assert everything(busy) == before
    with busy.club.database.reading() as db:
        unsealed = db.exec_driver_sql("SELECT DISTINCT session_id FROM action").scalars().all()
    assert unsealed == busy.sessions[-1:]


def test_a_sealed_session_is_corrected_and_sealed_again(room, club, address, console):
    room.play_out().finish()
    before = room.rankings
    three_tables(address, console, date="2026-03-10")
    sealing.seal_finished_sessions(club)
    room.reopen()
    assert storage.sealed_ids(club) == set()
    room.rule(1, 1, played("7NT", "N", 13)).raise_for_status()
    room.finish()
    corrected, log = room.rankings, console.get(f"{room.path}/history", everything=True)
    sealing.seal_finished_sessions(club)
    club.clear_cache_and_notify()
    assert storage.sealed_ids(club) == {room.id}
    assert before != corrected == room.rankings
    assert console.get(f"{room.path}/history", everything=True) == log


def test_a_merge_and_an_erasure_reach_a_sealed_session(room, club, address, console):
    ids = room.name_everybody()
    fine = {"amount": -10, "measure": "top", "reason": "Beti Cartwright was late"}
    console.post(f"{room.path}/pairs/{room.pair(1, 'NS')}/adjustments", fine)
    room.play_out().finish()
    Room(address, console, 3, date="2026-03-10")
    sealing.seal_finished_sessions(club)
    assert "Alun Brindley" in repr(room.rankings)
    refused = console.send(f"/console/members/{ids['Alun']}/merge", {"duplicate": ids["Carys"]})
    assert "both played" in refused.text
    kept = add_member(console, "Alan Brindle")
    console.post(f"/console/members/{kept}/merge", {"duplicate": ids["Alun"]})
    assert "a note in a session" in repr(console.post(f"/console/members/{ids['Beti']}/erase"))
    shown = repr(room.rankings)
    assert ("Alan Brindle" in shown, "Alun Brindley" in shown) == (True, False)
    assert storage.sealed_ids(club) == {room.id}


def test_an_erasure_leaves_no_trace_however_the_rows_have_moved(club, console):
    seeded = random.Random(1)
    names = [f"Name{number:04}x" for number in range(600)]
    with club.transaction() as work:
        for name in (
            names * 4
        ):  # Each is saved at several lengths, so that the pages are rearranged.
            contact = Contact("e" * seeded.randrange(200), "")
            people.save(work.db, Person(name.lower(), "Any", name), contact)
        members.invalidate_cache(work)
    for name in seeded.sample(names, 40):
        console.post(f"/console/members/{name.lower()}/erase")
        files = (*club.folder.glob("trickbox.db*"), *club.folder.glob("*.log"))
        assert not any(name.encode() in each.read_bytes() for each in files), name


def test_a_rounds_backup_writes_nothing_that_grows_with_the_history(room, club, tmp_path):
    years = kbs.database(tmp_path / "data.db", kbs.invented_club(30)).read_bytes()
    imports.bring_in(room.console, {"data.db": years})
    backups = BackupScheduler(club)
    room.play_round(1)
    backups.poll()
    before = files_of(backups.local.folder)
    room.play_round(2)
    backups.poll()
    written = [each for each, _ in files_of(backups.local.folder).items() - before.items()]
    assert {each.parent.name for each in written} == {"backups", "tables"}
    with backups.local.reading(backups.local.every()[0]) as backup:
        names = {each.name for each in written}
        tables = {name for name, part in backup.contents.tables.items() if f"{part}.xz" in names}
    assert {"revision"} < tables <= {"action", "revision", "receipt", "claim", "participation"}


def test_results_are_saved_in_the_middle_of_a_large_import(room, club, tmp_path, monkeypatch):
    put_in, entered = HistoryFile.import_into, []

    def with_a_result_meanwhile(*arguments):
        outcome = put_in(*arguments)
        table = threading.Thread(target=lambda: entered.append(room.enter(1, 1, 1 + len(entered))))
        table.start()
        table.join(30)
        assert not table.is_alive()
        assert len(room.console.get("/console/sessions")) == 1
        return outcome

    monkeypatch.setattr(HistoryFile, "import_into", with_a_result_meanwhile)
    years = kbs.database(tmp_path / "data.db", kbs.invented_club(6)).read_bytes()
    assert "Imported 8 sessions" in imports.bring_in(room.console, {"data.db": years})["summary"]
    assert [each.status_code for each in entered] == [200, 200]  # in the preview, and in the saving
    assert len(club.tonight.session.results) == 2


def test_a_long_change_does_not_undo_one_that_was_made_meanwhile(club, console):
    person = add_member(console, "Alun Brindley")

    def rename_in_both():
        with long_changes.transaction_on_copy(club) as work:
            people.save(work.db, Person("other", "Beti", "Cartwright"), Contact())
            people.save(work.db, Person(person, "Alan", "Brindley"), Contact())
            console.post("/console/members", {"id": person, "forename": "Alun", "surname": "Bowen"})

    with pytest.raises(ConflictError, match="changed meanwhile"):
        rename_in_both()
    assert [each.name for each in club.people.values()] == ["Alun Bowen"]
