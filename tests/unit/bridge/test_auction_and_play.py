"""The rules of the auction and the play, and the links that record them."""

import pytest

from appliance.bridge import auction, links
from appliance.bridge.boards import Vulnerability
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable, par
from appliance.bridge.seats import Seat
from appliance.errors import InvalidError
from tests.support.builders.deals import SPADES, eventful

# From the article that defines the link.
FIRST = "1zppp1dp1sp2sppp1101231022203013301112022302321013103333212302001203"
FIRST_TURNED = "78zppp1dp1sp2sppp0020310233321201120003233123130201021111303123220321"
SECOND = "2z1C1D1Sp2sppp2111122101201123230010022333302030211032020330321133"
SECOND_TURNED = "89z1C1D1Sp2sppp0333300313013302021131100222210121033120101221203322"


def calls(text):
    return auction.in_rotation(Seat.NORTH, text.split())


@pytest.mark.parametrize(
    ("bidding", "declared"),
    [
        ("1H P 1S P 2S P 4S P P P", "4S by South"),
        ("1H 2H 3H 4H P P P", "4H by East"),
        ("1N X XX P P P", "1NTXX by North"),
        ("P 1C X 1D P P P", "1D by West"),
        ("P P P P", "None"),
    ],
)
def test_declarer_is_the_first_of_the_side_to_name_the_strain(bidding, declared):
    assert auction.is_over(calls(bidding))
    assert not auction.is_over(calls(bidding)[:-1])
    assert (str(auction.declared(calls(bidding))), auction.first_illegal_call(calls(bidding))) == (
        declared,
        None,
    )


@pytest.mark.parametrize(
    ("bidding", "fault"),
    [
        ("1S 1H", "Call 2, 1H by East, is illegal: it is insufficient after 1S."),
        ("1S P X", "no opponent’s bid"),
        ("1S X P X", "no opponent’s bid"),
        ("1S XX", "no opponent’s double"),
        ("1S X P XX", "no opponent’s double"),
        ("1S P P P 2C", "the auction was over"),
    ],
)
def test_an_illegal_call_is_named(bidding, fault):
    assert fault in str(auction.first_illegal_call(calls(bidding)))


def test_a_pass_out_of_turn_does_not_rob_a_player_of_a_call():
    made = [auction.Call(Seat(s), c) for s, c in zip("NSWN", ["1S", *["Pass"] * 3], strict=True)]
    assert not auction.is_over(made)
    assert auction.is_over([*made, auction.Call(Seat.EAST, "Pass")])


@pytest.mark.parametrize(
    ("link", "turned", "board", "origin"),
    [(FIRST, FIRST_TURNED, 14, "yb1ez"), (SECOND, SECOND_TURNED, 9, "yb2wz")],
)
def test_the_published_links_turn_into_each_other(link, turned, board, origin):
    record = links.read(f"https://example.org/hand.htm#{link}")
    assert links.write(record) == f"#{link.lower()}"
    ours, theirs = record.with_declarer_south(), links.read(turned.upper())
    assert links.write(ours) == f"#{board}{turned[2:].lower()}{origin}"
    assert ours.turned_back() == record
    assert (ours.dealer, ours.vulnerable) == (theirs.dealer, theirs.vulnerable)
    assert ours.table_record.declared.declarer is Seat.SOUTH


def test_a_links_digits_are_north_west_east_south():
    deal = links.read(SECOND).deal  # its spades are 2111122101201
    assert [deal.holding(seat, "S") for seat in Seat] == ["63", "A984", "", "KQJT752"]


def test_turning_keeps_declarers_cards_vulnerability_and_score():
    for record in map(eventful, range(100)):
        if record.table_record.declared:
            was, now = record.table_record.declared.declarer, record.with_declarer_south()
            assert now.deal.hand(Seat.SOUTH) == record.deal.hand(was)
            assert now.deal.hand(now.dealer) == record.deal.hand(record.dealer)
            assert now.vulnerable.covers(Seat.SOUTH.side) == record.vulnerable.covers(was.side)
            assert now.vulnerable.covers(Seat.EAST.side) == record.vulnerable.covers(was.side.other)
            assert (now.table_record.tricks, now.table_record.fault(now.deal)) == (
                record.table_record.tricks,
                None,
            )


def test_a_link_holds_doubles_and_footnotes():
    link = f"#7z1nfxrp2cfppp{FIRST[-52:]}"
    table_record = links.read(link.replace("1n", "1NT")).table_record
    assert [each.call for each in table_record.calls[:3]] == ["1NT", "X", "XX"]
    assert links.write(links.read(link)) == link


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (FIRST[:-1], "has 51 digits"),
        (FIRST[:-1] + "0", "North has 14 cards"),
        (FIRST.replace("1d", "1q"), "cannot be read"),
        (FIRST.replace("2s", "1c"), "insufficient"),
        ("nonsense", "a board number"),
    ],
)
def test_a_damaged_link_is_refused(link, cause):
    with pytest.raises(InvalidError, match=cause):
        links.read(link)


def test_the_fourth_hand_fills_itself():
    assert Deal.parse(str(SPADES).rpartition(" ")[0] + " -") == SPADES


def test_whoever_speaks_first_gets_a_contract_that_both_sides_make():
    table = Makeable.parse("76666" * 4)
    assert [par(table, seat, Vulnerability.NONE).score for seat in Seat] == [90, -90, 90, -90]
    assert par(Makeable.parse("6" * 20), Seat.NORTH, Vulnerability.ALL) == (0, ())
