"""The box's status light and button."""

import itertools
import time
from contextlib import closing

from gpiozero import LED, Device
from gpiozero.pins.mock import MockFactory

from appliance.club.ports.hardware import Light
from appliance.device.panel import PATTERNS, GpioPanel
from appliance.model.box.box_settings import Wiring
from tests.support.fakes.pi import eventually, switched_on
from tests.support.fakes.sticks import files_on, folders_on

POWER_OFF = "systemctl --no-block poweroff"


def test_every_light_has_a_pattern_of_its_own():
    assert len({PATTERNS[light] for light in Light}) == len(Light)


def test_the_light_follows_the_evening(on, room, stick):
    assert on.box.light is Light.IN_PLAY
    room.play_out().finish()
    assert on.box.light is Light.READY
    on.pi.insert(stick)
    on.tick()
    assert on.box.light is Light.SAFE
    on.pi.pull_out()
    on.pi.broken.add("wlan0")
    on.pi.on_air.clear()
    on.tick(), on.tick()
    assert on.box.light is Light.FAULT


def test_the_wired_led_and_the_pis_own_both_show_it(on, console, stick):
    led, own = on.pins.pin(17), on.pi.path("/sys/class/leds/ACT/brightness")
    with on.services.open():
        eventually(lambda: len(led.states) > 8)
        assert all(a.state != b.state for a, b in itertools.pairwise(led.states))
        eventually(lambda: own.read_text() == "0")
        on.pi.insert(stick)
        on.box.sticks_changed.set()
        eventually(lambda: on.box.light is Light.SAFE)

        def steady():
            changes = len(led.states)
            time.sleep(0.4)
            return len(led.states) == changes and led.state and own.read_text() == "1"

        eventually(steady)
    on.panel.close()
    assert own.read_text() == "0"


def test_a_short_press_writes_again_and_a_long_one_switches_off(pi, club, on, room, stick):
    room.play_out().finish()
    pi.insert(stick)  # before the power comes on
    button = on.pins.pin(27)
    on.panel._button.hold_time = 3600  # however slow this computer is, the press is a short one
    with on.services.open():
        eventually(lambda: on.box.light is Light.SAFE)
        written = files_on(stick)
        next(stick.rglob("tr.txt")).unlink()
        button.drive_low(), button.drive_high()
        eventually(lambda: on.box.light is Light.SAFE)
        assert files_on(stick) == written
        assert POWER_OFF not in pi.ran

        on.panel._button.hold_time = 0.1
        pi.ran.clear()
        button.drive_low()
        eventually(lambda: on.box.switching_off)
        button.drive_high()
        assert on.box.light is Light.WRITING
    assert pi.ran == [POWER_OFF]


def test_switching_off_leaves_the_latest_on_the_clubs_stick(on, room, clubs_stick):
    with on.services.open():
        room.enter(1, 1, 1).raise_for_status()
        room.console.post("/console/box/power-off")
    assert POWER_OFF in on.pi.ran
    assert "2026-03-03 Tuesday Pairs (in play)" in folders_on(clubs_stick)
    assert on.backups.latest().occasion == "on switching off"


def test_the_pins_are_settings(pi, club):
    pi.write("/boot/firmware/trickbox.toml", "led_pin = 5\nbutton_pin = 6")
    with switched_on(pi, club) as on:
        assert (on.pins.pin(5).function, on.pins.pin(6).pull) == ("output", "up")
        assert on.pins.pin(17).function == "input"


def test_without_working_pins_the_pis_own_led_carries_on(pi):
    with closing(MockFactory()) as Device.pin_factory, LED(17):
        with closing(GpioPanel(Wiring(), pi.path("/sys/class/leds"))) as panel:
            panel.listen(print, print)
            panel.show(Light.SAFE)
            eventually(lambda: pi.read("/sys/class/leds/ACT/brightness") == "1")
        assert "could not be opened" in str(panel.problem)


def test_the_clubs_stick_does_not_hide_a_fault(on, clubs_stick):
    on.pi.remove_radio("wlan0")
    on.tick(), on.tick()
    assert on.box.light is Light.FAULT
