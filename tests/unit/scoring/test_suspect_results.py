"""Detecting results that were probably entered wrongly."""

import pytest

from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.makeable import Makeable
from appliance.bridge.seats import Seat
from appliance.model.results.deals import DealtBoard
from appliance.model.results.outcomes import Played, Points
from appliance.model.results.result import Result, pairs_seated
from appliance.scoring.suspect_results import review
from tests.support.builders.deals import SPADES
from tests.support.samples import sample
from tools import measure_suspect_results

TABLE = Makeable.parse("8a5a88a5a85373553735")


def outcome(text):
    if isinstance(text, int):
        return Points(text)
    contract, declarer, tricks, *lead = text.split()
    return Played(Contract.parse(contract), Seat(declarer), int(tricks), *map(Card.parse, lead))


def doubts(*entries, dealt=None):
    lines = [
        Result(1, pairs_seated(f"n{n}", f"e{n}"), each, each)
        for n, each in enumerate(map(outcome, entries))
    ]
    found = review(lines, {1: dealt} if dealt else {}).results
    return [(each.ground, each.fix, each.pressing) for each in found]


def test_a_lead_shows_who_was_declarer():
    assert doubts("4S N 10 KH", dealt=DealtBoard(SPADES)) == []
    assert doubts("4S W 10 KH", dealt=DealtBoard(SPADES)) == [("lead", outcome("4S N 10 KH"), True)]
    assert doubts("4S S 10 KH", dealt=DealtBoard(SPADES)) == [
        ("lead", outcome("4S N 10 KH"), False)
    ]


def test_a_mis_keyed_lead_does_not_hand_a_sound_contract_to_the_other_side():
    assert doubts("4S N 10 KD", dealt=DealtBoard(SPADES)) == [("lead", None, False)]


def test_a_contract_in_the_other_sides_suit_unless_it_went_as_badly_as_it_should():
    assert doubts("4S E 10", dealt=DealtBoard(SPADES, TABLE)) == [
        ("suit", outcome("4S N 10"), True)
    ]
    assert doubts("2S E 3", dealt=DealtBoard(SPADES, TABLE)) == []


def test_two_down_entered_for_two_over():
    found = doubts("2S N 6", "4S N 10", dealt=DealtBoard(SPADES, TABLE))
    assert found == [("tricks", outcome("2S N 10"), True)]
    assert doubts("2S N 6", "4S N 7", dealt=DealtBoard(SPADES, TABLE)) == []


def test_with_no_deal_the_field_alone_is_used():
    assert doubts("4S S 10", "4S S 11", "4S E 10") == [("direction", outcome("4S S 10"), True)]
    assert doubts("4S S 10", "4S E 10") == []
    assert doubts("1NT S 7", "1NT S 7", "1NT E 7") == []
    assert doubts(420, 420, 450, -420) == [("direction", Points(420), True)]


@pytest.mark.long_sweep
def test_wrong_declarers_are_caught_on_real_sessions():
    """Without DDS, which would take minutes. docs/hands.md has the whole measurement."""
    sessions = list(measure_suspect_results.sample_sessions(sample("")))
    for leads, least in ((True, 0.95), (False, 0.6)):
        tally = measure_suspect_results.measure(sessions, range(3), leads, True, lambda _: None)
        assert tally["caught"] >= least * tally["swapped"] > 0
        assert tally["alarms"] <= 2 * tally["sessions"] == 72
