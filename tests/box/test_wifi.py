import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from appliance.club.hardware import Light
from appliance.device.helper.lan import DNSMASQ, HOSTAPD, Lan
from appliance.errors import DeviceError, InvalidError
from appliance.model.box import Network
from tests.support.pi import Pi, switched_on
from tests.support.room import refusal

NETWORK = "/console/box/network"
RESTART = f"systemctl restart {HOSTAPD}"


def change(console, **changes):
    return console.send(NETWORK, {**console.get(NETWORK), **changes})


def wifi(console):
    return console.get("/console/box")["hardware"]["wifi"]


def alerts(console):
    return " ".join(each["text"] for each in console.get("/console/box")["alerts"])


def test_the_radio_is_given_its_country_and_unblocked_before_it_starts(on):
    order = ["iw reg set GB", "rfkill unblock wlan", RESTART]
    assert [each for each in on.pi.ran if each in order] == order
    assert (on.pi.running, on.box.light) == ({HOSTAPD, DNSMASQ}, Light.READY)
    for_old_tablets = {"hw_mode": "g", "wmm_enabled": "0", "ieee80211w": "0", "wpa": "2"}
    assert on.pi.hostapd().items() >= {**for_old_tablets, "ap_isolate": "1"}.items()


def test_the_key_is_that_of_the_standards_own_example(pi):
    Lan(pi).prepare_radio(Network("IEEE", "password"), "wlan0")
    assert pi.hostapd()["wpa_psk"] == (
        "f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e"
    )
    assert pi.path("/run/trickbox/hostapd.conf").stat().st_mode & 0o777 == 0o600


def hostile(good):
    odd = st.text(st.sampled_from("\n\r\0#=\"'\\ {}%é\u2028ab1"), max_size=6)
    return st.one_of(st.just(good), st.just(good), odd.map(lambda text: good + text), st.text())


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(hostile("Club"), hostile("password"), hostile("GB"), hostile("198.51.100.1"))
def test_no_value_can_add_to_a_configuration_file(pi, name, password, country, address):
    def rendered(network):
        Lan(pi).lay_out(network), Lan(pi).prepare_radio(network, "wlan0")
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
    pi.helper().access_point.attend()
    assert bytes.fromhex(pi.hostapd()["ssid2"]).decode() == "Clwb Bridge Môn"


def test_a_change_that_leaves_it_down_is_rolled_back(pi, on, console):
    before = console.get(NETWORK), pi.hostapd()
    change(console, country="US", channel=13, ethernet="access-point").raise_for_status()
    on.tick()
    assert (console.get(NETWORK), pi.hostapd()) == before
    assert (pi.on_air, pi.cable_bridged) == ("wlan0", False)
    assert "old ones are back" in alerts(console)
    assert pi.helper().condition().network.channel == 6
    change(console, channel=1)
    on.tick()
    assert alerts(console) == ""


def test_a_bad_change_is_rolled_back_even_after_a_power_cut(pi, on, console):
    change(console, country="US", channel=13)
    pi.reboot()
    pi.helper().access_point.attend()
    assert (pi.on_air, pi.hostapd()["country_code"]) == ("wlan0", "GB")


def test_restarting_the_helper_does_not_drop_the_phones(pi, on):
    pi.ran.clear()
    pi.helper().access_point.attend()
    assert not [each for each in pi.ran if each.startswith(("systemctl restart", "modprobe"))]


def test_a_halted_radio_is_restarted_and_then_reloaded(pi, on, console):
    pi.halted, pi.ran = True, []
    for _ in range(5):
        on.tick()
    reload = "modprobe --remove brcmfmac_wcc brcmfmac"
    assert [each for each in pi.ran if each in (RESTART, reload)] == [RESTART, reload, RESTART]
    assert (wifi(console)["state"], wifi(console)["restarts"]) == ("up", 2)


@pytest.mark.parametrize(
    ("model", "firmware", "limit"),
    [
        ("Raspberry Pi 3 Model B Plus Rev 1.3", "minimal", 19),
        ("Raspberry Pi 5 Model B Rev 1.0", "minimal", 19),
        ("Raspberry Pi 3 Model B Rev 1.2", "standard", 7),
    ],
)
def test_the_minimal_firmware_is_used_where_the_chip_has_one(
    tmp_path, club, model, firmware, limit
):
    with switched_on(Pi(tmp_path / "other", model), club) as on:
        assert (on.pi.firmware, on.box.condition.wifi.limit) == (firmware, limit)
        assert ("modprobe brcmfmac" in on.pi.ran) == (firmware == "minimal")


@pytest.mark.parametrize(("works", "limit"), [(True, 19), (False, 7)])
def test_on_debian_the_minimal_firmware_comes_from_the_card(pi, club, monkeypatch, works, limit):
    def modprobe(*words):
        if words[0] == "--remove":
            shutil.rmtree(pi.path("/sys/class/net/wlan0/phy80211"), ignore_errors=True)
        elif works or not ours.exists():
            pi.write("/sys/class/net/wlan0/phy80211/name", "phy-wlan0")
        return ""

    pi.firmware, ours = None, pi.path("/run/trickbox/firmware/brcm/brcmfmac43455-sdio.bin")
    monkeypatch.setattr(pi, "_modprobe", modprobe)
    pi.write("/sys/module/firmware_class/parameters/path", "")
    pi.write("/boot/firmware/CYFMAC43455-SDIO-MINIMAL.BIN", b"\x01\x02")
    with switched_on(pi, club) as on:
        assert (pi.on_air, on.box.condition.wifi.limit, ours.exists()) == ("wlan0", limit, works)
    assert pi.read("/sys/module/firmware_class/parameters/path") == "/run/trickbox/firmware"


def test_an_adapter_is_used_while_it_is_in_and_works(pi, on, console):
    pi.clients_only.add("wlan1")
    pi.add_radio("wlan1", "mt7601u")
    on.tick()
    assert pi.on_air == "wlan0"
    pi.add_radio("wlan2", "mt76x2u")
    on.tick()
    assert (pi.on_air, wifi(console)["radio"], wifi(console)["limit"]) == ("wlan2", "usb", 30)
    pi.remove_radio("wlan2")
    on.tick()
    assert pi.on_air == "wlan0"
    pi.broken.add("wlan3")
    pi.add_radio("wlan3", "rtl8xxxu")
    on.tick()
    assert (pi.on_air, wifi(console)["limit"]) == ("wlan0", 19)


def test_the_director_hears_when_it_is_full(pi, on, console):
    pi.stations = 18
    on.tick()
    assert (wifi(console)["devices"], alerts(console)) == (18, "")
    pi.stations = 19
    on.tick()
    assert "Wi-Fi is full" in alerts(console)


def test_an_external_access_point_works_even_with_no_radio(pi, on, console):
    assert not pi.cable_bridged
    pi.remove_radio("wlan0")
    on.tick()
    assert on.box.light is Light.FAULT
    change(console, ethernet="access-point", device_limit=40)
    pi.wired = 25
    on.tick()
    assert (wifi(console)["devices"], wifi(console)["limit"]) == (25, 40)
    assert (pi.cable_bridged, on.box.light) == (True, Light.READY)


@pytest.mark.parametrize(
    ("verb", "arguments"),
    [
        ("run", {"command": "id"}),
        ("__init__", {}),
        ("mount", {"stick_id": "/dev/mmcblk0p1"}),
        ("mount", {"stick_id": "sda-1", "options": "suid"}),
        ("set_clock", {"seconds": "1 --help"}),
        ("set_clock", {"seconds": 0}),
    ],
)
def test_the_helper_does_nothing_that_is_not_on_its_list(on, verb, arguments):
    on.pi.ran.clear()
    with pytest.raises(DeviceError) as refused:
        on.client.ask(verb, **arguments)
    assert "not answering" not in str(refused.value)
    assert on.pi.ran == []
