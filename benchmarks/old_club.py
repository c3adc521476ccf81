"""Compares what a night costs after ten years with what it costs after a few weeks."""

import asyncio
import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean, median

import psutil

from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import PIN, pairs_night
from appliance.club.app import data_folder
from appliance.club.core.background import run_periodically
from appliance.club.export import session_export
from appliance.club.ports.hardware import FolderStamp
from appliance.club.sessions import lifecycle
from appliance.device.volume import MountedVolume
from benchmarks import big_room, burst, whole_nights
from benchmarks.figures import report
from benchmarks.services import Service, running
from benchmarks.whole_nights import SIZES, TABLES

_STARTS = 7
# This many of the stick's latest folders have a session file. The box opens none older.
_WITH_SESSION_FILES = 40


def measure_start(scratch: Path) -> None:
    def once(nights: int) -> float:
        with running(whole_nights.club_folder(scratch, nights)) as service:
            return service.seconds_to_first_page

    young, old = map(median, zip(*(map(once, SIZES) for _ in range(_STARTS)), strict=True))
    report(f"Start to first page, after {SIZES[0]} nights", young, "s")
    report(f"  after {SIZES[1]:,}", old, "s")
    report("  ratio", old / young, "times", 1.3)
    few, many = (_bytes_in(whole_nights.club_folder(scratch, each)) for each in SIZES)
    each_night = (many - few) / (SIZES[1] - SIZES[0])
    report("An 11-table night, stored, with its copy", each_night / 1e3, "kB", 150)


@dataclass(frozen=True)
class _Night:
    bytes_in_a_round: float
    seconds_to_safe: float
    first_backup_seconds: float
    backup_bytes: int


def measure_night_with_stick(scratch: Path) -> None:
    young, old = (_night_with_stick(scratch, each) for each in SIZES)
    report(f"Written in a round, after {SIZES[0]} nights", young.bytes_in_a_round / 1e6, "MB")
    report(f"  after {SIZES[1]:,}", old.bytes_in_a_round / 1e6, "MB", 5)
    report("  ratio", old.bytes_in_a_round / young.bytes_in_a_round, "times", 1.5)
    report(f"From finishing to safe to remove, after {SIZES[0]} nights", young.seconds_to_safe, "s")
    report(f"  after {SIZES[1]:,}", old.seconds_to_safe, "s")
    report("  ratio", old.seconds_to_safe / young.seconds_to_safe, "times", 3)
    report(f"A newly named club's stick, after {SIZES[1]:,}", old.first_backup_seconds, "s")
    report("  its backup", old.backup_bytes / 1e6, "MB")


def measure_memory(scratch: Path) -> None:
    data = whole_nights.copy(scratch, SIZES[1], "memory")
    with data_folder.open_for_writing(data) as club:
        big_room.start_night(club, 40)
    samples: list[int] = []
    with (
        running(data) as ours,
        running(scratch, bare=True) as bare,
        run_periodically(lambda: samples.append(_resident(ours)), 0.05),
    ):
        asyncio.run(burst.play_night(ours, bare, 40, 1))
    report(f"Peak memory on a 40-table night, after {SIZES[1]:,}", max(samples) / 1e6, "MB", 180)
    shutil.rmtree(data)


@contextmanager
def box_with_stick(data: Path) -> Iterator[tuple[Service, Browser]]:
    """Runs a mock box, with its director signed in and a stick that is not yet named."""
    (stick := data.with_name(f"{data.name}-sticks") / "club").mkdir(parents=True)
    _put_session_folders(data, MountedVolume(stick))
    with running(data, sticks=stick.parent) as box, closing(Browser(box.address)) as console:
        console.post("/sign-in", {"pin": PIN})
        # The adapter makes room for all the phones.
        console.post(f"{box.address}/mock/adapter", {"plugged_in": True})
        wait_until_safe(console)
        yield box, console
    shutil.rmtree(stick.parent)
    shutil.rmtree(data)


def name_the_stick(console: Browser) -> None:
    """Makes the stick the club's, and waits for its first backup."""
    (stick,) = console.get("/console/box")["hardware"]["sticks"]
    console.post("/console/box/club-stick", {"stick": stick["id"]})
    wait_until_safe(console, backup="")


def wait_until_safe(console: Browser, backup: str | None = None) -> None:
    """Waits until the stick is safe to remove.

    With `backup`, it also waits until the stick has a backup whose occasion begins with that text.
    """
    while True:
        sticks = console.get("/console/box")["hardware"]["sticks"]
        if sticks and (state := sticks[0]["visit"]["state"]) != "writing":
            if state != "safe":
                raise RuntimeError(f"the stick was left {state}")
            offers = [e for e in console.get("/console/backups") if e["place"] == "stick"]
            if backup is None or any(e["about"]["occasion"].startswith(backup) for e in offers):
                return
        time.sleep(0.05)


def _night_with_stick(scratch: Path, nights: int) -> _Night:
    data, details = whole_nights.copy(scratch, nights, "stick"), {"title": "Pairs"}
    with box_with_stick(data) as (box, console):
        began = time.perf_counter()
        name_the_stick(console)
        first_backup, process, written = time.perf_counter() - began, psutil.Process(box.pid), []
        members = [each["id"] for each in console.get("/console/members")]
        with pairs_night(
            box.address, console, details | {"date": "2026-01-01"}, TABLES, Random(2)
        ) as now:
            now.load_deals()
            now.seat(members[: 4 * TABLES])
            whole_nights.wait_for_analysis(console, now.path)
            for round in range(1, now.rounds + 1):
                before = process.io_counters().write_bytes
                now.play(round)
                wait_until_safe(console, backup=f"after round {round} ")
                written.append(process.io_counters().write_bytes - before)
            began = time.perf_counter()
            now.finish()
            wait_until_safe(console, backup="at the end of Pairs")
            to_safe = time.perf_counter() - began
        (backup,) = data.with_name(f"{data.name}-sticks").rglob("backup-*.trickbox")
        # The first round has the start of the night in it, and the last has the provisional files.
        return _Night(mean(written[1:-1]), to_safe, first_backup, backup.stat().st_size)


def _put_session_folders(data: Path, volume: MountedVolume) -> None:
    with data_folder.open_for_reading(data) as club:
        for number, session in enumerate(lifecycle.every(club)):
            has_file, date = number < _WITH_SESSION_FILES, str(session.details.date)
            files = dict(
                [session_export.as_file(club, session.id) if has_file else ("note.txt", b"")]
            )
            volume.put(f"{date} earlier", FolderStamp(f"earlier {session.id}", date=date), files)


def _bytes_in(data: Path) -> int:
    return sum(512 * each.stat().st_blocks for each in data.rglob("*"))


def _resident(service: Service) -> int:
    """Returns the memory used by the service and its children, except DDS.

    What a child shares with other processes is not counted.
    """
    process = psutil.Process(service.pid)
    total = process.memory_info().rss
    for child in process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if child.cmdline() != process.cmdline() and "dds" not in " ".join(child.cmdline()):
                total += child.memory_full_info().uss
    return total
