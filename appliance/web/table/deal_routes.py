"""A device's routes for the cards and the auction of a board that it has played."""

from typing import Annotated

from pydantic import Field

from appliance.bridge.auction import MOST_CALLS
from appliance.bridge.deals import Deal
from appliance.club.table import device_access, table_deals
from appliance.messages import NO_MESSAGE
from appliance.views.deals import DealView, deal_view
from appliance.web.http.dependencies import ClubDep, Key, Phone
from appliance.web.http.routers import for_tables
from appliance.web.table.routes import InSession

router = for_tables()


class DealEntry(InSession):
    board: int
    deal: str = Field(max_length=200, description="As in PBN. One hand may be `-`")


class AuctionEntry(InSession):
    board: int
    calls: list[Annotated[str, Field(max_length=8)]] = Field(max_length=MOST_CALLS)


@router.get("/deal")
def show_deal(session: str, board: int, club: ClubDep, phone: Phone) -> DealView:
    dealt, own = device_access.cards(club, session, phone, board)
    record = own.table_record if own else None
    return deal_view(board, dealt, [(NO_MESSAGE, record)] if record else [])


@router.post("/deal")
def enter_deal(sent: DealEntry, club: ClubDep, phone: Phone, key: Key) -> None:
    table_deals.enter_deal(club, key, sent.session, phone, sent.board, Deal.parse(sent.deal))


@router.post("/auction")
def enter_auction(sent: AuctionEntry, club: ClubDep, phone: Phone, key: Key) -> None:
    """Saves a board's auction.

    The calls are in rotation from the dealer, and must end in the result's contract.
    """
    table_deals.enter_auction(club, key, sent.session, phone, sent.board, sent.calls)
