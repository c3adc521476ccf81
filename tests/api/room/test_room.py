"""The timer, announcements, the display and the correction period."""

import pytest

from appliance.cli.runtime.server import in_background
from appliance.cli.simulation.http_clients import Browser
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.club.core.clock import Clock
from appliance.club.room import announcements as room_state
from tests.support.drivers.knock_outs import KnockOutRoom
from tests.support.drivers.room import (
    PIN,
    Room,
    add_member,
    change_settings,
    refusal,
    set_up,
    three_tables,
)


def evening(room):
    return Browser(room.address).get("/room")["evening"]


def clock(room):
    """What the console, the display and a phone all show, in minutes."""
    shown = room.console.get(f"{room.path}/timer")["news"]["countdown"]
    assert evening(room)["news"]["countdown"] == shown
    assert Browser(room.address).get("/table")["news"]["countdown"] == shown
    return shown and (shown["label"], shown["left"] / 60)


def order(room, what, **more):
    room.timer(what, **more).raise_for_status()


@pytest.mark.parametrize(("boards", "minutes"), [(2, 15), (3, 22), (4, 29), (5, 36)])
def test_a_round_lasts_as_long_as_the_guide_says(pass_time, address, console, boards, minutes):
    room = Room(address, console, 3)
    room.choose("mitchell-3", 3, boards).raise_for_status()
    assert clock(room) is None
    order(room, "start")
    assert clock(room) == ("Round 1 of 3", minutes + 1)
    assert evening(room)["news"]["countdown"]["warning"] == 120
    pass_time(minutes + 1)
    assert clock(room) == ("Round 2 of 3", minutes)
    pass_time(2 * minutes + 30)
    assert clock(room) == ("Time is up", 0)


def test_pausing_extra_minutes_and_tea_all_move_the_finish(pass_time, room):
    order(room, "start", utc_offset=60)  # at 19:00 UTC, with 16 + 15 + 15 minutes to play
    assert evening(room)["finishing"] == "20:46"
    pass_time(4)
    order(room, "pause")
    pass_time(3)
    assert clock(room) == ("Round 1, paused", 12)
    order(room, "start")
    order(room, "more")
    order(room, "tea_after", round=1)
    assert evening(room)["finishing"] == "20:00"  # 3 + 1 + 10 later, and now told in UTC
    pass_time(14)
    assert clock(room) == ("Tea break", 9)
    order(room, "end_tea")
    assert clock(room) == ("Round 2 of 3", 15)
    pass_time(1)
    order(room, "undo")
    assert clock(room) == ("Tea break", 8)


def test_a_club_may_have_each_round_wait(pass_time, room, console):
    change_settings(console, room={"waits": True, "further_board_minutes": 6.5})
    order(room, "start")
    pass_time(40)
    assert clock(room) == ("Ready for round 2", 14.5)


@pytest.mark.parametrize(
    ("what", "more", "status", "said"),
    [
        ("round", {"round": 4}, 422, "from 1 to 3"),
        ("round", {}, 422, "from 1 to 3"),
        ("tea_after", {"round": 3}, 422, "not the last"),
        ("undo", {}, 409, "no change to undo"),
    ],
)
def test_an_order_that_makes_no_sense_is_refused(room, what, more, status, said):
    assert said in refusal(room.timer(what, **more), status)
    assert clock(room) is None


def test_the_timer_needs_a_movement(address, console):
    assert "movement first" in refusal(Room(address, console, 3).timer("start"), 409)


@pytest.mark.parametrize(
    ("wall_after", "left"),
    [(5 * 60 + 30, 10.5), (-86400, 11), (86400, 11)],
    ids=["a quick restart", "a stale clock", "the next day"],
)
def test_the_timer_and_announcement_survive_a_restart(tmp_path, wall_after, left):
    now = [0]
    with data_folder.open_for_writing(tmp_path) as club:
        club.clock = Clock(steady=lambda: now[0], wall=lambda: 1772564400 + now[0])
        with in_background(Services.without_box(club)) as address:
            room = three_tables(address, set_up(address))
            room.console.post(f"{room.path}/announcement", {"text": "Raffle at nine"})
            order(room, "start")
            now[0] = 5 * 60
            room_state.checkpoint(club)
    with data_folder.open_for_writing(tmp_path) as club:
        club.clock = Clock(steady=lambda: 7, wall=lambda: 1772564400 + wall_after)
        with in_background(Services.without_box(club)) as address:
            console = Browser(address)
            console.post("/sign-in", {"pin": PIN})
            room = Room.existing(address, console)
            assert clock(room) == ("Round 1 of 3", left)
            assert evening(room)["news"]["announcement"] == "Raffle at nine"


def test_a_table_is_late_once_the_timer_has_left_its_round(pass_time, room):
    def late():
        return [(n["table"], n["round"]) for n in room.view["needs"] if n["want"] == "late"]

    order(room, "start")
    for board in (1, 2):
        room.enter(1, 1, board).raise_for_status()
    pass_time(15)
    assert late() == []
    pass_time(1)
    assert late() == [(2, 1), (3, 1)]
    pass_time(15)
    assert late() == [(2, 1), (3, 1), (1, 2)]


def test_the_display_gives_the_seats_then_each_move(room, console):
    room.name(1, "NS", 0, person=add_member(console, "Una Vosper", flags=["anonymous"]))
    room.name(1, "NS", 1, person=add_member(console, "Ada Bevan"))
    (seats,) = evening(room)["notices"]
    assert [each["place"] for each in seats["pairs"]][:3] == [
        "Table 1 NS",
        "Table 1 EW",
        "Table 2 NS",
    ]
    assert "Bevan" in str(seats)
    assert "Vosper" not in str(seats)
    room.play_round(1)
    assert evening(room)["notices"][0]["sentences"] == [
        "North–South stay.",
        "East–West move up one table.",
        "Boards go down one table.",
    ]
    room.phones[1].move_on(2)
    room.enter(1, 2, 3).raise_for_status()
    assert (evening(room)["phase"], evening(room)["notices"]) == ("playing", [])


def test_the_display_says_which_tables_are_still_playing(pass_time, address, console):
    def playing():
        progress = evening(room)["progress"]
        return progress["round"], {e["table"]: e["playing"] for e in progress["tables"]}

    room = Room(address, console, 2.5)
    room.choose("mitchell-3", 3, missing_pair=13).raise_for_status()
    room.claim_all()
    assert evening(room)["progress"] is None
    room.enter(1, 1, 1).raise_for_status()
    assert playing() == (1, {1: True, 2: True})  # Table 3 sits out.
    room.enter(1, 1, 2).raise_for_status()
    assert playing() == (1, {1: False, 2: True})
    order(room, "round", round=2)
    assert (evening(room)["phase"], playing()) == ("moving", (1, {1: False, 2: True}))
    room.finish()
    assert evening(room)["progress"] is None


def test_a_knock_out_s_tables_are_playing_as_soon_as_their_round_is_sent(address, console):
    room = KnockOutRoom(address, console, 4).begin(boards=1)
    room.phones = {table: room.phone(table) for table in (1, 2, 3, 4)}
    room.win(1, 1, 2)
    room.play_on()
    assert [each["playing"] for each in evening(room)["progress"]["tables"]] == [True, True]
    room.close()


def test_the_display_calls_a_skip_and_an_arrow_switch(address, console):
    room = Room(address, console, 5.5)
    room.choose("skip-6", 5, switches=[5], missing_pair=16).raise_for_status()
    called = {}
    for round in range(2, 6):
        order(room, "round", round=round)
        called[round] = " ".join(evening(room)["notices"][0]["sentences"])
    assert [round for round, said in called.items() if "skipping one" in said] == [4]
    assert [round for round, said in called.items() if "Arrow switch" in said] == [5]
    assert all("sits out." in said and "Boards go down one" in said for said in called.values())


def test_an_announcement_reaches_the_phones_until_it_is_withdrawn(room, console):
    def announce(text):
        return console.send(f"{room.path}/announcement", {"text": text})

    announce("  Tea <b>now</b> ").raise_for_status()
    assert "140" in refusal(announce("x" * 141), 422)
    assert room.phones[2].get("/table")["news"]["announcement"] == "Tea <b>now</b>"
    announce("").raise_for_status()
    assert room.phones[2].get("/table")["news"]["announcement"] == ""


def test_results_are_provisional_for_twenty_minutes(pass_time, room):
    order(room, "start")
    room.play_out().finish()
    assert clock(room) == ("Time for corrections", 20)
    pass_time(19)
    assert "check your scores" in evening(room)["news"]["provisional"]
    room.reopen()
    room.finish()
    assert clock(room) == ("Time for corrections", 20)
    pass_time(20)
    assert (clock(room), evening(room)["news"]["provisional"]) == (None, "")
    room.reopen()
    room.finish()
    assert clock(room) is None


def test_the_director_may_end_the_correction_period_or_begin_it_again(pass_time, room, console):
    path = f"{room.path}/correction-period"
    assert "is finished" in refusal(console.send(path, {"allowed": True}), 409)
    change_settings(console, room={"correction_minutes": 30})
    room.play_out().finish()
    console.post(path, {"allowed": False})
    assert clock(room) is None
    console.post(path, {"allowed": True})
    assert clock(room) == ("Time for corrections", 30)
