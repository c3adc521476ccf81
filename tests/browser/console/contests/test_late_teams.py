"""A late team and one that leaves, through the console's screens."""

import re

from tests.api.contests.test_late_teams import play, team_1_wins
from tests.support.drivers.contests import Contested
from tests.support.drivers.room import PIN


def test_a_late_team_loses_a_void_match_and_a_newcomer_gets_6(address, console, devices):
    room = Contested(address, console, "swiss_teams", 4, matches="discrete")
    room.do("contest/swiss", {"rounds": 3, "boards_per_round": 8})
    room.draw(seeded=True)
    director = devices.console(address).sign_in(PIN)
    director.follow("Late team, or one leaving")
    director.select("Which team?", "Team 1")
    director.shows("Its match against team 3 is void, and it loses by 6–14 VPs.")
    director.look_at_both_sizes("absence-late")
    director.tap("Save")
    director.shows("Its missed boards are scored.")
    director.follow("Late team, or one leaving")
    director.tap("Add team 5")
    director.shows("The team is added.")

    director.follow("Ranking")
    director.page.get_by_label("Team 5: 6 missed").wait_for()
    director.follow(re.compile("^Team 3: 14 v 1"))
    director.shows("Void match: 14–6 VPs")
    director.look_at_both_sizes("absence-void-match")


def test_a_team_leaves_an_all_play_all(address, console, devices):
    room = Contested(address, console, "teams", 5, matches="discrete")
    room.use("whist-5x4", 4).claim_all()
    play(room, 1, 2, 3, outcome=team_1_wins)
    director = devices.console(address).sign_in(PIN)
    director.follow("Late team, or one leaving")
    director.select("Which team?", "Team 2")
    director.choose("What has happened?", "It is leaving")
    director.shows("It leaves after half-way, so teams 4 and 5 will get an award")
    director.look_at_both_sizes("absence-leaving")
    director.tap("Save")
    director.shows("The team has withdrawn.")
    for phone in room.phones.values():
        phone.refresh()
    play(room, 4, outcome=team_1_wins)

    director.follow("Ranking")
    director.shows("Matches, in VPs")
    director.look_at_both_sizes("absence-ranking")
    director.page.goto(f"{director.page.url}/matchpoints/pair-5")
    director.shows("Awarded, as team 2 left: 15–5 VPs")
    director.shows(re.compile(r"the converse of theirs \(14.5 VPs\).*rounded up: 15 VPs"))
    director.look_at_both_sizes("absence-scorecard")


def test_a_pair_that_is_two_boards_late_loses_only_those(address, console, devices):
    room = Contested(address, console, "swiss_pairs", 4)
    room.do("contest/swiss", {"rounds": 3, "boards_per_round": 8})
    room.draw(seeded=True)
    director = devices.console(address).sign_in(PIN)
    director.follow("Late pair, or one leaving")
    director.shows("If it misses only part of a round")
    director.look_at_both_sizes("absence-part-of-a-round")
    director.follow("There was no time to play a board")
    director.select("Table", "1")
    director.shows("Tick at least one board.")
    for board in (1, 2):
        director.page.get_by_label(f"Board {board}", exact=True).check()
    director.page.locator(".remedy[aria-busy=false]").wait_for()
    director.tap("Make this change")
    director.shows("No time for boards 1 and 2")
    plays = console.get(f"{room.path}/plays", round=1, table=1)
    assert [each["board"] for each in plays if each["entered"]] == [1, 2]

    room.do("contest/absence", {"entrant": room.ids[2], "last": 1})
    director.follow("Ranking")
    director.page.goto(f"{director.page.url}/matchpoints/pair-2")
    director.shows("Void match: 6–14 VPs")
    director.lacks("60/40")
    director.look_at_both_sizes("absence-void-pairs")
