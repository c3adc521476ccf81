"""Changing a movement in mid-evening. Every change is previewed, and can be undone."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from hashlib import sha256

from appliance.club.access import table_claims
from appliance.club.core.club import DIRECTOR, Club, Work, use_case
from appliance.club.core.session_state import Ledger
from appliance.club.seating import movement_library, section_movement
from appliance.errors import ConflictError, InvalidError, NotFoundError
from appliance.model.access.playing_director import DIRECTOR_TERMS
from appliance.model.results.outcomes import AVERAGE_MINUS
from appliance.model.schedule.plan import Layout
from appliance.model.sessions.history import Action, Kind, Revision
from appliance.model.sessions.session import Section
from appliance.movements.changes import alterations, departed_pair, late_pair
from appliance.movements.changes.effects import Effect, effect
from appliance.movements.changes.section_in_play import Evening, Mend
from appliance.store.sessions import history

VERB = "mend"


class Trouble(StrEnum):
    """Why the movement must be changed during play."""

    LATE = "late"
    GONE = "gone"
    ROUNDS = "rounds"
    WRONG_MOVEMENT = "wrong_movement"


@dataclass(frozen=True)
class Request:
    """The director's reason for changing the movement, with its details."""

    trouble: Trouble
    pair: str | None = None  # This pair has gone, or is late and was expected by the movement.
    round: int | None = None  # A late pair begins in this round.
    award: int | None = None  # This is the percentage for the boards that the pair misses.
    rounds: int | None = None
    switches: tuple[int, ...] | None = None


def offers(club: Club, ledger: Ledger, section: Section, request: Request) -> list[Effect]:
    """Returns the ways to change the movement for that request, best first. Nothing is saved."""
    evening = section_movement.evening(ledger, section)
    if request.pair and request.pair not in section.layout.by_id:
        raise NotFoundError("That pair is not in this section.", field="pair")
    mends = _mends(club, evening, request)
    if evening.wishes.aggregate and mends:
        mends = [each for each in mends if each.movement.winners == 2]
        if not mends:
            raise ConflictError("Aggregate needs every pair to keep its direction.")
    return [effect(section, each, partial(section_movement.entrant_at, section)) for each in mends]


def fingerprint(section: Section, offer: Effect) -> str:
    """Returns a digest that changes if the offer would no longer do what its preview said."""
    cancelled = sorted(each.key for each in offer.cancelled)
    said = (section.layout.movement, offer.mend.movement, cancelled, offer.replays)
    return sha256(repr(said).encode()).hexdigest()[:16]


@use_case
def mend(
    work: Work, session_id: str, label: str, request: Request, offer_id: str, accept_replays: bool
) -> str:
    """Applies the offer whose fingerprint is `offer_id`. Returns the action's id, for undo."""
    ledger = work.open_ledger(session_id)
    section = ledger.section(label)
    found = (each for each in offers(work.club, ledger, section, request))
    offer = next((each for each in found if fingerprint(section, each) == offer_id), None)
    if offer is None:
        raise ConflictError("Play has moved on since you looked. Nothing was changed: look again.")
    if offer.replays and not accept_replays:
        raise ConflictError(
            "Some pairs would meet boards that they have seen. Accept that, or choose another way.",
            field="accept_replays",
        )
    results = {each.key: None for each in offer.cancelled} | {r.key: r for r in offer.awarded}
    unmarked = [play for play in section.marks if offer.mend.starts_again or play in results]
    revisions = [
        ledger.revise(section, Kind.LAYOUT, "", offer.layout),
        *(ledger.revise(section, Kind.RESULT, key, result) for key, result in results.items()),
        *forgotten(ledger, section, offer.layout),
        *(ledger.revise(section, Kind.MARKS, play, None) for play in unmarked),
    ]
    action = work.record(session_id, DIRECTOR, VERB, offer.mend.title, *revisions)
    section_movement.require_sound(work, session_id)
    if offer.mend.starts_again:
        table_claims.start_again(work, ledger, section)
    work.tell()
    return action


def latest(club: Club, ledger: Ledger, section: Section) -> Action | None:
    """Returns the change during play that gave the section its present movement, if any."""
    subject = (section.id, Kind.LAYOUT, "")
    with club.database.reading() as db:
        for action in history.actions(db, ledger.session.id, [VERB]):
            if any((r.subject, r.content) == (subject, section.layout) for r in action.revisions):
                return action
    return None


def forgotten(ledger: Ledger, section: Section, layout: Layout) -> Iterator[Revision]:
    """Yields revisions that erase the names, fines and options of pairs that the layout lacks."""
    known = [(Kind.LINE_UP, key, each.entrant) for key, each in section.line_ups.items()]
    known += [(Kind.ADJUSTMENT, key, each.entrant) for key, each in section.adjustments.items()]
    known += [
        (Kind.TERMS, entrant, entrant) for entrant in section.terms if entrant != DIRECTOR_TERMS
    ]
    for kind, which, entrant in known:
        if entrant not in layout.by_id:
            yield ledger.revise(section, kind, which, None)


def _mends(club: Club, evening: Evening, request: Request) -> list[Mend]:
    match request.trouble:
        case Trouble.LATE:
            arrival = late_pair.Arrival(
                request.round or late_pair.usual_round(evening), request.award
            )
            if request.pair:
                return [late_pair.expected_pair(evening, request.pair, arrival)]
            return late_pair.extra_pair(evening, arrival)
        case Trouble.GONE:
            if request.pair is None:
                raise InvalidError("Say which pair has gone.", field="pair")
            award = request.award or AVERAGE_MINUS.percent
            return [departed_pair.departure(evening, request.pair, award)]
        case Trouble.ROUNDS:
            rounds = evening.movement.rounds if request.rounds is None else request.rounds
            changed = alterations.lengthened(evening, rounds, request.switches)
            return [changed] if changed.movement != evening.movement else []
        case Trouble.WRONG_MOVEMENT:
            return alterations.others_that_fit(evening, movement_library.habits(club).own)
