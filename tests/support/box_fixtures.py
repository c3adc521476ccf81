"""Fixtures that put the running service on a box with mock hardware."""

from functools import partial

import pytest

from tests.support.fakes.sticks import short_night


@pytest.fixture
def services(on):
    return on.services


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


@pytest.fixture
def night_of(address, console):
    """Makes a finished session on that day of March."""
    return partial(short_night, address, console)
