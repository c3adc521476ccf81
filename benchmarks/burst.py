"""A whole night in which every table confirms each result at the same moment."""

import asyncio
import time
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass
from random import Random
from statistics import quantiles

from appliance.bridge.records import Record
from appliance.cli import invention
from appliance.cli.browsers import Browser, TablePhone
from appliance.cli.night import PIN
from appliance.formats.deals import Form, files
from benchmarks.big_room import BOARDS_PER_ROUND, ROUNDS
from benchmarks.services import Service
from benchmarks.wire import Wire, decoded

_QUIET = 0.5  # seconds with no fetch: twice the time for which the server gathers its notices


@dataclass(frozen=True)
class Burst:
    """In seconds."""

    ours: float  # the 95th percentile of the waits for an acknowledgement
    bare: float
    screens_current: float


class Screen:
    """Fetches what its real page fetches, one thing at a time, whenever it is told of a change."""

    def __init__(self, port: int, browser: Browser, stream: str, paths: list[str]) -> None:
        self._wire, self._events = Wire(port, browser), Wire(port, browser)
        self._stream, self._paths = stream, paths
        self.turn = asyncio.Lock()
        self.shown, self.fetched_at = b"", 0.0

    async def follow(self) -> None:
        try:
            await self._wire.open()
            async for _ in (await self._events.open()).events(self._stream):
                await self.fetch()
        finally:
            self._wire.close()
            self._events.close()

    async def fetch(self) -> None:
        async with self.turn:
            for path in self._paths:
                self.shown = await self._wire.ask(path)
            self.fetched_at = time.perf_counter()

    async def send(self, path: str, body: object) -> float:
        """Gives the moment at which it was acknowledged."""
        async with self.turn:
            await self._wire.ask(path, body)
        acknowledged = time.perf_counter()
        await self.fetch()
        return acknowledged


async def play_night(ours: Service, bare: Service, size: int, first_round: int) -> list[Burst]:
    director, tables = Browser(ours.address), [TablePhone(ours.address) for _ in range(size)]
    director.post("/sign-in", {"pin": PIN})
    for number, table in enumerate(tables, 1):
        table.claim(number)
    session = f"/console/sessions/{tables[0].session}"
    deals = {
        each["board"]: invention.deal(Random(each["board"]))
        for each in director.get(session)["boards"]
    }
    pbn = files.write(Form.PBN, [Record.of(*each) for each in deals.items()])
    director.upload(f"{session}/deals/upload", "night.pbn", pbn).raise_for_status()
    while director.get(session)["hands"]["unsolved"]:
        if problem := director.get("/console/deal-sets")["analysis_problem"]:
            raise RuntimeError(problem)
        await asyncio.sleep(1)  # each answer changes the console, which would never be quiet
    phones = [
        Screen(ours.port, table, f"/changes?table={number}", ["/table"])
        for number, table in enumerate(tables, 1)
    ]
    console_paths = ["/status", "/console/settings", "/console/sessions", session]
    console = Screen(ours.port, director, "/changes", console_paths)
    display = Screen(ours.port, director, "/changes", ["/room"])
    screens = [*phones, console, display]
    following = [asyncio.create_task(screen.follow()) for screen in screens]
    yardsticks = [await Wire(bare.port).open() for _ in tables]

    async def send_bare(wire: Wire, entry: object) -> float:
        await wire.ask("/table/results", entry)
        return time.perf_counter()

    bursts, random = [], Random(1)
    for round in range(first_round, ROUNDS + 1):
        for table in tables:
            table.move_on(round)
        for index in range(BOARDS_PER_ROUND):
            boards = [table.sitting(round)["boards"][index]["board"] for table in tables]
            entries = [
                table.entry(round, board, invention.outcome(deals[board], random))
                for table, board in zip(tables, boards, strict=True)
            ]
            await _quiet(screens)
            bare_wait = await _p95(map(send_bare, yardsticks, entries))
            began = time.perf_counter()
            wait = await _p95(
                p.send("/table/results", e) for p, e in zip(phones, entries, strict=True)
            )
            bursts.append(Burst(wait, bare_wait, await _quiet(screens) - began))

            for screen, path in ((console, session), (display, "/room")):
                _require_same(decoded(screen.shown), director.get(path))
            for phone, table in zip(phones, tables, strict=True):
                table.refresh()
                _require_same(
                    *(_lines(each) for each in (decoded(phone.shown)["seated"], table.seated))
                )

    director.post(f"{session}/finish")
    director.http.get(f"{session}/export.zip").raise_for_status()
    await _quiet(screens)
    for task in following:
        task.cancel()
    for wire in yardsticks:
        wire.close()
    return bursts


async def _p95(sends: Iterable[Awaitable[float]]) -> float:
    began = time.perf_counter()
    return quantiles(await asyncio.gather(*sends), n=20)[-1] - began


async def _quiet(screens: list[Screen]) -> float:
    """Wait until the screens have stopped fetching, and give the moment at which they did."""
    await asyncio.sleep(_QUIET)
    while True:
        last = max(each.fetched_at for each in screens)
        if time.perf_counter() - last > _QUIET and not any(e.turn.locked() for e in screens):
            return last
        await asyncio.sleep(0.05)


def _lines(seated: dict[str, list[dict[str, list[object]]]]) -> list[int]:
    return [len(traveller["lines"]) for traveller in seated["travellers"]]


def _require_same(shown: object, true: object) -> None:
    if shown != true:
        raise RuntimeError("a screen was left out of date")
