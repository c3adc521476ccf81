"""The routes that every kind of screen uses: the table of scores, the logo and the changes."""

from fastapi import Request, Response
from sse_starlette import EventSourceResponse

from appliance.errors import NotFoundError
from appliance.messages import Message
from appliance.web.http.dependencies import ClubDep
from appliance.web.http.routers import for_anybody
from appliance.web.schemas.common import score_table

router = for_anybody()


@router.get("/scores")
async def scores() -> dict[str, list[list[int]]]:
    """Returns declarer's score by contract, then not vulnerable or vulnerable, then tricks."""
    return score_table()


@router.get("/logo/{id}", response_class=Response)
async def logo(id: str, club: ClubDep) -> Response:
    """Returns the club's logo, as a PNG or a JPEG. The status has its address."""
    in_use = club.logo
    if in_use is None or in_use.id != id:
        raise NotFoundError(Message("That is not the club's logo."))
    return Response(in_use.content, media_type=in_use.media_type)


@router.get("/changes", response_class=EventSourceResponse, status_code=200)
async def changes(request: Request, table: int | None = None) -> EventSourceResponse:
    """Streams an event for every change, or only for the changes that affect `table`.

    A device that has no table yet gives 0.
    """
    return EventSourceResponse(request.app.state.changes.subscribe(table))
