"""Correcting a finished session in one step, without reopening it."""

import pytest

from appliance.club.app.services import Services
from appliance.club.core import sealing
from appliance.club.sessions import lifecycle
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.uplink.bridgewebs import Bridgewebs
from tests.api.imports.test_session_merge import carry, usebio
from tests.support.builders import deals
from tests.support.drivers import money
from tests.support.drivers.contests import Contested
from tests.support.drivers.movement_changes import Evening
from tests.support.drivers.phones import without_double_dummy
from tests.support.drivers.room import (
    Room,
    add_member,
    average,
    played,
    refusal,
    three_tables,
)
from tests.support.fakes.bridgewebs import give_account
from tests.support.oracles import storage

SLAM = played("7NT", tricks=13)
FINE = {"amount": -50, "measure": "top", "reason": "Late"}


@pytest.fixture
def services(club, site):
    return Services.without_box(club, Bridgewebs(site.url))


@pytest.fixture
def night(room):
    room.ids = room.name_everybody()
    room.play_out().finish()
    return room


def history(room):
    return room.console.get(f"{room.path}/history")["entries"]


def competitions(room):
    """Returns a ladder's page, which is made from the stored standings."""
    page = room.console.http.get("/console/competitions/pages/latest/howyou.htm")
    return page.raise_for_status().text


def next_week(room):
    """Starts a later session, so that this one is no longer tonight's."""
    return three_tables(room.address, room.console, date="2026-03-10")


def every_kind_of_change(room):
    """Yields each route that can correct a pairs session, with a request for it."""
    one, eleven = room.pair(1, "NS"), room.pair(1, "EW")
    yield "results", room.ruling(1, 1, SLAM)
    yield "results", room.ruling(2, 3, average(60, 40))
    yield "results", room.ruling(3, 5, None)
    yield "boards/2/groups", {"groups": {one: 2}}
    yield f"pairs/{eleven}/adjustments", FINE
    (fine,) = room.console.get(f"{room.path}/pairs/{eleven}")["adjustments"]
    yield f"pairs/{one}/adjustments", FINE
    yield f"adjustments/{fine['id']}/remove", None
    yield f"pairs/{eleven}/terms", {"competing": False, "handicap": None, "stratum": None}
    yield "players", {"pair": one, "slot": 0, "guest": {"forename": "Una", "surname": "Vosper"}}
    mishap = {"kind": "wrong_declarer", "round": 1, "table": 2, "board": 4, "declarer": "E"}
    shown = room.console.post(f"{room.path}/remedy", {"mishap": mishap})
    yield "mishaps", {"mishap": mishap, "id": shown["id"]}
    yield "results", room.ruling(3, 6, SLAM)
    yield "undo", {"id": history(room)[0]["id"]}


def test_corrections_come_to_the_same_as_reopening_and_finishing(night, home):
    carry(night, home)
    reopened = Room.existing(home.address, home)
    reopened.reopen()
    for route, request in every_kind_of_change(reopened):
        home.post(f"{reopened.path}/{route}", request)
    reopened.finish()

    before = competitions(night)
    for route, request in every_kind_of_change(night):
        plain = night.console.send(f"{night.path}/{route}", request)
        assert "This session is finished" in refusal(plain, 409)
        night.correct(route, request).raise_for_status()
        assert night.view["closed"]
    assert usebio(night) == usebio(reopened)
    corrected = competitions(night)
    night.reopen()
    night.finish()
    assert competitions(night) == corrected != before


def test_it_is_one_entry_in_the_history_and_can_be_undone(night):
    before, logged = (night.rankings, competitions(night)), history(night)
    request = night.ruling(1, 1, SLAM)
    first, retried = (night.correct("results", request, key="same").json() for _ in range(2))
    assert first == retried
    assert competitions(night) != before[1]
    entry, *earlier = history(night)
    assert [each["id"] for each in earlier] == [each["id"] for each in logged]
    assert entry["why"] == "Corrected board 1 at table 1"
    assert (entry["undoable"], entry["undoable_as_correction"]) == (False, True)
    night.correct("undo", first).raise_for_status()
    assert (night.rankings, competitions(night)) == before


def test_a_correction_that_fails_at_any_point_changes_nothing(night, monkeypatch):
    stale = night.ruling(1, 1, played("1C", tricks=7))
    night.correct_result(1, 1, SLAM)
    before = night.state, history(night), competitions(night)
    assert "has changed since you opened it" in refusal(night.correct("results", stale), 409)

    def fail(*_):
        raise ConflictError(Message("The standings could not be stored."))

    monkeypatch.setattr(lifecycle, "store_standings", fail)
    refusal(night.correct("results", night.ruling(1, 2, SLAM)), 409)
    assert (night.state, history(night), competitions(night)) == before
    refusal(night.rule(1, 2, SLAM), 409)


def test_asking_to_correct_an_open_session_leaves_it_open(room):
    room.correct_result(1, 1, SLAM)
    assert (room.view["closed"], room.play(1, 1)["score"]) == (False, 1520)


def test_the_correction_period_runs_on_and_the_tables_stay_shut(pass_time, night):
    pass_time(15)
    shown = night.console.get("/room")
    night.correct_result(1, 1, SLAM)
    assert night.console.get("/room") != shown
    assert night.console.get(f"{night.path}/timer")["news"]["countdown"]["left"] == 5 * 60

    phone = night.phones[1]
    phone.refresh()
    naming = {"session": night.id, "pair": night.pair(1, "NS"), "slot": 0}
    assert "is finished" in refusal(phone.send("/table/players?correct=true", naming), 409)


def test_an_upload_is_out_of_date_until_the_correction_is_sent_or_undone(night, site):
    def needs_sending():
        return night.console.get(f"{night.path}/upload")["changed"]

    give_account(night.console)
    night.console.post(f"{night.path}/upload", {"event": ""})
    correction = night.correct_result(1, 1, SLAM)
    assert needs_sending()
    night.correct("undo", correction).raise_for_status()
    assert not needs_sending()
    night.correct_result(1, 1, SLAM)
    night.console.post(f"{night.path}/upload", {"event": ""})
    assert not needs_sending()
    assert b"7NT" in site.uploads("res")[-1]["data"].encode()


def test_a_sealed_session_is_corrected_while_the_next_is_in_play(night, club):
    tonight = next_week(night)
    sealing.seal_finished_sessions(club)
    assert storage.sealed_ids(club) == {night.id}
    night.correct_result(1, 1, SLAM)
    corrected = night.rankings, history(night), competitions(night)
    sealing.seal_finished_sessions(club)
    club.clear_cache_and_notify()
    assert storage.sealed_ids(club) == {night.id}
    assert (night.rankings, history(night), competitions(night)) == corrected
    tonight.enter(1, 1, 1).raise_for_status()


def test_a_correction_made_at_home_comes_back_in_the_session_file(night, home):
    carry(night, home)
    laptop = Room.existing(home.address, home)
    laptop.correct_result(1, 1, SLAM)
    night.correct_result(2, 3, average(60, 40))
    carry(laptop, night)
    carry(night, laptop)
    assert night.view["closed"]
    assert (night.play(1, 1)["score"], laptop.play(2, 3)["outcome"]["kind"]) == (1520, "average")
    assert usebio(night) == usebio(laptop)


def test_a_misspelt_guest_of_an_earlier_night_is_put_right_everywhere(room):
    room.name(1, "NS", 0, guest={"forename": "Una", "surname": "Vospor"}).raise_for_status()
    room.play_out().finish()
    next_week(room)
    una = add_member(room.console, "Una Vosper")
    naming = {"pair": room.pair(1, "NS"), "slot": 0, "person": una}
    room.correct("players", naming).raise_for_status()
    assert room.view["pairs"][0]["names"][0] == "Una Vosper"
    assert "Una Vosper" in competitions(room)
    assert "Vospor" not in competitions(room)


def test_the_new_player_is_charged_at_the_nights_own_rates(room, console):
    money.set_rates(console)
    room.name_everybody()
    room.finish()
    money.set_rates(console, member_rate=999, guest_rate=999)
    guest = add_member(console, "Una Vosper", guest=True)
    naming = {"pair": room.pair(1, "NS"), "slot": 1, "person": guest}
    room.correct("players", naming).raise_for_status()
    assert money.report(console)["totals"]["due"] == 11 * 300 + 450


def test_undoing_a_correction_keeps_the_handicaps_of_the_night(address, console):
    room = Room(address, console, 3, rules={"handicaps": "typed"})
    room.choose("mitchell-3", 3).raise_for_status()
    alun = room.claim_all().name_everybody()["Alun"]
    room.play_out().finish()
    before = usebio(room), console.get(f"{room.path}/rankings")
    member = console.get(f"/console/members/{alun}")["member"]
    console.post("/console/members", {**member, "handicap": 5})
    room.correct("undo", room.correct_result(1, 1, SLAM)).raise_for_status()
    assert (usebio(room), console.get(f"{room.path}/rankings")) == before


def test_a_change_of_movement_is_undone_only_after_reopening(club, address, console):
    evening = Evening(club, address, console, 3, "mitchell-3", 3, 2)
    evening.score([1])
    mended = evening.mend("gone", pair=evening.number(12))
    evening.finish()
    entry = next(each for each in history(evening) if each["id"] == mended["action"])
    assert not entry["undoable_as_correction"]
    assert "Reopen the session" in refusal(evening.correct("undo", {"id": entry["id"]}), 409)


def test_a_match_and_a_teams_name_are_corrected(address, console):
    room = Contested(address, console, "teams", 2).claim_all()
    room.use("head-1", 2)
    room.play_out().finish()
    one, two = room.ids[1], room.ids[2]
    match = console.get(f"{room.path}/pairs/{one}/scorecard")["matches"][0]["key"]
    before = room.scores
    figures = {"match": match, "board": 1, "figures": {one: 24, two: -24}}
    room.correct("match/figures", figures).raise_for_status()
    assert room.scores[1] > before[1]
    room.correct("match/void", {"match": match, "percents": {one: 50, two: 50}}).raise_for_status()
    assert room.scores[1] == room.scores[2]
    room.correct(f"teams/{one}/name", {"name": "Aces"}).raise_for_status()
    assert (room.view["closed"], room.view["groups"][0]["name"]) == (True, "Aces")


def test_correcting_the_afternoon_shows_a_playing_director_nothing_of_tonight(services, room):
    without_double_dummy(services)
    cards = {board: deals.shuffled(board) for board in range(1, 7)}
    deals.load(room, cards).raise_for_status()
    room.play_out().finish()
    evening = three_tables(room.address, room.console, title="Evening Pairs", suffix="e")
    deals.load(evening, cards).raise_for_status()
    room.console.post(f"{evening.path}/playing", {"pair": evening.pair(1, "NS"), "playing": True})
    before = room.view["boards"], room.rankings
    assert all(each["hidden"] for each in before[0])
    room.correct_result(1, 1, SLAM)
    assert (room.view["boards"], room.rankings) == before
    entry = history(room)[0]
    assert (entry["changes"], entry["undoable_as_correction"]) == ([], True)
    evening.finish()
    assert room.play(1, 1)["score"] == 1520
