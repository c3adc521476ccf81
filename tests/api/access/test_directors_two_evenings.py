"""Two evenings that differ only in what a playing director may not see look the same to them."""

from dataclasses import replace

import pytest

from appliance.club.access import console_copy
from tests.support.builders.deals import load
from tests.support.drivers.console_answers import console_answers, routes_that_differ
from tests.support.drivers.directors_evening import KINDS, evening
from tests.support.drivers.room import Room

SESSION = "/console/sessions/{session}"


@pytest.fixture
def both(tmp_path, empty_folder):
    """Plays the two evenings of a kind, and gives what `ask` finds in each."""

    def play(kind, ask):
        found = []
        for version in (0, 1):
            with evening(empty_folder(tmp_path / f"club-{version}"), kind, version) as tonight:
                found.append(ask(tonight))
        return found

    return play


@pytest.mark.parametrize("kind", KINDS)
def test_no_answer_depends_on_a_board_that_the_director_has_yet_to_play(both, kind):
    def ask(tonight):
        shown = {each["board"] for each in tonight.lines if each["score"] is not None}
        assert shown == tonight.seen
        return console_answers(tonight)

    one, other = both(kind, ask)
    assert routes_that_differ(one, other) == []
    previews = [status for (route, _), (status, _) in one.items() if route.endswith("/remedy")]
    assert previews.count(200) > 5


def test_no_answer_depends_on_any_board_until_the_pair_is_known(both):
    def ask(tonight):
        tonight.post("playing", {"pair": None, "playing": True})
        line = next(each for each in tonight.lines if each["board"] in tonight.seen)
        outcome = {"kind": "points", "ns": 100 + 500 * tonight.version}
        tonight.post("results", {**line, "saw": line["revision"], "outcome": outcome})
        return console_answers(tonight)

    assert routes_that_differ(*both("pairs", ask)) == []


def test_no_answer_about_the_afternoon_depends_on_a_board_still_to_play_tonight(both):
    def ask(afternoon):
        afternoon.post("playing", {"pair": None})
        afternoon.room.finish()
        tonight = Room(afternoon.address, afternoon.console, 3, suffix="2")
        tonight.choose("mitchell-3", 3).raise_for_status()
        load(tonight, afternoon.deals).raise_for_status()
        afternoon.console.post(f"{tonight.path}/playing", {"pair": tonight.pair(1, "NS")})
        for board in afternoon.seen:
            tonight.rule(1, board, {"kind": "passed_out"}).raise_for_status()
        assert afternoon.room.play(1, 1)["score"] is not None
        listed = afternoon.console.get("/console/session-list")
        assert [(e["state"], e["winners"]) for e in listed] == [("in_play", []), ("finished", [])]
        return console_answers(afternoon)

    assert routes_that_differ(*both("pairs", ask)) == []


def test_the_two_evenings_do_differ_for_a_director_who_is_not_playing(both):
    def ask(tonight):
        tonight.post("playing", {"pair": None})
        return console_answers(tonight)

    reads = ("", "/plays", "/rankings", "/check", "/history", "/results.htm", "/export.zip")
    reads += ("/boards/{board}/deal", "/travellers/{section}", "/travellers/{section}/echo")
    reads += ("/pairs/{pair}/scorecard", "/pairs/{pair}/boards/{board}")
    reads += ("/boards/{board}/recordings",)
    assert {
        *(f"GET {SESSION}{each}" for each in reads),
        *(f"POST {SESSION}{each}" for each in ("/effect", "/remedy")),
        "GET /console/events/{event}",
        "GET /console/backups/download",
    } <= set(routes_that_differ(*both("pairs", ask)))


def test_a_copy_that_forgot_to_hide_only_the_notes_would_be_caught(both, monkeypatch):
    masked = console_copy.masked_session

    def with_notes(session, hiding):
        copy = masked(session, hiding)
        both_ways = zip(copy.sections, session.sections, strict=True)
        return replace(copy, sections=tuple(replace(a, marks=b.marks) for a, b in both_ways))

    monkeypatch.setattr(console_copy, "masked_session", with_notes)
    assert f"GET {SESSION}/plays" in routes_that_differ(*both("pairs", console_answers))
