"""The console's routes for updating a box that was made from the image."""

from typing import Annotated

from fastapi import Query, Request
from pydantic import BaseModel, Field

from appliance.club.app import updates
from appliance.club.ports.hardware import UpdateOutcome
from appliance.model.text import one_line
from appliance.web.http.dependencies import REQUIRE_KEY_HEADER, BoxDep, ServicesDep
from appliance.web.http.routers import for_console
from appliance.web.http.uploads import with_spooled_body

router = for_console("/update")
_LARGEST_UPLOAD = 2**28


class UpdateOnStick(BaseModel):
    stick: str
    path: str


class UpdatesView(BaseModel):
    on_sticks: list[UpdateOnStick] = Field(description="By their names alone: none is checked yet")
    last: UpdateOutcome | None


class CheckedUpdate(BaseModel):
    version: str


@router.get("")
def show_updates(box: BoxDep) -> UpdatesView:
    found = [UpdateOnStick(stick=id, path=path) for id, path in updates.on_sticks(box)]
    return UpdatesView(on_sticks=found, last=updates.require_updater(box).last())


@router.post("/upload", dependencies=[REQUIRE_KEY_HEADER], max_body_size=_LARGEST_UPLOAD)
async def upload_update(
    request: Request, box: BoxDep, name: Annotated[str, Query(max_length=255)]
) -> CheckedUpdate:
    """Checks and keeps the update file in the request's body, without installing it."""
    version = await with_spooled_body(
        request, lambda file: updates.choose(box, file, one_line(name))
    )
    return CheckedUpdate(version=version)


@router.post("/from-stick", dependencies=[REQUIRE_KEY_HEADER])
def take_update_from_stick(sent: UpdateOnStick, box: BoxDep) -> CheckedUpdate:
    return CheckedUpdate(version=updates.choose_from_stick(box, sent.stick, sent.path))


@router.post("/install", dependencies=[REQUIRE_KEY_HEADER])
def install_update(sent: CheckedUpdate, services: ServicesDep) -> None:
    """Makes a backup, and starts installing the update that was checked.

    Every POST is then refused until the update is installed or undone.
    """
    updates.install(services, sent.version)
