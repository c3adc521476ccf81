"""The console's routes for checking a session, and downloading its results and files."""

from fastapi import Response
from fastapi.responses import HTMLResponse

from appliance.club.export import deliveries, export_folder, session_export
from appliance.club.export.concerns import Concern
from appliance.model.results.scoring_methods import Method
from appliance.web.http.console_access import FINISHED_SESSIONS, VisibleSession, WholeSession
from appliance.web.http.dependencies import ClubDep
from appliance.web.http.downloads import attachment_headers
from appliance.web.http.routers import for_console
from appliance.web.http.static_files import VIEWER, inline_script_response

router = for_console("/sessions/{session}")


@router.get("/check")
def check_before_publishing(state: VisibleSession, club: ClubDep) -> list[Concern]:
    return export_folder.check(club, state)


@router.get("/export.zip", response_class=Response, dependencies=[FINISHED_SESSIONS])
def download_export(state: WholeSession, club: ClubDep) -> Response:
    headers = attachment_headers(f"results_{state.session.details.key}.zip")
    archive = export_folder.zipped(export_folder.export(club, state))
    deliveries.note_files_downloaded(club, state.session.id)
    return Response(archive, headers=headers, media_type="application/zip")


@router.get("/results.htm", response_class=HTMLResponse)
def show_results(state: WholeSession, club: ClubDep, method: Method | None = None) -> HTMLResponse:
    page = export_folder.full_results(club, state, method, VIEWER)
    return inline_script_response(page, "explorer")


@router.get("/file", response_class=Response)
def download_session_file(state: WholeSession, club: ClubDep) -> Response:
    name, content = session_export.for_download(club, state)
    deliveries.note_files_downloaded(club, state.session.id)
    return Response(
        content, headers=attachment_headers(name), media_type="application/octet-stream"
    )
