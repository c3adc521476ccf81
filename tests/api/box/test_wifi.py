"""Configuring the box's Wi-Fi, and rolling back a change that fails."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from appliance.club.ports.hardware import Light
from appliance.device.helper.lan import DNSMASQ, Lan
from appliance.errors import DeviceError, InvalidError
from appliance.model.box.box_settings import Network
from tests.support.drivers.room import refusal
from tests.support.drivers.wifi import NETWORK, alerts, change, wifi

HOSTAPD = "trickbox-hostapd@wlan0.service"
RESTART = f"systemctl restart {HOSTAPD}"


def test_the_radio_is_given_its_country_and_unblocked_before_it_starts(on):
    order = ["iw reg set GB", "rfkill unblock wlan", RESTART]
    assert [each for each in on.pi.ran if each in order] == order
    assert (on.pi.running, on.box.light) == ({HOSTAPD, DNSMASQ}, Light.READY)
    for_old_tablets = {"hw_mode": "g", "wmm_enabled": "0", "ieee80211w": "0", "wpa": "2"}
    assert on.pi.hostapd().items() >= {**for_old_tablets, "ap_isolate": "1"}.items()


def test_the_key_is_that_of_the_standards_own_example(pi):
    Lan(pi).prepare_radio(Network("IEEE", "password"), "wlan0", 6)
    assert pi.hostapd()["wpa_psk"] == (
        "f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e"
    )
    assert pi.path("/run/trickbox/hostapd-wlan0.conf").stat().st_mode & 0o777 == 0o600


def hostile(good):
    odd = st.text(st.sampled_from("\n\r\0#=\"'\\ {}%é\u2028ab1"), max_size=6)
    return st.one_of(st.just(good), st.just(good), odd.map(lambda text: good + text), st.text())


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(hostile("Club"), hostile("password"), hostile("GB"), hostile("198.51.100.1"))
def test_no_value_can_add_to_a_configuration_file(pi, name, password, country, address):
    def rendered(network):
        Lan(pi).configure(network), Lan(pi).prepare_radio(network, "wlan0", 6)
        files = sorted(pi.path("/run/trickbox").glob("*.conf"))
        return [line.split("=")[0] for each in files for line in each.read_text().splitlines()]

    try:
        network = Network(name, password, country, address=address).checked()
    except InvalidError:
        return
    assert rendered(Network()) == rendered(network)
    assert bytes.fromhex(pi.hostapd()["ssid2"]).decode() == network.name


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("name", " ", "1 to 32"),
        ("name", "é" * 17, "count double"),
        ("password", "short", "8 to 63"),
        ("password", "password\nwpa=0", "plain letters"),
        ("password", "password ", "space"),
        ("country", "UK", "GB for the United Kingdom"),
        ("channel", 36, "1 to 13"),
        ("address", "8.8.8.1", "private or reserved"),
        ("ethernet", "router", "ethernet"),
    ],
)
def test_a_bad_setting_is_refused_by_the_console_and_by_root(on, console, field, value, cause):
    before = console.get(NETWORK)
    response = change(console, **{field: value})
    assert (cause in refusal(response, 422), response.json()["field"]) == (True, field)
    with pytest.raises(DeviceError):
        on.client.ask("configure", network={**before, field: value})
    on.tick()
    assert console.get(NETWORK) == before


def test_a_change_is_answered_first_and_lasts(pi, on, console):
    change(console, name="Clwb Bridge Môn", channel=11).raise_for_status()
    assert (wifi(console)["state"], pi.hostapd()["channel"]) == ("starting", "6")
    on.tick()
    assert (wifi(console)["state"], pi.hostapd()["channel"]) == ("up", "11")
    pi.reboot()
    pi.helper().access_point.poll()
    assert bytes.fromhex(pi.hostapd()["ssid2"]).decode() == "Clwb Bridge Môn"


def test_a_change_that_leaves_it_down_is_rolled_back(pi, on, console):
    before = console.get(NETWORK), pi.hostapd()
    change(console, country="US", channel=13, ethernet="access-point").raise_for_status()
    on.tick()
    assert (console.get(NETWORK), pi.hostapd()) == before
    assert (*pi.on_air, pi.cable_bridged) == ("wlan0", False)
    assert "old ones are back" in alerts(console)
    assert pi.helper().condition().network.channel == 6
    change(console, channel=1)
    on.tick()
    assert alerts(console) == ""


def test_a_bad_change_is_rolled_back_even_after_a_power_cut(pi, on, console):
    change(console, country="US", channel=13)
    pi.reboot()
    pi.helper().access_point.poll()
    assert (*pi.on_air, pi.hostapd()["country_code"]) == ("wlan0", "GB")


def test_restarting_the_helper_does_not_drop_the_phones(pi, on):
    pi.ran.clear()
    pi.helper().access_point.poll()
    assert not [each for each in pi.ran if each.startswith(("systemctl restart", "modprobe"))]


def test_a_halted_radio_is_restarted_and_then_reloaded(pi, on, console):
    pi.halted, pi.ran = {"wlan0"}, []
    for _ in range(6):
        on.tick()
    reload = "modprobe --remove brcmfmac_wcc brcmfmac"
    assert [each for each in pi.ran if each in (RESTART, reload)] == [RESTART, reload, RESTART]
    assert (wifi(console)["state"], wifi(console)["restarts"]) == ("up", 2)


@pytest.mark.parametrize(
    ("verb", "arguments"),
    [
        ("run", {"command": "id"}),
        ("__init__", {}),
        ("mount", {"stick_id": "/dev/mmcblk0p1"}),
        ("mount", {"stick_id": "sda-1", "options": "suid"}),
        ("set_clock", {"seconds": "1 --help"}),
        ("set_clock", {"seconds": 0}),
        ("keep_out", {"addresses": ["02:00:00:00:00:01 CLEAR"]}),
        ("keep_out", {"addresses": ["02:00:00:00:00:01\n"]}),
    ],
)
def test_the_helper_does_nothing_that_is_not_on_its_list(on, verb, arguments):
    on.pi.ran.clear()
    with pytest.raises(DeviceError) as refused:
        on.client.ask(verb, **arguments)
    assert "not answering" not in str(refused.value)
    assert on.pi.ran == []
