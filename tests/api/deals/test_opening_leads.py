"""The background job that works out opening leads, and where their values go."""

import pytest

from appliance.bridge.contracts import Strain
from appliance.bridge.makeable import CELLS
from appliance.bridge.seats import Seat
from appliance.club.access import console_copy
from appliance.club.app import data_folder
from appliance.club.backups import backup_scheduler
from appliance.club.core import sealing
from appliance.club.export import session_export
from appliance.formats import session_file
from tests.support.builders.deals import easy, load, needs_dds
from tests.support.drivers.room import played, three_tables
from tests.support.oracles import storage

NORTH_IN_SPADES = (Seat.NORTH, Strain.SPADES)


@pytest.fixture(scope="module", autouse=True)
def _installed():
    needs_dds()


@pytest.fixture
def job(services):
    """The `DoubleDummyJob`, which runs only when the test asks."""
    return services.double_dummy_job


def worked_out(club, room, board=1):
    """Returns the declarers and strains whose leads are known."""
    leads = club.session_state(room.id).session.opening_leads(board)
    return {cell for cell in CELLS if leads and leads.tricks(*cell)}


def finished_night(address, console, day, deal):
    room = three_tables(address, console, date=f"2026-02-{day:02}")
    load(room, {1: deal}).raise_for_status()
    room.enter(1, 1, 1).raise_for_status()
    room.finish()
    return room


def test_during_play_every_lead_is_worked_out_after_the_tables(room, club, job):
    load(room, {1: easy(1), 2: easy(2)})
    assert [job.do_next(club), job.do_next(club)] == [True, True]
    assert (room.view["hands"]["unsolved"], worked_out(club, room)) == (0, set())
    job.poll(club)
    session = club.tonight.session
    for board, dealt in session.deals.items():
        best = [min(session.opening_leads(board).tricks(*cell).values()) for cell in CELLS]
        assert tuple(best) == dealt.makeable.counts
    with data_folder.open_for_reading(club.folder) as again:
        assert again.tonight == club.tonight
    assert not job.do_next(club)


def test_a_deal_with_its_own_table_gets_leads_too(room, club, job):
    load(room, f'[Board "1"][Deal "{easy(1)}"][DoubleDummyTricks "{"76666" * 4}"]'.encode())
    job.poll(club)
    assert worked_out(club, room) == set(CELLS)


def test_a_corrected_deal_does_not_keep_the_old_cards_leads(room, club, job):
    load(room, {1: easy(1)})
    job.poll(club)
    room.console.post(f"{room.path}/boards/1/deal", {"deal": str(easy(2))})
    assert worked_out(club, room) == set()
    job.poll(club)
    assert club.tonight.session.opening_leads(1).deal == easy(2)


def test_after_the_finish_only_contracts_that_were_played_are_worked_out(room, club, job):
    room.enter(1, 1, 1)
    room.finish()
    load(room, {1: easy(1), 2: easy(2)})
    job.poll(club)
    assert (worked_out(club, room), worked_out(club, room, 2)) == ({NORTH_IN_SPADES}, set())
    room.reopen()
    room.rule(1, 1, played("3NT", "E")).raise_for_status()
    room.finish()
    job.poll(club)
    assert worked_out(club, room) == {NORTH_IN_SPADES, (Seat.EAST, Strain.NOTRUMP)}


def test_a_playing_directors_copy_has_no_leads_for_a_hidden_board(room, club, job):
    load(room, {1: easy(0), 3: easy(3)})
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    room.enter(1, 1, 1, played(lead="AH")).raise_for_status()
    job.poll(club)
    visible = console_copy.visible_session(club, room.id).session
    assert (visible.opening_leads(3), set(visible.solved_leads)) == (None, {easy(0)})


def test_tonight_goes_first_and_old_nights_get_only_their_tables(address, console, club, job):
    old = [finished_night(address, console, day, easy(day)) for day in range(1, 8)]
    tonight = three_tables(address, console)
    load(tonight, {1: easy(20)})
    sealing.seal_finished_sessions(club)
    job.do_next(club)
    job.do_next(club)
    assert worked_out(club, tonight) == set(CELLS)
    assert [each.view["hands"]["unsolved"] for each in old] == [1] * 7
    job.poll(club)
    assert [each.view["hands"]["unsolved"] for each in old] == [0] * 7
    assert [len(worked_out(club, each)) for each in old] == [0, 0, 0, 1, 1, 1, 1]
    assert storage.sealed_ids(club) == {each.id for each in old[:3]}

    load(old[0], {1: easy(21)})  # The scorer has found that night's true file.
    sealing.seal_finished_sessions(club)
    job.poll(club)
    assert worked_out(club, old[0]) == {NORTH_IN_SPADES}


def test_the_leads_outlast_sealing_and_are_in_a_backup(address, console, club, job):
    room = finished_night(address, console, 1, easy(1))
    job.poll(club)
    leads = club.tonight.session.opening_leads(1)
    three_tables(address, console)
    sealing.seal_finished_sessions(club)
    job.poll(club)
    assert storage.sealed_ids(club) == {room.id}
    with data_folder.open_for_reading(club.folder) as again:
        assert again.session_state(room.id).session.opening_leads(1) == leads
    backup = b"".join(backup_scheduler.stream_for_download(club, "asked"))
    assert str(leads).encode() in storage.unpacked(backup)


def test_the_leads_travel_in_the_session_file(address, console, club, job, home):
    room = finished_night(address, console, 1, easy(1))
    job.poll(club)
    name, content = session_export.as_file(club, room.id)
    home.upload("/console/imports/a/files", name, content).raise_for_status()
    home.post("/console/imports/a/preview")
    home.post("/console/imports/a/take", {"answers": {}})
    at_home = session_file.read(home.http.get(f"{room.path}/file").content)
    leads = club.tonight.session.opening_leads(1)
    assert at_home.opening_leads == {easy(1).holders: str(leads)}
