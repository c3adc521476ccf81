"""The JSON for what the room's display shows besides the ranking.

The display needs no PIN, so this holds no results.
"""

import datetime
from enum import StrEnum

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.club.core.clock import time_zone
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.club.members import members
from appliance.club.room import announcements, timer_control
from appliance.messages import Message
from appliance.model.results.entrants import Entrant, EntrantId
from appliance.model.room.room_state import RoomState
from appliance.model.room.timer import TimerStage
from appliance.model.schedule.move_announcement import announcement_after
from appliance.model.sessions.progress import every_result_is_in, furthest_round
from appliance.model.sessions.session import Section, Session
from appliance.web.schemas.common import PairView, pair_view
from appliance.web.schemas.timer_and_notices import RoomNotices, notices_for

_MOVE_SHOWN = 90  # seconds


class Phase(StrEnum):
    """The stage that a session has reached, which decides what the display shows."""

    GATHERING = "gathering"
    MOVING = "moving"
    PLAYING = "playing"
    FINISHED = "finished"


class PairPlace(BaseModel):
    pair: PairView
    place: str


class SectionNotice(BaseModel):
    title: str = Field(description="Empty where there is only one section")
    sentences: list[Message] = []
    pairs: list[PairPlace]
    boards: list[tuple[str, Message]] = []


class SessionDisplay(BaseModel):
    phase: Phase
    lasts: float | None = Field(description="Seconds until the phase ends by itself")
    round: int = Field(description="While moving, the one that the room is moving for")
    last_round: bool
    news: RoomNotices
    finishing: str | None = Field(description="The expected time, as the director's device has it")
    notices: list[SectionNotice] = Field(description="The starting seats, or the move")


def session_display(club: Club, session_state: SessionState, clock_is_set: bool) -> SessionDisplay:
    """Returns the session's phase, with the starting seats or the move if they are due."""
    session = session_state.session
    state, times = (
        announcements.current_state(club, session),
        announcements.timetable(club, session),
    )
    timer = None if session.closed else state.timer
    phase, round, lasts = _phase(club, session, state)
    notices = []
    if phase is Phase.GATHERING:
        notices = [_seats(club, session, each) for each in session.sections]
    elif phase is Phase.MOVING:
        notices = [told for each in session.sections if (told := _move(club, session, each, round))]
    finishing = None
    if timer and times and clock_is_set and (seconds := timer.to_finish(times)):
        directors_zone = datetime.timezone(datetime.timedelta(minutes=state.utc_offset))
        zone = time_zone(club.settings.time_zone) or directors_zone
        finishing = f"{datetime.datetime.fromtimestamp(state.at.wall + seconds, zone):%H:%M}"
    return SessionDisplay(
        phase=phase,
        lasts=lasts,
        round=round,
        last_round=bool(times and round == times.rounds and not every_result_is_in(session)),
        news=notices_for(club, session_state, state),
        finishing=finishing,
        notices=notices,
    )


def _phase(club: Club, session: Session, state: RoomState) -> tuple[Phase, int, float | None]:
    """Returns the phase, its round, and the seconds until it ends by itself, if it does.

    It goes by the timer if that is in use, and otherwise by the results.
    """
    timer, times = state.timer, announcements.timetable(club, session)
    if session.closed:
        return Phase.FINISHED, 0, None
    reached = max(map(furthest_round, session.sections))
    if (plan := session.sections[0].layout.plan) and plan.to_draw is not None and reached:
        # A Swiss moves when its draw is sent, and the draw stays up until it has a result.
        return (Phase.MOVING if plan.rounds > reached else Phase.PLAYING), plan.rounds, None
    if times is None:
        return Phase.PLAYING if session.results else Phase.GATHERING, 1, None
    if timer is None or (timer.stage(times) is TimerStage.READY and timer.round <= reached):
        if not reached:
            return Phase.GATHERING, 1, None
        if timer_control.rounds_played(session) == reached < times.rounds:
            return Phase.MOVING, reached + 1, None
        return Phase.PLAYING, reached, None
    if timer.round == 1:  # The starting seats stay on the display for latecomers.
        return Phase.PLAYING if reached else Phase.GATHERING, 1, None
    if timer.used < _MOVE_SHOWN:
        counting = timer.running and not timer.tea_left
        return Phase.MOVING, timer.round, _MOVE_SHOWN - timer.used if counting else None
    return Phase.PLAYING, timer.round, None


def _seats(club: Club, session: Session, section: Section) -> SectionNotice:
    layout = section.layout
    sittings = (each for table in layout.tables if (each := layout.sitting(1, table)))
    pairs = [
        _pair_place(club, session, who, each.table, seat, bool(layout.plan) and not each.in_play)
        for each in sittings
        for pair, side in ((each.ns, Side.NS), (each.ew, Side.EW))
        if pair and pair not in each.absent
        for who, seat in _in_seats(layout.by_id[pair], side)
    ]
    if plan := layout.plan:
        waiting = (e for e in layout.entrants if e.slots == 1 and not plan.position(e.id, 1))
        pairs += [_pair_place(club, session, each.id, 0, "", sits_out=True) for each in waiting]
    first_move = announcement_after(layout, 0) if layout.team_of else None
    said = first_move.sentences if first_move else []
    return SectionNotice(title=_title(session, section), sentences=said, pairs=pairs)


def _in_seats(pair: Entrant, side: Side) -> list[tuple[EntrantId, str]]:
    players = zip(pair.members, side.seats, strict=False)
    return [(player, seat.word) for player, seat in players] or [(pair.id, side)]


def _move(club: Club, session: Session, section: Section, round: int) -> SectionNotice | None:
    call = announcement_after(section.layout, round - 1)
    if call is None:
        return None
    pairs = [
        _pair_place(club, session, m.pair, m.table, m.seat.word if m.seat else m.side, m.sits_out)
        for m in call.pairs
    ]
    pairs.sort(key=lambda each: each.pair.number.zfill(4))
    title = _title(session, section)
    return SectionNotice(title=title, sentences=call.sentences, pairs=pairs, boards=call.boards)


def _pair_place(
    club: Club, session: Session, pair: EntrantId, table: int, seat: str, sits_out: bool
) -> PairPlace:
    place = "Sits out" if sits_out else f"Table {table} {seat}"
    return PairPlace(pair=pair_view(session, members.published(club), pair), place=place)


def _title(session: Session, section: Section) -> str:
    return f"Section {section.label}" if len(session.sections) > 1 else ""
