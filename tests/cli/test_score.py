import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.samples import sample
from tests.support.server import trickbox

OWN = Path(__file__).parents[1] / "formats" / "three_tables.xml"
PUBLISHED = {"PERCENTAGE", "PLACE", "TOTAL_SCORE", "NS_MATCH_POINTS", "EW_MATCH_POINTS"}
REAL_FILES = [
    "ebuscore_mp_mitchell_2winner_average",
    "ebuscore_mp_halftable",
    "ebuscore_mp_2sections_neuberg",
    "pairsscorer_mp_mitchell_2winner",
    "realbridge_mp_halftable",
    "bboextractor_mp_halftable",
    "compscore_mp_mitchell_8tables",
    "compscore_mp_mitchell_19tables",
    "compscore_mp_howell_average",
]


@pytest.mark.parametrize("name", REAL_FILES)
def test_other_programs_percentages_and_places_are_reproduced(name, tmp_path):
    tree = ElementTree.parse(sample(f"results/{name}.xml"))
    pairs = {
        (each.findtext("PAIR_NUMBER").strip(), each.findtext("PLAYER/PLAYER_NAME").split()[-1]): (
            int(each.findtext("PLACE").strip("= ")),
            pytest.approx(float(each.findtext("PERCENTAGE")), abs=0.011),
        )
        for each in tree.iterfind(".//PARTICIPANTS/PAIR")
    }
    for parent in tree.iter():
        parent[:] = [child for child in parent if child.tag not in PUBLISHED]
    tree.write(tmp_path / "raw.xml", encoding="utf-8")

    scored = json.loads(trickbox("score", tmp_path / "raw.xml", "--json", check=True).stdout)
    assert pairs == {
        (row["id"], row["names"][0].split()[-1]): (row["place"], row["percent"])
        for ranking in scored["rankings"]
        for row in ranking["rows"]
    }


def test_the_json_that_other_programs_rely_on():
    ns, ew = json.loads(trickbox("score", OWN, "--json", check=True).stdout)["rankings"]
    assert (ns["title"], ew["title"]) == ("North–South", "East–West")
    assert ns["rows"][0] == {
        "id": "1",
        "names": ["Siân Applegarth", "Alun Brindley"],
        "place": 1,
        "tied": False,
        "score": 5.5,
        "percent": 68.75,
        "masterpoints": None,
    }


def test_the_ranking_as_text():
    assert "93.75     7.50       8  Hilda Ingleby & Idris Jessop" in trickbox("score", OWN).stdout


@pytest.mark.parametrize(
    ("name", "cause"),
    [("cut.xml", "cut off at line"), ("absent.xml", "No such file"), ("", "directory")],
)
def test_an_error_is_one_line_naming_the_file(name, cause, tmp_path):
    (tmp_path / "cut.xml").write_bytes(OWN.read_bytes()[:900])
    ran = trickbox("score", tmp_path / name, "--json")
    (line,) = ran.stderr.splitlines()
    assert (ran.returncode, ran.stdout) == (1, "")
    assert f"{tmp_path / name}: " in line
    assert cause in line
