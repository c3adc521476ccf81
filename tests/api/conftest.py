"""Fixtures for the API tests that use players' phones and tables' tablets."""

from contextlib import ExitStack, closing

import pytest

from tests.support.drivers.contests import Contested
from tests.support.drivers.movement_changes import Evening
from tests.support.drivers.phones import Hall, without_double_dummy


@pytest.fixture
def open_hall(club, services, address, console):
    """A function that starts a session, names its players and returns its `Hall`.

    The session is pairs with the given movement, unless a `contest` is given.
    """
    without_double_dummy(services)
    with ExitStack() as stack:

        def start(size, *movement, contest=None, named=True, **options):
            if contest:
                room = Contested(address, console, contest, size, **options)
            else:
                room = Evening(club, address, console, size, *movement, **options)
            return stack.enter_context(closing(Hall(club, room, named)))

        yield start


@pytest.fixture
def hall(open_hall):
    """A `Hall` for a three-table Mitchell, with named players and deals but no devices.

    Table 1 has boards 1 to 3, and then 4 to 6.
    """
    return open_hall(3, "mitchell-3", 3, 3).with_deals()
