"""Scoring as a person with a calculator would do it. It shares no code with the product."""

from collections import defaultdict
from fractions import Fraction

# This is the vulnerability printed on boards 1 to 16.
VULNERABLE = ["", "NS", "EW", "NSEW", "NS", "EW", "NSEW", "", "EW", "NSEW", "", "NS"]
VULNERABLE += ["NSEW", "", "NS", "EW"]

# These are declarer's scores, not vulnerable and vulnerable, from the back of a bidding card.
SCORES = {
    ("1NT", 7): (90, 90),
    ("1NT", 9): (150, 150),
    ("2H", 8): (110, 110),
    ("2S", 9): (140, 140),
    ("3D", 8): (-50, -100),
    ("3NT", 9): (400, 600),
    ("3NT", 10): (430, 630),
    ("4H", 8): (-100, -200),
    ("4S", 10): (420, 620),
    ("4SX", 10): (590, 790),
    ("5CX", 8): (-500, -800),
    ("6H", 12): (980, 1430),
    ("2DXX", 8): (560, 760),
}


def ns_score(board, contract, declarer, tricks):
    score = SCORES[contract, tricks][declarer in VULNERABLE[(board - 1) % 16]]
    return score if declarer in "NS" else -score


def percentages(travellers):
    """Returns each pair's matchpoint percentage.

    `travellers` maps each board to lines of (NS pair, EW pair, score or (NS%, EW%)). An award to
    one pair alone has None for the other.
    """
    expected = max(sum(None not in line for line in lines) for lines in travellers.values())
    top = 2 * (expected - 1)
    earned, awards = defaultdict(list), []
    for lines in travellers.values():
        scores = [score for _, _, score in lines if not isinstance(score, tuple)]
        for ns, ew, score in lines:
            if isinstance(score, tuple) or len(scores) == 1:  # A lone score gets average plus.
                awards += zip(
                    (ns, ew), score if isinstance(score, tuple) else (60, 60), strict=True
                )
                continue
            plain = sum(2 * (score > other) + (score == other) for other in scores) - 1
            factored = Fraction((plain + 1) * expected, len(scores)) - 1
            earned[ns].append(100 * factored / top)
            earned[ew].append(100 * (top - factored) / top)
    own = {pair: sum(boards) / len(boards) for pair, boards in earned.items()}
    for pair, award in (each for each in awards if each[0] is not None):
        mine = own.get(pair, award)
        earned[pair].append({60: max(60, mine), 50: 50, 40: min(40, mine)}[award])
    return {pair: Fraction(sum(boards), len(boards)) for pair, boards in earned.items()}


def places(percents):
    return {
        pair: 1 + sum(other > percent for other in percents.values())
        for pair, percent in percents.items()
    }


def two_places(percent):
    return f"{int(percent * 100 + Fraction(1, 2)) / 100:.2f}"
