"""The pages that KBS itself printed for a made-up club, and a real database of its own."""

import json
import shutil
from collections import defaultdict

import pytest

from tests.support.builders import kbs
from tests.support.drivers.imports import imported, ladders
from tests.support.samples import sample

ANONYMOUS, INACTIVE, PURGED = "P Test07", "P Test03", 5
# KBS loses the points of a bottom group that is placed third or better.
MISCOUNTED = ("20240624", "20240909")


@pytest.fixture(scope="module")
def scores():
    return json.loads(sample("kbs/ladders/scores.json").read_text())


@pytest.fixture(scope="module")
def expected():
    return json.loads(sample("kbs/ladders/expected_pages.json").read_text())


@pytest.fixture(scope="module")
def ours(scores, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kbs")
    kbs.database(folder / "data.db", [(k, kbs.SCORE, v) for k, v in scores.items()], old=True)
    shutil.copy(sample("kbs/ladders/contact.js"), folder)
    imported(folder / "club", folder / "data.db")
    return ladders(folder / "club", "--until", "2024-09-23")


def named(name):
    return name.replace("Anonymous Player", ANONYMOUS)


def who(row):
    return " & ".join(sorted(map(named, row["names"])))


def printed(value):
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return f"{value:.2f}" if isinstance(value, float) else str(value)


def as_printed(row, layout):
    cells = {**row, **row["columns"], "who": who(row), "at": f"{row['place']}{'=' * row['tied']}"}
    return [printed(cells[each]) for each in layout.split(",")]


def names_in(pair):
    return [f"P Test{int(each):02}" for each in pair.split("_")]


@pytest.mark.parametrize(
    ("page", "layout"),
    [
        ("wpair", "at,who,value,Sessions"),
        ("wplay", "at,who,value,Sessions"),
        ("spair", "at,who,Wilsons,value"),
        ("splay", "at,who,Wilsons,value"),
        ("ppair", "at,who,value,qualified,To improve,Sessions"),
        ("pplay", "at,who,value,qualified,To improve,Sessions"),
        ("improvers", "who,value,In 2023,In 2024"),
        ("allsessions", "who"),
    ],
)
def test_a_page_is_just_as_kbs_printed_it(ours, expected, page, layout):
    found = [as_printed(each, layout) for each in ours[page]]
    assert sorted(found) == sorted(expected[page])
    assert [each[0] for each in found] == [each[0] for each in expected[page]]


def test_beamish(ours, expected):
    layout = "at,who,value,qualified,Partners in all"
    found = {
        (*as_printed(row, layout), *(printed(each["value"]) for each in row["counted"]))
        for row in ours["beamish"]
    }
    assert found == {
        (*row[:4], row[5], *(each.split()[0] for each in row[6:] if " " in each))
        for row in expected["beamish"]
    }
    used = {who(row): str(row["columns"]["Partners used"]) for row in ours["beamish"]}
    counted = {who(row): [each["value"] for each in row["counted"]] for row in ours["beamish"]}
    for row in expected["beamish"]:
        if row[4] != used[row[1]]:  # equal scores, with another partner
            assert abs(int(row[4]) - int(used[row[1]])) == 1
            assert len(counted[row[1]]) == 10


def test_seventy(ours, expected):
    assert expected["seventy"] == [["1", "P Test17 & P Test18", "70.00", "05 Aug 2024"]]
    found = [as_printed(each, "at,who,value,Date") for each in ours["seventy"]]
    assert found == [["1", "P Test17 & P Test18", "70.00", "2024-08-05"]]


def test_first_played(ours, expected, scores):
    """KBS counts a session with a purged partner here, if it was in an earlier year."""
    dropped = defaultdict(int)
    for key, record in scores.items():
        for row in (row for ranking in record["array"] for row in ranking):
            if key < "2024" and f"P Test{PURGED:02}" in names_in(row["pair"]):
                for name in names_in(row["pair"]):
                    dropped[name] += 1
    found = {who(row): row["value"] + dropped[who(row)] for row in ours["firstplayed"]}
    assert found == {name: int(sessions) for _, name, sessions in expected["firstplayed"]}
    dates = {who(r): r["columns"]["First played"].replace("-", "") for r in ours["firstplayed"]}
    assert dates == {name: date for date, name, _ in expected["firstplayed"]}


def test_the_wilsons_that_decay(ours, expected):
    found = {
        (
            *as_printed(row, "who,value,Awards,Rank"),
            *(f"{each['value']}/{each['was']}" for each in row["counted"]),
        )
        for row in ours["wilsondecay"]
    }
    assert found == {tuple(filter(None, r)) for r in expected["wilsondecay"] if r[0] != INACTIVE}


def miscounted(scores):
    """Each ranking that KBS gets wrong, with its age in sessions, its top rows and its bottom."""
    keys = [key for key in scores if "_" not in key]
    for key in MISCOUNTED:
        for ranking in scores[key]["array"]:
            top, bottom = ([r for r in ranking if r["pos"] == ranking[at]["pos"]] for at in (0, -1))
            if int(bottom[0]["pos"].rstrip("=")) <= 3:
                yield len(keys) - 1 - keys.index(key), top, bottom, len(ranking)


@pytest.mark.parametrize("page", ["tpair", "tplay"])
def test_win_place_and_show_differs_only_by_what_kbs_loses(ours, expected, scores, page):
    right = defaultdict(float, {name: float(points) for _, name, points, _ in expected[page]})
    for _, _, bottom, size in miscounted(scores):
        share = sum([3, 2, 1][size - len(bottom) : size]) / len(bottom)
        for names in (names_in(row["pair"]) for row in bottom):
            for each in names if page == "tplay" else [" & ".join(names)]:
                right[each] += share * (f"P Test{PURGED:02}" not in names)
    right = {name: points for name, points in right.items() if points}
    assert {who(row): row["value"] for row in ours[page]} == pytest.approx(right, abs=0.011)


def test_ruff_points_differ_only_by_what_kbs_loses(ours, expected, scores):
    right = {row[0]: int(row[1]) for row in expected["ruffdecay"] if row[0] != INACTIVE}
    for age, top, bottom, size in miscounted(scores):
        full = 2 * (size - len(top)) + len(top) - 1
        lost = max(0, full - age) - max(0, full - len(bottom) - age)
        for names in (names_in(row["pair"]) for row in top):
            for each in set(names) & right.keys():
                right[each] += lost * (f"P Test{PURGED:02}" not in names)
    assert {who(row): row["value"] for row in ours["ruffdecay"]} == right


def test_there_are_21_pages_and_none_names_the_anonymous_or_purged_member(ours):
    pages = "allsessions analysis beamish firstplayed graph gray howyou improvers ppair pplay"
    pages += " ruffdecay seventy sitout spair splay tpair tplay wilsondecay wpair wplay yearcompare"
    assert sorted(ours) == pages.split()
    assert ANONYMOUS not in json.dumps(ours)
    assert f"Test{PURGED:02}" not in json.dumps(ours)
