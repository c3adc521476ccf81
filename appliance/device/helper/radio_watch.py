"""Starting one radio as an access point, and starting it again when it stops working."""

import logging
from collections.abc import Callable

from appliance.club.ports.hardware import WifiState
from appliance.device.helper.hostapd import Hostapd
from appliance.device.helper.lan import Lan
from appliance.device.helper.machine import Machine
from appliance.device.helper.radios import Radio, Radios
from appliance.model.box.box_settings import Network

# Looks, which are a few seconds apart, before the radio is given up and started again.
_LOOKS_WHEN_UP, _LOOKS_AFTER_A_START = 2, 4

_log = logging.getLogger("trickbox")


class RadioWatch:
    def __init__(self, machine: Machine, radios: Radios, radio: Radio, channel: int) -> None:
        self.radio, self.channel = radio, channel
        self.state = WifiState.STARTING
        self.restarts = 0  # since it last worked
        self._radios, self._lan = radios, Lan(machine)
        self._hostapd = Hostapd(machine, radio.interface)
        self._looks_left = _LOOKS_AFTER_A_START

    @property
    def is_up(self) -> bool:
        return self.state is WifiState.UP

    def start(self, network: Network) -> None:
        """A radio that is already serving that network is left alone, with its phones."""
        changed = self._lan.prepare_radio(network, self.radio.interface, self.channel)
        if changed or not self._is_on_air():
            self._hostapd.restart()
        self._looks_left = _LOOKS_AFTER_A_START
        self.look()

    def stop(self) -> None:
        self._hostapd.stop()

    def look(self) -> bool:
        """Whether it is on the air now."""
        if on_air := self._is_on_air():
            self.state, self.restarts, self._looks_left = WifiState.UP, 0, _LOOKS_WHEN_UP
        return on_air

    def is_overdue(self) -> bool:
        """Look again, and say whether systemd has had long enough to mend it."""
        if not self.look():
            self._looks_left -= 1
        return self._looks_left <= 0

    def restart(self, network: Network, reload_driver: Callable[[], None]) -> None:
        """The first time, only hostapd is restarted. After that, the radio itself is too."""
        _log.warning("A radio is not on the air, and is being restarted")
        self.state = WifiState.DOWN
        self.restarts += 1
        if self.restarts > 1:
            self.stop()
            reload_driver()
        self.start(network)

    def _is_on_air(self) -> bool:
        return self._radios.channel_on_air(self.radio) is not None and self._hostapd.is_running()
