"""The box's clock, power warnings and diagnostics, and scoring without its helper."""

import json
import logging
from types import SimpleNamespace

from appliance.club.ports.hardware import Light
from tests.support.drivers.room import add_member, refusal

MARCH = 1_772_564_400  # 19:00 on 3 March 2026


def ask_at(browser, seconds):
    return browser.http.get("/console/sessions", headers={"Trickbox-Clock": f"{seconds}000"})


def clock_settings(pi):
    return [int(each.partition("@")[2]) for each in pi.ran if each.startswith("date ")]


def test_the_clock_is_set_by_the_first_signed_in_request_after_each_boot(pi, on, room):
    refusal(ask_at(room.phones[1], MARCH - 99), 401)
    for unbelievable in (86_400, "soon", 10**14):
        ask_at(room.console, unbelievable).raise_for_status()
    ask_at(room.console, MARCH), ask_at(room.console, MARCH + 99)
    assert clock_settings(pi) == [MARCH]
    assert pi.helper().condition().clock_set

    room.console.post("/console/box/clock", {"milliseconds": (MARCH + 5) * 1000})
    assert clock_settings(pi) == [MARCH, MARCH + 5]

    pi.reboot()
    on.tick()
    ask_at(room.console, MARCH + 604_800)
    assert clock_settings(pi) == [MARCH + 604_800]


def test_until_then_it_is_no_earlier_than_the_last_backup(pi, on, console, monkeypatch):
    on.backups.back_up_at_shutdown()
    monkeypatch.setattr("appliance.club.box.controller.time", SimpleNamespace(time=lambda: 0))
    with on.services.open():
        ask_at(console, MARCH)
    assert clock_settings(pi) == [int(on.backups.latest().made.timestamp()) + 1, MARCH]


def test_the_internets_time_is_not_overruled(pi, on, console):
    pi.write("/run/systemd/timesync/synchronized", "")
    on.tick()
    ask_at(console, MARCH)
    assert clock_settings(pi) == []


def test_a_dip_in_the_power_is_remembered(pi, on, console):
    assert console.get("/console/box")["hardware"]["under_voltage"] is False
    for alarm in "10":
        pi.write("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", alarm)
        on.tick()
    view = console.get("/console/box")
    assert (view["hardware"]["under_voltage"], view["hardware"]["temperature"]) == (True, 48.312)
    assert "power supply" in view["alerts"][0]["text"]


def test_scoring_goes_on_without_the_helper(on, room):
    on.client._address.unlink()
    on.tick()
    room.play_round(1)
    assert on.box.light is Light.FAULT
    assert "not answering" in room.console.get("/console/box")["alerts"][0]["text"]
    refusal(room.console.http.get("/console/cards?tables=3"), 503)


def test_the_diagnostics_hold_nothing_that_anybody_typed(on, room, stick):
    with on.services.open():
        room.name(1, "NS", 0, person=add_member(room.console, "Alun Vosper", "771234"))
        room.play_out().finish()
        for logger in ("trickbox", "uvicorn.error"):
            logging.getLogger(logger).error("%s", "Vosper", exc_info=ValueError("Vosper"))
        on.pi.insert(stick, label="VOSPER")
    report = room.console.get("/console/box/diagnostics.json")
    assert (report["people"], report["box"]["last_stick"]) == (1, "safe")
    assert [each.get("error") for each in report["events"]].count("ValueError") == 2
    for typed in ("vosper", "771234", "cwmderw", "tuesday", "trumps"):
        assert typed not in json.dumps(report).lower()
