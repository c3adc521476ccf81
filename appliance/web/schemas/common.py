"""The JSON for sessions, boards, pairs and figures that every screen uses."""

import datetime
from fractions import Fraction
from functools import cache

from pydantic import BaseModel, Field

from appliance.bridge.boards import Vulnerability, dealer, vulnerability
from appliance.bridge.contracts import LEVELS, TRICKS, Contract, Risk, Strain
from appliance.bridge.law77 import declarer_score
from appliance.bridge.seats import Seat
from appliance.club.core.session_state import SessionState
from appliance.model.event_kinds.contest import Contest
from appliance.model.event_kinds.mechanisms import MovementSource
from appliance.model.people.person import People
from appliance.model.results.entrants import EntrantId
from appliance.model.results.scoring_methods import Unit
from appliance.model.sessions.session import Session
from appliance.model.text import capital
from appliance.scoring.figures import rounded


class SessionHeading(BaseModel):
    id: str
    title: str
    date: datetime.date
    closed: bool
    unit: Unit = Field(description="Of a board")
    contest: Contest
    of_teams: bool = Field(description="Its pairs play in teams, each of which has a home table")
    draws_rounds: bool = Field(description="Each round is drawn, so there is no movement")
    fixed_partners: bool = Field(description="Each player keeps one partner")


class BoardView(BaseModel):
    board: int
    dealer: Seat
    vulnerable: Vulnerability


class PairView(BaseModel):
    id: str
    number: str = Field(description="Empty until a movement is chosen")
    names: list[str | None]
    noun: str = Field(default="Pair", description="Before its number: or Team, Player, Players")
    name: str = Field(default="", description="A team's, if it has one")


def session_heading(state: SessionState) -> SessionHeading:
    session = state.session
    details, kind = session.details, session.rules.kind
    return SessionHeading(
        id=session.id,
        title=details.title,
        date=details.date,
        closed=session.closed,
        unit=session.rules.board_unit,
        contest=session.rules.contest,
        of_teams=kind.has_squads,
        draws_rounds=kind.movement_source is MovementSource.SWISS_DRAW,
        fixed_partners=kind.has_fixed_partners,
    )


def board_view(board: int) -> BoardView:
    return BoardView(board=board, dealer=dealer(board), vulnerable=vulnerability(board))


def pair_view(session: Session, people: People, entrant: EntrantId, round: int = 1) -> PairView:
    """Returns an entrant's number and names. A team's pair has the players of that round."""
    whole, section = session.entrants[entrant], session.section_of[entrant]
    team = section.layout.team_of.get(entrant)
    ids = section.people_in(entrant, round) if team else section.people_of(entrant)
    return PairView(
        id=entrant,
        number=whole.number,
        names=[people[each].name if each else None for each in ids],
        noun=capital(whole.party.noun),
        name=session.terms(team or entrant).name,
    )


def figure(exact: Fraction | None) -> float | None:
    """Returns an exact figure rounded for display, as a float."""
    return None if exact is None else float(rounded(exact))


@cache
def score_table() -> dict[str, list[list[int]]]:
    """Returns declarer's score by contract, then vulnerability, then tricks taken."""
    contracts = (
        Contract(level, strain, risk) for level in LEVELS for strain in Strain for risk in Risk
    )
    return {
        str(contract): [
            [declarer_score(contract, tricks, vulnerable) for tricks in TRICKS]
            for vulnerable in (False, True)
        ]
        for contract in contracts
    }


class Created(BaseModel):
    id: str


class Pin(BaseModel):
    pin: str = Field(max_length=100)


class StickFile(BaseModel):
    stick: str
    path: str
