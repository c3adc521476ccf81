"""The console's routes for importing past results, and sessions from another Trickbox."""

from functools import partial
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from pydantic import BaseModel, Field

from appliance.club.app import usb_import
from appliance.club.export import session_export
from appliance.club.imports.common.questions import ImportReport
from appliance.club.imports.import_job import ImportProgress
from appliance.club.sessions import imported_standings
from appliance.web.http import dependencies
from appliance.web.http.console_access import WHOLE_CLUB, VisibleSession, WholeSession
from appliance.web.http.dependencies import ClubDep, Key, PremisesDep
from appliance.web.http.downloads import saved_as
from appliance.web.http.routers import for_console
from appliance.web.http.uploads import spooled
from appliance.web.imports.schemas import PublishedView, published_view

router = for_console()

_LARGEST_UPLOAD = 2**30
_HARMLESS_TWICE = [Depends(dependencies.given_key)]
_COMPARES_SESSIONS = [*_HARMLESS_TWICE, WHOLE_CLUB]  # The report quotes results that differ.
_Batch = Annotated[str, Path(max_length=64, description="Any text that names this import")]


class StickChoice(BaseModel):
    stick: str
    name: str


class ImportAnswers(BaseModel):
    answers: dict[str, str] = Field(default={}, description="By each question's id")


class Rescoring(BaseModel):
    saw: str = Field(description="The preview's fingerprint")


@router.get("/imports/progress")
async def show_import_progress(premises: PremisesDep) -> ImportProgress:
    return premises.imports.progress


@router.get("/imports/sticks")
def list_stick_imports(premises: PremisesDep) -> list[usb_import.StickImport]:
    return usb_import.offers(premises)


@router.post("/imports/search-sticks", dependencies=_HARMLESS_TWICE)
def search_sticks(premises: PremisesDep) -> None:
    """Searches every session's folder on the sticks.

    When a stick is plugged in, only the latest folders are searched.
    """
    premises.the_box().desk.search_every_folder()


@router.post("/imports/{batch}/files", dependencies=_HARMLESS_TWICE, max_body_size=_LARGEST_UPLOAD)
async def add_import_file(
    batch: _Batch,
    name: Annotated[str, Query(max_length=1000, description="With its folders, and `/`")],
    request: Request,
    premises: PremisesDep,
    found: Annotated[bool, Query(description="Pass it over if it is something else")] = False,
    saved: Annotated[
        int,
        Query(ge=-(2**40), le=2**40, description="When it was last saved, in seconds since 1970"),
    ] = 0,
) -> None:
    """Adds the file in the request's body to a batch. A new batch replaces any other."""
    receive = partial(premises.imports.receive, premises.club, batch, name, found, saved=saved)
    await spooled(request, receive)


@router.post("/imports/{batch}/stick", dependencies=_HARMLESS_TWICE)
def add_stick_files(batch: _Batch, sent: StickChoice, premises: PremisesDep) -> None:
    usb_import.fetch(premises, batch, sent.stick, sent.name)


@router.post("/imports/{batch}/preview", dependencies=_COMPARES_SESSIONS)
def preview_history(
    batch: _Batch, premises: PremisesDep, skip_faulty: bool = False
) -> ImportReport:
    """Reports what importing the batch would do. Nothing is saved."""
    return premises.imports.rehearse(premises.club, batch, skip_faulty)


@router.post("/imports/{batch}/take", dependencies=_COMPARES_SESSIONS)
def import_history(batch: _Batch, sent: ImportAnswers, premises: PremisesDep) -> ImportReport:
    """Imports a batch that has been previewed. Each file is imported wholly or not at all."""
    return premises.imports.take(premises.club, batch, sent.answers)


@router.get("/sessions/{session}/file", response_class=Response)
def download_session_file(ledger: WholeSession, club: ClubDep) -> Response:
    name, content = session_export.for_download(club, ledger)
    return Response(content, headers=saved_as(name), media_type="application/octet-stream")


@router.get("/sessions/{session}/published")
def show_published(ledger: VisibleSession, club: ClubDep) -> PublishedView | None:
    """Compares another program's standings with the rescored ones.

    The answer is null unless that program's standings are the ones in force.
    """
    return published_view(club, ledger)


@router.post("/sessions/{session}/published/replace")
def take_rescored(session: str, sent: Rescoring, club: ClubDep, key: Key) -> None:
    imported_standings.take_rescored(club, key, session, sent.saw)


@router.post("/sessions/{session}/published/restore")
def take_published(session: str, club: ClubDep, key: Key) -> None:
    imported_standings.take_published(club, key, session)
