"""Finding the Wi-Fi radios that can be access points, and asking the kernel about them."""

import re
from dataclasses import dataclass

from appliance.club.ports.hardware import RadioKind
from appliance.device.helper.machine import Machine, text_of


@dataclass(frozen=True)
class Radio:
    """A Wi-Fi radio: its network interface, and the driver and kernel module behind it."""

    interface: str
    kind: RadioKind
    driver: str
    module: str


class Radios:
    """Finds the box's radios, and reloads their drivers."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._able: set[str] = set()

    def find(self) -> list[Radio]:
        """Returns the radios that can be access points, the built-in one first."""
        found = []
        for phy in self._machine.path("/sys/class/net").glob("*/phy80211/name"):
            if self._can_be_access_point(text_of(phy)):
                interface = phy.parents[1]
                device, driver = interface / "device", interface / "device/driver"
                on_usb = (device / "subsystem").resolve().name == "usb"
                kind = RadioKind.USB if on_usb else RadioKind.BUILT_IN
                module = (driver / "module").resolve().name
                found.append(Radio(interface.name, kind, driver.resolve().name, module))
        return sorted(found, key=lambda each: (each.kind is RadioKind.USB, each.interface))

    def reload(self, module: str) -> None:
        """Reloads a driver, and so its firmware. That is the only cure for halted firmware."""
        holders = self._machine.path(f"/sys/module/{module}/holders").glob("*")
        self._machine.try_run("modprobe", "--remove", *(each.name for each in holders), module)
        self._machine.try_run("modprobe", module)
        self._machine.pause(3)

    def channel_on_air(self, radio: Radio) -> int | None:
        """Returns the radio's channel, or None unless it is an access point now.

        The radio itself answers, so a halted one gives None.
        """
        about = self._machine.try_run("iw", "dev", radio.interface, "info") or ""
        is_serving = all(re.search(rf"^\s*{e}", about, re.MULTILINE) for e in ("type AP$", "ssid "))
        channel = re.search(r"^\s*channel (\d+)", about, re.MULTILINE)
        return int(channel[1]) if is_serving and channel else None

    def _can_be_access_point(self, phy: str) -> bool:
        if phy not in self._able:
            about = self._machine.try_run("iw", "phy", phy, "info") or ""
            if re.search(r"^\s*\* AP$", about, re.MULTILINE):
                self._able.add(phy)
        return phy in self._able
