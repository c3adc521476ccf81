"""The stream of notices that tells screens about changes."""

import asyncio

from appliance.web.http.change_stream import ChangeStream
from tests.support.drivers.event_loop import run_coroutine


def test_a_burst_becomes_one_notice_for_only_the_screens_affected():
    async def notices():
        changes, counts = ChangeStream(), {None: 0, 1: 0, 2: 0}

        async def follow(table):
            async for _ in changes.subscribe(table):
                counts[table] += 1

        screens = [asyncio.create_task(follow(table)) for table in counts]
        await asyncio.sleep(0)
        for _ in range(40):
            changes.announce(frozenset({1}))
        while counts[1] < 2:
            await asyncio.sleep(0.01)
        for screen in screens:
            screen.cancel()
        return counts

    # Each screen also has one notice on connecting.
    assert run_coroutine(asyncio.wait_for(notices(), 60)) == {None: 2, 1: 2, 2: 1}
