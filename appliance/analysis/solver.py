"""Runs DDS in a subprocess to find a deal's makeable tricks."""

import re
import subprocess
import sys

from appliance.analysis import dds
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable
from appliance.errors import NotFoundError
from appliance.messages import Message

_TIMEOUT = 600  # seconds
# This flag is for Windows. Elsewhere the subprocess lowers its own priority.
_LOW_PRIORITY: int = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)


class Solver:
    """Solves one deal at a time. `stop` may be called from another thread."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._stopped = False

    def solve(self, deal: Deal) -> Makeable | None:
        """Returns the makeable tricks, or None if DDS failed, timed out or was stopped."""
        with subprocess.Popen(
            [sys.executable, "-P", dds.__file__, str(deal)],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            creationflags=_LOW_PRIORITY,
        ) as process:
            self._process = process
            try:
                said, _ = process.communicate(timeout=0 if self._stopped else _TIMEOUT)
            except subprocess.TimeoutExpired:
                return None
            finally:
                process.kill()
        if process.returncode == dds.NO_LIBRARY:
            raise NotFoundError(
                Message(
                    "Makeable contracts need the DDS library. On Debian, install libdds0; "
                    "elsewhere, install Trickbox with its analysis extra."
                )
            )
        return Makeable.parse(said.strip()) if re.fullmatch(r"[0-9a-d]{20}\s*", said) else None

    def stop(self) -> None:
        """Kills any subprocess that is running, and makes every later `solve` give up."""
        self._stopped = True
        if self._process:
            self._process.kill()
