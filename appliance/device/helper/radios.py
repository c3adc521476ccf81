"""The Wi-Fi radios that could be the access point, and how many devices each will take."""

import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from appliance.club.hardware import RadioKind
from appliance.device.helper.card import Card
from appliance.device.helper.machine import Machine, text_of

_FIRMWARE = "cyfmac43455-sdio.bin"
_LOOKED_IN_FIRST = "/sys/module/firmware_class/parameters/path"
_OUR_FIRMWARE = "/run/trickbox/firmware"
_HAS_THAT_CHIP = re.compile(r"Pi (3 Model [AB] Plus|[45] Model B|Compute Module [45])")
# As reported by their users: docs/box.md has the table. Beyond it, a device is simply refused.
_STOCK, _MINIMAL, _OTHER_ADAPTER = 7, 19, 15
_LOADS_WITHIN = 10  # seconds
_ADAPTERS = {"mt76x2u": 30, "mt7921u": 15, "ath9k_htc": 7}


@dataclass(frozen=True)
class Radio:
    interface: str
    kind: RadioKind
    driver: str
    module: str


class Radios:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._minimal = False
        self._able: set[str] = set()

    def find(self) -> list[Radio]:
        """USB adapters first."""
        found = []
        for phy in self._machine.path("/sys/class/net").glob("*/phy80211/name"):
            if self._can_be_access_point(text_of(phy)):
                interface = phy.parents[1]
                device, driver = interface / "device", interface / "device/driver"
                on_usb = (device / "subsystem").resolve().name == "usb"
                kind = RadioKind.USB if on_usb else RadioKind.BUILT_IN
                module = (driver / "module").resolve().name
                found.append(Radio(interface.name, kind, driver.resolve().name, module))
        return sorted(found, key=lambda each: (each.kind is not RadioKind.USB, each.interface))

    def limit(self, radio: Radio) -> int:
        if radio.kind is RadioKind.USB:
            return _ADAPTERS.get(radio.driver, _OTHER_ADAPTER)
        return _MINIMAL if self._minimal else _STOCK

    def choose_minimal_firmware(self) -> None:
        """At every start, since a package update can put the standard one back."""
        if not _HAS_THAT_CHIP.search(self._machine.read("/proc/device-tree/model")):
            return
        about = self._machine.attempt("update-alternatives", "--query", _FIRMWARE) or ""
        if minimal := re.search(r"^Alternative: (\S+-minimal\.bin)$", about, re.MULTILINE):
            if f"Value: {minimal[1]}" not in about:
                choose = ("update-alternatives", "--set", _FIRMWARE, minimal[1])
                if self._machine.attempt(*choose) is None:
                    return
                self.reload("brcmfmac")
            self._minimal = True
        elif supplied := Card(self._machine).minimal_firmware():
            with suppress(OSError):
                self._load(supplied)

    def _load(self, firmware: Path) -> None:
        """Debian has no minimal firmware, so the image takes it from the boot partition."""
        copy = self._machine.path(_OUR_FIRMWARE) / "brcm/brcmfmac43455-sdio.bin"
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(firmware, copy)
            self._machine.path(_LOOKED_IN_FIRST).write_text(_OUR_FIRMWARE)
            self.reload("brcmfmac")
            if not self._comes_back():  # a wrong file must not cost the club its Wi-Fi
                copy.unlink()
                self.reload("brcmfmac")
        self._minimal = copy.exists()

    def _comes_back(self) -> bool:
        for _ in range(_LOADS_WITHIN):
            if any(each.kind is RadioKind.BUILT_IN for each in self.find()):
                return True
            self._machine.pause(1)
        return False

    def reload(self, module: str) -> None:
        """Loads the radio's firmware afresh, which is the only cure when that has halted."""
        holders = self._machine.path(f"/sys/module/{module}/holders").glob("*")
        self._machine.attempt("modprobe", "--remove", *(each.name for each in holders), module)
        self._machine.attempt("modprobe", module)
        self._machine.pause(3)

    def on_air(self, radio: Radio) -> bool:
        """The channel comes from the radio itself, so a halted one gives none."""
        about = self._machine.attempt("iw", "dev", radio.interface, "info") or ""
        return all(
            re.search(rf"^\s*{line}", about, re.MULTILINE)
            for line in ("type AP$", "ssid ", r"channel \d")
        )

    def stations(self, radio: Radio) -> int:
        listed = self._machine.attempt("iw", "dev", radio.interface, "station", "dump") or ""
        return len(re.findall(r"^Station ", listed, re.MULTILINE))

    def _can_be_access_point(self, phy: str) -> bool:
        if phy not in self._able:
            about = self._machine.attempt("iw", "phy", phy, "info") or ""
            if re.search(r"^\s*\* AP$", about, re.MULTILINE):
                self._able.add(phy)
        return phy in self._able
