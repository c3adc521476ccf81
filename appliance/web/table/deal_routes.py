"""A device's routes for the cards and the auction of a board that it has played."""

from typing import Annotated

from fastapi import Query, Response
from pydantic import BaseModel, Field

from appliance.bridge.auction import MOST_CALLS
from appliance.bridge.deals import Deal
from appliance.club.table import device_access, table_deals
from appliance.errors import ForbiddenError
from appliance.messages import NO_MESSAGE, Message
from appliance.model.access.visibility import deals_are_withheld
from appliance.model.settings.viewer_address import viewer_address
from appliance.views.deals import DealView, deal_view
from appliance.views.outcomes import PlayedJson, outcome_view
from appliance.web.http.dependencies import ClubDep, Key, Phone
from appliance.web.http.routers import for_tables
from appliance.web.table.routes import InSession

router = for_tables()

_LONGEST_LINK = 2000  # A QR code holds at most 2,331 characters, with its usual error correction.


class DealSharing(BaseModel):
    played: PlayedJson | None = Field(description="This table's, until the deals are released")
    site: str | None = Field(description="The deal viewer on the club's website")
    may_share: bool = Field(description="False while the deals are withheld, as for ECATS")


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


@router.get("/deal/sharing")
def show_deal_sharing(session: str, board: int, club: ClubDep, phone: Phone) -> DealSharing:
    """Gives what a device needs, besides the deal itself, to make a link to a board."""
    own = device_access.require_copy(club, session, phone).boards.get(board)
    has_only_its_play = own and own.table_record and not own.dealt
    if not has_only_its_play:
        _, own = device_access.cards(club, session, phone, board)
    outcome = outcome_view(own.result) if own else None
    return DealSharing(
        played=outcome if isinstance(outcome, PlayedJson) else None,
        site=viewer_address(club.settings),
        may_share=not deals_are_withheld(device_access.outline(club, session).session),
    )


@router.get("/deal/qr-code", response_class=Response)
def show_link_as_qr_code(
    session: str,
    board: int,
    link: Annotated[str, Query(max_length=_LONGEST_LINK, pattern="^https?://[!-~]+$")],
    club: ClubDep,
    phone: Phone,
) -> Response:
    """Draws a link to a board as a QR code in SVG, for a tablet to pass to a player's own phone."""
    from appliance.reports.cards import qr_code

    if not show_deal_sharing(session, board, club, phone).may_share:
        raise ForbiddenError(Message("These deals cannot be shared until they are released."))
    return Response(qr_code(link), media_type="image/svg+xml")


@router.post("/deal")
def enter_deal(sent: DealEntry, club: ClubDep, phone: Phone, key: Key) -> None:
    table_deals.enter_deal(club, key, sent.session, phone, sent.board, Deal.parse(sent.deal))


@router.post("/auction")
def enter_auction(sent: AuctionEntry, club: ClubDep, phone: Phone, key: Key) -> None:
    """Saves a board's auction.

    The calls are in rotation from the dealer, and must end in the result's contract.
    """
    table_deals.enter_auction(club, key, sent.session, phone, sent.board, sent.calls)
