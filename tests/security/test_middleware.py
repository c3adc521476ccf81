"""Foreign names, and too much at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from appliance.cli.simulation.http_clients import Browser
from appliance.web.http import middleware
from tests.support.drivers.room import PIN, refusal
from tests.support.fakes.pi import eventually

OURS = ["127.0.0.1:8077", "[::1]:8077", "192.168.1.20", "localhost", "Hall-PC", "hall-pc.local."]
FOREIGN = ["bridge.example.org", "127.0.0.1.example.org", "local.example.org:8077", "a.local.org"]


def from_another_device(address, cookies=None):
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    return httpx.Client(base_url=f"{address}/api/v1", transport=transport, cookies=cookies)


def test_a_name_that_an_outside_site_could_own_is_refused(address):
    browser = Browser(address)
    for host in FOREIGN:
        browser.http.headers["Host"] = host
        response = browser.send("/set-up", {"club_name": "Mine", "pin": "0000"})
        assert "does not answer to that name" in refusal(response, 421)
    for host in OURS:
        browser.http.headers["Host"] = host
        assert browser.get("/status")["set_up"] is False


def test_the_club_can_allow_a_name_of_its_own(monkeypatch, request):
    monkeypatch.setenv("TRICKBOX_HOST_NAMES", "Hall.example.org, other.example.org")
    http = Browser(request.getfixturevalue("address")).http
    hosts = ("hall.example.org:8077", "third.example.org")
    assert [http.get("/status", headers={"Host": e}).status_code for e in hosts] == [200, 421]


def test_another_sites_script_is_not_allowed_the_header_that_a_write_needs(console):
    asking = {"Origin": "http://elsewhere.example", "Access-Control-Request-Method": "POST"}
    response = console.http.options("/console/pin", headers=asking)
    assert (response.status_code, [e for e in response.headers if "control-allow" in e]) == (
        405,
        [],
    )
    cookie = console.send("/sign-in", {"pin": PIN}).headers["set-cookie"].lower()
    assert ("httponly" in cookie, "samesite=lax" in cookie) == (True, True)


@pytest.mark.usefixtures("console")
@pytest.mark.real_costs  # A slow hash is what lets the guesses overlap.
def test_guessing_from_many_browsers_at_once_gets_three_guesses(address):
    with ThreadPoolExecutor(8) as crowd:
        guesses = crowd.map(
            lambda n: Browser(address).send("/sign-in", {"pin": f"{n:04}"}), range(8)
        )
    assert sorted(each.status_code for each in guesses) == [401] * 3 + [429] * 5


def test_a_flood_from_one_device_holds_up_neither_the_tables_nor_the_director(monkeypatch, request):
    monkeypatch.setattr(middleware, "BURST", 20)
    monkeypatch.setattr(middleware, "PER_SECOND", 0.01)
    room = request.getfixturevalue("room")
    flood = from_another_device(room.address)
    assert [flood.get("/status").status_code for _ in range(21)] == [200] * 20 + [429]
    assert "Wait a few seconds" in refusal(flood.get("/room"), 429)
    room.enter(1, 1, 1).raise_for_status()
    director = from_another_device(room.address, room.console.http.cookies)
    assert director.get(room.path).status_code == 200


def test_one_device_can_hold_only_so_many_streams(address):
    device = from_another_device(address)
    with ExitStack() as streams:
        for _ in range(middleware.MOST_STREAMS):
            assert streams.enter_context(device.stream("GET", "/changes")).status_code == 200
        assert refusal(from_another_device(address).get("/changes"), 429)

    def has_room():
        with device.stream("GET", "/changes") as stream:
            return stream.status_code == 200

    eventually(has_room)


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b" " * 300_000, 413, "too large"),
        (b"[" * 200_000, 400, "deeply nested"),
        (b'{"pin": "\xff"}', 400, "must be JSON"),
        (b'{"pin": ', 422, "Check the request"),
    ],
    ids=["large", "deep", "not text", "cut off"],
)
def test_a_request_past_the_limits_gets_a_sentence(address, content, status, cause):
    headers = {"Idempotency-Key": "1", "Content-Type": "application/json"}
    response = Browser(address).http.post("/sign-in", content=content, headers=headers)
    assert cause in refusal(response, status)
