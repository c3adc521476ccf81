"""The page at /mock/, which has the light, the button and a socket for a Wi-Fi adapter."""

import asyncio
import json
from collections.abc import AsyncIterator
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles
from gpiozero.pins.mock import MockFactory
from pydantic import BaseModel
from sse_starlette import EventSourceResponse

from appliance.club.box.controller import Box
from appliance.club.ports.hardware import Light
from appliance.device.panel import LONG_PRESS
from appliance.web.http import dependencies
from tools.mock_box.live_pi import SETTINGS_FILE, LivePi

PATH = "/mock"
MEANINGS = {
    Light.STARTING: "Slow blinking: starting",
    Light.READY: "One flash: ready",
    Light.IN_PLAY: "Two flashes: a session is in play",
    Light.WRITING: "Flickering: writing, or switching off",
    Light.SAFE: "Steady: the stick is safe to remove",
    Light.SAFE_IN_PLAY: "Steady with two winks: safe to remove, but the session is unfinished",
    Light.SAFE_UNWRITTEN: "Steady with four winks: safe to remove, but it was given no results",
    Light.FAULT: "Three long flashes: a fault. The console says what",
}
_LOOK_EVERY = 0.04  # This many seconds is well inside the light's shortest flash.
_SHORT_PRESS = 0.2  # seconds


class Press(BaseModel):
    long: bool


class Adapter(BaseModel):
    plugged_in: bool


def add_to(app: FastAPI, box: Box, pi: LivePi, pins: MockFactory, sticks: Path) -> None:
    """Adds the page and its routes to the app.

    Like the real light and button, they need no PIN. Requiring the idempotency key's header keeps
    other sites' pages out.
    """
    wiring = box.condition.wiring
    led, button = pins.pin(wiring.led), pins.pin(wiring.button)

    def state() -> dict[str, object]:
        return {
            "meaning": MEANINGS[box.light],
            "sticks": [disk.stick.label for disk in pi.disks],
            "sticks_folder": str(sticks),
            "settings_file": str(pi.path(SETTINGS_FILE)),
            "adapter": pi.has_adapter,
        }

    async def changes() -> AsyncIterator[str]:
        sent = None
        while True:
            now = await asyncio.to_thread(state) | {"lit": bool(led.state)}
            if now != sent:
                yield json.dumps(sent := now)
            await asyncio.sleep(_LOOK_EVERY)

    async def follow() -> EventSourceResponse:
        return EventSourceResponse(changes())

    async def press(sent: Press) -> None:
        button.drive_low()
        try:
            await asyncio.sleep(LONG_PRESS + 0.5 if sent.long else _SHORT_PRESS)
        finally:
            await asyncio.to_thread(button.drive_high)

    def set_adapter(sent: Adapter) -> None:
        pi.set_adapter(sent.plugged_in)

    key = [Depends(dependencies.given_key)]
    app.get(f"{PATH}/changes", include_in_schema=False)(follow)
    app.post(f"{PATH}/button", dependencies=key, include_in_schema=False)(press)
    app.post(f"{PATH}/adapter", dependencies=key, include_in_schema=False)(set_adapter)
    app.mount(PATH, StaticFiles(directory=Path(__file__).with_name("page"), html=True))
