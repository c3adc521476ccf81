"""Importing a club's past sessions from other scoring programs."""

import io
import json
import os
import re
import sqlite3
import subprocess
import zipfile
from contextlib import closing, suppress
from xml.etree import ElementTree

import pytest

from tests.support.builders import kbs
from tests.support.builders.kbs import CONTACT, ECATS, MAP, SCORE, SETUP, TRAV
from tests.support.builders.usebio_nights import night, one_deal
from tests.support.drivers.imports import bring_in, imported, ladders, preview, values
from tests.support.drivers.room import Room, add_member, played, refusal, three_tables
from tests.support.processes.server import TRICKBOX, error_of, trickbox
from tests.support.samples import sample

NAMES = (
    "Ann Archer",
    "Bob Brook",
    "Cy Cole",
    "Di Dunn",
    "Ed Elm",
    "Flo Fir",
    "Gus Gale",
    "Hal Holt",
)
STANDINGS = kbs.score({"1_2": (75, 6), "3_4": 66.67, "5_6": 25, "7_8": 0})
LINES = [[1, ["1 4 4s n ac", "2 3 -50"]], [2, ["1 3 a+-", "2 4 p"]], [3, ["1 2 3n*-1 e", "3 4 #"]]]
NIGHT = [("20240311", SCORE, STANDINGS), ("0", CONTACT, kbs.contact(*NAMES))]


@pytest.fixture
def db(tmp_path):
    made = iter(range(99))
    return lambda *records: kbs.database(tmp_path / f"{next(made)}.db", records).read_bytes()


def usebio(*pairs, date="03/03/2026", title="Tuesday Pairs"):
    """A ranking with no travellers. Each pair is two players, each `name` or `name/number`."""
    rows = ""
    for place, pair in enumerate(pairs, 1):
        rows += f"<PAIR><PAIR_NUMBER>{place}</PAIR_NUMBER><PLACE>{place}</PLACE>"
        rows += f"<PERCENTAGE>{70 - 10 * place}</PERCENTAGE>"
        for name, _, number in (each.partition("/") for each in pair):
            rows += f"<PLAYER><PLAYER_NAME>{name}</PLAYER_NAME>"
            rows += f"<NATIONAL_ID_NUMBER>{number}</NATIONAL_ID_NUMBER></PLAYER>"
        rows += "</PAIR>"
    head = f"<DATE>{date}</DATE><EVENT_DESCRIPTION>{title}</EVENT_DESCRIPTION>"
    return f"<USEBIO><EVENT>{head}<PARTICIPANTS>{rows}</PARTICIPANTS></EVENT></USEBIO>".encode()


def people(console):
    listed = console.get("/console/members", everybody=True)
    return {f"{each['forename']} {each['surname']}".strip(): each for each in listed}


def published(room):
    rankings = room.console.get(f"{room.path}/published")["rankings"]
    return [row for each in rankings for row in each["rows"]]


def test_a_real_database_rescores_to_its_own_figures(address, console, club):
    content = sample("kbs/data_2017.db").read_bytes()
    with closing(sqlite3.connect(":memory:")) as real:
        real.deserialize(content)
        (stored,) = json.loads(real.execute("SELECT json FROM score").fetchone()[0])["array"]
    assert (
        bring_in(console, {"data.db": content})["summary"] == "Imported 1 session and 22 members."
    )
    room = Room.existing(address, console)
    assert (room.movement["rounds"], room.movement["missing_pair"]) == (9, 6)
    found = {
        row["number"]: (row["rescored_place"], row["rescored_figure"]) for row in published(room)
    }
    assert found == {row["matchpair"]: (row["pos"], row["percent"]) for row in stored}

    as_stored = ladders(club.folder)
    saw = console.get(f"{room.path}/published")["fingerprint"]
    console.post(f"{room.path}/published/replace", {"saw": saw})
    assert not room.view["as_published"]
    rescored = ladders(club.folder)
    assert [row["value"] for row in rescored["wpair"]] == [24, 15, 15, 6]
    assert rescored["wpair"] == as_stored["wpair"]


def test_every_real_file_keeps_its_published_standings(address, console):
    files = {each.name: each.read_bytes() for each in sample("results").iterdir()}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writing:
        for name, content in files.items():
            writing.writestr(f"results/{name}", content)
            writing.writestr(f"__MACOSX/results/._{name}", b"junk")
    report = bring_in(console, {"results.zip": archive.getvalue()})
    assert not [each["fault"] for each in report["files"] if each["fault"]]
    taken = [each for each in report["files"] if each["added"]]
    assert (len(taken), len(report["passed_over"])) == (23, 5)
    for each in taken:
        room = Room.existing(address, console)
        room.path = f"/console/sessions/{each['session']}"
        pairs = ElementTree.fromstring(files[each["name"]]).findall(".//PARTICIPANTS/*[PLACE]")
        theirs = sorted(
            (
                int(p.findtext("PLACE").rstrip("=")),
                float(p.findtext("PERCENTAGE") or p.findtext("TOTAL_SCORE")),
            )
            for p in pairs
        )
        ours = sorted(
            (int(row["place"].rstrip("=")), float(row["figure"])) for row in published(room)
        )
        assert [place for place, _ in ours] == [place for place, _ in theirs], each["name"]
        assert [f for _, f in ours] == pytest.approx([f for _, f in theirs], abs=0.0051)
        assert len(room.rankings[0]["rows"] if room.view["groups"] else room.view["pairs"]) == len(
            pairs
        )
        parts = ("plays", "rankings", "check", "history", "money", "roster", "travellers/A")
        for part in (*parts, "results.htm", "export.zip"):
            assert console.http.get(f"{room.path}/{part}").status_code == 200, (each["name"], part)
    again = bring_in(console, {"results.zip": archive.getvalue()})
    assert again["summary"].startswith("There is nothing new. The club already had 23 sessions.")


def test_everything_in_the_new_schema_is_taken_or_reported(address, console, db):
    lines = [*LINES, [4, ["1 4 w", {"weights": [60]}, "2 3 110_0"]]]
    report = bring_in(
        console,
        {
            "data.db": db(
                *NIGHT,
                ("20240311", TRAV, {"boards": lines, "rev": "1694"}),
                ("20240311", MAP, {"1": "1_2"}),
                ("20240311", SETUP, {"nob": 4, "bpr": 1, "bmate": None}),
                ("20240311", ECATS, "1234"),
                ("20240311", 12, {"1": 2}),
                ("20240304_1", SCORE, STANDINGS),
                ("20240226", TRAV, {"boards": LINES}),
                ("20240219", SETUP, {"nob": 4, "bpr": 1}),
                ("T6Aber", 8, {}),
                ("20240311", 99, []),
            )
        },
    )
    assert report["summary"] == "Imported 3 sessions and 8 members."
    notes = " ".join(report["files"][0]["notes"])
    for said in (
        "of fines",
        "T6Aber",
        "unknown type, 99",
        "2 traveller lines",
        "20240219",
        "never",
    ):
        assert said in notes
    listed = {s["details"]["date"][5:]: s["details"] for s in console.get("/console/sessions")}
    counting = {day: each["in_competitions"] for day, each in listed.items()}
    assert counting == {"03-11": True, "03-04": False, "02-26": False}
    assert listed["03-11"]["ecats_session"] == 1234
    room = Room.existing(address, console)
    unread = console.get(f"{room.path}/published")["unread"]
    assert unread == ["Board 4: 1 4 w", 'Board 4: {"weights": [60]}']
    assert [(row["names"], row["figure"]) for row in published(room)][:2] == [
        (["Ann Archer", "Bob Brook"], "75.00"),
        (["Cy Cole", "Di Dunn"], "66.67"),
    ]


def test_imported_standings_change_only_after_a_preview(address, console, club, db):
    bring_in(console, {"data.db": db(*NIGHT, ("20240311", TRAV, {"boards": LINES}))})
    room, before = Room.existing(address, console), values(ladders(club.folder)["howyou"])
    stale = console.get(f"{room.path}/published")["fingerprint"]
    play = console.get(f"{room.path}/plays", board=1)[0]
    ruling = {**play, "saw": play["revision"], "outcome": played(tricks=0)}
    room.correct("results", ruling).raise_for_status()
    assert values(ladders(club.folder)["howyou"]) == before
    room.reopen()
    room.finish()
    console.post(f"{room.path}/remove")
    console.post(f"{room.path}/restore")
    assert values(ladders(club.folder)["howyou"]) == before
    assert "published result" in str(console.get(f"{room.path}/check"))
    assert "Look at it again" in refusal(
        console.send(f"{room.path}/published/replace", {"saw": stale}), 409
    )
    saw, rescored = console.get(f"{room.path}/published")["fingerprint"], published(room)[0]
    console.post(f"{room.path}/published/replace", {"saw": saw})
    assert (
        values(ladders(club.folder)["howyou"])["Ann Archer"]
        == float(rescored["rescored_figure"])
        < 75
    )
    console.post(f"{room.path}/published/restore")
    assert values(ladders(club.folder)["howyou"]) == before


def test_history_never_takes_the_phones_from_tonight(room, db):
    room.play_round(1)
    bring_in(room.console, {"data.db": db(("20260303", SCORE, STANDINGS))})
    assert room.console.get("/room")["session"]["id"] == room.id
    room.play_round(2)
    assert sorted(s["details"]["suffix"] for s in room.console.get("/console/sessions")) == [
        "",
        "2",
    ]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (("20240318", SCORE, b'{"array": [[{"pos'), "damaged or cut off"),
        (("20240318", SCORE, {"array": 3}), "not laid out"),
        (("20240318", SCORE, {"array": [[{"pos": "1", "percent": "lots"}]]}), "not a number"),
        (("20240318", SCORE, {"array": [[{"pos": 1, "percent": 50, "pair": "x"}]]}), "two members"),
        (("20241318", SCORE, STANDINGS), "not a date"),
    ],
)
def test_a_faulty_session_stops_its_file_unless_it_is_skipped(console, db, record, cause):
    files = {"data.db": db(*NIGHT, record)}
    (outcome,) = bring_in(console, files)["files"]
    assert cause in outcome["fault"]
    assert record[0] in outcome["fault"]
    assert not console.get("/console/sessions")
    assert not people(console)
    (outcome,) = bring_in(console, files, skip_faulty=True)["files"]
    assert outcome["added"] == 1
    assert cause in outcome["notes"][0]


def test_each_file_is_taken_or_refused_by_itself(console, db):
    sound = usebio(NAMES[:2], NAMES[2:4])
    files = {
        "cut.db": db(*NIGHT)[:5000],
        "cut.xml": usebio(NAMES[4:6], date="10/03/2026")[:-30],
        "undated.xml": usebio(NAMES[4:6], date="soon"),
        "empty.xml": b"",
        "cut.zip": b"PK\x03\x04 and no more",
        "sound.xml": sound,
    }
    _, seen = preview(console, files)
    assert not people(console)
    report = bring_in(console, files)
    assert seen["files"] == [
        {**each, "session": seen["files"][n]["session"]} for n, each in enumerate(report["files"])
    ]
    assert report["summary"] == "Imported 1 session and 4 members. 5 files could not be imported."
    assert list(people(console)) == list(NAMES[:4])


def test_players_are_matched_by_number_then_name_and_the_doubtful_asked_about(console):
    known = {
        "Ann Archer": "11",
        "Bob Brook": "",
        "Christopher Cole": "",
        "Di Dunn": "44",
        "Ed Elm": "55",
    }
    ids = {name: add_member(console, name, number) for name, number in known.items()}
    first = usebio(
        ("A. ARCHER/0011", "bob brook/22"),
        ("Chris Cole", "Di Wedlake/44"),
        ("Ed Elm/56", "Unknown"),
    )
    _, seen = preview(console, {"a.xml": first})
    assert {each["text"]: each["usual"] for each in seen["questions"]} == {
        "Who is Chris Cole, in a.xml?": "new",
        "Who is Di Wedlake (number 44), in a.xml?": "new",
        "Who is Ed Elm (number 56), in a.xml?": "new",
    }
    same = ("Christopher Cole", "Di Dunn")
    bring_in(
        console,
        {"a.xml": first},
        lambda q: next((ids[e] for e in same if e[:2] in q["text"][:9]), q["usual"]),
    )
    listed = console.get("/console/members", everybody=True)
    assert [each["national_id"] for each in listed] == ["11", "22", "", "44", "55", "56"]
    _, later = preview(console, {"b.xml": first.replace(b"03/03", b"10/03")})
    assert (later["summary"], later["questions"]) == ("Would import 1 session.", [])


def test_kbss_members_all_stay_apart_whatever_is_odd_about_them(console, db):
    listed = kbs.contact("John Smith", "John Smith/E", "Cher", *NAMES[3:7])
    listed[4][3:6] = ["not an address", "", "77"]
    listed[5][5:] = ["77", "iz"]
    report = bring_in(console, {"data.db": db(NIGHT[0], ("0", CONTACT, listed))})
    found = people(console)
    assert {"John Smith", "John Smith (2)", "Cher", "Player 8"} < found.keys()
    assert (found["Di Dunn"]["national_id"], found["Ed Elm"]["national_id"]) == ("77", "")
    assert (found["Ed Elm"]["flags"], found["John Smith (2)"]["flags"]) == (
        ["inactive"],
        ["no_email"],
    )
    assert len(report["files"][0]["notes"]) == 5


def test_a_night_that_is_here_already_is_not_counted_twice(address, console):
    room = three_tables(address, console)
    room.name_everybody()
    room.play_out().finish()
    own = room.files["usebio_20260303.xml"]
    assert bring_in(console, {"own.xml": own})["files"][0]["known"] == 1
    nudged = re.sub(rb"(?<=<PERCENTAGE>\d\d\.)\d\d", b"49", own, count=1)
    assert bring_in(console, {"old.xml": nudged})["summary"] == "Left 1 session unchanged."
    assert len(console.get("/console/sessions")) == 1


@pytest.mark.parametrize(
    "wrapped",
    [
        lambda score, contact: {"sess": "20240311", "score": score, "contact": contact, "odd": [1]},
        lambda score, contact: {
            "20240311": {"3": json.dumps(score), "odd": 1},
            "0": json.dumps(contact),
        },
        lambda score, contact: [["20240311", 3, json.dumps(score)], ["0", 10, contact], {"odd": 1}],
        lambda score, contact: [score, contact, {"odd": 1}],
    ],
)
def test_kbss_export_is_read_by_its_shapes(console, wrapped):
    export = json.dumps(wrapped(STANDINGS, kbs.contact(*NAMES))).encode()
    report = bring_in(console, {"20240311.txt": export})
    assert report["summary"] == "Imported 1 session and 8 members."
    assert "odd" in report["files"][0]["notes"][0]
    assert console.get("/console/sessions")[0]["details"]["date"] == "2024-03-11"


def test_the_command_finds_contact_js_and_never_touches_the_database(tmp_path):
    file, data = kbs.database(tmp_path / "kbs/data.db", NIGHT[:1], old=True), tmp_path / "club"
    before = file.read_bytes()
    assert "Preview only. Would import 1 session" in imported(data, file, "--preview").stdout
    assert "contact.js" in imported(data, file).stderr
    assert values(ladders(data)["wpair"]) == {"Player 1 & Player 2": 6}
    file.with_name("contact.js").write_text(json.dumps(kbs.contact(*NAMES)))
    imported(data, file)
    assert imported(data, file.with_name("contact.js"), file).stdout.startswith("There is nothing")
    assert values(ladders(data)["wpair"]) == {"Ann Archer & Bob Brook": 6}
    assert len(json.loads(trickbox("members", "--data", data, "--json").stdout)) == 8
    assert (file.read_bytes(), len(list(file.parent.iterdir()))) == (before, 2)
    file.with_name("data.db-journal").write_bytes(b"half done")
    assert "data.db: It is in use" in error_of(trickbox("import", file, "--data", data))


def test_the_short_list_of_sessions_always_has_tonights(room, db):
    later = [(f"2026040{day}", SCORE, STANDINGS) for day in range(1, 5)]
    bring_in(room.console, {"data.db": db(*later)})
    listed = room.console.get("/console/sessions", latest=2)
    assert [each["details"]["date"][5:] for each in listed] == ["04-04", "04-03", "03-03"]


def test_on_a_terminal_the_command_asks_who_a_doubtful_player_is(tmp_path):
    (tmp_path / "a.xml").write_bytes(usebio(NAMES[:2]))
    (tmp_path / "b.xml").write_bytes(usebio(("A Archer", NAMES[1]), date="10/03/2026"))
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"9\n1\n")
    command = [*TRICKBOX, "import", *sorted(tmp_path.glob("*.xml")), "--data", tmp_path / "club"]
    with subprocess.Popen(command, stdin=terminal, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # once the command has closed its end
            while more := os.read(keyboard, 4096):
                shown += more
    os.close(keyboard)
    assert b"Who is A Archer, in b.xml?" in shown
    assert values(ladders(tmp_path / "club")["spair"]) == {"Ann Archer & Bob Brook": 2}


def test_one_bad_deal_in_a_usebio_file_costs_only_itself(console):
    sound = one_deal()
    board = sound.removeprefix("<HANDSET>").removesuffix("</HANDSET>")
    bad = board.replace(">1<", ">2<").replace("AKQJ", "AKQ", 1)
    report = bring_in(console, {"a.xml": night(deals=sound.replace(board, board + bad))})
    assert "Board 2 was left out." in repr(report["files"][0]["notes"])
    assert b'[Board "1"]' in b"".join(Room.existing("", console).files.values())
