"""A form left open cannot undo somebody else's change, on any route that edits a stored thing."""

import copy
import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

import pytest

from appliance.cli.runtime.server import in_background
from appliance.cli.simulation.http_clients import Browser
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from tests.support.builders.deals import load, shuffled
from tests.support.drivers import api
from tests.support.drivers.contests import Contested
from tests.support.drivers.leagues import LeagueDriver
from tests.support.drivers.room import PIN, Room, add_member, refusal, set_up, upload

MEMBERS, SETTINGS = "/console/members", "/console/settings"


@dataclass
class Form:
    """`read` gives a body that can be sent back as it is. Fields are named by dotted paths."""

    console: Browser
    address: str
    read: Callable[[], dict]
    contested: tuple  # This is a field, and two new values for it.
    other: tuple = ()  # This is another field, if the form has one, and a new value for it.

    def send(self, read, *changes, key=None):
        return self.console.send(self.address, changed(read, *changes), key)

    def save(self, read, *changes):
        response = self.send(read, *changes)
        assert response.status_code == 200, response.text

    def value(self, path):
        found = self.read()
        for name in path.split("."):
            found = found[name]
        return found


def changed(body, *changes):
    body = copy.deepcopy(body)
    for path, value in changes:
        *outer, name = path.split(".")
        within = body
        for each in outer:
            within = within[int(each) if isinstance(within, list) else each]
        within[name] = value
    return body


def with_versions(body, alter):
    if not isinstance(body, dict):
        return body
    return {k: alter(v) if k == "version" else with_versions(v, alter) for k, v in body.items()}


def choosing(body, *choices):
    return with_versions(body, lambda version: version + "".join(choices))


def conflicts(response):
    assert "Nothing was saved" in refusal(response, 409)
    return response.json()["conflicts"]


def pairs_room(address, console):
    room = Room(address, console, 3)
    room.choose("mitchell-3", 3).raise_for_status()
    return room


def member(_, console):
    id = add_member(console, "Ada Bevan", email="ada@example.org")
    emails = ("email", "one@example.org", "two@example.org")
    return Form(
        console, MEMBERS, lambda: console.get(f"{MEMBERS}/{id}")["member"], emails, ("phone", "123")
    )


def settings(_, console):
    minutes, town = ("settings.room.tea_minutes", 12.5, 15), ("settings.club.town", "Bala")
    return Form(console, SETTINGS, lambda: console.get(SETTINGS), minutes, town)


def network(_, console):
    path = "/console/box/network"
    return Form(console, path, lambda: console.get(path), ("channel", 1, 11), ("country", "IE"))


def programme(_, console):
    path, best, span = "/console/competitions", ("best", 6, 8), ("period.span", "all")
    return Form(console, f"{path}/programme", lambda: console.get(path)["programme"], best, span)


def competition(_, console):
    path, months = "/console/competitions", ("period.first_month", 3, 4)
    console.post(path, {"name": "Cup"})
    return Form(console, path, lambda: console.get(path)["own"][0]["recipe"], months, ("best", 5))


def event(address, console):
    path, room = "/console/events", pairs_room(address, console)
    console.post(path, {"title": "Cup"})
    titles = ("title", "Shield", "Plate")
    return Form(console, path, lambda: console.get(path)[0], titles, ("sessions", [room.id]))


def league_settings(address, console):
    league, boards = LeagueDriver(address, console), ("boards", 16, 32)
    path = f"{league.path}/settings"
    return Form(console, path, lambda: league.whole["settings"], boards, ("meetings", 2))


def league_team(address, console):
    league, names = LeagueDriver(address, console, ["Aces"]), ("name", "Kings", "Queens")
    path = f"{league.path}/teams/{league.ids['Aces']}"
    return Form(console, path, lambda: league.whole["teams"][0]["entry"], names, ("division", 2))


def details(address, console):
    room, dates = pairs_room(address, console), ("date", "2026-03-04", "2026-03-05")
    path = f"{room.path}/details"
    return Form(console, path, lambda: room.view["details"], dates, ("scorer", "Ada"))


def scoring(address, console):
    room, methods = pairs_room(address, console), ("rules.method", "butler", "cross_imps")
    path = f"{room.path}/scoring"
    return Form(
        console,
        path,
        lambda: {name: room.view[name] for name in ("rules", "conventions")},
        methods,
        ("conventions.scale", "county"),
    )


def sections(address, console):
    room, sizes = Room(address, console, 8), ("tables", [4, 4], [3, 5])
    return Form(console, f"{room.path}/sections", lambda: room.view["division"], sizes)


def terms(address, console):
    room, handicaps = pairs_room(address, console), ("handicap", 2.5, -1.1)
    path = f"{room.path}/pairs/{room.pair(1, 'NS')}"
    other = ("competing", False)
    return Form(console, f"{path}/terms", lambda: console.get(path)["terms"], handicaps, other)


def paper_pairs(address, console):
    path, boards = f"{Room(address, console, 3).path}/travellers/A", ("boards", 18, 21)
    other = ("pairs", "1-8")
    return Form(console, f"{path}/pairs", lambda: console.get(path)["listing"], boards, other)


def query(address, console):
    room, notes = pairs_room(address, console), ("note", "Revoke", "Hesitation")
    path = f"{room.path}/queries"
    console.post(path, room.play(1, 1) | {"query": "pending"})
    return Form(console, path, lambda: room.play(1, 1), notes, ("query", "appeal"))


def groups(address, console):
    room = pairs_room(address, console)
    path = f"{room.path}/boards/1/groups"
    one, other = (f"groups.{room.pair(table, 'NS')}" for table in (1, 2))
    return Form(console, path, lambda: console.get(path), (one, 2, 3), (other, 2))


def deal(address, console):
    room = pairs_room(address, console)
    load(room, {1: shuffled(1)}).raise_for_status()
    path = f"{room.path}/boards/1/deal"

    def read():
        view = console.get(path)
        hands = " ".join(".".join(view["hands"][seat]) for seat in "NESW")
        return {"deal": f"N:{hands}", "version": view["version"]}

    return Form(console, path, read, ("deal", str(shuffled(2)), str(shuffled(3))))


def swiss(address, console):
    room = Contested(address, console, "swiss_pairs", 12)
    path, staying = f"{room.path}/contest", ("stationary", [room.pair(1, "NS")])
    rounds = ("rounds", 3, 5)
    return Form(console, f"{path}/swiss", lambda: console.get(path)["swiss"], rounds, staying)


def team_name(address, console):
    room = Contested(address, console, "teams", 4)
    path = f"{room.path}/teams/{room.view['groups'][0]['id']}/name"
    return Form(console, path, lambda: room.view["groups"][0], ("name", "Aces", "Kings"))


FORMS = {
    "/members": member,
    "/settings": settings,
    "/box/network": network,
    "/competitions/programme": programme,
    "/competitions": competition,
    "/events": event,
    "/leagues/{league}/settings": league_settings,
    "/leagues/{league}/teams/{team}": league_team,
    "/sessions/{session}/details": details,
    "/sessions/{session}/scoring": scoring,
    "/sessions/{session}/sections": sections,
    "/sessions/{session}/pairs/{pair}/terms": terms,
    "/sessions/{session}/travellers/{section}/pairs": paper_pairs,
    "/sessions/{session}/queries": query,
    "/sessions/{session}/boards/{board}/groups": groups,
    "/sessions/{session}/boards/{board}/deal": deal,
    "/sessions/{session}/contest/swiss": swiss,
    "/sessions/{session}/teams/{team}/name": team_name,
}
# Every other console route that takes JSON, by why it needs no version.
NOT_FORMS = {
    "It saves nothing.": """
        /movements/cards/check /sessions/{session}/effect /sessions/{session}/remedy
        /imports/{batch}/stick /update/from-stick /backups/namesakes
        /settings/scale-preview""",
    "It adds a new thing.": """
        /leagues /leagues/{league}/teams /leagues/{league}/penalties /leagues/{league}/next-season
        /sessions /deal-sets /sessions/{session}/pairs/{pair}/adjustments""",
    "It names the revision, the preview or the content that it saw.": """
        /leagues/{league}/fixtures/{fixture}/result
        /sessions/{session}/results /sessions/{session}/mends /sessions/{session}/mishaps
        /sessions/{session}/undo /sessions/{session}/doubts/accept /movements/cards
        /sessions/{session}/travellers/{section}/lines /sessions/{session}/published/replace
        /sessions/{session}/travellers/{section}/erase /sessions/{session}/contest/draw
        /sessions/{session}/contest/knock-out/bracket /sessions/{session}/contest/knock-out/next
        /sessions/{session}/contest/knock-out/take-back /sessions/{session}/contest/knock-out/loss
        /bin/empty /logo /leagues/{league}/fixtures/undo /missing-sessions/{session}/restore
        /sessions/{session}/takings/restore-charges
        /missing-sessions/{session}/dismiss /sessions/{session}/travellers/{section}/discard""",
    "It names the amount that it saw, or the entries that it takes back.": """
        /sessions/{session}/takings/pay /sessions/{session}/takings/pay-many
        /sessions/{session}/takings/pass-on /sessions/{session}/takings/undo
        /money/balances/{person} /money/balances/{person}/undo""",
    "It is one order or one choice, and sends back nothing else that it read.": """
        /sessions/{session}/player-marks /money/national-charges /money/national-charges/remove
        /leagues/{league}/fixtures /leagues/{league}/links /leagues/{league}/round-date
        /leagues/{league}/fixtures/{fixture}/date /leagues/{league}/fixtures/{fixture}/play
        /leagues/{league}/teams/{team}/withdrawal
        /competitions/restore /pin /movements/favourite /movements/remove /members/{person}/merge
        /movements/restore
        /ties/choices /ties/lot /ties/lot/remove /events/{event}/final /events/{event}/consolation
        /events/{event}/complete /events/{event}/carry-forward /events/{event}/restore
        /events/{event}/substitutes /imports/{batch}/take /backups/restore /update/install
        /box/write-stick /box/club-stick /box/clock /box/scorers-sticks /box/scorers-sticks/remove
        /sessions/{session}/room /sessions/{session}/draw /sessions/{session}/players
        /sessions/{session}/contest/size /sessions/{session}/contest/movement
        /sessions/{session}/contest/stop /sessions/{session}/contest/absence
        /sessions/{session}/line-ups /sessions/{session}/match/figures
        /sessions/{session}/match/void /sessions/{session}/referrals/{referral}
        /sessions/{session}/devices/{device} /sessions/{session}/playing /sessions/{session}/timer
        /sessions/{session}/announcement /sessions/{session}/correction-period
        /sessions/{session}/upload /sessions/{session}/deals/load /sessions/{session}/deals/remove
        /sessions/{session}/stationary
        /sessions/{session}/kibitzers/{kibitzer} /sessions/{session}/night
        /sessions/{session}/deals/withhold /sessions/{session}/score-queries/{query}""",
}


def test_every_console_route_that_takes_json_is_a_form_here_or_has_a_reason_not_to_be():
    """A new form's route must take a version: see `club/core/editable.py`. Add it to `FORMS`."""
    taking_json = {
        route.path.removeprefix("/console"): route
        for route in api.routes()
        if route.path.startswith("/console") and route.body
    }
    assert taking_json.keys() == {*FORMS, *" ".join(NOT_FORMS.values()).split()}
    assert [path for path in FORMS if "409" not in taking_json[path].operation["responses"]] == []


class TestEveryForm:
    @pytest.fixture
    def services(self, on):
        return on.services

    @pytest.fixture(params=FORMS.values())
    def form(self, request, address, console):
        return request.param(address, console)

    def test_a_stale_save_keeps_the_other_persons_change(self, form):
        opened, (field, theirs, _) = form.read(), form.contested
        form.save(opened, (field, theirs))
        form.save(opened, *filter(None, [form.other]))
        assert form.value(field) == theirs
        assert not form.other or form.value(form.other[0]) == form.other[1]

    @pytest.mark.parametrize("choice", ["keep_sent", "keep_stored"])
    def test_a_real_conflict_changes_nothing_until_a_value_is_chosen(self, form, choice):
        opened, (field, theirs, mine) = form.read(), form.contested
        form.save(opened, (field, theirs))
        before, edits = form.read(), [(field, mine), *filter(None, [form.other])]
        refused = form.send(opened, *edits)
        [conflict] = conflicts(refused)
        assert (conflict["sent"], conflict["stored"]) == (mine, theirs)
        assert field.rpartition(".")[2] in refused.json()["field"]
        assert form.read() == before
        form.save(choosing(opened, conflict[choice]), *edits)
        assert form.value(field) == (mine if choice == "keep_sent" else theirs)
        assert not form.other or form.value(form.other[0]) == form.other[1]

    def test_a_client_that_sends_no_version_overwrites_as_it_always_has(self, form):
        opened, (field, theirs, mine) = form.read(), form.contested
        form.save(opened, (field, theirs))
        form.save(with_versions(opened, lambda _: None), (field, mine))
        assert form.value(field) == mine


def test_an_address_saved_on_one_device_leaves_a_member_anonymous(room, console):
    id = room.name_everybody()["Alun"]
    room.play_out()
    one, other = (console.get(f"{MEMBERS}/{id}")["member"] for _ in range(2))
    console.post(MEMBERS, one | {"flags": ["anonymous"]})
    console.post(MEMBERS, other | {"email": "alun@example.org"})
    page = console.http.get(f"{room.path}/results.htm").text
    assert "Cartwright" in page
    assert "Brindley" not in page


def test_flags_merge_one_by_one(address, console):
    form = member(address, console)
    form.save(form.read(), ("flags", ["free", "dummy"]))
    opened = form.read()
    form.save(opened, ("flags", ["anonymous", "dummy"]))
    form.save(opened, ("flags", ["free", "no_email"]))
    assert form.value("flags") == ["anonymous", "no_email"]
    form.save(opened, ("flags", None), ("phone", "123"))
    assert form.value("flags") == ["anonymous", "no_email"]


def test_two_people_who_make_the_same_change_do_not_conflict(address, console):
    form = member(address, console)
    opened = form.read()
    form.save(opened, ("surname", "Coombe"))
    form.save(opened, ("surname", "Coombe"), ("phone", "123"))
    assert form.value("phone") == "123"


def test_a_choice_lapses_if_the_other_value_changes_again(address, console):
    form = member(address, console)
    opened = form.read()
    form.save(opened, ("phone", "111"))
    [conflict] = conflicts(form.send(opened, ("phone", "222")))
    form.save(form.read(), ("phone", "333"))
    [again] = conflicts(form.send(choosing(opened, conflict["keep_sent"]), ("phone", "222")))
    assert again["stored"] == "333"


def test_conflicts_in_rules_and_conventions_are_reported_together(address, console):
    form = scoring(address, console)
    opened = form.read()
    form.save(opened, ("rules.method", "butler"), ("conventions.scale", "county"))
    refused = form.send(opened, ("rules.method", "cross_imps"), ("conventions.scale", "national"))
    assert [each["path"] for each in conflicts(refused)] == [["method"], ["scale"]]


def test_a_retry_does_not_conflict_with_the_value_as_it_was_tidied(address, console):
    form = settings(address, console)
    opened, code = form.read(), ("settings.conventions.ums_code", "5")
    assert [form.send(opened, code, key="one").status_code for _ in range(2)] == [200, 200]
    assert form.value(code[0]) == "05"


def test_a_retry_of_the_wifi_settings_does_not_either(on):
    with in_background(on.services) as address, closing(set_up(address)) as console:
        form = network(address, console)
        opened = form.read()
        for _ in range(2):
            form.save(opened, ("country", "ie"))
        assert form.value("country") == "IE"


def night(title, weekday, **rules):
    return {"title": title, "weekday": weekday, "rules": rules}


def nights(form):
    return [(e["title"], e["rules"]["boards"]) for e in form.value("settings.nights")]


@pytest.fixture
def week(address, console):
    form = settings(address, console)
    held = [night("Monday Pairs", 0), night("Gentle", 2), night("Evening", 2), night("Teams", 4)]
    form.save(form.read(), ("settings.nights", held))
    return form


def test_regular_nights_merge_by_id_and_then_by_field(week):
    opened = week.read()
    monday, *others = opened["settings"]["nights"]
    week.save(opened, ("settings.nights", [monday | {"title": "Mondays"}, *others[:2]]))
    longer = changed(monday, ("rules.boards", 27))
    week.save(opened, ("settings.nights", [longer, *others, night("Sundays", 6)]))
    assert nights(week) == [("Mondays", 27), ("Gentle", 24), ("Evening", 24), ("Sundays", 24)]


def test_a_change_to_a_night_that_was_removed_never_lands_on_another(week):
    opened = week.read()
    monday, gentle, evening, _ = opened["settings"]["nights"]
    week.save(opened, ("settings.nights", [monday, evening]))
    edits = [(f"settings.nights.{at}.rules.boards", 18) for at in (1, 3)]
    wednesday, friday = conflicts(week.send(opened, *edits))
    assert (wednesday["path"], friday["stored"]) == (["nights", gentle["id"]], None)
    week.save(choosing(opened, wednesday["keep_stored"], friday["keep_sent"]), *edits)
    assert nights(week) == [("Monday Pairs", 24), ("Evening", 24), ("Teams", 18)]


def test_a_change_to_a_merged_member_goes_to_the_one_who_was_kept(address, console):
    form = member(address, console)
    opened = form.read()
    kept = add_member(console, "Adelaide Bevan", email="kept@example.org", flags=["anonymous"])
    console.post(f"{MEMBERS}/{kept}/merge", {"duplicate": opened["id"]})
    [conflict] = conflicts(form.send(opened, ("email", "new@example.org")))
    assert conflict["stored"] == "kept@example.org"
    form.save(opened, ("phone", "123"))
    [now] = console.get(MEMBERS)
    shown = (now["id"], now["forename"], now["phone"], now["flags"])
    assert shown == (kept, "Adelaide", "123", ["anonymous"])


def test_a_save_does_not_bring_back_an_erased_member(address, console):
    form = member(address, console)
    opened = form.read()
    console.post(f"{MEMBERS}/{opened['id']}/erase")
    assert "has been erased" in refusal(form.send(opened, ("phone", "123")), 404)
    assert console.get(MEMBERS, everybody=True) == []


def test_a_save_does_not_bring_back_a_removed_competition(address, console):
    form = competition(address, console)
    opened = form.read()
    console.post(f"{form.address}/{opened['id']}/remove")
    assert "has been removed" in refusal(form.send(opened, ("best", 3)), 404)
    assert console.get(form.address)["own"] == []


def test_details_copied_from_another_session_are_all_saved(address, console):
    earlier = Room(address, console, 3, director="Ada")
    earlier.finish()
    later = Room(address, console, 3, date="2026-03-10")
    listed = next(each for each in console.get("/console/sessions") if each["id"] == earlier.id)
    assert listed["details"] == earlier.view["details"]
    console.post(f"{later.path}/details", listed["details"] | {"date": "2026-03-10"})
    assert later.view["details"]["director"] == "Ada"


def test_a_version_outlasts_a_restore_on_another_box(address, console, tmp_path, empty_folder):
    form = member(address, console)
    opened = form.read()
    form.save(opened, ("flags", ["anonymous"]), ("surname", "Coombe"))
    backup = console.http.get("/console/backups/download").content
    with (
        data_folder.open_for_writing(empty_folder(tmp_path / "spare")) as club,
        in_background(Services.without_box(club)) as spare_address,
        closing(set_up(spare_address)) as spare,
    ):
        spare.get(SETTINGS)  # It now remembers the key of its own versions.
        spare.post("/console/backups/restore", upload(spare, backup).raise_for_status().json())
        spare.post("/sign-in", {"pin": PIN})
        spare.post(MEMBERS, opened | {"phone": "123"})
        [now] = spare.get(MEMBERS)
    assert (now["surname"], now["phone"], now["flags"]) == ("Coombe", "123", ["anonymous"])


def test_a_version_cannot_be_worked_out_from_the_values(console, home):
    """Two clubs have the same settings, and yet their versions share no digest."""
    home.post(SETTINGS, with_versions(console.get(SETTINGS), lambda _: None))
    one, other = (each.get(SETTINGS)["settings"] for each in (console, home))
    digests = [each.pop("version").partition(".")[2] for each in (one, other)]
    assert one == other
    assert not any(digests[0][at : at + 8] in digests[1] for at in range(0, len(digests[0]), 8))


def test_a_conflict_does_not_show_a_playing_director_a_hidden_note(room, console):
    console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    opened = room.play(2, 3)
    console.post(f"{room.path}/queries", opened | {"query": "pending", "note": "Slam missed"})
    again = console.send(f"{room.path}/queries", opened | {"query": "appeal", "note": "Other"})
    assert [each["path"] for each in conflicts(again)] == [["query"]]
    assert "Slam" not in again.text


def test_bad_input_is_refused_plainly(address, console):
    form = member(address, console)
    opened = form.read()
    assert form.send(opened, ("version", "yesterday’s")).json()["field"] == "version"
    form.save(opened, ("surname", "Coombe"))
    half = json.dumps(opened | {"surname": "\ud83d"})
    headers = {"Idempotency-Key": "half", "Content-Type": "application/json"}
    assert conflicts(console.http.post(MEMBERS, content=half, headers=headers))
