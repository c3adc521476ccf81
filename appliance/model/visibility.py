"""Who may see what. A director who is not playing sees everything.

The policy follows players, not tables, because pairs move and phones stay.
"""

from dataclasses import dataclass
from enum import StrEnum

from appliance.model.entrants import EntrantId
from appliance.model.moves import sharing_with
from appliance.model.plan import Sitting
from appliance.model.progress import awaited, play_is_over
from appliance.model.results import board_of
from appliance.model.session import Section, Session


class LeadEntry(StrEnum):
    REQUIRED = "required"
    OPTIONAL = "optional"
    OFF = "off"


class Holding(StrEnum):
    """Which tables see no traveller until they have finished their round."""

    NEVER = "never"
    SHARING = "sharing"
    ALWAYS = "always"


class LostBoard(StrEnum):
    """What is offered first for a board that a table had no time for."""

    AVERAGE = "average"
    AVERAGE_MINUS = "average_minus"
    AVERAGE_PLUS = "average_plus"
    NOT_PLAYED = "not_played"

    @property
    def percent(self) -> int | None:
        return {"average": 50, "average_minus": 40, "average_plus": 60}.get(self)


@dataclass(frozen=True)
class PhoneSettings:
    """What the club lets its players be asked and shown."""

    lead: LeadEntry = LeadEntry.OPTIONAL
    traveller: bool = True
    place: bool = True
    percentage: bool = True
    room_ranking: bool = False  # the ranking, during play, on the room display
    hold: Holding = Holding.SHARING
    lost_board: LostBoard = LostBoard.AVERAGE
    check_lead: bool = True
    hands: bool = True  # the diagram, makeable contracts and par
    enter_deals: bool = True
    auctions: bool = False


def seated(section: Section, table: int, round: int) -> set[EntrantId]:
    """Everybody who may be at a table whose phone has reached `round`.

    Once a pair from that round has played in a later one, the move has happened, whether or not
    anybody has told the phone. The pairs due next then count as well.
    """
    sitting = section.layout.sitting(round, table)
    present = {*sitting.entrants, *sitting.players} if sitting else set()
    latest = max((section.last_round_played.get(entrant, 0) for entrant in present), default=0)
    for later in range(round + 1, latest + 1):
        if arrived := section.layout.sitting(later, table):
            present.update(arrived.entrants, arrived.players)
    return present


def holds_back(section: Section, settings: PhoneSettings, sitting: Sitting) -> bool:
    """Boards played out of order get entered under the wrong number, which would show another."""
    plan = section.layout.plan
    if settings.hold is Holding.SHARING:
        return bool(plan and (section.layout.swiss or sharing_with(plan, sitting)))
    return settings.hold is Holding.ALWAYS


def is_held(section: Section, settings: PhoneSettings, sitting: Sitting) -> bool:
    return holds_back(section, settings, sitting) and awaited(section, sitting)


def may_see_board(
    section: Section, settings: PhoneSettings, table: int, round: int, board: int
) -> bool:
    """Its traveller. At teams there are none, since each has the team-mates' results on it."""
    allowed = settings.traveller and not section.layout.team_of
    return allowed and is_behind(section, settings, table, round, board)


def still_to_play(section: Section, table: int, round: int) -> set[int]:
    """The boards that anybody who may be at a table has yet to play."""
    here = seated(section, table, round)
    owed = {board_of(play) for play, at in section.due.items() if here & {*at.entrants}}
    unplayed = (each for each in section.results.values() if not each.played)
    return owed | {each.board for each in unplayed if here & {each.ns, each.ew}}


def is_behind(
    section: Section, settings: PhoneSettings, table: int, round: int, board: int
) -> bool:
    """A table learns of a board of its round only while everybody seated there has played it."""
    sitting = section.layout.sitting(round, table)
    if sitting is None or board not in sitting.plays:
        return False
    if is_held(section, settings, sitting):
        return False
    return seated(section, table, round) <= section.have_played.get(board, set())


def deals_are_withheld(session: Session) -> bool:
    """Other clubs may still be playing an ECATS session's, so those wait until they are let go."""
    chosen = session.withhold_deals
    return session.details.ecats_session is not None if chosen is None else chosen


def deals_are_public(session: Session) -> bool:
    return session.closed and not deals_are_withheld(session)


def table_may_see_ranking(session: Session, settings: PhoneSettings, finished: bool) -> bool:
    """A ranking is nothing but places and percentages, so before the end it needs both."""
    return room_may_see_ranking(session, settings) or (
        finished and settings.place and settings.percentage
    )


def room_may_see_ranking(session: Session, settings: PhoneSettings) -> bool:
    return session.closed or settings.room_ranking


def table_may_see_scorecards(session: Session, settings: PhoneSettings, table: int) -> bool:
    """A scorecard shows every board, so nobody in any section may have one still to play.

    Until the finish, a board marked as not played, or averaged, might yet be played late.
    """
    if not (play_is_over(session) and table_may_see_ranking(session, settings, finished=True)):
        return False
    section = session.section_at[table]
    last = section.layout.at_table(table)[-1]
    present = () if session.closed else last.players or last.entrants
    here = {pair for each in present for pair in section.layout.pairs_of(each)}
    return all(
        each.played for each in section.results.values() if each.ns in here or each.ew in here
    )
