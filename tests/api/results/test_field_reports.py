"""Evenings that real clubs have described, each replayed to a ranking worked out separately."""

import pytest

from appliance.cli.runtime.server import in_background
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from tests.support.builders.deals import load, six_boards
from tests.support.drivers.mishaps import Desk
from tests.support.drivers.paper import Scorer
from tests.support.drivers.room import (
    PASSED_OUT,
    Room,
    add_member,
    change_settings,
    played,
    refusal,
    set_up,
    three_tables,
)

FIRST = {"round": 1, "table": 1}


@pytest.fixture
def desk(room):
    return Desk(room)


def evening(address, console, tables, *movement, **options):
    room = Room(address, console, tables)
    room.choose(*movement, **options).raise_for_status()
    return Desk(room.claim_all())


def test_1_a_score_entered_on_an_unplayed_board_at_a_sharing_table(address, console):
    desk = evening(address, console, 4, "relay-4", 4)
    table, phone = next((n, p) for n, p in desk.room.phones.items() if p.sitting(1)["shares_with"])
    unplayed, real = (each["board"] for each in phone.sitting(1)["boards"])
    desk.play(1, but=[(table, unplayed), (table, real)])
    desk.enter(table, 1, unplayed, "1NT", "N", 9)
    assert phone.refresh()["seated"]["travellers"] == []
    desk.put_right("wrong_board", round=1, table=table, entered=unplayed, board=real)
    desk.expect(real, (table, 10 + table, 150))
    desk.ends_right()


def test_2_a_table_that_saw_the_traveller_gets_40_and_50(desk):
    desk.play(1)
    desk.enter(1, 2, 3, "1NT", "N", 9)
    assert len(desk.room.phones[1].refresh()["seated"]["travellers"][0]["lines"]) == 2
    desk.put_right("wrong_board", round=2, table=1, entered=3, board=4, seen=True)
    desk.expect(3, (1, 13, (40, 50)))
    desk.expect(4, (1, 13, 150))
    desk.ends_right()


def test_3_a_board_played_by_the_wrong_pairs_stands_and_the_displaced_pairs_get_60(desk):
    desk.play(1)
    desk.put_right("wrong_pairs", round=2, table=2, board=1, ns=2, ew=12, outcome=played())
    desk.expect(1, (2, 12, 420), (3, 13, (60, 60)))
    desk.ends_right()


def test_4_a_pair_displaced_alone_gets_a_score_with_nobody_twice_on_the_traveller(desk):
    desk.put_right("wrong_pairs", **FIRST, board=3, ns=1, ew=2, outcome=played())
    desk.expect(3, (1, 2, 420), (None, 12, (None, 60)), (None, 13, (None, 60)))
    desk.ends_right()


def test_5_a_table_plays_a_whole_wrong_set(desk):
    desk.enter(1, 1, 1, "4S", "N", 10)
    desk.enter(1, 1, 2, "3NT", "E", 9)
    strays = [{"board": 3, "entered": 1}, {"board": 4, "entered": 2}]
    desk.put_right("wrong_set", **FIRST, boards=strays)
    for board in (1, 2):
        desk.expect(board, (1, 11, (40, 40)))
    desk.expect(3, (1, 11, 420), (3, 13, (60, 60)))
    desk.expect(4, (1, 11, -600), (3, 13, (60, 60)))
    desk.ends_right()


def test_6_the_phone_is_touched_only_after_a_wrong_board_was_played(desk):
    phone = desk.room.phones[1]
    stray = {**phone.entry(1, 1, played()), "board": 5}
    assert "do not play board 5" in refusal(phone.send("/table/results", stray), 403)
    desk.put_right("wrong_pairs", **FIRST, board=5, ns=1, ew=11, outcome=played())
    desk.expect(5, (1, 11, 420), (2, 12, (60, 60)))
    desk.ends_right()


def test_7_a_table_forgets_the_arrow_switch(address, console):
    desk = evening(address, console, 3, "mitchell-3", 3, switches=[3])
    numbers = {id: number for number, id in desk.ids.items()}
    ns, ew = (numbers[desk.room.phones[1].sitting(3)[side]] for side in ("ns", "ew"))
    desk.play(1, 2)
    desk.enter(1, 3, 5, "4S", "N", 10)
    desk.enter(1, 3, 6, "4S", "E", 10)
    desk.put_right("turned", round=3, table=1, boards=[5, 6], ns=ew)
    desk.expect(5, (ew, ns, 620))
    desk.expect(6, (ew, ns, -620))
    desk.ends_right()


def test_8_round_1_cannot_be_switched_by_mistake_and_names_keep_their_seats(address, console):
    room = Room(address, console, 3)
    room.name(1, "NS", 0, person=add_member(console, "Ada Bevan")).raise_for_status()
    assert "round" in refusal(room.choose("mitchell-3", 3, switches=[1]), 422)
    room.choose("mitchell-3", 3, switches=[3]).raise_for_status()
    desk = Desk(room.claim_all())
    phone = room.phones[1]
    for round, side in [(1, "ns"), (3, "ew")]:
        assert phone.seated["pairs"][phone.sitting(round)[side]]["names"][0] == "Ada Bevan"
    desk.ends_right()


def test_9_one_board_is_switched(desk):
    desk.enter(1, 1, 1, "4S", "N", 10)
    desk.put_right("turned", **FIRST, boards=[1], ns=11)
    desk.expect(1, (11, 1, 420))
    desk.ends_right()


def test_10_a_late_pair_takes_the_phantoms_seat(address, console):
    desk = evening(address, console, 3.5, "skip-4", 3, missing_pair=14)
    desk.play(1)
    mends = f"{desk.room.path}/mends"
    offer = console.get(mends, trouble="late")[0]
    console.post(mends, {"trouble": "late", "id": offer["id"]})
    desk.ids = Desk(desk.room).ids
    desk.ends_right()
    assert len(desk.ids) == 8


def test_11_the_wrong_movement_is_changed_with_nothing_retyped(address, console):
    desk = evening(address, console, 4, "skip-4", 3)
    desk.play(1, but=[(table, board) for table in (3, 4) for board in range(9)])
    desk.room.choose("relay-4", 4).raise_for_status()
    desk.ends_right()


def test_12_the_pair_sitting_out_round_1_is_named_at_its_table(address, console):
    desk = evening(address, console, 3.5, "skip-4", 3, missing_pair=14)
    phone = desk.room.phones[4]
    assert phone.sitting(1)["boards"] == []
    phone.name(desk.ids[4], 0, add_member(console, "Ada Bevan"))
    desk.ends_right()
    assert "Ada Bevan" in str(desk.room.rankings)


def test_13_a_visitor_has_no_number_and_a_forgotten_board_holds_nobody_up(desk):
    desk.room.name(1, "NS", 0, guest={"forename": "Una", "surname": "Vosper"}).raise_for_status()
    desk.play(1, 2, but=[(1, 2)])
    assert desk.needs == [("late", 1, [2])]
    desk.ends_right()
    assert "Una Vosper" in str(desk.room.rankings)


def warning(room, table=1):
    return room.phones[table].refresh()["seated"]["after"][0]["warning"]


def test_14_the_lead_gives_away_a_wrong_declarer(desk, room):
    load(room)
    desk.enter(1, 1, 1, "4S", "E", 10, "KH")
    fix, phone = warning(room)["fix"], room.phones[1]
    assert (room.play(1, 1)["score"], fix) == (-420, played("4S", "N", 10, "KH"))
    phone.post("/table/results", {**phone.entry(1, 1, fix), "correction": True})
    (request,) = room.view["referrals"]
    assert room.view["hands"]["doubts"] == []
    room.console.post(f"{room.path}/referrals/{request['id']}", {"use": True})
    assert warning(room) is None
    desk.expect(1, (1, 11, 420))
    desk.ends_right()


def test_15_fishing_for_a_queen_takes_a_confirmed_result_and_is_logged(room):
    load(room)
    assert room.phones[1].refresh()["seated"]["after"] == []
    room.enter(1, 1, 1, played("4S", "N", 10, "QS"))
    first = warning(room)
    room.phones[1].refresh()
    assert room.enter(1, 1, 1, played("4S", "N", 10, "QH")).is_success  # and changes nothing
    assert (warning(room), room.play(1, 1)["outcome"]["lead"]) == (first, "QS")
    latest = room.console.get(f"{room.path}/history")["entries"][0]
    assert latest["why"] == "Entered board 1, with a lead that does not fit the deal"


def test_16_the_wrong_deals_refuse_nothing_and_the_director_is_told(desk, room):
    real = six_boards()
    load(room, {board: deal.rotated(1) for board, deal in real.items()})
    for board, deal in real.items():
        table = (board + 1) // 2
        desk.enter(table, 1, board, "1NT", "N", 7, str(deal.hand("E")[0]))
        desk.expect(board, (table, 10 + table, 90))
        assert room.view["hands"]["suspect"] == (list(real) if board >= 5 else [])
    assert (warning(room), room.view["hands"]["doubts"]) == (None, [])
    assert not room.phones[1].seated["after"][0]["diagram"]
    load(room, real, "right.pbn")
    assert room.view["hands"]["suspect"] == []
    desk.ends_right()


def test_17_north_confirms_for_east_who_then_asks_for_a_correction(desk, room):
    desk.enter(1, 1, 1, "3NT", "N", 10)
    phone = room.phones[1]
    phone.refresh()
    phone.post("/table/results", {**phone.entry(1, 1, played("3NT", "N", 9)), "correction": True})
    room.console.post(f"{room.path}/referrals/{room.view['referrals'][0]['id']}", {"use": True})
    desk.expect(1, (1, 11, 400))
    desk.ends_right()


def test_18_not_played_waits_for_the_director_and_passed_out_scores(desk, room):
    change_settings(room.console, phones={"lost_board": "average_minus"})
    room.enter(1, 1, 1, PASSED_OUT).raise_for_status()
    room.phones[1].post("/table/no-time", {"session": room.id, **FIRST, "boards": [2]})
    assert (desk.needs, room.play(1, 2)["outcome"]) == ([("no_time", 1, [2])], None)
    desk.put_right("lost", **FIRST, boards=[2])
    desk.expect(1, (1, 11, 0))
    desk.expect(2, (1, 11, (40, 40)))
    desk.ends_right()


def test_19_a_club_keeps_travellers_hidden(desk, room):
    change_settings(room.console, phones={"traveller": False})
    desk.play(1, 2)
    assert [each.refresh()["seated"]["travellers"] for each in room.phones.values()] == [[]] * 3
    desk.ends_right()


def test_20_a_table_leaves_without_entering_its_last_board(desk, room):
    desk.play(1, 2)
    desk.play(3, but=[(1, 6)])
    [missing] = (c for c in room.console.get(f"{room.path}/check") if c["topic"] == "results")
    assert "board 6" in missing["items"][0]["text"].lower()
    Scorer(room).type_all({6: ["1 12 2h e"]})
    desk.expect(6, (1, 12, -110))
    desk.ends_right()


def test_21_a_flat_phone_is_replaced(desk, room):
    desk.play(1, but=[(1, 2)])
    room.console.post(f"{room.path}/tables/1/free")
    flat, room.phones[1] = room.phones[1], room.phone(1)
    assert flat.refresh()["lost"]["table"] == 1
    desk.ends_right()


def test_22_the_scorer_stops_and_every_phone_carries_on(tmp_path):
    with (
        data_folder.open_for_writing(tmp_path) as club,
        in_background(Services.without_box(club)) as address,
    ):
        desk = Desk(three_tables(address, set_up(address)))
        desk.play(1)
    with (
        data_folder.open_for_writing(tmp_path) as club,
        in_background(Services.without_box(club)) as address,
    ):
        for browser in (desk.console, *desk.room.phones.values()):
            browser.http.base_url = f"{address}/api/v1"
        desk.ends_right()


def test_23_a_tablet_that_wandered_off_sends_its_round_late_and_twice(desk, room):
    desk.play(1, 2, but=[(1, board) for board in range(1, 5)])
    for _ in range(2):
        for board in (1, 2):
            room.enter(1, 1, board, played("1NT", "N", 7), key=f"kept{board}").raise_for_status()
    for board in (1, 2):
        desk.expect(board, (1, 11, 90))
    desk.ends_right()


def test_24_a_correction_in_the_console_reaches_the_tables(desk, room):
    desk.enter(1, 1, 1, "3NT", "N", 10)
    room.rule(1, 1, played("3NT", "N", 9)).raise_for_status()
    assert room.phones[1].refresh()["seated"]["travellers"][0]["lines"][0]["score"] == 400
    desk.expect(1, (1, 11, 400))
    desk.ends_right()


def test_25_ecats_gets_no_line_for_a_sit_out(address, console):
    room = Room(address, console, 3.5, ecats_session=9999)
    room.choose("skip-4", 3, missing_pair=14).raise_for_status()
    desk = Desk(room.claim_all())
    desk.ends_right()
    results = room.files["R.TXT"]
    assert len(results.splitlines()) == sum(map(len, desk.travellers.values())) == 18
