"""Entering the players' names, from the console or from a table."""

from collections import Counter

from appliance.club.access import participation, table_claims
from appliance.club.access.participation import Place
from appliance.club.core.club import DIRECTOR, Club, Work, use_case
from appliance.club.core.session_state import Ledger
from appliance.club.events import multi_session_events
from appliance.club.members import activity, entrant_options, members, misspelt_guests
from appliance.errors import ConflictError, ForbiddenError, NotFoundError
from appliance.model.members.membership import seats_in
from appliance.model.people.person import Flag, Person, PersonId
from appliance.model.results.entrants import Entrant, EntrantId, LineUp, Party
from appliance.model.results.result import Slot
from appliance.model.sessions.history import Kind
from appliance.model.sessions.session import Session, line_up_key

# This is a known person's id, a guest who has just been typed in, or nobody.
Player = PersonId | Person | None
_MOST_SUGGESTED = 3


@use_case
def name_from_console(work: Work, session_id: str, slot: Slot, player: Player) -> None:
    give(work, session_id, DIRECTOR, slot, player)


@use_case
def name_from_table(work: Work, session_id: str, phone: str, slot: Slot, player: Player) -> None:
    """Names the player in a seat, at a device's request.

    A device may fill a gap in any pair that it will meet, but change only those it has met.
    """
    ledger = work.open_ledger(session_id)
    place = participation.admitted(ledger, phone)
    _require_at_table(ledger, place, slot.entrant, changing=_occupant(ledger, slot) is not None)
    give(work, session_id, place.who, slot, player)


@use_case
def swap_at_table(work: Work, session_id: str, phone: str, pair: EntrantId) -> None:
    ledger = work.open_ledger(session_id)
    place = participation.admitted(ledger, phone)
    _require_at_table(ledger, place, pair, changing=True)
    swap(work, session_id, place.who, pair)


def swap(work: Work, session_id: str, who: str, pair: EntrantId) -> None:
    """Exchanges the seats of a pair's two players."""
    ledger = work.open_ledger(session_id)
    section, entrant = ledger.section_of(pair), ledger.session.entrants[pair]
    if entrant.members:
        raise ConflictError("In an individual each seat has its own number. Ask the director.")
    line_up = LineUp(pair, section.people_of(pair)[::-1])
    revision = ledger.revise(section, Kind.LINE_UP, line_up_key(pair), line_up)
    work.record(session_id, who, "name", f"Swapped the players of {entrant.label}", revision)
    work.tell()


@use_case
def leave_wrong_table(work: Work, session_id: str, phone: str) -> None:
    """Gives up a table claimed by mistake, and takes back the names that were given there.

    A player's phone takes back only its own side's, and only until it has had a part in a board.
    """
    ledger = work.open_ledger(session_id)
    place = participation.admitted(ledger, phone)
    layout, first = place.section.layout, place.itinerary.stops[0]
    if place.claim.is_tablet:
        pairs = [*(layout.home(place.table) or first.sitting).entrants]
        pairs += [player for each in pairs for player in layout.by_id[each].members]
        has_played = any(pair in place.section.last_round_played for pair in pairs)
    else:
        pairs = [first.entrant] if first.entrant else []
        has_played = any(e.boards for e in ledger.devices.rounds.get(place.claim.id, {}).values())
    if has_played:
        raise ConflictError(
            f"Table {place.table} has results. Ask the director to change the names."
        )
    for slot in seated(ledger).values():
        if slot.entrant in pairs and _occupant(ledger, slot):
            give(work, session_id, place.who, slot, None)
    table_claims.give_up(work, session_id, place.claim)


def _require_at_table(ledger: Ledger, place: Place, pair: EntrantId, *, changing: bool) -> None:
    layout = place.section.layout
    if layout.team_of and ledger.section_of(pair).substitutions(pair):
        raise ForbiddenError("That team has changed its line-up. Ask the director.")
    sittings = place.itinerary.sittings[: place.round if changing else None]
    sittings += filter(None, [layout.home(place.table)])
    if not any(pair in sitting.entrants for sitting in sittings):
        raise ForbiddenError(
            f"That pair is not at table {place.table}. Ask the director to change the name."
        )


def suggestions(club: Club, ledger: Ledger, slot: Slot) -> list[Person]:
    """Returns the usual partners, not yet seated, of whoever is in the pair's other slot.

    In an event, its own partnerships come first.
    """
    _occupant(ledger, slot)
    pair = ledger.session.people_of(slot.entrant)
    partners = [each for index, each in enumerate(pair) if each and index != slot.player]
    in_event = multi_session_events.partners_in(club, ledger)
    usual = [each for partner in partners for each in in_event.get(partner, ())]
    usual += [each for partner in partners for each in members.usual_partners(club, partner)]
    seats = seated(ledger)
    free = (each for each in dict.fromkeys(usual) if each not in seats and _living(club, each))
    return [club.people[each] for each in free][:_MOST_SUGGESTED]


def last_partners(club: Club, ledger: Ledger) -> dict[PersonId, PersonId]:
    """Returns each person's latest partner. In an event, its own partnerships take priority."""
    in_event = {
        person: each[0] for person, each in multi_session_events.partners_in(club, ledger).items()
    }
    last = activity.last_partners(club) | in_event
    return {person: partner for person, partner in last.items() if _living(club, partner)}


def seated(ledger: Ledger) -> dict[PersonId, Slot]:
    return seats_in(ledger.session)


def require_each_once(work: Work, session: Session) -> None:
    """Refuses if anybody is named in two places in the session."""
    playing = Counter(person for each in session.listed for person in session.people_of(each.id))
    for person, times in playing.items():
        if person and times > 1:
            name, noun = work.club.people[person].name, session.rules.contest.noun
            places = "seats" if noun == "player" else f"{noun}s"
            raise ConflictError(
                f"That would put {name} in two {places}. Change one under Names first."
            )


def _where(entrant: Entrant) -> str:
    return f"{'as' if entrant.party is Party.PLAYER else 'in'} {entrant.label}"


def _living(club: Club, person: PersonId) -> bool:
    return person in club.people and Flag.DECEASED not in club.people[person].flags


def _occupant(ledger: Ledger, slot: Slot) -> PersonId | None:
    entrant = ledger.session.entrants.get(slot.entrant)
    if entrant is None or entrant.party is Party.TEAM or slot.player not in range(entrant.slots):
        raise NotFoundError("That seat is not in this session.")
    return ledger.session.people_of(slot.entrant)[slot.player]


def give(work: Work, session_id: str, who: str, slot: Slot, player: Player) -> PersonId | None:
    """Puts a player in a seat, or clears it. Returns the player's id."""
    ledger = work.open_ledger(session_id)
    displaced = _occupant(ledger, slot)
    entrants = ledger.session.entrants
    if slot.entrant in entrants:
        slot = ledger.section_of(slot.entrant).holder(slot)
    person = None
    if player is not None:
        person = (
            members.guest(work, player)
            if isinstance(player, Person)
            else members.find(work.club.people, player)
        )
        if (already := seated(ledger).get(person.id, slot)) != slot:
            raise ConflictError(
                f"{person.name} is already playing, {_where(entrants[already.entrant])}. "
                "Choose somebody else, or have that name changed first."
            )
    people = list(ledger.session.people_of(slot.entrant))
    people[slot.player] = person.id if person else None
    section, line_up = ledger.section_of(slot.entrant), LineUp(slot.entrant, tuple(people))
    revision = ledger.revise(section, Kind.LINE_UP, line_up_key(slot.entrant), line_up)
    why = f"{'Named' if person else 'Cleared'} a player in {entrants[slot.entrant].label}"
    work.record(ledger.session.id, who, "name", why, revision)
    if person:
        misspelt_guests.merge_into(work, session_id, person, displaced, isinstance(player, Person))
    entrant_options.renew(work, ledger.session.id, [slot.entrant])
    work.tell()
    return person.id if person else None
