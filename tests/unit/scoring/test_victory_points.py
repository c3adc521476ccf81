"""The published victory point scales: the WBF's two, and the EBU's for Swiss pairs."""

from fractions import Fraction

import pytest

from appliance.scoring.matches import victory_points

SIXTEEN_BOARDS = """
    10.00 10.31 10.61 10.91 11.20 11.48 11.76 12.03 12.29 12.55 12.80 13.04 13.28 13.52 13.75 13.97
    14.18 14.39 14.60 14.80 15.00 15.19 15.38 15.56 15.74 15.92 16.09 16.26 16.42 16.58 16.73 16.88
    17.03 17.17 17.31 17.45 17.59 17.72 17.85 17.97 18.09 18.21 18.33 18.44 18.55 18.66 18.77 18.87
    18.97 19.07 19.16 19.25 19.34 19.43 19.52 19.61 19.69 19.77 19.85 19.93 20.00 20.00
"""
DISCRETE = {
    3: "0 1 3 5 7 9 12 15 18 23",
    4: "0 2 4 6 8 11 14 17 21 26",
    5: "0 2 4 6 9 12 15 19 24 30",
    6: "0 2 4 7 10 13 17 21 26 32",
    7: "0 2 5 8 11 14 18 23 28 35",
    8: "0 3 6 9 12 16 20 25 30 38",
    10: "0 3 6 9 13 17 22 27 34 42",
    12: "1 4 7 11 15 19 24 30 37 46",
    14: "1 4 8 12 16 21 26 33 40 50",
    16: "1 4 8 12 17 22 28 35 43 53",
    24: "1 5 10 15 21 27 34 43 53 65",
    32: "2 7 12 18 24 32 40 50 61 76",
}
SWISS_PAIRS = {
    (1, 4): "50.92 52.80 54.71 56.70 58.80 61.08 63.63 66.61 70.36 75.95",
    (5, 6): "50.78 52.39 54.02 55.72 57.51 59.45 61.62 64.17 67.37 72.13",
    (7, 9): "50.65 51.98 53.33 54.74 56.23 57.83 59.64 61.75 64.40 68.35",
    (10, 13): "50.54 51.65 52.78 53.95 55.19 56.53 58.04 59.80 62.01 65.30",
    (14, 19): "50.45 51.38 52.32 53.30 54.34 55.45 56.71 58.18 60.03 62.78",
    (20, 27): "50.38 51.16 51.94 52.77 53.63 54.57 55.62 56.85 58.40 60.71",
}
HALF_MATCHES = {
    (1, 2): "51.86 55.70 59.94 65.12 73.15",
    (3, 3): "51.59 54.87 58.48 62.89 69.75",
    (4, 4): "51.32 54.03 57.03 60.70 66.38",
    (5, 6): "51.09 53.36 55.86 58.92 63.66",
    (7, 9): "50.92 52.81 54.93 57.45 61.41",
    (10, 13): "50.77 52.36 54.10 56.24 59.56",
}


def test_the_continuous_scale_for_sixteen_boards():
    for margin, points in enumerate(map(Fraction, SIXTEEN_BOARDS.split())):
        assert victory_points.continuous(margin, 16) == points
        assert victory_points.continuous(-margin, 16) == 20 - points


@pytest.mark.parametrize(
    ("boards", "margin", "points"),
    [
        *((8, 1, "10.44"), (8, 2, "10.86"), (8, 3, "11.27"), (8, 10, "13.78"), (8, 43, "20")),
        *((7, 1, "10.47"), (7, 10, "13.99"), (24, 1, "10.25"), (24, 20, "14.26")),
    ],
)
def test_the_continuous_scale_for_other_lengths(boards, margin, points):
    assert victory_points.continuous(margin, boards) == Fraction(points)


@pytest.mark.parametrize(
    ("boards", "half", "most"),
    [
        *((boards, False, most) for boards, most in DISCRETE.items()),
        *((3, True, "0 3 6 9 14"), (4, True, "0 3 7 11 17")),
    ],
)
def test_the_discrete_scale(boards, half, most):
    draw = 5 if half else 10
    for gained, margin in enumerate(map(int, most.split())):
        assert victory_points.discrete(margin, boards, half) == draw + gained
        assert victory_points.discrete(margin + 1, boards, half) == draw + gained + 1
        assert victory_points.discrete(-margin, boards, half) == draw - gained


@pytest.mark.parametrize("boards", [1, 2])
def test_no_margin_is_a_draw_and_no_win_a_loss_in_the_shortest_matches(boards):
    scale = [victory_points.discrete(margin, boards) for margin in range(49)]
    assert (scale[0], scale[-1]) == (10, 20)
    assert scale == sorted(scale)


@pytest.mark.parametrize(
    ("lengths", "half", "highest"),
    [
        *((lengths, False, row) for lengths, row in SWISS_PAIRS.items()),
        *((lengths, True, row) for lengths, row in HALF_MATCHES.items()),
    ],
)
def test_the_scale_for_swiss_pairs(lengths, half, highest):
    draw, step = 5 if half else 10, Fraction("0.01")
    for boards in lengths:
        for gained, percent in enumerate(map(Fraction, highest.split())):
            assert victory_points.swiss_pairs(percent, boards, half) == draw + gained
            assert victory_points.swiss_pairs(percent + step, boards, half) == draw + gained + 1
            assert victory_points.swiss_pairs(100 - percent, boards, half) == draw - gained
