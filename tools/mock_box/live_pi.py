"""The fake Pi in real time, for several threads, and with a memory card that outlasts the run."""

import shutil
import signal
import threading
import time
from pathlib import Path

from tools.mock_box.fake_pi import PROVISIONING, FakePi

SETTINGS_FILE = "/boot/firmware/trickbox.toml"
BUILT_IN, ADAPTER = "wlan0", "wlan1"
# Unmounting takes this many seconds, so that the light is seen to flicker and a stick can be pulled
# out too soon.
_UNMOUNTING_TAKES = 1
_SWITCHING_OFF_TAKES = 2  # Switching off takes this many seconds, so that the console hears of it.


class LivePi(FakePi):
    """The mock box's Pi, which uses the real clock and runs one command at a time."""

    def __init__(self, root: Path) -> None:
        for lost_with_the_power in ("run", "sys"):
            shutil.rmtree(root / lost_with_the_power, ignore_errors=True)
        super().__init__(root, "Raspberry Pi 4 Model B (mock)")
        self.lock = threading.RLock()  # This guards the radios and the devices on them.
        # This computer keeps its own time, so the box sees no need to set it.
        self.write("/run/systemd/timesync/synchronized", "")
        if not self.path(SETTINGS_FILE).exists():
            shipped = (PROVISIONING / "trickbox.toml").read_text("utf-8")
            with_password = shipped.replace(
                '# wifi_password = ""', 'wifi_password = "make-believe"'
            )
            self.write(SETTINGS_FILE, with_password)

    @property
    def has_adapter(self) -> bool:
        return self.path(f"/sys/class/net/{ADAPTER}").exists()

    def set_adapter(self, plugged_in: bool) -> None:
        with self.lock:
            if plugged_in:
                self.add_radio(ADAPTER, "mt76x2u")
            elif self.has_adapter:
                self.remove_radio(ADAPTER)

    def now(self) -> float:
        return time.monotonic()

    def run(self, *command: str, timeout: float = 0) -> str:
        if command[0] == "umount":
            time.sleep(_UNMOUNTING_TAKES)
        if command[0] == "systemctl" and command[-1] == "poweroff":
            stop = threading.Timer(_SWITCHING_OFF_TAKES, signal.raise_signal, [signal.SIGTERM])
            stop.daemon = True
            stop.start()
        with self.lock:
            self.ran.clear()
            return super().run(*command)
