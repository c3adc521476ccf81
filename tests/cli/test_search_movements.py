"""The tool that searches for well-balanced movements."""

import subprocess
import sys

from tests.support.paths import PROJECT


def test_the_tool_prints_the_quality_of_what_it_finds():
    command = [sys.executable, "-m", "tools.search_movements", "familiar", "4x6", "--seconds", "0"]
    assert "Qf 80.00" in subprocess.check_output(command, cwd=PROJECT, text=True)
