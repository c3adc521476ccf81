"""A USEBIO file of several sessions, imported through the console."""

import re

import pytest

from tests.support.builders.usebio_text import tags, teams_file
from tests.support.drivers.imports import bring_in, preview
from tests.support.drivers.room import add_member
from tests.support.paths import INPUTS

TWO_SESSIONS = (INPUTS / "two-sessions.xml").read_text()
# The travellers give 100, 0, 0 and 100. These could come only from the file's own list.
WITH_CARRY_OVER = (
    TWO_SESSIONS.replace("100</PERCENTAGE><PLACE>1<", "91.25</PERCENTAGE><PLACE>2<", 1)
    .replace("100</PERCENTAGE>", "97.5</PERCENTAGE>")
    .replace(">0</PERCENTAGE><PLACE>3<", ">4.5</PERCENTAGE><PLACE>3=<")
)
AS_PUBLISHED = {"Ulla": (1, 97.5), "Orla": (2, 91.25), "Quenna": (3, 4.5), "Sunniva": (3, 4.5)}
WORKED_OUT = {"Orla": (1, 100), "Ulla": (1, 100), "Quenna": (3, 0), "Sunniva": (3, 0)}


def take(console, text):
    return bring_in(console, {"event.xml": text.encode()})


def event_of(console):
    (event,) = console.get("/console/events")
    return console.get(f"/console/events/{event['id']}")


def ranking(console):
    """Each partnership's place and figure, by its first player's forename."""
    rows = event_of(console)["rows"]
    return {row["names"][0].split()[0]: (row["place"], row["figure"]) for row in rows}


def test_a_file_of_two_sessions_becomes_one_event(console):
    assert take(console, TWO_SESSIONS)["summary"] == "Imported 2 sessions and 8 members."
    event = event_of(console)
    assert (event["event"]["title"], event["rule"]) == (
        "Quillhaven mp_pairs",
        "As published by another program",
    )
    assert [each["details"]["title"] for each in event["legs"]] == [
        "Quillhaven mp_pairs, session 1",
        "Quillhaven mp_pairs, session 2",
    ]
    assert ranking(console) == WORKED_OUT
    assert [each["figure"] for each in event["rows"][0]["showings"]] == [100, 100]


def test_importing_it_again_changes_nothing(console):
    take(console, WITH_CARRY_OVER)
    before = event_of(console), console.get("/console/sessions")
    assert take(console, WITH_CARRY_OVER)["summary"].startswith("There is nothing new.")
    assert (event_of(console), console.get("/console/sessions")) == before


def test_a_preview_makes_no_event(console):
    _, report = preview(console, {"event.xml": TWO_SESSIONS.encode()})
    assert "Its 2 sessions make one event, Quillhaven mp_pairs." in report["files"][0]["notes"]
    assert console.get("/console/events") == []


def in_sessions(pattern, replacement):
    overall, start, sessions = WITH_CARRY_OVER.partition("<SESSION ")
    return overall + start + re.sub(pattern, replacement, sessions, flags=re.DOTALL)


LAYOUTS = {
    "pairs listed everywhere": WITH_CARRY_OVER,
    "pairs listed only for the event": in_sessions("<PARTICIPANTS>.*?</PARTICIPANTS>", ""),
    "names only for the event": in_sessions("<PLAYER>.*?</PLAYER>", ""),
    "names only in the sessions": re.sub("<PLAYER>.*?</PLAYER>", "", WITH_CARRY_OVER, count=8),
    "in sections": in_sessions("(<PARTICIPANTS>.*?</BOARD>)", r"<SECTION>\1</SECTION>"),
    "other numbers in the sessions": in_sessions(r"PAIR_NUMBER>(\d)<", r"PAIR_NUMBER>1\1<"),
    "a national number only for the event": WITH_CARRY_OVER.replace(
        "</PLAYER_NAME>", "</PLAYER_NAME><NATIONAL_ID_NUMBER>400001</NATIONAL_ID_NUMBER>", 1
    ),
    "an empty third session": WITH_CARRY_OVER.replace("</EVENT>", "<SESSION/></EVENT>"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_event_shows_its_published_standings(layout, console):
    assert take(console, LAYOUTS[layout])["summary"] == "Imported 2 sessions and 8 members."
    assert ranking(console) == AS_PUBLISHED
    assert all(all(row["showings"]) for row in event_of(console)["rows"])


def test_a_session_keeps_its_own_date(console):
    take(console, TWO_SESSIONS.replace('SESSION_ID="2">', 'SESSION_ID="2"><DATE>10/02/2026</DATE>'))
    dates = [each["details"]["date"] for each in event_of(console)["legs"]]
    assert dates == ["2026-02-03", "2026-02-10"]


def test_a_partnership_keeps_the_session_that_it_played_with_a_substitute(console):
    take(console, "Bryn Marrowby".join(WITH_CARRY_OVER.rsplit("Vaughn Thistlewood", 1)))
    assert ranking(console) == AS_PUBLISHED
    assert [e["substituted"] for e in event_of(console)["rows"][0]["showings"]] == [False, True]


def test_corrected_standings_replace_those_of_the_first_import(console):
    take(console, TWO_SESSIONS)
    assert take(console, WITH_CARRY_OVER)["summary"] == "Changed 2 sessions."
    assert ranking(console) == AS_PUBLISHED


def test_a_corrected_session_stays_in_its_event(console):
    take(console, TWO_SESSIONS)
    report = take(console, ">-50<".join(WITH_CARRY_OVER.rsplit(">420<", 1)))
    assert [each["status"] for each in report["files"][0]["nights"]] == ["same", "changed"]
    assert ranking(console) == AS_PUBLISHED
    assert [each["figure"] for each in event_of(console)["rows"][0]["showings"]] == [100, 0]


def test_an_erased_member_does_not_come_back_with_the_standings(console):
    take(console, WITH_CARRY_OVER)
    winners = event_of(console)["rows"][0]
    console.post(f"/console/members/{winners['people'][0]}/erase")
    take(console, WITH_CARRY_OVER)
    event = event_of(console)
    assert "Ulla" not in str(event)
    assert [each["figure"] for each in event["rows"]] == [97.5, 91.25, 4.5, 4.5]


def test_the_published_standings_last_until_the_event_is_scored_another_way(console):
    take(console, WITH_CARRY_OVER)
    console.post("/console/events", event_of(console)["event"] | {"title": "Winter Cup"})
    assert ranking(console) == AS_PUBLISHED
    console.post("/console/events", event_of(console)["event"] | {"combining": "best"})
    assert ranking(console) == WORKED_OUT


def test_they_are_set_aside_while_a_session_is_in_the_bin(console):
    take(console, WITH_CARRY_OVER)
    last = event_of(console)["legs"][-1]["session"]
    console.post(f"/console/sessions/{last}/remove")
    assert ranking(console) == WORKED_OUT
    console.post(f"/console/sessions/{last}/restore")
    assert ranking(console) == AS_PUBLISHED


def test_they_follow_a_member_who_is_merged(console):
    take(console, WITH_CARRY_OVER)
    kept = add_member(console, "Ursula Marrowby")
    winners = event_of(console)["rows"][0]
    console.post(f"/console/members/{kept}/merge", {"duplicate": winners["people"][0]})
    assert ranking(console)["Ursula"] == (1, 97.5)


def test_a_fault_in_one_session_refuses_the_whole_file(console):
    broken = "<PAIR_NUMBER>1<".join(TWO_SESSIONS.rsplit("<PAIR_NUMBER>2<", 1))
    _, report = preview(console, {"event.xml": broken.encode()})
    assert report["files"][0]["fault"] == "Session 2: Pair 1 is listed twice."


def test_two_winners_are_shown_one_direction_after_the_other(console):
    text = re.sub(
        r"<PAIR_NUMBER>(\d)</PAIR_NUMBER>",
        lambda pair: f"{pair[0]}<DIRECTION>{'NS' if pair[1] in '13' else 'EW'}</DIRECTION>",
        TWO_SESSIONS.replace("<WINNER_TYPE>1", "<WINNER_TYPE>2").replace("<PLACE>3", "<PLACE>2"),
    )
    assert not any("differ" in each for each in take(console, text)["files"][0]["notes"])
    assert list(ranking(console).items()) == [
        ("Orla", (1, 100)),
        ("Sunniva", (2, 0)),
        ("Ulla", (1, 100)),
        ("Quenna", (2, 0)),
    ]
    assert event_of(console)["rule"].endswith("North–South, and then East–West")


def test_teams_of_two_sessions(console):
    text = teams_file((6, 420, 170), totals=(6, -6))
    match = re.search("<MATCH>.*</MATCH>", text)[0]
    text = text.replace(match, f"<SESSION>{match}</SESSION>" * 2)
    for total, surname in (("6", "Ash"), ("-6", "Birch")):
        names = (f"{each} {surname}" for each in (surname[0] + "ly", "Cy", "Di", "Ed"))
        players = "".join(tags(PLAYER=tags(PLAYER_NAME=each)) for each in names)
        text = text.replace(tags(TOTAL_SCORE=total), tags(TOTAL_SCORE=2 * int(total)) + players)
    assert not any("differ" in each for each in take(console, text)["files"][0]["notes"])
    assert ranking(console) == {"Aly": (1, 12), "Bly": (2, -12)}
    assert [each["figure"] for each in event_of(console)["rows"][0]["showings"]] == [6, 6]
