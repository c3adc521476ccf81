"""An exact half goes away from zero, although standings are stored as floats."""

from fractions import Fraction

import pytest

from appliance.scoring.figures import from_stored, to_hundredths
from tests.support.drivers.imports import bring_in

NAMES = ("Orla Thistlewood", "Piran Thistlewood", "Quenna Marrowby", "Rafe Marrowby")


def night(day, *percentages):
    pairs = "".join(
        f"<PAIR><PAIR_NUMBER>{n + 1}</PAIR_NUMBER><PLACE>{n + 1}</PLACE>"
        f"<PERCENTAGE>{percent}</PERCENTAGE>"
        + "".join(f"<PLAYER><PLAYER_NAME>{e}</PLAYER_NAME></PLAYER>" for e in NAMES[2 * n :][:2])
        + "</PAIR>"
        for n, percent in enumerate(percentages)
    )
    return (
        f'<USEBIO><EVENT EVENT_TYPE="MP_PAIRS"><DATE>0{day}/02/2026</DATE>'
        f"<PARTICIPANTS>{pairs}</PARTICIPANTS></EVENT></USEBIO>"
    ).encode()


def test_an_events_totals_round_exact_halves_up(console):
    bring_in(console, {"1.xml": night(1, 59.15, 51.00), "2.xml": night(2, 59.16, 51.01)})
    sessions = [each["id"] for each in console.get("/console/sessions")]
    event = console.post("/console/events", {"title": "Cup", "sessions": sessions})["id"]
    rows = console.get(f"/console/events/{event}")["rows"]
    assert [row["figure"] for row in rows] == [59.16, 51.01]


@pytest.mark.parametrize("tops", [240, 22 * 27 * 7, 38 * 26 * 19 * 9])
def test_a_stored_percentage_comes_back_exactly(tops):
    percentages = [Fraction(100 * each, tops) for each in range(0, tops, tops // 200)]
    assert [from_stored(float(each)) for each in percentages] == percentages


def test_a_typed_figure_rounds_the_same_way():
    assert [to_hundredths(e) * 100 for e in (0.125, 0.135, -0.125, 2.675)] == [13, 14, -13, 268]
