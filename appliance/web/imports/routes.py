"""The console's routes for importing past results, and sessions from another Trickbox."""

from functools import partial
from typing import Annotated

from fastapi import Path, Query, Request
from pydantic import BaseModel, Field

from appliance.club.app import usb_import
from appliance.club.core.job_progress import JobProgress
from appliance.club.imports.common.questions import ImportReport
from appliance.club.sessions import imported_standings
from appliance.web.http.console_access import WHOLE_CLUB, VisibleSession
from appliance.web.http.dependencies import (
    REQUIRE_KEY_HEADER,
    ClubDep,
    Key,
    ServicesDep,
)
from appliance.web.http.routers import for_console
from appliance.web.http.uploads import with_spooled_body
from appliance.web.imports.schemas import PublishedView, published_view

router = for_console()

_LARGEST_UPLOAD = 2**30
_COMPARES_SESSIONS = [REQUIRE_KEY_HEADER, WHOLE_CLUB]  # The report quotes results that differ.
_BatchId = Annotated[str, Path(max_length=64, description="Any text that names this import")]


class StickChoice(BaseModel):
    stick: str
    name: str


class ImportAnswers(BaseModel):
    answers: dict[str, str] = Field(default={}, description="By each question's id")


class RescoreRequest(BaseModel):
    saw: str = Field(description="The preview's fingerprint")


@router.get("/imports/progress")
async def show_import_progress(services: ServicesDep) -> JobProgress:
    return services.imports.progress.latest


@router.get("/imports/sticks")
def list_stick_imports(services: ServicesDep) -> list[usb_import.StickImport]:
    return usb_import.available_imports(services)


@router.post("/imports/search-sticks", dependencies=[REQUIRE_KEY_HEADER])
def search_sticks(services: ServicesDep) -> None:
    """Searches every session's folder on the sticks.

    When a stick is plugged in, only the latest folders are searched.
    """
    services.require_box().usb.search_every_folder()


@router.post(
    "/imports/{batch}/files", dependencies=[REQUIRE_KEY_HEADER], max_body_size=_LARGEST_UPLOAD
)
async def add_import_file(
    batch: _BatchId,
    name: Annotated[str, Query(max_length=1000, description="With its folders, and `/`")],
    request: Request,
    services: ServicesDep,
    found: Annotated[bool, Query(description="Pass it over if it is something else")] = False,
    saved: Annotated[
        int,
        Query(ge=-(2**40), le=2**40, description="When it was last saved, in seconds since 1970"),
    ] = 0,
) -> None:
    """Adds the file in the request's body to a batch. A new batch replaces any other."""
    receive = partial(services.imports.receive, services.club, batch, name, found, saved=saved)
    await with_spooled_body(request, receive)


@router.post("/imports/{batch}/stick", dependencies=[REQUIRE_KEY_HEADER])
def add_stick_files(batch: _BatchId, sent: StickChoice, services: ServicesDep) -> None:
    usb_import.fetch(services, batch, sent.stick, sent.name)


@router.post("/imports/{batch}/preview", dependencies=_COMPARES_SESSIONS)
def preview_history(
    batch: _BatchId, services: ServicesDep, skip_faulty: bool = False
) -> ImportReport:
    """Reports what importing the batch would do. Nothing is saved."""
    return services.imports.preview(services.club, batch, skip_faulty)


@router.post("/imports/{batch}/take", dependencies=_COMPARES_SESSIONS)
def import_history(batch: _BatchId, sent: ImportAnswers, services: ServicesDep) -> ImportReport:
    """Imports a batch that has been previewed. Each file is imported wholly or not at all."""
    return services.imports.save(services.club, batch, sent.answers)


@router.get("/sessions/{session}/published")
def show_published(state: VisibleSession, club: ClubDep) -> PublishedView | None:
    """Compares another program's standings with the rescored ones.

    The answer is null unless that program's standings are the ones in force.
    """
    return published_view(club, state)


@router.post("/sessions/{session}/published/replace")
def take_rescored(session: str, sent: RescoreRequest, club: ClubDep, key: Key) -> None:
    imported_standings.use_rescored(club, key, session, sent.saw)


@router.post("/sessions/{session}/published/restore")
def take_published(session: str, club: ClubDep, key: Key) -> None:
    imported_standings.use_published(club, key, session)
