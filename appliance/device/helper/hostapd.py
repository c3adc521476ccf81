"""One radio's hostapd: its systemd unit, and its control interface."""

import re
from collections.abc import Set

from appliance.device.helper.machine import Machine

MAC_ADDRESS = r"(?:[0-9a-f]{2}:){5}[0-9a-f]{2}"


class Hostapd:
    """Controls the hostapd process of one network interface."""

    def __init__(self, machine: Machine, interface: str) -> None:
        self._machine, self._interface = machine, interface
        self.unit = f"trickbox-hostapd@{interface}.service"
        self.control_folder = f"/run/trickbox-hostapd-{interface}"  # That unit makes this folder.

    def restart(self) -> None:
        self._machine.try_run("systemctl", "restart", self.unit)

    def stop(self) -> None:
        self._machine.try_run("systemctl", "stop", self.unit)

    def is_running(self) -> bool:
        return self._machine.try_run("systemctl", "is-active", self.unit) is not None

    def stations(self) -> list[str]:
        """Returns the MAC addresses of the connected devices.

        Devices that are still joining or leaving are left out, since they are not listed as
        authorized.
        """
        _, *parts = re.split(rf"^({MAC_ADDRESS})$", self._ask("all_sta"), flags=re.MULTILINE)
        described = zip(parts[::2], parts[1::2], strict=True)
        return [address for address, facts in described if "[AUTHORIZED]" in facts]

    def refuse(self, addresses: Set[str]) -> None:
        """Makes these addresses the whole deny list. hostapd disconnects each as it is added."""
        listed = set(re.findall(MAC_ADDRESS, self._ask("deny_acl", "SHOW")))
        for each in sorted(listed - addresses):
            self._ask("deny_acl", "DEL_MAC", each)
        for each in sorted(addresses - listed):
            self._ask("deny_acl", "ADD_MAC", each)

    def disconnect(self, address: str) -> None:
        self._ask("deauthenticate", address)

    def _ask(self, *command: str) -> str:
        # The reply would usually come to a socket in /tmp, but hostapd has a /tmp of its own.
        folder = str(self._machine.path(self.control_folder))
        options = ("-p", folder, "-s", folder, "-i", self._interface)
        return self._machine.try_run("hostapd_cli", *options, *command) or ""
