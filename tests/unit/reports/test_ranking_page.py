"""The printable ranking."""

import pytest

from appliance.reports import results
from appliance.scoring.publication import Publication
from tests.support.builders.nights import board, scored


@pytest.mark.parametrize(("boards", "words"), [(1, ", 1 board, top"), (2, ", 2 boards, top")])
def test_the_heading_counts_the_boards(boards, words):
    night = scored({number: board(420, 450) for number in range(1, boards + 1)})
    assert words in results.ranking_page(Publication(night, {}))
