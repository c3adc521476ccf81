"""Measures the longest that a result waits while an old club's box does a long job."""

import datetime
import itertools
import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import PIN
from appliance.club.core.background import run_periodically
from benchmarks import old_club, whole_nights
from benchmarks.figures import report
from benchmarks.whole_nights import SIZES, TABLES

_IMPORTED_NIGHTS, _LISTED_MEMBERS, _BOARDS = 520, 19_000, 24
_KBS_TRAVELLERS, _KBS_STANDINGS, _KBS_MEMBERS = 2, 3, 10  # These are KBS's record types.
_BETWEEN_RESULTS = 0.05  # seconds
_CHECK_SECONDS = 90  # The background check begins and ends within this time from the start.


class Director:
    """Corrects one result again and again, and notes how long each took to be acknowledged."""

    def __init__(self, address: str, session: str) -> None:
        self._console, self._session = Browser(address), session
        self._console.post("/sign-in", {"pin": PIN})
        self._tricks = itertools.cycle(range(6, 13))
        self._waits: list[float] = []

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        self._waits, began = [], time.perf_counter()
        with run_periodically(self._enter, _BETWEEN_RESULTS):
            yield
        if float("inf") in self._waits:
            raise RuntimeError(f"a result was refused during {what}")
        report(f"  during {what}, of {time.perf_counter() - began:.0f} s", max(self._waits), "s", 1)

    def _enter(self) -> None:
        outcome = {
            "kind": "played",
            "contract": "2S",
            "declarer": "N",
            "tricks": next(self._tricks),
        }
        self._waits.append(float("inf"))
        began = time.perf_counter()  # Fetching the play is timed too, since it may have to wait.
        play = self._console.get(f"{self._session}/plays", table=1, board=1)[0]
        correction = {**play, "saw": play["revision"], "outcome": outcome}
        self._console.post(f"{self._session}/results", correction)
        self._waits[-1] = time.perf_counter() - began


def measure_waits(scratch: Path) -> None:
    history = _kbs_database(scratch / "kbs.db")
    with old_club.box_with_stick(whole_nights.copy(scratch, SIZES[1], "waits")) as (box, console):
        director = Director(box.address, start_session(console))
        print(f"Longest wait of a result, after {SIZES[1]:,} nights")
        with director.timing("the check of everything"):
            time.sleep(_CHECK_SECONDS)
        with director.timing("a downloaded backup"):
            console.http.get("/console/backups/download").raise_for_status()
        with director.timing("a stick's first backup"):
            old_club.name_the_stick(console)
        with director.timing("an erasure"):
            console.post(f"/console/members/{console.get('/console/members')[0]['id']}/erase")
        with director.timing(f"an import of {_IMPORTED_NIGHTS} nights"):
            _import_history(console, history)
        with director.timing(f"an import of {_LISTED_MEMBERS:,} members"):
            import_members(console, _LISTED_MEMBERS)


def start_session(console: Browser) -> str:
    """Starts a session with a movement, and returns its path."""
    new = {"details": {"title": "Pairs", "date": "2026-01-01"}, "tables": TABLES}
    session = f"/console/sessions/{console.post('/console/sessions', new)['id']}"
    best = console.get(f"{session}/movements", tables=TABLES)[0]
    console.post(f"{session}/room", {"tables": TABLES, "movement": best})
    return session


def _import_history(console: Browser, content: bytes) -> None:
    console.http.timeout = 600
    console.upload("/console/imports/bench/files", "data.db", content).raise_for_status()
    console.post("/console/imports/bench/preview")
    said = console.post("/console/imports/bench/take", {"answers": {}})["summary"]
    if not said.startswith(f"Imported {_IMPORTED_NIGHTS} sessions"):
        raise RuntimeError(said)


def import_members(console: Browser, count: int) -> None:
    rows = (f"{_name(n)},{_name(n + 7)},{800_000 + n}" for n in range(count))
    listed = "\n".join(("Forename,Surname,National number", *rows)).encode()
    for step in ("preview", "import"):
        console.upload(f"/console/member-list/{step}", "members.csv", listed).raise_for_status()


def _name(number: int) -> str:
    return "".join(Random(number).choices("abcdefghijklmnopqrstuvwxyz", k=7)).title()


def _kbs_database(path: Path) -> bytes:
    """Returns a KBS database of ten years of weekly 11-table nights, with travellers."""
    random, pairs = Random(3), 2 * TABLES
    people = [[n, _name(-n), _name(n + 9_000), "", "", "", ""] for n in range(1, 301)]
    records: list[tuple[str, int, object]] = [("0", _KBS_MEMBERS, ["Id,Surname,Forename", *people])]
    for week in range(_IMPORTED_NIGHTS):
        key = f"{datetime.date(2014, 12, 30) - datetime.timedelta(weeks=week):%Y%m%d}"
        seats = random.sample(range(1, len(people) + 1), 2 * pairs)
        standings = [
            {"pair": f"{seats[2 * n]}_{seats[2 * n + 1]}", "matchpair": str(n + 1)}
            | {"pos": str(n + 1), "percent": f"{61 - n:.2f}", "score": "0", "master": 0}
            for n in range(pairs)
        ]
        travellers = [
            [board, [_line(table, board, random) for table in range(TABLES)]]
            for board in range(1, _BOARDS + 1)
        ]
        records.append((key, _KBS_STANDINGS, {"array": [standings], "maxmp": None}))
        records.append((key, _KBS_TRAVELLERS, {"boards": travellers}))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE Data (sess TEXT, type INTEGER, json TEXT)")
        db.executemany(
            "INSERT INTO Data VALUES (?, ?, ?)", [(*e[:2], json.dumps(e[2])) for e in records]
        )
    return path.read_bytes()


def _line(table: int, board: int, random: Random) -> str:
    opponents = TABLES + 1 + (table + (board - 1) // 3) % TABLES
    return f"{table + 1} {opponents} {random.randint(1, 4)}s{random.choice(['', '+1', '-1'])} n"
