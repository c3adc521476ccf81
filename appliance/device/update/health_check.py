"""Starting and stopping the program, and judging whether it has come up healthy."""

from contextlib import suppress
from http.client import HTTPConnection, HTTPException

from appliance.device.helper.machine import Machine
from appliance.device.system import HelperClient
from appliance.errors import DeviceError
from appliance.messages import Message

_UNITS = ("trickbox-helper.service", "trickbox.service")
# A box's console wants the PIN, but has to be loaded to say so.
_EXPECTED_STATUSES = {"/": 200, "/director": 200, "/api/v1/room": 200, "/api/v1/console/box": 401}
_CHECK_INTERVAL = 5  # seconds
# These last as long as the unit allows for a start, in which years of data may be migrated.
_MAX_CHECKS = 120
_GOOD_CHECKS_NEEDED = 4


class SystemdUnits:
    """Starts, stops and checks the systemd units of the service and the root helper."""

    def __init__(self, machine: Machine, helper: HelperClient, port: int = 80) -> None:
        self._machine, self._helper, self._port = machine, helper, port

    def start(self) -> None:
        for unit in _UNITS:
            self._machine.run("systemctl", "--no-block", "start", unit)

    def stop(self) -> None:
        """Stops the service and then the helper, and waits for each.

        The service first backs up and finishes any stick, for which it needs the helper.
        """
        for unit in reversed(_UNITS):
            self._machine.run("systemctl", "--no-block", "stop", unit)
            while self._show(unit, "ActiveState") not in ("inactive", "failed"):
                self._machine.pause(1)

    def wifi_is_up(self) -> bool:
        """Whether the helper says that the Wi-Fi is up.

        The reply is not parsed as a `BoxCondition`, because a later helper may add to that.
        """
        with suppress(DeviceError, LookupError, TypeError):
            return bool(self._helper.ask("condition")["wifi"]["state"] == "up")
        return False

    def wait_until_healthy(self, had_wifi: bool) -> Message | None:
        """Waits for the program to stay healthy for a while. Returns the fault, if any."""
        good, last = 0, None
        for _ in range(_MAX_CHECKS):
            self._machine.pause(_CHECK_INTERVAL)
            if any(self._show(unit, "NRestarts") != "0" for unit in _UNITS):
                return Message("It would not keep running.")
            if trouble := self._current_fault(had_wifi):
                good, last = 0, trouble
            elif (good := good + 1) == _GOOD_CHECKS_NEEDED:
                return None
        return last

    def _current_fault(self, had_wifi: bool) -> Message | None:
        if any(self._show(unit, "ActiveState") != "active" for unit in _UNITS):
            return Message("It did not finish starting.")
        if any(self._status(path) != status for path, status in _EXPECTED_STATUSES.items()):
            return Message("Its pages did not open.")
        if had_wifi and not self.wifi_is_up():
            return Message("The Wi-Fi did not work with it.")
        return None

    def _show(self, unit: str, fact: str) -> str:
        return self._machine.run("systemctl", "show", "--value", "--property", fact, unit).strip()

    def _status(self, path: str) -> int | None:
        line = HTTPConnection("127.0.0.1", self._port, timeout=60)
        try:
            line.request("GET", path)
            return line.getresponse().status
        except (OSError, HTTPException):
            return None
        finally:
            line.close()
