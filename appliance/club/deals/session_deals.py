"""Loads, corrects, removes and withholds a session's deals, for the director."""

from collections.abc import Mapping
from dataclasses import replace

from appliance.bridge.deals import Deal
from appliance.club.access import console_copy
from appliance.club.core import editable
from appliance.club.core.club import DIRECTOR, Club, Work, use_case
from appliance.club.core.editable import DealFields
from appliance.club.deals import deal_sets
from appliance.club.deals.deal_sets import Reading
from appliance.errors import ConflictError, NotFoundError
from appliance.model.results.deal_sets import DealSet
from appliance.model.results.deals import Dealt
from appliance.model.text import spanned
from appliance.store.sessions import deals

VERB = "deals"


@use_case
def load(work: Work, session_id: str, deal_set: DealSet) -> str | None:
    """Gives a session a set's deals, and returns the action's id, or None if it had them all.

    A file that contradicts an earlier one replaces the whole of it. Otherwise it adds to it.
    """
    had, new = work.ledger(session_id).session.deals, deal_set.deals
    replaced = {old.source for n, old in had.items() if n in new and old.deal != new[n].deal}
    changes: dict[int, Dealt | None] = {
        n: None for n, old in had.items() if old.source and old.source in replaced and n not in new
    }
    changes |= {n: each for n, each in new.items() if n not in had or _adds(each, had[n])}
    why = f"Loaded the deals for {spanned('board', list(new))}"
    return change(work, session_id, DIRECTOR, why, changes) if changes else None


def take(club: Club, key: str, session_id: str, reading: Reading) -> tuple[str | None, list[str]]:
    """Loads a file's deals, and returns the action's id and the warnings for the director.

    The warnings are about the file, and about any earlier use of its deals.
    """
    other, warnings = deal_sets.user_of(club, reading.deal_set), []
    if other and other.id != session_id:
        used = other.details
        warnings.append(f"These deals were already used for {used.title} of {used.date:%d/%m/%Y}.")
    action = load(club, key, session_id, reading.deal_set)
    visible = console_copy.visible_session(club, session_id)
    warnings += reading.warnings_without_cards if visible.hiding.in_force else reading.warnings
    return action, warnings


@use_case
def correct(work: Work, session_id: str, board: int, deal: Deal, version: str | None = None) -> str:
    """Enters or corrects one board's cards, and returns the action's id.

    The id is empty if somebody else's change stands in place of this one.
    """
    ledger = work.ledger(session_id)
    console_copy.copy_of(work.club, ledger).require_cards(board)
    old = ledger.session.deals.get(board)
    if old is None and board not in ledger.session.boards:
        raise NotFoundError(f"This session has no board {board}.")
    sent = DealFields(str(deal))
    if editable.deal(work.club, ledger.session, board).merged(sent, version) != sent:
        return ""
    if old and old.deal == deal:
        raise ConflictError("That would change nothing.")
    why = f"{'Corrected' if old else 'Entered'} the cards of board {board}"
    return change(work, session_id, DIRECTOR, why, {board: Dealt(deal)})


@use_case
def remove(work: Work, session_id: str, board: int | None) -> str:
    """Removes one board's deal, or every deal if `board` is None, and returns the action's id."""
    boards = [each for each in work.ledger(session_id).session.deals if board in (None, each)]
    if not boards:
        raise ConflictError("There are no deals to remove.")
    why = f"Removed the deals for {spanned('board', boards)}"
    return change(work, session_id, DIRECTOR, why, dict.fromkeys(boards))


@use_case
def vouch(work: Work, session_id: str) -> str:
    """Confirms that the suspect deals are the right ones, and returns the action's id."""
    ledger = console_copy.copy_of(work.club, work.ledger(session_id))
    if not (boards := sorted(ledger.suspect_boards)):
        raise ConflictError("No deal is in doubt now.")
    vouched = {each: replace(ledger.session.deals[each], vouched=True) for each in boards}
    why = f"Confirmed the deals for {spanned('board', boards)}"
    return change(work, session_id, DIRECTOR, why, vouched)


@use_case
def withhold(work: Work, session_id: str, withheld: bool) -> None:
    """Withholds a session's deals from publication, or lets them be published."""
    work.change_session(session_id, withhold_deals=withheld)
    why = "Withheld the deals" if withheld else "Let the deals be published"
    work.record(session_id, DIRECTOR, "withhold", why)
    work.tell()


def change(
    work: Work, session_id: str, who: str, why: str, changes: Mapping[int, Dealt | None]
) -> str:
    """Records changes to a session's deals, and returns the action's id.

    It is allowed after the finish too, since no score depends on a deal.
    """
    ledger = work.ledger(session_id)
    revisions = (ledger.deal(board, dealt) for board, dealt in changes.items())
    action = work.record(session_id, who, VERB, why, *revisions)
    deals.note(work.db, filter(None, changes.values()), session_id)
    work.reload(session_id)  # This picks up any analysis that the club already has.
    work.tell()
    return action


def _adds(new: Dealt, old: Dealt) -> bool:
    """Whether the new deal has other cards, or analysis or play that the old one lacks."""
    tells_more = bool(new.makeable and not old.makeable) or len(new.stories) > len(old.stories)
    return new.deal != old.deal or tells_more
