import pytest
from hypothesis import settings

from appliance.cli.browsers import Browser
from appliance.cli.serving import in_background
from appliance.club import folder
from tests.support.room import PIN, Room

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def club(tmp_path):
    with folder.owning(tmp_path / "club") as club:
        yield club


@pytest.fixture
def address(club):
    with in_background(club) as address:
        yield address


@pytest.fixture
def console(address):
    """The director of a club that has just been set up."""
    console = Browser(address)
    console.post("/set-up", {"club_name": "Cwmderw Bridge Club", "pin": PIN})
    yield console
    console.close()


@pytest.fixture
def room(address, console):
    """A three-table Mitchell with a phone at each table. Table 1 starts with boards 1 and 2."""
    room = Room(address, console, 3)
    room.choose("mitchell-3", 3).raise_for_status()
    return room.claim_all()
