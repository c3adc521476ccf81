"""Measures how soon `trickbox serve` starts, and how it copes with a busy night."""

import asyncio
from pathlib import Path
from statistics import median

import psutil

from benchmarks import big_room, burst
from benchmarks.figures import report
from benchmarks.services import running

_BURSTS = 15  # Only the night's last bursts count, since they have the most results behind them.
_REPEATS = 7


def measure_night(scratch: Path) -> None:
    big_room.set_out(scratch / "night", 40)
    _night(scratch / "night", 40, 1, limits=(2, 1, 180))


def measure_huge_night(scratch: Path) -> None:
    """Measures 400 tables. Only the last two rounds are played through the server."""
    _night(big_room.played_out(scratch, 400, big_room.ROUNDS - 2), 400, big_room.ROUNDS - 1)


def _night(
    data: Path, tables: int, first_round: int, limits: tuple[float | None, ...] = (None,) * 3
) -> None:
    with running(data) as ours, running(data, bare=True) as bare:
        bursts = asyncio.run(burst.play_night(ours, bare, tables, first_round))[-_BURSTS:]
        resident = psutil.Process(ours.pid).memory_info().rss
    wait, bare_wait = median(each.ours for each in bursts), median(each.bare for each in bursts)
    slowest = max(each.screens_current for each in bursts)
    report(f"{tables} results at once, 95th percentile", 1000 * wait, "ms")
    report("  the same to a bare route", 1000 * bare_wait, "ms")
    report("  ratio", wait / bare_wait, "times", limits[0])
    report("  every screen current, slowest burst", slowest, "s", limits[1])
    report("  memory after that night and its export", resident / 1e6, "MB", limits[2])


def measure_start(scratch: Path) -> None:
    def once(folder: Path, bare: bool = False) -> float:
        with running(folder, bare) as service:
            return service.seconds_to_first_page

    usual, huge = (big_room.played_out(scratch, tables) for tables in big_room.SIZES)
    starts = [(once(usual), once(usual, bare=True), once(huge)) for _ in range(_REPEATS)]
    ours, bare, larger = map(median, zip(*starts, strict=True))
    report("Start to first page, after a 40-table night", ours, "s", 1.5)
    report("  a bare FastAPI and SQLModel app", bare, "s")
    report("  ratio", ours / bare, "times", 2)
    report("  after a 400-table night", larger, "s")
    report("  a club's first start, which makes the database", once(scratch / "new"), "s")
