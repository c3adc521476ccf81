"""Whether each pair is competing, its handicap and its stratum."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from appliance.club.access import playing_director
from appliance.club.core import editable, validation
from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.core.editable import EntrantOptionsFields
from appliance.messages import Message
from appliance.model.people.grades import percent_of
from appliance.model.people.person import Person, Stratum
from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.rules import Handicaps, Rules
from appliance.model.sessions.session import Session
from appliance.model.sessions.verbs import Verb
from appliance.scoring.figures import to_hundredths
from appliance.scoring.rankings import handicaps
from appliance.store.members import people
from appliance.store.sessions import standings

_HANDICAP_PERIOD = datetime.timedelta(days=365)


@use_case
def choose(
    work: UnitOfWork,
    session_id: str,
    entrant: EntrantId,
    chosen: EntrantOptionsFields,
    version: str | None = None,
) -> None:
    """Saves the director's choice of whether an entrant competes, and its handicap and stratum."""
    state = work.open_session_state(session_id)
    section, usual = state.section_of(entrant), state.session.terms(entrant)
    chosen = editable.entrant_options(work.club, state.session, entrant).merged(chosen, version)
    terms = replace(
        usual,
        competing=chosen.competing,
        own_handicap=chosen.handicap,
        own_stratum=chosen.stratum,
    )
    if terms.own_handicap is not None:
        validation.check_handicap(terms.own_handicap)
    why = Message("Changed the terms of {entrant}", entrant=section.layout.by_id[entrant].label)
    work.record(
        session_id,
        DIRECTOR,
        Verb.TERMS,
        why,
        state.revise(section, RecordKind.TERMS, entrant, terms),
    )
    work.notify()


def refresh(work: UnitOfWork, session_id: str, entrants: Iterable[EntrantId] | None = None) -> None:
    """Copies the players' handicaps and strata into the session, for those entrants or all.

    It also brings the record of a playing director's pair up to date.
    """
    playing_director.update_director_players(work, session_id)
    state = work.session_state(session_id)
    session = state.session
    if session.rules.handicaps is Handicaps.OFF and not session.rules.stratified:
        return
    # This bypasses the cache, since somebody may have been added in this transaction.
    everyone = people.every(work.db)
    revisions = []
    for entrant in [each.id for each in session.listed] if entrants is None else entrants:
        players, old = session.players(entrant, everyone), session.terms(entrant)
        new = replace(
            old,
            usual_handicap=_usual_handicap(work, session, players),
            usual_stratum=min(_stratum(session.rules, each) for each in players),
        )
        if new != old:
            revisions.append(
                state.revise(state.section_of(entrant), RecordKind.TERMS, entrant, new)
            )
    if revisions:
        work.record(
            session_id,
            DIRECTOR,
            Verb.TERMS,
            Message("Took players' handicaps and strata"),
            *revisions,
        )


def refresh_after_change(work: UnitOfWork, before: Session) -> None:
    """Does a `refresh` after a change that may have moved any of the players.

    In a finished session, an entrant whose players are the same keeps its handicap and stratum.
    """
    now = work.session_state(before.id).session
    changed = None
    if now.closed:
        changed = [e.id for e in now.listed if now.people_of(e.id) != before.people_of(e.id)]
    refresh(work, before.id, changed)


def _stratum(rules: Rules, player: Person | None) -> Stratum:
    """Returns a player's stratum. Without a grade, it is the one on their member page."""
    if player is None:
        return Stratum.A
    if player.grade is None or rules.grade_boundaries is None:
        return player.stratum
    percent, (a_from, b_from) = percent_of(player.grade), rules.grade_boundaries
    return Stratum.A if percent >= a_from else Stratum.B if percent >= b_from else Stratum.C


def _usual_handicap(work: UnitOfWork, session: Session, players: list[Person | None]) -> Fraction:
    if (source := session.rules.handicaps).uses_grades:
        return handicaps.from_grades(players, halved=source is Handicaps.HALF_GRADES)
    return handicaps.of_pair([_handicap(work, session, each) for each in players])


def _handicap(work: UnitOfWork, session: Session, player: Person | None) -> Fraction:
    source, date = session.rules.handicaps, session.details.date
    if player is None or source is Handicaps.OFF:
        return Fraction(0)
    if source is Handicaps.TYPED:
        return to_hundredths(player.handicap)
    return handicaps.from_history(
        standings.percentages(work.db, player.id, date - _HANDICAP_PERIOD, date)
    )
