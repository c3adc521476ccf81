"""Measures how long a result waits while a room full of people play hands again."""

import asyncio
import itertools
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles

from appliance.bridge.contracts import Strain
from appliance.bridge.play_position import PlayPosition
from appliance.bridge.seats import Seat
from appliance.cli.simulation import fake_data
from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import PIN
from benchmarks import big_room
from benchmarks.figures import report
from benchmarks.raw_http import RawConnection
from benchmarks.services import Service, running

_ANALYSTS, _TABLES = 30, 14
_RESULTS, _BETWEEN_RESULTS = 100, 0.1  # The second is in seconds.
_BETWEEN_CARDS = 0.5  # This many seconds is far quicker than anybody thinks.


def measure_analysts(scratch: Path) -> None:
    with running(big_room.played_out(scratch, _TABLES, 1)) as service:
        alone, beside, taps = asyncio.run(_measure(service))
    report(f"A result while {_ANALYSTS} analysts play, median", 1000 * median(beside), "ms")
    report("  the same with no analysts", 1000 * median(alone), "ms")
    report("  the longest wait", max(beside), "s", 1)
    report(f"  an analyst's wait for each of {len(taps)} cards, median", 1000 * median(taps), "ms")
    report("  the same, 95th percentile", 1000 * quantiles(taps, n=20)[-1], "ms")


async def _measure(service: Service) -> tuple[list[float], list[float], list[float]]:
    """Returns the waits of results alone, of results beside the analysts, and of the analysts."""
    alone = await asyncio.to_thread(_correct_results, service)
    taps: list[float] = []
    async with asyncio.TaskGroup() as group:
        analysts = [group.create_task(_analyse(service, seed, taps)) for seed in range(_ANALYSTS)]
        beside = await asyncio.to_thread(_correct_results, service)
        for each in analysts:
            each.cancel()
    return alone, beside, taps


def _correct_results(service: Service) -> list[float]:
    """Corrects one result again and again, and returns how long each took to be acknowledged."""
    waits = []
    with closing(Browser(service.address)) as console:
        console.post("/sign-in", {"pin": PIN})
        session = f"/console/sessions/{console.get('/console/sessions')[0]['id']}"
        for tricks in itertools.islice(itertools.cycle(range(14)), _RESULTS):
            play = console.get(f"{session}/plays", table=1, round=1)[0]
            outcome = {"kind": "played", "contract": "7CXX", "declarer": "N", "tricks": tricks}
            began = time.perf_counter()
            console.post(
                f"{session}/results", {**play, "saw": play["revision"], "outcome": outcome}
            )
            waits.append(time.perf_counter() - began)
            time.sleep(_BETWEEN_RESULTS)
    return waits


async def _analyse(service: Service, seed: int, waits: list[float]) -> None:
    """Plays fresh deals at random until it is cancelled, and notes the wait for each card."""
    random = Random(seed)
    with closing(Browser(service.address)) as phone:
        phone.http.cookies.set("trickbox_phone", f"analyst-{seed}")
        wire = await RawConnection(service.port, phone).open()
    with wire:
        while True:
            deal, strain = fake_data.deal(random), random.choice(list(Strain))
            position, played = PlayPosition.reached(deal, strain, Seat.SOUTH), list[str]()
            while not position.is_over:
                began = time.perf_counter()
                sent = {"deal": str(deal), "strain": strain, "declarer": "S", "played": played}
                await wire.request("/analysis", sent)
                waits.append(time.perf_counter() - began)
                card = random.choice(position.legal_cards)
                position, played = position.after(card), [*played, str(card)]
                await asyncio.sleep(2 * _BETWEEN_CARDS * random.random())
