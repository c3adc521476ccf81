"""A session on a box whose Wi-Fi has too few places, with a clock that the test moves on."""

import itertools
from contextlib import suppress

import httpx

from appliance.cli.simulation.http_clients import Browser
from tests.support.drivers.phones import Hall, Phone
from tests.support.drivers.wifi import change
from tests.support.fakes.pi import mac_address


class OffTheWifiError(Exception):
    pass


class FullRoom(Hall):
    """A `Hall` on a box whose Wi-Fi admits only `limit` devices.

    Each device calls from a loopback address of its own, and only while it is on the Wi-Fi.
    """

    def __init__(self, on, club, room, pass_time, limit):
        super().__init__(club, room)
        self.on, self.pi, self._pass_time = on, on.pi, pass_time
        self._numbers = itertools.count(2)
        self.open_pages = []  # These phones ask for their view every 20 seconds.
        change(self.console, device_limit=limit).raise_for_status()
        self.pi.capacity["wlan0"] = limit
        on.tick()
        self.director = self.new_device(Browser)
        self.director.http.cookies = self.console.http.cookies

    def new_device(self, kind=Phone):
        """Returns a device that has not yet tried to join the Wi-Fi."""
        device = kind(self.room.address)
        device.session, device.unsent = self.room.id, 0
        self._opened.append(device)
        self.change_address(device)
        return device

    def change_address(self, device):
        """Gives the device new MAC and IP addresses, as when a phone picks a random MAC."""

        def before_sending(request):
            if not self.is_on(device):
                raise OffTheWifiError
            request.headers["Trickbox-Unsent"] = str(device.unsent)

        number, old = next(self._numbers), device.http
        device.mac_address, device.ip_address = mac_address(number), f"127.0.1.{number}"
        device.http = httpx.Client(
            base_url=old.base_url,
            cookies=old.cookies,
            transport=httpx.HTTPTransport(local_address=device.ip_address, verify=False),
            event_hooks={"request": [before_sending]},
            timeout=60,
            trust_env=False,
        )
        old.close()

    def device(self, kind=Phone):
        device = self.new_device(kind)
        assert self.tries(device), "the Wi-Fi is full"
        device.refresh()
        return device

    def pockets(self, count):
        """Joins idle phones to the Wi-Fi, as if they remembered it, and returns them."""
        phones = [self.new_device() for _ in range(count)]
        assert all(map(self.tries, phones))
        return phones

    def director_comes(self):
        assert self.tries(self.director), "the Wi-Fi is full"
        self.director.get("/console/box")

    def tries(self, device):
        """Tries to join the device to the Wi-Fi, and returns whether it got on."""
        return self.pi.join(device.mac_address, device.ip_address)

    def is_on(self, device):
        return self.pi.is_joined(device.mac_address)

    def leaves(self, device):
        self.pi.leave(device.mac_address)

    def wait(self, seconds):
        """Advances the clocks, while open pages refresh and the box polls its Wi-Fi."""
        for _ in range(seconds // 4):
            self.on.client.stations()  # The helper looks too, and notes when each one came.
            self._pass_time(4 / 60)
            self.pi.seconds += 4
            for each in self.open_pages if self.pi.seconds % 20 == 0 else ():
                with suppress(OffTheWifiError):
                    each.refresh()
            self.on.box.poll_wifi_admission()

    @property
    def report(self):
        return self.console.get("/console/box/wifi-devices")
