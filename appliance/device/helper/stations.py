"""Listing the devices on all the radios and the cable, and keeping some off the radios."""

import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Annotated

from pydantic import StringConstraints

from appliance.club.ports.hardware import Station
from appliance.device.helper.hostapd import MAC_ADDRESS, Hostapd
from appliance.device.helper.lan import Lan
from appliance.device.helper.machine import Machine

MacAddress = Annotated[str, StringConstraints(pattern=f"^{MAC_ADDRESS}$")]

# A refusal lapses after this many seconds, so that nobody stays out because the service has
# stopped.
_LAPSES_AFTER = 20
_BRIDGE_LEARNS_WITHIN = 10  # seconds


class Stations:
    """The devices on the players' network, and the deny list that keeps some off it."""

    def __init__(self, machine: Machine, interfaces: Callable[[], list[str]]) -> None:
        """Takes `interfaces`, a function that lists the radios that are on the air."""
        self._machine, self._lan, self._interfaces = machine, Lan(machine), interfaces
        self._lock = threading.Lock()
        # An earlier run of the helper may have left somebody on a deny list.
        self._lapses_at: float | None = 0
        self._first_seen: dict[tuple[str, str], float] = {}

    def stations(self) -> list[Station]:
        """Returns each connected device once, with the radio or cable that it is on now."""
        on_cable, addresses = self._lan.devices_on_cable(), self._ip_addresses()
        found = {each: Station(each, addresses[each]) for each in sorted(on_cable)}
        on_radios = [
            Station(address, addresses[address], interface, seconds)
            for (interface, address), seconds in self._times_connected().items()
        ]
        # A phone that moves does not tell its old radio, and would hold a place there.
        for each in sorted(on_radios, key=lambda station: station.connected_for):
            rival = found.get(each.address)
            if rival and (rival.radio or each.connected_for > _BRIDGE_LEARNS_WITHIN):
                if each.connected_for > rival.connected_for:
                    Hostapd(self._machine, each.radio).disconnect(each.address)
            else:
                found[each.address] = each
        return list(found.values())

    def keep_out(self, addresses: list[MacAddress]) -> None:
        """Disconnects and refuses just these devices, for as long as the request is repeated."""
        with self._lock:
            if addresses or self._lapses_at is not None:
                self._refuse(addresses)

    def end_lapsed_refusals(self) -> None:
        with self._lock:
            if self._lapses_at is not None and self._machine.now() >= self._lapses_at:
                self._refuse([])

    def _times_connected(self) -> dict[tuple[str, str], int]:
        """Returns the seconds that each device has been connected, by interface and MAC address.

        They are counted here, because hostapd gives them only for some drivers.
        """
        with self._lock:
            now = self._machine.now()
            self._first_seen = {
                (interface, address): self._first_seen.get((interface, address), now)
                for interface in self._interfaces()
                for address in Hostapd(self._machine, interface).stations()
            }
            return {each: int(now - since) for each, since in self._first_seen.items()}

    def _refuse(self, addresses: list[str]) -> None:
        for interface in self._interfaces():
            Hostapd(self._machine, interface).refuse(set(addresses))
        self._lapses_at = self._machine.now() + _LAPSES_AFTER if addresses else None

    def _ip_addresses(self) -> dict[str, tuple[str, ...]]:
        """Returns the IP addresses of every device that the box has answered, by MAC address."""
        known: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for ip_address, address in self._lan.neighbours().items():
            known[address] += (ip_address,)
        return known
