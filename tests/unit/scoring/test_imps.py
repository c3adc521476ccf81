"""The IMP scale, and Butler and cross-IMP scoring."""

from collections import Counter
from fractions import Fraction

import pytest

from appliance.model.sessions.rules import ShortBoards
from appliance.scoring.boards import imps
from tests.support.builders.nights import Split, board, exact, figures, scored

LAW_78 = "20 50 90 130 170 220 270 320 370 430 500 600 750 900 1100 1300 1500 1750 2000 2250 2500"
SHORT = [620, 620, 170, 140, -100]
WEIGHTED = [620, 620, -100, -200, -200, {650: "0.3", -100: "0.7"}]


def test_every_step_of_the_scale():
    for swing, least in enumerate([*map(int, LAW_78.split()), 3000, 3500, 4000], 1):
        assert [imps.imps(each) for each in (least - 10, least, -least)] == [
            swing - 1,
            swing,
            -swing,
        ]
    assert imps.imps(15200) == 24


@pytest.mark.parametrize(
    ("scores", "expected", "drop", "mean", "datum", "swings"),
    [
        (
            [980] * 3 + [480] * 11 + [450] * 7 + [-50],
            0,
            0,
            514.55,
            510,
            "10 " * 3 + "-1 " * 11 + "-2 " * 7 + "-11",
        ),
        ([620] * 4 + [170] * 3, 0, 1, 440, 440, "5 5 5 5 -7 -7 -7"),
        (
            [420] * 3 + [430, 450] + [-50] * 4 + [-100],
            0,
            1,
            186.25,
            190,
            "6 6 6 6 6 -6 -6 -6 -6 -7",
        ),
        (SHORT, 8, 1, 300, 300, "8 8 -4 -4 -9"),
        (SHORT, 5, 1, 310, 310, "7 7 -4 -5 -9"),
        (WEIGHTED, 0, 1, 109, 110, "11 11 -5 -7 -7 -0.2"),
        ([420, 430], 0, None, 425, 430, "0 0"),
        ([-420, -430], 0, None, -425, -430, "0 0"),
        ([600, 0, 0], 0, None, 200, 200, "9 -5 -5"),  # nothing is dropped from fewer than four
        ([600, 0, 0, 0], 0, None, 0, 0, "12 0 0 0"),
    ],
)
def test_butler(scores, expected, drop, mean, datum, swings):
    travellers = {1: board(*scores), 2: board(*[0] * expected, first=100)}
    traveller, _, side = scored(travellers, method="butler", butler_drop=drop).line("N1", 1)
    assert traveller.mean(side) == pytest.approx(mean, abs=0.005)
    assert imps.datum(traveller.mean(side)) == datum
    ns, ew = figures(*scores, expected=expected, method="butler", butler_drop=drop)
    assert ns == exact(swings) == [-each for each in ew]


@pytest.mark.parametrize(
    ("scores", "published"),
    [
        (
            [480, 980, 450, 450, 480, 480, 430, 510],
            [-1.14, 10.86, -2.14, -2.14, -1.14, -1.14, -3, -0.14],
        ),
        ([730, -170, 100, -420, -400], [14, -2.25, 4.25, -8.25, -7.75]),
    ],
)
def test_published_cross_imps(scores, published):
    assert figures(*scores, method="cross_imps")[0] == pytest.approx(published, abs=0.005)


def test_cross_imps_are_shared_over_the_comparisons():
    scores = [420, 450, -100, -200, 400, 590]
    assert imps.against_all(420, Counter(scores)) == 18
    assert figures(*scores, method="cross_imps")[0][0] == Fraction("3.6")


def test_cross_imps_on_a_short_board():
    scaled, _ = figures(*SHORT, expected=8, method="cross_imps")
    assert [7 * each for each in scaled] == exact("51.2 51.2 -19.2 -24 -59.2")
    unscaled, _ = figures(*SHORT, expected=8, method="cross_imps", short_boards=ShortBoards.HAND)
    assert unscaled == exact("8 8 -3 -3.75 -9.25")


def test_cross_imps_with_a_weighted_score():
    ns, _ = figures(*WEIGHTED, method="cross_imps")
    assert [5 * each for each in ns] == exact("46.1 46.1 -21.9 -35 -35 -0.3")


@pytest.mark.parametrize("method", ["butler", "cross_imps"])
def test_averages_at_imps(method):
    assert figures(0, 0, (60, 40), method=method) == (exact("0 0 2"), exact("0 0 -2"))
    assert figures(0, 0, (50, 60), method=method, average_imps=3) == (
        exact("0 0 0"),
        exact("0 0 3"),
    )
    night = scored({1: board(600, 0, 0, 0), 2: board((60, 40), 0, 0, 0)}, method=method)
    assert night.line("N1", 2)[1][1:3] == (12, -12)  # each pair's own average goes further


def test_a_split_score_has_a_datum_for_each_direction():
    ns, ew = figures(0, 0, Split(0, 600), method="butler")
    assert (ns, ew) == (exact("0 0 0"), exact("5 5 -9"))
