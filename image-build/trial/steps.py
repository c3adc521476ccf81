"""What a director does to a box in the emulator, where everything takes far longer."""

import time

import httpx

from appliance.cli.simulation.http_clients import Browser
from tests.support.drivers.room import PIN
from trial.guest import WIRING

CLUB, WIFI = "Cwmderw Bridge Club", ("Trickbox", "three no trumps")
SETTINGS = f'{WIRING}club_name = "{CLUB}"\npin = "{PIN}"\nwifi_password = "{WIFI[1]}"\n'


def until(check, minutes=5):
    """Polls `check` until it returns a true value. The service may be down meanwhile."""
    deadline = time.monotonic() + 60 * minutes
    while time.monotonic() < deadline:
        try:
            if result := check():
                return result
        except httpx.TransportError:
            pass
        time.sleep(2)
    raise AssertionError("it never happened")


def director(guest):
    """Returns a client that is signed in as the director."""
    console = Browser(guest.address)
    console.http.timeout = 600
    console.post("/sign-in", {"pin": PIN})
    return console


def set_up_by_the_card(guest, more=""):
    """Boots with a settings file on the card, and returns the director's client."""
    guest.card.boot.put("trickbox.toml", SETTINGS.encode())
    guest.wifi = WIFI
    guest.switch_on(more)
    return director(guest)


def hardware(console):
    return console.get("/console/box")["hardware"]


def finished_visit(console):
    """Waits until the box has stopped writing to the stick, and returns the stick's status."""

    def visit():
        sticks = hardware(console)["sticks"]
        return sticks and sticks[0]["visit"]["state"] != "writing" and sticks[0]

    return until(visit)


def take_out(guest, console):
    guest.pull_out()
    until(lambda: not hardware(console)["sticks"])
