"""Keeping the Wi-Fi up: at the start, after a change, and when the radio halts."""

import logging
from dataclasses import replace

from appliance.club.hardware import Wifi, WifiState
from appliance.device.helper.choices import Choices
from appliance.device.helper.lan import HOSTAPD, Lan
from appliance.device.helper.machine import Machine
from appliance.device.helper.radios import Radio, Radios
from appliance.errors import DeviceError
from appliance.model.box import Network

_COMES_UP_WITHIN = 20  # seconds
_LAST_WORD = 2  # seconds for the console to hear that its change was taken
_MISSES_ALLOWED = 1

_log = logging.getLogger("trickbox")


class AccessPoint:
    """`attend` is called every few seconds, from one thread."""

    def __init__(self, machine: Machine, choices: Choices) -> None:
        self._machine, self._choices = machine, choices
        self._radios, self._lan = Radios(machine), Lan(machine)
        self._wifi = Wifi()
        self._network: Network | None = None  # the last that was laid out
        self._present: list[Radio] = []
        self._radio: Radio | None = None  # the last that worked
        self._misses = 0

    @property
    def wifi(self) -> Wifi:
        if self._network != self._choices.now.network:
            return replace(self._wifi, state=WifiState.STARTING, rolled_back=False)
        return self._wifi

    def attend(self) -> None:
        if self._network is None:
            self._radios.choose_minimal_firmware()
            self._bring_up()
        elif self._network != self._choices.now.network:
            self._wifi = self.wifi
            self._machine.pause(_LAST_WORD)
            self._bring_up()
        elif self._radios.find() != self._present:
            self._bring_up()
        elif self._radio and self._is_up(self._radio):
            self._misses = 0
            self._wifi = replace(self._wifi, state=WifiState.UP)
        else:
            self._revive()
        self._count()

    def _revive(self) -> None:
        """systemd gets the first try, then hostapd is restarted, and then the radio itself."""
        self._misses += 1
        suspect = self._radio or next(iter(self._present), None)
        if self._misses <= _MISSES_ALLOWED:
            return
        if suspect:
            _log.warning("The access point is down, and is being restarted")
            self._wifi = replace(self._wifi, restarts=self._wifi.restarts + 1)
            if self._wifi.state is WifiState.DOWN:
                self._machine.attempt("systemctl", "stop", HOSTAPD)
                self._radios.reload(suspect.module)
        self._wifi = replace(self._wifi, state=WifiState.DOWN)
        self._bring_up()

    def _bring_up(self) -> None:
        """A change is rolled back only if the old settings work: else it was not to blame."""
        wanted, proven = self._choices.now.network, self._choices.now.proven
        self._present, self._misses = self._radios.find(), 0
        for network in dict.fromkeys((wanted, proven)):
            for radio in self._present:
                if self._starts(network, radio):
                    rolled_back = self._wifi.rolled_back or network != wanted
                    self._wifi = replace(self._wifi, state=WifiState.UP, rolled_back=rolled_back)
                    self._choices.settle(wanted, network)
                    self._network, self._radio = network, radio
                    return
        self._network, self._wifi = wanted, replace(self._wifi, state=WifiState.DOWN)
        self._machine.attempt("systemctl", "stop", HOSTAPD)
        self._lan.lay_out(wanted)  # for an external access point

    def _starts(self, network: Network, radio: Radio) -> bool:
        try:
            self._lan.lay_out(network)
            if self._lan.prepare_radio(network, radio.interface) or not self._is_up(radio):
                self._machine.run("systemctl", "restart", HOSTAPD)
        except DeviceError as error:
            _log.warning("%s", error)
            return False
        for _ in range(_COMES_UP_WITHIN):
            if self._is_up(radio):
                return True
            self._machine.pause(1)
        _log.warning("The access point did not come up on %s", radio.interface)
        return False

    def _is_up(self, radio: Radio) -> bool:
        return self._radios.on_air(radio) and self._lan.services_are_running()

    def _count(self) -> None:
        radio = self._radio if self._wifi.state is WifiState.UP else None
        wired = self._lan.wired_devices()
        known = self._radios.limit(radio) if radio and wired is None else None
        self._wifi = replace(
            self._wifi,
            radio=radio.kind if radio else None,
            driver=radio.driver if radio else "",
            external=wired is not None,
            devices=(self._radios.stations(radio) if radio else 0) + (wired or 0),
            limit=self._choices.now.network.device_limit or known,
        )
