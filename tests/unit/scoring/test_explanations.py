"""The explanations of how a board's score and a pair's total are worked out."""

import pytest

from appliance.locale.catalogues import find_language
from appliance.messages import translated
from appliance.model.sessions.rules import ShortBoards
from appliance.scoring.explanations.board_explanations import explain_board, explain_total
from tests.support.builders.nights import board, scored

WBU = board(400, 150, 420, -50, 400, (60, 40))
SHORT = board(620, 620, 170, 140, -100, *[(50, 50)] * 3)
WEIGHTED = board({650: "0.3", -100: "0.7"}, 650, -100, -100, -200, -200)


@pytest.mark.parametrize(
    ("lines", "settings", "said"),
    [
        (
            WBU,
            {},
            [
                "beat 2 of the other 4 scores and tied with 1",
                "from 5 results to 6",
                "(5 + 1) × 6 ÷ 5 − 1 = 6.2",
                "62% of the top of 10",
            ],
        ),
        (
            WBU,
            {"short_boards": ShortBoards.HAND},
            ["cannot be compared counts as a tie, which makes 6."],
        ),
        (
            WEIGHTED,
            {},
            ["30% of +650 and 70% of −100", "30% of 9.7 and 70% of 5.7 make 6.9 matchpoints"],
        ),
        (
            SHORT,
            {"method": "butler"},
            ["The datum is +300", "+620 is 320 above the datum, which is +8 IMPs"],
        ),
        (SHORT, {"method": "cross_imps"}, ["+10 against +170", "+32 × 8 ÷ 5 ÷ 7 = +7.31 IMPs"]),
        (
            WBU,
            {"groups": {1: {"N1": 2, "N2": 2}}},
            ["only with group 2", "beat the only other score", "gets 65% of the top of 10"],
        ),
        (board((60, 40), 10, 20), {}, ["gave pair N1 average plus", "60% of the top of 4: 2.4"]),
    ],
)
def test_a_board(lines, settings, said):
    account = " ".join(map(str, explain_board(scored({1: lines}, **settings), "N1", 1)))
    assert [each for each in said if each not in account] == [], account


@pytest.mark.parametrize(
    ("code", "lines", "first"),
    [
        ("fr", WBU, "La paire N1 a marqué +400."),
        ("es", WBU, "La pareja N1 obtuvo +400."),
        # The English has the pair in the middle of this sentence.
        (
            "fr",
            WEIGHTED,
            "La paire N1 a reçu de l’arbitre une marque pondérée : 30 % de +650 et 70 % de −100.",
        ),
    ],
)
def test_a_pair_has_its_article_and_begins_a_sentence_with_a_capital(code, lines, first):
    steps = explain_board(scored({1: lines}), "N1", 1)
    assert translated(steps[0], find_language(code)).replace("\u00a0", " ") == first


def test_a_total_with_a_fine():
    steps = explain_total(scored({1: WBU}, fines=[("N1", -25, "top")]), "N1")
    assert list(map(str, steps)) == [
        "6.2 matchpoints from 1 board.",
        "Fined 25% of a top: slow play. That is −2.5 matchpoints.",
        "3.7 out of a possible 10 is 37%.",
    ]
