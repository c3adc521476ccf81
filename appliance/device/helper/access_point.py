"""Keeping the Wi-Fi up on every radio: at the start, after a change, and as adapters change."""

import logging
from collections import Counter
from dataclasses import replace
from functools import partial

from appliance.club.ports.hardware import RadioKind, RadioStatus, Wifi, WifiState
from appliance.device.helper import device_limits
from appliance.device.helper.choices import HelperSettingsStore
from appliance.device.helper.firmware import Firmware
from appliance.device.helper.lan import Lan
from appliance.device.helper.machine import Machine
from appliance.device.helper.radio_watch import RadioWatch
from appliance.device.helper.radios import Radio, Radios
from appliance.device.helper.stations import Stations
from appliance.errors import DeviceError
from appliance.model.box.box_settings import Network
from appliance.model.box.wifi_channels import free_channel

_START_TIMEOUT = 20  # seconds
_DELAY_BEFORE_CHANGE = 2  # This many seconds let the console hear that its change was accepted.
_RESTARTS_WITH_MINIMAL_FIRMWARE = 3

_log = logging.getLogger("trickbox")


class AccessPoint:
    """The box's Wi-Fi, across all its radios.

    `poll` is called every few seconds, from one thread.
    """

    def __init__(self, machine: Machine, choices: HelperSettingsStore) -> None:
        self._machine, self._choices = machine, choices
        self._radios, self._lan = Radios(machine), Lan(machine)
        self._firmware = Firmware(machine, self._radios)
        self._wifi = Wifi()
        self._network: Network | None = None  # These are the settings that were last applied.
        self._watches: list[RadioWatch] = []
        self._restarts, self._rolled_back = 0, False
        self.stations = Stations(machine, self._interfaces_on_air)

    @property
    def wifi(self) -> Wifi:
        """The Wi-Fi's status. It reads as starting while a change waits to be applied."""
        if self._network != self._choices.now.network:
            return replace(self._wifi, state=WifiState.STARTING, rolled_back=False)
        return self._wifi

    def poll(self) -> None:
        """Applies any new settings, restarts whatever has failed, and updates the status."""
        if self._network is None:
            self._firmware.choose_minimal()
            self._change_network()
        elif self._network != self._choices.now.network:
            self._wifi = self.wifi
            self._machine.pause(_DELAY_BEFORE_CHANGE)
            self._change_network()
        else:
            self._follow_radios(self._network)
            self._restart_failed(self._network)
        self.stations.end_lapsed_refusals()
        self._wifi = self._status()

    def _change_network(self) -> None:
        """Applies the chosen settings, and rolls them back if they break the Wi-Fi.

        They are rolled back only if the old settings do better, since otherwise they were not to
        blame.
        """
        wanted, proven = self._choices.now.network, self._choices.now.proven
        broken = [each.radio for each in self._watches if each.state is WifiState.DOWN]
        network, working = wanted, self._bring_up(wanted)
        newly_down = [e for e in self._watches if not e.is_up and e.radio not in broken]
        if (newly_down or not working) and proven != wanted:
            if self._bring_up(proven) > working:
                network = proven
            else:
                working = self._bring_up(wanted)
        self._rolled_back = network != wanted
        if working or self._rolled_back:
            self._choices.record_working_network(wanted, network)
        self._network = network

    def _bring_up(self, network: Network) -> int:
        """Starts everything with these settings, and returns how many radios work."""
        if not self._configure_lan(network):
            return 0
        watches: list[RadioWatch] = []
        for radio in self._radios.find():
            # The first radio has the chosen channel. Another keeps the one that it has, if it can.
            own = self._radios.channel_on_air(radio) if watches else None
            watches.append(self._start(radio, network, own or network.channel, watches))
        for _ in range(_START_TIMEOUT):
            if all(each.is_up or each.check_on_air() for each in watches):
                break
            self._machine.pause(1)
        for each in watches:
            if not (each.is_up or each.check_on_air()):
                _log.warning("The access point did not come up on %s", each.radio.interface)
                each.state = WifiState.DOWN
        self._watch_only(watches)
        return sum(each.is_up for each in watches)

    def _follow_radios(self, network: Network) -> None:
        """Starts a radio that has been plugged in, and forgets one that has been pulled out."""
        found = self._radios.find()
        # The built-in radio cannot be pulled out, so if it has vanished it needs restarting.
        has_built_in = any(each.kind is RadioKind.BUILT_IN for each in found)
        self._watch_only(
            [
                each
                for each in self._watches
                if each.radio in found or not (has_built_in or each.radio.kind is RadioKind.USB)
            ]
        )
        for radio in found:
            if all(each.radio != radio for each in self._watches):
                started = self._start(radio, network, network.channel, self._watches)
                self._watches = [*self._watches, started]

    def _start(
        self, radio: Radio, network: Network, channel: int, others: list[RadioWatch]
    ) -> RadioWatch:
        channel = free_channel([each.channel for each in others], channel)
        watch = RadioWatch(self._machine, self._radios, radio, channel)
        watch.start(network)
        return watch

    def _watch_only(self, watches: list[RadioWatch]) -> None:
        for each in self._watches:
            if all(each.radio != kept.radio for kept in watches):
                each.stop()
        self._watches = watches

    def _restart_failed(self, network: Network) -> None:
        if not self._lan.is_dhcp_running():
            self._configure_lan(network)
        for each in self._watches:
            if each.needs_restart():
                self._restarts += 1
                each.restart(network, partial(self._reload_driver, each))

    def _reload_driver(self, failed: RadioWatch) -> None:
        """Reloads a failed radio's driver, unless that would stop another radio too."""
        radio = failed.radio
        if any(each.is_up and each.radio.module == radio.module for each in self._watches):
            return
        has_minimal = radio.kind is RadioKind.BUILT_IN and self._firmware.is_minimal
        if has_minimal and failed.restarts >= _RESTARTS_WITH_MINIMAL_FIRMWARE:
            self._firmware.fall_back()
        else:
            self._radios.reload(radio.module)

    def _configure_lan(self, network: Network) -> bool:
        try:
            self._lan.configure(network)
        except DeviceError as error:
            _log.warning("%s", error)
            return False
        return True

    def _interfaces_on_air(self) -> list[str]:
        return [each.radio.interface for each in self._watches if each.is_up]

    def _status(self) -> Wifi:
        network, radios = self._choices.now.network, [each.radio for each in self._watches]
        limits = device_limits.limits(radios, network, self._firmware.is_minimal)
        devices = Counter(each.radio for each in self.stations.stations())
        up = [each.radio for each in self._watches if each.is_up]
        external = self._lan.has_access_point_on_cable()
        on_cable = network.device_limit if external else 0
        total = sum(limits[each] for each in up) + on_cable
        return Wifi(
            state=WifiState.UP if up and self._lan.is_dhcp_running() else WifiState.DOWN,
            radio=up[-1].kind if up else None,
            driver=up[-1].driver if up else "",
            external=external,
            devices=devices.total(),
            limit=None if not total or (external and not on_cable) else total,
            restarts=self._restarts,
            rolled_back=self._rolled_back,
            radios=tuple(
                RadioStatus(
                    each.radio.kind,
                    each.radio.driver,
                    each.state,
                    each.channel,
                    devices[each.radio.interface],
                    limits[each.radio],
                )
                for each in self._watches
            ),
            firmware_fell_back=self._firmware.fell_back,
        )
