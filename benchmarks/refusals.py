"""Measures what it costs `trickbox import` to refuse each file that is far past a limit."""

import subprocess
import sys
import time
from pathlib import Path

from appliance.club.app import data_folder
from benchmarks.figures import report
from benchmarks.monsters import MONSTERS

# Memory is measured from a small process, since a child's peak starts from its parent's.
_WEIGHING = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:]);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
)


def measure_refusals(scratch: Path) -> None:
    with data_folder.owning(data := scratch / "refusing"):
        pass
    seconds, memory = {}, {}
    for name, refusal, write in MONSTERS:
        write(file := scratch / name)
        command = [sys.executable, "-m", "appliance", "import", str(file), "--data", str(data)]
        began = time.perf_counter()
        ran = subprocess.run(
            [sys.executable, "-c", _WEIGHING, *command], capture_output=True, text=True, check=True
        )
        seconds[name], memory[name] = time.perf_counter() - began, float(ran.stdout)
        file.unlink()
        if refusal not in ran.stderr or ran.stderr.count("\n") != 1:
            raise SystemExit(f"{name} was not refused in one line: {ran.stderr}")
    slowest, largest = (max(each, key=each.__getitem__) for each in (seconds, memory))
    report(f"Slowest of {len(MONSTERS)} refusals, {slowest}", seconds[slowest], "s", 10)
    report(f"  most memory, {largest}", memory[largest], "MiB", 1024)
