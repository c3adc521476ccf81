"""Whether the director is playing in a session, and in which pair.

Two records say so. The director's pair has `directs` in its terms, which go with its names in a
swap or a draw. The first section also keeps terms under the key `DIRECTOR_TERMS`. Those say that
the director is playing even while no pair is known, and list the people in the director's pair.
"""

from appliance.model.members.membership import seats_in
from appliance.model.results.entrants import EntrantId, EntrantOptions
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.progress import has_board_to_play
from appliance.model.sessions.session import Session

DIRECTOR_TERMS = "director"  # No entrant has this id.


def directors_own_options(session: Session) -> EntrantOptions | None:
    """Returns the options in which the director's own playing is recorded, if there are any.

    They are stored as if for an entrant called `DIRECTOR_TERMS`. A session from 0.1.0 has none.
    """
    return session.sections[0].terms.get(DIRECTOR_TERMS) if session.sections else None


def is_playing(session: Session) -> bool:
    """Whether the director has said that they are playing, with or without naming their pair."""
    return any(terms.directs for each in session.sections for terms in each.terms.values())


def pair_of(session: Session) -> EntrantId | None:
    """Returns the director's pair, or their own entry in an individual, or None if unknown.

    It is wherever the players of the chosen pair are named now. If they have been split between two
    pairs, either might be the director's, so the director has to be asked again.
    """
    own, seats = directors_own_options(session), seats_in(session)
    pairs = {seats[each].entrant for each in (own.players if own else ()) if each in seats}
    pairs = pairs or {each for each in session.entrants if session.terms(each).directs}
    return pairs.pop() if len(pairs) == 1 else None


def unfinished_sittings(session: Session, pair: EntrantId) -> list[Sitting]:
    """Returns the sittings in which the director's table still has a board to play."""
    section = session.section_of[pair]
    sittings = section.layout.sittings
    own = (each for each in sittings if pair in (*each.entrants, *each.players))
    return [each for each in own if has_board_to_play(section, each)]
