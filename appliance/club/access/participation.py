"""Recording which devices are at which table in each round, and what they earn there."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from appliance.club.core.club import Work, use_case
from appliance.club.core.session_state import Ledger
from appliance.errors import ForbiddenError
from appliance.model.results.result import PlayKey
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.progress import awaited
from appliance.model.sessions.session import Section
from appliance.model.table import itineraries
from appliance.model.table.itineraries import Itinerary, Stop
from appliance.model.table.participation import NO_PART, BoardPart, Participation
from appliance.model.table.table_claim import Claim, Trust


@dataclass(frozen=True)
class Place:
    """Where a device is now, and where it goes for the rest of the session."""

    claim: Claim
    itinerary: Itinerary
    round: int

    @property
    def section(self) -> Section:
        return self.itinerary.section

    @property
    def stop(self) -> Stop:
        return self.itinerary.stop(self.round)

    @property
    def sitting(self) -> Sitting:
        return self.stop.sitting

    @property
    def table(self) -> int:
        return self.sitting.table

    @property
    def who(self) -> str:
        """The name that the history gives this device."""
        return f"table {self.table}"


def place_of(ledger: Ledger, phone: str) -> Place | None:
    """Returns where a device is now.

    Returns None for a device that has not joined, or whose owner or table has left the session.
    """
    claim = ledger.held_by(phone)
    itinerary = claim and itinerary_of(ledger, claim)
    if not (claim and itinerary):
        return None
    round = min(claim.round, len(itinerary.stops))
    if not claim.is_tablet and not _is_playing_there(ledger, claim, itinerary):
        round = max(round, round_by_results(ledger, itinerary))
    return Place(claim, itinerary, round)


def held(ledger: Ledger, phone: str) -> Place:
    """Returns where a device is now, or refuses if it is not in the session."""
    place = place_of(ledger, phone)
    if place is None:
        raise not_joined()
    return place


def not_joined() -> ForbiddenError:
    """Returns the error for a device that is not in the session."""
    return ForbiddenError("This phone is not scoring for a table. Choose a table first.")


def admitted(ledger: Ledger, phone: str) -> Place:
    """Returns where a device is now, or refuses if it is absent or has yet to be accepted."""
    place = held(ledger, phone)
    require_admitted(place.claim)
    return place


def claim_that_sent(ledger: Ledger, phone: str, table: int, round: int) -> Claim:
    """Returns the claim under which a device queued an entry for that table and round.

    That is its latest claim that fits, even one that has ended. If none fits, it is the latest as a
    player's phone, because names and seats can change.
    """
    claims = [e for e in ledger.devices.of_phone(phone)[::-1] if e.person or e.table == table]
    if not claims:
        raise ForbiddenError(f"This phone is not scoring table {table}, so it cannot enter that.")
    can_score = [each for each in claims if each.trust is not Trust.WAITING]
    fitting = [each for each in can_score if serves(ledger, each, table, round)]
    claim = (fitting or can_score or claims)[0]
    require_admitted(claim)
    return claim


def serves(ledger: Ledger, claim: Claim, table: int, round: int) -> bool:
    """Whether the claim is that table's tablet, or the phone of a player there in that round."""
    if claim.is_tablet:
        return claim.table == table
    section = ledger.session.section_at.get(table)
    sitting = section and section.layout.sitting(round, table)
    return bool(section and sitting and claim.person in itineraries.people_at(section, sitting))


def require_admitted(claim: Claim) -> None:
    """Refuses a phone that the table has yet to accept."""
    if claim.trust is Trust.WAITING:
        raise ForbiddenError(
            "This phone has yet to be accepted. Scan the card on your table, or ask to be "
            "accepted on the phone that is already there."
        )


def itinerary_of(ledger: Ledger, claim: Claim) -> Itinerary | None:
    if claim.person:
        return itineraries.of_player(ledger.session, claim.person)
    return itineraries.of_table(ledger.session, claim.table)


def round_by_results(ledger: Ledger, itinerary: Itinerary) -> int:
    """Returns the round that an itinerary has reached, judging only by the results."""
    name = ("rounds mostly over", itinerary.section.id)
    if name not in ledger.shared:
        ledger.shared[name] = itineraries.rounds_mostly_over(itinerary.section)
    return itineraries.round_by_results(itinerary, ledger.shared[name])


def devices_for(ledger: Ledger, sitting: Sitting) -> list[Claim]:
    """Returns the table's tablet and its players' phones, whether or not they have arrived."""
    section = ledger.session.section_at[sitting.table]
    players = itineraries.people_at(section, sitting)
    return [
        each
        for each in ledger.devices.live
        if (each.table == sitting.table if each.is_tablet else each.person in players)
    ]


def has_come(ledger: Ledger, claim: Claim, sitting: Sitting) -> bool:
    """Whether the device has said that it is at that sitting. A tablet must not have left it."""
    taking_part = ledger.devices.participation(claim, sitting.round)
    if taking_part is None or taking_part.table != sitting.table or taking_part.over:
        return False
    return not claim.is_tablet or claim.round == sitting.round


@use_case
def move_on(work: Work, session_id: str, phone: str, table: int, round: int) -> None:
    """Records that a device has moved to that table for that round.

    The request comes from the device's queue. If it comes too late to apply, it is ignored.
    """
    ledger = work.ledger(session_id)
    claim = ledger.held_by(phone)
    itinerary = claim and itinerary_of(ledger, claim)
    if claim and itinerary and itinerary.section.layout.plan:
        sitting = itinerary.stop(round).sitting
        if sitting.table == table:
            arrive(work, session_id, claim, sitting)


def arrive(work: Work, session_id: str, claim: Claim, sitting: Sitting) -> None:
    """Records that a device is at a sitting.

    A tablet only goes forwards, because the pairs of an earlier round have left it.
    """
    ledger = work.ledger(session_id)
    if claim.is_tablet and sitting.round < claim.round:
        return
    arrived = replace(claim, round=sitting.round, table=sitting.table)
    if claim.trust is Trust.WAITING and sitting.in_play and not others_at(ledger, claim, sitting):
        arrived = replace(arrived, trust=Trust.SEATED)
    earlier = ledger.devices.participation(claim, sitting.round)
    is_new = earlier is None or earlier.table != sitting.table
    if arrived != claim:
        work.save_claim(session_id, arrived)
    if is_new:
        work.save_participation(session_id, Participation(claim.id, sitting.round, sitting.table))
        _end_tablets_earlier_round(work, session_id, sitting.table, sitting.round)
        if claim.round < sitting.round and claim.table != sitting.table:
            _end_tablets_earlier_round(work, session_id, claim.table, claim.round + 1)
    if is_new or arrived != claim:
        work.tell([] if claim.is_tablet else [sitting.table])


def others_at(ledger: Ledger, claim: Claim, sitting: Sitting) -> list[Claim]:
    """Returns the other devices that can score at that sitting."""
    others = (each for each in devices_for(ledger, sitting) if each.phone != claim.phone)
    return [each for each in others if each.trust is not Trust.WAITING]


@use_case
def end_round(work: Work, session_id: str, phone: str, table: int, round: int) -> None:
    """Ends a tablet's access to a round's boards, once it has told its pairs to move."""
    tablet = work.ledger(session_id).holders.get(table)
    if tablet and tablet.phone == phone:
        _end(work, session_id, tablet, round)


def earn(
    work: Work,
    session_id: str,
    sitting: Sitting,
    play: PlayKey,
    part: BoardPart,
    keyers: Collection[Claim] = (),
) -> None:
    """Opens a newly confirmed result to each device that is taking part, and to no other.

    The `keyers` are the devices on which it was keyed and confirmed.
    """
    ledger, keyed = work.ledger(session_id), {each.id for each in keyers}
    devices = ledger.devices
    for each in devices_for(ledger, sitting):
        if each.id in keyed and (not each.is_tablet or each.round == sitting.round):
            set_part(work, session_id, each, sitting, play, replace(part, keyed=True))
        elif has_come(ledger, each, sitting) and devices.among_the_first(each, part.joined):
            set_part(work, session_id, each, sitting, play, part)
        # The device had a part in a result that has since been erased.
        elif devices.part(each, sitting.round, play) != NO_PART:
            set_part(work, session_id, each, sitting, play, NO_PART)


def take_back(work: Work, session_id: str, sitting: Sitting, play: PlayKey) -> None:
    """Closes a board to every device, when the table says that it has not played it after all."""
    devices = work.ledger(session_id).devices
    for each in devices.live:
        if devices.part(each, sitting.round, play) != NO_PART:
            set_part(work, session_id, each, sitting, play, NO_PART)
    work.tell([sitting.table])


def set_part(
    work: Work, session_id: str, claim: Claim, sitting: Sitting, play: PlayKey, part: BoardPart
) -> None:
    """Saves a device's part in one board.

    A tablet that earns a board after it has shown the move is taking part again.
    """
    taking_part = work.ledger(session_id).devices.participation(claim, sitting.round)
    taking_part = taking_part or Participation(claim.id, sitting.round, sitting.table)
    over = taking_part.over and not part.earned
    work.save_participation(session_id, replace(taking_part.with_part(play, part), over=over))


def vouch_for(work: Work, session_id: str, claims: Iterable[Claim]) -> None:
    """Marks the players' phones among those claims as vouched for."""
    for each in claims:
        now = work.ledger(session_id).devices.claims[each.id]
        if not now.is_tablet and now.trust is not Trust.VOUCHED:
            work.save_claim(session_id, replace(now, trust=Trust.VOUCHED))


def rounds_begun(ledger: Ledger, section: Section) -> dict[int, int]:
    """Returns the round that each table's devices show, whose cards may be out already.

    A phone that has come early, while its table is still playing, does not count.
    """
    layout, begun = section.layout, dict[int, int]()
    for each in (claim for claim in ledger.devices.live if claim.table in layout.tables):
        before = layout.sitting(each.round - 1, each.table) if layout.plan else None
        if each.is_tablet or not (before and awaited(section, before)):
            begun[each.table] = max(each.round, begun.get(each.table, 1))
    return begun


def _is_playing_there(ledger: Ledger, claim: Claim, itinerary: Itinerary) -> bool:
    """Whether a phone has come to a table that has boards left, and its owner has not left it."""
    section, stop = itinerary.section, itinerary.stop(claim.round)
    later = itinerary.sittings[stop.sitting.round :]
    return (
        has_come(ledger, claim, stop.sitting)
        and awaited(section, stop.sitting)
        and not any(itineraries.has_begun(section, each) for each in later)
    )


def _end_tablets_earlier_round(work: Work, session_id: str, table: int, round: int) -> None:
    """Ends a tablet's round if its table has finished, since new pairs can see the tablet.

    It is called when a player has moved to or from that table.
    """
    ledger = work.ledger(session_id)
    tablet = ledger.holders.get(table)
    if tablet and tablet.round < round:
        section = ledger.session.section_at[table]
        left = section.layout.sitting(tablet.round, table)
        if left and not awaited(section, left):
            _end(work, session_id, tablet, tablet.round)
            work.tell([table])


def _end(work: Work, session_id: str, tablet: Claim, round: int) -> None:
    taking_part = work.ledger(session_id).devices.participation(tablet, round)
    if taking_part and not taking_part.over:
        work.save_participation(session_id, taking_part.ended())
