"""Times the calculations that need no server: rankings, movements, draws and competitions."""

import gc
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from appliance.club.app import data_folder
from appliance.club.competitions import club_competitions
from appliance.club.sessions import lifecycle
from appliance.model.results.scoring_methods import Method
from appliance.movements.contests import swiss_pairing
from benchmarks import big_room, long_history
from benchmarks.figures import report

_REPEATS = 7


def measure_ranking(scratch: Path) -> None:
    def once(data: Path, method: Method | None = None) -> float:
        gc.collect()
        with data_folder.open_for_reading(data) as club:
            began = time.perf_counter()
            _ = lifecycle.find_by_name(club, None).scored_as(method)
            return 1000 * (time.perf_counter() - began)

    data, larger = (big_room.played_out(scratch, tables) for tables in big_room.SIZES)
    runs = [(once(data), once(larger)) for _ in range(_REPEATS)]
    night, huge = map(median, zip(*runs, strict=True))
    report("40 tables by 26 boards, from SQLite to ranking", night, "ms", 50)
    for method in list(Method)[1:]:
        report(
            f"  as {method.words}", median(once(data, method) for _ in range(_REPEATS)), "ms", 50
        )
    report("The same at 400 tables", huge, "ms")
    report("  ratio", huge / night, "times", 15)


def measure_movements(_scratch: Path) -> None:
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


def measure_swiss(_scratch: Path, entrants: int = 200, rounds: int = 12) -> None:
    random, slowest = Random(1), 0.0
    scores, met = dict.fromkeys(range(entrants), 0), set[frozenset[int]]()
    for _ in range(rounds):
        began = time.perf_counter()
        meetings = swiss_pairing.draw(sorted(scores, key=lambda each: -scores[each]), met)
        slowest = max(slowest, time.perf_counter() - began)
        for one, other in meetings:
            won = random.randint(0, 20)
            scores[one], scores[other] = scores[one] + won, scores[other] + 20 - won
        met.update(map(frozenset, meetings))
    if len(met) != rounds * entrants // 2:
        raise SystemExit("The Swiss had a rematch.")
    report(f"A Swiss draw for {entrants}, slowest of {rounds} rounds", slowest, "s", 1)


def measure_competitions(scratch: Path) -> None:
    def once(held: int, pages: bool = False) -> float:
        gc.collect()
        with data_folder.open_for_reading(long_history.club_folder(scratch, held)) as club:
            began = time.perf_counter()
            book = club_competitions.competition_report(club)
            _ = book.files() if pages else book.ladders
            return time.perf_counter() - began

    runs = [(once(5_000), once(50_000), once(5_000, pages=True)) for _ in range(3)]
    usual, huge, written = map(median, zip(*runs, strict=True))
    report("Every competition over 5,000 sessions", usual, "s", 2)
    report("  with every page written, the players' too", written, "s")
    report("Every competition over 50,000 sessions", huge, "s")
    report("  ratio", huge / usual, "times", 10)
