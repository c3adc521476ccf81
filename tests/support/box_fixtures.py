"""Fixtures that put the running service on a box with mock hardware."""

from functools import partial

import pytest

from tests.support.fakes.sticks import short_night


@pytest.fixture
def services(on):
    """The `Services` of the box with mock hardware, in place of those of a laptop."""
    return on.services


@pytest.fixture
def stick(tmp_path):
    """An empty folder that stands for a USB stick's contents. The stick is not plugged in."""
    folder = tmp_path / "stick"
    folder.mkdir()
    return folder


@pytest.fixture
def clubs_stick(on, console, stick):
    """The folder of a USB stick that is plugged in and registered as the club's stick."""
    stick_id = on.pi.insert(stick)
    on.tick()
    console.post("/console/box/club-stick", {"stick": stick_id})
    on.tick()
    return stick


@pytest.fixture
def night_of(address, console):
    """A function that makes a finished session on the given day of March 2026."""
    return partial(short_night, address, console)
