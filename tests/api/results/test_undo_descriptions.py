"""The words in which the history lists undoing and redoing."""

import pytest

from tests.support.drivers.room import played

ENTERED, CORRECTED = "Entered board 1 at table 1", "Corrected board 1 at table 1"


def latest(room):
    return room.console.get(f"{room.path}/history", board=1)["entries"][0]


def rule(room, outcome):
    room.rule(1, 1, outcome).raise_for_status()
    return latest(room)


def undo(room, entry):
    room.console.post(f"{room.path}/undo", {"id": entry["id"]})
    return latest(room)


def test_each_undo_names_the_original_action_however_often_it_is_reversed(room):
    entered = rule(room, played("4S", "N", 10))
    corrected = rule(room, played("4S", "N", 9))
    said = [correction_undone := undo(room, corrected), undo(room, entered)]
    for _ in range(3):
        said.append(undo(room, said[-1]))
    said.append(undo(room, correction_undone))
    said.append(undo(room, said[-1]))
    assert [each["why"] for each in said] == [
        f"Undid: {CORRECTED}",
        f"Undid: {ENTERED}",
        f"Redid: {ENTERED}",
        f"Undid: {ENTERED}",
        f"Redid: {ENTERED}",
        f"Redid: {CORRECTED}",
        f"Undid: {CORRECTED}",
    ]


@pytest.mark.parametrize(
    ("undoes_the_entry", "then"),
    [(True, f"Redid: {ENTERED}"), (False, "Undid: Erased board 1 at table 1")],
)
def test_two_undos_that_store_the_same_revisions_are_told_apart(room, undoes_the_entry, then):
    entered = rule(room, played("4S", "N", 10))
    erasure_undone = undo(room, rule(room, None))
    gone_again = undo(room, entered if undoes_the_entry else erasure_undone)
    assert undo(room, gone_again)["why"] == then
