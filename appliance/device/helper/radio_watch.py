"""Starting one radio as an access point, and starting it again when it stops working."""

import logging
from collections.abc import Callable

from appliance.club.ports.hardware import WifiState
from appliance.device.helper.hostapd import Hostapd
from appliance.device.helper.lan import Lan
from appliance.device.helper.machine import Machine
from appliance.device.helper.radios import Radio, Radios
from appliance.model.box.box_settings import Network

# A radio is restarted after this many failed checks, which are a few seconds apart.
_CHECKS_WHEN_UP, _CHECKS_AFTER_START = 2, 4

_log = logging.getLogger("trickbox")


class RadioWatch:
    """Starts one radio, and monitors whether it is still on the air."""

    def __init__(self, machine: Machine, radios: Radios, radio: Radio, channel: int) -> None:
        self.radio, self.channel = radio, channel
        self.state = WifiState.STARTING
        self.restarts = 0  # This counts the restarts since the radio last worked.
        self._radios, self._lan = radios, Lan(machine)
        self._hostapd = Hostapd(machine, radio.interface)
        self._checks_left = _CHECKS_AFTER_START

    @property
    def is_up(self) -> bool:
        return self.state is WifiState.UP

    def start(self, network: Network) -> None:
        """Starts the radio. One that already serves that network is left alone, with its phones."""
        changed = self._lan.prepare_radio(network, self.radio.interface, self.channel)
        if changed or not self._is_on_air():
            self._hostapd.restart()
        self._checks_left = _CHECKS_AFTER_START
        self.check_on_air()

    def stop(self) -> None:
        self._hostapd.stop()

    def check_on_air(self) -> bool:
        """Checks whether the radio is on the air, and marks it as up if so."""
        if on_air := self._is_on_air():
            self.state, self.restarts, self._checks_left = WifiState.UP, 0, _CHECKS_WHEN_UP
        return on_air

    def needs_restart(self) -> bool:
        """Checks again, and returns whether systemd has had long enough to restart it."""
        if not self.check_on_air():
            self._checks_left -= 1
        return self._checks_left <= 0

    def restart(self, network: Network, reload_driver: Callable[[], None]) -> None:
        """Restarts hostapd. From the second time on, it reloads the radio's driver too."""
        _log.warning("A radio is not on the air, and is being restarted")
        self.state = WifiState.DOWN
        self.restarts += 1
        if self.restarts > 1:
            self.stop()
            reload_driver()
        self.start(network)

    def _is_on_air(self) -> bool:
        return self._radios.channel_on_air(self.radio) is not None and self._hostapd.is_running()
