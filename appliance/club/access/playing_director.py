"""Recording that the director is playing, and keeping track of their pair."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.club.core.club import DIRECTOR, Work, use_case
from appliance.club.core.session_state import Ledger
from appliance.errors import InvalidError
from appliance.model.access.playing_director import DIRECTOR_TERMS, own_terms, pair_of
from appliance.model.results.entrants import EntrantId, Terms
from appliance.model.sessions.history import Kind, Revision

FOLLOW_VERB = "follow"


@use_case
def declare(work: Work, session_id: str, playing: bool, pair: EntrantId | None) -> None:
    """Records whether the director is playing, and in which pair if that is known.

    This is allowed after the finish too, because another session can keep the hiding in force.
    """
    ledger = work.ledger(session_id)
    own, why = None, "The director is not playing"
    if pair:
        entrant = ledger.section_of(pair).layout.by_id[pair]
        if entrant.members:
            raise InvalidError("Choose the pair or the player whose seat is yours.", field="pair")
        own = Terms(directs=True, players=tuple(filter(None, ledger.session.people_of(pair))))
        why = f"The director is playing in {entrant.label}"
    elif playing:
        own, why = Terms(directs=True), "The director is playing"
    if revisions := list(_revisions(ledger, own, pair)):
        work.record(session_id, DIRECTOR, "play", why, *revisions)
        work.tell([])


def follow_names(work: Work, session_id: str) -> None:
    """Records who is in the director's pair and where they sit, after names have changed."""
    ledger = work.ledger(session_id)
    session = ledger.session
    if (pair := pair_of(session)) is None:
        return
    own = own_terms(session) or Terms(directs=True)
    named = dict.fromkeys((*own.players, *filter(None, session.people_of(pair))))
    own = replace(own, players=tuple(named)[: session.entrants[pair].slots])
    if revisions := list(_revisions(ledger, own, pair)):
        why = f"Noted the director’s players, in {session.entrants[pair].label}"
        work.record(session_id, DIRECTOR, FOLLOW_VERB, why, *revisions)


def _revisions(ledger: Ledger, own: Terms | None, pair: EntrantId | None) -> Iterator[Revision]:
    session = ledger.session
    if own != own_terms(session):
        yield ledger.revise(session.sections[0], Kind.TERMS, DIRECTOR_TERMS, own)
    for section in session.sections:
        for id in section.layout.by_id:
            if (terms := session.terms(id)).directs != (id == pair):
                yield ledger.revise(section, Kind.TERMS, id, replace(terms, directs=id == pair))
        taken_out = section.terms.keys() - section.layout.by_id.keys() - {DIRECTOR_TERMS}
        for id in sorted(taken_out):
            if section.terms[id].directs:
                yield ledger.revise(section, Kind.TERMS, id, None)
