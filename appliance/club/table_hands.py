"""What a table may learn of the cards, and add to what is known, once it has played a board."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.bridge import auction, boards
from appliance.bridge.deals import Deal
from appliance.bridge.stories import Story
from appliance.club import claims, hands
from appliance.club.club import Club, Work, use_case
from appliance.club.ledger import Ledger
from appliance.errors import ConflictError, ForbiddenError, InvalidError
from appliance.model import visibility
from appliance.model.adjustments import AS_DEALT
from appliance.model.claims import Claim
from appliance.model.hands import Bidding, Dealt
from appliance.model.history import Kind
from appliance.model.outcomes import PassedOut, Played
from appliance.model.progress import awaited
from appliance.model.results import Result
from appliance.model.rules import Pooling
from appliance.model.visibility import PhoneSettings
from appliance.scoring.doubts import Doubt, lead_fits


@dataclass(frozen=True)
class Afterwards:
    """What is open to a table on one board of its round."""

    result: Result
    bad_lead: Doubt | None
    may_see: bool
    may_deal: bool
    may_bid: bool


def afterwards(ledger: Ledger, settings: PhoneSettings, claim: Claim) -> dict[int, Afterwards]:
    session, round = ledger.session, claims.round_of(ledger, claim)
    section = session.section_at[claim.table]
    sitting = section.layout.at_table(claim.table)[round - 1]
    found = {}
    for board, play in sitting.plays.items():
        result, dealt = section.results.get(play), session.deals.get(board)
        if not (result and visibility.is_behind(section, settings, claim.table, round, board)):
            continue
        as_dealt = section.groups.get(play, AS_DEALT) == AS_DEALT
        trusted = dealt is not None and board not in ledger.suspect_boards
        fails = bool(trusted and dealt and lead_fits(result.ns_outcome, dealt.deal) is False)
        doubts = ledger.review.doubts if fails and settings.check_lead else ()
        found[board] = Afterwards(
            result,
            bad_lead=next((each for each in doubts if each.result.key == play), None),
            # The lead may fail because the result belongs to another board, and this is unplayed.
            may_see=settings.hands and trusted and not (fails and awaited(section, sitting)),
            may_deal=settings.enter_deals and not dealt and as_dealt and _shuffled(ledger),
            may_bid=settings.auctions
            and not result.ruled
            and isinstance(result.ns_outcome, Played | PassedOut),
        )
    return found


def shown(club: Club, session_id: str, phone: str, board: int) -> tuple[Dealt, list[Story]]:
    """The cards, and the table's own auction."""
    ledger, settings = club.ledger(session_id), club.settings.phones
    session, claim = ledger.session, claims.held(ledger, phone)
    if session.closed:
        if board in open_at_the_finish(ledger, settings):
            return session.deals[board], []
    elif (after := afterwards(ledger, settings, claim).get(board)) and after.may_see:
        bidding = session.section_at[claim.table].auctions.get(after.result.key)
        story = bidding and bidding.story(after.result.ns_outcome)
        return session.deals[board], [story] if story else []
    raise ForbiddenError(f"This table cannot see the cards of board {board} now.")


def open_at_the_finish(ledger: Ledger, settings: PhoneSettings) -> list[int]:
    """Not a board that nobody played, which the club may keep for another night."""
    session = ledger.session
    if not (settings.hands and visibility.deals_are_public(session)):
        return []
    return sorted((session.deals.keys() & session.boards_played) - ledger.suspect_boards)


@use_case
def enter_deal(work: Work, session_id: str, phone: str, board: int, deal: Deal) -> None:
    ledger = work.open_ledger(session_id)
    claim = claims.held(ledger, phone)
    after = afterwards(ledger, work.club.settings.phones, claim).get(board)
    if after and board in ledger.session.deals:
        raise ConflictError(f"The cards of board {board} have been entered already.")
    if not (after and after.may_deal):
        raise ForbiddenError(f"This table cannot enter the cards of board {board} now.")
    why = f"Entered the cards of board {board}"
    hands.change(work, session_id, f"table {claim.table}", why, {board: Dealt(deal)})


@use_case
def enter_auction(
    work: Work, session_id: str, phone: str, board: int, calls: Sequence[str]
) -> None:
    ledger = work.open_ledger(session_id)
    claim = claims.held(ledger, phone)
    after = afterwards(ledger, work.club.settings.phones, claim).get(board)
    if not (after and after.may_bid):
        raise ForbiddenError(f"This table cannot add an auction to board {board} now.")
    bidding = Bidding(auction.in_rotation(boards.dealer(board), calls))
    if fault := auction.fault(bidding.calls):
        raise InvalidError(fault)
    if not auction.is_over(bidding.calls):
        raise InvalidError("The auction is not finished. It ends with three passes.")
    if not bidding.story(outcome := after.result.ns_outcome):
        entered = "a pass-out"
        if isinstance(outcome, Played):
            entered = str(auction.Declared(outcome.contract, outcome.declarer))
        raise ConflictError(
            f"That auction ends in {auction.declared(bidding.calls) or 'a pass-out'}, but the "
            f"result says {entered}. Change the auction, or ask to correct the result."
        )
    section = ledger.session.section_at[claim.table]
    revision = ledger.revise(section, Kind.AUCTION, after.result.key, bidding)
    why = f"Added the auction of board {board}"
    work.record(session_id, f"table {claim.table}", "auction", why, revision)
    work.tell([claim.table])


def _shuffled(ledger: Ledger) -> bool:
    """No file has been loaded, and every section has the same cards."""
    session = ledger.session
    apart = len(session.sections) > 1 and session.rules.sections is Pooling.APART
    return not apart and not any(each.source for each in session.deals.values())
