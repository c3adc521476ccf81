from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.scoring.figures import rounded
from appliance.scoring.matchpoints import matchpoints, top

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
    worth = matchpoints(scores, expected)
    assert [worth[score] for score in sorted(worth)] == pytest.approx(published, abs=within)


@given(st.lists(st.integers(-5, 5), min_size=1, max_size=40), st.integers(0, 10))
def test_a_board_gives_out_an_average_for_each_result(scores, absent):
    expected = len(scores) + absent
    ns, ew = matchpoints(scores, expected), matchpoints([-each for each in scores], expected)
    assert sum(ns[score] for score in scores) == len(scores) * (expected - 1)
    assert all(ns[score] + ew[-score] == top(expected) for score in scores)
    assert sorted(ns, key=ns.get) == sorted(ns)


@pytest.mark.parametrize(
    ("exact", "shown"), [("54.375", "54.38"), ("35.625", "35.63"), ("2/3", "0.67"), ("60", "60.00")]
)
def test_a_half_is_rounded_up(exact, shown):
    assert str(rounded(Fraction(exact))) == shown
