"""Writing LIN, and reading it back."""

from dataclasses import replace

import pytest

from appliance.bridge.auction import Declared
from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.play import PlayedCard
from appliance.bridge.records import Record, Tag
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import TableRecord
from appliance.formats.deals import lin
from tests.support.builders.deals import ESSAY_TRICKS, SPADES, essay, eventful, only


def test_the_essays_board_is_written_in_bbos_own_keys():
    record = replace(only(essay(ESSAY_TRICKS)), tags=(Tag("North", "Ada Quill"),))
    written = lin.write([record]).decode()
    assert written.startswith(
        "qx|o1|pn|,,Ada Quill,|st||md|3S754HA2DQT752C732,SQTHT6543D643CQJ4,SA9863HKQ987DK8CT,"
        "SKJ2HJDAJ9CAK9865|rh||ah|Board 1|sv|o|mb|1S|mb|2C|mb|2S|mb|3C|mb|3H|mb|5C|mb|d|mb|p|"
        "mb|p|mb|p|pg||pc|C2|pc|CQ|pc|CT|pc|C5|pg||pc|SQ|"
    )
    assert written.endswith("pc|D8|mc|10|pg||\r\n")


def test_any_record_comes_back_legal_with_its_result_and_all_that_lin_can_hold():
    records = [eventful(seed) for seed in range(300)]
    found = lin.read(lin.write(records).decode())
    assert not found.faults
    whole = 0
    for record, back in zip(records, found.records, strict=True):
        sent, read = record.table_record, back.table_record
        assert replace(back, table_record=sent) == record
        assert (read.declared, read.tricks) == (sent.declared, sent.tricks)
        calls, cards = (
            [[(e.seat, e.call, e.annotation.note) for e in each.calls] for each in (sent, read)],
            [[(e.seat, e.card) for e in each.cards] for each in (sent, read)],
        )
        assert calls[1] == calls[0][: len(calls[1])]
        assert cards[1] == cards[0][: len(cards[1])]
        if not any(sent.irregularities(record.dealer)):
            assert (calls[1], cards[1]) == (calls[0], cards[0])
            whole += 1
    assert whole > 20


@pytest.mark.parametrize("contract", ["4S", "3NTX", "1CXX"])
@pytest.mark.parametrize("declarer", Seat)
def test_a_bare_contract_with_its_lead_and_tricks_comes_back_with_no_auction(contract, declarer):
    leader = declarer.after()
    bare = TableRecord(
        cards=(PlayedCard(leader, SPADES.hand(leader)[0]),),
        stated=Declared(Contract.parse(contract), declarer),
        stated_tricks=9,
        no_more_cards=True,
    )
    record = replace(Record.for_board(2, SPADES), table_record=bare)
    assert only(lin.write([record])) == record


def test_a_bare_pass_out_comes_back():
    record = replace(Record.for_board(3, SPADES), table_record=TableRecord(stated_passed_out=True))
    assert only(lin.write([record])) == record


def test_names_stay_text():
    names = {"South": "Zoë|mb|7N|", "West": "Ash, Jr\n", "North": "50%7Cpc%7CSA", "East": "李"}
    tags = tuple(Tag(*each) for each in names.items())
    back = only(lin.write([replace(Record.for_board(1, SPADES), tags=tags)]))
    assert [each.value for each in back.tags] == ["Zoë mb 7N", "Ash Jr", "50% 7Cpc% 7CSA", "李"]
    assert back.table_record == TableRecord()


def test_a_card_that_nobody_recorded_ends_the_play_in_a_claim():
    cards = (PlayedCard(Seat.EAST, Card.parse("KH")), PlayedCard(Seat.SOUTH, None))
    played = TableRecord(
        cards=(*cards, PlayedCard(Seat.WEST, Card.parse("4H"))),
        stated=Declared(Contract.parse("4S"), Seat.NORTH),
        stated_tricks=10,
    )
    written = lin.write([replace(Record.for_board(1, SPADES), table_record=played)])
    assert written.endswith(b"pg||pc|HK|mc|10|pg||\r\n")
