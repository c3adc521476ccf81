"""Runs DDS in a subprocess, to find a deal's makeable tricks and the worth of each card."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from appliance.analysis import dds
from appliance.bridge.cards import Card
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable
from appliance.bridge.play_position import PlayPosition
from appliance.errors import NotFoundError
from appliance.messages import Message

_TIMEOUT = 600  # seconds
# This flag is for Windows. Elsewhere the subprocess lowers its own priority.
_LOW_PRIORITY: int = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
_NOT_INSTALLED = Message(
    "Double dummy analysis needs the DDS library. Run “make dds” in Trickbox’s folder, or install "
    "Trickbox with its analysis extra, or on Debian install libdds0."
)


class Solver:
    """Answers one question at a time, in a subprocess that is kept until `close`.

    An answer is None if DDS failed, timed out or was stopped. The next question starts a new
    subprocess if there is none. Only `stop` may be called from another thread.
    """

    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self.stopped = False

    def solve(self, deal: Deal) -> Makeable | None:
        """Returns the makeable tricks."""
        table = self._ask("makeable", str(deal))
        return None if table is None else Makeable.parse(table)

    def tricks_by_card(self, position: PlayPosition) -> dict[Card, int] | None:
        """Returns declarer's tricks in all, after each legal card and the best play from there."""
        return self._cards(position, every_card=True)

    def best_line(self, position: PlayPosition) -> list[Card] | None:
        """Returns the rest of the cards, in an order in which neither side gives away a trick."""
        line = []
        while not position.is_over:
            if not (best := self._cards(position, every_card=False)):
                return None
            line.append(next(iter(best)))  # Of cards that are equals, the lowest comes first.
            position = position.after(line[-1])
        return line

    def stop(self) -> None:
        """Kills any subprocess that is running, and makes every later question give up."""
        self.stopped = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        """Ends the subprocess, which gives back its memory."""
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # Leaving the block closes its pipes, and waits.
                process.kill()

    def _cards(self, position: PlayPosition, every_card: bool) -> dict[Card, int] | None:
        if position.is_over:
            return {}
        trick = [str(each.card) for each in position.trick]
        to_come = self._ask(
            "cards", position.hands_as_pbn(), position.strain, position.leader, trick, every_card
        )
        if to_come is None:
            return None
        return {Card.parse(card): position.declarers_total(n) for card, n in to_come.items()}

    def _ask(self, *question: object) -> Any:
        process = self._running_process()
        if self.stopped:  # This is asked last, since `stop` may have missed a new subprocess.
            process.kill()
        said = _exchange(process, json.dumps(question))
        if said.endswith("\n"):
            return json.loads(said)
        status = process.wait()
        self.close()
        if status == dds.NO_LIBRARY:
            raise NotFoundError(_NOT_INSTALLED)
        return None

    def _running_process(self) -> subprocess.Popen[str]:
        if self._process and self._process.poll() is None:
            return self._process
        self.close()
        self._process = subprocess.Popen(
            [sys.executable, "-P", dds.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            creationflags=_LOW_PRIORITY,
        )
        return self._process


def _exchange(process: subprocess.Popen[str], line: str) -> str:
    """Sends a line and returns the reply, which is cut short if the process ends or times out."""
    timer = threading.Timer(_TIMEOUT, process.kill)
    timer.daemon = True
    timer.start()
    try:
        print(line, file=process.stdin, flush=True)
        return process.stdout.readline() if process.stdout else ""
    except OSError:
        return ""
    finally:
        timer.cancel()
