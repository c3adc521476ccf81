"""The console's routes for setting up and running a teams, Swiss or individual event."""

from typing import Annotated

from fastapi import Depends, Query, Response
from pydantic import BaseModel, Field

from appliance.club.contests import contest_set_up, late_teams, swiss_draw
from appliance.club.usb import movement_papers
from appliance.model.schedule.contest_movement import Swiss
from appliance.movements.contests import advice
from appliance.reports.papers import ContestPaper
from appliance.web.contests.schemas import (
    ContestView,
    DrawView,
    RotaOffers,
    SwissJson,
    contest_view,
    draw_view,
    rota_offer,
)
from appliance.web.http import dependencies
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import BoxDep, ClubDep, Key
from appliance.web.http.downloads import saved_as
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_console
from appliance.web.schemas.common import Created
from appliance.web.schemas.versions import MAY_CONFLICT

router = for_console("/sessions/{session}/contest")


class Entry(BaseModel):
    entrants: int


class RotaChoice(BaseModel):
    key: str = Field(max_length=64)
    boards_per_round: int


class Stopping(BaseModel):
    kept: list[int] = Field(max_length=99, description="As in the stop that was offered")
    insist: bool = Field(default=False, description="Even if matches are left half played")


class Absence(BaseModel):
    entrant: str
    first: int = Field(default=1, le=99)
    last: int | None = Field(default=None, le=99, description="Null if it has withdrawn")


class SentDraw(BaseModel):
    round: int
    meetings: list[list[str]] = Field(max_length=99)


@router.get("")
def show_contest(ledger: VisibleSession, club: ClubDep) -> ContestView:
    return contest_view(club, ledger)


@router.post("/size")
def change_entry(session: str, sent: Entry, club: ClubDep, key: Key) -> None:
    contest_set_up.resize(club, key, session, sent.entrants)


@router.get("/movements")
def suggest_rotas(
    ledger: VisibleSession,
    club: ClubDep,
    rows: bool = False,
    sharing: bool = True,
    down: bool = False,
    boards_per_round: Annotated[int | None, Query(ge=1)] = None,
) -> RotaOffers:
    """Lists the movements that suit the event, best first.

    `rows` means that the tables can stand in two rows, and `down` that an American Whist moves down
    the room. With `boards_per_round`, each movement that can have so many is described at that
    length.
    """
    rules, size = ledger.session.rules, len(ledger.session.contestants)
    offers = contest_set_up.offers(club, ledger, advice.Venue(rules.boards, rows, sharing, down))
    offers = [advice.at_length(each, boards_per_round) for each in offers]
    unavailable = advice.unavailable(rules.contest, size)
    return RotaOffers(offers=list(map(rota_offer, offers)), unavailable=unavailable)


@router.post("/movement")
def choose_rota(session: str, sent: RotaChoice, club: ClubDep, key: Key) -> None:
    contest_set_up.choose(club, key, session, sent.key, sent.boards_per_round)


@router.get("/stops")
def suggest_stops(ledger: VisibleSession, rounds: int) -> list[contest_set_up.Stop]:
    """Lists the ways to cut the movement short to that many rounds."""
    return contest_set_up.stops(ledger, rounds)


@router.post("/stop")
def cut_short(session: str, sent: Stopping, club: ClubDep, key: Key) -> Created:
    """Cuts the movement short in one of the ways offered. The id returned is for `undo`."""
    return Created(id=contest_set_up.stop(club, key, session, tuple(sent.kept), sent.insist))


@router.get("/absence")
def preview_absence(
    ledger: VisibleSession, entrant: str, last: Annotated[int | None, Query(le=99)] = None
) -> list[str]:
    """Says what recording that absence would do. Nothing is saved."""
    return late_teams.preview(ledger, entrant, 1, last)


@router.post("/absence")
def record_absence(session: str, sent: Absence, club: ClubDep, key: Key) -> Created:
    """Records that an entrant misses rounds or has withdrawn. The id returned is for `undo`."""
    return Created(id=late_teams.excuse(club, key, session, sent.entrant, sent.first, sent.last))


@router.post("/swiss", responses=MAY_CONFLICT)
def arrange_swiss(session: str, sent: SwissJson, club: ClubDep, key: Key) -> Created:
    """Saves the settings of a Swiss. The id returned is for `undo`."""
    wanted = Swiss(sent.rounds, sent.boards_per_round, tuple(sent.stationary), (), sent.triangles)
    return Created(id=swiss_draw.arrange(club, key, session, wanted, sent.version))


@router.post("/newcomer")
def add_to_swiss(session: str, club: ClubDep, key: Key) -> Created:
    """Adds an entrant to a Swiss. The id returned is for `undo`."""
    return Created(id=swiss_draw.admit(club, key, session))


@router.get("/draw", dependencies=AFTER_RESULTS)
def propose_draw(
    ledger: VisibleSession, club: ClubDep, seeded: bool = False, shuffle: int = 0
) -> DrawView:
    """Proposes the next round's draw in a Swiss. Nothing is saved.

    `seeded` is for round 1. A different `shuffle` settles ties differently.
    """
    return draw_view(club, ledger, swiss_draw.propose(club, ledger.session.id, seeded, shuffle))


@router.post("/draw")
def send_draw(session: str, sent: SentDraw, club: ClubDep, key: Key) -> Created:
    """Saves a round's draw, and sends it to the tables. The id returned is for `undo`."""
    return Created(
        id=swiss_draw.send(club, key, session, sent.round, list(map(tuple, sent.meetings)))
    )


@router.get("/papers/{paper}.pdf", response_class=Response)
def print_for_contest(ledger: VisibleSession, paper: ContestPaper) -> Response:
    content = movement_papers.for_contest(paper, ledger.session)
    return Response(content, headers=saved_as(paper.file_name), media_type="application/pdf")


@router.post("/papers/stick", dependencies=[Depends(dependencies.key)])
def put_contest_papers_on_stick(ledger: VisibleSession, box: BoxDep) -> None:
    movement_papers.contest_to_stick(box.desk, ledger.session)
