"""Protecting set-up, the director's PIN, sign-ins and the Bridgewebs password."""

import pytest

from appliance.cli.simulation.http_clients import Browser
from appliance.club.access.director_pin import PinThrottle
from appliance.errors import SignInError, TooSoonError
from tests.support.drivers.room import PIN, refusal

pytestmark = pytest.mark.real_costs


def test_set_up_cannot_be_run_again(console, address):
    stranger = Browser(address)
    again = stranger.send("/set-up", {"club_name": "Mine", "pin": "0000"})
    assert "already set up" in refusal(again, 409)
    assert stranger.get("/status") == {
        "club": "Cwmderw Bridge Club",
        "set_up": True,
        "signed_in": False,
        "data_lost": False,
        "new_box": None,
    }


@pytest.mark.parametrize(
    ("name", "pin", "cause"),
    [
        ("Cwmderw", "123", "4 to 12 digits"),
        ("Cwmderw", "abcd", "digits"),
        (" ", PIN, "club's name"),
    ],
)
def test_a_bad_set_up_is_not_half_applied(address, name, pin, cause):
    first = Browser(address)
    assert cause in refusal(first.send("/set-up", {"club_name": name, "pin": pin}), 422)
    assert not first.get("/status")["set_up"]


def test_neither_the_pin_nor_a_sign_in_can_be_read_from_the_disk(console, club):
    console.post("/console/pin", {"pin": "918273645546"})
    stored = b"".join(each.read_bytes() for each in club.database.path.parent.glob("*.db*"))
    assert b"$argon2id$" in stored
    assert b"918273645546" not in stored
    assert console.http.cookies["trickbox_director"].encode() not in stored


@pytest.mark.usefixtures("console")
def test_guesses_are_slowed_down_even_across_a_restart(club):
    now = 0
    door = PinThrottle(club, clock=lambda: now)
    for wait in (0, 0, 0, 5, 10, 20):
        if wait:
            with pytest.raises(TooSoonError, match=f"Wait {wait} seconds"):
                door.sign_in(PIN)
        now += wait
        with pytest.raises(SignInError):
            door.sign_in("0000")
    restarted = PinThrottle(club, clock=lambda: now)
    with pytest.raises(TooSoonError, match="Wait 40 seconds"):
        restarted.sign_in(PIN)
    now += 40
    assert restarted.sign_in(PIN) != restarted.sign_in(PIN)


def test_a_new_pin_signs_out_everybody_else(console, address):
    other = Browser(address)
    other.post("/sign-in", {"pin": PIN})
    console.post("/console/pin", {"pin": "1357"})
    assert [each.get("/status")["signed_in"] for each in (console, other)] == [True, False]


def test_the_bridgewebs_password_is_never_sent_back(console):
    settings = console.get("/console/settings")["settings"]
    console.post("/console/settings", {"settings": settings, "bridgewebs_password": "hunter2"})
    console.post("/console/settings", {"settings": settings})
    view = console.get("/console/settings")
    assert view["has_bridgewebs_password"]
    assert "hunter2" not in repr(view)
