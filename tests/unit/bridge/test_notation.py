"""Reading and writing contracts and cards, and each board's dealer and vulnerability."""

from itertools import product

import pytest

from appliance.bridge.boards import dealer, vulnerability
from appliance.bridge.cards import RANKS, SUITS, Card
from appliance.bridge.contracts import LEVELS, Contract, Risk, Strain
from appliance.bridge.seats import Side
from appliance.errors import InvalidError
from tests.support.oracles import independent_scoring


def test_every_contract_and_card_reads_back():
    contracts = [Contract(*each) for each in product(LEVELS, Strain, Risk)]
    cards = [Card(*each) for each in product(SUITS, RANKS)]
    assert [Contract.parse(str(each)) for each in contracts] == contracts
    assert [Card.parse(str(each)) for each in cards] == cards


@pytest.mark.parametrize(("text", "meant"), [("3n", "3NT"), (" 2h x", "2HX"), ("1C**", "1CXX")])
def test_other_spellings_of_a_contract(text, meant):
    assert str(Contract.parse(text)) == meant


@pytest.mark.parametrize("text", ["", "8S", "0NT", "4", "S", "4SXXX", "4Z", "44S"])
def test_what_is_not_a_contract(text):
    with pytest.raises(InvalidError, match="contract"):
        Contract.parse(text)


@pytest.mark.parametrize("text", ["10C", "C10", "tc", "CT"])
def test_a_card_either_way_round(text):
    assert Card.parse(text) == Card("C", "T")


@pytest.mark.parametrize("board", range(1, 37))
def test_boards_are_marked_as_law_2_says(board):
    assert dealer(board) == "WNES"[board % 4]
    vulnerable = "".join(side for side in Side if vulnerability(board).covers(side))
    assert vulnerable == independent_scoring.VULNERABLE[(board - 1) % 16]
