"""The console's routes for the tablets and players' phones in a session."""

from pydantic import BaseModel, Field

from appliance.club.table import device_overview, device_removal, player_phones
from appliance.club.table.device_overview import DeviceOverview
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console

router = for_console("/sessions/{session}")


class PhoneDecision(BaseModel):
    accept: bool = Field(description="Or else the phone is removed")


@router.get("/devices")
def list_devices(state: VisibleSession, club: ClubDep) -> DeviceOverview:
    return device_overview.overview(club, state)


@router.post("/devices/{device}")
def decide_on_phone(
    session: str, device: str, sent: PhoneDecision, club: ClubDep, key: Key
) -> None:
    player_phones.answer_as_director(club, key, session, device, sent.accept)


@router.post("/tables/{table}/free")
def free_table(session: str, table: int, club: ClubDep, key: Key) -> None:
    device_removal.free_table(club, key, session, table)


@router.post("/tables/{table}/restore")
def restore_tablet(session: str, table: int, club: ClubDep, key: Key) -> None:
    """Undoes the last freeing of a table."""
    device_removal.undo_freeing(club, key, session, table)


@router.post("/devices/{device}/restore")
def restore_device(session: str, device: str, club: ClubDep, key: Key) -> None:
    """Undoes the director's removal of a player's phone."""
    device_removal.undo(club, key, session, device)
