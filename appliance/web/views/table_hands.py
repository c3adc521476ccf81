"""What a table can do about the cards of a board that it has played. It holds no hand."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Seat
from appliance.club import table_hands
from appliance.club.ledger import Ledger
from appliance.club.table_hands import Afterwards
from appliance.model.claims import Claim
from appliance.model.outcomes import Played
from appliance.model.visibility import PhoneSettings
from appliance.scoring.doubts import Ground
from appliance.web.views.outcomes import RealOutcome, real_view


class LeadWarning(BaseModel):
    entered: RealOutcome
    leader: Seat = Field(description="Who did not hold the card")
    fix: RealOutcome | None = Field(description="Null if only the card seems to be wrong")


class AfterBoard(BaseModel):
    board: int
    warning: LeadWarning | None
    diagram: bool = Field(description="This phone may ask for the deal")
    enter_deal: bool
    enter_auction: bool
    has_auction: bool


def after_boards(ledger: Ledger, settings: PhoneSettings, claim: Claim) -> list[AfterBoard]:
    auctions = ledger.session.section_at[claim.table].auctions
    return [
        AfterBoard(
            board=board,
            warning=_warning(after),
            diagram=after.may_see,
            enter_deal=after.may_deal,
            enter_auction=after.may_bid,
            has_auction=after.result.key in auctions,
        )
        for board, after in table_hands.afterwards(ledger, settings, claim).items()
    ]


def _warning(after: Afterwards) -> LeadWarning | None:
    doubt, played = after.bad_lead, after.result.ns_outcome
    if not (doubt and isinstance(played, Played)):
        return None
    fix = real_view(doubt.fix) if doubt.fix and doubt.ground is Ground.LEAD else None
    return LeadWarning(entered=real_view(played), leader=played.declarer.after(), fix=fix)
