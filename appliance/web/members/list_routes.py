"""The console's routes for the list of members, and for importing and exporting one."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from appliance.club.app import usb_import
from appliance.club.members import member_lists, member_table
from appliance.errors import InvalidError
from appliance.formats import limits
from appliance.formats.members import columns as kinds
from appliance.formats.members import reading as member_list_reading
from appliance.formats.members.layout import MemberListChoices
from appliance.formats.members.reading import MemberList
from appliance.formats.text import encoding_named
from appliance.messages import Message
from appliance.model.text import one_line
from appliance.web.http.dependencies import (
    REQUIRE_KEY_HEADER,
    ClubDep,
    Key,
    ServicesDep,
)
from appliance.web.http.downloads import attachment_headers
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_console
from appliance.web.members.list_schemas import ImportPreview, preview
from appliance.web.schemas.common import StickFile

router = for_console("/member-list")


async def _read_member_list(
    request: Request,
    services: ServicesDep,
    name: Annotated[str, Query(max_length=1000, description="With `stick`, its path there")],
    stick: Annotated[str | None, Query(description="Read it from this, not the body")] = None,
    columns: Annotated[str | None, Query(description="What each holds, with commas")] = None,
    first_row: Annotated[int | None, Query(ge=1)] = None,
    sheet: str | None = None,
    encoding: Annotated[str | None, Query(max_length=40, description="If not Unicode")] = None,
) -> MemberList:
    """Reads a member list from the request's body, or from a stick."""
    chosen = MemberListChoices(
        None if columns is None else kinds.parse_columns(columns),
        first_row,
        sheet,
        None if encoding is None else encoding_named(encoding),
    )
    if stick:
        usb = services.require_box().usb
        return await run_in_threadpool(usb_import.read_member_list, usb, stick, name, chosen)
    return await run_in_threadpool(
        member_list_reading.read, await request.body(), one_line(name), chosen
    )


_MemberListDep = Annotated[MemberList, Depends(_read_member_list)]


@router.get("", dependencies=AFTER_RESULTS)
def list_members_with_last_played(
    club: ClubDep, q: Annotated[str, Query(max_length=100)] = ""
) -> list[member_table.ListedMember]:
    """Lists everybody who matches `q`, by surname, with when they last played."""
    return member_table.listed(club, q)


@router.get("/members.csv", response_class=Response)
def export_members(club: ClubDep) -> Response:
    return Response(
        member_lists.export(club), headers=attachment_headers("members.csv"), media_type="text/csv"
    )


@router.get("/sticks")
def list_member_lists_on_sticks(services: ServicesDep) -> list[StickFile]:
    """Lists the files on the sticks that may be member lists, judging by their names alone."""
    sticks = services.box.usb.attached if services.box else {}
    return [
        StickFile(stick=id, path=path)
        for id, attached in sticks.items()
        for path in attached.contents.member_lists
    ]


@router.post("/preview", max_body_size=limits.MOST_LIST_BYTES, dependencies=[REQUIRE_KEY_HEADER])
def preview_import(listed: _MemberListDep, club: ClubDep) -> ImportPreview:
    """Reports what importing the member list in the request's body would do. Nothing is saved."""
    return preview(listed, member_lists.plan(club, listed))


@router.post("/import", max_body_size=limits.MOST_LIST_BYTES)
def import_members(
    listed: _MemberListDep,
    club: ClubDep,
    key: Key,
    saw: Annotated[str | None, Query(description="The preview's fingerprint")] = None,
    overwrite: Annotated[str, Query(description="Row numbers, with commas")] = "",
    skip_faulty: bool = False,
    rejoined: Annotated[str, Query(description="The rows of the erased who have rejoined")] = "",
    different: Annotated[str, Query(description="The rows of their namesakes")] = "",
) -> member_lists.MemberImportCounts:
    """Imports the member list in the request's body.

    Only the rows in `overwrite` replace details that the club already has.
    """
    return member_lists.import_list(
        club,
        key,
        listed,
        overwrite=_rows(overwrite, "overwrite"),
        skip_faulty=skip_faulty,
        saw=saw,
        rejoined=_rows(rejoined, "rejoined"),
        different=_rows(different, "different"),
    )


def _rows(given: str, field: str) -> set[int]:
    rows = given.split(",") if given else []
    if not all(each.isdecimal() and len(each) < 9 for each in rows):
        raise InvalidError(
            Message("The rows for “{field}” are numbers, with commas.", field=field), field=field
        )
    return set(map(int, rows))
