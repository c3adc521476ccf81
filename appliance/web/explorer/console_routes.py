"""The console's routes for exploring a session's results, and for saving a card."""

from fastapi import Response

from appliance.club.explorer import console_evening
from appliance.model.results.scoring_methods import Method
from appliance.views.evening.schemas import BoardDetail, EveningFile, EveningView
from appliance.web.http.console_access import FINISHED_SESSIONS, VisibleSession, WholeSession
from appliance.web.http.dependencies import ClubDep
from appliance.web.http.downloads import attachment_headers
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_console

router = for_console("/sessions/{session}")


@router.get("/evening", dependencies=AFTER_RESULTS)
def explore(state: VisibleSession, club: ClubDep, method: Method | None = None) -> EveningView:
    return console_evening.view(club, state, method)


@router.get("/evening/{pair}/boards/{board}")
def explore_board(
    state: VisibleSession, pair: str, board: int, club: ClubDep, method: Method | None = None
) -> BoardDetail:
    return console_evening.whole(club, state, method).detail(pair, board)


@router.get("/evening/{pair}/file", response_class=Response, dependencies=[FINISHED_SESSIONS])
def download_evening(state: WholeSession, pair: str, kind: EveningFile, club: ClubDep) -> Response:
    """Returns the file that a player would save, for one who has no phone."""
    name, media_type, content = console_evening.save(club, state, pair, kind)
    return Response(content, headers=attachment_headers(name), media_type=media_type)
