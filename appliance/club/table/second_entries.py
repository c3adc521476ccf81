"""Handles a second entry for a board that has a result: another phone's, or a correction.

A different result from another phone is a referral from the start, so it cannot be lost. The
director is shown it only if the table does not settle it.
"""

from dataclasses import replace
from enum import StrEnum

from appliance.club.access import outbox, participation
from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.core.session_state import SessionState, new_id
from appliance.club.results import result_entry
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.results.result import PlayKey, Result
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.actors import Actor, TableActor
from appliance.model.sessions.history import RecordKind, Referral, ReferralReason
from appliance.model.sessions.progress import every_result_is_in
from appliance.model.sessions.verbs import Verb
from appliance.model.table.itineraries import pairs_have_moved
from appliance.model.table.participation import BoardPart
from appliance.model.table.table_claim import Claim


class SecondEntryChoice(StrEnum):
    """A device's answer to a dispute: one of the two entries, or to ask the director."""

    FIRST = "first"  # This is the result that stands.
    SECOND = "second"
    DIRECTOR = "director"


def can_be_settled_at_table(
    state: SessionState, claim: Claim, sitting: Sitting, play: PlayKey
) -> bool:
    """Whether this device may be shown the standing result, and the one that keyed it is there."""
    keyers = [each for each in _keyers(state, sitting, play) if each.id != claim.id]
    return (
        not state.session.closed
        and not state.referrals_on(play)
        and _part_to_share(state, claim, sitting, play) is not None
        and any(_is_at(state, each, sitting) for each in keyers)
    )


def open_dispute(
    work: UnitOfWork, session_id: str, claim: Claim, sitting: Sitting, result: Result
) -> None:
    """Records a different second entry as a dispute for the table to settle."""
    state, referral_id = work.session_state(session_id), new_id()
    referral = Referral(result, ReferralReason.DISPUTED)
    revision = state.revise_referral(referral_id, referral)
    work.record(session_id, TableActor(sitting.table), Verb.REFER, referral.description, revision)
    participation.arrive(work, session_id, claim, sitting)
    part = replace(state.devices.part(claim, sitting.round, result.key), disputes=referral_id)
    participation.set_part(work, session_id, claim, sitting, result.key, part)
    work.notify([sitting.table])


def share_with(
    work: UnitOfWork, session_id: str, claim: Claim, sitting: Sitting, play: PlayKey
) -> None:
    """Lets a device that has keyed the standing result too earn the board, like the first."""
    if part := _part_to_share(work.session_state(session_id), claim, sitting, play):
        participation.set_part(work, session_id, claim, sitting, play, part)
        participation.vouch_for(work, session_id, [claim])


def shown_to(state: SessionState, claim: Claim, sitting: Sitting) -> dict[str, Referral]:
    """Returns the disputes at a sitting in which this device keyed one of the two results."""
    if state.session.closed or not state.referrals or not _is_at(state, claim, sitting):
        return {}
    found = {}
    for play in sitting.plays.values():
        part = state.devices.part(claim, sitting.round, play)
        for id, each in state.referrals_on(play, ReferralReason.DISPUTED).items():
            took_part = part.disputes == id or (part.keyed and part.earned)
            if took_part and _keyers(state, sitting, play):
                found[id] = each
    return found


def for_director(state: SessionState) -> dict[str, Referral]:
    """Returns every referral but the disputes whose two devices are still at their table."""
    return {id: e for id, e in state.referrals.items() if not _is_with_table(state, id, e)}


@use_case
def choose(
    work: UnitOfWork, session_id: str, phone: str, referral_id: str, choice: SecondEntryChoice
) -> None:
    """Records a device's answer to a dispute.

    Choosing the other device's result settles it. If each keeps its own, it goes to the director.
    """
    state = work.open_session_state(session_id)
    place, referral = participation.require_location(state, phone), state.referrals.get(referral_id)
    sitting = referral and place.itinerary.stop(referral.result.round or 1).sitting
    if not (referral and sitting and referral_id in shown_to(state, place.claim, sitting)):
        raise ConflictError(Message("That has already been settled."))
    claim, play = place.claim, referral.result.key
    part = state.devices.part(claim, sitting.round, play)
    second = _disputers(state, sitting, play, referral_id)
    own = SecondEntryChoice.SECOND if claim in second else SecondEntryChoice.FIRST
    others = _keyers(state, sitting, play) if claim in second else second
    other_insists = any(state.devices.part(each, sitting.round, play).insists for each in others)
    if choice is SecondEntryChoice.DIRECTOR or (choice is own and other_insists):
        _pass_to_director(work, state, place.who, referral_id)
    elif choice is own:
        participation.set_part(work, session_id, claim, sitting, play, replace(part, insists=True))
    else:
        _settle(work, state, place.who, referral_id, choice)
        for each in second:
            share_with(work, session_id, each, sitting, play)
    work.notify(result_entry.tables_to_notify(state, referral.result))


@use_case
def withdraw(
    work: UnitOfWork, session_id: str, phone: str, round: int, board: int, entry_id: str | None
) -> None:
    """Withdraws a request for a correction.

    The device queues this, so it may come after the director's answer.
    """
    place = participation.require_admitted_location(work.session_state(session_id), phone)
    sitting = place.itinerary.stop(round).sitting
    if outbox.receive(work, session_id, phone, entry_id) and (play := sitting.plays.get(board)):
        drop_request(work, session_id, TableActor(sitting.table), sitting, play)


def drop_request(
    work: UnitOfWork, session_id: str, who: Actor, sitting: Sitting, play: PlayKey
) -> None:
    """Removes any request to correct that play, and each device's record of having asked."""
    state = work.session_state(session_id)
    for id, request in state.referrals_on(play, ReferralReason.ASKED).items():
        why = Message("Withdrew the correction of board {board}", board=request.result.board)
        work.record(session_id, who, Verb.REFER, why, state.revise_referral(id, None))
        work.notify([sitting.table])
    for each in state.devices.live:
        part = state.devices.part(each, sitting.round, play)
        if part.asked_to_change:
            withdrawn = replace(part, asked_to_change="")
            participation.set_part(work, session_id, each, sitting, play, withdrawn)


def _settle(
    work: UnitOfWork, state: SessionState, who: Actor, referral_id: str, choice: SecondEntryChoice
) -> None:
    result = state.referrals[referral_id].result
    revisions = [state.revise_referral(referral_id, None)]
    if choice is SecondEntryChoice.SECOND:
        section = state.section_of(result.ns)
        revisions.append(state.revise(section, RecordKind.RESULT, result.key, result))
    if choice is SecondEntryChoice.SECOND:
        why = Message("Agreed on the second of two entries for board {board}", board=result.board)
    else:
        why = Message("Agreed on the first of two entries for board {board}", board=result.board)
    work.record(state.session.id, who, Verb.SETTLE, why, *revisions)


def _pass_to_director(work: UnitOfWork, state: SessionState, who: Actor, referral_id: str) -> None:
    referral = replace(state.referrals[referral_id], reason=ReferralReason.NOT_AGREED)
    revision = state.revise_referral(referral_id, referral)
    work.record(state.session.id, who, Verb.REFER, referral.description, revision)


def _keyers(state: SessionState, sitting: Sitting, play: PlayKey) -> list[Claim]:
    """Returns the devices that keyed the standing result: none, if the director changed it."""
    section, devices = state.session.section_at[sitting.table], state.devices
    revision = state.head(section, RecordKind.RESULT, play)
    parts = ((each, devices.part(each, sitting.round, play)) for each in devices.live)
    return [each for each, part in parts if part.keyed and part.revision == revision]


def _disputers(
    state: SessionState, sitting: Sitting, play: PlayKey, referral_id: str
) -> list[Claim]:
    devices = state.devices
    return [e for e in devices.live if devices.part(e, sitting.round, play).disputes == referral_id]


def _part_to_share(
    state: SessionState, claim: Claim, sitting: Sitting, play: PlayKey
) -> BoardPart | None:
    """Returns what a device earns by keying the board too: None if it joined after the result."""
    devices = state.devices
    if claim not in participation.devices_for(state, sitting):
        return None
    if claim.is_tablet and not participation.has_arrived(state, claim, sitting):
        return None
    parts = (devices.part(each, sitting.round, play) for each in devices.claims.values())
    first = next((each for each in parts if each.keyed), None)
    if first is None or not devices.among_the_first(claim, first.joined):
        return None
    return replace(first, earned=True, disputes="", insists=False, asked_to_change="")


def _is_at(state: SessionState, claim: Claim, sitting: Sitting) -> bool:
    """Whether the device is still at that sitting.

    A device that was put down does not say that its pairs have moved, but the results do.
    """
    came = claim.round == sitting.round and participation.has_arrived(state, claim, sitting)
    return came and not pairs_have_moved(state.session.section_at[sitting.table], sitting)


def _is_with_table(state: SessionState, referral_id: str, referral: Referral) -> bool:
    result, session = referral.result, state.session
    if referral.reason != ReferralReason.DISPUTED or session.closed or every_result_is_in(session):
        return False
    sitting = result_entry.planned_sitting(
        state, result_entry.Play(result.board, result.ns, result.ew)
    )
    return sitting is not None and all(
        any(_is_at(state, each, sitting) for each in devices)
        for devices in (
            _keyers(state, sitting, result.key),
            _disputers(state, sitting, result.key, referral_id),
        )
    )
