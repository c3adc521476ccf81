"""The director's commands to the round timer."""

from dataclasses import replace
from enum import StrEnum

from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.room import announcements
from appliance.errors import ConflictError, InvalidError
from appliance.messages import Message
from appliance.model.room.room_state import RoomState
from appliance.model.room.timer import Timer, TimerStage, Timetable
from appliance.model.sessions.progress import rounds_over
from appliance.model.sessions.session import Session

_MINUTE = 60


class TimerCommand(StrEnum):
    """A command that the director can give the timer."""

    START = "start"
    PAUSE = "pause"
    MORE = "more"
    LESS = "less"
    ROUND = "round"  # This goes to the beginning of a round.
    TEA = "tea"
    END_TEA = "end_tea"
    TEA_AFTER = "tea_after"  # This sets the round that tea follows, or none.
    UNDO = "undo"


def rounds_played(session: Session) -> int:
    """Returns how many rounds are over in every section that is still playing."""
    planned = [(rounds_over(each), each.layout.plan) for each in session.sections]
    going = [over for over, plan in planned if plan and over < plan.rounds_in_all]
    return min(going, default=max(over for over, _ in planned))


def rounds_run_out(club: Club, session: Session) -> int:
    """Returns how many rounds have run out of time, or 0 if the timer is not in use."""
    timer = announcements.current_state(club, session).timer
    times = announcements.timetable(club, session)
    if timer is None or times is None or session.closed:
        return 0
    return timer.round if timer.stage(times) is TimerStage.OVER else timer.round - 1


def timer_of(state: RoomState, session: Session, times: Timetable) -> Timer:
    """Returns the timer. If it was never started, it waits at the round the room has reached."""
    return state.timer or Timer(min(rounds_played(session) + 1, times.rounds))


@use_case
def run_command(
    work: UnitOfWork, session_id: str, command: TimerCommand, round: int | None, utc_offset: int
) -> None:
    """Carries out a command to the timer, and keeps its earlier state for an undo."""
    work.open_session_state(session_id)
    session = announcements.require_tonights_session(work, session_id)
    times = announcements.timetable(work.club, session)
    state = announcements.current_state(work.club, session)
    if times is None:
        raise ConflictError(
            Message("Choose the movement first: the timer takes its rounds from that.")
        )
    before = timer_of(state, session, times)
    timer = (
        state.timer_before
        if command is TimerCommand.UNDO
        else _after_command(before, times, command, round)
    )
    if timer is None:
        raise ConflictError(Message("The timer has no change to undo."))
    announcements.change_state(
        work, session_id, timer=timer, timer_before=before, utc_offset=utc_offset
    )
    work.notify()


def _after_command(
    timer: Timer, times: Timetable, command: TimerCommand, round: int | None
) -> Timer:
    match command:
        case TimerCommand.MORE:
            return timer.extended(_MINUTE, times)
        case TimerCommand.LESS:
            if timer.left(times) <= _MINUTE:
                raise ConflictError(Message("There is no more than a minute left."))
            return timer.extended(-_MINUTE, times)
        case TimerCommand.ROUND:
            if round is None or not 1 <= round <= times.rounds:
                raise InvalidError(
                    Message("Choose a round from 1 to {rounds}.", rounds=times.rounds),
                    field="round",
                )
            waiting = timer.stage(times) is TimerStage.READY
            return replace(timer.at_round(round, times), running=not waiting)
        case TimerCommand.TEA:
            return replace(timer, tea_left=timer.tea_left or times.tea, running=True)
        case TimerCommand.END_TEA:
            return replace(timer, tea_left=0, running=True)
        case TimerCommand.TEA_AFTER:
            if round is not None and not timer.round <= round < times.rounds:
                raise InvalidError(
                    Message("Tea must follow a round that has not ended, and not the last."),
                    field="round",
                )
            return replace(timer, tea_after=round)
        case _:
            return replace(timer, running=command is TimerCommand.START)
