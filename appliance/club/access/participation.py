"""Recording which devices are at which table in each round, and what they earn there."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.core.computed_values import ComputedKey
from appliance.club.core.session_state import SessionState
from appliance.errors import ForbiddenError
from appliance.messages import Message
from appliance.model.results.result import PlayKey
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.actors import TableActor
from appliance.model.sessions.progress import has_board_to_play
from appliance.model.sessions.section import Section
from appliance.model.table import itineraries
from appliance.model.table.itineraries import Itinerary, ItineraryStop
from appliance.model.table.participation import NO_PART, BoardPart, Participation
from appliance.model.table.table_claim import Claim, Trust

_MOSTLY_OVER_KEY = ComputedKey[set[int]]()


@dataclass(frozen=True)
class DeviceLocation:
    """Where a device is now, and where it goes for the rest of the session."""

    claim: Claim
    itinerary: Itinerary
    round: int

    @property
    def section(self) -> Section:
        return self.itinerary.section

    @property
    def stop(self) -> ItineraryStop:
        return self.itinerary.stop(self.round)

    @property
    def sitting(self) -> Sitting:
        return self.stop.sitting

    @property
    def table(self) -> int:
        return self.sitting.table

    @property
    def who(self) -> TableActor:
        """This device, as the history knows it."""
        return TableActor(self.table)


def location_of(state: SessionState, phone: str) -> DeviceLocation | None:
    """Returns where a device is now.

    Returns None for a device that has not joined, or whose owner or table has left the session.
    """
    claim = state.live_claim(phone)
    itinerary = claim and itinerary_of(state, claim)
    if not (claim and itinerary):
        return None
    round = min(claim.round, len(itinerary.stops))
    if not claim.is_tablet and not _is_playing_there(state, claim, itinerary):
        round = max(round, round_by_results(state, itinerary))
    return DeviceLocation(claim, itinerary, round)


def require_location(state: SessionState, phone: str) -> DeviceLocation:
    """Returns where a device is now, or refuses if it is not in the session."""
    place = location_of(state, phone)
    if place is None:
        raise not_joined_error()
    return place


def not_joined_error() -> ForbiddenError:
    """Returns the error for a device that is not in the session."""
    return ForbiddenError(Message("This phone is not scoring for a table. Choose a table first."))


def require_admitted_location(state: SessionState, phone: str) -> DeviceLocation:
    """Returns where a device is now, or refuses if it is absent or has yet to be accepted."""
    place = require_location(state, phone)
    require_admitted(place.claim)
    return place


def claim_that_sent(state: SessionState, phone: str, table: int, round: int) -> Claim:
    """Returns the claim under which a device queued an entry for that table and round.

    That is its latest claim that fits, even one that has ended. If none fits, it is the latest as a
    player's phone, because names and seats can change.
    """
    claims = [e for e in state.devices.of_phone(phone)[::-1] if e.person or e.table == table]
    if not claims:
        raise ForbiddenError(
            Message(
                "This phone is not scoring table {table}, so it cannot enter that.", table=table
            )
        )
    can_score = [each for each in claims if each.trust is not Trust.WAITING]
    fitting = [each for each in can_score if serves(state, each, table, round)]
    claim = (fitting or can_score or claims)[0]
    require_admitted(claim)
    return claim


def serves(state: SessionState, claim: Claim, table: int, round: int) -> bool:
    """Whether the claim is that table's tablet, or the phone of a player there in that round."""
    if claim.is_tablet:
        return claim.table == table
    section = state.session.section_at.get(table)
    sitting = section and section.layout.sitting(round, table)
    return bool(section and sitting and claim.person in itineraries.people_at(section, sitting))


def require_admitted(claim: Claim) -> None:
    """Refuses a phone that the table has yet to accept."""
    if claim.trust is Trust.WAITING:
        raise ForbiddenError(
            Message(
                "This phone has yet to be accepted. Scan the card on your table, or ask to be "
                "accepted on the phone that is already there."
            )
        )


def itinerary_of(state: SessionState, claim: Claim) -> Itinerary | None:
    if claim.person:
        return itineraries.of_player(state.session, claim.person)
    return itineraries.of_table(state.session, claim.table)


def round_by_results(state: SessionState, itinerary: Itinerary) -> int:
    """Returns the round that an itinerary has reached, judging only by the results."""
    section = itinerary.section
    mostly_over = state.cache.get(
        _MOSTLY_OVER_KEY, lambda: itineraries.rounds_mostly_over(section), section.id
    )
    return itineraries.round_by_results(itinerary, mostly_over)


def devices_for(state: SessionState, sitting: Sitting) -> list[Claim]:
    """Returns the table's tablet and its players' phones, whether or not they have arrived."""
    section = state.session.section_at[sitting.table]
    players = itineraries.people_at(section, sitting)
    return [
        each
        for each in state.devices.live
        if (each.table == sitting.table if each.is_tablet else each.person in players)
    ]


def has_arrived(state: SessionState, claim: Claim, sitting: Sitting) -> bool:
    """Whether the device has said that it is at that sitting. A tablet must not have left it."""
    taking_part = state.devices.participation(claim, sitting.round)
    if taking_part is None or taking_part.table != sitting.table or taking_part.over:
        return False
    return not claim.is_tablet or claim.round == sitting.round


@use_case
def move_on(work: UnitOfWork, session_id: str, phone: str, table: int, round: int) -> None:
    """Records that a device has moved to that table for that round.

    The request comes from the device's queue. If it comes too late to apply, it is ignored.
    """
    state = work.session_state(session_id)
    claim = state.live_claim(phone)
    itinerary = claim and itinerary_of(state, claim)
    if claim and itinerary and itinerary.section.layout.plan:
        sitting = itinerary.stop(round).sitting
        if sitting.table == table:
            arrive(work, session_id, claim, sitting)


def arrive(work: UnitOfWork, session_id: str, claim: Claim, sitting: Sitting) -> None:
    """Records that a device is at a sitting.

    A tablet only goes forwards, because the pairs of an earlier round have left it.
    """
    state = work.session_state(session_id)
    if claim.is_tablet and sitting.round < claim.round:
        return
    arrived = replace(claim, round=sitting.round, table=sitting.table)
    if (
        claim.trust is Trust.WAITING
        and sitting.in_play
        and not other_devices_at(state, claim, sitting)
    ):
        arrived = replace(arrived, trust=Trust.SEATED)
    earlier = state.devices.participation(claim, sitting.round)
    is_new = earlier is None or earlier.table != sitting.table
    if arrived != claim:
        work.save_claim(session_id, arrived)
    if is_new:
        work.save_participation(session_id, Participation(claim.id, sitting.round, sitting.table))
        _end_tablets_earlier_round(work, session_id, sitting.table, sitting.round)
        if claim.round < sitting.round and claim.table != sitting.table:
            _end_tablets_earlier_round(work, session_id, claim.table, claim.round + 1)
    if is_new or arrived != claim:
        work.notify([] if claim.is_tablet else [sitting.table])


def other_devices_at(state: SessionState, claim: Claim, sitting: Sitting) -> list[Claim]:
    """Returns the other devices that can score at that sitting."""
    others = (each for each in devices_for(state, sitting) if each.phone != claim.phone)
    return [each for each in others if each.trust is not Trust.WAITING]


@use_case
def end_round(work: UnitOfWork, session_id: str, phone: str, table: int, round: int) -> None:
    """Ends a tablet's access to a round's boards, once it has told its pairs to move."""
    tablet = work.session_state(session_id).tablet_claims.get(table)
    if tablet and tablet.phone == phone:
        _end_participation(work, session_id, tablet, round)


def grant_board_access(
    work: UnitOfWork,
    session_id: str,
    sitting: Sitting,
    play: PlayKey,
    part: BoardPart,
    keyers: Collection[Claim] = (),
) -> None:
    """Opens a newly confirmed result to each device that is taking part, and to no other.

    The `keyers` are the devices on which it was keyed and confirmed.
    """
    state, keyed = work.session_state(session_id), {each.id for each in keyers}
    devices = state.devices
    for each in devices_for(state, sitting):
        if each.id in keyed and (not each.is_tablet or each.round == sitting.round):
            set_part(work, session_id, each, sitting, play, replace(part, keyed=True))
        elif has_arrived(state, each, sitting) and devices.among_the_first(each, part.joined):
            set_part(work, session_id, each, sitting, play, part)
        # The device had a part in a result that has since been erased.
        elif devices.part(each, sitting.round, play) != NO_PART:
            set_part(work, session_id, each, sitting, play, NO_PART)


def revoke_board_access(work: UnitOfWork, session_id: str, sitting: Sitting, play: PlayKey) -> None:
    """Closes a board to every device, when the table says that it has not played it after all."""
    devices = work.session_state(session_id).devices
    for each in devices.live:
        if devices.part(each, sitting.round, play) != NO_PART:
            set_part(work, session_id, each, sitting, play, NO_PART)
    work.notify([sitting.table])


def set_part(
    work: UnitOfWork,
    session_id: str,
    claim: Claim,
    sitting: Sitting,
    play: PlayKey,
    part: BoardPart,
) -> None:
    """Saves a device's part in one board.

    A tablet that earns a board after it has shown the move is taking part again.
    """
    taking_part = work.session_state(session_id).devices.participation(claim, sitting.round)
    taking_part = taking_part or Participation(claim.id, sitting.round, sitting.table)
    over = taking_part.over and not part.earned
    work.save_participation(session_id, replace(taking_part.with_part(play, part), over=over))


def vouch_for(work: UnitOfWork, session_id: str, claims: Iterable[Claim]) -> None:
    """Marks the players' phones among those claims as vouched for."""
    for each in claims:
        now = work.session_state(session_id).devices.claims[each.id]
        if not now.is_tablet and now.trust is not Trust.VOUCHED:
            work.save_claim(session_id, replace(now, trust=Trust.VOUCHED))


def rounds_begun(state: SessionState, section: Section) -> dict[int, int]:
    """Returns the round that each table's devices show, whose cards may be out already.

    A phone that has come early, while its table is still playing, does not count.
    """
    layout, begun = section.layout, dict[int, int]()
    for each in (claim for claim in state.devices.live if claim.table in layout.tables):
        before = layout.sitting(each.round - 1, each.table) if layout.plan else None
        if each.is_tablet or not (before and has_board_to_play(section, before)):
            begun[each.table] = max(each.round, begun.get(each.table, 1))
    return begun


def _is_playing_there(state: SessionState, claim: Claim, itinerary: Itinerary) -> bool:
    """Whether a phone has come to a table that has boards left, and its owner has not left it."""
    section, stop = itinerary.section, itinerary.stop(claim.round)
    later = itinerary.sittings[stop.sitting.round :]
    return (
        has_arrived(state, claim, stop.sitting)
        and has_board_to_play(section, stop.sitting)
        and not any(itineraries.has_begun(section, each) for each in later)
    )


def _end_tablets_earlier_round(work: UnitOfWork, session_id: str, table: int, round: int) -> None:
    """Ends a tablet's round if its table has finished, since new pairs can see the tablet.

    It is called when a player has moved to or from that table.
    """
    state = work.session_state(session_id)
    tablet = state.tablet_claims.get(table)
    if tablet and tablet.round < round:
        section = state.session.section_at[table]
        left = section.layout.sitting(tablet.round, table)
        if left and not has_board_to_play(section, left):
            _end_participation(work, session_id, tablet, tablet.round)
            work.notify([table])


def _end_participation(work: UnitOfWork, session_id: str, tablet: Claim, round: int) -> None:
    taking_part = work.session_state(session_id).devices.participation(tablet, round)
    if taking_part and not taking_part.over:
        work.save_participation(session_id, taking_part.ended())
