"""Elapsed time, on a computer whose time of day cannot be trusted, and time zones."""

import re
import time
from collections.abc import Callable
from uuid import uuid4
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from appliance.model.room.room_state import Moment

_LONGEST_RESTART = 300  # seconds
_ZONE_NAME = re.compile(r"[A-Z][\w+-]{0,20}(/[A-Z][\w+-]{0,20}){0,2}", re.ASCII)


def time_zone(name: str) -> ZoneInfo | None:
    """Returns the zone with that name, or None, which `datetime` takes as the local zone."""
    try:
        return ZoneInfo(name) if _ZONE_NAME.fullmatch(name) else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


class Clock:
    """Measures elapsed time with a monotonic clock, and across restarts where it can.

    A box's wall time is stale after a power cut, and jumps when the director signs in.
    """

    def __init__(
        self, steady: Callable[[], float] = time.monotonic, wall: Callable[[], float] = time.time
    ) -> None:
        self._steady, self._wall = steady, wall
        self._start = Moment(uuid4().hex, steady(), wall())

    def now(self) -> Moment:
        return Moment(self._start.run, self._steady(), self._wall())

    def seconds_between(self, then: Moment, now: Moment) -> float:
        """Returns the seconds from `then` to `now`.

        Time while the service was down counts only if it looks like a quick restart.
        """
        if then.run == now.run:
            return now.steady - then.steady
        down = self._start.wall - then.wall
        return now.steady - self._start.steady + (down if 0 < down <= _LONGEST_RESTART else 0)
