"""The stream that says "something changed". A screen then fetches what it needs."""

import asyncio
from collections.abc import AsyncIterator

from sse_starlette import ServerSentEvent

from appliance.club.core.club import Affected

_GATHER = 0.25  # seconds, so that no screen is told more than four times a second
_RECONNECT = 1000  # milliseconds


class Changes:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._screens: dict[asyncio.Event, int | None] = {}
        self._pending: list[Affected] = []

    def announce(self, affected: Affected) -> None:
        """Safe to call from any thread."""
        if self._loop and self._screens:
            self._loop.call_soon_threadsafe(self._gather, affected)

    async def follow(self, table: int | None) -> AsyncIterator[ServerSentEvent]:
        """One event at once, since anything may have been missed; then one for each change."""
        self._loop = asyncio.get_running_loop()
        changed = asyncio.Event()
        self._screens[changed] = table
        try:
            while True:
                yield ServerSentEvent("changed", retry=_RECONNECT)
                await changed.wait()
                changed.clear()
        finally:
            del self._screens[changed]

    def _gather(self, affected: Affected) -> None:
        if not self._pending:
            asyncio.get_running_loop().call_later(_GATHER, self._tell)
        self._pending.append(affected)

    def _tell(self) -> None:
        pending, self._pending = set(self._pending), []
        for changed, table in self._screens.items():
            if table is None or any(tables is None or table in tables for tables in pending):
                changed.set()
