"""Whether each pair is competing, its handicap and its stratum."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from appliance.club.access import playing_director
from appliance.club.core import editable, validation
from appliance.club.core.club import DIRECTOR, Work, use_case
from appliance.club.core.editable import TermsFields
from appliance.model.people.person import Person, Stratum
from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.history import Kind
from appliance.model.sessions.rules import Handicaps
from appliance.model.sessions.session import Session
from appliance.scoring.figures import to_hundredths
from appliance.scoring.rankings import handicaps
from appliance.store.members import people
from appliance.store.sessions import standings

_HISTORY = datetime.timedelta(days=365)


@use_case
def choose(
    work: Work, session_id: str, entrant: EntrantId, chosen: TermsFields, version: str | None = None
) -> None:
    """Saves the director's choice of whether an entrant competes, and its handicap and stratum."""
    ledger = work.open_ledger(session_id)
    section, usual = ledger.section_of(entrant), ledger.session.terms(entrant)
    chosen = editable.terms(work.club, ledger.session, entrant).merged(chosen, version)
    terms = replace(
        usual,
        competing=chosen.competing,
        own_handicap=chosen.handicap,
        own_stratum=chosen.stratum,
    )
    if terms.own_handicap is not None:
        validation.handicap(terms.own_handicap)
    why = f"Changed the terms of {section.layout.by_id[entrant].label}"
    work.record(
        session_id, DIRECTOR, "terms", why, ledger.revise(section, Kind.TERMS, entrant, terms)
    )
    work.tell()


def renew(work: Work, session_id: str, entrants: Iterable[EntrantId] | None = None) -> None:
    """Copies the players' handicaps and strata into the session, for those entrants or all.

    It also brings the record of a playing director's pair up to date.
    """
    playing_director.follow_names(work, session_id)
    ledger = work.ledger(session_id)
    session = ledger.session
    if session.rules.handicaps is Handicaps.OFF and not session.rules.stratified:
        return
    # This bypasses the cache, since somebody may have been added in this transaction.
    everyone = people.every(work.db)
    revisions = []
    for entrant in [each.id for each in session.listed] if entrants is None else entrants:
        players, old = session.players(entrant, everyone), session.terms(entrant)
        new = replace(
            old,
            usual_handicap=handicaps.of_pair([_handicap(work, session, each) for each in players]),
            usual_stratum=min(each.stratum if each else Stratum.A for each in players),
        )
        if new != old:
            revisions.append(ledger.revise(ledger.section_of(entrant), Kind.TERMS, entrant, new))
    if revisions:
        work.record(session_id, DIRECTOR, "terms", "Took players' handicaps and strata", *revisions)


def _handicap(work: Work, session: Session, player: Person | None) -> Fraction:
    source, date = session.rules.handicaps, session.details.date
    if player is None or source is Handicaps.OFF:
        return Fraction(0)
    if source is Handicaps.TYPED:
        return to_hundredths(player.handicap)
    return handicaps.from_history(standings.percentages(work.db, player.id, date - _HISTORY, date))
