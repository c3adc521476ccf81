"""The console: publishing on Bridgewebs. A refusal or a time-out there is a 502 here."""

from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from appliance.club import uploading
from appliance.model.text import one_line
from appliance.web import roles
from appliance.web.console_access import FINISHED_SESSIONS, WholeSession
from appliance.web.roles import ClubDep, PremisesDep
from appliance.web.routers import for_console

router = for_console()

_HARMLESS_TWICE = [Depends(roles.given_key)]


class UploadTarget(BaseModel):
    event: str = Field(default="", max_length=100, description="Empty to leave it to the site")


@router.get("/sessions/{session}/upload")
def show_upload(ledger: WholeSession, club: ClubDep) -> uploading.UploadState:
    return uploading.state(club, ledger.session.id)


@router.post("/sessions/{session}/upload/calendar", dependencies=_HARMLESS_TWICE)
def ask_calendar(ledger: WholeSession, premises: PremisesDep) -> uploading.CalendarDay:
    return uploading.calendar(premises.club, premises.the_website(), ledger.session.id)


@router.post("/sessions/{session}/upload", dependencies=_HARMLESS_TWICE)
def upload_session(ledger: WholeSession, sent: UploadTarget, premises: PremisesDep) -> None:
    uploading.send_session(premises.club, premises.the_website(), ledger.session.id, sent.event)


@router.post("/uploads/pages/{name}", dependencies=[*_HARMLESS_TWICE, FINISHED_SESSIONS])
def upload_competition_page(name: str, premises: PremisesDep) -> None:
    uploading.send_page(premises.club, premises.the_website(), name)


@router.post("/uploads/file", dependencies=_HARMLESS_TWICE, max_body_size=uploading.LARGEST + 1)
async def upload_file(
    name: Annotated[str, Query(max_length=255)], request: Request, premises: PremisesDep
) -> None:
    """The body is the file."""
    site, content = premises.the_website(), await request.body()
    await run_in_threadpool(uploading.send_file, premises.club, site, one_line(name), content)
