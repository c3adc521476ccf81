"""The console's routes for naming a session's players."""

from typing import Annotated

from fastapi import Query

from appliance.club.seating import player_names
from appliance.model.results.result import Slot
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep
from appliance.web.http.routers import for_console
from appliance.web.http.session_editor import Editor
from appliance.web.schemas.players import Candidates, PlayerNaming, Roster, candidates, roster

router = for_console("/sessions/{session}")


@router.get("/players")
def find_players(
    state: VisibleSession,
    pair: str,
    slot: int,
    club: ClubDep,
    q: Annotated[str, Query(max_length=100)] = "",
) -> Candidates:
    return candidates(club, state, Slot(pair, slot), q)


@router.get("/roster")
def show_roster(state: VisibleSession, club: ClubDep) -> Roster:
    return roster(club, state)


@router.post("/players")
def name_player(sent: PlayerNaming, editor: Editor) -> None:
    editor.apply(player_names.name_from_console, sent.seat(), sent.player())
