"""The director removing a player's phone or freeing a table, and undoing either.

Only a device that is in the session loses a board whose result is taken back. So an undo is refused
once any result on the device's itinerary has changed, and it can never open a board afresh.
"""

from dataclasses import replace
from hashlib import blake2s

from appliance.club.access import participation, table_claims
from appliance.club.core.club import LOBBY, Club, UnitOfWork, use_case
from appliance.club.core.session_state import SessionState
from appliance.club.recording import kibitzers
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.verbs import Verb
from appliance.model.table.table_claim import Claim, ClaimEnding
from appliance.store.table import claims


@use_case
def free_table(work: UnitOfWork, session_id: str, table: int) -> None:
    """Ends the claim of a table's tablet."""
    holder = work.session_state(session_id).tablet_claims.get(table)
    if holder is None:
        raise ConflictError(
            Message("Table {table} has no tablet, so it is already free.", table=table)
        )
    table_claims.end_claim(work, session_id, holder, ClaimEnding.FREED)
    work.record(
        session_id, DIRECTOR, Verb.FREE, Message("The director freed table {table}", table=table)
    )
    allow_undo(work, session_id, holder)


def allow_undo(work: UnitOfWork, session_id: str, removed: Claim) -> None:
    """Notes how things stand as the director removes a device, for `undo` to compare."""
    revision = _revision(work.club, work.session_state(session_id), removed)
    claims.save_revision_at_removal(work.db, session_id, removed.id, revision)


@use_case
def undo_freeing(work: UnitOfWork, session_id: str, table: int) -> None:
    """Gives a table back to the tablet from which the director last freed it."""
    tablets = table_claims.tablets_at(work.session_state(session_id), table)
    freed = [each for each in tablets if each.ending is ClaimEnding.FREED]
    if not freed:
        raise ConflictError(Message("That device has no removal to undo."))
    undo.change(work, session_id, freed[-1].id)


@use_case
def undo(work: UnitOfWork, session_id: str, claim_id: str) -> None:
    """Gives a device back the claim that the director ended, if nothing has happened since.

    A tablet's boards stay closed, since its pairs may have moved while its messages were ignored.
    """
    state = work.open_session_state(session_id)
    claim = state.devices.claims.get(claim_id)
    at_removal = claims.revision_at_removal(work.db, session_id, claim_id)
    if claim is None or not at_removal:
        raise ConflictError(Message("That device has no removal to undo."))
    _require_not_replaced(work.club, state, claim)
    if at_removal != _revision(work.club, state, claim):
        raise ConflictError(
            Message(
                "That cannot be undone, because a result, the movement or the device’s owner has "
                "since changed. To join again, scan the card on the table."
            )
        )
    claims.save_revision_at_removal(work.db, session_id, claim_id, "")
    work.save_claim(session_id, replace(claim, ending=None))
    if claim.is_tablet and (taking_part := state.devices.participation(claim, claim.round)):
        work.save_participation(session_id, replace(taking_part.ended(), over=taking_part.over))
    why = Message("The director put a device back at table {table}", table=claim.table)
    work.record(session_id, DIRECTOR, Verb.FREE, why)
    work.notify([LOBBY, claim.table] if claim.is_tablet else None)


def _require_not_replaced(club: Club, state: SessionState, claim: Claim) -> None:
    """Refuses if the device has since joined anything, or another tablet has taken its table."""
    others = list(club.sessions_alongside(state.session.id))
    has_rejoined = state.devices.of_phone(claim.phone)[-1].id != claim.id
    is_elsewhere = any(each.live_claim(claim.phone) for each in others)
    is_kibitzer = any(kibitzers.of_phone(club, each, claim.phone) for each in (state, *others))
    if has_rejoined or is_elsewhere or is_kibitzer:
        raise ConflictError(
            Message("That cannot be undone, because the device has since joined again.")
        )
    if claim.is_tablet and table_claims.tablets_at(state, claim.table)[-1].id != claim.id:
        raise ConflictError(
            Message(
                "That cannot be undone, because another tablet has since joined table {table}.",
                table=claim.table,
            )
        )


def _revision(club: Club, state: SessionState, claim: Claim) -> str:
    """Returns a digest of whose a device is, and of all that decides which boards it may see."""
    itinerary = participation.itinerary_of(state, claim)
    sittings = itinerary.sittings if itinerary else ()
    plays = sorted(play for each in sittings for play in each.plays.values())
    heads = sorted(
        head
        for (section, kind, which), head in state.heads.items()
        if itinerary and section == itinerary.section.id
        if kind in (RecordKind.LAYOUT, RecordKind.REFERRAL)
        or (kind is RecordKind.RESULT and which in plays)
    )
    parts = (table_claims.known_devices(club).get(claim.phone), plays, heads)
    return blake2s(repr(parts).encode(), digest_size=8).hexdigest()
