"""A device is given a board only if it was at the table when that result was confirmed."""

import pytest

from tests.support.drivers.phones import DEALS, fitting, misfitting
from tests.support.drivers.room import played, refusal


@pytest.mark.parametrize("how", ["typed before", "typed after", "left"])
def test_claiming_a_free_table_earns_nothing_that_was_played_there(hall, how):
    if how == "left":
        first = hall.tablet(3)
        first.play(1)
        first.tell("leave").raise_for_status()
    elif how == "typed before":
        hall.from_paper(1, tables=[3])
    tablet = hall.tablet(3, card=False)
    hall.from_paper(1, tables=[3])
    assert (tablet.shown, tablet.now["after"], tablet.now["so_far"]) == (set(), [], [])


def test_taking_a_players_name_at_a_free_table_earns_nothing(hall):
    phone = hall.phone(3, card=False)
    for round in (1, 2):
        phone.move_on(round)
        hall.from_paper(round)
    assert (phone.shown, phone.now["after"]) == (set(), [])


def test_a_phone_that_joins_in_the_middle_of_a_round_earns_only_the_rest(hall):
    tablet = hall.tablet(1)
    tablet.key(1, 1).raise_for_status()
    keyed_with_no_wifi = {**tablet.entry(1, 2, fitting(2)), "joined": tablet.seated["joined"]}
    phone = hall.phone(1, "EW")
    hall.accept(phone)
    tablet.post("/table/results", keyed_with_no_wifi)
    tablet.refresh()
    tablet.key(1, 3).raise_for_status()
    assert (phone.shown, tablet.shown) == ({3}, {1, 2, 3})


def test_a_phone_that_runs_ahead_earns_nothing_from_the_pairs_who_are_there(hall):
    phone = hall.phone(1, "EW")
    phone.play(1)
    phone.move_on(2)
    hall.tablet(2).play(1)
    hall.tablet(3).play(1)
    phone.move_on(3)
    assert phone.shown == {1, 2, 3}
    assert [phone.ask("traveller", board=each).status_code for each in (4, 7)] == [403, 403]


@pytest.mark.parametrize(
    "sign", ["round over", "next round", "a phone comes", "a phone goes", "a later result"]
)
def test_a_tablet_forgets_at_any_sign_of_the_move_and_a_phone_does_not(hall, sign):
    tablet, north = hall.tablet(1), hall.phone(1)
    leaving, coming = hall.phone(1, "EW"), hall.phone(3, "EW")
    hall.accept(north)
    tablet.play(1)
    assert tablet.shown == {1, 2, 3}
    {
        "round over": lambda: tablet.end_round(1),
        "next round": lambda: tablet.move_on(2),
        "a phone comes": lambda: coming.move_on(2),
        "a phone goes": lambda: leaving.move_on(2),
        "a later result": lambda: hall.from_paper(2, tables=[2]),
    }[sign]()
    tablet.move_on(1)
    seated = tablet.now
    assert (tablet.shown, seated["after"], seated["travellers"]) == (set(), [], [])
    assert north.shown == {1, 2, 3}


def test_a_phone_that_comes_early_does_not_end_the_tablets_round(hall):
    tablet = hall.tablet(1)
    tablet.key(1, 1).raise_for_status()
    hall.phone(3, "EW").move_on(2)
    assert (tablet.shown, tablet.now["round_over"]) == ({1}, False)


def test_a_tablet_follows_its_table_when_a_phone_scores_the_next_round(hall):
    tablet, north = hall.tablet(1), hall.phone(1)
    tablet.play(1)
    north.play(2)
    assert (tablet.now["round"], tablet.shown) == (2, set())


def test_a_take_over_earns_nothing_and_is_told_that_a_result_may_be_unsent(hall):
    old = hall.tablet(1)
    old.play(1)
    old.move_on(2)
    for board in (4, 5):
        old.key(2, board).raise_for_status()
    new = hall.tablet(1)
    assert (new.seated["round"], new.seated["replaced_in"], new.shown) == (2, 2, set())
    assert old.key(2, 6).is_success
    assert (new.due(2, 6)["done"], new.shown, new.now["after"]) == (True, set(), [])
    refusal(old.ask("traveller", board=6), 403)
    new.play(3)
    assert new.shown == {7, 8, 9}


def test_a_half_confirmed_entry_goes_to_the_director_and_not_to_the_next_pairs(hall):
    tablet, coming = hall.tablet(1), hall.phone(3, "EW")
    hall.accept(coming)
    outcome = fitting(3, 13, "7NT")
    tablet.tell("half-confirmed", round=1, board=3, outcome=outcome).raise_for_status()
    tablet.key(1, 3, outcome, confirmed=False).raise_for_status()
    for device in (tablet, coming):
        device.move_on(2)
        assert "7NT" not in str(device.refresh())
    (referral,) = hall.referrals
    assert referral["reason"] == "only one side had confirmed it"
    assert (hall.room.play(1, 3)["entered"], tablet.due(1, 3)["referred"]) == (False, True)
    hall.do(f"referrals/{referral['id']}", use=True)
    assert (hall.room.play(1, 3)["entered"], tablet.shown) == (True, set())


def test_easts_late_confirmation_does_not_reopen_a_tablet_that_has_shown_the_move(hall):
    tablet, east = hall.tablet(1), hall.phone(1, "EW")
    for board in (1, 2):
        tablet.key(1, board).raise_for_status()
    tablet.tell("half-confirmed", round=1, board=3, outcome=fitting(3)).raise_for_status()
    tablet.key(1, 3, confirmed=False).raise_for_status()
    tablet.end_round(1)
    east.key(1, 3).raise_for_status()
    assert (hall.referrals, hall.room.play(1, 3)["entered"]) == ([], True)
    assert (tablet.shown, tablet.now["round_over"]) == (set(), True)


@pytest.fixture(params=["tablet", "phone"])
def device(request, hall):
    return getattr(hall, request.param)(1)


@pytest.mark.parametrize("outcome", [played(), fitting(2)])
def test_an_entry_out_of_order_waits_for_the_end_of_the_round(device, outcome):
    device.key(1, 2, outcome).raise_for_status()
    assert (device.shown, device.after[2]["held"], device.now["so_far"]) == (set(), True, [])
    device.key(1, 1).raise_for_status()
    assert device.shown == {1}
    device.key(1, 3).raise_for_status()
    assert all(each["traveller"] and each["diagram"] for each in device.after.values())


def test_with_no_lead_the_traveller_is_shown_but_the_cards_wait(device):
    device.key(1, 1, played()).raise_for_status()
    assert (device.after[1]["traveller"], device.after[1]["diagram"]) == (True, False)
    refusal(device.ask("deal", board=1), 403)


def test_a_lead_that_does_not_fit_holds_back_the_traveller_and_the_cards(device):
    device.key(1, 1, misfitting(1)).raise_for_status()
    assert (device.shown, device.after[1]["warning"]["fix"]["declarer"]) == (set(), "S")
    refusal(device.ask("explanation", board=1, pair=device.sitting(1)["ns"]), 403)


def test_the_warning_on_an_entry_out_of_order_does_not_say_who_holds_the_card(device):
    device.key(1, 3, {**misfitting(3), "contract": "1NT", "tricks": 7}).raise_for_status()
    warning = device.after[3]["warning"]
    assert (warning["leader"], warning["fix"]) == ("E", None)
    for board in (1, 2):
        device.key(1, board).raise_for_status()
    assert device.after[3]["warning"]["fix"]["declarer"] == "S"


def on_the_wrong_board(entered, really):
    """A result whose lead fits only the board that was really played."""
    east = [{*map(str, DEALS[board].hand("E"))} for board in (really, entered)]
    return played(lead=min(east[0] - east[1]))


def test_a_table_can_move_its_entry_to_the_board_that_it_played(hall, device):
    outcome = on_the_wrong_board(entered=2, really=1)
    device.key(1, 2, outcome).raise_for_status()
    device.key(1, 1, outcome, instead_of=2).raise_for_status()
    assert [hall.room.play(1, each)["entered"] for each in (1, 2)] == [True, False]
    assert (device.shown, hall.referrals) == ({1}, [])
    device.key(1, 2).raise_for_status()
    assert device.shown == {1, 2}


def test_an_entry_that_is_moved_to_a_later_board_is_out_of_order(device):
    outcome = on_the_wrong_board(entered=1, really=2)
    device.key(1, 1, outcome).raise_for_status()
    device.key(1, 2, outcome, instead_of=1).raise_for_status()
    assert (device.shown, list(device.after)) == (set(), [2])


def test_a_board_that_the_table_says_it_did_not_play_stays_hidden_for_the_director(hall, device):
    device.key(1, 1).raise_for_status()
    device.key(1, 3, played()).raise_for_status()
    assert "another board" in refusal(device.key(1, 2, played(), instead_of=3), 409)
    hall.do(f"referrals/{hall.referrals[0]['id']}", use=True)
    assert device.shown == {1}


def test_an_erased_result_is_no_longer_earned(hall, device):
    device.key(1, 1).raise_for_status()
    hall.room.rule(1, 1, None).raise_for_status()
    hall.from_paper(1, tables=[2, 3])
    assert (device.shown, device.now["after"]) == (set(), [])


def test_an_average_earns_nothing(hall, device):
    device.key(1, 1).raise_for_status()
    for board in (2, 3):
        hall.room.rule(1, board, {"kind": "average", "ns": 50, "ew": 50}).raise_for_status()
    assert device.shown == {1}


def test_a_finished_session_stays_closed_while_another_is_playing_its_deals(open_hall):
    afternoon = open_hall(3, "mitchell-3", 3).with_deals()
    phone, other = afternoon.phone(1), afternoon.room.pair(2, "NS")
    phone.play(1)
    afternoon.from_paper(1)
    afternoon.room.finish()
    evening = open_hall(3, "mitchell-3", 3, named=False, suffix="2").with_deals()

    def answers():
        asked = (("deal", 1), ("deal", 3), ("explanation", 3), ("scorecard", 3))
        return [phone.ask(route, board=board, pair=other).status_code for route, board in asked]

    assert answers() == [200, 403, 403, 403]
    evening.from_paper(1)
    evening.room.finish()
    assert answers() == [200, 200, 200, 200]
    evening.room.reopen()
    assert answers() == [200, 403, 403, 403]
