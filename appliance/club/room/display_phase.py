"""Decides what stage a session is at on the display, who is still playing, and when it will end."""

import datetime
from enum import StrEnum
from typing import NamedTuple

from appliance.club.core.clock import time_zone
from appliance.club.core.club import Club
from appliance.club.room import announcements, timer_control
from appliance.model.room.room_state import RoomState
from appliance.model.room.timer import TimerStage
from appliance.model.sessions.progress import every_result_is_in, furthest_round, has_board_to_play
from appliance.model.sessions.session import Session

_MOVE_SHOWN = 90  # seconds


class Phase(StrEnum):
    """The stage that a session has reached, which decides what the display shows."""

    GATHERING = "gathering"
    MOVING = "moving"
    PLAYING = "playing"
    FINISHED = "finished"


class CurrentPhase(NamedTuple):
    """A phase, with its round and the seconds until it ends by itself, if it does."""

    phase: Phase
    round: int
    lasts: float | None = None


def current_phase(club: Club, session: Session, room: RoomState) -> CurrentPhase:
    """Returns the phase, going by the timer if that is in use, and otherwise by the results."""
    timer, times = room.timer, announcements.timetable(club, session)
    if session.closed:
        return CurrentPhase(Phase.FINISHED, 0)
    reached = max(map(furthest_round, session.sections))
    if (plan := session.sections[0].layout.plan) and plan.to_draw is not None and reached:
        # A Swiss moves when its draw is sent, and the draw stays up until it has a result.
        # A knock-out is sent all the stanzas of a round at once.
        knock_out, now = session.sections[0].layout.knock_out, plan.announced_round(reached)
        drawn = knock_out.steps[-1].first_round if knock_out else plan.announced_rounds
        return CurrentPhase(Phase.MOVING if drawn > now else Phase.PLAYING, max(drawn, now))
    if times is None:
        return CurrentPhase(Phase.PLAYING if session.results else Phase.GATHERING, 1)
    if timer is None or (timer.stage(times) is TimerStage.READY and timer.round <= reached):
        if not reached:
            return CurrentPhase(Phase.GATHERING, 1)
        if timer_control.rounds_played(session) == reached < times.rounds:
            return CurrentPhase(Phase.MOVING, reached + 1)
        return CurrentPhase(Phase.PLAYING, reached)
    if timer.round == 1:  # The starting seats stay on the display for latecomers.
        return CurrentPhase(Phase.PLAYING if reached else Phase.GATHERING, 1)
    if timer.used < _MOVE_SHOWN:
        is_counting = timer.running and not timer.tea_left
        lasts = _MOVE_SHOWN - timer.used if is_counting else None
        return CurrentPhase(Phase.MOVING, timer.round, lasts)
    return CurrentPhase(Phase.PLAYING, timer.round)


def tables_playing(session: Session, round: int) -> dict[int, bool]:
    """Returns whether each table that plays in an announced round still has a board to play.

    A table that sits out is left out. The tables are in order.
    """
    playing: dict[int, bool] = {}
    for section in session.sections:
        for each in section.layout.sittings:
            if each.in_play and section.layout.announced_round(each.round) == round:
                playing[each.table] = playing.get(each.table) or has_board_to_play(section, each)
    return dict(sorted(playing.items()))


def is_last_round(club: Club, session: Session, round: int) -> bool:
    """Whether that round is the last, and some result is still to come."""
    times = announcements.timetable(club, session)
    return times is not None and round == times.rounds and not every_result_is_in(session)


def expected_finish(club: Club, session: Session, room: RoomState) -> datetime.datetime | None:
    """Returns when play should end by the timer, or None if nothing is being timed.

    It is in the club's time zone, or else in that of the director's device.
    """
    timer, times = room.timer, announcements.timetable(club, session)
    if session.closed or not (timer and times and (seconds := timer.to_finish(times))):
        return None
    directors_zone = datetime.timezone(datetime.timedelta(minutes=room.utc_offset))
    zone = time_zone(club.settings.time_zone) or directors_zone
    return datetime.datetime.fromtimestamp(room.at.wall + seconds, zone)
