"""The one policy that decides which boards the console hides from a director who is playing."""

from collections.abc import Callable

from appliance.club.access import shared_deals
from appliance.club.core.club import Club
from appliance.club.core.computed_values import ComputedKey
from appliance.club.core.session_state import SessionState
from appliance.model.access import playing_director
from appliance.model.access.hidden_boards import EVERYTHING_HIDDEN, NOTHING_HIDDEN, Hiding
from appliance.model.access.team_secrecy import secret_boards
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import lead_fits
from appliance.model.sessions.session import Session

_OWN_HIDING_KEY = ComputedKey[Hiding]()


def hiding_for(club: Club, state: SessionState) -> Hiding:
    """Returns what the console must hide in a session.

    Boards stay hidden until the session, and every other with any of its deals, has finished.
    """
    session = state.session
    others = shared_deals.open_sessions_sharing(club, session)
    if session.closed and not others:
        return NOTHING_HIDDEN
    hiding = _own_hiding(state)
    for other in others:
        hiding = hiding.combined_with(_hiding_from_shared_deals(other, session))
    return hiding


def _own_hiding(state: SessionState) -> Hiding:
    """Returns what is hidden because the director is playing in this very session."""
    return state.cache.get(_OWN_HIDING_KEY, lambda: _hiding_in(state.session))


def _hiding_in(session: Session) -> Hiding:
    if not playing_director.is_playing(session):
        return NOTHING_HIDDEN
    if pair := playing_director.pair_of(session):
        return _hiding_for_pair(session, pair)
    return EVERYTHING_HIDDEN


def _hiding_for_pair(session: Session, pair: EntrantId) -> Hiding:
    """Hides all but the boards that the pair has really played.

    A board that it sat out, or had averaged, stays hidden.
    """
    section = session.section_of[pair]
    layout = section.layout
    # A team's players can change seats, so the director may have been in either of its pairs.
    own = layout.pairs_of(layout.team_of[pair]) if pair in layout.team_of else (pair,)
    played = {board for board, who in section.have_played.items() if who.issuperset(own)}
    results_in_doubt, cards_in_doubt = _boards_in_doubt(session, pair)
    shown = frozenset(played - secret_boards(session, pair) - results_in_doubt)
    return Hiding(shown, shown - cards_in_doubt)


def _boards_in_doubt(session: Session, pair: EntrantId) -> tuple[set[int], set[int]]:
    """Returns the boards whose results, and whose cards, wait until the director's round ends.

    An entry made out of order, or whose lead does not fit, may belong to another board. The cards
    also wait if there is no lead to check.
    """
    section = session.section_of[pair]
    results, cards = set(), set()
    for sitting in playing_director.unfinished_sittings(session, pair):
        skipped_a_board = False
        for board, play in sitting.plays.items():
            result, dealt = section.results.get(play), session.deals.get(board)
            if result is None:
                skipped_a_board |= not section.flags_on(play).delay
                continue
            fits = lead_fits(result.ns_outcome, dealt.deal) if dealt else None
            if skipped_a_board or fits is False:
                results.add(board)
            elif not fits:
                cards.add(board)
    return results, cards


def _hiding_from_shared_deals(other: SessionState, session: Session) -> Hiding:
    """Returns what is hidden in `session` because the director is playing its deals in another.

    The same cards may have another number there. A board whose deal is not known in both sessions
    is taken to be the other session's board of the same number.
    """
    theirs, their_deals = _own_hiding(other), other.session.deals
    if not theirs.in_force:
        return NOTHING_HIDDEN

    def numbers_there(board: int) -> list[int]:
        dealt = session.deals.get(board)
        same_cards = [n for n, each in their_deals.items() if dealt and each.deal == dealt.deal]
        return same_cards or ([] if dealt and board in their_deals else [board])

    def shown(is_hidden: Callable[[int], bool]) -> frozenset[int]:
        boards = session.boards | session.deals.keys()
        return frozenset(each for each in boards if not any(map(is_hidden, numbers_there(each))))

    return Hiding(shown(theirs.hides_results), shown(theirs.hides_cards))
