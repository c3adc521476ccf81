"""The route that analyses a position, for anybody.

The caller sends the whole position, so the answer reveals nothing about any session.
"""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import Request
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from appliance.analysis.solver import Solver
from appliance.bridge.cards import Card
from appliance.bridge.contracts import Strain
from appliance.bridge.deals import Deal
from appliance.bridge.play_position import PlayPosition
from appliance.bridge.seats import Seat
from appliance.web.deals.analysis_queue import AnalysisQueue, Analyst
from appliance.web.http.dependencies import DIRECTOR_COOKIE, PHONE_COOKIE, REQUIRE_KEY_HEADER
from appliance.web.http.routers import for_anybody

router = for_anybody()


class PositionJson(BaseModel):
    deal: str = Field(max_length=200, description="All 52 cards, as in PBN")
    strain: Strain
    declarer: Seat
    played: list[Annotated[str, Field(max_length=3)]] = Field(
        default=[], max_length=52, description="From the opening lead, such as `KH`"
    )
    best_line: bool = Field(default=False, description="Whether the answer is to have `line`")


class AnalysisView(BaseModel):
    tricks: dict[str, int] = Field(
        description="Declarer's tricks in all, after each legal card and the best play from there"
    )
    line: list[str] | None = Field(description="The rest of the cards, with the best play")


@router.post("/analysis", dependencies=[REQUIRE_KEY_HEADER])
async def analyse_position(sent: PositionJson, request: Request) -> AnalysisView:
    """Analyses a position double dummy. A full queue gives 429: send it again in a moment."""
    played = map(Card.parse, sent.played)
    position = PlayPosition.reached(Deal.parse(sent.deal), sent.strain, sent.declarer, played)
    queue: AnalysisQueue = request.app.state.analysis
    question = partial(_analysis, position, sent.best_line)
    answer = asyncio.create_task(queue.ask(_analyst(request), question))
    # The body has been read, so the only message that can follow says that the caller has gone.
    gone = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise HTTPException(408)
        return answer.result()
    finally:
        answer.cancel()
        gone.cancel()


def _analyst(request: Request) -> Analyst:
    cookie = request.cookies.get(PHONE_COOKIE) or request.cookies.get(DIRECTOR_COOKIE, "")
    return Analyst(request.client.host if request.client else "", cookie)


def _analysis(position: PlayPosition, with_line: bool, solver: Solver) -> AnalysisView | None:
    """Returns the answer, or None if DDS failed."""
    if (tricks := solver.tricks_by_card(position)) is None:
        return None
    by_card = {str(card): count for card, count in tricks.items()}
    if not with_line:
        return AnalysisView(tricks=by_card, line=None)
    line = solver.best_line(position)
    return None if line is None else AnalysisView(tricks=by_card, line=list(map(str, line)))
