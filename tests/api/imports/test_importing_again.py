"""A night that is imported again is corrected in place, and never counted twice."""

import os
import re
import zipfile

import pytest

from appliance.club.core import sealing
from appliance.store.backups import private_copy, session_checks
from appliance.store.backups.session_checks import SessionCheckOutcome
from tests.compatibility.record import KEPT
from tests.support.builders import kbs
from tests.support.builders.usebio_nights import (
    NAMES,
    OTHERS,
    lines,
    night,
    one_deal,
    percentages,
    with_scores_changed,
)
from tests.support.drivers.imports import bring_in, imported, ladders, preview, values
from tests.support.drivers.room import Room, played, refusal, three_tables
from tests.support.paths import INPUTS
from tests.support.samples import sample

RENAMED = ("Zoe Young", *NAMES[1:])


def rows(report):
    assert not [each["fault"] for each in report["files"] if each["fault"]]
    return [row for each in report["files"] for row in each["nights"]]


def take(console, content, answer=None):
    """Imports one night, answering any question about it. Gives its row."""

    def choose(question):
        is_about_night = question["id"].startswith(("night/", "bin/", "twin/"))
        return answer if answer and is_about_night else question["usual"]

    (row,) = rows(bring_in(console, {"night.xml": content}, choose))
    return row


def asked(console, content):
    """The one question about a night, as its text and the suggested answer."""
    (question,) = preview(console, {"night.xml": content})[1]["questions"]
    return question["text"], question["usual"]


def listed(console):
    sessions = console.get("/console/sessions")
    return sorted((each["details"]["title"], each["details"]["suffix"]) for each in sessions)


def state(console, session):
    """The session's title, each pair's names and published figure, and its travellers."""
    path = f"/console/sessions/{session}"
    ranked = [r for each in console.get(f"{path}/published")["rankings"] for r in each["rows"]]
    view = console.get(path)
    numbers = {each["id"]: each["number"] for each in view["pairs"]}
    return {
        "title": view["details"]["title"],
        "names": {int(each["number"]): each["names"] for each in ranked},
        "figures": {int(each["number"]): float(each["figure"]) for each in ranked},
        "scores": {
            (each["board"], int(numbers[each["ns"]]), int(numbers[each["ew"]])): each["score"]
            for each in console.get(f"{path}/plays")
        },
    }


def expected(scores=None, names=NAMES, title="Monday Pairs", **_):
    scores = scores or lines()
    figures = percentages(scores)
    pairs = {number: list(names[2 * number - 2 : 2 * number]) for number in figures}
    return {"title": title, "names": pairs, "figures": figures, "scores": scores}


def undo(console, row):
    return console.send(f"/console/sessions/{row['session']}/undo", {"id": row["correction"]})


WITHOUT_PAIR_6 = {key: score for key, score in lines().items() if 6 not in key[1:]}


@pytest.mark.parametrize(
    ("changes", "brief"),
    [
        ({"scores": with_scores_changed(1)}, "1 result and the standings"),
        ({"scores": with_scores_changed(2)}, "2 results and the standings"),
        ({"scores": with_scores_changed(6)}, "6 results and the standings"),
        ({"names": RENAMED}, "1 name"),
        ({"names": (*NAMES[2:4], *NAMES[:2], *NAMES[4:])}, "2 names"),
        ({"title": "Spring Cup"}, "the title"),
        ({"title": "Cup", "scores": with_scores_changed(1)}, "the title, 1 result and the stan"),
        ({"scores": WITHOUT_PAIR_6}, "1 pair, 6 results"),
    ],
)
def test_a_changed_file_corrects_its_night_as_one_step(console, club, changes, brief):
    session = take(console, night())["session"]
    ladder = ladders(club.folder)["howyou"]
    _, seen = preview(console, {"night.xml": night(**changes)})
    assert (rows(seen)[0]["status"], seen["questions"]) == ("changed", [])
    assert rows(seen)[0]["brief"].startswith(brief)
    assert state(console, session) == expected()

    row = take(console, night(**changes))
    assert (row["session"], len(listed(console))) == (session, 1)
    assert state(console, session) == expected(**changes)
    assert take(console, night(**changes))["status"] == "same"

    undo(console, row).raise_for_status()
    assert state(console, session) == expected()
    assert ladders(club.folder)["howyou"] == ladder
    assert "changed since" in refusal(undo(console, row), 409)
    assert take(console, night(**changes))["status"] == "changed"


def test_a_pair_and_deals_can_be_added(console):
    session = take(console, night(WITHOUT_PAIR_6))["session"]
    assert take(console, night())["changes"][0] == "Pair 6 is added."
    assert state(console, session) == expected()
    row = take(console, night(deals=one_deal()))
    assert row["changes"] == ["There are new deals for board 1."]
    assert take(console, night(names=RENAMED))["changes"] == [
        "Pair 1: Zoe Young in place of Ann Archer."
    ]
    assert take(console, night(names=RENAMED, deals=one_deal()))["status"] == "same"


def test_it_keeps_its_event_and_its_place_in_the_competitions(console, club):
    first = take(console, night())["session"]
    second = take(console, night(lines(2), date="09/03/2026"))["session"]
    event = console.post("/console/events", {"title": "Cup", "sessions": [first, second]})["id"]
    before = console.get(f"/console/events/{event}")
    row = take(console, night(with_scores_changed(2)))
    assert console.get("/console/events")[0]["sessions"] == [first, second]
    assert console.get(f"/console/events/{event}") != before
    average = (percentages(with_scores_changed(2))[1] + percentages(lines(2))[1]) / 2
    assert values(ladders(club.folder)["howyou"])["Ann Archer"] == pytest.approx(average, abs=0.01)

    entry = console.get(f"/console/sessions/{first}/history")["entries"][0]
    assert (entry["id"], entry["undoable"], len(entry["changes"])) == (row["correction"], True, 2)
    undo(console, row).raise_for_status()
    assert console.get(f"/console/events/{event}") == before


@pytest.mark.parametrize(
    ("other", "is_asked"),
    [
        ({"scores": lines(2), "title": "Monday Evening"}, False),
        ({"scores": lines(2), "names": OTHERS}, False),
        ({"scores": lines(2), "event_id": "8"}, False),
        ({"scores": with_scores_changed(1), "event_id": "7", "session": "2"}, True),
        ({"scores": lines(2), "event_id": "7", "session": "2"}, False),
        ({"scores": lines(2), "title": "Pairs", "club": "Oak Bridge Club"}, False),
        ({"scores": lines(2)}, True),
        ({"names": OTHERS}, True),
        ({"scores": lines(2), "title": "Monday Evening", "travellers": False}, True),
    ],
)
def test_two_sessions_on_one_day_stay_two(console, other, is_asked):
    first = take(console, night(event_id="7"))["session"]
    row = take(console, night(**other))
    assert (row["status"], bool(row["question"])) == ("new", is_asked)
    assert state(console, first) == expected()
    again = bring_in(console, {"am.xml": night(event_id="7"), "pm.xml": night(**other)})
    assert ([each["status"] for each in rows(again)], again["questions"]) == (["same"] * 2, [])
    console.post(f"/console/sessions/{first}/remove")
    console.post(f"/console/sessions/{first}/restore")
    assert len(listed(console)) == 2


def test_an_event_id_knows_its_night_whatever_else_has_changed(console):
    session = take(console, night(event_id="7"))["session"]
    changes = {"scores": lines(2), "title": "Spring Cup", "event_id": "7"}
    assert take(console, night(**changes))["status"] == "changed"
    assert state(console, session) == expected(**changes)
    redated = night(**changes, date="03/03/2026")
    assert asked(console, redated)[1] == "both"
    assert take(console, redated, "file")["brief"] == "the date"
    assert [each["details"]["date"] for each in console.get("/console/sessions")] == ["2026-03-03"]


def test_a_title_and_date_that_were_chosen_here_stay(console):
    session = take(console, night())["session"]
    path = f"/console/sessions/{session}"
    details = console.get(path)["details"] | {"title": "Founders’ Cup", "date": "2026-03-01"}
    console.post(f"{path}/details", details)
    assert take(console, night())["status"] == "same"
    assert take(console, night(names=RENAMED))["brief"] == "1 name"
    assert state(console, session) == expected(names=RENAMED, title="Founders’ Cup")


def test_a_correction_made_here_is_replaced_only_if_the_scorer_says(address, console):
    session = take(console, night())["session"]
    room = Room.existing(address, console)
    room.reopen()
    play = console.get(f"{room.path}/plays", board=1)[0]
    console.post(
        f"{room.path}/results", {**play, "saw": play["revision"], "outcome": played("7NT")}
    )
    room.finish()
    ours, theirs = state(console, session), night(names=RENAMED)
    assert take(console, night())["status"] == "same"
    text, usual = asked(console, theirs)
    assert ("has been corrected here" in text, usual) == (True, "here")
    assert take(console, theirs)["status"] == "kept"
    assert state(console, session) == ours
    assert "Young" not in str(console.get("/console/members", everybody=True))

    row = take(console, theirs, "file")
    assert state(console, session) == expected(names=RENAMED)
    undo(console, row).raise_for_status()
    assert state(console, session) == ours
    assert take(console, theirs)["status"] == "kept"


def test_a_night_scored_here_keeps_its_movement_when_a_file_corrects_it(address, console):
    room = three_tables(address, console)
    room.name_everybody()
    room.play_out().finish()
    before, movement = room.rankings, room.movement
    name = before[0]["rows"][0]["names"][0]
    own = room.files["usebio_20260303.xml"]
    theirs = re.sub(rb"<NATIONAL_ID_NUMBER>\d*<", b"<NATIONAL_ID_NUMBER><", own)
    theirs = theirs.replace(name.encode(), b"Zoe Young")
    assert "was scored here" in asked(console, theirs)[0]
    assert take(console, theirs)["status"] == "kept"
    row = take(console, theirs, "file")
    assert (row["session"], row["brief"], room.movement) == (room.id, "1 name", movement)
    assert room.rankings[0]["rows"][0]["names"][0] == "Zoe Young"
    assert room.phones[1].get("/table")
    undo(console, row).raise_for_status()
    assert room.rankings == before


def test_an_older_file_or_one_without_travellers_is_not_taken_unasked(console):
    session = take(console, night())["session"]
    take(console, night(names=RENAMED))
    assert "corrected by a later file" in asked(console, night())[0]
    assert take(console, night(names=RENAMED, travellers=False))["status"] == "same"
    bare = night(with_scores_changed(2), RENAMED, travellers=False)
    assert "that the file lacks" in asked(console, bare)[0]
    assert [take(console, each)["status"] for each in (night(), bare)] == ["kept", "kept"]
    assert state(console, session) == expected(names=RENAMED)
    take(console, night(), "file")
    assert state(console, session) == expected()


def test_with_two_likely_nights_the_scorer_says_which(console):
    first = take(console, night())["session"]
    both = {"a.xml": night(with_scores_changed(1)), "b.xml": night(with_scores_changed(2))}
    report = bring_in(console, both, lambda _: "both")
    second = rows(report)[1]["session"]
    assert listed(console) == [("Monday Pairs", ""), ("Monday Pairs", "2")]
    third = night(with_scores_changed(3))
    assert take(console, third)["status"] == "kept"
    assert take(console, third, f"file/{second}")["session"] == second
    assert state(console, first) == expected(with_scores_changed(1))
    assert state(console, second) == expected(with_scores_changed(3))


def test_of_two_versions_in_one_folder_the_later_saved_stands(tmp_path):
    data, folder = tmp_path / "club", tmp_path / "results"
    folder.mkdir()
    for name, content, saved in (
        ("night-corrected.xml", night(with_scores_changed(2), RENAMED), 2000),
        ("night.xml", night(), 1000),
    ):
        (folder / name).write_bytes(content)
        os.utime(folder / name, (saved, saved))
    assert imported(data, folder, "--preview").stdout.splitlines()[2:6] == [
        "Date        Title         Status",
        "02/03/2026  Monday Pairs  new",
        "02/03/2026  Monday Pairs  changed: 1 name, 2 results and the standings",
        "            Pair 1: Zoe Young in place of Ann Archer.",
    ]
    assert "Take night-corrected.xml (taken)" in imported(data, folder).stderr
    assert values(ladders(data)["spair"])["Bob Brook & Zoe Young"] == 1
    imported(data, folder)
    assert "Ann Archer" not in values(ladders(data)["howyou"])
    assert imported(data, folder / "night.xml", "--prefer", "file").stdout.startswith("Changed 1")
    assert values(ladders(data)["howyou"])["Ann Archer"] == percentages(lines())[1]


def kbs_file(tmp_path, *records, names=NAMES[:8]):
    (tmp_path / "data.db").unlink(missing_ok=True)
    members = [("0", kbs.CONTACT, kbs.contact(*names))] if names else []
    return {"data.db": kbs.database(tmp_path / "data.db", [*members, *records]).read_bytes()}


def scored(key, first=60, pair="1_2"):
    return key, kbs.SCORE, kbs.score({pair: first, "3_4": 55, "5_6": 100 - first})


def test_a_kbs_database_corrects_its_nights_while_results_come_in(
    room, club, tmp_path, monkeypatch
):
    console, keys = room.console, ("20240304", "20240311", "20240311_1")
    bring_in(console, kbs_file(tmp_path, *map(scored, keys)))
    before = ladders(club.folder)
    send_ahead = private_copy.stage_sealed_sessions

    def with_a_round_meanwhile(*arguments):
        held_back = send_ahead(*arguments)
        room.play_round(1)
        assert ladders(club.folder) == before
        return held_back

    monkeypatch.setattr(private_copy, "stage_sealed_sessions", with_a_round_meanwhile)
    later = (scored(keys[0], 30), scored(keys[1], pair="1_7"), scored(keys[2]))
    report = bring_in(console, kbs_file(tmp_path, *later))
    assert [(each["status"], each["brief"]) for each in rows(report)] == [
        ("changed", "the standings"),
        ("changed", "1 name"),
        ("same", ""),
    ]
    averages = values(ladders(club.folder)["howyou"])
    assert [averages[each] for each in ("Ann Archer", "Bob Brook", "Gus Gale")] == [45, 30, 60]
    assert len(listed(console)) == 4
    with club.database.writing() as db:
        ids = session_checks.every_id(db)
        assert {session_checks.check(db, club.database.copies, id) for id in ids} == {
            SessionCheckOutcome.SOUND
        }
    for row in rows(report)[:2]:
        undo(console, row).raise_for_status()
    assert ladders(club.folder)["howyou"] == before["howyou"]


def test_kbs_without_its_members_corrects_the_scores_and_keeps_the_names(console, club, tmp_path):
    bring_in(console, kbs_file(tmp_path, scored("20240304")))
    report = bring_in(console, kbs_file(tmp_path, scored("20240304", 70), names=()))
    assert report["summary"] == "Changed 1 session."
    assert rows(report)[0]["changes"][0].endswith("Pair 1 had 60.00, and now has 70.00.")
    assert values(ladders(club.folder)["howyou"])["Ann Archer"] == 70


def test_a_night_that_the_first_release_imported_is_recognised(tmp_path):
    with zipfile.ZipFile(KEPT / "0.1.0.zip") as archive:
        archive.extract("club/trickbox.db", tmp_path)
    record = ("20260224", kbs.SCORE, kbs.score({"1_2": 35, "3_4": 65}))
    file = kbs.database(tmp_path / "kbs/data.db", [record])
    assert imported(tmp_path / "club", file).stdout.startswith("Changed 1 session.\n")


@pytest.mark.parametrize(
    "name", ["teamsscorer_multiple_teams_vp", "example_individual", "ebuscore_mp_2sections_neuberg"]
)
def test_real_files_of_other_kinds_are_corrected_too(console, name):
    content = sample(f"results/{name}.xml").read_bytes()
    path = f"/console/sessions/{take(console, content)['session']}"
    before = console.get(f"{path}/rankings")
    changed = re.sub(
        rb"<SCORE>\+?[1-9]\d+<", b"<SCORE>-7000<", content, count=2
    )  # An individual has each line twice.
    changed = re.sub(
        rb"<(CONTRACT|TRICKS)>[^<]*(?=(?:(?!<TRAV).)*-7000)", rb"<\1>", changed, flags=re.S
    )
    row = take(console, changed)
    assert row["status"] == "changed"
    assert re.fullmatch("[12] results?", row["brief"])
    assert console.get(f"{path}/rankings") != before
    undo(console, row).raise_for_status()
    assert console.get(f"{path}/rankings") == before


def test_a_correction_does_not_bring_an_erased_member_back(console):
    content = sample("results/teamsscorer_multiple_teams_vp.xml").read_bytes()
    content = re.sub(rb'TEAM_NAME="[^"]*"', b'TEAM_NAME="Ada Alder"', content, count=1)
    path = f"/console/sessions/{take(console, content)['session']}"
    members = console.get("/console/members", everybody=True)
    (ada,) = (e for e in members if (e["forename"], e["surname"]) == ("Ada", "Alder"))
    console.post(f"/console/members/{ada['id']}/erase")
    assert take(console, content)["status"] == "same"
    assert take(console, content.replace(b"Ben Birch", b"Zoe Young"))["brief"] == "1 name"
    assert "Ada Alder" not in str([console.get(path), console.get(f"{path}/history")])


def test_a_file_of_two_sessions_corrects_only_the_one_that_changed(console):
    content = (INPUTS / "two-sessions.xml").read_bytes()
    ids = [each["session"] for each in rows(bring_in(console, {"a.xml": content}))]
    before, _, after = content.rpartition(b"<SCORE>")
    changed = before + b"<SCORE>-7000" + after[after.index(b"<") :]
    found = [(e["session"], e["status"]) for e in rows(bring_in(console, {"a.xml": changed}))]
    assert found == [(ids[0], "same"), (ids[1], "changed")]
    assert [each["sessions"] for each in console.get("/console/events")] == [ids]


def test_a_night_in_the_bin_is_offered_back(console, club):
    session = take(console, night())["session"]
    console.post(f"/console/sessions/{session}/remove")
    sealing.seal_finished_sessions(club)
    archive = {"a.xml": night(), "b.xml": night(date="09/03/2026")}
    assert bring_in(console, archive)["summary"] == "Imported 1 session. Left 1 session in the bin."
    assert asked(console, night()) == ("Monday Pairs of 02/03/2026 is in the bin.", "file")
    row = take(console, night(names=RENAMED))
    assert (row["session"], row["status"], len(listed(console))) == (session, "restored", 2)
    assert state(console, session) == expected(names=RENAMED)


def test_a_binned_night_comes_back_from_kbs_or_from_its_session_file(console, club, tmp_path):
    files = kbs_file(tmp_path, scored("20240304"), scored("20240311"))
    session = rows(bring_in(console, files))[0]["session"]
    path, before = f"/console/sessions/{session}", ladders(club.folder)
    for given in (files, {"a.trickbox-session": console.http.get(f"{path}/file").content}):
        console.post(f"{path}/remove")
        assert rows(bring_in(console, given, lambda _: "file"))[0]["status"] == "restored"
        assert ladders(club.folder) == before


def test_a_binned_twin_is_not_restored_beside_its_night(console, home):
    """The twin comes from another computer, as one from 0.1.0 would be here already."""
    binned = take(console, night())["session"]
    console.post(f"/console/sessions/{binned}/remove")
    twin = take(home, night(with_scores_changed(2)))["session"]
    bring_in(console, {"twin": home.http.get(f"/console/sessions/{twin}/file").content})
    restoring = console.send(f"/console/sessions/{binned}/restore")
    assert "would count twice" in refusal(restoring, 409)
    assert take(console, night(with_scores_changed(3)))["session"] == twin
    console.post(f"/console/sessions/{twin}/remove")
    console.post(f"/console/sessions/{binned}/restore")
    assert listed(console) == [("Monday Pairs", "")]


@pytest.mark.parametrize(("answer", "counted"), [("here", [0]), ("file", [1]), ("both", [0, 1])])
def test_a_session_file_does_not_double_a_night_that_was_imported(console, home, answer, counted):
    ids = take(console, night())["session"], take(home, night(with_scores_changed(2)))["session"]
    take(console, home.http.get(f"/console/sessions/{ids[1]}/file").content, answer)
    assert {each["id"] for each in console.get("/console/sessions")} == {ids[n] for n in counted}
    assert len(console.get("/console/sessions", binned=True)) == 2 - len(counted)


def test_a_session_file_that_goes_straight_to_the_bin_cannot_be_opened(console, home):
    take(console, night())
    path = f"/console/sessions/{take(home, night(with_scores_changed(2)))['session']}"
    take(console, home.http.get(f"{path}/file").content, "here")
    assert "in the bin" in refusal(console.http.get(path), 404)


def test_a_backup_counts_no_session_in_the_bin(console, club):
    take(console, night())
    later = take(console, night(date="09/03/2026"))["session"]
    console.post(f"/console/sessions/{later}/remove")
    backup = console.http.get("/console/backups/download").raise_for_status().content
    console.upload("/console/backups/upload", "backup.trickbox", backup).raise_for_status()
    about = console.get("/console/backups")[0]["about"]
    assert (about["sessions"], about["latest_session"]) == (1, "2026-03-02")


@pytest.mark.parametrize(
    ("content", "said", "is_list"),
    [
        (b"Surname,First name\nArcher,Ann\n", "a list of members", True),
        (b"Ann,Archer\nBob,Brook\nCy,Cole\n", "a list of members", True),
        (b"\0\1\0\0Standard Jet DB\0" + bytes(4000), "export it as USEBIO", False),
        (f"<USEBIO>{one_deal()}</USEBIO>".encode(), "under Hand records", False),
        (b"Dear all, the AGM is on Friday.\nBring cake, please.\n", "not a kind of file", False),
        (bytes(range(256)), "not a kind of file that Trickbox reads. It reads", False),
    ],
)
def test_any_other_file_is_named(console, content, said, is_list):
    (outcome,) = preview(console, {"file": content})[1]["files"]
    assert (said in outcome["fault"], outcome["is_member_list"]) == (True, is_list), outcome


def test_a_night_with_only_another_date_is_asked_about_even_with_no_event_id(console):
    take(console, night())
    assert not preview(console, {"next.xml": night(lines(2), date="09/03/2026")})[1]["questions"]
    assert asked(console, night(date="03/03/2026"))[1] == "both"
    assert take(console, night(date="03/03/2026"), "file")["brief"] == "the date"
    assert len(listed(console)) == 1


def test_a_file_that_lacks_half_of_the_results_is_not_taken_unasked(console):
    session = take(console, night())["session"]
    before = state(console, session)
    half = night({key: score for key, score in lines().items() if key[0] <= 3})
    assert asked(console, half)[1] == "here"
    assert take(console, half)["status"] == "kept"
    assert state(console, session) == before
