"""Every kind of damage, in every file of a data folder that has used everything."""

import shutil
from random import Random

import pytest

from appliance.cli.runtime.server import in_background
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from tests.support.drivers.busy_club import furnish
from tests.support.drivers.room import Room, add_member, set_up
from tests.support.effort import THOROUGH, times
from tests.support.oracles import storage
from tests.support.oracles.storage import DAMAGE, dump, start_and_check

pytestmark = pytest.mark.real_costs

ONE_OF_EACH = ("trickbox.db", "trickbox.db-wal", "trickbox.db-shm", "changes.log")
KINDS = (*ONE_OF_EACH, "changes.earlier.log", "backups/*.list", "backups/*/*.xz")
ADMISSIONS = ("Check the latest session", "no good copy", "no good backup")


@pytest.fixture(scope="module")
def killed(tmp_path_factory, empty_folder):
    """Sealed sessions, two backups, and results since, some of them only in the write-ahead log."""
    place = tmp_path_factory.mktemp("sweep")
    with data_folder.open_for_writing(empty_folder(place / "club")) as club:
        services = Services.without_box(club)
        with in_background(services) as address:
            console = furnish(address, set_up(address)).console
            services.backups.back_up("first")
            room = Room.existing(address, console)
            room.rule(1, 3, {"kind": "passed_out"}).raise_for_status()
            services.backups.back_up("second")
            room.rule(1, 4, {"kind": "passed_out"}).raise_for_status()
            club.database.checkpoint()
            for table, board in ((2, 5), (2, 6), (3, 1), (3, 2)):
                room.rule(table, board, {"kind": "passed_out"}).raise_for_status()
            add_member(console, "Alun Latest")
        assert len(storage.sealed_ids(club)) == 5
        data = storage.as_after_a_kill(club, place / "killed")
    return data, dump(place / "club/trickbox.db")


def files_of(data, kind, random):
    found = sorted(data.glob(kind))
    assert found
    return found if THOROUGH else random.sample(found, min(len(found), 2))


def test_the_sweep_covers_every_file(killed):
    data, _ = killed
    covered = {each for kind in KINDS for each in data.glob(kind)}
    left = {each for each in data.rglob("*") if each.is_file()} - covered
    assert [each.stat().st_size for each in left] in ([], [0])  # The lock file is empty.


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("kind", KINDS)
def test_one_fault_costs_nothing_and_leaves_the_copies_ready_for_the_next(
    killed, tmp_path, kind, damage
):
    original, whole = killed
    random = Random(f"{kind} {damage.__name__}")
    is_one_file = kind in ONE_OF_EACH and damage is not storage.remove
    for file in files_of(original, kind, random) * (times(2, thorough=60) if is_one_file else 1):
        data = shutil.copytree(original, tmp_path / "data")
        damage(data / file.relative_to(original), random)
        start_and_check(data)
        assert dump(data / "trickbox.db") == whole, file
        (data / "trickbox.db").unlink()
        assert "Nothing is missing" in start_and_check(data), file
        assert dump(data / "trickbox.db") == whole, file
        shutil.rmtree(data)


@pytest.mark.parametrize("seed", range(times(12, thorough=400)))
def test_after_two_faults_the_data_is_whole_or_the_director_is_told(killed, tmp_path, seed):
    original, whole = killed
    random, data = Random(seed), shutil.copytree(original, tmp_path / "data")
    first = random.choice(KINDS[:2])
    for kind in (first, random.choice([each for each in KINDS if each != first])):
        random.choice(DAMAGE)(random.choice(sorted(data.glob(kind))), random)
    notice = start_and_check(data)
    if dump(data / "trickbox.db") != whole:
        assert any(each in notice for each in ADMISSIONS), notice
        assert "Nothing is missing" not in notice


def test_any_bit_of_the_databases_header(killed, tmp_path):
    original, whole = killed
    stopped = shutil.copytree(original, tmp_path / "stopped")
    start_and_check(stopped)
    bits = range(8 * 108)  # SQLite's header, and that of the first page
    for bit in bits if THOROUGH else (8 * 18, 8 * 21, *Random(1).sample(bits, 6)):
        data = shutil.copytree(stopped, tmp_path / "data")
        content = bytearray((data / "trickbox.db").read_bytes())
        content[bit // 8] ^= 1 << bit % 8
        (data / "trickbox.db").write_bytes(content)
        start_and_check(data)
        assert dump(data / "trickbox.db") == whole, bit
        shutil.rmtree(data)
