"""Measures the end of a night, when the whole room opens its results and saves them."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from appliance.bridge.records import Record
from appliance.cli.simulation import fake_data
from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import PIN
from appliance.formats.deals import DealFormat, files
from benchmarks import big_room
from benchmarks.figures import report
from benchmarks.services import Service, running
from benchmarks.whole_nights import wait_for_analysis

_TABLES, _BOARDS = 14, big_room.ROUNDS * big_room.BOARDS_PER_ROUND


def measure_going_home(scratch: Path) -> None:
    with running(big_room.played_out(scratch, _TABLES)) as service:
        session, pairs = _finish(service)
        with ThreadPoolExecutor(len(pairs)) as room:
            waits = list(room.map(lambda pair: _go_home(service.address, session, pair), pairs))
    opening, saving, sizes = zip(*waits, strict=True)
    report(f"{len(pairs)} phones open their results at once, median wait", median(opening), "s")
    report("  they then all save the page, longest wait", max(saving), "s")
    report(f"  the saved page, for {_TABLES} tables with deals", max(sizes) / 1000, "kB", 300)


def _finish(service: Service) -> tuple[str, list[str]]:
    """Loads the deals, lets DDS solve them and finishes. Returns the session's and pairs' ids."""
    records = [Record.for_board(n, fake_data.deal(Random(n))) for n in range(1, _BOARDS + 1)]
    with closing(Browser(service.address)) as console:
        console.post("/sign-in", {"pin": PIN})
        session = console.get("/console/sessions")[0]["id"]
        path = f"/console/sessions/{session}"
        console.upload(f"{path}/deals/upload", "deals.pbn", files.write(DealFormat.PBN, records))
        wait_for_analysis(console, path)
        service.wait_for_opening_leads()
        console.post(f"{path}/finish")
        return session, [each["id"] for each in console.get(path)["pairs"]]


def _go_home(address: str, session: str, pair: str) -> tuple[float, float, int]:
    """Returns the seconds to open the results and to save the page, and the page's size."""
    with closing(Browser(address)) as phone:
        phone.get("/table")
        began = time.perf_counter()
        phone.get("/table/evening", session=session)
        opened = time.perf_counter()
        wanted = {"session": session, "pair": pair, "kind": "html"}
        page = phone.http.get("/table/evening/file", params=wanted).raise_for_status()
        return opened - began, time.perf_counter() - opened, len(page.content)
