"""Results are saved before screens are redrawn.

Every new result needs a new ranking. When a whole room confirms at once, working that out for each
phone in turn would keep the other tables waiting, and all but the last would be stale at once.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

from fastapi import Depends, Request

_LONGEST_WAIT = 0.5  # seconds, so that a steady stream of results cannot freeze the screens
_T = TypeVar("_T")


class ResultQueue:
    """One thread, so results are saved in order of arrival and do not fight over the lock."""

    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._last: asyncio.Future[Any] | None = None

    async def save(self, write: Callable[[], _T]) -> _T:
        self._last = saved = asyncio.get_running_loop().run_in_executor(self._writer, write)
        return await saved

    async def emptied(self) -> None:
        clock = asyncio.get_running_loop().time
        deadline = clock() + _LONGEST_WAIT
        while self._last and not self._last.done() and clock() < deadline:
            await asyncio.wait([self._last], timeout=deadline - clock())


def queue_of(request: Request) -> ResultQueue:
    return cast(ResultQueue, request.app.state.results)


async def _after_results(request: Request) -> None:
    await queue_of(request).emptied()


AFTER_RESULTS = [Depends(_after_results)]
