"""The JSON for the timer and the director's announcements, which every screen uses."""

from pydantic import BaseModel, Field

from appliance.club.access import privacy
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.club.room import announcements
from appliance.model.results.flags_and_calls import Query
from appliance.model.room.room_state import RoomState
from appliance.model.room.timer import Timer, TimerStage, Timetable

LAST_BOARD = "Please enter your last board before you leave the table."


class Countdown(BaseModel):
    label: str
    left: float = Field(description="Seconds. Count down from this, and fetch again at zero")
    running: bool
    warning: float = Field(default=0, description="Warn when so many seconds are left")
    round: int | None = Field(default=None, description="The one that is being timed, if any")


class RoomNotices(BaseModel):
    announcement: str = ""
    countdown: Countdown | None = Field(
        default=None, description="The timer; or, once finished, any correction period"
    )
    reminder: str = Field(default="", description="For a table in its last round")
    provisional: str = Field(default="", description="Why a finished session's results may change")
    practice: bool = False


def current_notices(club: Club, state: SessionState) -> RoomNotices:
    """Returns a session's announcement, countdown and notices as they are now."""
    return notices_for(club, state, announcements.current_state(club, state.session))


def notices_for(club: Club, session_state: SessionState, state: RoomState) -> RoomNotices:
    """Returns the announcement, countdown and notices for a state that is already read."""
    session = session_state.session
    announcement = privacy.private_names(club).in_text(state.announcement)
    view = RoomNotices(announcement=announcement, practice=session.details.practice)
    if not session.closed:
        view.reminder = "" if state.announcement == LAST_BOARD else LAST_BOARD
        if state.timer and (times := announcements.timetable(club, session)):
            view.countdown = countdown(state.timer, times)
        return view
    if left := state.correction_left:
        view.countdown = Countdown(label="Time for corrections", left=left, running=True)
        view.provisional = "Please check your scores, and tell the director of any mistake."
    if queries := announcements.open_queries(session):
        awaited = "An appeal" if Query.APPEAL in queries else "A ruling"
        view.provisional = f"{awaited} has yet to be decided, so the places may change."
    return view


def countdown(timer: Timer, times: Timetable) -> Countdown:
    stage = timer.stage(times)
    paused = "" if timer.running else ", paused"
    label = {
        TimerStage.READY: f"Ready for round {timer.round}",
        TimerStage.ROUND: f"Round {timer.round}" + (paused or f" of {times.rounds}"),
        TimerStage.TEA: f"Tea break{paused}",
        TimerStage.OVER: "Time is up",
    }[stage]
    warning = 0 if stage is TimerStage.TEA else 60 * times.settings.warning_minutes
    round = timer.round if stage in (TimerStage.READY, TimerStage.ROUND) else None
    left = timer.left(times)
    return Countdown(label=label, left=left, running=timer.running, warning=warning, round=round)
