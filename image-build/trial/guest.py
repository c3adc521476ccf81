"""Boots the card in an emulated arm64 computer with a Pi's processor and a Pi 3B+'s memory."""

import base64
import itertools
import shutil
import subprocess
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from appliance.model.box.box_settings import SET_UP_NAME, SET_UP_PASSWORD
from tests.support.fakes.pi import eventually
from tests.support.paths import PROJECT
from trial.phones import Phone
from trial.wires import Monitor, Pins, Shell, free_port

LED, BUTTON = 4, 5  # The emulated board has only eight pins.
WIRING = f"led_pin = {LED}\nbutton_pin = {BUTTON}\n"
KIT = PROJECT / "build/image/kit"
# The helper serves from every radio that it sees, so the phones must have taken theirs first.
_AFTER_THE_PHONES = b"""[Service]
TimeoutStartSec=600
ExecStartPre=/bin/sh -c 'until [ -e /run/phones-made ]; do sleep 1; done'
"""
_FOR_THE_TRIAL = (
    "console=ttyAMA0 systemd.journald.forward_to_console=1 "
    "systemd.debug_shell=hvc0 modules_load=mac80211_hwsim "
    "systemd.mount-extra=kit:/run/kit:9p:ro,trans=virtio,cache=loose,msize=262144 "
    "systemd.set_credential_binary=systemd.unit-dropin.trickbox-helper.service:"
    + base64.b64encode(_AFTER_THE_PHONES).decode()
)
# The kernel's defences against other users of the processor make an emulator nearly twice as slow.
QUICKER = "mitigations=off nokaslr norandmaps init_on_alloc=0 cryptomgr.notests"
_PROCESSORS = {"pi4": "cortex-a72", "pi5": "cortex-a76"}
_LONGEST = 3600  # One emulator may run for this many seconds.


def limited(*command):
    """Starts a process that is killed when the trial ends or its time is up."""
    process = subprocess.Popen(["setpriv", "--pdeathsig=KILL", *map(str, command)])
    timer = threading.Timer(_LONGEST, process.kill)
    timer.daemon = True
    timer.start()
    return process


class Guest:
    """The emulated Pi, with its power, phones, USB stick, button and light."""

    def __init__(self, card, folder, pi, phones):
        """`pi` names a section of config.txt. The first phone is the one that most steps use."""
        self.card, self.folder, self._pi = card, folder, pi
        self.wifi = (SET_UP_NAME, SET_UP_PASSWORD)
        self.ports = {name: free_port() for name in ("ssh", "uplink_web")}
        self.phones = [Phone(self, number) for number in range(1, phones + 1)]
        self.address = self.phones[0].address
        # This is a second radio for the box, whose own is wlan0.
        self.adapter = f"wlan{phones + 1}"
        self.starts, self._processes, self._numbers = [], [], itertools.count(1)

    def switch_on(self, more=""):
        """Boots the box, and waits until the first phone can ask for a page."""
        began = time.monotonic()
        self.power_on(more)
        self.shell.run("until [ -e /run/kit/phone ]; do sleep 1; done")
        self.shell.run(f"/run/kit/phone make {len(self.phones)} {self.adapter}")
        self.shell.run("until [ -e /run/trickbox-hostapd-wlan0/wlan0 ]; do sleep 2; done")
        self.join(*self.wifi)
        self._wait_for("trickbox")
        self.starts.append(time.monotonic() - began)

    def power_on(self, more=""):
        """Starts the emulator, without waiting for the service. `more` adds kernel arguments."""
        assert not self._processes
        number = next(self._numbers)
        boot = self.folder / f"boot-{number}"
        kernel, initrd, words = self.card.as_the_firmware_would(boot, self._pi)
        self._sockets = TemporaryDirectory()  # A Unix socket's path must be short.
        at = Path(self._sockets.name)
        # nbdkit caches each write until it is flushed, so killing it simulates a power cut.
        disk = ("file", self.card.file, "cache=writeback", "cache-min-block-size=4096")
        self._processes = [limited("nbdkit", "-f", "-U", at / "card", "--filter=cache", *disk)]
        eventually((at / "card").exists)
        to = {name: f"hostfwd=tcp:127.0.0.1:{port}-" for name, port in self.ports.items()}
        to_phones = " ".join(
            f"-netdev user,id=phone{each.number},restrict=on,net=10.0.3.0/24,"
            f"hostfwd=tcp:127.0.0.1:{each.port}-:80 "
            f"-device virtio-net-pci,netdev=phone{each.number},romfile="
            for each in self.phones
        )
        radios = f"mac80211_hwsim.radios={len(self.phones) + 2}"
        options = f"""
            -nodefaults -display none -no-reboot -rtc base=1970-01-02
            -machine virt -cpu {_PROCESSORS[self._pi]} -accel tcg,thread=multi -smp 2 -m 1024
            -drive if=virtio,format=raw,file=nbd+unix:///?socket={at}/card
            -device qemu-xhci -device i6300esb -device virtio-rng-pci
            -netdev user,id=cable,restrict=on,{to["ssh"]}:22,{to["uplink_web"]}:80
            -device virtio-net-pci,netdev=cable,romfile=
            {to_phones}
            -chardev socket,id=shell,path={at}/shell,server=on,wait=off
            -device virtio-serial-pci -device virtconsole,chardev=shell
            -qmp unix:{at}/monitor,server=on,wait=off
            -qtest unix:{at}/pins,server=on,wait=off -qtest-log none
        """.split()  # fmt: skip
        self._processes.append(
            limited(
                *("qemu-system-aarch64", *options, "-kernel", kernel, "-initrd", initrd),
                *("-append", f"{words} {_FOR_THE_TRIAL} {radios} {QUICKER} {more}"),
                *("-virtfs", f"local,path={KIT},mount_tag=kit,security_model=none,readonly=on"),
                *("-serial", f"file:{self.folder}/console-{number}.log"),
            )
        )
        self.monitor = Monitor(at / "monitor")
        self.pins = Pins(at / "pins", self.monitor)
        self.pins.drive(BUTTON, 1)  # A Pi's pull-up resistor holds the pin high.
        self.shell = Shell(at / "shell")
        shutil.rmtree(boot)

    def cut_the_power(self):
        for each in self._processes:  # The card goes first, so that nothing more is flushed.
            each.kill()
        for each in self._processes:
            each.wait()
        self._processes = []

    def close(self):
        self.cut_the_power()
        for each in self.phones:
            each.close()

    def stops_by_itself(self):
        """Waits for the guest to shut down, and returns QEMU's reason."""
        reason = self.monitor.wait_for("SHUTDOWN")["reason"]
        self.cut_the_power()
        return reason

    def join(self, name, password, tries=60):
        self.wifi = name, password
        return self.phones[0].join(name, password, tries)

    def plug_in_adapter(self):
        self.shell.run(f"/run/kit/phone plug-in {self.adapter}")

    def pull_out_adapter(self):
        self.shell.run(f"/run/kit/phone pull-out {self.adapter}")

    def show(self, unit, fact):
        return self.shell.run(f"systemctl show --value --property {fact} {unit}")

    def failed_units(self):
        self.shell.attempt("systemctl is-system-running --wait")
        return self.shell.run("systemctl list-units --failed --plain --no-legend")

    def plug_in(self, stick, bytes_a_second=0):
        file = {"driver": "file", "filename": str(stick.file)}
        self.monitor.ask("blockdev-add", {"driver": "raw", "node-name": "stick", "file": file})
        self.monitor.ask("device_add", {"driver": "usb-storage", "id": "usb", "drive": "stick"})
        if bytes_a_second:
            free = dict.fromkeys(("bps", "bps_rd", "iops", "iops_rd", "iops_wr"), 0)
            limits = {"id": self._stick_traffic()["qdev"], "bps_wr": bytes_a_second, **free}
            self.monitor.ask("block_set_io_throttle", limits)

    def written_to_stick(self):
        return self._stick_traffic()["stats"]["wr_bytes"]

    def pull_out(self):
        """Removes the USB stick with no warning to the guest."""
        self.monitor.ask("device_del", {"id": "usb"})
        while self.monitor.wait_for("DEVICE_DELETED").get("device") != "usb":
            pass
        self.monitor.ask("blockdev-del", {"node-name": "stick"})

    def press(self, seconds):
        self.pins.drive(BUTTON, 0)
        time.sleep(seconds)
        self.pins.drive(BUTTON, 1)

    def light(self):
        """Returns how often the LED came on in nine seconds, and whether it was mostly lit."""
        levels, until = [], time.monotonic() + 9
        while time.monotonic() < until:
            levels.append(self.pins.level(LED))
            time.sleep(0.02)
        flashes = sum(now > last for last, now in itertools.pairwise(levels))
        return flashes, sum(levels) > len(levels) / 2

    def _wait_for(self, unit):
        """Waits for a service to start.

        Polling systemd would slow the start, so it is asked only once the service has begun.
        """
        begun = f"/sys/fs/cgroup/system.slice/{unit}.service"
        self.shell.run(f"until [ -e {begun} ]; do sleep 2; done; systemctl start {unit}")

    def _stick_traffic(self):
        every = self.monitor.ask("query-blockstats")
        return next(each for each in every if each.get("node-name") == "stick")
