"""Measures each target, and prints it beside its limit."""

import asyncio
import gc
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from appliance.club import competing, folder, sessions
from appliance.model.rules import Method
from appliance.movements.contests import swiss
from benchmarks import big_room, burst, long_history, page_size
from benchmarks.services import running

_BURSTS = 15
_REPEATS = 7


def report(what: str, figure: float, unit: str, limit: float | None = None) -> None:
    verdict = "" if limit is None else f"{'within' if figure <= limit else 'OVER'} {limit:g}"
    print(f"{what:<52}{figure:8.2f} {unit:<6}{verdict}", flush=True)


def measure_night(data: Path) -> None:
    card = big_room.set_out(data)
    with running(data) as ours, running(data, bare=True) as bare:
        report("Table page, first load", page_size.first_load(ours.address + card) / 1000, "kB", 40)
        # The last bursts of the night have the most results behind them.
        bursts = asyncio.run(burst.play_night(ours, bare))[-_BURSTS:]
        resident = psutil.Process(ours.pid).memory_info().rss
    wait, bare_wait = median(each.ours for each in bursts), median(each.bare for each in bursts)
    report("40 results at once, 95th percentile", 1000 * wait, "ms")
    report("  the same to a bare route", 1000 * bare_wait, "ms")
    report("  ratio", wait / bare_wait, "times", 3)
    report("  every screen current, slowest burst", max(b.screens_current for b in bursts), "s", 1)
    report("Memory after that night and its export", resident / 1e6, "MB", 120)


def measure_ranking(data: Path) -> None:
    def once(data: Path, method: Method | None = None) -> float:
        gc.collect()
        with folder.visiting(data) as club:
            began = time.perf_counter()
            _ = sessions.named(club, None).scored_as(method)
            return 1000 * (time.perf_counter() - began)

    big_room.played_out(data / "huge", 10 * big_room.TABLES)
    gc.freeze()  # as the service does
    runs = [(once(data), once(data / "huge")) for _ in range(_REPEATS)]
    night, huge = map(median, zip(*runs, strict=True))
    report("That night from SQLite to ranking", night, "ms", 50)
    for method in list(Method)[1:]:
        report(
            f"  as {method.words}", median(once(data, method) for _ in range(_REPEATS)), "ms", 50
        )
    report("The same at 400 tables", huge, "ms")
    report("  ratio", huge / night, "times", 15)


def measure_start(data: Path) -> None:
    def once(folder: Path, bare: bool = False) -> float:
        with running(folder, bare) as service:
            return service.seconds_to_first_page

    starts = [(once(data), once(data, bare=True)) for _ in range(_REPEATS)]
    ours, bare = map(median, zip(*starts, strict=True))
    report("Start to first page", ours, "s", 1.5)
    report("  a bare FastAPI and SQLModel app", bare, "s")
    report("  ratio", ours / bare, "times", 2)
    report("  a club's first start, which makes the database", once(data / "new"), "s")


def measure_movements() -> None:
    def once(tables: float) -> float:
        command = ["movement", "list", "--tables", str(tables), "--boards", "21-28", "--json"]
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "appliance", *command], check=True, capture_output=True
        )
        return time.perf_counter() - began

    first = {pairs / 2: once(pairs / 2) for pairs in range(4, 81)}
    suspects = sorted(first, key=first.__getitem__)[-5:]
    seconds, tables = max((median(once(each) for _ in range(3)), each) for each in suspects)
    report(f"`movement list` at its slowest, {tables:g} tables", seconds, "s", 1)


def measure_swiss(entrants: int = 200, rounds: int = 12) -> None:
    random, slowest = Random(1), 0.0
    scores, met = dict.fromkeys(range(entrants), 0), set[frozenset[int]]()
    for _ in range(rounds):
        began = time.perf_counter()
        meetings = swiss.draw(sorted(scores, key=lambda each: -scores[each]), met)
        slowest = max(slowest, time.perf_counter() - began)
        for one, other in meetings:
            won = random.randint(0, 20)
            scores[one], scores[other] = scores[one] + won, scores[other] + 20 - won
        met.update(map(frozenset, meetings))
    if len(met) != rounds * entrants // 2:
        raise SystemExit("The Swiss had a rematch.")
    report(f"A Swiss draw for {entrants}, slowest of {rounds} rounds", slowest, "s", 1)


def measure_competitions(data: Path) -> None:
    def once(held: int, pages: bool = False) -> float:
        gc.collect()
        with folder.visiting(data / str(held)) as club:
            began = time.perf_counter()
            book = competing.book(club)
            _ = book.files() if pages else book.ladders
            return time.perf_counter() - began

    for held in (5_000, 50_000):
        long_history.set_out(data / str(held), held, with_boards=held == 5_000)
    runs = [(once(5_000), once(50_000), once(5_000, pages=True)) for _ in range(3)]
    usual, huge, written = map(median, zip(*runs, strict=True))
    report("Every competition over 5,000 sessions", usual, "s", 2)
    report("  with every page written, the players' too", written, "s")
    report("Every competition over 50,000 sessions", huge, "s")
    report("  ratio", huge / usual, "times", 10)


if __name__ == "__main__":
    # Not the system's temporary folder: that may be in memory, where a commit costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=".") as scratch:
        measure_night(Path(scratch))
        measure_ranking(Path(scratch))
        measure_start(Path(scratch))
        measure_competitions(Path(scratch))
    measure_movements()
    measure_swiss()
