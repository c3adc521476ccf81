"""A player's form over the season: which sessions count, what is averaged, and who is named."""

from contextlib import closing

import pytest

from appliance.club.competitions import season_form
from appliance.store.db.connection import driver
from tests.support.builders import deals, kbs
from tests.support.drivers.contests import NAMES, Contested
from tests.support.drivers.imports import bring_in, ladders, values
from tests.support.drivers.room import Room, add_member, played, refusal

ALUN, BETI, CARYS, DILYS = NAMES[:4]


class League:
    """Plays short nights in which Alun sits North at table 1."""

    def __init__(self, address, console):
        self.address, self.console = address, console
        self.ids = {name: add_member(console, name) for name in NAMES[:4]}

    def night(self, date, partner, tricks=10, finish=True, opponent=None, **more):
        """Board 1 is played three times. Alun gets 100% for 11 tricks, 50% for 10 and 0% for 9."""
        room = Room(self.address, self.console, 3, date=date, **more)
        room.choose("mitchell-3", 3).raise_for_status()
        for seat, name in ((("NS", 0), ALUN), (("NS", 1), partner), (("EW", 0), opponent)):
            if name:
                room.name(1, *seat, person=self.ids[name]).raise_for_status()
        for table in (1, 2, 3):
            room.rule(table, 1, played(tricks=tricks if table == 1 else 10)).raise_for_status()
        if finish:
            room.finish()
        return room

    def flag(self, name, *flags):
        member = self.console.get(f"/console/members/{self.ids[name]}")["member"]
        self.console.post("/console/members", {**member, "flags": flags})

    def choose(self, **settings):
        chosen = self.console.get("/console/competitions")["programme"]
        self.console.post("/console/competitions/programme", {**chosen, **settings})


@pytest.fixture
def league(address, console):
    return League(address, console)


def forms(room, entrant=None):
    found = room.console.get(f"{room.path}/pairs/{entrant or room.pair(1, 'NS')}/form")
    return {each["name"]: each for each in found}


def column(form, name):
    return [each[name] for each in form["sessions"]]


def test_only_percentages_are_averaged_and_only_three_or_more(league):
    for day, tricks in ((3, 11), (4, 11), (5, 9)):
        league.night(f"2026-03-0{day}", BETI, tricks)
    league.night("2026-03-06", BETI, 9, rules={"method": "cross_imps"})
    found = forms(league.night("2026-03-07", CARYS, 10))

    assert list(found) == [ALUN, CARYS]
    alun = found[ALUN]
    assert column(alun, "percent") == [100, 100, 0, None, 50]
    assert column(alun, "figure") == ["100.00%", "100.00%", "0.00%", "−10 IMPs", "50.00%"]
    assert column(alun, "place") == [1, 1, 3, 3, 1]
    assert column(alun, "tied") == column(alun, "is_this_session") == [*[False] * 4, True]
    assert column(alun, "out_of") == [3] * 5  # Each direction is a field by itself.
    assert alun["overall"] == {"sessions": 5, "with_percent": 4, "average": 62.5, "best": 100}
    assert alun["partners"] == [
        {"name": BETI, "sessions": 4, "with_percent": 3, "average": 66.67, "best": 100},
        {"name": CARYS, "sessions": 1, "with_percent": 1, "average": None, "best": 50},
    ]
    assert not [id for id in league.ids.values() if id[:10] in str(found)]


def test_the_season_is_the_clubs_and_ends_with_this_session(league):
    for date in ("2024-10-01", "2025-08-31", "2025-09-01", "2026-01-01"):
        league.night(date, BETI)
    afternoon = league.night("2026-03-03", BETI)
    league.night("2026-03-03", BETI, suffix="2")

    assert column(forms(afternoon)[ALUN], "date") == ["2026-01-01", "2026-03-03"]
    league.choose(period={"span": "season", "first_month": 9, "last_month": 8})
    assert column(forms(afternoon)[ALUN], "date") == ["2025-09-01", "2026-01-01", "2026-03-03"]
    league.choose(period={"span": "all"})
    assert forms(afternoon)[ALUN]["since"] == "2025-03-03"
    assert column(forms(afternoon)[ALUN], "date")[0] == "2025-08-31"


def test_a_session_that_is_unfinished_practice_binned_or_not_counted_is_left_out(league):
    league.night("2026-03-01", BETI)
    league.night("2026-03-02", BETI, practice=True)
    league.night("2026-03-03", BETI, in_competitions=False)
    binned, reopened = league.night("2026-03-04", BETI), league.night("2026-03-05", BETI)
    tonight = league.night("2026-03-06", BETI, finish=False)
    league.console.post(f"{binned.path}/remove")
    reopened.reopen()
    assert column(forms(tonight)[ALUN], "date") == ["2026-03-01"]
    assert "not in this session" in refusal(
        league.console.http.get(f"{tonight.path}/pairs/nobody/form"), 404
    )


@pytest.mark.parametrize(
    ("contest", "size", "key", "unit"),
    [("teams", 2, "head-2", ("IMPs", "VPs")), ("individual", 8, "individual-8x7", "%")],
)
def test_other_events_count_if_the_club_says_so_and_are_never_averaged(
    league, address, console, contest, size, key, unit
):
    with closing(Contested(address, console, contest, size).use(key).claim_all()) as room:
        room.name_everybody(list(league.ids.values()))
        room.play_out().finish()
    own = next(id for id in room.ids.values() if ALUN in forms(room, id))
    assert forms(room, own)[ALUN]["sessions"] == []
    league.choose(other_contests=True)
    alun = forms(room, own)[ALUN]
    (session,) = alun["sessions"]
    assert session["figure"].endswith(unit)
    assert (session["percent"], session["partner"], session["out_of"]) == (None, None, size)
    assert alun["partners"] == []


def test_unnamed_partners_cannot_be_told_apart_and_a_purged_ones_nights_go(league):
    league.night("2026-03-01", BETI, title=f"{BETI} Cup")
    league.night("2026-03-02", CARYS)
    league.night("2026-03-03", None)
    tonight = league.night("2026-03-04", DILYS)
    league.flag(BETI, "anonymous")
    league.console.post(f"/console/members/{league.ids[CARYS]}/erase")

    alun = forms(tonight)[ALUN]
    assert column(alun, "partner") == [None, None, None, DILYS]
    assert column(alun, "title")[0] == "Anonymous Cup"
    assert [each["name"] for each in alun["partners"]] == [DILYS]
    league.flag(DILYS, "purged")
    assert list(forms(tonight)) == [ALUN]
    assert column(forms(tonight)[ALUN], "date") == ["2026-03-01", "2026-03-02", "2026-03-03"]


@pytest.mark.parametrize("seat", ["partner", "opponent"])
def test_a_form_is_the_same_whichever_earlier_partner_is_tonights_anonymous_player(league, seat):
    league.night("2026-03-01", BETI, 11)
    league.night("2026-03-02", CARYS, 9)
    tonight = league.night("2026-03-03", DILYS)
    seen = []
    for name in (BETI, CARYS):
        tonight.reopen()
        where = ("NS", 1) if seat == "partner" else ("EW", 0)
        tonight.name(1, *where, person=league.ids[name]).raise_for_status()
        tonight.finish()
        league.flag(name, "anonymous")
        seen.append(forms(tonight))
        league.flag(name)
    assert seen[0] == seen[1]
    assert list(seen[0]) == ([ALUN] if seat == "partner" else [ALUN, DILYS])
    assert column(seen[0][ALUN], "percent") == [100, 0, 50]


def test_it_is_refused_while_a_finished_session_hides_results_from_the_director(league):
    cards = {board: deals.shuffled(board) for board in range(1, 7)}
    afternoon = league.night("2026-03-03", BETI, finish=False)
    deals.load(afternoon, cards).raise_for_status()
    afternoon.finish()
    tonight = Room(league.address, league.console, 3, suffix="2")
    tonight.choose("mitchell-3", 3).raise_for_status()
    deals.load(tonight, cards).raise_for_status()
    league.console.post(f"{tonight.path}/playing", {"pair": tonight.pair(1, "NS")})
    response = league.console.http.get(f"{tonight.path}/pairs/{tonight.pair(2, 'NS')}/form")
    assert "yet to play" in refusal(response, 403)


def test_earlier_years_add_nothing_to_the_databases_work(league, club):
    league.night("2025-01-01", BETI)
    tonight = league.night("2026-03-03", BETI)
    state, pair = club.session_state(tonight.id), tonight.pair(1, "NS")

    def steps():
        season_form.form_of(club, state, pair)  # This fills the caches.
        counted = []
        with club.database.reading() as db:
            raw = driver(db)
        with club.database.lock:
            raw.set_progress_handler(lambda: counted.append(1), 1)
            season_form.form_of(club, state, pair)
            raw.set_progress_handler(None, 1)
        return len(counted)

    before = steps()
    for day in range(2, 8):
        league.night(f"2025-01-0{day}", BETI)
    assert 0 < steps() < before + 12  # A row that was read would take at least two steps.


def test_an_imported_clubs_averages_and_counts_are_those_of_its_ladders(league, club, tmp_path):
    years = kbs.database(tmp_path / "data.db", kbs.invented_club(30)).read_bytes()
    bring_in(league.console, {"data.db": years})
    league.choose(best=999, list_inactive=True, period={"span": "rolling"})
    averages, counts = (values(ladders(club.folder)[each]) for each in ("pplay", "splay"))
    last = Room.existing(league.address, league.console)
    found = [form for pair in last.view["pairs"] for form in forms(last, pair["id"]).values()]
    assert all(len(each["sessions"]) == counts[each["name"]] for each in found)
    listed = [each for each in found if each["name"] in averages and each["overall"]["average"]]
    assert len(listed) > 10
    assert all(each["overall"]["average"] == float(averages[each["name"]]) for each in listed)
