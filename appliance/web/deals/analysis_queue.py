"""The queue in which positions wait for DDS, so that a room of analysts never delays a result.

It has a thread and a DDS process of its own. It shares neither with results, nor with the job that
solves the sessions' deals, and it remembers no answer.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple, TypeVar

from appliance.analysis.solver import Solver
from appliance.errors import AnalysisError, BusyError
from appliance.messages import Message

# These are the most questions at once. A whole room may share an address, but a device that makes
# up cookies still cannot fill the queue.
MOST_IN_ALL, MOST_FROM_AN_ADDRESS, MOST_FROM_A_DEVICE = 40, 30, 2
TIMEOUT = 20  # This many seconds cover the wait and the solving.
IDLE_SECONDS = 120  # After this long with no question, DDS gives back its memory.

_Answer = TypeVar("_Answer")


class Analyst(NamedTuple):
    """The device that asks a question."""

    address: str
    cookie: str


class AnalysisQueue:
    """Puts questions to DDS one at a time, in order of arrival."""

    def __init__(self) -> None:
        self.waiting: list[Analyst] = []  # This includes the one that is being answered.
        self._solver = Solver()
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._turn = asyncio.Lock()
        self._idle_timer: asyncio.TimerHandle | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Ends DDS's process and the thread when the block ends."""
        try:
            yield
        finally:
            if self._idle_timer:
                self._idle_timer.cancel()
            self._end_process()
            self._thread.shutdown()

    async def ask(self, who: Analyst, question: Callable[[Solver], _Answer | None]) -> _Answer:
        """Returns a question's answer, or refuses if the queue is full or DDS gives none.

        Cancelling it gives up its place at once, even if DDS has begun on it.
        """
        self._require_room_for(who)
        self.waiting.append(who)
        answer = None
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT), self._turn:
                    answer = await self._answer(question)
        finally:
            self.waiting.remove(who)
        if answer is None:
            raise AnalysisError(
                Message("Trickbox could not work this position out. Try again, or play on.")
            )
        return answer

    def _require_room_for(self, who: Analyst) -> None:
        by_address = Counter(each.address for each in self.waiting)
        if (
            len(self.waiting) >= MOST_IN_ALL
            or by_address[who.address] >= MOST_FROM_AN_ADDRESS
            or self.waiting.count(who) >= MOST_FROM_A_DEVICE
        ):
            raise BusyError(Message("Trickbox is busy with other hands. Try again in a moment."))

    async def _answer(self, question: Callable[[Solver], _Answer | None]) -> _Answer | None:
        loop = asyncio.get_running_loop()
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            return await loop.run_in_executor(self._thread, question, self._solver)
        except asyncio.CancelledError:
            self._end_process()  # There is no other way to interrupt DDS.
            raise
        finally:
            self._idle_timer = loop.call_later(IDLE_SECONDS, self._end_process)

    def _end_process(self) -> None:
        """Ends DDS's process. The next question starts another."""
        ended, self._solver = self._solver, Solver()
        ended.stop()
        self._thread.submit(ended.close)
