"""The console's routes for a session's history, and for undoing a change."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel

from appliance.club.history import session_history, undo
from appliance.web.history.schemas import HistoryPage, history_entry
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep
from appliance.web.http.routers import for_console
from appliance.web.http.session_editor import Editor

router = for_console("/sessions/{session}")


class UndoRequest(BaseModel):
    id: str


@router.get("/history")
def show_history(
    state: VisibleSession,
    club: ClubDep,
    board: Annotated[int | None, Query(ge=1, le=999)] = None,
    everything: bool = False,
    most: Annotated[int, Query(ge=1, le=10_000)] = session_history.PAGE,
) -> HistoryPage:
    """Lists the changes to a session, latest first.

    The tables' own entries and names are included only with `everything` or `board`.
    """
    entries, more = session_history.entries(club, state, board, everything, most)
    return HistoryPage(
        entries=[history_entry(state, club.people, each) for each in entries], more=more
    )


@router.post("/undo")
def undo_change(sent: UndoRequest, editor: Editor) -> None:
    editor.apply(undo.undo, sent.id)
