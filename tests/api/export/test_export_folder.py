"""The export folder of a small night whose figures were worked out by hand."""

import csv
import io
import re
import zipfile
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from tests.support.drivers.room import (
    DETAILS,
    PASSED_OUT,
    add_member,
    average,
    change_settings,
    played,
)
from tests.support.oracles.saved_pages import plain_report, results_in
from tests.support.samples import sample

CLUB = {"national_id": "990001", "country": "Wales", "contact_phone": "+44 1632 960123"}
AWKWARD = [
    "=HYPERLINK(A1) x",
    "+Ann;=1+1 ,@SUM(A1)",
    '<script>alert(1)</script> "Bob"&amp;',
    "#Board;9\r\n\t-2+3 Glyndŵr\x00\u2028",
]


@pytest.fixture
def night(room):
    change_settings(room.console, club=CLUB)
    room.console.post(f"{room.path}/details", {**DETAILS, "ecats_session": 9999, "scorer": "Una"})
    room.name(1, "NS", 0, person=add_member(room.console, "Siân Applegarth", "042199"))
    room.name(1, "NS", 1, person=add_member(room.console, "Owain Glyndŵr"))
    for table, board, outcome in [
        (1, 1, played("4S", "N", 10, "TH")),
        (2, 1, played("3NT", "S", 10)),
        (3, 1, played("4SX", "N", 9)),
        (1, 2, PASSED_OUT),
        (2, 2, played("2H", "E", 8)),
        (3, 2, average(60, 40)),
        (1, 3, {"kind": "not_played"}),
    ]:
        room.rule(table, board, outcome).raise_for_status()
    return room


def export(room):
    download = room.console.http.get(f"{room.path}/export.zip").raise_for_status()
    with zipfile.ZipFile(io.BytesIO(download.content)) as archive:
        return {
            name: archive.read(name).decode("cp1252" if name.endswith("TXT") else "utf-8")
            for name in archive.namelist()
        }


def test_the_bridgewebs_file(night):
    lines = export(night)["bw_20260303.csv"].splitlines()
    assert lines[:2] == ["#Version;std1", "#Title;Tuesday Pairs"]
    assert lines[3:] == [
        "#Date;03/03/2026",
        "#Boards;2",
        "#Winners;2",
        "#Scorer;Una",
        "#Scores",
        "Position;Pair;Name1;Name2;Score;Tops;Percent;Boards",
        "1;1;Siân Applegarth;Owain Glyndŵr;5.50;8;68.75;2;3.50",
        "2;2;Unknown;Unknown;4.50;8;56.25;4;0.50",
        "3;3;Unknown;Unknown;2.40;8;30.00;0;2.40",
        "#Scores",
        "Position;Pair;Name1;Name2;Score;Tops;Percent;Boards",
        "1;12;Unknown;Unknown;5.60;8;70.00;4;1.60",
        "2;13;Unknown;Unknown;3.50;8;43.75;0;3.50",
        "3;11;Unknown;Unknown;2.50;8;31.25;2;0.50",
        "#Travellers",
        "NS;EW;NSScore;EWScore;NSPts;EWPts;Contract;Tricks;Declarer;Lead",
        "#Board;1",
        "1;11;420;;2;2;4S;10;N;TH",
        "2;13;430;;4;0;3NT;10;S;",
        "3;12;;100;0;4;4SX;9;N;",
        "#Board;2",
        "1;11;0;;3.50;0.50;PASS;;;",
        "2;13;;110;0.50;3.50;2H;8;E;",
        "3;12;60%;40%;2.40;1.60;;;;",
    ]


def test_the_ecats_files(night):
    files = export(night)
    club, pairs, results = (
        files[name].replace("\t", "|").split("\r\n") for name in ("C.TXT", "P.TXT", "R.TXT")
    )
    assert club == [
        '|1|"true"|2|2|"false"|"Cwmderw Bridge Club"|""|""|"Wales"|""|"+44 1632 960123"|""|""'
        '|"false"|9999|"5.6.28"|"03/03/2026"|"Tuesday Pairs"|"990001"',
        "",
    ]
    assert pairs[0] == (
        '|0|0|1|"Siân Applegarth & Owain Glyndwr"|"Siân Applegarth"|"Owain Glyndwr"'
        '|"NS"|"042199"|""'
    )
    assert len(results) == 6 + 1
    assert results[2] == '|0|""|""|1|3|12|0|100|0|""|""|""|0|0|""|9999|0|0'
    assert results[5] == '|0|""|""|2|3|12|0|0|0|""|""|""|0|0|"A6040"|9999|0|0'
    assert files["E.TXT"] == "End\r\n"
    assert "Subject: 9999 Wales" in files["where_to_send.txt"]


@pytest.mark.parametrize("letter", "CPR")
def test_ecats_fields_are_of_the_kinds_in_a_real_upload(night, letter):
    def quoted(text):
        return [field.startswith('"') for field in text.splitlines()[0].split("\t")]

    real = quoted(sample(f"results/ecats_sample_{letter}.txt").read_text("cp1252"))
    assert quoted(export(night)[f"{letter}.TXT"])[: len(real)] == real


def test_the_note_warns_of_details_that_ecats_needs(night):
    change_settings(night.console, club={"contact_phone": ""})
    assert "ECATS needs your club's telephone number" in export(night)["where_to_send.txt"]
    night.console.post(f"{night.path}/details", DETAILS)
    assert not [name for name in export(night) if name.endswith(".TXT")]


def test_the_usebio_file(night):
    root = ElementTree.fromstring(export(night)["usebio_20260303.xml"])
    lines = [[each.text for each in line] for line in root.iter("TRAVELLER_LINE")]
    assert (root.get("Version"), root.findtext("CLUB/CLUB_ID_NUMBER")) == ("1.2", "990001")
    assert root.findtext(".//NATIONAL_ID_NUMBER") == "042199"
    assert len(lines) == 6
    assert lines[0] == ["1", "11", "4S", "N", "H10", "10", "420", "2", "2"]
    assert lines[3] == ["1", "11", "PASS", "0", "3.50", "0.50"]
    assert lines[5] == ["3", "12", "A6040", "2.40", "1.60"]


def test_contracts_can_be_left_out(night):
    def results(page):
        return plain_report(page) + str(results_in(page))

    assert "3NT" in results(export(night)["tr20260303.htm"])
    change_settings(night.console, club={"publish_contracts": False})
    files = export(night)
    assert "3NT" not in results(files["tr20260303.htm"]) + files["bw_20260303.csv"]
    assert "430" in plain_report(files["tr20260303.htm"])


def test_a_finished_session_keeps_its_own_club_details_until_told(night):
    night.finish()
    change_settings(night.console, club={"name": "Penhale Bridge Club"})
    assert "Cwmderw" in export(night)["C.TXT"]
    night.console.post(f"{night.path}/club-details")
    assert "Penhale" in export(night)["C.TXT"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.text += text


@pytest.mark.parametrize("text", AWKWARD)
def test_users_text_stays_text_in_every_file(night, text):
    plain = export(night)
    night.name(2, "NS", 0, person=add_member(night.console, text)).raise_for_status()
    change_settings(night.console, club={"name": text, "town": text})
    details = {**DETAILS, "title": text, "scorer": text, "ecats_session": 9999}
    night.console.post(f"{night.path}/details", details)
    files, tidy = export(night), " ".join(text.replace("\0", "").split())

    for name in ("bw_20260303.csv", "C.TXT", "P.TXT", "tr.txt"):
        assert len(files[name].splitlines()) == len(plain[name].splitlines())
        for separator in ";,\t" if name != "tr.txt" else "":
            rows, usual = (
                list(csv.reader(each[name].splitlines(), delimiter=separator))
                for each in (files, plain)
            )
            assert list(map(len, rows)) == list(map(len, usual))
            cells = {cell for row in rows for cell in row} - {CLUB["contact_phone"]}
            assert not [cell for cell in cells if re.match(r"\s*[=+\-@]", cell)]
    for name in ("tr.htm", "tr20260303.htm"):
        assert Page(files[name]).tags == Page(plain[name]).tags
        assert tidy in Page(files[name]).text
        assert not re.search(r"(src|href)=\"(?!#|data:)|url\((?!\"data:)|@import", files[name])
    assert tidy in Page(night.console.http.get("/console/cards?tables=1").text).text
    root = ElementTree.fromstring(files["usebio_20260303.xml"])
    assert tidy in [each.text for each in root.iter("PLAYER_NAME")]
