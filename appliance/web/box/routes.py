"""The console's routes for the box's health, Wi-Fi, sticks, clock and power."""

from fastapi import Depends, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from appliance.club.access import console_copy
from appliance.club.backups import damage_notice
from appliance.club.box import health
from appliance.club.box.wifi_report import WifiReport
from appliance.club.core import editable
from appliance.club.usb import stick_names
from appliance.club.usb.stick_names import StickOwner
from appliance.model.box.box_settings import Network
from appliance.web.box.schemas import BoxView, box_view
from appliance.web.http import dependencies
from appliance.web.http.dependencies import BoxDep, ClubDep, Key, ServicesDep
from appliance.web.http.downloads import attachment_headers
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_console
from appliance.web.schemas.versions import (
    MAY_CONFLICT,
    VersionedNetwork,
    with_version,
    without_version,
)

router = for_console("/box")
# Doing any of these twice is the same as doing it once, so no answer is stored under the key.
_SAFE_TO_REPEAT = [Depends(dependencies.key)]


class StickRequest(BaseModel):
    session: str | None = Field(default=None, description="Goes too, even if it is in play")
    stick: str | None = Field(default=None, description="Null for every stick in the box")
    private: bool = Field(
        default=True, description="With the files that name anonymous members, on any stick"
    )


class ClubStick(BaseModel):
    stick: str | None = Field(description="Null for the club to have none")


class ScorersStickChoice(BaseModel):
    stick: str = Field(description="One that is in the box")


class ScorersStickRemoval(BaseModel):
    id: str = Field(description="From `scorers_sticks`")


class ClockSetting(BaseModel):
    milliseconds: int = Field(description="Since the start of 1970, UTC")


@router.get("", dependencies=AFTER_RESULTS)
def show_box(services: ServicesDep) -> BoxView:
    return box_view(services)


@router.get("/diagnostics.json", response_class=JSONResponse)
def download_diagnostics(services: ServicesDep) -> Response:
    report = health.diagnostics(services.club, services.backups, services.box, services.events)
    return JSONResponse(report, headers=attachment_headers("trickbox-diagnostics.json"))


@router.post("/recovery-seen")
def acknowledge_recovery(club: ClubDep, key: Key) -> None:
    damage_notice.acknowledge(club, key)


@router.get("/network")
def show_network(box: BoxDep, club: ClubDep) -> VersionedNetwork:
    return with_version(VersionedNetwork, editable.network(club, box.network))


@router.post("/network", dependencies=_SAFE_TO_REPEAT, responses=MAY_CONFLICT)
def change_network(sent: VersionedNetwork, box: BoxDep) -> None:
    """Changes the Wi-Fi settings.

    The response is sent first. The Wi-Fi then restarts, and goes back to the old settings if the
    new ones fail.
    """
    box.configure(without_version(Network, sent), sent.version)


@router.get("/wifi-devices", dependencies=AFTER_RESULTS)
def show_wifi_devices(box: BoxDep) -> WifiReport:
    """Reports on the devices that use the Wi-Fi.

    A full radio refuses a device without the box knowing, so only the devices that the box dropped
    are listed as turned away.
    """
    return box.admission.report


@router.post("/write-stick", dependencies=_SAFE_TO_REPEAT)
def write_stick(sent: StickRequest, box: BoxDep, club: ClubDep) -> None:
    whole = console_copy.whole_session(club, sent.session) if sent.session else None
    box.usb.write_for_director(sent.stick, whole.session.id if whole else None, sent.private)


@router.post("/club-stick", dependencies=_SAFE_TO_REPEAT)
def mark_stick(sent: ClubStick, box: BoxDep, club: ClubDep) -> None:
    if sent.stick:
        box.usb.name(sent.stick, StickOwner.CLUB)
    else:
        stick_names.forget_clubs_stick(club)


@router.post("/scorers-sticks", dependencies=_SAFE_TO_REPEAT)
def name_scorers_stick(sent: ScorersStickChoice, box: BoxDep) -> None:
    box.usb.name(sent.stick, StickOwner.SCORER)


@router.post("/scorers-sticks/remove", dependencies=_SAFE_TO_REPEAT)
def forget_scorers_stick(sent: ScorersStickRemoval, club: ClubDep) -> None:
    stick_names.forget_scorers_stick(club, sent.id)


@router.post("/pulled-out-seen", dependencies=_SAFE_TO_REPEAT)
def acknowledge_pulled_out(box: BoxDep) -> None:
    box.usb.acknowledge_early_removal()


@router.post("/clock", dependencies=_SAFE_TO_REPEAT)
def set_clock(sent: ClockSetting, box: BoxDep) -> None:
    box.set_clock(sent.milliseconds // 1000)


@router.post("/power-off", dependencies=_SAFE_TO_REPEAT)
def power_off(box: BoxDep) -> None:
    box.power_off()
