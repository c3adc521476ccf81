"""The JSON for a board's traveller, as a table sees it."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BaseModel, Field

from appliance.club.core.computed_values import ComputedKey
from appliance.club.core.session_state import SessionState
from appliance.club.table.device_access import OpenBoard
from appliance.model.results.entrants import EntrantId
from appliance.scoring.boards.travellers import Traveller
from appliance.views.outcomes import AnyOutcome, outcome_view
from appliance.views.pairs_and_boards import board_percent, figure


# This is far smaller than a pydantic model, and a thousand are cached.
@dataclass(frozen=True, slots=True)
class TravellerLine:
    """One table's result on a board."""

    pair: Annotated[str, Field(description="A pair's id, by which to ask for an explanation")]
    group: Annotated[int, Field(description="1, unless the board is fouled")]
    ns: str
    ew: str
    outcome: AnyOutcome
    score: int | None
    ns_percent: float | None
    ew_percent: float | None
    ns_figure: Annotated[float | None, Field(description="In the session's unit")]
    ew_figure: float | None
    own: bool


class TravellerView(BaseModel):
    board: int
    lines: list[TravellerLine]


_LINES_KEY = ComputedKey[list[tuple[tuple[EntrantId, ...], TravellerLine]]]()


def traveller_view(outline: SessionState, board: OpenBoard) -> TravellerView:
    """Returns a board's traveller, with the device's own line marked.

    The lines are cached, since every device that has the board is sent the same ones.
    """
    traveller, result = board.traveller, board.result
    which = (result.board, outline.session.section_of[result.ns].label)
    shared = outline.cache.get(
        _LINES_KEY, lambda: _lines(outline, traveller) if traveller else [], which
    )
    lines = [replace(line, own=True) if result.ns in scorers else line for scorers, line in shared]
    return TravellerView(board=result.board, lines=lines)


def _lines(
    state: SessionState, traveller: Traveller
) -> list[tuple[tuple[EntrantId, ...], TravellerLine]]:
    top, entrants = traveller.top, state.session.entrants
    return [
        (
            result.scorers,
            TravellerLine(
                pair=result.first_own_pair,
                group=group,
                ns=entrants[result.ns].number,
                ew=entrants[result.ew].number,
                outcome=outcome_view(result),
                score=result.points,
                ns_percent=board_percent(100 * ns / top) if top else None,
                ew_percent=board_percent(100 * ew / top) if top else None,
                ns_figure=figure(ns),
                ew_figure=figure(ew),
                own=False,
            ),
        )
        for result, ns, ew, group in traveller.lines
        if ns is not None and ew is not None
    ]
