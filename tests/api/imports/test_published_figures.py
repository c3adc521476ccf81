"""An imported session's files give the figures that it was published with."""

import re
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from tests.support.drivers.imports import bring_in
from tests.support.drivers.room import Room
from tests.support.oracles.saved_pages import unpacked
from tests.support.paths import INPUTS
from tests.support.samples import sample

WITHOUT_NEUBERG = INPUTS / "published-without-neuberg.xml"


def imported(address, console, content):
    bring_in(console, {"night.xml": content})
    return Room.existing(address, console)


def file_of(room, pattern):
    (content,) = (each for name, each in room.files.items() if re.fullmatch(pattern, name))
    return content.decode()


def standings(usebio, figure):
    """Each contestant's figure, place and masterpoints, in order of size."""
    return sorted(
        (
            Decimal(each.findtext(figure)).quantize(Decimal("0.01")),
            int(each.findtext("PLACE").strip("= ")),
            int(each.findtext(".//MASTER_POINTS_AWARDED") or 0),
        )
        for each in ElementTree.fromstring(usebio).iterfind(".//PARTICIPANTS/*[PLACE]")
    )


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("teamsscorer_multiple_teams_vp", "TOTAL_SCORE"),
        ("compscore_butler_howell", "TOTAL_SCORE"),
        ("brian_mp_halftable_average_noneuberg", "PERCENTAGE"),
        ("ebuscore_mp_2sections_neuberg", "PERCENTAGE"),
        ("nzscorer_mp_3sections_a6040", "PERCENTAGE"),
        ("example_individual", "PERCENTAGE"),
    ],
)
def test_a_real_file_is_exported_as_it_was_published(address, console, name, figure):
    original = sample(f"results/{name}.xml").read_bytes()
    room = imported(address, console, original)
    published = standings(original, figure)
    assert standings(file_of(room, r"usebio_\d+\.xml"), figure) == published
    for report in (r"tr\.txt", r"tr\.htm", r"tr\d+\.htm"):
        text = file_of(room, report)
        assert all(str(abs(total)) in text for total, _, _ in published)


def test_each_match_keeps_the_victory_points_that_it_was_published_with(address, console):
    def matches(usebio):
        return {
            frozenset(
                (int(each.findtext(side)), Decimal(each.findtext(f"{side}_SCORE")))
                for side in ("TEAM", "OPPOSING_TEAM")
            )
            for each in ElementTree.fromstring(usebio).iter("MATCH")
        }

    original = sample("results/teamsscorer_multiple_teams_vp.xml").read_bytes()
    room = imported(address, console, original)
    assert matches(file_of(room, r"usebio_\d+\.xml")) == matches(original) != set()


def test_every_file_keeps_the_published_figures_until_the_scorer_gives_them_up(address, console):
    room = imported(address, console, WITHOUT_NEUBERG.read_bytes())
    patterns = (r"usebio_\d+\.xml", r"bw_\d+\.csv", r"tr\.txt", r"tr\.htm", r"tr\d+\.htm")

    def rankings():
        texts = [file_of(room, each) for each in patterns]
        texts.append(console.http.get(f"{room.path}/results.htm").text)
        return [re.split("#Travellers|Matchpoints by board", each)[0] for each in texts]

    assert all("75.00" in each and "87.50" not in each for each in rankings())
    assert "published a total of 75.00%" in unpacked(file_of(room, r"tr\d+\.htm"))
    saw = console.get(f"{room.path}/published")["fingerprint"]
    console.post(f"{room.path}/published/replace", {"saw": saw})
    assert all("87.50" in each for each in rankings())


def test_a_pair_that_is_not_competing_is_placed_last_and_read_back_as_such(room, home):
    room.name_everybody()
    room.play_out()
    winner = room.rankings[0]["rows"][0]
    room.console.post(f"{room.path}/pairs/{winner['id']}/terms", {"competing": False})
    room.finish()
    usebio = room.files["usebio_20260303.xml"]
    pairs = ElementTree.fromstring(usebio).iter("PAIR")
    places = {each.findtext("PAIR_NUMBER"): each.findtext("PLACE") for each in pairs}
    assert all(places.values())
    assert places[winner["number"]] == "3"

    copy = imported(home.address, home, usebio)
    rows = [row for each in home.get(f"{copy.path}/published")["rankings"] for row in each["rows"]]
    assert [row["number"] for row in rows if not row["place"].strip("NC–")] == [winner["number"]]
    assert not any(row["differs"] for row in rows)
    assert re.search(rf"(?m)^NC +{winner['number']} ", file_of(copy, r"tr\.txt"))


def test_butler_is_read_back_in_either_spelling(address, console, home):
    room = Room(address, console, 3, rules={"method": "butler"})
    room.choose("mitchell-3", 3).raise_for_status()
    room.claim_all().play_out().finish()
    written = room.files["usebio_20260303.xml"]
    older = (
        written.replace(b'EVENT_TYPE="PAIRS"', b'EVENT_TYPE="BUTLER_PAIRS"')
        .replace(b"BOARD_SCORING_METHOD", b"SCORING_METHOD")
        .replace(b"BUTLER_IMPS", b"IMPS")
        .replace(b"03/03/2026", b"10/03/2026")
    )
    for content in (written, older):
        copy = imported(home.address, home, content)
        assert copy.view["rules"]["method"] == "butler"
    assert len(home.get("/console/sessions")) == 2
