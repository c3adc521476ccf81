"""The JSON for what a device can do about a board that it has earned. It holds no hand."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Seat
from appliance.club.table.device_access import OpenBoard
from appliance.model.results.outcomes import Played
from appliance.views.outcomes import AnyOutcome, RealOutcome, outcome_view, real_view


class LeadWarning(BaseModel):
    entered: RealOutcome
    leader: Seat = Field(description="Who did not hold the card")
    fix: RealOutcome | None = Field(description="Null if the card or the board may be wrong")


class AfterBoard(BaseModel):
    board: int
    round: int
    entered: AnyOutcome = Field(description="The table's own result")
    requested: AnyOutcome | None = Field(description="The correction that the director has")
    warning: LeadWarning | None
    held: bool = Field(description="Other tables' results wait, such as for the end of the round")
    traveller: bool = Field(description="This device may ask for it")
    diagram: bool = Field(description="This device may ask for the deal")
    replay: bool = Field(description="There is no deal, but it may ask for its own recorded play")
    enter_deal: bool
    enter_auction: bool
    has_auction: bool


def after_board(board: OpenBoard) -> AfterBoard:
    return AfterBoard(
        board=board.result.board,
        round=board.round,
        entered=outcome_view(board.result),
        requested=outcome_view(board.request) if board.request else None,
        warning=_warning(board),
        held=not board.scores,
        traveller=board.traveller is not None,
        diagram=board.dealt is not None,
        replay=board.table_record is not None and board.dealt is None,
        enter_deal=board.may_deal,
        enter_auction=board.may_bid,
        has_auction=bool(board.bidding or (board.table_record and board.table_record.calls)),
    )


def _warning(board: OpenBoard) -> LeadWarning | None:
    played = board.result.ns_outcome
    if not (board.bad_lead and isinstance(played, Played)):
        return None
    fix = real_view(board.lead_fix) if board.lead_fix else None
    return LeadWarning(entered=real_view(played), leader=played.declarer.after(), fix=fix)
