"""Looks for leaks by running five hours in three minutes.

The server's clocks are sped up, so that all of its periodic tasks run.
"""

import asyncio
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from appliance.cli.simulation import fake_data
from appliance.cli.simulation.http_clients import Browser, TablePhone
from appliance.cli.simulation.pairs_night import PIN
from benchmarks import big_room
from benchmarks.figures import report
from benchmarks.raw_http import RawConnection
from benchmarks.services import Service, running

_HOURS, _SPEED, _TABLES = 5, 100, 40
# Play lasts this many hours. The phones stay on, so whatever grows after that is a leak.
_OF_PLAY = 3
_HOUR = 3600 / _SPEED
_AWAKE = _HOUR / 20  # Every three minutes, each phone drops its connections and makes new ones.


def measure_long_night(scratch: Path) -> None:
    big_room.set_out(scratch / "long", _TABLES)
    library = subprocess.check_output(["faketime", "now", "printenv", "LD_PRELOAD"], text=True)
    hurried = ["env", f"LD_PRELOAD={library.strip()}", f"FAKETIME=+0 x{_SPEED}"]
    with running(scratch / "long", under=hurried) as ours:
        asyncio.run(_night(ours))


async def _night(ours: Service) -> None:
    director, tables = Browser(ours.address), [TablePhone(ours.address) for _ in range(_TABLES)]
    for each in (director, *tables):
        each.http.headers["Connection"] = "close"  # The server's keep-alive timeout is sped up too.
    director.post("/sign-in", {"pin": PIN})
    for number, table in enumerate(tables, 1):
        table.claim(number)
    session = f"/console/sessions/{tables[0].session}"
    screens = [
        *(_screen(ours, each, f"/changes?table={n}", "/table") for n, each in enumerate(tables, 1)),
        _screen(ours, director, "/changes", session),
        _screen(ours, director, "/changes", "/room"),
    ]
    following = asyncio.gather(*screens)
    await asyncio.gather(asyncio.to_thread(_play, tables), _watch(psutil.Process(ours.pid)))
    if following.done():
        following.result()  # This raises the error of a screen that was refused.
    following.cancel()
    with suppress(asyncio.CancelledError):
        await following
    entered = sum(board["entered"] for board in director.get(session)["boards"])
    report("  results saved", entered, "")


def _play(tables: list[TablePhone]) -> None:
    random, due = Random(1), time.monotonic()
    gap = _OF_PLAY * _HOUR / (big_room.ROUNDS * big_room.BOARDS_PER_ROUND * len(tables))
    for round in range(1, big_room.ROUNDS + 1):
        for table in tables:
            table.move_on(round)
            for board in (each["board"] for each in table.sitting(round)["boards"]):
                outcome = fake_data.outcome(fake_data.deal(Random(board)), random)
                table.post("/table/results", table.entry(round, board, outcome))
                time.sleep(max(0, (due := due + gap) - time.monotonic()))


async def _screen(ours: Service, browser: Browser, stream: str, path: str) -> None:
    async def follow() -> None:
        with await RawConnection(ours.port, browser).open() as events:
            async for _ in events.events(stream):
                with await RawConnection(ours.port, browser).open() as wire:
                    await wire.request(path)
                # This stands in for the server's own pause, which is sped up to almost nothing.
                await asyncio.sleep(0.25)

    await asyncio.sleep(Random(stream).uniform(0, _AWAKE))
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(follow(), _AWAKE)


async def _watch(server: psutil.Process) -> None:
    for hour in range(1, _HOURS + 1):
        seen = []
        for _ in range(12):
            await asyncio.sleep(_HOUR / 12)
            seen.append((server.memory_info().rss / 1e6, server.num_fds(), server.num_threads()))
        memory, files, threads = map(max, zip(*seen, strict=True))
        report(f"A long night at 40 tables, most memory in hour {hour}", memory, "MB")
        report("  most open connections and files", files, "")
        report("  most threads", threads, "")
