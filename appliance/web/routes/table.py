"""A table's phone, known by its cookie."""

from functools import partial
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import BaseModel, Field

from appliance.club import claims, members, names, needs, requests, results, seeing
from appliance.club.contests import teams
from appliance.errors import ConflictError
from appliance.model.results import Slot
from appliance.web.freshness import unless_known
from appliance.web.priority import AFTER_RESULTS, queue_of
from appliance.web.roles import AnyPhone, ClubDep, Key, Phone
from appliance.web.routers import for_tables
from appliance.web.views.outcomes import TableOutcome
from appliance.web.views.players import Candidates, Naming, candidates
from appliance.web.views.scorecards import (
    ExplanationView,
    ScorecardView,
    explanation_view,
    scorecard_view,
)
from appliance.web.views.table import TableView, table_view

router = for_tables()

_Id = Annotated[str, Field(max_length=64)]
_Number = Annotated[int, Field(ge=1, le=999)]


class InSession(BaseModel):
    session: _Id


class TableClaim(InSession):
    table: int
    card: str | None = Field(default=None, max_length=64)


class Leaving(InSession):
    clear_names: bool = False


class TableNaming(InSession, Naming):
    pass


class HomeTeam(InSession):
    team: _Id
    name: str = Field(max_length=200)


class RoundReached(InSession):
    table: _Number
    round: _Number


class ResultEntry(RoundReached):
    board: _Number
    ns: _Id
    ew: _Id
    layout: _Id | None
    saw: _Id | None = Field(description="The board's revision, as the phone last knew it")
    outcome: TableOutcome
    correction: bool = Field(default=False, description="Asks the director to change the result")

    def entry(self) -> results.TableEntry:
        play = results.Play(self.board, self.ns, self.ew, self.saw)
        outcome, _ = self.outcome.sides()
        return results.TableEntry(
            play, outcome, self.table, self.round, self.layout, self.correction
        )


class NoTime(RoundReached):
    boards: list[_Number] = Field(max_length=64)


class Calling(InSession):
    wanted: bool = True


@router.get("", dependencies=AFTER_RESULTS, response_model=TableView)
async def table_state(
    club: ClubDep, phone: AnyPhone, request: Request, response: Response
) -> Response:
    """Answers 304 if `If-None-Match` has the `ETag` of the same view."""
    needs.hear(club, phone)
    return unless_known(request, response, table_view(club, phone))


@router.post("/results")
async def confirm_result(sent: ResultEntry, phone: Phone, key: Key, request: Request) -> None:
    """409 means that the entry was not scored, but is safely with the director."""
    confirm = partial(results.confirm, session_id=sent.session, phone=phone, entry=sent.entry())
    if referred := await queue_of(request).save((key, confirm)):
        raise ConflictError(referred)


@router.post("/round")
def reach_round(sent: RoundReached, club: ClubDep, phone: Phone, key: Key) -> None:
    claims.move_on(club, key, sent.session, phone, sent.table, sent.round)


@router.post("/no-time")
def report_no_time(sent: NoTime, club: ClubDep, phone: Phone, key: Key) -> None:
    """The boards wait for the director, who decides what they score."""
    requests.no_time(club, key, sent.session, phone, sent.table, sent.round, sent.boards)


@router.post("/call")
def call_director(sent: Calling, club: ClubDep, phone: Phone, key: Key) -> None:
    requests.call(club, key, sent.session, phone, sent.wanted)


@router.post("/claim")
def claim_table(sent: TableClaim, club: ClubDep, phone: Phone, key: Key) -> None:
    claims.claim(club, key, sent.session, phone, sent.table, sent.card)


@router.post("/leave")
def leave_table(sent: Leaving, club: ClubDep, phone: Phone, key: Key) -> None:
    leave = names.leave_wrong_table if sent.clear_names else claims.leave
    leave(club, key, sent.session, phone)


@router.get("/players")
def find_players(
    session: str,
    pair: str,
    slot: int,
    club: ClubDep,
    phone: Phone,
    q: Annotated[str, Query(max_length=100)] = "",
) -> Candidates:
    ledger = club.ledger(session)
    claims.held(ledger, phone)
    return candidates(club, ledger, Slot(pair, slot), q)


@router.post("/players")
def name_player(sent: TableNaming, club: ClubDep, phone: Phone, key: Key) -> None:
    names.name_from_table(club, key, sent.session, phone, sent.seat(), sent.player())


@router.post("/team")
def name_team(sent: HomeTeam, club: ClubDep, phone: Phone, key: Key) -> None:
    teams.rename(club, key, sent.session, sent.team, sent.name, phone)


@router.get("/scorecard")
def show_scorecard(session: str, pair: str, club: ClubDep, phone: Phone) -> ScorecardView:
    scored, blank = seeing.scorecard(club, session, phone, pair)
    return scorecard_view(scored, members.published(club), pair, blank)


@router.get("/explanation")
def explain(session: str, pair: str, board: int, club: ClubDep, phone: Phone) -> ExplanationView:
    scored = seeing.line(club, session, phone, pair, board)
    return explanation_view(scored, members.published(club), pair, board)
