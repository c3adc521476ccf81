"""Measures what it costs `trickbox import` to refuse each file that is far past a limit."""

import subprocess
import sys
import time
from pathlib import Path

from appliance.club.app import data_folder
from benchmarks.figures import report
from benchmarks.oversized_files import OVERSIZED_FILES

# Memory is measured from a small process, since a child's peak starts from its parent's.
_PEAK_MEMORY_SCRIPT = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:]);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
)


def measure_refusals(scratch: Path) -> None:
    with data_folder.open_for_writing(data := scratch / "refusing"):
        pass
    seconds, memory = {}, {}
    for name, refusal, write in OVERSIZED_FILES:
        write(file := scratch / name)
        command = [sys.executable, "-m", "appliance", "import", str(file), "--data", str(data)]
        began = time.perf_counter()
        ran = subprocess.run(
            [sys.executable, "-c", _PEAK_MEMORY_SCRIPT, *command],
            capture_output=True,
            text=True,
            check=True,
        )
        seconds[name], memory[name] = time.perf_counter() - began, float(ran.stdout)
        file.unlink()
        if refusal not in ran.stderr or ran.stderr.count("\n") != 1:
            raise SystemExit(f"{name} was not refused in one line: {ran.stderr}")
    slowest, largest = (max(each, key=each.__getitem__) for each in (seconds, memory))
    report(f"Slowest of {len(OVERSIZED_FILES)} refusals, {slowest}", seconds[slowest], "s", 10)
    report(f"  most memory, {largest}", memory[largest], "MiB", 1024)
