"""The console: results, names and phones."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from appliance.club import claims, names, results
from appliance.model.results import Slot
from appliance.web.roles import ClubDep, Key
from appliance.web.views.console import PlayView, play_views
from appliance.web.views.outcomes import AnyOutcome
from appliance.web.views.players import Candidates, Naming, candidates

router = APIRouter(prefix="/sessions/{session}", tags=["console"])


class Ruling(BaseModel):
    board: int
    ns: str
    ew: str
    saw: str | None = Field(description="The play's revision when the director opened it")
    outcome: AnyOutcome | None = Field(description="Null erases the result")


class Ruled(BaseModel):
    revision: str


class Settlement(BaseModel):
    use: bool


@router.get("/plays")
def list_plays(
    session: str,
    club: ClubDep,
    board: int | None = None,
    round: int | None = None,
    table: int | None = None,
) -> list[PlayView]:
    return play_views(club.ledger(session), board, round, table)


@router.post("/results")
def rule(session: str, sent: Ruling, club: ClubDep, key: Key) -> Ruled:
    play = results.Play(sent.board, sent.ns, sent.ew, sent.saw)
    outcomes = sent.outcome.sides() if sent.outcome else None
    return Ruled(revision=results.rule(club, key, session, play, outcomes))


@router.post("/referrals/{referral}")
def settle_referral(session: str, referral: str, sent: Settlement, club: ClubDep, key: Key) -> None:
    results.settle(club, key, session, referral, sent.use)


@router.get("/players")
def find_players(
    session: str, pair: str, slot: int, club: ClubDep, q: Annotated[str, Query(max_length=100)] = ""
) -> Candidates:
    return candidates(club, club.ledger(session), Slot(pair, slot), q)


@router.post("/players")
def name_player(session: str, sent: Naming, club: ClubDep, key: Key) -> None:
    names.name_from_console(club, key, session, sent.seat(), sent.player())


@router.post("/tables/{table}/free")
def free_table(session: str, table: int, club: ClubDep, key: Key) -> None:
    claims.free(club, key, session, table)
