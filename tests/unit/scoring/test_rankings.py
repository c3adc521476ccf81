"""Pairs' totals and places, with averages, ties and sit-outs."""

from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from appliance.errors import ConflictError
from appliance.model.people.person import Stratum
from appliance.model.results.entrants import EntrantOptions
from appliance.model.sessions.rules import Handicaps, Pooling, ShortBoards
from appliance.scoring.figures import rounded
from appliance.scoring.rankings import handicaps
from appliance.scoring.sessions.scored_session import score_session
from tests.support.builders.nights import (
    DIRECTIONS,
    board,
    exact,
    figures,
    scored,
    section,
    session,
)
from tests.support.oracles import independent_scoring


def listing(ranking):
    return [f"{row.place_text} {row.entrant.number}" for row in ranking.standings]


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
    assert standing.score == Fraction(others) + Fraction(worth)
    assert str(rounded(standing.percent)) == final


def test_a_board_not_played_is_one_board_fewer_and_no_average():
    standings = scored({1: board(420, 170, -50), 2: board(None, 100, 110)}).standings
    assert (standings["N1"].total.boards, standings["N1"].percent) == (1, 100)
    assert standings["N3"].score == Fraction("3.5")


def test_a_pass_out_is_compared_like_any_score():
    standings = scored({1: board(110, 0, -50)}).standings
    assert [standings[pair].score for pair in ("N2", "E2")] == [2, 2]


def test_tied_pairs_share_a_place_and_the_next_is_skipped():
    ns, ew = scored({1: board(450, 430, 420, 420, -50)}, DIRECTIONS).rankings
    assert [row.place_text for row in ns.standings] == ["1", "2", "3=", "3=", "5"]
    assert [row.place_text for row in ew.standings] == ["1", "2=", "2=", "4", "5"]
    assert (str(ns.title), str(ew.title)) == ("North–South", "East–West")


def test_nobody_is_placed_while_there_is_nothing_to_compare():
    standings = scored({1: board(420), 2: board((60, 40))}).standings.values()
    assert {(each.place.number, each.percent) for each in standings} == {(None, None)}


def test_a_pair_that_sits_out_is_ranked_on_its_own_boards():
    travellers = {number: board(6, 1, 3, 5, 7, 9) for number in range(1, 23)}
    travellers |= {number: board(None, 1, 3, 5, 7, 9) for number in (23, 24)}
    row = scored(travellers).standings["N1"]
    assert (row.score, row.percent, row.total.factored) == (132, 60, 144)


def test_by_hand_the_total_is_divided_by_the_sum_of_unequal_tops():
    travellers = {1: board(3, 2, 1), 2: board(1, 2)}
    assert scored(travellers, short_boards=ShortBoards.HAND).standings["N1"].percent == Fraction(
        400, 6
    )


def test_imp_totals_are_scaled_up_for_a_sit_out():
    travellers = {1: board(420, 170, 170), 2: board(None, 110, 110), 3: board(0, 0, 0)}
    assert scored(travellers, method="cross_imps").standings["N1"].score == 9  # 6 from two boards


@pytest.mark.parametrize(
    ("method", "fine", "costs"),
    [
        ("matchpoints", (-25, "top"), "2.5"),
        ("matchpoints", (-10, "top"), "1"),
        ("butler", (-4, "imps"), "4"),
        ("cross_imps", (-25, "top"), "4"),
        ("aggregate", (-25, "top"), "200"),
        ("matchpoints", (-2, "imps"), "1.25"),
    ],
)
def test_a_fine_costs_the_offender_alone(method, fine, costs):
    travellers = {number: board(60, 10, 30, 50, 70, 90) for number in range(1, 25)}
    before = scored(travellers, method=method).standings
    after = scored(travellers, method=method, fines=[("N1", *fine)]).standings
    lost = {pair: before[pair].score - after[pair].score for pair in before}
    assert {pair: each for pair, each in lost.items() if each} == {"N1": Fraction(costs)}
    if costs == "2.5":
        assert str(rounded(before["N1"].percent - after["N1"].percent)) == "1.04"


def test_aggregate_credits_a_missed_board_with_its_mean():
    standings = scored(
        {1: board(420, 170, -50), 2: board(None, 100, 200)}, method="aggregate"
    ).standings
    assert [standings[pair].score for pair in ("N1", "E1", "N3")] == [570, -570, 150]


def test_averages_rulings_and_fouls_at_aggregate():
    ns, ew = figures(400, 200, (60, 40), {600: "1/2", 0: "1/2"}, method="aggregate")
    assert (ns, ew) == (exact("400 200 400 300"), exact("-400 -200 -400 -300"))
    ns, _ = figures(400, 200, -100, -200, groups={"N3": 2, "N4": 2}, method="aggregate")
    assert ns == exact("400 200 350 250")


@pytest.mark.parametrize("second_group", [["N1"], ["N2", "N3"]])
def test_at_aggregate_it_does_not_matter_which_group_is_the_first(second_group):
    ns, _ = figures(1430, 110, 90, groups=dict.fromkeys(second_group, 2), method="aggregate")
    assert ns == [200, 110, 90]


def test_aggregate_is_refused_if_a_pair_changes_direction():
    with pytest.raises(ConflictError, match="pair B sits both North–South and East–West"):
        scored({1: [("A", "B", 420)], 2: [("B", "C", 100)]}, method="aggregate")


@pytest.mark.parametrize(
    ("pooling", "boards", "percent", "titles"),
    [
        (Pooling.AUTO, 1, Fraction(100, 3), ["Overall", "Section A", "Section B"]),
        (Pooling.APART, 1, 100, ["Section A", "Section B", "All sections"]),
        (Pooling.AUTO, 2, 100, ["Section A", "Section B", "All sections"]),
        (Pooling.TOGETHER, 2, 100, ["Overall", "Section A", "Section B"]),
    ],
)
def test_sections(pooling, boards, percent, titles):
    a, b = section({1: board(20, 10)}), section({boards: board(40, 30, first=3)}, "B")
    night = score_session(session(a, b, sections=pooling))
    assert night.standings["N1"].percent == percent
    assert [str(each.title) for each in night.rankings + night.other_rankings] == titles


def test_a_pair_that_is_not_competing_is_compared_but_takes_no_place():
    night = scored(
        {1: board(30, 20, 10)}, DIRECTIONS, terms={"N1": EntrantOptions(competing=False)}
    )
    assert listing(night.rankings[0]) == ["NC N1", "1 N2", "2 N3"]
    assert night.standings["N2"].percent == 50


def test_handicaps_and_strata_are_ranked_beside_the_plain_result():
    terms = {
        "N2": EntrantOptions(
            usual_handicap=Fraction(1), own_handicap=Fraction(26), usual_stratum=Stratum.B
        ),
        "N4": EntrantOptions(usual_stratum=Stratum.C),
    }
    night = scored(
        {1: board(50, 40, 30, 20, 10)},
        DIRECTIONS,
        terms=terms,
        handicaps=Handicaps.TYPED,
        stratified=True,
    )
    others = {str(each.title): each for each in night.other_rankings}
    assert listing(night.rankings[0])[:2] == ["1 N1", "2 N2"]
    assert listing(others["With handicaps, North–South"])[:2] == ["1 N2", "2 N1"]
    assert others["With handicaps, North–South"].standings[0].percent == 101
    assert listing(others["Stratum B, North–South"]) == ["1 N2", "2 N4"]
    assert listing(others["Stratum C, North–South"]) == ["1 N4"]


def test_a_handicap_from_history_is_as_scorebridge_gives_it():
    players = [handicaps.from_history([each] * 12) for each in exact("52.35 53.85")]
    assert handicaps.of_pair(players) == Fraction("-3.1")
    assert handicaps.from_history([Fraction(62)]) == -1  # one session says little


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
    standings = scored(travellers).standings  # five results are too few for a small group
    percents = independent_scoring.percentages(travellers)
    assert {pair: each.percent for pair, each in standings.items()} == percents
    assert {
        pair: each.place.number for pair, each in standings.items()
    } == independent_scoring.places(percents)
