"""Joins a player's own phone to a session, and accepts or removes it."""

from dataclasses import dataclass, replace

from appliance.bridge.seats import Seat, Side
from appliance.club.access import participation, table_claims
from appliance.club.core.club import LOBBY, Club, UnitOfWork, use_case
from appliance.club.core.session_state import SessionState, new_id
from appliance.club.members import members
from appliance.club.seating import player_names
from appliance.club.table import device_removal
from appliance.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from appliance.messages import Message
from appliance.model.members.membership import seats_in
from appliance.model.people.person import Person, PersonId
from appliance.model.results.result import Slot
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.actors import DIRECTOR, Actor, TableActor
from appliance.model.sessions.progress import furthest_round, has_board_to_play
from appliance.model.sessions.section import Section
from appliance.model.sessions.verbs import Verb
from appliance.model.table import itineraries
from appliance.model.table.itineraries import Itinerary, ItineraryStop
from appliance.model.table.table_claim import Claim, ClaimEnding, DeviceKind, KnownDevice, Trust


@dataclass(frozen=True)
class PlayerArrival:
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


def sitting_at(state: SessionState, table: Itinerary, round: int | None = None) -> Sitting:
    """Returns a table's sitting in that round, or else now. Teams and Swiss pairs begin at home."""
    if round:
        return table.stop(round).sitting
    section, sitting = table.section, table_claims.sitting_now(state, table)
    at_home = round == 0 or (sitting.round == 1 and not furthest_round(section, sitting.table))
    return (section.layout.home_sitting(sitting.table) if at_home else None) or sitting


def sitting_with_room(state: SessionState, table: Itinerary) -> Sitting:
    """Returns the sitting at a table in which to seat a player who has no seat.

    If the present one is full of players who have played, it is the next round's, if that has room.
    """
    now = sitting_at(state, table)
    following, played = table.stop(now.round + 1).sitting, table.section.last_round_played

    def has_gap(sitting: Sitting) -> bool:
        return any(None in state.session.people_of(pair) for pair in sitting.entrants)

    is_full = not has_gap(now) and all(pair in played for pair in now.entrants)
    return following if is_full and has_gap(following) else now


def seats_of(section: Section, sitting: Sitting) -> dict[Seat, Slot]:
    """Returns the line-up slot that is in each seat of a sitting."""
    return {
        seat: section.starting_slot(Slot(pair, player), sitting.round)
        for side, pair in ((Side.NS, sitting.ns), (Side.EW, sitting.ew))
        for player, seat in enumerate(side.seats)
        if pair
    }


def likely_partner(club: Club, state: SessionState, person: PersonId) -> PersonId | None:
    """Returns whom to seat with a player: whoever is beside them, or else their last partner.

    Somebody who has joined with their own phone has said for themselves where they sit.
    """
    seated = seats_in(state.session)
    if not state.session.rules.kind.has_fixed_partners:
        return None
    if person in seated:
        beside = (each for each in _people(state, seated[person]) if each != person)
        owners = {each.person for each in state.devices.live}
        return next((each for each in beside if each and each not in owners), None)
    last = player_names.last_partners(club, state).get(person)
    return None if last in seated else last


def due_at(state: SessionState, person: PersonId, table: Itinerary) -> ItineraryStop | None:
    """Returns where somebody who has come to that table should be, or None if they have no seat."""
    player = itineraries.of_player(state.session, person)
    return _stop_to_join(state, player, table) if player else None


def may_give_names(
    club: Club, state: SessionState, phone: str, table: int, card: str | None = None
) -> bool:
    """Whether a phone may give the names at a table.

    A phone that has not joined needs the table's card, unless the table is free.
    """
    itinerary = table_claims.table_to_join(club, state, table)
    return table_claims.has_card(club, table, card) or table_claims.is_free(state, itinerary, phone)


@use_case
def join(work: UnitOfWork, session_id: str, phone: str, arrival: PlayerArrival) -> None:
    """Joins a phone to the session, to follow that player from now on.

    It earns nothing that was played before.
    """
    state = work.open_session_state(session_id)
    table = table_claims.table_to_join(work.club, state, arrival.table)
    at_the_table = may_give_names(work.club, state, phone, arrival.table, arrival.card)
    if arrival.seat and not at_the_table:
        raise ForbiddenError(
            Message(
                "Table {table} has a phone already. Scan the card on the table, or give your name "
                "on that phone first.",
                table=arrival.table,
            )
        )
    person = _take_seat(work, state, phone, table, arrival) if arrival.seat else arrival.player
    if isinstance(person, Person):
        raise InvalidError(Message("Say where the guest is sitting."), field="seat")
    if not arrival.seat:
        person = members.find(work.club.people, person).id
    state = work.session_state(session_id)
    itinerary = itineraries.of_player(state.session, person)
    if itinerary is None:
        raise InvalidError(
            Message("That player has no seat yet. Say where you are sitting."), field="seat"
        )

    here = sitting_at(state, table, arrival.round)
    stop = (
        itinerary.stop(here.round or 1) if arrival.seat else _stop_to_join(state, itinerary, table)
    )
    now = stop.sitting
    due_here = now.table == arrival.table
    table_claims.leave_other_sessions(work, session_id, phone)
    claim = _claim_for(work, session_id, phone, person, itinerary, now)
    named_here = any(person in _people(state, e) for e in seats_of(table.section, here).values())
    if claim.trust is Trust.WAITING and at_the_table and (due_here or named_here):
        claim = replace(claim, trust=Trust.SEATED)
        work.save_claim(session_id, claim)
    if due_here:
        participation.arrive(work, session_id, claim, now)
    table_claims.remember_device(work, phone, KnownDevice(DeviceKind.PLAYER, person))
    work.notify({LOBBY, arrival.table, now.table})


@use_case
def answer_at_table(
    work: UnitOfWork, session_id: str, phone: str, claim_id: str, accept: bool
) -> None:
    """Lets a device accept or remove the phone of another player at its table."""
    state = work.open_session_state(session_id)
    place = participation.require_admitted_location(state, phone)
    others = participation.devices_for(state, place.sitting)
    other = next((each for each in others if each.id == claim_id and not each.is_tablet), None)
    if other is None or other.id == place.claim.id:
        raise NotFoundError(Message("That phone is no longer at table {table}.", table=place.table))
    is_unproven = not place.claim.is_tablet and place.claim.trust is not Trust.VOUCHED
    if not accept and is_unproven and other.trust is Trust.VOUCHED:
        raise ForbiddenError(
            Message("This phone has yet to be accepted, so it cannot remove that one.")
        )
    _answer(work, state, place.who, other, accept)


@use_case
def answer_as_director(work: UnitOfWork, session_id: str, claim_id: str, accept: bool) -> None:
    """Lets the director accept or remove a player's phone."""
    state = work.open_session_state(session_id)
    other = state.devices.claims.get(claim_id)
    if other is None or other.ending or other.is_tablet:
        raise NotFoundError(Message("That phone is no longer in this session."))
    _answer(work, state, DIRECTOR, other, accept)
    if not accept:
        device_removal.allow_undo(work, session_id, other)


def _answer(work: UnitOfWork, state: SessionState, who: Actor, other: Claim, accept: bool) -> None:
    session_id, place = state.session.id, participation.location_of(state, other.phone)
    # Translators: This and the next go in "{who} accepted {phone}" and "… removed …".
    whose = Message("a player’s phone")
    if place and place.stop.entrant:
        whose = Message(
            "a phone of {entrant}", entrant=state.session.entrants[place.stop.entrant].label
        )
    by = Message("The director") if who == DIRECTOR else who.name
    if accept:
        participation.vouch_for(work, session_id, [other])
        work.record(
            session_id,
            who,
            Verb.CLAIM,
            # Translators: {who} is "The director" or "Table 3". {phone} is "a phone of pair 7".
            Message("{who} accepted {phone}", who=by, phone=whose),
        )
        work.notify()
    else:
        table_claims.end_claim(work, session_id, other, ClaimEnding.FREED)
        work.record(
            session_id, who, Verb.FREE, Message("{who} removed {phone}", who=by, phone=whose)
        )


def _people(state: SessionState, slot: Slot) -> tuple[PersonId | None, ...]:
    return state.session.people_of(slot.entrant)


def _take_seat(
    work: UnitOfWork, state: SessionState, phone: str, table: Itinerary, arrival: PlayerArrival
) -> PersonId:
    """Names the player in the seat that they chose, and returns their id.

    A name that somebody else gave can be put right, until its pair has played a board.
    """
    session_id, who = state.session.id, TableActor(arrival.table)
    seats = seats_of(table.section, sitting_at(state, table, arrival.round))
    slot = seats.get(arrival.seat) if arrival.seat else None
    if slot is None:
        raise NotFoundError(
            Message("Nobody sits there at table {table}.", table=arrival.table), field="seat"
        )
    person = arrival.player
    if not isinstance(person, Person):
        person = members.find(work.club.people, person).id
    sitting_there = _people(state, slot)[slot.player]
    elsewhere = None if isinstance(person, Person) else seats_in(state.session).get(person)
    line_up_slot = table.section.line_up_slot(slot)
    is_in_this_pair = elsewhere is not None and elsewhere.entrant == slot.entrant
    if sitting_there and sitting_there != person:
        _require_unplayed(work, state, line_up_slot, sitting_there)
        if not is_in_this_pair:  # Partners may change seats.
            _require_no_other_phone(work, state, line_up_slot, sitting_there, phone)
    if is_in_this_pair:
        if elsewhere != slot:
            player_names.swap(work, session_id, who, slot.entrant)
        return str(person)
    if elsewhere and elsewhere != line_up_slot:
        _leave_other_seat(work, state, phone, str(person), arrival)
    seated = player_names.set_player(work, session_id, who, slot, person)
    (beside,) = (
        each
        for seat, each in seats.items()
        if arrival.seat and seat.side is arrival.seat.side and each != slot
    )
    state = work.session_state(session_id)
    partner_is_free = arrival.partner and arrival.partner not in seats_in(state.session)
    if partner_is_free and not _people(state, beside)[beside.player]:
        player_names.set_player(work, session_id, who, beside, arrival.partner)
    return str(seated)


def _leave_other_seat(
    work: UnitOfWork, state: SessionState, phone: str, person: PersonId, arrival: PlayerArrival
) -> None:
    """Clears the seat that a player was named in, and their partner's if the two move together."""
    session_id, who, seats = state.session.id, TableActor(arrival.table), seats_in(state.session)
    _require_unplayed(work, state, seats[person], person)
    _require_no_other_phone(work, state, seats[person], person, phone)
    if arrival.partner and arrival.partner == likely_partner(work.club, state, person):
        player_names.set_player(work, session_id, who, seats[arrival.partner], None)
    player_names.set_player(work, session_id, who, seats[person], None)


def _require_unplayed(work: UnitOfWork, state: SessionState, slot: Slot, named: PersonId) -> None:
    name, entrant = work.club.people[named].name, state.session.entrants[slot.entrant]
    if slot.entrant in state.section_of(slot.entrant).last_round_played:
        raise ConflictError(
            Message(
                "{name} has already played in {entrant}. Ask the director to change the names.",
                name=name,
                entrant=entrant.label,
            ),
            field="seat",
        )


def _require_no_other_phone(
    work: UnitOfWork, state: SessionState, slot: Slot, named: PersonId, phone: str
) -> None:
    name, entrant = work.club.people[named].name, state.session.entrants[slot.entrant]
    if any(each.person == named and each.phone != phone for each in state.devices.live):
        raise ConflictError(
            Message(
                "{name} has joined with another phone, in {entrant}. If that is wrong, ask the "
                "director.",
                name=name,
                entrant=entrant.label,
            ),
            field="seat",
        )


def _stop_to_join(state: SessionState, player: Itinerary, table: Itinerary) -> ItineraryStop:
    """Returns the player's next round at the table they have come to, or else their round now."""
    section, number = player.section, table.sittings[0].table
    reached = participation.round_by_results(state, player)
    last = max(reached, furthest_round(section)) + 1
    for stop in player.stops[reached - 1 : last]:
        sitting = stop.sitting
        finished = sitting.in_play and not has_board_to_play(section, sitting)
        if sitting.table == number and stop.pair and not finished:
            return stop
        if has_board_to_play(section, sitting) and sitting.round >= furthest_round(section):
            break  # They have boards to play elsewhere first.
    to_play = (
        each for each in player.stops[reached - 1 :] if has_board_to_play(section, each.sitting)
    )
    return next(to_play, player.stop(reached))


def _claim_for(
    work: UnitOfWork,
    session_id: str,
    phone: str,
    person: PersonId,
    itinerary: Itinerary,
    now: Sitting,
) -> Claim:
    """Returns the phone's claim for that player, which is new unless it followed them tonight."""
    own = work.session_state(session_id).live_claim(phone)
    if own and own.person == person:
        return own
    if own:
        table_claims.end_claim(work, session_id, own, ClaimEnding.LEFT)
    earlier = [
        e for e in work.session_state(session_id).devices.of_phone(phone) if e.person == person
    ]
    if earlier and earlier[-1].ending is ClaimEnding.LEFT:  # It was lent, and has come back.
        claim = replace(earlier[-1], ending=None, table=now.table, round=now.round)
        work.save_claim(session_id, claim)
        return claim
    claim = Claim(
        new_id(), itinerary.section.id, now.table, phone, now.round, None, person, Trust.WAITING
    )
    work.save_claim(session_id, claim)
    why = Message(
        "A player’s phone joined at table {table} in round {round}",
        table=now.table,
        round=itinerary.section.layout.round_name(now.round, now.table),
    )
    work.record(session_id, TableActor(now.table), Verb.CLAIM, why)
    return claim
