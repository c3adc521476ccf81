"""Several radios, and an access point on the cable, serving one network together."""

import pytest

from appliance.club.ports.hardware import Light
from tests.support.drivers.wifi import alerts, change, wifi
from tests.support.fakes.pi import mac_address

PHONE, OTHER_PHONE = mac_address(1), mac_address(2)


def plug_in(on, interface="wlan1", driver="mt76x2u"):
    on.pi.add_radio(interface, driver)
    on.tick()


def channels(pi):
    return {name: int(each.settings["channel"]) for name, each in pi.on_air.items()}


def test_every_radio_serves_the_same_network_on_its_own_channel(pi, on, console):
    plug_in(on), plug_in(on, "wlan2", "mt7921u")
    assert channels(pi) == {"wlan0": 6, "wlan1": 1, "wlan2": 11}
    keys = ("ssid2", "wpa_psk", "bridge", "ap_isolate")
    assert len({tuple(each.settings[key] for key in keys) for each in pi.on_air.values()}) == 1
    assert [each["limit"] for each in wifi(console)["radios"]] == [19, 30, 15]
    assert wifi(console)["limit"] == 64


def test_an_adapter_with_a_lower_limit_still_adds_to_the_total(on, console):
    plug_in(on, driver="ath9k_htc")
    assert wifi(console)["limit"] == 19 + 7


def test_an_adapter_that_cannot_be_an_access_point_is_left_alone(pi, on, console):
    pi.clients_only.add("wlan1")
    plug_in(on, driver="mt7601u")
    assert (*pi.on_air, wifi(console)["limit"], alerts(console)) == ("wlan0", 19, "")


def test_adapters_come_and_go_without_disturbing_the_phones_on_other_radios(pi, on, console):
    pi.join(PHONE, interface="wlan0")
    plug_in(on), plug_in(on, "wlan2")
    pi.join(OTHER_PHONE, interface="wlan2")
    pi.remove_radio("wlan1")
    for _ in range(10):
        on.tick()
    assert (pi.is_joined(PHONE), pi.is_joined(OTHER_PHONE)) == (True, True)
    assert (wifi(console)["devices"], wifi(console)["limit"], alerts(console)) == (2, 49, "")
    assert "trickbox-hostapd@wlan1.service" not in pi.running

    pi.helper().access_point.poll()
    assert (pi.is_joined(PHONE), pi.is_joined(OTHER_PHONE)) == (True, True)


def test_an_adapter_that_does_not_work_is_reported_and_disturbs_nobody(pi, on, console):
    plug_in(on)
    pi.join(PHONE, interface="wlan0"), pi.join(OTHER_PHONE, interface="wlan1")
    pi.broken.add("wlan2")
    plug_in(on, "wlan2")
    for _ in range(20):
        on.tick()
    assert (pi.is_joined(PHONE), pi.is_joined(OTHER_PHONE)) == (True, True)
    assert (wifi(console)["state"], wifi(console)["limit"]) == ("up", 49)
    assert "One of the radios is not working" in alerts(console)
    assert on.box.light is Light.READY


def test_the_built_in_radio_is_mended_while_an_adapter_carries_on(pi, on, console):
    plug_in(on)
    pi.join(PHONE, interface="wlan1")
    pi.halted.add("wlan0")
    for _ in range(8):
        on.tick()
        assert (wifi(console)["state"], pi.is_joined(PHONE)) == ("up", True)
    assert (pi.halted, wifi(console)["limit"]) == (set(), 49)


def test_a_change_reaches_every_radio(pi, on, console):
    plug_in(on)
    change(console, name="Clwb", channel=1).raise_for_status()
    on.tick()
    assert channels(pi) == {"wlan0": 1, "wlan1": 11}
    assert {each.settings["ssid2"] for each in pi.on_air.values()} == {b"Clwb".hex()}


def test_a_change_that_only_one_radio_can_follow_is_rolled_back(pi, on, console):
    plug_in(on)
    change(console, country="US", channel=13).raise_for_status()
    on.tick()
    assert channels(pi) == {"wlan0": 6, "wlan1": 1}
    assert "old ones are back" in alerts(console)


def test_a_phone_that_moves_between_radios_takes_one_place(pi, on, console):
    plug_in(on)
    pi.join(PHONE, interface="wlan0")
    on.tick()
    pi.seconds += 100
    pi.join(PHONE, interface="wlan1")
    on.tick()
    assert [each["devices"] for each in wifi(console)["radios"]] == [0, 1]
    assert PHONE not in pi.on_air["wlan0"].joined


def test_an_access_point_on_the_cable_adds_to_the_radios(pi, on, console):
    change(console, ethernet="access-point")
    pi.on_cable = {mac_address(100 + each) for each in range(25)}
    pi.join(PHONE)
    on.tick()
    assert (wifi(console)["devices"], wifi(console)["limit"], alerts(console)) == (26, None, "")
    change(console, device_limit=40)
    on.tick()
    assert (wifi(console)["devices"], wifi(console)["limit"]) == (26, 59)


def test_an_access_point_on_the_cable_works_even_with_no_radio(pi, on, console):
    assert not pi.cable_bridged
    pi.remove_radio("wlan0")
    on.tick(), on.tick()
    assert on.box.light is Light.FAULT
    change(console, ethernet="access-point", device_limit=40)
    on.tick()
    assert (wifi(console)["limit"], pi.cable_bridged, on.box.light) == (40, True, Light.READY)


@pytest.mark.parametrize(("given", "alone", "with_adapter"), [(40, 19, 59), (10, 10, 20)])
def test_the_clubs_figure_is_for_each_radio_and_never_raises_the_built_in_radios(
    on, console, given, alone, with_adapter
):
    change(console, device_limit=given)
    on.tick()
    assert wifi(console)["limit"] == alone
    plug_in(on)
    assert wifi(console)["limit"] == with_adapter


def test_the_director_hears_when_it_is_full(pi, on, console):
    for number in range(18):
        pi.join(mac_address(number))
    on.tick()
    assert (wifi(console)["devices"], alerts(console)) == (18, "")
    pi.join(mac_address(18))
    on.tick()
    assert "Wi-Fi is full" in alerts(console)


def test_a_phone_is_kept_off_every_radio_but_not_once_the_service_stops_asking(pi, on):
    plug_in(on)
    pi.join(PHONE)
    on.client.keep_out([PHONE])
    assert not pi.join(PHONE)
    pi.seconds += 20
    on.helper.access_point.poll()
    assert pi.join(PHONE, interface="wlan0")
    assert pi.join(PHONE, interface="wlan1")
