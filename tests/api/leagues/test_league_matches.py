"""A league's results: played here, taken from a teams session, or typed in."""

from contextlib import closing

import pytest

from appliance.cli.simulation.http_clients import Browser
from appliance.club.backups import empty_bin
from appliance.club.core import sealing
from appliance.club.core.club import Club
from tests.api.imports.test_session_merge import carry, correct
from tests.support.drivers import restores
from tests.support.drivers.contests import NAMES, Contested, points
from tests.support.drivers.leagues import LeagueDriver, score_by_hand
from tests.support.drivers.room import Room, add_member, refusal

# Margins of 0, 1-2, 3-4, 5-7, 8-10 and more give 5, 6, 7, 8, 9 and 10 VPs out of 10.
SCALE = {"points": "own", "vp_table": "0 2 4 7 10", "boards": 6}
HOME_WIN = {(1, 1): 420, (2, 2): 100}  # Team 1 gains 9 IMPs on board 1, and loses 3 on board 2.


@pytest.fixture
def league(address, console):
    league = LeagueDriver(address, console, **SCALE, match_award=12)
    league.people = [add_member(console, each) for each in NAMES[:6]]
    league.add("Aces", squad=league.people[:5])
    for name in ("Kings", "Queens", "Jacks"):
        league.add(name)
    return league.make(first="2026-03-03")


@pytest.fixture
def finished(league):
    """The room in which Aces have beaten Jacks by 9 IMPs to 3."""
    room = league.play_here("Aces", "Jacks")
    score_by_hand(room, HOME_WIN)
    room.finish()
    return room


def aces_and_jacks(league):
    return league.fixture("Aces", "Jacks")["status"], league.points["Aces"], league.points["Jacks"]


def test_one_request_starts_a_match_with_everything_filled_in(league, console):
    assert len(console.get("/console/due-fixtures", date="2026-03-03")) == 2
    room = league.play_here("Aces", "Jacks")
    view = room.view
    assert view["details"]["title"] == "Winter League: Aces v Jacks"
    assert [each["name"] for each in view["groups"]] == ["Aces", "Jacks"]
    assert [name for pair in view["pairs"][:2] for name in pair["names"]] == NAMES[:4]
    assert (view["rules"]["vp_table"], view["rules"]["match_award"]) == ("0 2 4 7 10", 12)
    assert {each["board"] for each in console.get(f"{room.path}/plays")} == {1, 2, 3, 4, 5, 6}
    assert len(console.get("/console/due-fixtures", date="2026-03-03")) == 1
    again = league.send(
        f"fixtures/{league.fixture('Aces', 'Jacks')['key']}/play", {"date": "2026-03-03"}
    )
    assert "not waiting to be played" in refusal(again, 409)


def test_nothing_of_a_match_shows_until_its_session_is_finished(league, console):
    room = league.play_here("Aces", "Jacks")

    def everything():
        return league.whole, console.http.get(f"{league.path}/page.htm").text

    before = everything()
    score_by_hand(room, HOME_WIN)
    assert everything() == before
    room.finish()
    assert league.fixture("Aces", "Jacks")["result"] == "9–3 IMPs, 8–2 VPs"
    assert room.scores == {1: 8, 2: 2}


def test_a_result_follows_a_correction_once_that_is_finished(league, finished):
    finished.reopen()
    finished.rule(1, 1, points(100)).raise_for_status()
    assert aces_and_jacks(league) == ("done", 8, 2)
    fine = {"amount": -1, "measure": "vps", "reason": "Late"}
    finished.do(f"pairs/{finished.ids[2]}/adjustments", fine)
    finished.finish()
    assert aces_and_jacks(league) == ("done", 3, 6)
    assert "0–3 IMPs, adjusted" in league.fixture("Aces", "Jacks")["result"]


def test_a_result_follows_a_correction_that_is_made_without_reopening(league, finished):
    finished.correct_result(1, 1, points(100))
    assert aces_and_jacks(league) == ("done", 3, 7)


def test_a_correction_made_on_the_scorers_laptop_reaches_the_table(league, finished, home):
    carry(finished, home)
    laptop = Room.existing(home.address, home)
    correct(laptop, 1, points(100))
    carry(laptop, finished)
    assert aces_and_jacks(league) == ("done", 3, 7)


def test_a_backup_has_the_league(league, finished, console):
    before, backup = league.whole, restores.download(console)
    league.type_in("Kings", "Queens", 9, 0).raise_for_status()
    restores.restore(console, backup)
    assert league.whole == before


def test_a_session_in_the_bin_or_for_practice_does_not_count(league, finished, console):
    finished.do("remove")
    assert aces_and_jacks(league) == ("in_bin", 0, 0)
    console.post(f"{finished.path}/restore")
    assert aces_and_jacks(league) == ("done", 8, 2)
    finished.do("details", {**finished.view["details"], "practice": True})
    assert aces_and_jacks(league) == ("practice", 0, 0)


def test_a_match_whose_session_is_removed_for_good_is_unplayed(league, finished, services):
    finished.do("remove")
    empty_bin.empty(services.club, services.backups, [finished.id])
    assert aces_and_jacks(league) == ("to_play", 0, 0)
    assert not league.whole["has_begun"]


def test_a_table_opens_no_session(league, finished, club, monkeypatch):
    Room(league.address, league.console, 3, date="2026-03-10").finish()
    sealing.seal_finished_sessions(club)
    club.clear_cache_and_notify()
    opened, read = [], Club.session_state
    monkeypatch.setattr(Club, "session_state", lambda c, id: opened.append(id) or read(c, id))
    assert aces_and_jacks(league) == ("done", 8, 2)
    assert finished.id not in opened


def test_the_likely_players_are_those_who_played_last_and_are_free(league):
    first = league.play_here("Aces", "Jacks")
    pairs = [each["id"] for each in first.view["pairs"]]
    first.do("players", {"pair": pairs[0], "slot": 0, "person": league.people[4]})
    score_by_hand(first, {})
    first.finish()
    weekly = Room(league.address, league.console, 3, date="2026-03-10")
    weekly.name(1, "NS", 0, person=league.people[3]).raise_for_status()
    view = league.play_here("Aces", "Kings", "2026-03-10").view
    named = [name for pair in view["pairs"] for name in pair["names"] if name]
    assert named == [NAMES[each] for each in (4, 1, 2, 0)]
    assert view["sections"][0]["table_numbers"] == [4, 5]
    assert not weekly.view["closed"]


def test_a_match_waits_for_another_days_session_to_be_finished(league, console):
    Room(league.address, console, 3, date="2026-03-02")
    before, key = league.whole, league.fixture("Aces", "Jacks")["key"]
    assert "still open" in refusal(league.send(f"fixtures/{key}/play", {"date": "2026-03-03"}), 409)
    assert (league.whole, len(console.get("/console/sessions"))) == (before, 1)


def test_several_matches_are_taken_from_one_teams_session(league, address, console):
    room = Contested(address, console, "teams", 3).use("whist-3x2", 2)
    for slot, person in enumerate(league.people[:2]):
        room.do("players", {"pair": room.pair(2, "NS"), "slot": slot, "person": person})
    room.do(f"teams/{room.ids[1]}/name", {"name": "KINGS"})
    assert [each["id"] for each in console.get(f"{league.path}/sessions")] == [room.id]
    found = console.get(f"{league.path}/sessions/{room.id}")
    assert [e["guess"] for e in found["teams"]] == [league.ids["Kings"], league.ids["Aces"], None]
    entrants = {
        league.ids[name]: room.ids[n] for n, name in enumerate(("Kings", "Aces", "Jacks"), 1)
    }
    links = {
        each["key"]: {"session": room.id, "home": entrants[home], "away": entrants[away]}
        for each in league.fixtures
        for home, away in [each["teams"]]
        if {home, away} <= entrants.keys()
    }
    twice = {**links, league.fixture("Queens", "Aces")["key"]: next(iter(links.values()))}
    assert "already counts as" in refusal(league.send("links", {"links": twice}), 409)
    assert not league.whole["has_begun"]
    league.do("links", {"links": links})
    # Aces, at home at table 2, gain 3 IMPs on every board, and so 6 in each of their matches.
    score_by_hand(room, {(2, board): 100 for board in range(1, 7)})
    room.finish()
    assert league.points == {"Aces": 16, "Kings": 7, "Jacks": 7, "Queens": 0}


def test_a_result_typed_on_a_stale_form_is_refused(league):
    opened = league.fixture("Aces", "Jacks")
    league.type_in("Aces", "Jacks", 20, 19).raise_for_status()
    assert "Somebody else" in refusal(league.set_result(opened), 409)
    assert aces_and_jacks(league) == ("done", 6, 4)


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"imps": [-1, 5]}, "imps"),
        ({"imps": [140, 5]}, "imps"),
        ({"boards": 0}, "boards"),
        ({"date": "0026-03-02"}, "date"),
    ],
)
def test_an_impossible_result_is_refused(league, typed, field):
    response = league.set_result(league.fixtures[0], typed={"date": "2026-03-02", **typed})
    assert (response.status_code, response.json()["field"]) == (422, field)


def test_what_would_lose_a_result_is_refused(league):
    league.type_in("Aces", "Jacks", 20, 19).raise_for_status()
    before = league.whole
    assert "Withdraw" in refusal(league.send(f"teams/{league.ids['Aces']}/remove"), 409)
    assert "has been played" in refusal(league.send("fixtures", {}), 409)
    assert "already a team" in refusal(league.send("teams", {"name": "aces"}), 409)
    poached = {"name": "Tens", "squad": league.people[:1]}
    assert "in the squad of Aces" in refusal(league.send("teams", poached), 409)
    assert league.whole == before


def test_the_next_season_keeps_the_settings_and_squads(league, console):
    for name in ("Twos", "Threes"):
        league.add(name, division=2)
    league.type_in("Aces", "Jacks", 20, 0).raise_for_status()
    league.type_in("Twos", "Threes", 20, 0).raise_for_status()
    proposed = {e["team"]: e["division"] for e in console.get(f"{league.path}/next-season")}
    made = league.do("next-season", {"name": "Next", "starts": "2027-03-01", "divisions": proposed})
    season = console.get(f"/console/leagues/{made['id']}")
    entries = {each["entry"]["name"]: each["entry"] for each in season["teams"]}
    assert {name for name, each in entries.items() if each["division"] == 2} == {"Jacks", "Threes"}
    assert entries["Aces"]["squad"] == league.people[:5]
    assert (season["settings"]["vp_table"], season["has_fixtures"]) == ("0 2 4 7 10", False)


class TestKnockOut:
    @pytest.fixture
    def cup(self, address, console):
        teams = ("Aces", "Kings", "Queens")
        return LeagueDriver(address, console, teams, True, boards=6).make(
            first="2026-04-01", weeks=4
        )

    def test_a_typed_tie_needs_its_extra_boards(self, cup):
        assert "2 extra boards" in refusal(cup.type_in("Kings", "Queens", 9, 9), 422)
        assert "extra boards" in refusal(
            cup.type_in("Kings", "Queens", 9, 9, extra_imps=[1, 1]), 422
        )
        assert "go through" in refusal(cup.type_in("Kings", "Queens", walkover="neither"), 422)
        cup.type_in("Kings", "Queens", 9, 9, extra_imps=[0, 4]).raise_for_status()
        assert cup.fixtures[-1]["title"] == "Aces v Queens"
        assert "teams are fixed" in refusal(cup.send("teams", {"name": "Late"}), 409)

    def test_a_tie_that_is_played_here_is_settled_by_its_extra_boards(self, cup, console):
        room = cup.play_here("Kings", "Queens")
        score_by_hand(room, {})
        seen = console.get(f"{room.path}/contest/knock-out")["seen"]
        room.do("contest/knock-out/next", {"seen": seen, "boards": 2, "stanzas": 1})
        score_by_hand(room, {(2, 7): 420})
        room.finish()
        assert cup.fixture("Kings", "Queens")["result"] == "0–9 IMPs, with 2 extra boards"
        assert cup.fixtures[-1]["title"] == "Aces v Queens"

    def test_a_semi_final_that_is_played_here_is_not_called_the_final(self, cup, console):
        room = cup.play_here("Kings", "Queens")
        score_by_hand(room, HOME_WIN)
        (round,) = console.get(f"{room.path}/contest/knock-out")["chart"]["rounds"]
        assert round["title"] == "Match"
        room.finish()
        rows = room.rankings[0]["rows"]
        assert [row["notes"] for row in rows] == [["Won the match"], ["Lost the match"]]

    def test_a_corrected_session_leaves_a_later_match_standing(self, cup, address):
        room = cup.play_here("Kings", "Queens")
        score_by_hand(room, HOME_WIN)
        room.finish()
        cup.type_in("Aces", "Kings", walkover="away").raise_for_status()
        room.reopen()
        room.rule(1, 1, points(100)).raise_for_status()
        room.finish()
        (notice,) = cup.whole["notices"]
        assert "clear the result of Aces v Kings" in notice
        with closing(Browser(address)) as screen:
            (shown,) = screen.get("/knock-outs")
        assert shown["chart"]["winner"] == "Kings"
        assert [each["note"] for each in shown["chart"]["rounds"]] == [
            "By 1 Apr 2026",
            "By 29 Apr 2026",
        ]
        cup.set_result(cup.fixture("Aces", "Kings")).raise_for_status()
        assert (cup.whole["notices"], cup.fixtures[-1]["title"]) == ([], "Aces v Queens")
