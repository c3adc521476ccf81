import pytest


@pytest.fixture
def premises(on):
    return on.premises


@pytest.fixture
def stick(tmp_path):
    """A folder that stands for a stick's contents."""
    folder = tmp_path / "stick"
    folder.mkdir()
    return folder


@pytest.fixture
def clubs_stick(on, console, stick):
    stick_id = on.pi.insert(stick)
    on.tick()
    console.post("/console/box/club-stick", {"stick": stick_id})
    on.tick()
    return stick
