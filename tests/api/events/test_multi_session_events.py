"""Several sessions: their combined ranking, and handicaps that come from earlier ones."""

import pytest

from tests.support.drivers.room import Room, add_member, played, refusal

SURNAMES = ["Ash", "Birch", "Cedar", "Damson", "Elder", "Fir", "Gorse"]
SEATS = [(table, side) for side in ("NS", "EW") for table in (1, 2, 3)]


class Series:
    """Partnerships go by a surname's initial. North-South score 100%, 50% and 0% in table order."""

    def __init__(self, address, console):
        self.address, self.console, self.rooms = address, console, []
        self.people = {
            name[0]: [add_member(console, f"{first} {name}") for first in ("Ann", "Ben")]
            for name in SURNAMES
        }

    def night(self, seating, finish=True, **more):
        room = Room(self.address, self.console, 3, date=f"2026-03-0{len(self.rooms) + 1}", **more)
        room.choose("mitchell-3", 3).raise_for_status()
        for (table, side), initial in zip(SEATS, seating, strict=True):
            for slot, person in enumerate(self.people[initial][:: (-1) ** len(self.rooms)]):
                room.name(table, side, slot, person=person).raise_for_status()
        room.claim_all()
        for round in (1, 2, 3):
            room.play_round(round, lambda table, board: played(tricks=12 - table))
        if finish:
            room.finish()
        self.rooms.append(room)
        return room

    def event(self, **rule):
        event = {"title": "Spring Cup", "sessions": [each.id for each in self.rooms], **rule}
        return self.console.post("/console/events", event)["id"]

    def ranking(self, event):
        rows = self.console.get(f"/console/events/{event}")["rows"]
        return {row["names"][0].split()[1][0]: row["figure"] for row in rows}


@pytest.fixture
def series(address, console):
    return Series(address, console)


@pytest.mark.parametrize(
    ("rule", "figures"),
    [
        ({}, {"A": 66.67, "B": 50, "C": None}),
        ({"combining": "best", "best": 2}, {"A": 75, "B": 75, "C": 25}),
        ({"combining": "carry_forward", "carried": 50}, {"A": 62.5, "B": 62.5, "C": None}),
    ],
)
def test_partnerships_are_followed_wherever_they_sit(series, rule, figures):
    for seating in ("ABCDEF", "DEBACF", "BAGDEF"):
        series.night(seating)
    assert figures.items() <= series.ranking(series.event(**rule)).items()


def test_the_list_gives_each_events_first_and_last_dates(series):
    series.event(title="Autumn Cup")
    series.night("ABCDEF")
    series.night("ABCDEF")
    series.event()
    listed = series.console.get("/console/events")
    assert {each["title"]: (each["first_date"], each["last_date"]) for each in listed} == {
        "Autumn Cup": (None, None),
        "Spring Cup": ("2026-03-01", "2026-03-02"),
    }


def test_a_substitutes_score_counts_for_the_partnership(series):
    series.night("ABCDEF")
    second, event = series.night("GBCDEF"), series.event()
    path, pair = f"/console/events/{event}/substitutes", second.pair(1, "NS")
    assert series.ranking(event)["A"] is None
    standing_in = {"session": second.id, "pair": pair, "partnership": series.people["B"]}
    assert "already has a score" in refusal(series.console.send(path, standing_in), 409)
    series.console.post(path, {**standing_in, "partnership": series.people["A"]})
    assert series.ranking(event)["A"] == 100
    assert "G" not in series.ranking(event)


def test_the_event_reaches_the_phones_and_the_files_and_follows_a_correction(series):
    first, event = series.night("ABCDEF"), series.event()
    second = series.night("BACDEF", event=event)
    (shown,) = second.phones[1].refresh()["other_rankings"]
    assert shown["title"] == "Spring Cup, after 2 sessions"
    assert [(row["percent"], row["tied"]) for row in shown["rows"][:2]] == [(75, True)] * 2
    assert "Spring Cup" in series.console.http.get(f"{second.path}/results.htm").text
    series.console.post(f"{first.path}/reopen")
    fine = {"amount": -60, "measure": "top", "reason": "late"}
    series.console.post(f"{first.path}/pairs/{first.pair(1, 'NS')}/adjustments", fine)
    first.finish()
    assert series.ranking(event)["A"] == 70


def test_imps_and_percentages_are_not_added_together(series):
    series.night("ABCDEF")
    series.night("ABCDEF", rules={"method": "butler"})
    event = {"title": "Cup", "sessions": [each.id for each in series.rooms]}
    assert "cannot add IMPs to matchpoints" in refusal(
        series.console.send("/console/events", event), 409
    )
    assert series.console.get("/console/events") == []


def with_handicaps(room):
    rows = room.console.get(f"{room.path}/rankings")["others"][0]["rows"]
    return {row["number"]: row["percent"] for row in rows}


def test_handicaps_from_history(series):
    series.night("ABCDEF")
    room = series.night("ABCDEF", rules={"handicaps": "history"})
    assert with_handicaps(room) == {"1": 95.83, "2": 50, "3": 4.17}  # 50 points over 12 sessions


def test_typed_handicaps_are_kept_by_the_session(series):
    member = {"id": series.people["C"][0], "forename": "Ann", "surname": "Cedar"}
    series.console.post("/console/members", {**member, "handicap": 9})
    room = series.night("ABCDEF", finish=False, rules={"handicaps": "typed"})
    series.console.post(f"{room.path}/pairs/{room.pair(1, 'NS')}/terms", {"handicap": -2.5})
    room.finish()
    series.console.post("/console/members", {**member, "handicap": 20})
    assert with_handicaps(room) == {"1": 97.5, "2": 50, "3": 4.5}
