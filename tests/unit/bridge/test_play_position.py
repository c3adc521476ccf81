"""A position in the play, and the stored values of opening leads."""

from random import Random

import pytest

from appliance.bridge import play
from appliance.bridge.cards import Card
from appliance.bridge.contracts import Strain
from appliance.bridge.opening_leads import OpeningLeads
from appliance.bridge.play_position import PlayPosition
from appliance.bridge.seats import Seat, Side
from appliance.errors import InvalidError
from tests.support.builders.deals import SPADES, shuffled


def four_spades(cards):
    return PlayPosition.reached(SPADES, Strain.SPADES, Seat.NORTH, map(Card.parse, cards.split()))


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("AH", "East cannot play the ace of hearts to trick 1: it is in West’s hand."),
        ("KH QS", "South cannot play the queen of spades to trick 1: hearts were led."),
        ("KH 3H 4H 2H KH", "East cannot play the king of hearts to trick 2: it has been played"),
        ("KH 3H AH 2H QH", "West cannot play the queen of hearts to trick 2: it is in East’s"),
    ],
)
def test_an_illegal_card_is_refused_with_the_reason(cards, said):
    with pytest.raises(InvalidError, match=said):
        four_spades(cards)


def test_the_cards_that_are_left_lack_those_of_the_unfinished_trick():
    left = "N:AKJ85.72.KQ4.A63 73.QJ96.J85.K92 QT64.8.A972.QJ5 92.AT54.T63.T874"
    assert four_spades("KH 3H").hands_as_pbn() == left


@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_legal_cards_is_a_legal_play_with_the_same_tricks(seed):
    random, deal, cards = Random(seed), shuffled(seed), []
    position = PlayPosition.reached(deal, random.choice(list(Strain)), Seat.WEST)
    while not position.is_over:
        cards.append(play.PlayedCard(position.turn, random.choice(position.legal_cards)))
        position = position.after(cards[-1].card)
    assert (len(cards), play.first_illegal_card(deal, cards)) == (52, None)
    assert position.declarers_tricks == play.tricks_won(cards, position.strain, Side.EW)
    with pytest.raises(InvalidError, match="more than 13 tricks"):
        position.after(cards[0].card)


def test_opening_leads_are_combined_and_survive_being_stored():
    easts = dict(zip(SPADES.hand(Seat.EAST), range(1, 14), strict=True))
    souths = dict.fromkeys(SPADES.hand(Seat.SOUTH), 0)
    one = OpeningLeads(SPADES).with_tricks(Seat.NORTH, Strain.SPADES, easts)
    other = OpeningLeads(SPADES).with_tricks(Seat.EAST, Strain.NOTRUMP, souths)
    both = OpeningLeads.parse(SPADES, str(one.combined_with(other)))
    assert both.tricks(Seat.NORTH, Strain.SPADES) == easts
    assert both.tricks(Seat.EAST, Strain.NOTRUMP) == souths
    assert both.tricks(Seat.SOUTH, Strain.SPADES) is None


@pytest.mark.parametrize("text", ["", "," * 20, "777" + "," * 19, "e" * 13 + "," * 19])
def test_damaged_opening_leads_are_refused(text):
    with pytest.raises(InvalidError, match="cannot be read"):
        OpeningLeads.parse(SPADES, text)
