"""The scoring table of Law 77."""

import pytest

from appliance.bridge.contracts import Contract
from appliance.bridge.law77 import declarer_score
from tests.support.oracles import independent_scoring

PUBLISHED = {
    **independent_scoring.SCORES,
    ("1C", 7): (70, 70),
    ("4D", 13): (190, 190),
    ("5C", 11): (400, 600),
    ("2NT", 8): (120, 120),
    ("1NTX", 7): (180, 180),
    ("1NTX", 8): (280, 380),
    ("2DX", 8): (180, 180),
    ("2HX", 8): (470, 670),
    ("1CXX", 7): (230, 230),
    ("1SXX", 7): (520, 720),
    ("1NTXX", 13): (1760, 3160),
    ("6C", 13): (940, 1390),
    ("6NT", 12): (990, 1440),
    ("6SX", 12): (1210, 1660),
    ("7D", 13): (1440, 2140),
    ("7NT", 13): (1520, 2220),
    ("7NTXX", 13): (2280, 2980),
    ("7NT", 0): (-650, -1300),
    ("7NTXX", 0): (-7000, -7600),
}


@pytest.mark.parametrize(("contract", "tricks"), PUBLISHED)
def test_the_scoring_table(contract, tricks):
    scores = [declarer_score(Contract.parse(contract), tricks, vul) for vul in (False, True)]
    assert tuple(scores) == PUBLISHED[contract, tricks]


@pytest.mark.parametrize(
    ("contract", "vulnerable", "penalties"),
    [
        ("4SX", False, [100, 300, 500, 800, 1100, 1400]),
        ("4SX", True, [200, 500, 800, 1100, 1400, 1700]),
        ("4SXX", False, [200, 600, 1000, 1600, 2200, 2800]),
        ("4SXX", True, [400, 1000, 1600, 2200, 2800, 3400]),
    ],
)
def test_each_further_undertrick(contract, vulnerable, penalties):
    doubled = Contract.parse(contract)
    assert [-declarer_score(doubled, 10 - down, vulnerable) for down in range(1, 7)] == penalties
