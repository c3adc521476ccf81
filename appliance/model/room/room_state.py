"""What the room is being told. None of it is history, and no score depends on it."""

from dataclasses import dataclass, replace
from typing import Self

from appliance.model.room.timer import Timer, Timetable


@dataclass(frozen=True)
class Moment:
    run: str  # of the service: steady time means nothing in another
    steady: float
    wall: float


@dataclass(frozen=True)
class RoomState:
    at: Moment  # when the times below were true
    timer: Timer | None = None  # until the director first touches it
    timer_before: Timer | None = None  # what it would be but for the last change
    utc_offset: int = 0  # minutes, from the director's device, for a club with no time zone
    posted: Moment | None = None  # when the correction period began
    correction_left: float = 0
    announcement: str = ""

    @property
    def counting(self) -> bool:
        return bool(self.correction_left or (self.timer and self.timer.running))

    def later(self, now: Moment, seconds: float, times: Timetable | None) -> Self:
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
