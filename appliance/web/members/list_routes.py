"""The console's routes for importing and exporting member lists."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from appliance.club.app import usb_import
from appliance.club.members import member_lists
from appliance.errors import InvalidError
from appliance.formats import limits
from appliance.formats.members import columns as kinds
from appliance.formats.members.layout import Choices
from appliance.formats.members.reading import MemberList
from appliance.formats.text import encoding_named
from appliance.model.text import one_line
from appliance.web.http import dependencies
from appliance.web.http.dependencies import ClubDep, Key, PremisesDep
from appliance.web.http.downloads import saved_as
from appliance.web.http.routers import for_console
from appliance.web.members.list_schemas import ImportPreview, preview
from appliance.web.schemas.common import StickFile

router = for_console("/member-list")


async def _listed(
    request: Request,
    premises: PremisesDep,
    name: Annotated[str, Query(max_length=1000, description="With `stick`, its path there")],
    stick: Annotated[str | None, Query(description="Read it from this, not the body")] = None,
    columns: Annotated[str | None, Query(description="What each holds, with commas")] = None,
    first_row: Annotated[int | None, Query(ge=1)] = None,
    sheet: str | None = None,
    encoding: Annotated[str | None, Query(max_length=40, description="If not Unicode")] = None,
) -> MemberList:
    """Reads a member list from the request's body, or from a stick."""
    chosen = Choices(
        None if columns is None else kinds.named(columns),
        first_row,
        sheet,
        None if encoding is None else encoding_named(encoding),
    )
    if stick:
        desk = premises.the_box().desk
        return await run_in_threadpool(usb_import.read_member_list, desk, stick, name, chosen)
    return await run_in_threadpool(member_lists.read, await request.body(), one_line(name), chosen)


_Listed = Annotated[MemberList, Depends(_listed)]


@router.get("/members.csv", response_class=Response)
def export_members(club: ClubDep) -> Response:
    return Response(
        member_lists.export(club), headers=saved_as("members.csv"), media_type="text/csv"
    )


@router.get("/sticks")
def list_member_lists_on_sticks(premises: PremisesDep) -> list[StickFile]:
    """Lists the files on the sticks that may be member lists, judging by their names alone."""
    slots = premises.box.desk.slots if premises.box else {}
    return [
        StickFile(stick=id, path=path)
        for id, slot in slots.items()
        for path in slot.contents.member_lists
    ]


@router.post("/preview", max_body_size=limits.LIST, dependencies=[Depends(dependencies.given_key)])
def preview_import(listed: _Listed, club: ClubDep) -> ImportPreview:
    """Reports what importing the member list in the request's body would do. Nothing is saved."""
    return preview(listed, member_lists.plan(club, listed))


@router.post("/import", max_body_size=limits.LIST)
def import_members(
    listed: _Listed,
    club: ClubDep,
    key: Key,
    saw: Annotated[str | None, Query(description="The preview's fingerprint")] = None,
    overwrite: Annotated[str, Query(description="Row numbers, with commas")] = "",
    skip_faulty: bool = False,
    rejoined: Annotated[str, Query(description="The rows of the erased who have rejoined")] = "",
    different: Annotated[str, Query(description="The rows of their namesakes")] = "",
) -> member_lists.Tally:
    """Imports the member list in the request's body.

    Only the rows in `overwrite` replace details that the club already has.
    """
    return member_lists.take(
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
        raise InvalidError(f"The rows for “{field}” are numbers, with commas.", field=field)
    return set(map(int, rows))
