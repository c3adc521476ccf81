"""The console: health, Wi-Fi, sticks, the clock and the power."""

from fastapi import Depends, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from appliance.club import collecting, console_copy, editable, health, recovery
from appliance.club.wifi_report import WifiReport
from appliance.model.box import Network
from appliance.web import roles
from appliance.web.downloads import saved_as
from appliance.web.priority import AFTER_RESULTS
from appliance.web.roles import BoxDep, ClubDep, Key, PremisesDep
from appliance.web.routers import for_console
from appliance.web.views.box import BoxView, box_view
from appliance.web.views.versions import (
    MAY_CONFLICT,
    VersionedNetwork,
    with_version,
    without_version,
)

router = for_console("/box")
# Doing any of these twice is the same as doing it once, so no answer is stored under the key.
_WRITE = [Depends(roles.key)]


class StickRequest(BaseModel):
    session: str | None = Field(default=None, description="Goes too, even if it is in play")


class ClubStick(BaseModel):
    stick: str | None = Field(description="Null for the club to have none")


class Clock(BaseModel):
    milliseconds: int = Field(description="Since the start of 1970, UTC")


@router.get("", dependencies=AFTER_RESULTS)
def show_box(premises: PremisesDep) -> BoxView:
    return box_view(premises)


@router.get("/diagnostics.json", response_class=JSONResponse)
def download_diagnostics(premises: PremisesDep) -> Response:
    report = health.diagnostics(premises.club, premises.keeper, premises.box, premises.events)
    return JSONResponse(report, headers=saved_as("trickbox-diagnostics.json"))


@router.post("/recovery-seen")
def acknowledge_recovery(club: ClubDep, key: Key) -> None:
    recovery.acknowledge(club, key)


@router.get("/network")
def show_network(box: BoxDep, club: ClubDep) -> VersionedNetwork:
    return with_version(VersionedNetwork, editable.network(club, box.network))


@router.post("/network", dependencies=_WRITE, responses=MAY_CONFLICT)
def change_network(sent: VersionedNetwork, box: BoxDep) -> None:
    """Answers first. The Wi-Fi then restarts, and goes back to the old settings if it must."""
    box.configure(without_version(Network, sent), sent.version)


@router.get("/wifi-devices", dependencies=AFTER_RESULTS)
def show_wifi_devices(box: BoxDep) -> WifiReport:
    """A full radio refuses a device unheard, so only those that the box dropped are turned away."""
    return box.admission.report


@router.post("/write-stick", dependencies=_WRITE)
def write_stick(sent: StickRequest, box: BoxDep, club: ClubDep) -> None:
    whole = console_copy.whole_session(club, sent.session) if sent.session else None
    box.desk.write_again(whole.session.id if whole else None)


@router.post("/club-stick", dependencies=_WRITE)
def mark_stick(sent: ClubStick, box: BoxDep, club: ClubDep) -> None:
    if sent.stick:
        box.desk.mark(sent.stick)
    else:
        collecting.unmark(club)


@router.post("/pulled-out-seen", dependencies=_WRITE)
def acknowledge_pulled_out(box: BoxDep) -> None:
    box.desk.forgive()


@router.post("/clock", dependencies=_WRITE)
def set_clock(sent: Clock, box: BoxDep) -> None:
    box.set_clock(sent.milliseconds // 1000)


@router.post("/power-off", dependencies=_WRITE)
def power_off(box: BoxDep) -> None:
    box.power_off()
