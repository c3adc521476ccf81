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
from tests.support.drivers.server import run
from tests.support.fakes import bridgewebs
from tests.support.fakes.pi import Pi, switched_on
from tests.support.oracles import storage
from tests.support.paths import PROJECT
from tests.support.shortcuts import quick_hashes_and_no_flushing


def pytest_collection_modifyitems(items):
    """Starts with tests/system, whose long files would keep one worker busy after the others."""
    system = PROJECT / "tests/system"
    items.sort(key=lambda item: not item.path.is_relative_to(system))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Takes the shortcuts in a test and in its fixtures, unless it is marked `real_costs`."""
    if item.get_closest_marker("real_costs"):
        return (yield)
    with quick_hashes_and_no_flushing():
        return (yield)


@pytest.fixture(scope="session")
def empty_folder(tmp_path_factory):
    """Makes a folder with a new database, by copying one so as not to run every migration."""
    first = tmp_path_factory.mktemp("empty")
    Database(first).close()
    return lambda path: shutil.copytree(first, path)


@pytest.fixture
def club(tmp_path, empty_folder):
    with data_folder.open_for_writing(empty_folder(tmp_path / "club")) as club:
        yield club
        storage.assert_sound(club)


@pytest.fixture
def pass_time(club):
    """The club's clock stands still until it is moved on."""
    seconds = [0]
    club.clock = Clock(steady=lambda: seconds[0], wall=lambda: 1772564400 + seconds[0])

    def move_on(minutes):
        seconds[0] += 60 * minutes

    return move_on


@pytest.fixture
def services(club):
    return Services.without_box(club)


@pytest.fixture
def address(services):
    with in_background(services) as address:
        yield address


@pytest.fixture
def console(address):
    with closing(set_up(address)) as console:
        yield console


@pytest.fixture
def room(address, console):
    return three_tables(address, console)


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path / "pi")


@pytest.fixture
def on(pi, club):
    with switched_on(pi, club) as running:
        yield running


@pytest.fixture(scope="session")
def wheel(tmp_path_factory, worker_id):
    """Built from the last commit, once for all the workers."""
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
    """Nothing listens on this port, and every process that a test starts inherits it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRICKBOX_BRIDGEWEBS_URL", "http://127.0.0.1:9/")
        patch.delenv("TRICKBOX_BRIDGEWEBS_PASSWORD", raising=False)
        yield


@pytest.fixture
def site(monkeypatch, tmp_path):
    """A stand-in for Bridgewebs. It speaks plain HTTP, so no request need load certificates."""
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "no certificates"))
    with bridgewebs.running() as site:
        yield site


@pytest.fixture
def home(tmp_path, site, empty_folder):
    """The console of a second Trickbox, at the scorer's home."""
    with (
        data_folder.open_for_writing(empty_folder(tmp_path / "home")) as club,
        in_background(Services.without_box(club, Bridgewebs(site.url))) as address,
        closing(set_up(address, "Cwmderw BC")) as console,
    ):
        console.address = address
        yield console


@pytest.fixture(scope="session")
def _busy_folder(tmp_path_factory, empty_folder):
    data = empty_folder(tmp_path_factory.mktemp("busy") / "club")
    with (
        data_folder.open_for_writing(data) as club,
        in_background(Services.without_box(club)) as address,
    ):
        return data, furnish(address, set_up(address))


@pytest.fixture
def busy(_busy_folder, tmp_path):
    """A copy of a club that has used everything, with its director and phones signed in."""
    data, furnished = _busy_folder
    with (
        data_folder.open_for_writing(shutil.copytree(data, tmp_path / "busy")) as club,
        in_background(Services.without_box(club)) as address,
    ):
        yield furnished.at(address, club)
