"""The console: what went wrong, what waits for a decision, and who changed what."""

from typing import Annotated

from fastapi import Depends
from fastapi import Query as Parameter
from pydantic import BaseModel, Field

from appliance.club import chronicle, mishaps, playing_director, requests, results
from appliance.club.editable import QueryFields
from appliance.model.marks import Query
from appliance.web import roles
from appliance.web.console_access import VisibleSession
from appliance.web.roles import ClubDep, Key
from appliance.web.routers import for_console
from appliance.web.routes.console_club import Created
from appliance.web.views.changes import History, history_entry
from appliance.web.views.mishaps import MishapReport, RemedyView, remedy_view
from appliance.web.views.versions import MAY_CONFLICT, Version

router = for_console("/sessions/{session}")


class Remedying(MishapReport):
    id: str = Field(description="From the preview")


class Querying(BaseModel):
    board: int
    ns: str
    ew: str
    query: Query | None = Field(description="Null once it is settled")
    note: str = ""
    version: Version = None


class Playing(BaseModel):
    pair: str | None
    playing: bool = Field(default=False, description="With no pair, this hides every board")


@router.post("/remedy", dependencies=[Depends(roles.key)])
def preview_remedy(ledger: VisibleSession, sent: MishapReport, club: ClubDep) -> RemedyView:
    """Saves nothing."""
    mishap = sent.mishap.mishap(club.settings.phones)
    return remedy_view(club, ledger, mishaps.preview(club, ledger, mishap, sent.awards))


@router.post("/mishaps")
def put_right(session: str, sent: Remedying, club: ClubDep, key: Key) -> Created:
    """The id is for `undo`."""
    mishap = sent.mishap.mishap(club.settings.phones)
    return Created(id=mishaps.put_right(club, key, session, mishap, sent.awards, sent.id))


@router.post("/queries", responses=MAY_CONFLICT)
def query_result(session: str, sent: Querying, club: ClubDep, key: Key) -> Created:
    """The id is for `undo`. It is empty if somebody else's change was kept instead."""
    play, mark = results.Play(sent.board, sent.ns, sent.ew), QueryFields(sent.query, sent.note)
    return Created(id=requests.query(club, key, session, play, mark, sent.version))


@router.post("/tables/{table}/answer")
def answer_call(session: str, table: int, club: ClubDep, key: Key) -> Created:
    return Created(id=requests.answer(club, key, session, table))


@router.post("/playing")
def say_where_director_plays(session: str, sent: Playing, club: ClubDep, key: Key) -> None:
    playing_director.declare(club, key, session, sent.playing, sent.pair)


@router.get("/history")
def show_history(
    ledger: VisibleSession,
    club: ClubDep,
    board: Annotated[int | None, Parameter(ge=1, le=999)] = None,
    everything: bool = False,
    most: Annotated[int, Parameter(ge=1, le=10_000)] = chronicle.PAGE,
) -> History:
    """Latest first. The tables' own entries and names come only with `everything` or `board`."""
    entries, more = chronicle.entries(club, ledger, board, everything, most)
    return History(
        entries=[history_entry(ledger, club.people, each) for each in entries], more=more
    )
