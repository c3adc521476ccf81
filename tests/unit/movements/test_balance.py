"""Figures published by Manning, Moore and Smulders, and those that the project's search found."""

from random import Random

import pytest

from appliance.model.schedule.movement_template import Meeting
from appliance.movements import advice
from appliance.movements.balance import balance, quality
from tests.support.builders.movements import movement, schedule
from tests.support.oracles import schedules
from tools import search_movements

# Standard deviation and Qf with no round switched, the last, and the last two; then the best Qf.
MITCHELLS = {
    5: (2.4845, 46.00, 1.6178, 67.65, 3.3921, 31.08, 74.68),
    6: (2.9876, 46.67, 1.4621, 79.75, 3.2218, 42.86, 84.00),
    7: (3.4896, 46.94, 1.0491, 92.00, 3.3086, 49.64, 92.00),
    8: (3.9911, 47.32, 1.2365, 91.38, 3.0434, 60.92, 91.38),
    9: (4.4922, 47.53, 1.1646, 93.90, 2.8186, 70.00, 93.90),
    10: (4.9931, 47.78, 1.6429, 90.03, 2.5638, 78.01, 93.80),
    11: (5.4938, 47.93, 1.8748, 89.23, 2.2447, 85.04, 93.41),
    12: (5.9943, 48.11, 2.4056, 85.55, 2.0688, 89.02, 94.00),
    13: (6.4948, 48.22, 2.7609, 84.02, 1.7727, 92.97, 93.96),
    14: (6.9952, 48.35, 3.2920, 81.08, 1.7703, 93.94, 94.77),
    15: (7.4955, 48.44, 3.7014, 79.56, 1.6328, 95.49, 95.49),
}
FOUND = {
    4: {6: 80.00, 7: 100},
    5: {8: 85.29, 9: 83.33},
    6: {8: 92.50, 9: 92.35, 11: 100},
    7: {8: 82.46, 9: 86.73, 11: 92.82, 12: 94.94, 13: 91.30},
    8: {9: 82.15, 11: 91.69, 12: 95.56, 13: 95.51},
    9: {11: 87.29, 12: 94.28, 13: 92.55},
    10: {12: 88.18, 13: 90.94},
    11: {12: 87.64, 13: 87.79},
    12: {13: 87.18},
}
HESITATIONS = {5: 64.20, 6: 67.13, 7: 73.60, 8: 74.79, 9: 76.92, 10: 76.71, 11: 79.29, 12: 79.90}


def test_mannings_seven_table_mitchell():
    plain, switched = (balance(movement(f"mitchell-7{end}").played) for end in ("", "-switch"))
    assert (plain.total, plain.squares, switched.total, switched.squares) == (294, 2058, 294, 1050)
    figures = [100 * each.total**2 / (each.count * each.squares) for each in (plain, switched)]
    assert figures == pytest.approx([46.15, 90.46], abs=0.005)


def test_smulders_eight_pairs_in_eight_rounds():
    rounds = (
        "36A 27C 54H 81E 47B 31D 65E 82F 51C 42E 76H 83G 62D 53F 17G 84A "
        "73E 64G 21A 85B 14F 75A 32H 86C 25G 16B 43C 87D 32B 76F 54D 81H"
    )
    found = balance(Meeting(int(ns), int(ew), ord(s) - 64) for ns, ew, s in rounds.split())
    assert (round(found.deviation, 2), found.quality, found.squares) == (1.40, 87.5, 384)


@pytest.mark.parametrize("tables", MITCHELLS)
def test_moores_complete_mitchells(tables):
    key = f"{'mitchell' if tables % 2 else 'relay'}-{tables}"
    figures = []
    for switches in ((), (tables,), (tables - 1, tables)):
        found = balance(movement(key, switches=switches).played)
        figures += [round(found.deviation, 4), round(found.quality, 2)]
    assert figures == pytest.approx(MITCHELLS[tables][:6], abs=0.00011)
    best = f"{key}-{'switch' if tables in (7, 8, 9, 15) else 'balanced'}"
    assert quality(movement(best)) == MITCHELLS[tables][6]


def test_hesitations_and_the_traditional_eight_table_howell():
    assert {n: quality(movement(f"hesitation-{n}")) for n in HESITATIONS} == HESITATIONS
    assert quality(movement("howell-8x12-familiar")) == 85.87
    assert quality(movement("mitchell-7")) is None


@pytest.mark.parametrize("tables", FOUND)
def test_the_best_known_howells_are_offered_and_so_are_the_familiar_ones(tables):
    offered = {(each.design.key, each.rounds) for each in advice.listing(tables, range(21, 29), 1)}
    for rounds, figure in FOUND[tables].items():
        key = f"howell-{tables}x{rounds}"
        assert {(key, rounds), (f"{key}-familiar", rounds)} <= offered
        assert quality(movement(key)) == schedules.quality(schedule(key)) >= figure
        familiar = schedule(f"{key}-familiar")
        seats = [{p: (t, ns == p) for t, ns, ew, _ in each for p in (ns, ew)} for each in familiar]
        moves = {(seats[r][p], seats[r + 1][p]) for r in range(rounds - 1) for p in seats[0]}
        assert len(moves) == 2 * tables, "each seat always sends its pair to the same one"


def test_the_search_finds_a_legal_howell_that_beats_the_standard_library():
    found = next(search_movements.candidates("balanced", 6, 8, Random(1)))
    played = [[(t, ns, ew, [s]) for t, (ns, ew, s) in enumerate(each)] for each in found]
    schedules.require_legal(played)
    assert schedules.rematches(played) == 0
    assert schedules.quality(played) > 71.15
