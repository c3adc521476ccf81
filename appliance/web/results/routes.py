"""The console's routes for results, rulings, fouled boards, fines and adjustments."""

from pydantic import BaseModel, Field

from appliance.club.results import fines_and_fouls, result_entry, ruling_preview
from appliance.views.outcomes import AnyOutcome
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import REQUIRE_KEY, ClubDep
from appliance.web.http.routers import for_console
from appliance.web.http.session_editor import Editor
from appliance.web.results.schemas import (
    AdjustmentJson,
    FouledGroups,
    PlayView,
    RulingEffect,
    fouled_groups,
    play_views,
    ruling_effect,
)
from appliance.web.schemas.common import Created
from appliance.web.schemas.versions import MAY_CONFLICT

router = for_console("/sessions/{session}")


class Ruling(BaseModel):
    board: int
    ns: str
    ew: str
    saw: str | None = Field(description="The play's revision when the director opened it")
    outcome: AnyOutcome | None = Field(description="Null erases the result")


class ProposedRuling(BaseModel):
    board: int
    ns: str
    ew: str
    outcome: AnyOutcome


@router.get("/plays")
def list_plays(
    state: VisibleSession,
    club: ClubDep,
    board: int | None = None,
    round: int | None = None,
    table: int | None = None,
) -> list[PlayView]:
    return play_views(club, state, board, round, table)


@router.post("/results")
def rule(sent: Ruling, editor: Editor) -> Created:
    """Enters, changes or erases a result. The id returned is for `undo`."""
    play = result_entry.Play(sent.board, sent.ns, sent.ew, sent.saw)
    outcomes = sent.outcome.sides() if sent.outcome else None
    return Created(id=editor.apply(result_entry.set_result, play, outcomes))


@router.post("/effect", dependencies=[REQUIRE_KEY])
def preview_ruling(state: VisibleSession, sent: ProposedRuling) -> RulingEffect:
    """Says what a ruling would do to each pair's figures and place. Nothing is saved."""
    play = result_entry.Play(sent.board, sent.ns, sent.ew)
    return ruling_effect(ruling_preview.preview(state, play, sent.outcome.sides()))


@router.get("/boards/{board}/groups")
def show_groups(state: VisibleSession, board: int, club: ClubDep) -> FouledGroups:
    return fouled_groups(club, state, board)


@router.post("/boards/{board}/groups", responses=MAY_CONFLICT)
def foul_board(board: int, sent: FouledGroups, editor: Editor) -> None:
    editor.apply(fines_and_fouls.set_fouled_groups, board, sent.groups, sent.version)


@router.post("/pairs/{pair}/adjustments")
def adjust(pair: str, sent: AdjustmentJson, editor: Editor) -> Created:
    return Created(id=editor.apply(fines_and_fouls.adjust, sent.given_to(pair)))


@router.post("/adjustments/{adjustment}/remove")
def remove_adjustment(adjustment: str, editor: Editor) -> None:
    editor.apply(fines_and_fouls.remove_adjustment, adjustment)
