"""The console's routes for publishing on Bridgewebs.

If Bridgewebs refuses a request or times out, the response is a 502.
"""

from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from appliance.club.export import bridgewebs_upload, unfinished_uploads
from appliance.model.text import one_line
from appliance.web.http import dependencies
from appliance.web.http.console_access import FINISHED_SESSIONS, VisibleSession, WholeSession
from appliance.web.http.dependencies import ClubDep, Key, PremisesDep
from appliance.web.http.routers import for_console

router = for_console()

_HARMLESS_TWICE = [Depends(dependencies.given_key)]


class UploadTarget(BaseModel):
    event: str = Field(default="", max_length=100, description="Empty for a new event")
    with_pages: bool = Field(
        default=False, description="Each competition page is then owed until it has been sent"
    )


@router.get("/sessions/{session}/upload")
def show_upload(ledger: WholeSession, club: ClubDep) -> bridgewebs_upload.UploadState:
    return bridgewebs_upload.state(club, ledger.session.id)


@router.post("/sessions/{session}/upload/calendar", dependencies=_HARMLESS_TWICE)
def ask_calendar(ledger: WholeSession, premises: PremisesDep) -> bridgewebs_upload.CalendarDay:
    return bridgewebs_upload.calendar(premises.club, premises.the_website(), ledger.session.id)


@router.post("/sessions/{session}/upload", dependencies=_HARMLESS_TWICE)
def upload_session(ledger: WholeSession, sent: UploadTarget, premises: PremisesDep) -> None:
    site = premises.the_website()
    bridgewebs_upload.send_session(
        premises.club, site, ledger.session.id, sent.event, sent.with_pages
    )


@router.post("/sessions/{session}/upload/dismiss")
def dismiss_what_is_owed(ledger: VisibleSession, club: ClubDep, key: Key) -> None:
    unfinished_uploads.dismiss(club, key, ledger.session.id)


@router.get("/uploads/unfinished")
def list_unfinished_uploads(club: ClubDep) -> list[unfinished_uploads.UnfinishedUpload]:
    return unfinished_uploads.unfinished(club)


@router.post("/uploads/pages/{name}", dependencies=[*_HARMLESS_TWICE, FINISHED_SESSIONS])
def upload_competition_page(name: str, premises: PremisesDep) -> None:
    bridgewebs_upload.send_page(premises.club, premises.the_website(), name)


@router.post(
    "/uploads/file", dependencies=_HARMLESS_TWICE, max_body_size=bridgewebs_upload.LARGEST + 1
)
async def upload_file(
    name: Annotated[str, Query(max_length=255)], request: Request, premises: PremisesDep
) -> None:
    """Sends the file in the request's body to Bridgewebs."""
    site, content = premises.the_website(), await request.body()
    await run_in_threadpool(
        bridgewebs_upload.send_file, premises.club, site, one_line(name), content
    )
