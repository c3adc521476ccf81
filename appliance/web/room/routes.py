"""The console's routes for the timer, announcements and the correction period."""

from pydantic import BaseModel, Field

from appliance.club.room import announcements, timer_control
from appliance.club.room.timer_control import TimerCommand
from appliance.model.room.timer import TimerStage
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.schemas.timer_and_notices import (
    LAST_BOARD,
    Countdown,
    RoomNotices,
    countdown,
    notices_for,
)

router = for_console()

_READY_MADE = [
    LAST_BOARD,
    "Please do not shuffle: the boards are already dealt.",
    "Please enter your names on the table’s phone.",
    "Please do not start another board this round.",
    "Please keep your voices down: other tables have yet to play these boards.",
    "Tea is ready.",
]


class TimerView(BaseModel):
    countdown: Countdown
    stage: TimerStage
    round: int
    rounds: int
    tea_after: int | None
    afterwards: float = Field(description="Seconds from the end of this countdown to the finish")
    rounds_played: int = Field(description="Going by the results")


class RoomControls(BaseModel):
    news: RoomNotices
    timer: TimerView | None = Field(description="None until there is a movement")
    ready_made: list[str]


class TimerChange(BaseModel):
    order: TimerCommand
    round: int | None = None
    utc_offset: int = Field(default=0, ge=-840, le=840, description="The sender's, in minutes")


class Announcement(BaseModel):
    text: str = Field(description="Empty to withdraw it")


class CorrectionPeriodChange(BaseModel):
    allowed: bool = Field(description="True begins the period afresh; false ends it")


@router.get("/sessions/{session}/timer")
def show_timer(session_state: VisibleSession, club: ClubDep) -> RoomControls:
    view = None
    state = announcements.current_state(club, session_state.session)
    if times := announcements.timetable(club, session_state.session):
        timer = timer_control.timer_of(state, session_state.session, times)
        view = TimerView(
            countdown=countdown(timer, times),
            stage=timer.stage(times),
            round=timer.round,
            rounds=times.rounds,
            tea_after=timer.tea_after,
            afterwards=timer.to_finish(times) - timer.left(times),
            rounds_played=timer_control.rounds_played(session_state.session),
        )
    return RoomControls(
        news=notices_for(club, session_state, state), timer=view, ready_made=_READY_MADE
    )


@router.post("/sessions/{session}/timer")
def order_timer(session: str, sent: TimerChange, club: ClubDep, key: Key) -> None:
    timer_control.run_command(club, key, session, sent.order, sent.round, sent.utc_offset)


@router.post("/sessions/{session}/announcement")
def announce(session: str, sent: Announcement, club: ClubDep, key: Key) -> None:
    announcements.announce(club, key, session, sent.text)


@router.post("/sessions/{session}/correction-period")
def allow_corrections(session: str, sent: CorrectionPeriodChange, club: ClubDep, key: Key) -> None:
    announcements.allow_corrections(club, key, session, sent.allowed)
