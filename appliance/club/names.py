"""Saying who is playing."""

from collections import Counter

from appliance.club import activity, claims, events, members, terms
from appliance.club.club import DIRECTOR, Club, Work, use_case
from appliance.club.ledger import Ledger
from appliance.errors import ConflictError, ForbiddenError, NotFoundError
from appliance.model.entrants import Entrant, LineUp, Party
from appliance.model.history import Kind
from appliance.model.membership import seats_in
from appliance.model.people import Flag, Person, PersonId
from appliance.model.results import Slot
from appliance.model.session import Session, line_up_key

Player = PersonId | Person | None  # somebody known, a guest just typed in, or nobody
_MOST_SUGGESTED = 3


@use_case
def name_from_console(work: Work, session_id: str, slot: Slot, player: Player) -> None:
    _name(work, work.open_ledger(session_id), DIRECTOR, slot, player)


@use_case
def name_from_table(work: Work, session_id: str, phone: str, slot: Slot, player: Player) -> None:
    """A table may fill a gap in any pair that visits it, but change only those that have come."""
    ledger = work.open_ledger(session_id)
    claim = claims.held(ledger, phone)
    layout = ledger.session.section_at[claim.table].layout
    sittings = layout.at_table(claim.table)
    if _occupant(ledger, slot) is not None:
        sittings = sittings[: claims.round_of(ledger, claim)]
    if layout.team_of and ledger.section_of(slot.entrant).substitutions(slot.entrant):
        raise ForbiddenError("That team has changed its line-up. Ask the director.")
    sittings += filter(None, [layout.home(claim.table)])
    if not any(slot.entrant in sitting.entrants for sitting in sittings):
        raise ForbiddenError(
            f"That pair is not at table {claim.table}. Ask the director to change the name."
        )
    _name(work, ledger, f"table {claim.table}", slot, player)


@use_case
def leave_wrong_table(work: Work, session_id: str, phone: str) -> None:
    """Give up a table claimed by mistake, and take back the names that were given there."""
    ledger = work.open_ledger(session_id)
    claim = claims.held(ledger, phone)
    layout = ledger.session.section_at[claim.table].layout
    first = layout.home(claim.table) or layout.at_table(claim.table)[0]
    pairs = [*first.entrants]
    pairs += [player for each in first.entrants for player in layout.by_id[each].members]
    if any(pair in ledger.section_of(pair).last_round_played for pair in pairs):
        raise ConflictError(
            f"Table {claim.table} has results. Ask the director to change the names."
        )
    for slot in seated(ledger).values():
        if slot.entrant in pairs and _occupant(ledger, slot):
            _name(work, work.ledger(session_id), f"table {claim.table}", slot, None)
    claims.give_up(work, session_id, claim)


def suggestions(club: Club, ledger: Ledger, slot: Slot) -> list[Person]:
    """The usual partners, not yet seated, of whoever is in the pair's other slot.

    In an event, its own partnerships come first.
    """
    _occupant(ledger, slot)
    pair = ledger.session.people_of(slot.entrant)
    partners = [each for index, each in enumerate(pair) if each and index != slot.player]
    in_event = events.partners_in(club, ledger)
    usual = [each for partner in partners for each in in_event.get(partner, ())]
    usual += [each for partner in partners for each in members.usual_partners(club, partner)]
    seats = seated(ledger)
    free = (each for each in dict.fromkeys(usual) if each not in seats and _living(club, each))
    return [club.people[each] for each in free][:_MOST_SUGGESTED]


def last_partners(club: Club, ledger: Ledger) -> dict[PersonId, PersonId]:
    """In an event, its own partnerships count as the last."""
    in_event = {person: each[0] for person, each in events.partners_in(club, ledger).items()}
    last = activity.last_partners(club) | in_event
    return {person: partner for person, partner in last.items() if _living(club, partner)}


def seated(ledger: Ledger) -> dict[PersonId, Slot]:
    return seats_in(ledger.session)


def require_each_once(work: Work, session: Session) -> None:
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


def _name(work: Work, ledger: Ledger, who: str, slot: Slot, player: Player) -> None:
    _occupant(ledger, slot)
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
    terms.renew(work, ledger.session.id, [slot.entrant])
    work.tell()
