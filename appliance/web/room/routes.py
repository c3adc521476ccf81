"""The console's routes for the timer, announcements and the correction period."""

from pydantic import BaseModel, Field

from appliance.club.room import announcements, notices, timer_control
from appliance.club.room.timer_control import TimerCommand
from appliance.messages import Message
from appliance.model.room.timer import TimerStage
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.schemas.timer_and_notices import (
    Countdown,
    RoomNotices,
    countdown,
    notices_for,
)

router = for_console()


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
    ready_made: list[Message]


class TimerChange(BaseModel):
    order: TimerCommand
    round: int | None = None
    utc_offset: int = Field(default=0, ge=-840, le=840, description="The sender's, in minutes")


class Announcement(BaseModel):
    text: str = Field(description="Empty to withdraw it")


class CorrectionPeriodChange(BaseModel):
    allowed: bool = Field(description="True begins the period afresh; false ends it")


@router.get("/sessions/{session}/timer")
def show_timer(state: VisibleSession, club: ClubDep) -> RoomControls:
    view = None
    room = announcements.current_state(club, state.session)
    if times := announcements.timetable(club, state.session):
        timer = timer_control.timer_of(room, state.session, times)
        view = TimerView(
            countdown=countdown(timer, times),
            stage=timer.stage(times),
            round=timer.round,
            rounds=times.rounds,
            tea_after=timer.tea_after,
            afterwards=timer.to_finish(times) - timer.left(times),
            rounds_played=timer_control.rounds_played(state.session),
        )
    return RoomControls(
        news=notices_for(club, state, room),
        timer=view,
        ready_made=list(notices.READY_MADE_ANNOUNCEMENTS),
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
