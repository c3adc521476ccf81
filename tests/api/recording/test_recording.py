"""Recording a table: who may, what it costs, and what becomes of the record."""

import pytest

from appliance.bridge import links
from appliance.bridge.deals import Deal
from appliance.bridge.seats import Seat
from appliance.formats.deals import files
from tests.support.builders.recordings import NOTHING_YET, after_tap, call, card, orderly, taps
from tests.support.drivers.mishaps import Desk
from tests.support.drivers.phones import DEALS, fitting
from tests.support.drivers.recording import Recorder, allow_recording, kibitzer, told
from tests.support.drivers.room import PASSED_OUT, change_settings, played, refusal

WHOLE = orderly(1, DEALS[1])
FOUR_SPADES = orderly(1, DEALS[1], cards=0)


@pytest.fixture
def hall(hall):
    allow_recording(hall.console)
    return hall


@pytest.fixture
def shuffled(open_hall):
    """A `Hall` that allows recording, and has no deals."""
    hall = open_hall(3, "mitchell-3", 3, 3)
    allow_recording(hall.console)
    return hall


def record_and_confirm(tablet, board, record):
    """Returns the result that the record offered, which the table has confirmed."""
    Recorder(tablet, board).finish(record)
    offer = told(tablet, board)["offer"]
    tablet.confirm(1, board, offer)
    return offer


def stories(hall, board):
    return hall.console.get(f"{hall.room.path}/boards/{board}/recordings")


def remarks(hall):
    return [each["remark"] for each in hall.console.get(f"{hall.room.path}/recordings")["tables"]]


def test_it_is_off_until_the_club_turns_it_on(open_hall):
    hall = open_hall(3, "mitchell-3", 3, 3)
    answers = (
        Recorder(hall.tablet(1), 1, witnesses=[]).send(WHOLE),
        hall.device().tell("kibitzer", table=1, card=hall.card(1)),
    )
    assert all("does not record the play" in refusal(each, 403) for each in answers)


def test_a_kibitzers_record_is_offered_to_the_table_and_scores_nothing_by_itself(hall):
    tablet, watcher = hall.tablet(1), kibitzer(hall, 1)
    record = orderly(1, DEALS[1], cards=8, tricks=10)
    Recorder(watcher, 1).finish(record)
    assert not hall.room.play(1, 1)["entered"]
    assert told(tablet, 1)["offer"] == fitting(1) == told(watcher, 1)["offer"]
    assert told(tablet, 1)["record"] is None

    tablet.confirm(1, 1, fitting(1))
    assert told(tablet, 1)["offer"] is None
    (own,) = tablet.ask("deal", board=1).json()["stories"]
    assert [each["card"] for each in own["cards"]] == [each["card"] for each in record["cards"]]
    (seen,) = hall.console.get(f"{hall.room.path}/boards/1/deal")["stories"]
    assert (seen["cards"], seen["tricks"]) == (own["cards"], 10)


def test_a_kibitzer_is_not_the_tables_device_and_earns_nothing(hall):
    before = hall.devices
    watcher = kibitzer(hall, 1)
    view = watcher.refresh()
    assert (view["kibitzing"], view["seated"], view["free_tables"]) == (1, None, [1, 2, 3])
    assert hall.devices == before
    tablet = hall.tablet(1, card=False)
    refusal(watcher.send("/table/results", tablet.entry(1, 1, played())), 403)
    Recorder(watcher, 1).finish(WHOLE)
    tablet.play(1)
    for route in ("deal", "traveller", "recording/replay"):
        refusal(watcher.ask(route, board=1), 403)
    assert "its own table" in refusal(tablet.tell("kibitzer", table=2), 409)


@pytest.mark.parametrize("by", ["table", "director", "card"])
def test_a_kibitzer_with_no_card_waits_to_be_accepted_and_can_be_removed(hall, by):
    tablet, watcher = hall.tablet(1), kibitzer(hall, 1, card=False)
    recorder = Recorder(watcher, 1)
    assert "has not been accepted at table 1" in refusal(recorder.send(FOUR_SPADES), 403)
    (asking,) = tablet.ask("recording").json()["kibitzers"]
    assert hall.console.get(f"{hall.room.path}/kibitzers") == [asking]
    refusal(hall.tablet(2).tell("kibitzer/answer", kibitzer=asking["id"], accept=True), 404)
    refusal(watcher.tell("kibitzer/answer", kibitzer=asking["id"], accept=True), 403)
    if by == "table":
        tablet.tell("kibitzer/answer", kibitzer=asking["id"], accept=True)
    elif by == "director":
        hall.do(f"kibitzers/{asking['id']}", accept=True)
    else:
        watcher.tell("kibitzer", table=1, card=hall.card(1))
    recorder.save(FOUR_SPADES)
    refusal(Recorder(watcher, 4, table=2).send(FOUR_SPADES), 403)

    tablet.tell("kibitzer/answer", kibitzer=asking["id"], accept=False)
    refusal(recorder.send(WHOLE), 403)
    assert watcher.refresh()["kibitzing"] is None


def test_strangers_cannot_fill_a_tables_screen_with_requests(hall):
    for _ in range(3):
        kibitzer(hall, 1, card=False)
    assert "Scan the card" in refusal(hall.device().tell("kibitzer", table=1), 409)
    Recorder(kibitzer(hall, 1), 1).save(FOUR_SPADES)


def test_a_kibitzer_who_has_moved_on_can_still_deliver_a_record(hall):
    watcher = kibitzer(hall, 1)
    recorder = Recorder(watcher, 1)
    watcher.tell("kibitzer", table=2, card=hall.card(2)).raise_for_status()
    hall.from_paper(1)
    recorder.finish(orderly(1, DEALS[1], cards=4, tricks=10))
    assert len(stories(hall, 1)) == 1


def test_the_taps_write_no_history_and_tell_no_screen_until_the_end(hall, club):
    recorder, notices = Recorder(hall.tablet(1), 1).save(NOTHING_YET), []
    club.listeners.append(notices.append)

    def rows():
        with club.database.reading() as db:
            tables = ("action", "revision", "receipt", "room_state")
            return [db.exec_driver_sql(f"SELECT count(*) FROM {e}").scalar() for e in tables]

    before, state, record = rows(), club.tonight, NOTHING_YET
    for tap in taps(WHOLE, seed=1):
        recorder.save(record := after_tap(record, tap))
    assert (rows(), notices) == (before, [])
    assert club.tonight is state

    recorder.finish(WHOLE).finish(WHOLE)
    assert [now - then for now, then in zip(rows(), before, strict=True)] == [1, 1, 0, 0]
    assert notices == [{1}]
    short = hall.console.get(f"{hall.room.path}/history")["entries"]
    assert not any("Recorded" in each["why"] for each in short)


def test_a_late_or_repeated_request_takes_nothing_back(hall):
    tablet = hall.tablet(1)
    recorder = Recorder(tablet, 1).save(FOUR_SPADES)
    late = dict(recorder.sent)
    recorder.save(WHOLE)
    tablet.post("/table/recording", late)
    assert told(tablet, 1)["record"] == WHOLE


def test_two_recorders_cannot_interleave_and_a_witness_can_take_over(hall):
    tablet, dummy = hall.tablet(1), hall.phone(1, slot=1)
    first, rival = Recorder(dummy, 1), Recorder(tablet, 1)
    so_far = orderly(1, DEALS[1], cards=9)
    first.save(so_far)
    assert "Another device has the record" in refusal(rival.send(FOUR_SPADES), 409)
    refusal(rival.send(FOUR_SPADES, run=first.sent["run"], number=99), 409)

    tablet.tell("recording/take-over", round=1, board=1).raise_for_status()
    taken = told(tablet, 1)
    assert taken["record"] == so_far
    refusal(first.send(orderly(1, DEALS[1], cards=10)), 409)
    assert told(dummy, 1)["record"] is None
    Recorder(tablet, 1, run=taken["run"], number=taken["number"]).finish(WHOLE)
    assert told(dummy, 1)["finished"]


def test_a_record_can_be_started_again_only_until_the_board_has_its_result(hall):
    tablet, watcher = hall.tablet(1), kibitzer(hall, 1)
    wrong = Recorder(watcher, 1).finish(orderly(1, DEALS[1], "3NT"))
    again = Recorder(tablet, 1, replaces=wrong.sent["run"], replaces_saved=True).finish(WHOLE)
    tablet.confirm(1, 1, told(tablet, 1)["offer"])
    late = Recorder(watcher, 1, replaces=again.sent["run"], replaces_saved=True)
    refusal(late.send(FOUR_SPADES), 409)
    assert len(stories(hall, 1)[0]["cards"]) == 52


def test_a_discarded_record_does_not_outlast_one_that_was_begun_again_but_never_saved(hall):
    tablet = hall.tablet(1)
    discarded = Recorder(tablet, 1).finish(orderly(1, DEALS[1], cards=4, tricks=10))
    again = Recorder(tablet, 1, replaces=discarded.sent["run"], replaces_saved=True)
    again.save(orderly(1, DEALS[1], cards=24))
    tablet.confirm(1, 1, played())
    assert stories(hall, 1) == []
    hall.room.finish()
    assert len(stories(hall, 1)[0]["cards"]) == 24


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"calls": [call("N", "X")]}, "no opponent’s bid to double"),
        ({"calls": [call("N", "8S")]}, '"8S" is not a call'),
        ({"calls": [], "cards": [card("E", "KH")]}, "there is no contract"),
        ({"calls": [], "tricks": 9}, "there is no contract"),
        ({"cards": [card("E", "KH"), card("S", "KH")]}, "for the second time"),
        ({"cards": [card("E", "KH"), card("W", "2H")]}, "West follows out of turn"),
        ({"cards": [card("E", "1H")]}, '"1H" is not a card'),
        ({"given": {"contract": "3NT", "declarer": "N"}}, "The auction ends in 4S by North"),
        ({"cards": WHOLE["cards"][:48], "tricks": 13}, "Declarer is given 13 tricks"),
        ({"calls": [call("N", "4S")]}, "until it has a contract"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_the_reason(hall, change, said):
    assert said in refusal(
        Recorder(hall.tablet(1), 1).send(FOUR_SPADES | change, finished=True), 422
    )


def test_the_irregularities_are_worked_out_from_the_calls_and_cards(shuffled):
    calls = [call("E", "2H"), call("S", "1S"), *(call(seat, "Pass") for seat in "WNE")]
    laid = ["E:AH", "S:2C", "W:3H", "N:4H", "W:KH", "N:5H", "E:6H", "S:7H"]
    cards = [card(*each.split(":")) for each in laid]
    record = {"calls": calls, "given": None, "spread": True, "cards": cards, "tricks": 7}
    assert record_and_confirm(shuffled.tablet(1), 1, record) == played("1S", "N", 7, "AH")
    assert stories(shuffled, 1)[0]["link"] == ""
    assert stories(shuffled, 1)[0]["irregularities"] == [
        "East’s 2H was out of turn.",
        "South’s 1S was insufficient.",
        "South spread the hand after a lead out of turn, so North declared.",
        "South revoked at trick 1.",
        "West led out of turn to trick 2.",
    ]


def test_a_pass_out_and_a_bare_contract_are_offered(hall):
    tablet = hall.tablet(1)
    passes = NOTHING_YET | {"calls": [call(seat, "Pass") for seat in "NESW"]}
    assert record_and_confirm(tablet, 1, passes) == PASSED_OUT
    bare = NOTHING_YET | {"given": {"contract": "2HX", "declarer": "W"}, "tricks": 7}
    assert record_and_confirm(tablet, 2, bare) == played("2HX", "W", 7)


def test_a_whole_play_gives_a_shuffled_boards_deal_once_it_is_confirmed(shuffled):
    tablet = shuffled.tablet(1)
    Recorder(tablet, 1).finish(WHOLE)
    refusal(tablet.ask("recording/replay", board=1), 403)
    tablet.confirm(1, 1, told(tablet, 1)["offer"])
    after = tablet.after[1]
    assert (after["replay"], after["diagram"], after["enter_deal"]) == (True, False, True)
    replay = tablet.ask("recording/replay", board=1).json()
    assert links.read(replay["link"]).deal == DEALS[1]
    assert tablet.ask("deal/sharing", board=1).json()["may_share"]
    for seat in Seat:
        shown = {each["card"] for each in replay["cards"] if each["seat"] == seat}
        assert shown == set(map(str, DEALS[1].hand(seat)))
    tablet.tell("deal", board=1, deal=str(DEALS[1])).raise_for_status()
    assert (tablet.after[1]["replay"], tablet.after[1]["diagram"]) == (False, True)


def test_a_play_is_shown_only_as_far_as_it_fits_the_deal(hall):
    record_and_confirm(hall.tablet(1), 1, WHOLE)
    one, other = WHOLE["cards"][22], WHOLE["cards"][23]
    hands = {seat: set(map(str, DEALS[1].hand(seat))) for seat in Seat}
    for each in (one, other):
        hands[Seat(each["seat"])] ^= {one["card"], other["card"]}
    pack = {str(each): each for seat in Seat for each in DEALS[1].hand(seat)}
    differing = Deal.from_hands({seat: map(pack.get, held) for seat, held in hands.items()})
    hall.do("boards/1/deal", deal=str(differing))
    (story,) = hall.console.get(f"{hall.room.path}/boards/1/deal")["stories"]
    assert 4 < len(story["cards"]) <= 22
    assert "It is shown only as far as trick" in remarks(hall)[0]
    hall.room.finish()
    (filed,) = files.read(hall.room.files["play_20260303.pbn"], "play").records
    assert (filed.deal, filed.table_record.fault(differing)) == (differing, None)


def test_a_missed_card_does_not_hide_tricks_that_the_result_cannot_have(hall):
    record = orderly(1, DEALS[1], cards=40, tricks=9)
    record["cards"][37]["card"] = None
    Recorder(tablet := hall.tablet(1), 1).finish(record)
    tablet.confirm(1, 1, told(tablet, 1)["offer"] | {"tricks": 0})
    assert stories(hall, 1)[0]["cards"][-1]["won"]["NS"] == 0
    assert "Declarer is given 0 tricks, but has won" in remarks(hall)[0]


def test_a_corrected_result_keeps_as_much_of_the_record_as_still_agrees(hall):
    offer = record_and_confirm(hall.tablet(1), 1, WHOLE)
    assert remarks(hall) == [None]
    hall.room.rule(1, 1, offer | {"tricks": offer["tricks"] + 1}).raise_for_status()
    (story,) = stories(hall, 1)
    assert story["tricks"] == offer["tricks"] + 1
    assert 0 < len(story["cards"]) < 52
    hall.room.rule(1, 1, played("3NT")).raise_for_status()
    assert stories(hall, 1) == []
    assert "Its contract is not the result’s" in remarks(hall)[0]
    hall.room.rule(1, 1, offer).raise_for_status()
    assert len(stories(hall, 1)[0]["cards"]) == 52


def test_the_director_can_undo_a_record_and_the_table_can_make_another(hall):
    tablet = hall.tablet(1)
    Recorder(tablet, 1).finish(orderly(1, DEALS[1], "3NT"))
    latest = hall.console.get(f"{hall.room.path}/history", board=1)["entries"][0]
    assert (latest["who"], latest["why"]) == ("Table 1", "Recorded the play of board 1")
    hall.do("undo", id=latest["id"])
    assert told(tablet, 1) is None
    record_and_confirm(tablet, 1, WHOLE)
    assert len(stories(hall, 1)) == 1


def test_a_record_follows_a_result_that_the_director_moves_and_comes_back_on_undo(hall):
    record_and_confirm(hall.tablet(1), 1, orderly(1, DEALS[2]))
    moved = Desk(hall.room).put_right("wrong_board", round=1, table=1, entered=1, board=2)
    assert (stories(hall, 1), len(stories(hall, 2)[0]["cards"])) == ([], 52)
    hall.do("undo", **moved["action"])
    assert (len(stories(hall, 1)), stories(hall, 2)) == (1, [])


def test_a_record_follows_a_result_that_the_table_moves(hall):
    tablet = hall.tablet(1)
    east = {board: set(DEALS[board].hand(Seat.EAST)) for board in DEALS}
    real = next(n for n in (2, 3) if DEALS[n].hand(Seat.EAST)[0] not in east[1])
    offer = record_and_confirm(tablet, 1, orderly(1, DEALS[real]))
    tablet.refresh()
    tablet.key(1, real, offer, instead_of=1).raise_for_status()
    assert (stories(hall, 1), len(stories(hall, real)[0]["cards"])) == ([], 52)


def test_an_auction_typed_afterwards_joins_a_play_that_skipped_it(hall):
    change_settings(hall.console, phones={"auctions": True})
    tablet = hall.tablet(1)
    given = {"calls": [], "given": {"contract": "4S", "declarer": "N"}}
    record_and_confirm(tablet, 1, WHOLE | given)
    tablet.tell("auction", board=1, calls=["1S", "P", "4S", "P", "P", "P"]).raise_for_status()
    (story,) = stories(hall, 1)
    assert (len(story["calls"]), len(story["cards"])) == (6, 52)


def test_a_record_that_was_never_finished_is_kept_when_the_session_is(hall):
    recorder = Recorder(kibitzer(hall, 1), 1).save(orderly(1, DEALS[1], cards=6))
    hall.from_paper(1)
    assert stories(hall, 1) == []
    hall.room.finish()
    (story,) = stories(hall, 1)
    assert (len(story["cards"]), story["tricks"]) == (6, 10)
    assert "finished" in refusal(recorder.send(WHOLE), 409)
