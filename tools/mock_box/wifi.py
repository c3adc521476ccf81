"""Treats each browser as a device on the mock radios.

All the browsers on one computer have the same IP address, so each is given a number in a cookie.
Its made-up MAC and IP addresses come from that.
"""

import re
import secrets
from collections import Counter
from ipaddress import IPv4Address

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from appliance.club.box.controller import Box
from appliance.club.ports.hardware import RadioKind
from appliance.messages import Message
from appliance.web.http.errors import refusal
from appliance.web.http.routers import API
from tools.mock_box.fake_pi import mac_address
from tools.mock_box.live_pi import ADAPTER, BUILT_IN, LivePi

_COOKIE = "trickbox_mock_device"
# A device leaves after this many seconds with no request under way. An open page always has one.
_LEAVES_AFTER = 30
_REFUSED = Message(
    "The mock Wi-Fi has no room for this browser. Wait, or plug in the adapter at /mock/."
)


class MockWifi:
    """Keeps the devices on the fake Pi's radios in step with the open browsers."""

    def __init__(self, pi: LivePi, box: Box) -> None:
        self._pi, self._box = pi, box
        self._last_heard: dict[int, float] = {}
        self._requests = Counter[int]()

    def poll(self) -> None:
        """Takes closed browsers off the Wi-Fi, and lets open ones rejoin after a restart."""
        pi = self._pi
        with pi.lock:
            pi.capacity = {
                BUILT_IN if each.kind is RadioKind.BUILT_IN else ADAPTER: each.limit
                for each in self._box.condition.wifi.radios
            }
            for device, heard in list(self._last_heard.items()):
                if self._requests[device]:
                    self._join(device)
                elif pi.now() - heard > _LEAVES_AFTER:
                    pi.leave(mac_address(device))
                    pi.neighbours.pop(_ip_address(device), None)
                    del self._last_heard[device], self._requests[device]

    def wrap_app(self, app: ASGIApp) -> ASGIApp:
        """Wraps the app so that a browser can use the API only while on the Wi-Fi."""

        async def through_the_wifi(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] != "http":
                return await app(scope, receive, send)
            number = Request(scope).cookies.get(_COOKIE, "")
            if not re.fullmatch("[0-9a-f]{6}", number):
                return await app(scope, receive, _with_new_cookie(send))
            if not scope["path"].startswith(API):
                return await app(scope, receive, send)
            device = int(number, 16)
            if not self._begin_request(device):
                return await refusal(503, _REFUSED)(scope, receive, send)
            try:
                return await app({**scope, "client": (_ip_address(device), 0)}, receive, send)
            finally:
                self._end_request(device)

        return through_the_wifi

    def _begin_request(self, device: int) -> bool:
        """Counts a request, or returns False if the Wi-Fi refuses its device.

        With no radio on the air, everybody is served, so that the console can say why.
        """
        with self._pi.lock:
            if self._pi.on_air and not self._join(device):
                return False
            self._last_heard[device] = self._pi.now()
            self._requests[device] += 1
            return True

    def _end_request(self, device: int) -> None:
        with self._pi.lock:
            self._last_heard[device] = self._pi.now()
            self._requests[device] -= 1

    def _join(self, device: int) -> bool:
        address = mac_address(device)
        return self._pi.is_joined(address) or self._pi.join(address, _ip_address(device))


def _ip_address(device: int) -> str:
    return str(IPv4Address("127.0.0.0") + device)


def _with_new_cookie(send: Send) -> Send:
    async def sending(message: AsgiMessage) -> None:
        if message["type"] == "http.response.start":
            cookie = f"{_COOKIE}={secrets.token_hex(3)}; Path=/; HttpOnly; SameSite=Lax"
            MutableHeaders(scope=message).append("set-cookie", cookie)
        await send(message)

    return sending
