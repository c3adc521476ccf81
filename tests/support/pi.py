"""A make-believe Pi: its files are a folder, and its programs are played by this class.

Everything of ours that runs on it is real: the helper and its socket, the stick code, the panel.
"""

import itertools
import os
import re
import shutil
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from appliance.club.backups import Keeper
from appliance.club.box import Box
from appliance.club.hardware import Stick
from appliance.club.premises import Premises
from appliance.device.helper.machine import Machine
from appliance.device.helper.mounts import Mounts
from appliance.device.helper.server import serving
from appliance.device.helper.verbs import Helper
from appliance.device.panel import GpioPanel
from appliance.device.sticks import UsbSticks
from appliance.device.system import HelperClient
from appliance.device.update.asking import ImageUpdates
from appliance.device.usb import Disk
from appliance.errors import DeviceError
from tests.support.hostapd import FakeHostapd
from tests.support.server import PROJECT

FIRMWARE = "/lib/firmware/cypress/cyfmac43455-sdio-{}.bin"
CARD = 'wifi_name = "Cwmderw Bridge"\nwifi_password = "three no trumps"\n'


def mac_address(number):
    return f"02:00:00:00:{number // 256:02x}:{number % 256:02x}"


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Pi(Machine):
    def __init__(self, root, model="Raspberry Pi 4 Model B Rev 1.4"):
        super().__init__(root)
        self.ran, self.running, self.disks = [], set(), []
        self.firmware, self.seconds = "standard", 0
        self.on_air = {}  # each running hostapd, by interface
        self.halted, self.broken, self.clients_only = set(), set(), set()  # interfaces
        self.capacity = {}  # by interface. A radio that is not listed refuses nobody
        self.on_cable, self.neighbours = set(), {}  # MAC addresses; the second by IP address
        self.bridge_address, self.cable_bridged = None, False
        self.mounted, self.on_unmount = None, None
        self._contents, self._insertions = {}, itertools.count(1)
        for folder in ("/run/trickbox/sticks", "/var/lib/trickbox-helper"):
            self.path(folder).mkdir(parents=True)
        shutil.copytree(PROJECT / "provisioning/templates", self.path("/opt/trickbox/templates"))
        self.write("/proc/device-tree/model", f"{model}\0")
        self.write("/boot/firmware/trickbox.toml", CARD)
        self.write("/sys/class/thermal/thermal_zone0/temp", "48312\n")
        self.write("/sys/class/hwmon/hwmon1/name", "rpi_volt\n")
        self.write("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", "0\n")
        self.write("/sys/class/leds/ACT/brightness", "0")
        self.write("/sys/class/net/eth0/carrier", "1\n")
        self.write("/sys/module/brcmfmac/holders/brcmfmac_wcc", "")
        self.add_radio("wlan0", "brcmfmac", "sdio")

    def write(self, name, content):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def add_radio(self, interface, driver, bus="usb"):
        self.write(f"/sys/class/net/{interface}/phy80211/name", f"phy-{interface}\n")
        for link, target in (
            (f"/sys/class/net/{interface}/device/subsystem", f"/sys/bus/{bus}"),
            (f"/sys/class/net/{interface}/device/driver", f"/sys/bus/{bus}/drivers/{driver}"),
            (f"/sys/bus/{bus}/drivers/{driver}/module", f"/sys/module/{driver}"),
        ):
            self.path(link).parent.mkdir(parents=True, exist_ok=True)
            self.path(link).unlink(missing_ok=True)
            self.path(link).symlink_to(self.path(target))

    def remove_radio(self, interface):
        shutil.rmtree(self.path(f"/sys/class/net/{interface}"))
        self.on_air.pop(interface, None)

    def hostapd(self, interface="wlan0"):
        """The settings in its configuration file."""
        lines = self.read(f"/run/trickbox/hostapd-{interface}.conf").splitlines()
        return dict(line.split("=") for line in lines if line and line[0] != "#")

    def join(self, address, ip_address=None, interface=None):
        """A device tries that radio, or else each in turn. Says whether it is on the Wi-Fi now."""
        for name in [interface] if interface else sorted(self.on_air):
            hostapd = self.on_air[name]
            has_room = len(hostapd.joined) < self.capacity.get(name, float("inf"))
            if address in hostapd.joined or (has_room and hostapd.associate(address)):
                if ip_address:
                    self.neighbours[ip_address] = address
                return True
        return False

    def leave(self, address):
        for each in self.on_air.values():
            each.joined.discard(address)

    def is_joined(self, address):
        return any(address in each.joined for each in self.on_air.values())

    def insert(self, folder, file_system="vfat", label="KINGSTON", serial=None):
        folder.mkdir(exist_ok=True)
        name = f"sd{next(self._insertions)}"
        stick = Stick(f"{name}-1", label, serial or folder.name)
        self.disks = [*self.disks, Disk(stick, name, file_system and f"/dev/{name}", file_system)]
        self._contents[f"/dev/{name}"] = folder
        return stick.id

    def pull_out(self):
        self.disks = []

    def reboot(self):
        shutil.rmtree(self.path("/run"))
        self.path("/run/trickbox/sticks").mkdir(parents=True)
        self.ran, self.running, self.on_air, self.neighbours = [], set(), {}, {}
        self.bridge_address, self.cable_bridged = None, False

    def helper(self):
        return Helper(self, Mounts(self, lambda: self.disks, os.getuid(), os.getgid()))

    def now(self):
        return self.seconds

    def pause(self, seconds):
        pass

    def run(self, *command, patience=None):
        self.ran.append(" ".join(command))
        program, *arguments = command
        play = getattr(self, f"_{program.replace('-', '_')}", lambda *_: "")
        if (output := play(*arguments)) is None:
            raise DeviceError(f"{program} failed")
        return output

    def _systemctl(self, verb, unit):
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

    def _start_hostapd(self, interface):
        chosen = self.hostapd(interface)
        illegal = chosen["country_code"] == "US" and int(chosen["channel"]) > 11
        is_there = self.path(f"/sys/class/net/{interface}/phy80211").exists()
        if is_there and not illegal and interface not in self.broken:
            self.on_air[interface] = FakeHostapd(chosen)

    def _iw(self, what, name, *_):
        if what == "phy":
            modes = ["managed"] if name[4:] in self.clients_only else ["managed", "AP", "AP/VLAN"]
            return "\tSupported interface modes:\n" + "".join(f"\t\t * {m}\n" for m in modes)
        if not (hostapd := self.on_air.get(name)):
            return f"Interface {name}\n\ttype managed\n"
        channel = f"\tchannel {hostapd.settings['channel']}, width: 20 MHz (no HT)\n"
        return f"Interface {name}\n\tssid x\n\ttype AP\n{'' if name in self.halted else channel}"

    def _hostapd_cli(self, *arguments):
        interface, *command = arguments[arguments.index("-i") + 1 :]
        hostapd = self.on_air.get(interface)
        return hostapd.answer(*command) if hostapd else None

    def _modprobe(self, *arguments):
        for link in self.path("/sys/class/net").glob("*/device/driver"):
            if link.resolve().name == arguments[-1]:
                self.halted.discard(link.parents[1].name)
                self.on_air.pop(link.parents[1].name, None)
        return ""

    def _update_alternatives(self, verb, _, choice=None):
        if self.firmware is None:  # as in Debian
            return None
        if verb == "--set":
            self.firmware = choice.removesuffix(".bin").rpartition("-")[2]
        each = (f"\nAlternative: {FIRMWARE.format(kind)}\n" for kind in ("minimal", "standard"))
        return f"Value: {FIRMWARE.format(self.firmware)}\n" + "".join(each)

    def _ip(self, *words):
        if words[:3] == ("-4", "address", "show"):
            return self.bridge_address and f"inet {self.bridge_address} scope global"
        if words[:2] == ("-4", "neighbour"):
            return "".join(f"{ip} lladdr {e} STALE\n" for ip, e in list(self.neighbours.items()))
        if words[:2] == ("address", "add"):
            self.bridge_address = words[2]
        if {"master", "nomaster"} & set(words):
            self.cable_bridged = "master" in words
        return "2: eth0: mtu 1500 master trickbox0 state UP" if self.cable_bridged else ""

    def _bridge(self, *_):
        return "".join(f"{each} master trickbox0\n" for each in sorted(self.on_cable))

    def _mount(self, *arguments):
        *_, node, point = arguments
        if arguments[0] == "-t":
            self.mounted = Path(point)
            self.mounted.symlink_to(self._contents[node])
        return ""

    def _findmnt(self, _, point):
        return point if self.mounted == Path(point) else None

    def _umount(self, *arguments):
        if self.on_unmount and len(arguments) == 1 and self.on_unmount() is False:
            return None
        self.mounted.unlink()
        self.mounted = None
        return ""


class Running:
    """The helper and the service's `Box`, started on a `Pi`. `tick` is a few seconds going by."""

    def __init__(self, pi, club, address):
        self.pi, self.helper, self.client = pi, pi.helper(), HelperClient(address)
        self.pins = Device.pin_factory = MockFactory()
        self.panel = GpioPanel(self.helper.condition().wiring, pi.path("/sys/class/leds"), 0.05)
        sticks = UsbSticks(self.client, lambda: pi.disks, lag=0)
        updates = ImageUpdates.if_any(pi, self.client)
        self.now = 0
        self.keeper = Keeper(club, clock=lambda: self.now)
        self.box = Box(club, self.keeper, self.client, sticks, self.panel, updates)
        self.premises = Premises(club, self.keeper, self.box)

    def tick(self):
        self.helper.access_point.attend()
        self.box.look()
        self.box.admit()
        self.keeper.attend()
        self.box.desk.attend()


@contextmanager
def switched_on(pi, club):
    with ExitStack() as stack:
        address = Path(stack.enter_context(TemporaryDirectory())) / "helper.sock"  # a short path
        running = Running(pi, club, address)
        stack.enter_context(closing(running.pins))
        stack.enter_context(closing(running.panel))
        stack.enter_context(serving(running.helper.verbs, address, os.getgid()))
        running.tick()
        yield running
