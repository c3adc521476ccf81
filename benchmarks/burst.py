"""A whole night in which every table confirms each result at the same moment.

Every pair has a phone, which follows the changes at its table. North-South's phones do the scoring.
"""

import asyncio
import time
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import quantiles
from uuid import uuid4

from appliance.bridge.deals import Deal
from appliance.bridge.records import Record
from appliance.cli.simulation import fake_data
from appliance.cli.simulation.http_clients import Browser, Json, PlayerPhone
from appliance.cli.simulation.pairs_night import PIN
from appliance.formats.deals import DealFormat, files
from benchmarks.big_room import BOARDS_PER_ROUND, ROUNDS
from benchmarks.raw_http import RawConnection, decoded
from benchmarks.services import Service

# The screens are idle after this many seconds with no fetch. It is twice the time for which the
# server gathers its notices.
_IDLE_SECONDS = 0.5


@dataclass(frozen=True)
class Burst:
    """The timings, in seconds, of one result sent from every table at once."""

    ours: float  # This is the 95th percentile of the waits for an acknowledgement.
    bare: float
    screens_current: float


class Screen:
    """A simulated screen, which fetches what its real page does whenever there is a change.

    It makes one request at a time.
    """

    def __init__(self, port: int, browser: Browser, paths: list[str]) -> None:
        self._wire, self._events = RawConnection(port, browser), RawConnection(port, browser)
        self._paths = paths
        self._following: asyncio.Task[None] | None = None
        self.turn = asyncio.Lock()
        self.shown, self.fetched_at = b"", 0.0

    async def follow(self, stream: str) -> None:
        """Follows a change stream, in place of any that it was following."""
        await self.stop()
        self._following = asyncio.create_task(self._fetch_on_changes(stream))

    async def stop(self) -> None:
        if self._following:
            self._following.cancel()
            with suppress(asyncio.CancelledError):
                await self._following

    async def _fetch_on_changes(self, stream: str) -> None:
        try:
            await self._wire.open()
            async for _ in (await self._events.open()).events(stream):
                await self.fetch()
        finally:
            self._wire.close()
            self._events.close()

    async def fetch(self) -> None:
        async with self.turn:
            for path in self._paths:
                self.shown = await self._wire.request(path)
            self.fetched_at = time.perf_counter()

    async def send(self, path: str, body: object) -> float:
        """Posts a request, and returns the moment at which it was acknowledged."""
        async with self.turn:
            await self._wire.request(path, body)
        acknowledged = time.perf_counter()
        await self.fetch()
        return acknowledged


async def play_night(ours: Service, bare: Service, size: int, first_round: int) -> list[Burst]:
    """Plays the session from `first_round`, and returns the timings of each burst."""
    director = Browser(ours.address)
    director.post("/sign-in", {"pin": PIN})
    session = f"/console/sessions/{director.get('/console/sessions')[0]['id']}"
    deals = await _load_deals(director, session)
    ours.wait_for_opening_leads()
    players = _join(ours.address, director, session, first_round)
    phones = {each: Screen(ours.port, each, ["/table"]) for each in players}
    console_paths = ["/status", "/console/settings", "/console/sessions", session]
    console = Screen(ours.port, director, console_paths)
    display = Screen(ours.port, director, ["/room"])
    screens = [*phones.values(), console, display]
    for screen in (console, display):
        await screen.follow("/changes")
    yardsticks = [await RawConnection(bare.port).open() for _ in range(size)]

    async def send_bare(wire: RawConnection, entry: object) -> float:
        await wire.request("/table/results", entry)
        return time.perf_counter()

    bursts, random = [], Random(1)
    for round in range(first_round, ROUNDS + 1):
        for player in players:
            player.move_on(round)
        for player, phone in phones.items():
            await phone.follow(f"/changes?table={player.sitting(round)['table']}")
        scorers = [
            each for each in players if each.sitting(round)["own"] == each.sitting(round)["ns"]
        ]
        for index in range(BOARDS_PER_ROUND):
            boards = [each.sitting(round)["boards"][index]["board"] for each in scorers]
            entries = {
                phones[each]: each.entry(round, board, fake_data.outcome(deals[board], random))
                | {"id": uuid4().hex}
                for each, board in zip(scorers, boards, strict=True)
            }
            await _wait_until_idle(screens)
            bare_wait = await _p95(map(send_bare, yardsticks, entries.values()))
            began = time.perf_counter()
            wait = await _p95(phone.send("/table/results", each) for phone, each in entries.items())
            bursts.append(Burst(wait, bare_wait, await _wait_until_idle(screens) - began))

            for screen, path in ((console, session), (display, "/room")):
                _require_same(decoded(screen.shown), director.get(path))
            for player, phone in phones.items():
                _require_same(_on_screen(decoded(phone.shown)), _on_screen(player.refresh()))

    director.post(f"{session}/finish")
    director.http.get(f"{session}/export.zip").raise_for_status()
    await _wait_until_idle(screens)
    for screen in screens:
        await screen.stop()
    for wire in yardsticks:
        wire.close()
    return bursts


async def _load_deals(director: Browser, session: str) -> dict[int, Deal]:
    boards = [each["board"] for each in director.get(session)["boards"]]
    deals = {board: fake_data.deal(Random(board)) for board in boards}
    pbn = files.write(DealFormat.PBN, [Record.for_board(*each) for each in deals.items()])
    director.upload(f"{session}/deals/upload", "night.pbn", pbn).raise_for_status()
    while director.get(session)["hands"]["unsolved"]:
        if problem := director.get("/console/deal-sets")["analysis_problem"]:
            raise RuntimeError(problem)
        # Each solved deal changes the console, which would never be idle until they are done.
        await asyncio.sleep(1)
    return deals


def _join(address: str, director: Browser, session: str, round: int) -> list[PlayerPhone]:
    """Joins a phone for every pair, at its table for that round. The director accepts each."""
    plays, seats = director.get(f"{session}/plays", round=round), director.get(f"{session}/roster")
    tables = {play[side]: play["table"] for play in plays for side in ("ns", "ew")}
    phones = []
    for pair, table in tables.items():
        phone = PlayerPhone(address)
        phone.join(table, seats["seats"][pair][0])
        director.post(f"{session}/devices/{phone.seated['claim']}", {"accept": True})
        phones.append(phone)
    return phones


async def _p95(sends: Iterable[Awaitable[float]]) -> float:
    began = time.perf_counter()
    return quantiles(await asyncio.gather(*sends), n=20)[-1] - began


async def _wait_until_idle(screens: list[Screen]) -> float:
    """Waits until the screens have stopped fetching, and returns the moment when they did."""
    await asyncio.sleep(_IDLE_SECONDS)
    while True:
        last = max(each.fetched_at for each in screens)
        if time.perf_counter() - last > _IDLE_SECONDS and not any(e.turn.locked() for e in screens):
            return last
        await asyncio.sleep(0.05)


def _on_screen(view: Json) -> tuple[list[bool], list[int]]:
    """Returns which of the round's boards are in, and the length of each traveller."""
    seated = view["seated"]
    boards = seated["rounds"][seated["round"] - 1]["boards"]
    return [each["done"] for each in boards], [len(each["lines"]) for each in seated["travellers"]]


def _require_same(shown: object, true: object) -> None:
    if shown != true:
        raise RuntimeError("a screen was left out of date")
