"""Hand records, drawn by a process of their own.

They are in every night's export, and ReportLab would hold ten megabytes of the service ever after.
"""

import pickle
import subprocess
import sys

from appliance.bridge.records import Record

_PATIENCE = 60  # seconds


def hand_records(records: list[Record], title: str, club: str = "") -> bytes:
    command, order = [sys.executable, "-P", "-m", __name__], pickle.dumps((records, title, club))
    try:
        return subprocess.check_output(command, input=order, timeout=_PATIENCE)
    except (OSError, subprocess.SubprocessError):
        return _drawn(records, title, club)  # the export matters more than the memory


def _drawn(records: list[Record], title: str, club: str) -> bytes:
    from appliance.reports.papers import hand_records

    return hand_records.hand_records(records, title, club)


if __name__ == "__main__":
    sys.stdout.buffer.write(_drawn(*pickle.load(sys.stdin.buffer)))
