import datetime
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from appliance.bridge.seats import Side
from appliance.model.entrants import Entrant
from appliance.model.outcomes import Artificial, NotPlayed, PassedOut, Points
from appliance.model.plan import Layout
from appliance.model.results import Result, pairs_seated
from appliance.model.session import ClubDetails, Details, Section, Session
from appliance.scoring.figures import rounded
from appliance.scoring.rankings import score_session
from tests.support import by_hand


def outcomes(score):
    if isinstance(score, tuple):
        return map(Artificial, score)
    return [NotPlayed() if score is None else Points(score) if score else PassedOut()] * 2


def scored(travellers, directions=None):
    results = [
        Result(board, pairs_seated(ns, ew), *outcomes(score))
        for board, lines in travellers.items()
        for ns, ew, score in lines
    ]
    pairs = sorted({pair for result in results for pair in (result.ns, result.ew)})
    layout = Layout(entrants=tuple(Entrant(n, n, (directions or {}).get(n[0])) for n in pairs))
    section = Section("A", layout=layout, results={each.key: each for each in results})
    details = Details("Pairs", datetime.date(2026, 3, 3))
    return score_session(Session("", details, ClubDetails(), (section,)))


def board(*scores):
    return [(f"N{table}", f"E{table}", score) for table, score in enumerate(scores, 1)]


def test_the_welsh_bridge_unions_traveller_with_an_average():
    standings = scored({1: board(150, 400, 420, -50, 400, (60, 40))}).standings
    ns = [standings[f"N{table}"].matchpoints for table in range(1, 7)]
    assert ns == [Fraction(each) for each in ("2.6", "6.2", "9.8", "0.2", "6.2", "6")]
    assert standings["E6"].matchpoints == 4


@pytest.mark.parametrize(
    ("others", "award", "worth", "final"),
    [
        ("149.5", 60, "6.5", "65.00"),
        ("126.5", 60, "6", "55.21"),
        ("126.5", 40, "4", "54.38"),
        ("80.5", 40, "3.5", "35.00"),
        ("80.5", 50, "5", "35.63"),
    ],
)
def test_60_or_40_unless_the_pairs_own_percentage_goes_further(others, award, worth, final):
    """Top 10 and 24 boards, of which one is artificial. N1 earns `others` on the rest."""
    travellers = {24: board((award, 50), 1, 2, 3, 4, 5)}
    # Third of four results is 6.5 after Neuberg. A full board gives N1 any whole figure.
    travellers[23] = board(3, 1, 2, 4, None, None)
    each, extra = divmod(int(Fraction(others) - Fraction("6.5")), 22)
    for number in range(1, 23):
        travellers[number] = board(each + (number <= extra), 1, 3, 5, 7, 9)
    standing = scored(travellers).standings["N1"]
    assert standing.matchpoints == Fraction(others) + Fraction(worth)
    assert str(rounded(standing.percent)) == final


def test_a_board_not_played_is_one_board_fewer_and_no_average():
    standings = scored({1: board(420, 170, -50), 2: board(None, 100, 110)}).standings
    assert (standings["N1"].boards, standings["N1"].percent) == (1, 100)
    assert standings["N3"].matchpoints == Fraction("3.5")


def test_a_pass_out_is_compared_like_any_score():
    standings = scored({1: board(110, 0, -50)}).standings
    assert [standings[pair].matchpoints for pair in ("N2", "E2")] == [2, 2]


def test_tied_pairs_share_a_place_and_the_next_is_skipped():
    directions = {"N": Side.NS, "E": Side.EW}
    ns, ew = scored({1: board(450, 430, 420, 420, -50)}, directions).rankings
    assert [row.place_text for row in ns.standings] == ["1", "2", "3=", "3=", "5"]
    assert [row.place_text for row in ew.standings] == ["1", "2=", "2=", "4", "5"]
    assert (ns.title, ew.title) == ("North–South", "East–West")


def test_nobody_is_placed_while_there_is_nothing_to_compare():
    standings = scored({1: board(420), 2: board((60, 40))}).standings.values()
    assert {(each.place, each.percent) for each in standings} == {(None, None)}


@st.composite
def nights(draw):
    awards = st.sampled_from([40, 50, 60])
    scores = st.sampled_from([-200, -50, 0, 110, 420, 450]) | st.tuples(awards, awards)
    travellers = {}
    for number in range(1, draw(st.integers(1, 8)) + 1):
        seats = draw(st.permutations("ABCDEFGHIJK"))
        lines = draw(st.lists(scores, min_size=1, max_size=5))
        travellers[number] = [(seats.pop(), seats.pop(), score) for score in lines]
    assume(max(map(len, travellers.values())) > 1)
    return travellers


@given(nights())
def test_any_night_scores_as_it_would_by_hand(travellers):
    standings = scored(travellers).standings
    percents = by_hand.percentages(travellers)
    assert {pair: each.percent for pair, each in standings.items()} == percents
    assert {pair: each.place for pair, each in standings.items()} == by_hand.places(percents)
