"""Measures the console's lists and its search in an old club, and whether they hold up a result."""

import time
from contextlib import closing
from pathlib import Path
from statistics import median

from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import PIN
from benchmarks import waits, whole_nights
from benchmarks.figures import report
from benchmarks.services import running
from benchmarks.whole_nights import SIZES

_MEMBERS, _RUNS = 2_000, 7
_REQUESTS = {
    "the list of sessions": ("/console/session-list", ""),
    "the list of members": ("/console/member-list", ""),
    "a search for a surname": ("/console/search", "dunmore"),
    "a search for a date": ("/console/search", "3 march 2017"),
    "what is still owed": ("/console/outstanding", ""),
}


def measure_lists(scratch: Path) -> None:
    data = whole_nights.copy(scratch, SIZES[1], "lists")
    with running(data) as ours, closing(Browser(ours.address)) as console:
        console.post("/sign-in", {"pin": PIN})
        waits.import_members(console, _MEMBERS - len(console.get("/console/member-list")))
        print(f"After {SIZES[1]:,} nights, with {_MEMBERS:,} members")
        for what, request in _REQUESTS.items():
            report(f"  {what}", median(_seconds(console, *request) for _ in range(_RUNS)), "s")
        director = waits.Director(ours.address, waits.start_session(console))
        print("Longest wait of a result")
        with director.timing("all of those, without a pause"):
            for request in list(_REQUESTS.values()) * _RUNS:
                _seconds(console, *request)


def _seconds(console: Browser, path: str, query: str) -> float:
    began = time.perf_counter()
    console.http.get(path, params={"q": query}).raise_for_status()
    return time.perf_counter() - began
