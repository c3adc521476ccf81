"""A device is told when another one's result changes what it should be showing."""

import pytest


@pytest.fixture
def tables_told(club):
    """Keys a result, and gives the tables whose devices are then told to fetch their view."""
    notices = []
    club.listeners.append(notices.append)

    def key(device, round, board):
        notices.clear()
        device.key(round, board).raise_for_status()
        return set().union(*notices)

    return key


def test_a_device_that_is_alone_at_its_table_is_not_told_of_its_own_result(hall, tables_told):
    assert tables_told(hall.tablet(1), 1, 1) == set()


@pytest.mark.parametrize(("card", "trust"), [(True, "seated"), (False, "waiting")])
def test_another_phone_at_the_table_is_told_even_before_it_is_accepted(
    hall, tables_told, card, trust
):
    tablet = hall.tablet(1)
    assert hall.phone(1, "EW", card=card).now["trust"] == trust
    assert tables_told(tablet, 1, 1) == {1}


def test_a_table_is_told_once_that_its_pair_has_played_a_board_elsewhere(hall, tables_told):
    left_behind, next_table = hall.tablet(1), hall.tablet(2)
    left_behind.play(1)
    next_table.play(1)
    next_table.move_on(2)
    first, second, _ = next_table.boards(2)
    assert not left_behind.now["round_over"]

    assert 1 in tables_told(next_table, 2, first)
    assert left_behind.now["round_over"]
    assert 1 not in tables_told(next_table, 2, second)
