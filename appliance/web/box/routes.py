"""The console's routes for the box's health, Wi-Fi, clock and power."""

from fastapi import Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from appliance.club.backups import damage_notice
from appliance.club.box import health
from appliance.club.box.wifi_report import WifiReport
from appliance.club.core import editable
from appliance.model.box.box_settings import Network
from appliance.web.box.schemas import BoxView, box_view
from appliance.web.http.dependencies import REQUIRE_KEY, BoxDep, ClubDep, Key, ServicesDep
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


@router.post("/network", dependencies=[REQUIRE_KEY], responses=MAY_CONFLICT)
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


@router.post("/clock", dependencies=[REQUIRE_KEY])
def set_clock(sent: ClockSetting, box: BoxDep) -> None:
    box.set_clock(sent.milliseconds // 1000)


@router.post("/power-off", dependencies=[REQUIRE_KEY])
def power_off(box: BoxDep) -> None:
    box.power_off()
