"""A league and a season's knock-out, run from the console as a club's secretary would."""

import re

from playwright.sync_api import expect

from tests.browser.screens import Screen
from tests.support.drivers.contests import NAMES, Contested
from tests.support.drivers.leagues import LeagueDriver, score_by_hand
from tests.support.drivers.room import PIN, add_member


def type_result(secretary, match, *imps):
    secretary.follow(re.compile(f"^{match}"))
    for team, won in zip(match.split(" v "), imps, strict=True):
        secretary.fill(f"IMPs to {team}", str(won))


def open_in_new_tab(devices, secretary, link):
    with secretary.page.expect_popup() as opened:
        secretary.follow(link)
    return devices.screen(Screen, opened.value)


def test_a_league_from_its_teams_to_the_next_season(address, console, devices):
    for name in NAMES[:4]:
        add_member(console, name)
    secretary = devices.console(address).sign_in(PIN)
    secretary.follow("Leagues")
    secretary.look("leagues-empty")
    secretary.follow("Make a league")
    secretary.fill("Name", "Winter League 2026–27")
    secretary.fill("The season starts on", "2026-03-01")
    secretary.select("Boards in a match", "6")
    secretary.select("League points", "Win, draw and loss")
    secretary.look_at_both_sizes("league-new")
    secretary.tap("Go on to the teams")
    for name in ("Aces", "Kings", "Queens"):
        secretary.follow("Add a team")
        secretary.fill("Team’s name", name)
        for player in NAMES[:4] if name == "Aces" else ():
            secretary.fill("Add a player", player.split()[0])
            secretary.tap(re.compile(f"^{player}"))
        secretary.look("league-team")
        secretary.tap("Save the team")
    secretary.follow("Make the fixtures")
    secretary.fill("The first round is on", "2026-03-03")
    secretary.tap("Make the fixtures")
    secretary.shows("Tue 17 Mar 2026")
    secretary.follow("Make the fixtures again")
    secretary.tap("Cancel the fixtures")
    secretary.shows("The fixtures are cancelled.")
    secretary.tap("Undo")
    secretary.follow("Fixtures")
    secretary.shows("Tue 17 Mar 2026")
    secretary.look_at_both_sizes("league-fixtures")

    type_result(secretary, "Queens v Kings", 31, 52)
    secretary.look_at_both_sizes("league-result")
    secretary.tap("Save the result")
    secretary.tap(re.compile("^Play here.*Aces v Queens"))
    secretary.shows("Winter League 2026–27: Aces v Queens")
    secretary.look("league-match-started")
    room = Contested.existing(address, console)
    score_by_hand(room, {(1, 1): 420})
    room.finish()

    for link in ("Leagues", re.compile("^Winter League"), "Kings"):
        secretary.follow(link)
    secretary.page.get_by_text("Give a penalty").click()
    secretary.fill("Points to take away", "0.5")
    secretary.fill("Reason", "Late result")
    secretary.tap("Give the penalty")
    secretary.shows("The penalty is in the table.")
    secretary.page.get_by_text("They are withdrawing").click()
    secretary.look_at_both_sizes("league-one-team")
    secretary.tap("Withdraw the team")
    secretary.shows("Walkover to Aces")
    secretary.tap("Undo")
    secretary.lacks("Walkover to Aces")
    secretary.follow(re.compile("Winter League"))
    secretary.follow("Table")
    assert [(row[1], row[-1]) for row in secretary.rows(".league-table")] == [
        ("Aces", "2"),
        ("Kings", "1.5"),
        ("Queens", "0"),
    ]
    secretary.look_at_both_sizes("league-table")
    published = open_in_new_tab(devices, secretary, "See the published page")
    published.shows("Kings lost 0.5 points")
    published.look_at_both_sizes("league-page")

    secretary.follow("Start the next season")
    secretary.select("Queens", "Not entering")
    secretary.look("league-next-season")
    secretary.tap("Start the next season")
    secretary.shows("Winter League 2027–28")
    secretary.lacks("Queens")


def test_a_team_that_withdraws_has_not_played_a_match_that_it_conceded(address, console, devices):
    league = LeagueDriver(address, console, ("Aces", "Kings", "Queens", "Jacks")).make()
    league.type_in("Aces", "Kings", 45, 20).raise_for_status()
    conceded = (
        "away" if league.fixture("Aces", "Jacks")["teams"][0] == league.ids["Aces"] else "home"
    )
    league.type_in("Aces", "Jacks", walkover=conceded).raise_for_status()
    secretary = devices.console(address).sign_in(PIN)
    for link in ("Leagues", re.compile("^Winter League"), "Aces"):
        secretary.follow(link)
    secretary.page.get_by_text("They are withdrawing").click()
    secretary.shows("They have played 1 of 3.")
    assert secretary.page.get_by_label("None counts").is_checked()


def test_a_second_squad_is_pointed_out_and_an_error_shows_once(address, console, devices):
    player, league = add_member(console, NAMES[0]), LeagueDriver(address, console)
    league.add("Aces", squad=[player])
    league.add("Kings", division=2)
    secretary = devices.console(address).sign_in(PIN)
    for link in ("Leagues", re.compile("^Winter League"), "Teams", "Kings"):
        secretary.follow(link)
    secretary.fill("Add a player", NAMES[0])
    secretary.tap(re.compile(f"^{NAMES[0]}.*Also in the squad of Aces"))
    secretary.page.reload()
    secretary.shows(re.compile(rf"{NAMES[0]}\s+Also in the squad of Aces"))
    secretary.tap("Save the team")
    secretary.shows(f"{NAMES[0]} is in the squads of Aces and Kings.")

    secretary.page.goto(f"/director#/leagues/{league.id}/settings")
    secretary.fill("The season starts on", "")
    secretary.tap("Save")
    expect(secretary.page.get_by_label("The season starts on")).to_be_focused()
    expect(secretary.page.get_by_text("Enter the date.")).to_have_count(1)


def test_fixtures_take_their_results_from_a_teams_night(address, console, devices):
    league = LeagueDriver(address, console, ("Aces", "Kings", "Queens"), boards=6).make()
    room = Contested(address, console, "teams", 3).use("whist-3x2", 2)
    room.do(f"teams/{room.ids[1]}/name", {"name": "Kings"})
    score_by_hand(room, {(2, board): 420 for board in range(1, 7)})
    room.finish()
    secretary = devices.console(address).sign_in(PIN)
    for link in ("Leagues", re.compile("^Winter League"), "Fixtures"):
        secretary.follow(link)
    secretary.follow("Take results from a teams session")
    secretary.follow(re.compile("^Tuesday Special"))
    secretary.select("Team 2", "Aces")
    secretary.select("Team 3", "Queens")
    secretary.page.get_by_label("Queens v Kings").uncheck()
    secretary.look("league-link")
    secretary.tap("Count these matches")
    secretary.shows("36–0")
    assert secretary.rows(".league-table")[0][1:7] == ["Aces", "2", "2", "0", "0", "36–0"]
    assert league.fixture("Queens", "Kings")["status"] == "to_play"


def test_tonight_offers_a_match_that_is_due_and_its_start_can_be_undone(address, console, devices):
    league = LeagueDriver(address, console, ("Aces", "Kings", "Queens", "Jacks"))
    league.make(first="2026-03-03")
    director = devices.console(address)
    director.page.clock.set_fixed_time("2026-03-03T12:00:00Z")
    director.sign_in(PIN).page.get_by_text("2 matches are due today").click()
    director.look("league-due-tonight")
    director.tap(re.compile("^Play here.*Aces v Jacks"))
    director.shows("Winter League: Aces v Jacks")
    director.tap("Undo")
    director.shows("Take results from a teams session")
    assert console.get("/console/sessions") == []


def test_a_knock_out_with_a_tie_and_a_late_correction(address, console, devices):
    teams = ("Aces", "Kings", "Queens", "Jacks", "Llanfair Bridge Circle")
    LeagueDriver(address, console, teams, knock_out=True, name="Challenge Cup")
    secretary = devices.console(address).sign_in(PIN)
    for link in ("Leagues", re.compile("^Challenge Cup"), "Make the draw"):
        secretary.follow(link)
    secretary.choose("How are the teams placed?", "Seeded")
    secretary.tap(re.compile("^Up.*Jacks"))
    secretary.fill("The first round is to be played by", "2026-04-30")
    secretary.look("cup-draw")
    secretary.tap("Make the draw")
    secretary.shows("By 30 Apr 2026")
    secretary.follow("Fixtures")
    type_result(secretary, f"Queens v {teams[-1]}", 40, 40)
    secretary.tap("Save the result")
    secretary.shows("it needs the result of its 3 extra boards")
    secretary.fill("Extra boards: Queens", "9")
    secretary.fill(f"Extra boards: {teams[-1]}", "2")
    secretary.look("cup-tie")
    secretary.tap("Save the result")
    type_result(secretary, "Aces v Queens", 22, 61)
    secretary.tap("Save the result")
    secretary.choose("Show matches", "Played")
    type_result(secretary, f"Queens v {teams[-1]}", 40, 41)
    secretary.tap("Save the result")
    secretary.shows("Queens have since played Aces v Queens, so they stay through")
    secretary.look("cup-fixtures")
    secretary.follow("Chart")
    secretary.look_at_both_sizes("cup-chart")
    published = open_in_new_tab(devices, secretary, "See the published page")
    published.shows("Fixtures to come")
    published.look_at_both_sizes("cup-page")
    screen = open_in_new_tab(devices, secretary, "Show it on a screen")
    screen.page.set_viewport_size({"width": 1280, "height": 720})
    screen.shows("Semi-final")
    screen.look("cup-screen")
