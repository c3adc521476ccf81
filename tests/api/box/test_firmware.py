"""The built-in radio's minimal firmware, and going back to the standard one."""

import shutil

import pytest

from tests.support.drivers.wifi import alerts, wifi
from tests.support.fakes.pi import Pi, switched_on

IN_THE_IMAGE = "/usr/lib/trickbox/firmware"
LOOKED_IN_FIRST = "/sys/module/firmware_class/parameters/path"


class PiWithTheImage(Pi):
    """`fault` is what the radio does when it has the minimal firmware."""

    def __init__(self, root, fault):
        super().__init__(root)
        self.firmware, self.fault = None, fault
        self.write(f"{IN_THE_IMAGE}/brcm/brcmfmac43455-sdio.bin", b"\x01\x02")
        self.write(LOOKED_IN_FIRST, "")

    def _modprobe(self, *words):
        super()._modprobe(*words)
        fault = self.fault if self.read(LOOKED_IN_FIRST) == IN_THE_IMAGE else None
        self.broken = {"wlan0"} if fault == "will not serve" else set()
        if words[0] == "--remove":
            shutil.rmtree(self.path("/sys/class/net/wlan0/phy80211"), ignore_errors=True)
        elif fault != "does not appear":
            self.write("/sys/class/net/wlan0/phy80211/name", "phy-wlan0")
        return ""


@pytest.fixture
def fault():
    return None


@pytest.fixture
def pi(tmp_path, fault):
    return PiWithTheImage(tmp_path / "pi", fault)


def test_the_image_takes_nineteen_devices_with_nothing_copied_or_set(pi, on, console):
    assert (pi.read(LOOKED_IN_FIRST), wifi(console)["limit"]) == (IN_THE_IMAGE, 19)
    assert alerts(console) == ""


@pytest.mark.parametrize("fault", ["does not appear", "will not serve"])
def test_the_standard_firmware_serves_if_the_minimal_one_fails(pi, on, console):
    for _ in range(15):
        on.tick()
    assert (*pi.on_air, wifi(console)["limit"]) == ("wlan0", 7)
    assert "gone back to its standard firmware" in alerts(console)

    pi.ran.clear()
    pi.helper().access_point.poll()
    assert not [each for each in pi.ran if each.startswith("modprobe")]


@pytest.mark.parametrize("fault", ["does not appear"])
def test_the_minimal_firmware_is_tried_again_at_the_next_power_on(pi, on):
    pi.fault = None
    pi.reboot()
    helper = pi.helper()
    helper.access_point.poll()
    assert (helper.condition().wifi.limit, helper.condition().wifi.firmware_fell_back) == (
        19,
        False,
    )


@pytest.mark.parametrize(
    ("model", "firmware", "limit"),
    [
        ("Raspberry Pi 3 Model B Plus Rev 1.3", "minimal", 19),
        ("Raspberry Pi 5 Model B Rev 1.0", "minimal", 19),
        ("Raspberry Pi 3 Model B Rev 1.2", "standard", 7),
    ],
)
def test_raspberry_pi_os_has_its_own_copy_chosen_where_the_chip_can_use_it(
    tmp_path, club, model, firmware, limit
):
    with switched_on(Pi(tmp_path / "other", model), club) as on:
        assert (on.pi.firmware, on.box.condition.wifi.limit) == (firmware, limit)
        assert ("modprobe brcmfmac" in on.pi.ran) == (firmware == "minimal")
        assert not on.box.condition.wifi.firmware_fell_back
