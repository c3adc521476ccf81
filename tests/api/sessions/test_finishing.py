"""What the check before finishing knows of a paper night, and finishing in mid-session."""

import pytest

from appliance.cli.runtime.server import in_background
from appliance.cli.simulation.http_clients import Browser
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.club.imports.common.questions import VersionAnswer
from appliance.store.db import sealed_sessions
from tests.support.builders import deals
from tests.support.drivers.imports import bring_in
from tests.support.drivers.paper import MITCHELL_LINES, Scorer
from tests.support.drivers.room import PIN, Room, change_settings, played, refusal, set_up, upload


def found(room, topic):
    """Each concern's heading, with its items' words and the board and section that they lead to."""
    concerns = (each for each in room.console.get(f"{room.path}/check") if each["topic"] == topic)
    return {
        each["heading"]: [(e["text"], e["section"], e["board"]) for e in each["items"]]
        for each in concerns
    }


def held(scorer):
    return scorer.console.get(scorer.path)["held"]


def early(room):
    return room.console.get(f"{room.path}/finish")["early"]


@pytest.fixture
def paper(address, console):
    scorer = Scorer(Room(address, console, 3))
    scorer.list_pairs("1-3", "11-13").raise_for_status()
    return scorer


@pytest.mark.parametrize(
    ("skipped", "expected"),
    [
        (lambda board, line: False, {}),
        (
            lambda board, line: (board, line) == (4, "1 13 p"),
            {"Lines are missing from 1 board": [("Board 4: no line for pairs 1 and 13", "A", 4)]},
        ),
        (lambda board, line: board == 3, {"No lines for 1 board": [("Board 3", "A", 3)]}),
        (lambda board, line: board > 4, {"No lines for 2 boards": [("Boards 5–6", "A", 5)]}),
        (
            lambda board, line: line == "1 13 p",
            {
                "Too few boards for 2 pairs": [
                    ("Pair 1: 4 boards of 6. Look at boards 3–4", "A", 3),
                    ("Pair 13: 4 boards of 6. Look at boards 3–4", "A", 3),
                ]
            },
        ),
        (lambda board, line: " 13 " in line, {"No lines for 1 pair": [("Pair 13", "A", None)]}),
    ],
)
def test_a_paper_night_is_judged_by_its_travellers(paper, skipped, expected):
    paper.type_all(
        {b: [e for e in lines if not skipped(b, e)] for b, lines in MITCHELL_LINES.items()}
    )
    assert found(paper.room, "results") == expected
    assert bool(early(paper.room)) == bool(expected)


def test_each_section_is_judged_by_its_own_travellers(address, console):
    room = Room(address, console, 5)
    console.post(f"{room.path}/sections", {"tables": [3, 2]})
    first, second = Scorer(room), Scorer(room, "B")
    first.list_pairs("1-3", "11-13").raise_for_status()
    second.list_pairs("1-4", boards=3).raise_for_status()
    first.type_all(MITCHELL_LINES)
    second.type_all({1: ["1 2 p", "3 4 p"], 2: ["1 3 p", "2 4 p"]})
    assert found(room, "results") == {"No lines for 1 board in section B": [("Board 3", "B", 3)]}
    second.type_all({3: ["1 4 p", "2 3 p"]})
    assert found(room, "results") == {}


def test_a_line_is_held_until_it_is_corrected_kept_or_discarded(paper):
    texts = ["1 11 620", "3 12 4s+1", "2 99 420", "2 13 10"]
    for text in [*texts, texts[-1]]:
        assert paper.type(1, text).is_client_error
    queried, unreadable, wrong_pair, impossible = held(paper)
    assert [each["text"] for each in held(paper)] == texts
    assert [each["can_keep"] for each in held(paper)] == [True, False, False, True]
    assert found(paper.room, "held_lines") == {"4 typed lines not saved": [("Board 1", "A", 1)] * 4}

    paper.type(1, "1 11 620", despite=queried["reason"]).raise_for_status()
    paper.type(1, "3 12 4s+1 n").raise_for_status()
    paper.type(1, "2 98 420", replaces=wrong_pair["id"])
    assert "The declarer is missing" in unreadable["reason"]
    assert [each["text"] for each in held(paper)] == ["2 13 10", "2 98 420"]
    paper.console.post(f"{paper.path}/discard", {"id": impossible["id"]})
    paper.type(1, "2 13 420", replaces=held(paper)[0]["id"]).raise_for_status()
    assert found(paper.room, "held_lines") == {}
    assert paper.lines(1) == ["1 11 620", "3 12 4s+1 n", "2 13 420"]


def test_repeating_what_a_board_has_does_not_settle_a_line_that_disagrees(paper):
    for text in ("1 11 420", "1 11 450", "1 11 420"):
        paper.type(1, text)
    assert [each["text"] for each in held(paper)] == ["1 11 450"]


def test_a_line_that_could_not_be_scored_is_held_with_that_reason(address, console):
    scorer = Scorer(Room(address, console, 3, rules={"method": "aggregate"}))
    scorer.list_pairs("1-6").raise_for_status()
    scorer.type_all({1: ["1 2 420"]})
    assert scorer.type(2, "2 1 p").is_client_error
    [line] = held(scorer)
    assert line["reason"].startswith("Aggregate needs every pair to keep its direction")
    assert not line["can_keep"]


def test_a_held_line_outlasts_a_restart_and_is_in_a_backup(tmp_path, empty_folder, console):
    data = empty_folder(tmp_path / "first")
    with (
        data_folder.open_for_writing(data) as club,
        in_background(Services.without_box(club)) as address,
    ):
        scorer = Scorer(Room(address, set_up(address), 3))
        scorer.list_pairs("1-6").raise_for_status()
        scorer.type(1, "1 2 620")
        before = held(scorer)
    assert len(before) == 1
    with (
        data_folder.open_for_writing(data) as club,
        in_background(Services.without_box(club)) as address,
    ):
        restarted = Browser(address)
        restarted.post("/sign-in", {"pin": PIN})
        assert restarted.get(scorer.path)["held"] == before
        backup = restarted.http.get("/console/backups/download").content
    console.post("/console/backups/restore", upload(console, backup).json())
    assert console.get(scorer.path)["held"] == before


def test_a_line_that_arrives_after_the_finish_is_held_and_the_files_say_so(club, paper):
    room = paper.room
    paper.type_all(MITCHELL_LINES | {6: MITCHELL_LINES[6][1:]})
    room.finish()
    Room(room.address, room.console, 3, date="2026-03-10")
    with club.transaction() as work:
        sealed_sessions.seal(work.db, room.id)
    assert "finished" in refusal(paper.type(6, "3 13 p"), 409)
    paper.type(6, "Una Vosper")
    note = room.files["where_to_send.txt"].decode()
    assert "2 typed lines not saved" in note
    assert "Board 6: no line for pairs 3 and 13" in note
    assert "Vosper" not in note
    room.reopen()
    late = held(paper)[0]
    paper.type(6, late["text"], despite=late["reason"]).raise_for_status()
    assert found(room, "results") == {}
    assert list(found(room, "held_lines")) == ["1 typed line not saved"]


def test_a_playing_director_learns_nothing_from_a_held_line_until_the_board_is_played(room):
    scorer = Scorer(room)
    room.enter(2, 1, 3, played("6H", "E", 12)).raise_for_status()
    assert "already has 2 12 6h= e" in refusal(scorer.type(3, "2 12 7h w", id="slam"), 409)
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    answers = str([room.console.get(each) for each in (scorer.path, f"{room.path}/check")])
    assert ("6h" in answers, "7h" in answers) == (False, False)
    assert list(found(room, "held_lines")) == ["1 typed line not saved"]
    room.console.post(f"{room.path}/playing", {"pair": None})
    assert [each["text"] for each in held(scorer)] == ["2 12 7h w"]


def test_the_warning_about_finishing_early_says_what_is_really_shown(room):
    def says_cards():
        return "cards" in str(early(room))

    room.play_round(1)
    assert early(room)["still_to_play"] == "12 results have yet to come in."
    assert not says_cards()
    deals.load(room, dict.fromkeys([3], deals.SPADES)).raise_for_status()
    change_settings(room.console, phones={"hands": False})
    assert not says_cards()
    change_settings(room.console, phones={"hands": True})
    assert says_cards()
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    assert "You, on this console" in [each["who"] for each in early(room)["disclosures"]]

    def shown_to_table_1():
        asked = {"session": room.id, "pair": room.pair(2, "NS"), "board": 3}
        paths = ("/table/scorecard", "/table/deal", "/table/explanation")
        return [room.phones[1].http.get(each, params=asked).is_success for each in paths]

    careful = room.console.send(f"{room.path}/finish?only_if_over=true", None)
    assert "12 results have yet to come in" in refusal(careful, 409)
    assert shown_to_table_1() == [False] * 3
    room.finish()  # A program that knows nothing of the question can still finish.
    assert shown_to_table_1() == [True] * 3


def test_nothing_is_asked_once_play_is_over_or_of_an_earlier_session(room):
    room.play_round(1)
    room.finish()
    tonight = Room(room.address, room.console, 3, date="2026-03-10")
    tonight.choose("mitchell-3", 3).raise_for_status()
    tonight.claim_all().play_out()
    room.reopen()
    for each in (room, tonight):
        assert early(each) is None
        each.console.post(f"{each.path}/finish?only_if_over=true")
        assert each.view["closed"]


@pytest.mark.parametrize("finish", [False, True])
def test_a_session_file_finishes_a_session_in_play_only_if_told_to(room, home, finish):
    room.play_round(1)
    bring_in(home, {"file": room.console.http.get(f"{room.path}/file").content})
    home.post(f"{room.path}/finish")
    finished = {"file": home.http.get(f"{room.path}/file").content}
    bring_in(room.console, finished, lambda asked: VersionAnswer.FILE if finish else asked["usual"])
    assert room.view["closed"] == finish
