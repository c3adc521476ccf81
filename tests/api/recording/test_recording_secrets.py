"""A recording is the whole deal, so only a device that was at the table may read any of it.

tests/api/access has the two evenings, in which every route is tried against a recording too.
"""

import pytest

from tests.support.builders import deals
from tests.support.builders.recordings import NOTHING_YET, after_tap, orderly, taps
from tests.support.drivers.phones import DEALS, fitting
from tests.support.drivers.recording import Recorder, allow_recording, kibitzer, told
from tests.support.drivers.room import change_settings, refusal

SO_FAR = orderly(1, DEALS[1], cards=9)
CLAIMED = SO_FAR | {"tricks": 10}


@pytest.fixture
def hall(open_hall):
    """A `Hall` that allows recording. It has no deals, so only a recording has any card."""
    hall = open_hall(3, "mitchell-3", 3, 3)
    allow_recording(hall.console)
    return hall


def reads_nothing(device):
    """Whether no route gives the device a call, a card or the result of board 1."""
    answers = [
        device.tell("recording/take-over", round=1, board=1),
        device.ask("recording/replay", board=1),
        device.ask("deal/sharing", board=1),
        device.ask("recording", round=1),
        device.http.get("/table"),
    ]
    is_refused = [each.status_code for each in answers[:3]] == [403, 403, 403]
    return is_refused and not any('"4S"' in each.text for each in answers)


def test_nobody_who_came_after_it_began_reads_a_record_or_is_offered_its_result(hall):
    present = hall.phone(1)
    recorder = Recorder(kibitzer(hall, 1), 1).save(SO_FAR)
    late = [hall.tablet(1), hall.phone(1, "EW"), kibitzer(hall, 1)]
    hall.accept(late[1])
    # A recorder cannot make them witnesses afterwards, either.
    recorder.sent["witnesses"] = [each["id"] for each in _company(recorder.device)]
    recorder.save(SO_FAR)
    assert all(map(reads_nothing, late))
    recorder.finish(CLAIMED)
    assert all(map(reads_nothing, late))
    assert told(present, 1)["offer"] == fitting(1)


def _company(device):
    return device.ask("recording", round=1).json()["company"]


def test_a_stranger_who_named_the_table_is_a_witness_only_on_the_recorders_word(hall):
    stranger, watcher = hall.tablet(1, card=False), kibitzer(hall, 1)
    assert [(e["name"], e["proven"]) for e in _company(watcher)] == [("The table’s tablet", False)]
    recorder = Recorder(watcher, 1, witnesses=[]).save(SO_FAR)
    assert reads_nothing(stranger)
    recorder.finish(CLAIMED)
    assert reads_nothing(stranger)


def test_a_device_that_the_server_does_not_have_at_the_table_cannot_be_named_as_a_witness(hall):
    hall.tablet(1)
    others = [hall.phone(1, card=False), hall.phone(3, "EW"), hall.tablet(2)]
    asking = kibitzer(hall, 1, card=False)
    ids = [each.now["claim"] for each in others] + [
        asking.ask("recording").json()["kibitzer"]["id"]
    ]
    Recorder(kibitzer(hall, 1), 1, witnesses=ids).save(SO_FAR)
    hall.accept(*others[:2])
    hall.do(f"kibitzers/{ids[-1]}", accept=True)
    assert all(map(reads_nothing, [*others, asking]))


@pytest.mark.parametrize("how", ["shows the move", "starts the next round", "pairs play elsewhere"])
def test_the_next_pair_at_a_tablet_cannot_read_its_own_record(hall, how):
    tablet = hall.tablet(1)
    Recorder(tablet, 1).save(SO_FAR)
    assert told(tablet, 1)["record"] == SO_FAR
    if how == "shows the move":
        tablet.end_round(1)
    elif how == "starts the next round":
        tablet.move_on(2)
    else:
        hall.from_paper(2, tables=[2])
    assert reads_nothing(tablet)


def test_a_table_replays_its_record_only_once_it_has_earned_the_board(hall):
    tablet, elsewhere = hall.tablet(1), hall.tablet(2)
    Recorder(tablet, 1).finish(CLAIMED)
    tablet.confirm(1, 1, fitting(1))
    assert tablet.ask("recording/replay", board=1).is_success
    assert all(map(reads_nothing, (hall.phone(1), elsewhere)))
    change_settings(hall.console, phones={"hands": False})
    refusal(tablet.ask("recording/replay", board=1), 403)
    change_settings(hall.console, phones={"hands": True})
    tablet.end_round(1)
    assert reads_nothing(tablet)


def test_withheld_deals_withhold_the_record_after_the_finish(hall):
    phone = hall.phone(1)
    Recorder(phone, 1).finish(CLAIMED)
    phone.confirm(1, 1, fitting(1))
    hall.do("deals/withhold", withheld=True)
    hall.room.finish()

    def is_in_the_explorer():
        about = {"pair": hall.room.pair(1, "NS"), "board": 1}
        return '"won"' in hall.device().ask("evening/board", **about).raise_for_status().text

    refusal(phone.ask("recording/replay", board=1), 403)
    assert not is_in_the_explorer()
    hall.do("deals/withhold", withheld=False)
    assert phone.ask("recording/replay", board=1).is_success
    assert is_in_the_explorer()


def test_no_answer_to_the_recorder_depends_on_the_loaded_deal(hall):
    tablet, answers = hall.tablet(1), []
    for board, loaded in ((1, DEALS[1]), (2, DEALS[30])):
        deals.load(hall.room, {board: loaded}).raise_for_status()
        recorder, record, seen = Recorder(tablet, board, run="same"), NOTHING_YET, []
        for tap in taps(CLAIMED, seed=2):
            response = recorder.send(record := after_tap(record, tap))
            seen.append((response.status_code, response.text, told(tablet, board) | {"board": 0}))
        recorder.finish(record)
        answers.append([*seen, told(tablet, board) | {"board": 0}])
    assert answers[0] == answers[1]


def test_a_playing_director_sees_no_record_of_a_board_until_playing_it(hall):
    hall.do("playing", pair=hall.room.pair(3, "NS"))
    tablet = hall.tablet(1)
    Recorder(tablet, 1).finish(CLAIMED)
    tablet.confirm(1, 1, fitting(1))
    path = hall.room.path
    assert hall.console.get(f"{path}/recordings")["tables"] == []
    for route in ("boards/1/recordings", "recordings/pbn", "file"):
        refusal(hall.console.http.get(f"{path}/{route}"), 403)
    hall.from_paper(1)
    hall.from_paper(2)
    assert len(hall.console.get(f"{path}/boards/1/recordings")) == 1


def test_an_open_sessions_file_is_refused_once_it_would_hold_a_record(hall):
    assert hall.console.http.get(f"{hall.room.path}/file").is_success
    Recorder(hall.tablet(1), 1).finish(CLAIMED)
    assert "Finish the session" in refusal(hall.console.http.get(f"{hall.room.path}/file"), 403)
