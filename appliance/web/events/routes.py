"""The console's routes for events of several sessions."""

from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from appliance.club.events import multi_session_events
from appliance.club.export import export_folder
from appliance.web.events.schemas import EventJson, EventView, event_json, event_view
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.schemas.common import Created
from appliance.web.schemas.versions import MAY_CONFLICT

router = for_console("/events")


class SubstituteRequest(BaseModel):
    session: str
    pair: str
    partnership: list[str] = Field(description="Its players' ids. Empty ends the substitution")


@router.get("")
def list_events(club: ClubDep) -> list[EventJson]:
    return [event_json(club, each) for each in multi_session_events.every(club).values()]


@router.post("", responses=MAY_CONFLICT)
def save_event(sent: EventJson, club: ClubDep, key: Key) -> Created:
    return Created(
        id=multi_session_events.save(club, key, sent.event(), sent.sessions, sent.version)
    )


@router.get("/{event}")
def show_event(event: str, club: ClubDep) -> EventView:
    return event_view(club, event)


@router.post("/{event}/remove")
def remove_event(event: str, club: ClubDep, key: Key) -> None:
    multi_session_events.remove(club, key, event)


@router.post("/{event}/substitutes")
def substitute(event: str, sent: SubstituteRequest, club: ClubDep, key: Key) -> None:
    multi_session_events.substitute(club, key, event, sent.session, sent.pair, sent.partnership)


@router.get("/{event}/results.htm", response_class=HTMLResponse)
def show_event_results(event: str, club: ClubDep) -> str:
    return export_folder.event_results(club, event)
