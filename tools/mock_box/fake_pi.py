"""A fake Raspberry Pi, whose files are in a folder and whose programs are simulated.

The tests and the mock box both use it. It starts no process, and writes only in its own folder.
"""

import itertools
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from appliance.club.ports.hardware import Stick
from appliance.device.helper.machine import Machine
from appliance.device.helper.mounts import Mounts
from appliance.device.helper.verbs import RootHelper
from appliance.device.usb import Disk
from appliance.errors import DeviceError
from appliance.messages import Message
from tools.mock_box.fake_hostapd import FakeHostapd

PROVISIONING = Path(__file__).parents[2] / "provisioning"
FIRMWARE = "/lib/firmware/cypress/cyfmac43455-sdio-{}.bin"


def mac_address(number: int) -> str:
    return f"02:00:00:{number.to_bytes(3).hex(':')}"


class FakePi(Machine):
    """A machine that simulates each program with the private method of that name.

    The method returns the program's output, or None to make it fail.
    """

    def __init__(self, root: Path, model: str = "Raspberry Pi 4 Model B Rev 1.4") -> None:
        super().__init__(root)
        self.ran: list[str] = []
        self.running: set[str] = set()  # These are systemd units.
        self.disks: list[Disk] = []
        self.firmware: str | None = "standard"
        self.seconds = 0.0
        self.on_air: dict[str, FakeHostapd] = {}  # The key is the interface.
        self.halted: set[str] = set()  # This and the next two sets hold interfaces.
        self.broken: set[str] = set()
        self.clients_only: set[str] = set()
        # The key is the interface. One that is not listed refuses nobody.
        self.capacity: dict[str, int] = {}
        self.on_cable: set[str] = set()  # These are MAC addresses.
        self.neighbours: dict[str, str] = {}  # This maps IP addresses to MAC addresses.
        self.bridge_address: str | None = None
        self.cable_bridged = False
        self.mounted: Path | None = None
        self.on_unmount: Callable[[], bool | None] | None = None
        self._contents: dict[str, Path] = {}  # This maps each stick's device node to its folder.
        self._insertions = itertools.count(1)
        for folder in ("/run/trickbox/sticks", "/var/lib/trickbox-helper", "/boot/firmware"):
            self.path(folder).mkdir(parents=True, exist_ok=True)
        for template in (PROVISIONING / "templates").iterdir():
            self.write(f"/opt/trickbox/templates/{template.name}", template.read_bytes())
        self.write("/proc/device-tree/model", f"{model}\0")
        self.write("/sys/class/thermal/thermal_zone0/temp", "48312\n")
        self.write("/sys/class/hwmon/hwmon1/name", "rpi_volt\n")
        self.write("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", "0\n")
        self.write("/sys/class/leds/ACT/brightness", "0")
        self.write("/sys/class/net/eth0/carrier", "1\n")
        self.write("/sys/module/brcmfmac/holders/brcmfmac_wcc", "")
        self.add_radio("wlan0", "brcmfmac", "sdio")

    def write(self, name: str, content: str | bytes) -> None:
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def add_radio(self, interface: str, driver: str, bus: str = "usb") -> None:
        self.write(f"/sys/class/net/{interface}/phy80211/name", f"phy-{interface}\n")
        for link, target in (
            (f"/sys/class/net/{interface}/device/subsystem", f"/sys/bus/{bus}"),
            (f"/sys/class/net/{interface}/device/driver", f"/sys/bus/{bus}/drivers/{driver}"),
            (f"/sys/bus/{bus}/drivers/{driver}/module", f"/sys/module/{driver}"),
        ):
            self.path(link).parent.mkdir(parents=True, exist_ok=True)
            self.path(link).unlink(missing_ok=True)
            self.path(link).symlink_to(self.path(target))

    def remove_radio(self, interface: str) -> None:
        shutil.rmtree(self.path(f"/sys/class/net/{interface}"))
        self.on_air.pop(interface, None)

    def hostapd(self, interface: str = "wlan0") -> dict[str, str]:
        """Returns the settings in an interface's hostapd configuration file."""
        lines = self.read(f"/run/trickbox/hostapd-{interface}.conf").splitlines()
        return dict(line.split("=") for line in lines if line and line[0] != "#")

    def join(
        self, address: str, ip_address: str | None = None, interface: str | None = None
    ) -> bool:
        """Joins a device to that radio, or the first with room, and returns whether it did."""
        for name in [interface] if interface else sorted(self.on_air):
            hostapd = self.on_air[name]
            has_room = len(hostapd.joined) < self.capacity.get(name, float("inf"))
            if address in hostapd.joined or (has_room and hostapd.associate(address)):
                if ip_address:
                    self.neighbours[ip_address] = address
                return True
        return False

    def leave(self, address: str) -> None:
        for each in self.on_air.values():
            each.joined.discard(address)

    def is_joined(self, address: str) -> bool:
        return any(address in each.joined for each in self.on_air.values())

    def insert(
        self,
        folder: Path,
        file_system: str = "vfat",
        label: str = "KINGSTON",
        serial: str | None = None,
    ) -> str:
        """Plugs in a stick whose contents are that folder, and returns its id."""
        name = f"sd{next(self._insertions)}"
        stick = Stick(f"{name}-1", label, serial or folder.name)
        self.disks = [*self.disks, Disk(stick, name, file_system and f"/dev/{name}", file_system)]
        self._contents[f"/dev/{name}"] = folder
        return stick.id

    def pull_out(self, stick_id: str | None = None) -> None:
        """Pulls out that stick, or else all of them."""
        self.disks = [each for each in self.disks if stick_id not in (None, each.stick.id)]

    def reboot(self) -> None:
        shutil.rmtree(self.path("/run"))
        self.path("/run/trickbox/sticks").mkdir(parents=True)
        self.ran, self.running, self.on_air, self.neighbours = [], set(), {}, {}
        self.bridge_address, self.cable_bridged = None, False

    def helper(self) -> RootHelper:
        return RootHelper(self, Mounts(self, lambda: self.disks, os.getuid(), os.getgid()))

    def now(self) -> float:
        return self.seconds

    def pause(self, seconds: float) -> None:
        pass

    def run(self, *command: str, timeout: float = 0) -> str:
        self.ran.append(" ".join(command))
        program, *arguments = command
        method = f"_{program.replace('-', '_')}"
        play: Callable[..., str | None] = getattr(self, method, lambda *_: "")
        if (output := play(*arguments)) is None:
            raise DeviceError(Message("{program} failed", program=program))
        return output

    def _systemctl(self, verb: str, unit: str) -> str | None:
        if verb == "is-active":
            return "active" if unit in self.running else None
        if verb == "stop":
            self.running.discard(unit)
        elif verb in ("start", "restart"):
            self.running.add(unit)
        if named := re.fullmatch(r"trickbox-hostapd@(\w+)\.service", unit):
            self.on_air.pop(named[1], None)
            if verb != "stop":
                self._start_hostapd(named[1])
        return ""

    def _start_hostapd(self, interface: str) -> None:
        chosen = self.hostapd(interface)
        illegal = chosen["country_code"] == "US" and int(chosen["channel"]) > 11
        is_there = self.path(f"/sys/class/net/{interface}/phy80211").exists()
        if is_there and not illegal and interface not in self.broken:
            self.on_air[interface] = FakeHostapd(chosen)

    def _iw(self, what: str, name: str, *_: str) -> str:
        if what == "phy":
            modes = ["managed"] if name[4:] in self.clients_only else ["managed", "AP", "AP/VLAN"]
            return "\tSupported interface modes:\n" + "".join(f"\t\t * {m}\n" for m in modes)
        if not (hostapd := self.on_air.get(name)):
            return f"Interface {name}\n\ttype managed\n"
        channel = f"\tchannel {hostapd.settings['channel']}, width: 20 MHz (no HT)\n"
        return f"Interface {name}\n\tssid x\n\ttype AP\n{'' if name in self.halted else channel}"

    def _hostapd_cli(self, *arguments: str) -> str | None:
        interface, *command = arguments[arguments.index("-i") + 1 :]
        hostapd = self.on_air.get(interface)
        return hostapd.answer(*command) if hostapd else None

    def _modprobe(self, *arguments: str) -> str:
        for link in self.path("/sys/class/net").glob("*/device/driver"):
            if link.resolve().name == arguments[-1]:
                self.halted.discard(link.parents[1].name)
                self.on_air.pop(link.parents[1].name, None)
        return ""

    def _update_alternatives(self, verb: str, _: str, choice: str = "") -> str | None:
        if self.firmware is None:  # Plain Debian has no alternative firmware.
            return None
        if verb == "--set":
            self.firmware = choice.removesuffix(".bin").rpartition("-")[2]
        each = (f"\nAlternative: {FIRMWARE.format(kind)}\n" for kind in ("minimal", "standard"))
        return f"Value: {FIRMWARE.format(self.firmware)}\n" + "".join(each)

    def _ip(self, *words: str) -> str | None:
        if words[:3] == ("-4", "address", "show"):
            return self.bridge_address and f"inet {self.bridge_address} scope global"
        if words[:2] == ("-4", "neighbour"):
            return "".join(f"{ip} lladdr {e} STALE\n" for ip, e in list(self.neighbours.items()))
        if words[:2] == ("address", "add"):
            self.bridge_address = words[2]
        if {"master", "nomaster"} & set(words):
            self.cable_bridged = "master" in words
        return "2: eth0: mtu 1500 master trickbox0 state UP" if self.cable_bridged else ""

    def _bridge(self, *_: str) -> str:
        return "".join(f"{each} master trickbox0\n" for each in sorted(self.on_cable))

    def _mount(self, *arguments: str) -> str:
        *_, node, point = arguments
        if arguments[0] == "-t":
            self.mounted = Path(point)
            self.mounted.symlink_to(self._contents[node])
        return ""

    def _findmnt(self, _: str, point: str) -> str | None:
        return point if self.mounted == Path(point) else None

    def _umount(self, *arguments: str) -> str | None:
        if self.on_unmount and len(arguments) == 1 and self.on_unmount() is False:
            return None
        if self.mounted:
            self.mounted.unlink()
        self.mounted = None
        return ""
