"""The console's routes for publishing on Bridgewebs.

If Bridgewebs refuses a request or times out, the response is a 502.
"""

from typing import Annotated

from fastapi import Query, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from appliance.club.export import bridgewebs_upload, unfinished_uploads
from appliance.model.text import one_line
from appliance.web.http.console_access import FINISHED_SESSIONS, VisibleSession, WholeSession
from appliance.web.http.dependencies import (
    REQUIRE_KEY_HEADER,
    ClubDep,
    Key,
    ServicesDep,
)
from appliance.web.http.routers import for_console

router = for_console()


class UploadTarget(BaseModel):
    event: str = Field(default="", max_length=100, description="Empty for a new event")
    with_pages: bool = Field(
        default=False, description="Each competition page is then owed until it has been sent"
    )


@router.get("/sessions/{session}/upload")
def show_upload(state: WholeSession, club: ClubDep) -> bridgewebs_upload.UploadState:
    return bridgewebs_upload.state(club, state.session.id)


@router.post("/sessions/{session}/upload/calendar", dependencies=[REQUIRE_KEY_HEADER])
def ask_calendar(state: WholeSession, services: ServicesDep) -> bridgewebs_upload.CalendarDay:
    return bridgewebs_upload.calendar(services.club, services.require_website(), state.session.id)


@router.post("/sessions/{session}/upload", dependencies=[REQUIRE_KEY_HEADER])
def upload_session(state: WholeSession, sent: UploadTarget, services: ServicesDep) -> None:
    site = services.require_website()
    bridgewebs_upload.send_session(
        services.club, site, state.session.id, sent.event, sent.with_pages
    )


@router.post("/sessions/{session}/upload/dismiss")
def dismiss_what_is_owed(state: VisibleSession, club: ClubDep, key: Key) -> None:
    unfinished_uploads.dismiss(club, key, state.session.id)


@router.get("/uploads/unfinished")
def list_unfinished_uploads(club: ClubDep) -> list[unfinished_uploads.UnfinishedUpload]:
    return unfinished_uploads.unfinished(club)


@router.post("/uploads/pages/{name}", dependencies=[REQUIRE_KEY_HEADER, FINISHED_SESSIONS])
def upload_competition_page(name: str, services: ServicesDep) -> None:
    bridgewebs_upload.send_page(services.club, services.require_website(), name)


@router.post("/uploads/viewer", dependencies=[REQUIRE_KEY_HEADER])
def upload_deal_viewer(services: ServicesDep) -> None:
    bridgewebs_upload.send_viewer(services.club, services.require_website())


@router.post(
    "/uploads/file",
    dependencies=[REQUIRE_KEY_HEADER],
    max_body_size=bridgewebs_upload.LARGEST_FILE + 1,
)
async def upload_file(
    name: Annotated[str, Query(max_length=255)], request: Request, services: ServicesDep
) -> None:
    """Sends the file in the request's body to Bridgewebs."""
    site, content = services.require_website(), await request.body()
    await run_in_threadpool(
        bridgewebs_upload.send_file, services.club, site, one_line(name), content
    )
