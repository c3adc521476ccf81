"""Makes the JSON for one board: its traveller, its deal and the values of its opening leads."""

from collections.abc import Sequence

from appliance.bridge.makeable import CELLS
from appliance.bridge.opening_leads import OpeningLeads
from appliance.bridge.seats import Side
from appliance.messages import NO_MESSAGE, Message
from appliance.model.results.deals import DealtBoard
from appliance.model.sessions.session import Session
from appliance.scoring.boards.travellers import ScoredResult, Traveller
from appliance.views.deals import deal_view
from appliance.views.evening.cards import contestant_numbers
from appliance.views.evening.schemas import BoardLine, EveningBoard, LeadValues
from appliance.views.outcomes import outcome_view
from appliance.views.pairs_and_boards import board_percent, board_view, figure


def evening_board(
    board: int,
    lines: Sequence[BoardLine],
    dealt: DealtBoard | None,
    leads: OpeningLeads | None = None,
    field: str = "",
    field_name: Message = NO_MESSAGE,
) -> EveningBoard:
    """Returns a board. `dealt` is None if its cards are unknown or may not be shown."""
    return EveningBoard(
        **vars(board_view(board)),
        field=field,
        field_name=field_name,
        lines=list(lines),
        deal=deal_view(board, dealt, ()) if dealt else None,
        leads=_lead_values(leads) if dealt and leads else [],
    )


def board_lines(session: Session, traveller: Traveller, recorded: set[str]) -> list[BoardLine]:
    """Returns a traveller's lines, best for North-South first.

    `recorded` has the keys of the plays whose auction or play may be shown.
    """
    lines = (each for each in traveller.lines if each.result.counts)
    in_order = sorted(lines, key=_place_on_traveller)
    return [_line(session, each, traveller.top, each.result.key in recorded) for each in in_order]


def _place_on_traveller(line: ScoredResult) -> tuple[int, bool, float]:
    scores = line.result.scores(Side.NS)
    return line.group, not scores, -float(sum(points * weight for points, weight in scores))


def _line(session: Session, line: ScoredResult, top: int, recorded: bool) -> BoardLine:
    result = line.result
    ns, ew = (
        contestant_numbers(session, pair) if pair in result.scorers else []
        for pair in (result.ns, result.ew)
    )
    ns_percent, ew_percent = (
        board_percent(100 * each / top) if top and each is not None else None
        for each in (line.ns, line.ew)
    )
    return BoardLine(
        ns=ns,
        ew=ew,
        group=line.group,
        outcome=outcome_view(result),
        score=result.points,
        ns_figure=figure(line.ns),
        ew_figure=figure(line.ew),
        ns_percent=ns_percent,
        ew_percent=ew_percent,
        recorded=recorded,
    )


def _lead_values(leads: OpeningLeads) -> list[LeadValues]:
    return [
        LeadValues(declarer=declarer, strain=strain, tricks={str(c): n for c, n in tricks.items()})
        for declarer, strain in CELLS
        if (tricks := leads.tricks(declarer, strain))
    ]
