"""Which boards are hidden from a director who is playing."""

from appliance.model.results import board_of
from appliance.model.secrecy import secret_boards
from appliance.model.session import Session


def hidden_from_director(session: Session) -> frozenset[int]:
    """The boards that a playing director has yet to play, whichever section has results on them.

    At teams they stay hidden until the team may compare on them.
    """
    hidden: set[int] = set()
    for section in () if session.closed else session.sections:
        for pair in (id for id, terms in section.terms.items() if terms.directs):
            if section.layout.plan:
                due = section.due.items()
                hidden.update(board_of(p) for p, at in due if pair in (*at.entrants, *at.players))
                hidden |= secret_boards(session, pair)
            else:
                hidden.update(b for b in session.boards if not section.line_of(pair, b))
    return frozenset(hidden)


def deals_hidden_from_director(session: Session) -> frozenset[int]:
    """A playing director sees only the cards that they have held, even with no movement yet."""
    playing = [pair for pair in session.entrants if session.terms(pair).directs]
    return frozenset(
        board
        for pair in (() if session.closed else playing)
        for board in session.deals
        if pair not in session.section_of[pair].have_played.get(board, ())
    )
