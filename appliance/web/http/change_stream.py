"""The server-sent event stream that says "something changed".

A screen that gets an event then fetches what it needs.
"""

import asyncio
from collections.abc import AsyncIterator

from sse_starlette import ServerSentEvent

from appliance.club.core.club import AffectedTables

# Changes are batched for this many seconds, so a screen gets at most four events a second.
_BATCH_INTERVAL = 0.25
_RECONNECT_DELAY = 1000  # milliseconds


class ChangeStream:
    """Notifies each connected screen of the changes that affect it."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._screens: dict[asyncio.Event, int | None] = {}
        self._pending: list[AffectedTables] = []

    def announce(self, affected: AffectedTables) -> None:
        """Queues an event for the screens affected. It is safe to call from any thread."""
        if self._loop and self._screens:
            self._loop.call_soon_threadsafe(self._queue, affected)

    async def subscribe(self, table: int | None) -> AsyncIterator[ServerSentEvent]:
        """Yields an event at once, in case any was missed, and then one after each change.

        With a `table`, only the changes that affect that table count.
        """
        self._loop = asyncio.get_running_loop()
        changed = asyncio.Event()
        self._screens[changed] = table
        try:
            while True:
                yield ServerSentEvent("changed", retry=_RECONNECT_DELAY)
                await changed.wait()
                changed.clear()
        finally:
            del self._screens[changed]

    def _queue(self, affected: AffectedTables) -> None:
        if not self._pending:
            asyncio.get_running_loop().call_later(_BATCH_INTERVAL, self._notify_screens)
        self._pending.append(affected)

    def _notify_screens(self) -> None:
        pending, self._pending = set(self._pending), []
        for changed, table in self._screens.items():
            if table is None or any(tables is None or table in tables for tables in pending):
                changed.set()
