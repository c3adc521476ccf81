"""What is kept when two devices record the same board, or one starts it again."""

import pytest

from tests.support.builders.recordings import NOTHING_YET, orderly
from tests.support.drivers.phones import DEALS
from tests.support.drivers.recording import Recorder, allow_recording, kibitzer, told
from tests.support.drivers.room import played, refusal

RIGHT = orderly(1, DEALS[1], "2H")
WRONG = orderly(1, DEALS[1], "3NT", cards=5)


@pytest.fixture
def hall(hall):
    allow_recording(hall.console)
    return hall


def kept(hall):
    """Returns the contract and the number of cards of each record of board 1 that is shown."""
    stories = hall.console.get(f"{hall.room.path}/boards/1/recordings")
    return [(each["contract"], len(each["cards"])) for each in stories]


def start_again(device):
    seen = told(device, 1)
    return Recorder(device, 1, replaces=seen["run"], replaces_saved=seen["finished"])


def test_a_record_that_began_before_another_was_saved_cannot_replace_it(hall):
    tablet, watcher = hall.tablet(1), kibitzer(hall, 1)
    stale = Recorder(watcher, 1).save(WRONG)
    tablet.tell("recording/take-over", round=1, board=1).raise_for_status()
    taken = told(tablet, 1)
    Recorder(tablet, 1, run=taken["run"], number=taken["number"]).save(NOTHING_YET).finish(RIGHT)
    refusal(stale.send(WRONG), 409)
    assert "has been saved" in refusal(stale.send(WRONG, run="new", replaces=taken["run"]), 409)
    tablet.confirm(1, 1, told(tablet, 1)["offer"])
    refusal(stale.send(WRONG | {"tricks": 9}, finished=True), 409)
    assert kept(hall) == [("2H", 52)]


@pytest.mark.parametrize("by", ["itself", "a kibitzer"])
@pytest.mark.parametrize("saved_first", [False, True])
def test_a_replaced_record_comes_back_if_only_it_has_the_results_contract(hall, by, saved_first):
    tablet, watcher = hall.tablet(1), kibitzer(hall, 1)
    Recorder(tablet, 1).finish(RIGHT)
    result = told(tablet, 1)["offer"]
    rival = start_again(tablet if by == "itself" else watcher).save(WRONG)
    if saved_first:
        rival.finish(WRONG | {"tricks": 9})
    tablet.confirm(1, 1, result)
    assert kept(hall) == [("2H", 52)]
    refusal(rival.send(WRONG | {"tricks": 9}, finished=True), 409)
    hall.room.finish()
    assert kept(hall) == [("2H", 52)]


def test_a_record_that_came_second_is_kept_if_the_director_enters_its_contract(hall):
    Recorder(hall.tablet(1), 1).finish(WRONG | {"tricks": 9})
    refusal(Recorder(kibitzer(hall, 1), 1).send(orderly(1, DEALS[1], "2H", cards=4)), 409)
    hall.room.rule(1, 1, played("2H")).raise_for_status()
    hall.room.finish()
    assert kept(hall) == [("2H", 4)]


@pytest.mark.parametrize(("by", "left"), [("itself", []), ("a kibitzer", [("2H", 52)])])
def test_only_its_own_device_can_discard_a_record_and_put_nothing_in_its_place(hall, by, left):
    tablet, watcher = hall.tablet(1), kibitzer(hall, 1)
    Recorder(tablet, 1).finish(RIGHT)
    result = told(tablet, 1)["offer"]
    start_again(tablet if by == "itself" else watcher).save(NOTHING_YET)
    tablet.confirm(1, 1, result)
    hall.room.finish()
    assert kept(hall) == left


def test_only_a_witness_is_told_how_far_a_record_has_got(hall):
    tablet = hall.tablet(1)
    Recorder(kibitzer(hall, 1), 1).save(WRONG)
    assert told(tablet, 1)["extent"] == {"bid": {"contract": "3NT", "declarer": "N"}, "cards": 5}
    assert told(kibitzer(hall, 1), 1)["extent"] is None
    tablet.end_round(1)
    assert told(tablet, 1) is None
