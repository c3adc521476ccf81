"""Joins a player's own phone to a session, and accepts or removes it."""

from dataclasses import dataclass, replace

from appliance.bridge.seats import Seat, Side
from appliance.club.access import participation, table_claims
from appliance.club.core.club import DIRECTOR, LOBBY, Club, Work, use_case
from appliance.club.core.session_state import Ledger, new_id
from appliance.club.members import members
from appliance.club.seating import player_names
from appliance.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from appliance.model.people.person import Person, PersonId
from appliance.model.results.result import Slot
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.progress import awaited, furthest_round
from appliance.model.table import itineraries
from appliance.model.table.itineraries import Itinerary, Stop
from appliance.model.table.table_claim import Claim, DeviceKind, Ending, KnownDevice, Trust


@dataclass(frozen=True)
class Arrival:
    """A player's request to join at a table.

    The seat is needed only if their name is not there yet.
    """

    table: int
    card: str | None
    player: PersonId | Person
    seat: Seat | None = None
    partner: PersonId | None = None
    round: int | None = None  # This is the round that the seat is for, where 0 means a home table.


def owner_of(club: Club, phone: str) -> Person | None:
    """Returns a phone's owner, or None for a tablet, a new phone or an erased owner."""
    known = table_claims.known_devices(club).get(phone)
    try:
        return members.find(club.people, known.owner) if known and known.owner else None
    except NotFoundError:
        return None


def sitting_at(ledger: Ledger, table: Itinerary, round: int | None = None) -> Sitting:
    """Returns a table's sitting in that round, or else now. Teams and Swiss pairs begin at home."""
    if round:
        return table.stop(round).sitting
    section, sitting = table.section, table_claims.sitting_now(ledger, table)
    at_home = round == 0 or (sitting.round == 1 and not furthest_round(section, sitting.table))
    return (section.layout.home(sitting.table) if at_home else None) or sitting


def sitting_with_room(ledger: Ledger, table: Itinerary) -> Sitting:
    """Returns the sitting at a table in which to seat a player who has no seat.

    If the present one is full of players who have played, it is the next round's, if that has room.
    """
    now = sitting_at(ledger, table)
    following, played = table.stop(now.round + 1).sitting, table.section.last_round_played

    def has_gap(sitting: Sitting) -> bool:
        return any(None in ledger.session.people_of(pair) for pair in sitting.entrants)

    is_full = not has_gap(now) and all(pair in played for pair in now.entrants)
    return following if is_full and has_gap(following) else now


def seats_of(sitting: Sitting) -> dict[Seat, Slot]:
    """Returns the line-up slot that is in each seat of a sitting."""
    return {
        seat: Slot(pair, player)
        for side, pair in ((Side.NS, sitting.ns), (Side.EW, sitting.ew))
        for player, seat in enumerate(side.seats)
        if pair
    }


def likely_partner(club: Club, ledger: Ledger, person: PersonId) -> PersonId | None:
    """Returns whom to seat with a player: whoever is beside them, or else their last partner.

    Somebody who has joined with their own phone has said for themselves where they sit.
    """
    seated = player_names.seated(ledger)
    if ledger.session.rules.contest.players == 1:
        return None
    if person in seated:
        beside = (each for each in _people(ledger, seated[person]) if each != person)
        owners = {each.person for each in ledger.devices.live}
        return next((each for each in beside if each and each not in owners), None)
    last = player_names.last_partners(club, ledger).get(person)
    return None if last in seated else last


def due_at(ledger: Ledger, person: PersonId, table: Itinerary) -> Stop | None:
    """Returns where somebody who has come to that table should be, or None if they have no seat."""
    player = itineraries.of_player(ledger.session, person)
    return _stop_to_join(ledger, player, table) if player else None


def may_give_names(
    club: Club, ledger: Ledger, phone: str, table: int, card: str | None = None
) -> bool:
    """Whether a phone may give the names at a table.

    A phone that has not joined needs the table's card, unless the table is free.
    """
    itinerary = table_claims.table_to_join(club, ledger, table)
    return table_claims.has_card(club, table, card) or table_claims.is_free(
        ledger, itinerary, phone
    )


@use_case
def join(work: Work, session_id: str, phone: str, arrival: Arrival) -> None:
    """Joins a phone to the session, to follow that player from now on.

    It earns nothing that was played before.
    """
    ledger = work.open_ledger(session_id)
    table = table_claims.table_to_join(work.club, ledger, arrival.table)
    at_the_table = may_give_names(work.club, ledger, phone, arrival.table, arrival.card)
    if arrival.seat and not at_the_table:
        raise ForbiddenError(
            f"Table {arrival.table} has a phone already. Scan the card on the table, or give your "
            "name on that phone first."
        )
    person = _take_seat(work, ledger, phone, table, arrival) if arrival.seat else arrival.player
    if isinstance(person, Person):
        raise InvalidError("Say where the guest is sitting.", field="seat")
    if not arrival.seat:
        person = members.find(work.club.people, person).id
    ledger = work.ledger(session_id)
    itinerary = itineraries.of_player(ledger.session, person)
    if itinerary is None:
        raise InvalidError("That player has no seat yet. Say where you are sitting.", field="seat")

    here = sitting_at(ledger, table, arrival.round)
    stop = (
        itinerary.stop(here.round or 1) if arrival.seat else _stop_to_join(ledger, itinerary, table)
    )
    now = stop.sitting
    due_here = now.table == arrival.table
    claim = _claim_for(work, session_id, phone, person, itinerary, now)
    named_here = any(person in _people(ledger, e) for e in seats_of(here).values())
    if claim.trust is Trust.WAITING and at_the_table and (due_here or named_here):
        claim = replace(claim, trust=Trust.SEATED)
        work.save_claim(session_id, claim)
    if due_here:
        participation.arrive(work, session_id, claim, now)
    table_claims.remember(work, phone, KnownDevice(DeviceKind.PLAYER, person))
    work.tell({LOBBY, arrival.table, now.table})


@use_case
def answer_at_table(work: Work, session_id: str, phone: str, claim_id: str, accept: bool) -> None:
    """Lets a device accept or remove the phone of another player at its table."""
    ledger = work.open_ledger(session_id)
    place = participation.admitted(ledger, phone)
    others = participation.devices_for(ledger, place.sitting)
    other = next((each for each in others if each.id == claim_id and not each.is_tablet), None)
    if other is None or other.id == place.claim.id:
        raise NotFoundError(f"That phone is no longer at table {place.table}.")
    is_unproven = not place.claim.is_tablet and place.claim.trust is not Trust.VOUCHED
    if not accept and is_unproven and other.trust is Trust.VOUCHED:
        raise ForbiddenError("This phone has yet to be accepted, so it cannot remove that one.")
    _answer(work, ledger, place.who, other, accept)


@use_case
def answer_as_director(work: Work, session_id: str, claim_id: str, accept: bool) -> None:
    """Lets the director accept or remove a player's phone."""
    ledger = work.open_ledger(session_id)
    other = ledger.devices.claims.get(claim_id)
    if other is None or other.ending or other.is_tablet:
        raise NotFoundError("That phone is no longer in this session.")
    _answer(work, ledger, DIRECTOR, other, accept)


def _answer(work: Work, ledger: Ledger, who: str, other: Claim, accept: bool) -> None:
    session_id, place = ledger.session.id, participation.place_of(ledger, other.phone)
    whose = "a player’s phone"
    if place and place.stop.entrant:
        whose = f"a phone of {ledger.session.entrants[place.stop.entrant].label}"
    by = "The director" if who == DIRECTOR else who.capitalize()
    if accept:
        participation.vouch_for(work, session_id, [other])
        work.record(session_id, who, "claim", f"{by} accepted {whose}")
        work.tell()
    else:
        table_claims.end(work, session_id, other, Ending.FREED)
        work.record(session_id, who, "free", f"{by} removed {whose}")


def _people(ledger: Ledger, slot: Slot) -> tuple[PersonId | None, ...]:
    return ledger.session.people_of(slot.entrant)


def _take_seat(
    work: Work, ledger: Ledger, phone: str, table: Itinerary, arrival: Arrival
) -> PersonId:
    """Names the player in the seat that they chose, and returns their id.

    A name that somebody else gave can be put right, until its pair has played a board.
    """
    session_id, who = ledger.session.id, f"table {arrival.table}"
    seats = seats_of(sitting_at(ledger, table, arrival.round))
    slot = seats.get(arrival.seat) if arrival.seat else None
    if slot is None:
        raise NotFoundError(f"Nobody sits there at table {arrival.table}.", field="seat")
    person = arrival.player
    if not isinstance(person, Person):
        person = members.find(work.club.people, person).id
    sitting_there = _people(ledger, slot)[slot.player]
    elsewhere = None if isinstance(person, Person) else player_names.seated(ledger).get(person)
    if sitting_there and sitting_there != person:
        _require_unplayed(work, ledger, table.section.holder(slot), sitting_there)
        if not (elsewhere and elsewhere.entrant == slot.entrant):  # Partners may change seats.
            _require_no_other_phone(work, ledger, table.section.holder(slot), sitting_there, phone)
    if elsewhere and elsewhere.entrant == slot.entrant:
        if elsewhere != slot:
            player_names.swap(work, session_id, who, slot.entrant)
        return str(person)
    if elsewhere and elsewhere != table.section.holder(slot):
        _require_unplayed(work, ledger, elsewhere, str(person))
        _require_no_other_phone(work, ledger, elsewhere, str(person), phone)
        if arrival.partner and arrival.partner == likely_partner(work.club, ledger, str(person)):
            player_names.give(
                work, session_id, who, player_names.seated(ledger)[arrival.partner], None
            )
        player_names.give(work, session_id, who, elsewhere, None)
    seated = player_names.give(work, session_id, who, slot, person)
    beside, ledger = Slot(slot.entrant, 1 - slot.player), work.ledger(session_id)
    partner_is_free = arrival.partner and arrival.partner not in player_names.seated(ledger)
    if partner_is_free and not _people(ledger, beside)[beside.player]:
        player_names.give(work, session_id, who, beside, arrival.partner)
    return str(seated)


def _require_unplayed(work: Work, ledger: Ledger, slot: Slot, named: PersonId) -> None:
    name, entrant = work.club.people[named].name, ledger.session.entrants[slot.entrant]
    if slot.entrant in ledger.section_of(slot.entrant).last_round_played:
        raise ConflictError(
            f"{name} has already played in {entrant.label}. Ask the director to change the names.",
            field="seat",
        )


def _require_no_other_phone(
    work: Work, ledger: Ledger, slot: Slot, named: PersonId, phone: str
) -> None:
    name, entrant = work.club.people[named].name, ledger.session.entrants[slot.entrant]
    if any(each.person == named and each.phone != phone for each in ledger.devices.live):
        raise ConflictError(
            f"{name} has joined with another phone, in {entrant.label}. If that is wrong, ask "
            "the director.",
            field="seat",
        )


def _stop_to_join(ledger: Ledger, player: Itinerary, table: Itinerary) -> Stop:
    """Returns the player's next round at the table they have come to, or else their round now."""
    section, number = player.section, table.sittings[0].table
    reached = participation.round_by_results(ledger, player)
    last = max(reached, furthest_round(section)) + 1
    for stop in player.stops[reached - 1 : last]:
        sitting = stop.sitting
        finished = sitting.in_play and not awaited(section, sitting)
        if sitting.table == number and stop.pair and not finished:
            return stop
        if awaited(section, sitting) and sitting.round >= furthest_round(section):
            break  # They have boards to play elsewhere first.
    to_play = (each for each in player.stops[reached - 1 :] if awaited(section, each.sitting))
    return next(to_play, player.stop(reached))


def _claim_for(
    work: Work, session_id: str, phone: str, person: PersonId, itinerary: Itinerary, now: Sitting
) -> Claim:
    """Returns the phone's claim for that player, which is new unless it followed them tonight."""
    own = work.ledger(session_id).held_by(phone)
    if own and own.person == person:
        return own
    if own:
        table_claims.end(work, session_id, own, Ending.LEFT)
    earlier = [e for e in work.ledger(session_id).devices.of_phone(phone) if e.person == person]
    if earlier and earlier[-1].ending is Ending.LEFT:  # It was lent, and has come back.
        claim = replace(earlier[-1], ending=None, table=now.table, round=now.round)
        work.save_claim(session_id, claim)
        return claim
    claim = Claim(
        new_id(), itinerary.section.id, now.table, phone, now.round, None, person, Trust.WAITING
    )
    work.save_claim(session_id, claim)
    why = f"A player’s phone joined at table {now.table} in round {now.round}"
    work.record(session_id, f"table {now.table}", "claim", why)
    return claim
