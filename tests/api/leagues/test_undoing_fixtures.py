"""Undoing the making or the cancelling of a league's fixtures, or of a knock-out's draw."""

import pytest

from tests.support.drivers.leagues import LeagueDriver
from tests.support.drivers.room import refusal


@pytest.fixture(params=[False, True], ids=["league", "knock-out"])
def league(request, address, console):
    """Five teams' fixtures or draw, in which one match has been moved."""
    teams = ["Ash", "Beech", "Cedar", "Damson", "Elm"]
    league = LeagueDriver(address, console, teams, request.param).make(first="2026-03-10")
    league.do(f"fixtures/{league.fixture('Damson', 'Elm')['key']}/date", {"due": "2026-03-05"})
    return league


def test_every_match_and_date_comes_back(league):
    before = league.whole
    for change in (
        ("fixtures", {"first": "2026-04-07"}),
        ("fixtures/cancel",),
        ("round-date", {"division": 1, "round": 1, "due": "2026-03-17"}),
    ):
        done = league.do(*change)
        assert league.whole != before
        league.do("fixtures/undo", done)
        assert league.whole == before
        refusal(league.send("fixtures/undo", done), 409)


def test_it_is_refused_after_another_change_or_a_result(league):
    def why_not(done):
        before = league.whole
        reason = refusal(league.send("fixtures/undo", done), 409)
        assert league.whole == before
        return reason

    cancelled = league.do("fixtures/cancel")
    league.add("Fir")
    assert "since been changed" in why_not(cancelled)
    seeded = {"seeds": list(league.ids.values())}
    first, second = league.do("fixtures", seeded), league.do("fixtures", seeded)
    assert "since been changed" in why_not(first)
    league.do(f"fixtures/{league.fixture('Damson', 'Elm')['key']}/date", {"due": "2026-03-17"})
    assert "since been changed" in why_not(second)
    third = league.do("fixtures", seeded)
    league.type_in("Damson", "Elm", 40, 20).raise_for_status()
    assert "a result" in why_not(third)
