"""The routes that every kind of screen uses: the table of scores, and the change stream."""

from fastapi import Request
from sse_starlette import EventSourceResponse

from appliance.web.http.routers import for_anybody
from appliance.web.schemas.common import score_table

router = for_anybody()


@router.get("/scores")
async def scores() -> dict[str, list[list[int]]]:
    """Returns declarer's score by contract, then not vulnerable or vulnerable, then tricks."""
    return score_table()


@router.get("/changes", response_class=EventSourceResponse, status_code=200)
async def changes(request: Request, table: int | None = None) -> EventSourceResponse:
    """Streams an event for every change, or only for the changes that affect `table`.

    A device that has no table yet gives 0.
    """
    return EventSourceResponse(request.app.state.changes.subscribe(table))
