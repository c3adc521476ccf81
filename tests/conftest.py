"""The fixtures and hooks that all the tests share."""

import shutil
import sys
from contextlib import closing

import pytest
from filelock import FileLock

from appliance.cli.runtime.server import in_background
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.club.core.clock import Clock
from appliance.store.db.database import Database
from appliance.uplink.bridgewebs import Bridgewebs
from tests.support.drivers.busy_club import furnish
from tests.support.drivers.room import set_up, three_tables
from tests.support.fakes import bridgewebs
from tests.support.fakes.pi import Pi, switched_on
from tests.support.oracles import storage
from tests.support.paths import PROJECT
from tests.support.processes.server import run
from tests.support.shortcuts import taking_shortcuts


def pytest_collection_modifyitems(items):
    """Starts with tests/system, whose long files would keep one worker busy after the others."""
    system = PROJECT / "tests/system"
    items.sort(key=lambda item: not item.path.is_relative_to(system))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Takes the shortcuts in a test and its fixtures, unless it is marked `real_costs`."""
    if item.get_closest_marker("real_costs"):
        return (yield)
    with taking_shortcuts():
        return (yield)


@pytest.fixture(scope="session")
def empty_folder(tmp_path_factory):
    """A function that makes a data folder with a new database at the given path.

    It copies a database, so as not to run every migration again.
    """
    first = tmp_path_factory.mktemp("empty")
    Database(first).close()
    return lambda path: shutil.copytree(first, path)


@pytest.fixture
def club(tmp_path, empty_folder):
    """A new, empty `Club`. Its checksums and lookup tables are verified after the test."""
    with data_folder.open_for_writing(empty_folder(tmp_path / "club")) as club:
        yield club
        storage.assert_sound(club)


@pytest.fixture
def pass_time(club):
    """A function that advances the club's clock by some minutes. The clock is otherwise stopped."""
    seconds = [0]
    club.clock = Clock(steady=lambda: seconds[0], wall=lambda: 1772564400 + seconds[0])

    def move_on(minutes):
        seconds[0] += 60 * minutes

    return move_on


@pytest.fixture
def services(club):
    """The club's `Services`, as on a laptop, with no box hardware."""
    return Services.without_box(club)


@pytest.fixture
def address(services):
    """The URL of the club's server, which runs in the background during the test."""
    with in_background(services) as address:
        yield address


@pytest.fixture
def console(address):
    """The director's HTTP client, signed in to a club that has just been set up."""
    with closing(set_up(address)) as console:
        yield console


@pytest.fixture
def room(address, console):
    """A `Room` for a three-table Mitchell, with a device at each table and no results yet."""
    return three_tables(address, console)


@pytest.fixture
def pi(tmp_path):
    """A fake Raspberry Pi that has not been switched on."""
    return Pi(tmp_path / "pi")


@pytest.fixture
def on(pi, club):
    """The box switched on: a `Running` with the helper and the services started on `pi`."""
    with switched_on(pi, club) as running:
        yield running


@pytest.fixture(scope="session")
def wheel(tmp_path_factory, worker_id):
    """The path of a wheel built from the last commit, once for all the workers."""
    if not (PROJECT / ".git").exists():
        pytest.skip("this is not a git clone")
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "wheel"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            clone = tmp_path_factory.mktemp("clone")
            run("git", "clone", PROJECT, clone)
            run(sys.executable, "-m", "build", "--outdir", folder, clone)
    return next(folder.glob("*.whl"))


@pytest.fixture(autouse=True, scope="session")
def _never_the_real_site():
    """Points Bridgewebs uploads at a closed port, here and in every process that a test starts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRICKBOX_BRIDGEWEBS_URL", "http://127.0.0.1:9/")
        patch.delenv("TRICKBOX_BRIDGEWEBS_PASSWORD", raising=False)
        yield


@pytest.fixture
def site(monkeypatch, tmp_path):
    """A fake Bridgewebs `Site`. It speaks plain HTTP, so no request need load certificates."""
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "no certificates"))
    with bridgewebs.running() as site:
        yield site


@pytest.fixture
def home(tmp_path, site, empty_folder):
    """The signed-in console of a second Trickbox, at the scorer's home, which uploads to `site`."""
    with (
        data_folder.open_for_writing(empty_folder(tmp_path / "home")) as club,
        in_background(Services.without_box(club, Bridgewebs(site.url))) as address,
        closing(set_up(address, "Cwmderw BC")) as console,
    ):
        console.address = address
        yield console


@pytest.fixture(scope="session")
def _busy_folder(tmp_path_factory, empty_folder):
    """The data folder and the `BusyClub` that `busy` copies, built once."""
    data = empty_folder(tmp_path_factory.mktemp("busy") / "club")
    with (
        data_folder.open_for_writing(data) as club,
        in_background(Services.without_box(club)) as address,
    ):
        return data, furnish(address, set_up(address))


@pytest.fixture
def busy(_busy_folder, tmp_path):
    """A `BusyClub`: a running copy of a club that has every kind of event and record.

    Its director and a table's phone are signed in.
    """
    data, furnished = _busy_folder
    with (
        data_folder.open_for_writing(shutil.copytree(data, tmp_path / "busy")) as club,
        in_background(Services.without_box(club)) as address,
    ):
        yield furnished.at(address, club)
