"""Every route in the application's own table, tried by everybody who should not get through."""

import pytest

from appliance.bridge.seats import Seat
from appliance.cli.simulation.http_clients import Browser
from appliance.web.app import create_app
from tests.support.builders import deals
from tests.support.builders.recordings import orderly
from tests.support.drivers import api
from tests.support.drivers.room import add_member, change_settings, played, refusal

# A route that is not the console's fails these tests until it is put in one of the three lists.
FOR_ANYBODY = {
    *("GET /status", "GET /scores", "GET /changes", "GET /table", "POST /sign-in"),
    *("GET /room", "GET /room/address.svg", "GET /room/wifi.svg", "GET /logo/{id}"),
    "POST /table/kibitzer",  # who then waits, unless they have the card
    "GET /table/join",  # who sits at a table, which the display shows too
    "GET /knock-outs",  # whose charts are published
    "POST /analysis",  # of a position that the caller sends
}
FOR_THE_CALLERS_OWN_TABLE = {  # they can name no other
    *("POST /table/call", "POST /table/leave", "POST /table/withdraw"),
    *("GET /table/recording", "POST /table/kibitzer/leave"),
    "POST /table/half-confirmed",
}
OUTSIDE_THE_DOCUMENT = {
    "/",
    "/director",
    "/display",
    "/deal",
    "/assets",
    "/manual",
    "/api/v1/openapi.json",
}


def table_ones_requests(room, person):
    """Each is one that table 1 itself could send, in this order."""
    phone, session = room.phones[1], {"session": room.id}
    place, ns = {**session, "table": 1, "round": 1}, phone.sitting(1)["ns"]
    record = orderly(1, deals.SPADES, cards=4, tricks=10)
    recording = {"run": "first", "number": 1, "record": record, "finished": True}
    return {
        "POST /table/players": {**session, "pair": ns, "slot": 0, "person": person},
        "GET /table/players": {**session, "pair": ns, "slot": 0},
        "GET /table/join/players": {**session, "table": 1, "q": "a"},
        "POST /table/swap": {**session, "pair": ns},
        "POST /table/recording": {**place, **recording, "board": 1},
        "GET /table/recording/replay": {**session, "board": 1},
        "GET /table/traveller": {**session, "board": 1},
        "POST /table/deal": {**session, "board": 1, "deal": str(deals.SPADES)},
        "GET /table/deal": {**session, "board": 1},
        "GET /table/deal/sharing": {**session, "board": 1},
        "GET /table/deal/qr-code": {**session, "board": 1, "link": "https://example.org/"},
        "POST /table/auction": {**session, "board": 1, "calls": ["4S", "Pass", "Pass", "Pass"]},
        "GET /table/explanation": {**session, "pair": ns, "board": 1},
        "POST /table/no-time": {**place, "boards": [2]},
        "POST /table/results": phone.entry(1, 2, played()),
        "POST /table/rejoin": phone.refresh()["ticket"],
        "POST /table/round-over": place,
        "POST /table/round": {**place, "round": 2},
        "POST /table/claim": {**session, "table": 1},
        "POST /table/join": {**session, "table": 1, "person": person, "seat": "S"},
    }


def refused_to_all(room):
    """For now, to table 1 as well. The tests of teams, visibility and queries let it through."""
    session, pair = {"session": room.id}, room.pair(1, "NS")
    line = {**session, "pair": pair, "board": 1}
    return {
        "POST /set-up": {"club_name": "Mine", "pin": "0000"},
        "POST /table/team": {**session, "team": pair, "name": "Mine"},
        "POST /table/phones": {**session, "phone": room.phones[1].seated["claim"], "accept": False},
        "POST /table/kibitzer/answer": {**session, "kibitzer": "none", "accept": True},
        "POST /table/recording/take-over": {**session, "round": 1, "board": 2},
        "POST /table/dispute": {**session, "dispute": "none", "choice": "second"},
        "GET /table/scorecard": {**session, "pair": pair},
        "GET /table/evening": session,
        "GET /table/evening/board": line,
        "GET /table/evening/form": line,
        "GET /table/evening/file": {**line, "kind": "html"},
        "GET /table/score-query": line,
        "POST /table/score-query": {**line, "fault": "tricks", "player": 0},
        "POST /table/score-query/withdraw": line,
    }


def ask(browser, route, values):
    method, path = route.split()
    return browser.send(path, values) if method == "POST" else browser.http.get(path, params=values)


@pytest.fixture
def outsiders(room, address):
    stranger, display = Browser(address), Browser(address)
    stranger.get("/table")  # which gives it a phone's cookie
    display.get("/room")
    forger = Browser(address)
    forger.http.cookies.update({"trickbox_director": "x", "trickbox_phone": "x"})
    return {"stranger": stranger, "display": display, "forger": forger, "table 2": room.phones[2]}


def test_no_route_is_outside_the_table(services):
    app = create_app(services, ("127.0.0.1", 80), captive=False)
    described = {api.PREFIX + each.path for each in api.routes()}
    assert {each.path for each in app.routes} - described == OUTSIDE_THE_DOCUMENT


def test_the_console_answers_nobody_but_the_director(room, outsiders):
    before, consoles = room.state, [e for e in api.routes() if e.path.startswith("/console/")]
    assert len(consoles) > 130
    for route in consoles:
        for who, browser in outsiders.items():
            response = ask(browser, f"{route.method} {route.address(session=room.id)}", {})
            assert "Sign in" in refusal(response, 401), (who, str(route))
    assert room.state == before


def test_a_tables_routes_answer_nobody_but_that_table(room, outsiders):
    change_settings(room.console, phones={"enter_deals": True, "auctions": True, "recording": True})
    lead = str(deals.SPADES.hand(Seat.EAST)[0])  # so that the cards need not wait
    room.enter(1, 1, 1, played(lead=lead)).raise_for_status()
    own, nobodys = (
        table_ones_requests(room, add_member(room.console, "Alun Own")),
        refused_to_all(room),
    )
    listed = {*FOR_ANYBODY, *FOR_THE_CALLERS_OWN_TABLE, *own, *nobodys}
    assert listed == {str(each) for each in api.routes() if not each.path.startswith("/console/")}
    for route, values in {**nobodys, **own}.items():
        before = room.state
        for who, browser in outsiders.items():
            status = ask(browser, route, values).status_code
            ignored = route.startswith("POST /table/round")  # they may come late from a queue
            lists_members = (who, route) == ("table 2", "GET /table/players")
            assert status in (403, 404, 409) or ignored or lists_members, (who, route)
        assert room.state == before, route
        assert ask(room.phones[1], route, values).is_success == (route in own), route
    before = room.state
    for route in FOR_THE_CALLERS_OWN_TABLE:
        for who in outsiders.keys() - {"table 2"}:
            ask(
                outsiders[who],
                route,
                {"session": room.id, "round": 1, "board": 1, "outcome": None, "clear_names": True},
            )
    assert room.state == before


def test_what_anybody_may_read_has_no_contact_details_and_no_contract(room, outsiders):
    person = add_member(room.console, "Alun Own", email="alun@example.org", phone="01632 960555")
    room.name(1, "NS", 0, person=person).raise_for_status()
    room.enter(1, 1, 1, played("6DXX")).raise_for_status()
    readable = {each for each in FOR_ANYBODY if each.startswith("GET")} - {"GET /changes"}
    for browser in outsiders.values():
        seen = "".join(ask(browser, each, {}).text for each in readable - {"GET /scores"})
        assert "Cwmderw" in seen
        assert not [each for each in ("alun@", "960555", "6DXX") if each in seen]


def test_no_write_can_be_made_by_another_sites_form(room):
    """A form can send the director's cookie, but no header of its own."""
    before = room.state
    for route in (each for each in api.routes() if each.method == "POST"):
        browser = room.phones[1] if route.path.startswith("/table") else room.console
        headers = {"Origin": "http://elsewhere.example", "Content-Type": "text/plain"}
        response = browser.http.post(route.address(session=room.id), content="{}", headers=headers)
        assert "access-control-allow-origin" not in response.headers
        if "on a box" not in response.text:
            assert "Idempotency-Key" in refusal(response, 422), str(route)
    assert room.state == before
