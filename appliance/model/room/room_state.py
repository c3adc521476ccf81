"""What the room is being told. None of it is history, and no score depends on it."""

from dataclasses import dataclass, replace
from typing import Self

from appliance.model.room.timer import Timer, Timetable


@dataclass(frozen=True)
class Moment:
    """A point in time, on both the monotonic (`steady`) clock and the wall clock."""

    run: str  # This identifies one run of the service, since steady time means nothing in another.
    steady: float
    wall: float


@dataclass(frozen=True)
class RoomState:
    """The timer, the correction period and the announcement, as they stood at one moment."""

    at: Moment  # The times below were true at this moment.
    timer: Timer | None = None  # It is None until the director first touches it.
    timer_before: Timer | None = None  # This is what the timer would be but for the last change.
    # This is in minutes. It comes from the director's device, for a club with no time zone.
    utc_offset: int = 0
    posted: Moment | None = None  # The correction period began at this moment.
    correction_left: float = 0
    announcement: str = ""

    @property
    def counting(self) -> bool:
        """Whether the timer or the correction period is counting down."""
        return bool(self.correction_left or (self.timer and self.timer.running))

    def advanced(self, now: Moment, seconds: float, times: Timetable | None) -> Self:
        """Returns the state at `now`, when that many seconds have passed."""
        timer, before = (
            each.after(seconds, times) if each and times else None
            for each in (self.timer, self.timer_before)
        )
        return replace(
            self,
            at=now,
            timer=timer,
            timer_before=before,
            correction_left=max(0, self.correction_left - seconds),
        )
