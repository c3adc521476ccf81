"""The console's routes for mishaps, queries, director calls, a playing director and history."""

from typing import Annotated

from fastapi import Depends
from fastapi import Query as Parameter
from pydantic import BaseModel, Field

from appliance.club.access import playing_director
from appliance.club.core.editable import QueryFields
from appliance.club.history import session_history
from appliance.club.results import mishaps, result_entry, table_requests
from appliance.model.results.flags_and_calls import Query
from appliance.web.history.schemas import HistoryPage, history_entry
from appliance.web.http import dependencies
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.results.mishap_schemas import MishapReport, RemedyView, remedy_view
from appliance.web.schemas.common import Created
from appliance.web.schemas.versions import MAY_CONFLICT, Version

router = for_console("/sessions/{session}")


class RemedyRequest(MishapReport):
    id: str = Field(description="From the preview")


class QueryRequest(BaseModel):
    board: int
    ns: str
    ew: str
    query: Query | None = Field(description="Null once it is settled")
    note: str = ""
    version: Version = None


class PlayingDirectorRequest(BaseModel):
    pair: str | None
    playing: bool = Field(default=False, description="With no pair, this hides every board")


@router.post("/remedy", dependencies=[Depends(dependencies.key)])
def preview_remedy(state: VisibleSession, sent: MishapReport, club: ClubDep) -> RemedyView:
    """Says what putting a mishap right would do. Nothing is saved."""
    mishap = sent.mishap.mishap(club.settings.phones)
    return remedy_view(club, state, mishaps.preview(club, state, mishap, sent.awards))


@router.post("/mishaps")
def put_right(session: str, sent: RemedyRequest, club: ClubDep, key: Key) -> Created:
    """Puts a mishap right, as it was previewed. The id returned is for `undo`."""
    mishap = sent.mishap.mishap(club.settings.phones)
    return Created(id=mishaps.apply_remedy(club, key, session, mishap, sent.awards, sent.id))


@router.post("/queries", responses=MAY_CONFLICT)
def query_result(session: str, sent: QueryRequest, club: ClubDep, key: Key) -> Created:
    """Marks a result as queried, or settles the query.

    The id returned is for `undo`. It is empty if somebody else's change was kept instead.
    """
    play, mark = result_entry.Play(sent.board, sent.ns, sent.ew), QueryFields(sent.query, sent.note)
    return Created(id=table_requests.query(club, key, session, play, mark, sent.version))


@router.post("/tables/{table}/answer")
def answer_call(session: str, table: int, club: ClubDep, key: Key) -> Created:
    return Created(id=table_requests.answer(club, key, session, table))


@router.post("/playing")
def say_where_director_plays(
    session: str, sent: PlayingDirectorRequest, club: ClubDep, key: Key
) -> None:
    playing_director.set_playing_pair(club, key, session, sent.playing, sent.pair)


@router.get("/history")
def show_history(
    state: VisibleSession,
    club: ClubDep,
    board: Annotated[int | None, Parameter(ge=1, le=999)] = None,
    everything: bool = False,
    most: Annotated[int, Parameter(ge=1, le=10_000)] = session_history.PAGE,
) -> HistoryPage:
    """Lists the changes to a session, latest first.

    The tables' own entries and names are included only with `everything` or `board`.
    """
    entries, more = session_history.entries(club, state, board, everything, most)
    return HistoryPage(
        entries=[history_entry(state, club.people, each) for each in entries], more=more
    )
