"""Restores a device's claims from its ticket, after the data has gone back to a backup.

A claim comes back with its round, but with no part in any board. So it earns nothing by this.
"""

from collections.abc import Collection
from dataclasses import replace

from appliance.club.access import outbox, table_claims
from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.table import tickets
from appliance.club.table.ticket_names import TicketNames
from appliance.messages import Message
from appliance.model.sessions.actors import TableActor
from appliance.model.sessions.verbs import Verb
from appliance.model.table.participation import Participation
from appliance.model.table.table_claim import Claim, ClaimEnding, KnownDevice, Trust
from appliance.model.table.tickets import TicketClaim

_LEAST_TRUST_FIRST = list(Trust)


@use_case
def rejoin(
    work: UnitOfWork, session_id: str, phone: str, text: str, signature: str, seen: Collection[str]
) -> None:
    """Checks a device's ticket, and restores the claims and names in it.

    `seen` has every revision of a line-up that was ever in one of the device's tickets.
    """
    work.session_state(
        session_id
    )  # A spare box lacks the key too, but the session is what to report.
    ticket = tickets.verify(work.club, phone, text, signature)
    if ticket.lineage == outbox.lineage(work.club):
        return
    outbox.note_rejoined(work, ticket.session, phone)
    names = TicketNames(work, ticket)
    names.restore(seen)
    for each in ticket.claims:
        if known := work.session_state(ticket.session).devices.claims.get(each.id):
            _bring_up_to_date(work, ticket.session, known, each)
        else:
            _add(work, ticket.session, phone, each, names)
    work.notify()


def _bring_up_to_date(work: UnitOfWork, session_id: str, known: Claim, told: TicketClaim) -> None:
    """Updates a stored claim from the ticket.

    A claim that has ended here stays ended, since that may have happened after the restore.
    """
    if known.ending:
        return
    trust = max(known.trust, told.trust, key=_LEAST_TRUST_FIRST.index)
    claim = replace(known, trust=trust, ending=told.ending)
    if told.round >= known.round:
        claim = replace(claim, round=told.round, table=told.table)
        _restore_participation(work, session_id, claim, told)
    work.save_claim(session_id, claim)


def _add(
    work: UnitOfWork, session_id: str, phone: str, told: TicketClaim, names: TicketNames
) -> None:
    """Adds a claim that was made after the backup.

    If its place has been taken since the restore, or its owner is not known, it is added as ended.
    The device can then still deliver its results.
    """
    owner = names.find_or_add(told.owner) if told.owner else None
    state = work.session_state(session_id)
    sections = [each.id for each in state.session.sections]
    holder = None if told.owner else state.tablet_claims.get(told.table)
    ending = told.ending
    if not ending and (state.live_claim(phone) or (told.owner and not owner)):
        ending = ClaimEnding.LEFT
    if not ending and holder:
        if holder.id in told.replaces:
            work.save_claim(session_id, replace(holder, ending=ClaimEnding.TAKEN_OVER))
        else:
            ending = ClaimEnding.TAKEN_OVER
    section = told.section if told.section in sections else sections[0]
    person = owner or (told.owner.id if told.owner else None)
    claim = Claim(told.id, section, told.table, phone, told.round, ending, person, told.trust)
    work.save_claim(session_id, claim)
    if not ending:
        _restore_participation(work, session_id, claim, told)
        table_claims.remember_device(work, phone, KnownDevice(claim.kind, claim.person))
        why = Message(
            "A device rejoined at table {table} in round {round}, after a restore",
            table=claim.table,
            round=claim.round,
        )
        work.record(session_id, TableActor(claim.table), Verb.CLAIM, why)


def _restore_participation(
    work: UnitOfWork, session_id: str, claim: Claim, told: TicketClaim
) -> None:
    taking_part = work.session_state(session_id).devices.participation(claim, claim.round)
    if told.is_at_table and taking_part is None:
        work.save_participation(session_id, Participation(claim.id, claim.round, claim.table))
    elif taking_part and claim.is_tablet and not told.is_at_table:
        work.save_participation(session_id, taking_part.ended())
