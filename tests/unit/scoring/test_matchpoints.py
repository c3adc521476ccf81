"""Matchpointing a board, including Neuberg's formula and artificial scores."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.model.sessions.rules import ShortBoards
from appliance.scoring.boards.matchpoints import neuberg, top
from appliance.scoring.figures import rounded
from tests.support.builders.nights import Split, exact, figures

SECTIONS_POOLED = [-400, *[-120] * 4, -110, 0, 0, 0, *[50] * 4, 100, 150, 500]


@pytest.mark.parametrize(
    ("expected", "scores", "published", "within"),
    [
        # The English Bridge Union's article on fouled boards.
        (10, range(7), [0.4, 3.3, 6.1, 9.0, 11.9, 14.7, 17.6], 0.05),
        (10, range(3), [2.3, 9.0, 15.7], 0.05),
        # Its directors' forum.
        (5, range(2), [1.5, 6.5], 0),
        # Travellers printed by EBUScore.
        (8, [50, -110, -110, -140, -200, -300, -400], [0.14, 2.43, 4.71, 7, 10.43, 13.86], 0.005),
        (17, SECTIONS_POOLED, [0.06, 5.38, 10.69, 14.94, 22.38, 27.69, 29.81, 31.94], 0.0051),
    ],
)
def test_published_neuberg_figures(expected, scores, published, within):
    worth = neuberg(Counter(scores), expected)
    assert [worth[score] for score in sorted(worth)] == pytest.approx(published, abs=within)


@given(st.lists(st.integers(-5, 5), min_size=1, max_size=40), st.integers(0, 10))
def test_a_board_gives_out_an_average_for_each_result(scores, absent):
    expected = len(scores) + absent
    ns, ew = neuberg(Counter(scores), expected), neuberg(Counter(-s for s in scores), expected)
    assert sum(ns[score] for score in scores) == len(scores) * (expected - 1)
    assert all(ns[score] + ew[-score] == top(expected) for score in scores)
    assert sorted(ns, key=ns.get) == sorted(ns)


@pytest.mark.parametrize(
    ("exact", "shown"), [("54.375", "54.38"), ("35.625", "35.63"), ("2/3", "0.67"), ("60", "60.00")]
)
def test_a_half_is_rounded_up(exact, shown):
    assert str(rounded(Fraction(exact))) == shown


def test_neubergs_formula_is_exact():
    assert list(neuberg(Counter(range(7)), 10).values()) == [
        Fraction(n, 7) for n in range(3, 124, 20)
    ]
    worth = neuberg(Counter([1, 2, 3, 4, 5, 5]), 7)  # 3 is worth 4 among the six, and 5 is worth 9
    assert [worth[3], worth[5]] == pytest.approx([4.8333, 10.6667], abs=0.00005)


def test_an_average_is_left_out_and_gets_its_share_of_the_full_top():
    ns, _ = figures(50, -110, -110, -140, -200, -300, -400, (50, 50))
    assert ns == pytest.approx([13.86, 10.43, 10.43, 7, 4.71, 2.43, 0.14, 7], abs=0.005)


WBU_TRAVELLER = [150, 400, 420, -50, 400, (60, 40)]


@pytest.mark.parametrize(
    ("way", "ns", "ew"),
    [
        (ShortBoards.NEUBERG, "2.6 6.2 9.8 0.2 6.2 6", "7.4 3.8 0.2 9.8 3.8 4"),
        (ShortBoards.HAND, "3 6 9 1 6 6", "7 4 1 9 4 4"),
    ],
)
def test_the_welsh_bridge_unions_traveller(way, ns, ew):
    assert figures(*WBU_TRAVELLER, short_boards=way) == (exact(ns), exact(ew))


def test_the_same_scores_with_a_smaller_top_as_brian_gives_them():
    assert figures(*WBU_TRAVELLER[:5], expected=6, short_boards=ShortBoards.HAND)[0] == exact(
        "2 5 8 0 5"
    )


@pytest.mark.parametrize(
    ("scores", "expected", "ns", "ew"),
    [
        ([420, 170, -50], 10, "12.6 10.8 9", "9 10.8 12.6"),
        ([420, 420], 6, "6 6", "6 6"),
        ([420, 170], 6, "6.5 5.5", "5.5 6.5"),
        ([420, 170, -50], 8, "37/3 7 5/3", "5/3 7 37/3"),  # too large a share, so Neuberg
        ([420], 6, "6", "6"),
    ],
)
def test_small_groups(scores, expected, ns, ew):
    assert figures(*scores, expected=expected) == (exact(ns), exact(ew))


@pytest.mark.parametrize("off", [{"closed": False}, {"small_groups": False}])
def test_the_small_group_rule_is_off_during_play_or_by_choice(off):
    assert figures(420, 170, -50, expected=10, **off)[0] == exact("47/3 9 7/3")


def test_each_form_of_a_fouled_board_is_scored_alone():
    fouled = dict.fromkeys(["N8", "N9", "N10"], 2)
    ns, ew = figures(*range(10, 80, 10), 420, 170, -50, groups=fouled)
    assert ns == [*(Fraction(n, 7) for n in range(3, 124, 20)), *exact("12.6 10.8 9")]
    assert ew[7:] == exact("9 10.8 12.6")


def test_the_white_books_weighted_score():
    ns, ew = figures(650, -100, -100, -200, -200, {650: "0.3", -100: "0.7"})
    assert (ns, ew[-1]) == (exact("9.7 5.7 5.7 1 1 6.9"), Fraction("3.1"))


def test_the_split_and_weighted_score_of_kbs_figure_35():
    thirds = dict.fromkeys([450, 420, -50], "1/3")
    assert figures(420, 420, 170, -50, Split(thirds, 0)) == (
        exact("6 6 8/3 1/3 5"),
        exact("1 1 4 8 6"),
    )


def test_one_side_can_have_a_real_score_and_the_other_an_average():
    assert figures(420, 170, Split(-50, "60%")) == (exact("4 2 0"), exact("0.5 3.5 2.4"))
