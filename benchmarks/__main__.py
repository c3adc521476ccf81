"""Measures each target, and prints it beside its limit. Name some parts to run only those."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    analysts,
    calculations,
    going_home,
    long_lists,
    long_night,
    old_club,
    refusals,
    screens,
    serving,
    taps,
    waits,
)

_PARTS = {
    "night": serving.measure_night,
    "huge-night": serving.measure_huge_night,
    "long-night": long_night.measure_long_night,
    "analysts": analysts.measure_analysts,
    "going-home": going_home.measure_going_home,
    "start": serving.measure_start,
    "old-start": old_club.measure_start,
    "old-stick": old_club.measure_night_with_stick,
    "old-waits": waits.measure_waits,
    "old-lists": long_lists.measure_lists,
    "old-memory": old_club.measure_memory,
    "page": screens.measure_table_page,
    "ranking": calculations.measure_ranking,
    "competitions": calculations.measure_competitions,
    "taps": screens.measure_starting_a_night,
    "second-week": taps.measure_a_second_week,
    "refusals": refusals.measure_refusals,
    "movements": calculations.measure_movements,
    "swiss": calculations.measure_swiss,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - _PARTS.keys():
        raise SystemExit(f"There is no {', '.join(unknown)}. The parts are {', '.join(_PARTS)}.")
    # The system's temporary folder is avoided. It may be in memory, where a commit costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=".") as scratch:
        for part in sys.argv[1:] or _PARTS:
            _PARTS[part](Path(scratch))
