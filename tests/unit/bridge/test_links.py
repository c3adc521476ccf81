"""What a link holds besides the cards: irregular calls, the contract, the play and a turn."""

from dataclasses import replace

import pytest

from appliance.bridge import links
from appliance.bridge.auction import Annotation, Declared
from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.play import PlayedCard
from appliance.bridge.records import Record, Turn
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import TableRecord
from appliance.errors import InvalidError
from tests.support.builders import deals
from tests.support.builders.deals import SPADES, eventful

BARE = links.write(Record.for_board(1, SPADES))
FOUR_SPADES = Declared(Contract.parse("4S"), Seat.NORTH)


def facts(record):
    """Returns all that a link is meant to keep, which leaves out notes' words and comments."""
    table = record.table_record
    calls = [(replace(e, annotation=Annotation()), e.annotation.note is None) for e in table.calls]
    cards = [replace(each, annotation=Annotation()) for each in table.cards]
    result = table.declared, table.passed_out, table.tricks
    return record.board, record.turn, record.deal, calls, cards, result


def test_any_auction_and_play_comes_back_whole_and_turns_back():
    seen = set()
    for record in map(eventful, range(150)):
        turned = record.with_declarer_south()
        for each in (record, turned):
            link = links.write(each)
            assert link[1:].isalnum()
            assert facts(links.read(link)) == facts(each)
        assert facts(links.read(links.write(turned)).turned_back()) == facts(record)
        said = " ".join(map(str, record.table_record.irregularities(record.dealer)))
        seen |= {e for e in ("was out of turn", "insufficient", "led out", "revoked") if e in said}
    assert len(seen) == 4


def test_the_essays_play_is_spelled_as_the_manual_says():
    record = deals.only(deals.essay(deals.ESSAY_TRICKS))
    link = links.write(record)
    assert link.endswith("ypc2qt5sqa24dka73sk5t3j7d4s6d9t68yt10z")
    assert links.read(link).table_record.no_more_cards


def test_a_contract_turns_with_no_auction_and_names_its_own_board():
    played = TableRecord(
        cards=(PlayedCard(Seat.EAST, Card.parse("KH")),), stated=FOUR_SPADES, stated_tricks=10
    )
    record = replace(Record.for_board(17, SPADES), table_record=played)
    assert links.write(record) == f"#17{BARE[2:]}yc4snyphkyt10z"
    turned = record.with_declarer_south()
    assert (turned.board, turned.turn) == (11, Turn(17, Seat.NORTH))  # By Law 2.
    assert links.write(turned).endswith("yc4ssyphkyt10yb17nz")


@pytest.mark.parametrize(
    "link",
    [
        BARE + "ycpz",
        BARE + "yc3nxxwyt0z",
        BARE + "yc4snyphkusa2uwz",
        BARE.replace("z", "z1sppp") + "ydz",
        BARE.replace("z", "zoo1si1hfppp"),
    ],
)
def test_a_rare_link_is_written_back_the_same(link):
    assert links.write(links.read(link)) == link


@pytest.mark.parametrize("mangled", ["<{}>", "{}.", "({})!", '"{}",', "{}%0D%0A", "{}’"])
def test_punctuation_from_a_mail_program_is_ignored(mangled):
    link = BARE + "yc4snyphkyt10z"
    broken = f"{link[:30]}\r\n> {link[30:60]}=\n{link[60:].upper()}"
    assert links.write(links.read(mangled.format(broken))) == link


def test_a_link_that_is_cut_never_means_another_contract_or_result():
    link = BARE + "yc4sxnyphk3a2yt10yb12ez"
    for length in set(range(len(link))) - {len(BARE)}:
        with pytest.raises(InvalidError, match="52 digits"):
            links.read(link[:length])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (BARE + "yc8snz", "cannot be read"),
        (BARE + "yc4snyt14z", "cannot be read"),
        (BARE + "yc4snypkz", 'play cannot be read at "k"'),
        (BARE + "yphkz", "no contract"),
        (BARE + "yc4snyphkaz", "West follows out of turn"),
        (BARE + "yc4snyphks4z", "could follow to hearts"),
        (BARE + "yc4snyphk3a2yt13z", "has won 0 with 12 to come"),
        (BARE.replace("z", "z1sppp") + "yc4snz", "ends in 1S by North"),
    ],
)
def test_what_cannot_have_happened_is_refused(link, cause):
    with pytest.raises(InvalidError, match=cause):
        links.read(link)


def test_a_play_that_does_not_fit_the_deal_is_left_out():
    wrong = TableRecord(cards=(PlayedCard(Seat.EAST, Card.parse("AS")),), stated=FOUR_SPADES)
    assert links.write(replace(Record.for_board(1, SPADES), table_record=wrong)) == BARE + "yc4snz"
