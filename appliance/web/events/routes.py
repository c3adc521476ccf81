"""The console's routes for events of several sessions."""

from fastapi import Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from appliance.club.events import completion, multi_session_events
from appliance.club.export import event_files, export_folder
from appliance.model.sessions.multi_session_event import OverallAwards
from appliance.web.events.schemas import (
    EventJson,
    EventListing,
    EventView,
    event_listing,
    event_view,
)
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.downloads import attachment_headers
from appliance.web.http.routers import for_console
from appliance.web.schemas.common import Created
from appliance.web.schemas.versions import MAY_CONFLICT

router = for_console("/events")


class SubstituteRequest(BaseModel):
    session: str
    pair: str
    partnership: list[str] = Field(description="Its players' ids. Empty ends the substitution")


class CompletionRequest(BaseModel):
    sessions: list[str] = Field(description="All of them, as the director saw them")
    masterpoints: OverallAwards = OverallAwards.GREATER


class RemovedEvent(BaseModel):
    title: str
    sessions: list[str]


@router.get("")
def list_events(club: ClubDep) -> list[EventListing]:
    return [event_listing(club, each) for each in multi_session_events.every(club).values()]


@router.post("", responses=MAY_CONFLICT)
def save_event(sent: EventJson, club: ClubDep, key: Key) -> Created:
    return Created(
        id=multi_session_events.save(club, key, sent.event(), sent.sessions, sent.version)
    )


@router.get("/{event}")
def show_event(event: str, club: ClubDep) -> EventView:
    return event_view(club, multi_session_events.combined_ranking(club, event, for_console=True))


@router.get("/{event}/awards")
def preview_awards(
    event: str, club: ClubDep, masterpoints: OverallAwards = OverallAwards.GREATER
) -> EventView:
    """Shows the event as it would be if it were completed now."""
    return event_view(club, completion.preview(club, event, masterpoints))


@router.post("/{event}/complete")
def complete_event(event: str, sent: CompletionRequest, club: ClubDep, key: Key) -> None:
    completion.complete(club, key, event, sent.sessions, sent.masterpoints)


@router.post("/{event}/complete/remove")
def make_incomplete(event: str, club: ClubDep, key: Key) -> None:
    completion.take_back(club, key, event)


@router.get("/{event}/overall.xml", response_class=Response)
def download_overall_file(event: str, club: ClubDep) -> Response:
    name, content = event_files.overall_for_download(club, event)
    return Response(content, headers=attachment_headers(name), media_type="application/xml")


@router.post("/{event}/remove")
def remove_event(event: str, club: ClubDep, key: Key) -> None:
    multi_session_events.remove(club, key, event)


@router.post("/{event}/restore")
def restore_event(event: str, sent: RemovedEvent, club: ClubDep, key: Key) -> None:
    multi_session_events.restore(club, key, event, sent.title, sent.sessions)


@router.post("/{event}/substitutes")
def substitute(event: str, sent: SubstituteRequest, club: ClubDep, key: Key) -> None:
    multi_session_events.substitute(club, key, event, sent.session, sent.pair, sent.partnership)


@router.get("/{event}/results.htm", response_class=HTMLResponse)
def show_event_results(event: str, club: ClubDep) -> str:
    return export_folder.event_results(club, event)
