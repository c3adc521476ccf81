"""The queue that saves results before screens are redrawn.

Every new result needs a new ranking. When a whole room confirms at once, working that out for each
phone in turn would keep the other tables waiting, and all but the last would be stale at once.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import cast

from fastapi import Depends, Request

from appliance.club.core.club import Club, UnitOfWork, in_one_commit
from appliance.model.table.entry_outcomes import EntryOutcome

# This timeout, in seconds, stops a steady stream of results from freezing the screens.
_WAIT_TIMEOUT = 0.5

_Confirmation = Callable[[UnitOfWork], EntryOutcome]


class ResultQueue:
    """Saves results in order of arrival. Those that arrive during one commit share the next."""

    def __init__(self, club: Club) -> None:
        self._club, self._writer = club, ThreadPoolExecutor(max_workers=1)
        self._waiting: list[tuple[_Confirmation, asyncio.Future[EntryOutcome | Exception]]] = []
        self._saving: asyncio.Task[None] | None = None

    async def save(self, change: _Confirmation) -> EntryOutcome:
        """Queues a change, and returns its outcome or raises its error once it has been handled."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((change, saved))
        if not self._saving or self._saving.done():
            self._saving = asyncio.create_task(self._save_all())
        if isinstance(reply := await asyncio.shield(saved), Exception):
            raise reply
        return cast(EntryOutcome, reply)

    async def wait_until_empty(self) -> None:
        """Waits until the queue is empty, or for half a second at most."""
        if self._saving and not self._saving.done():
            await asyncio.wait([self._saving], timeout=_WAIT_TIMEOUT)

    async def _save_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            replies = await asyncio.get_running_loop().run_in_executor(
                self._writer, in_one_commit, self._club, [change for change, _ in batch]
            )
            for (_, saved), reply in zip(batch, replies, strict=True):
                saved.set_result(reply)


def queue_of(request: Request) -> ResultQueue:
    return cast(ResultQueue, request.app.state.results)


async def _after_results(request: Request) -> None:
    await queue_of(request).wait_until_empty()


AFTER_RESULTS = [Depends(_after_results)]
