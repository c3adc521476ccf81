"""Which of a session's opening leads have yet to be worked out."""

from appliance.bridge.contracts import Strain
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import CELLS
from appliance.bridge.seats import Seat
from appliance.model.results.outcomes import Played, Weighted
from appliance.model.sessions.session import Session

Cell = tuple[Seat, Strain]  # This is a declarer and a strain.


def missing_leads(session: Session) -> dict[Deal, list[Cell]]:
    """Returns the declarers and strains whose leads each deal still needs, in board order.

    During play it needs them all. So the last round's are ready before its results come in, and
    the work says nothing about a hidden result. Afterwards it needs only those that were played.
    """
    played = _played(session) if session.closed else None
    missing: dict[Deal, list[Cell]] = {}
    for board, dealt in session.deals.items():
        known = session.opening_leads(board)
        for cell in CELLS:
            is_wanted = played is None or (board, cell) in played
            if is_wanted and not (known and known.has(*cell)):
                missing.setdefault(dealt.deal, []).append(cell)
    return missing


def _played(session: Session) -> set[tuple[int, Cell]]:
    """Returns each board with each declarer and strain in its results, including rulings."""
    found = set()
    for result in session.results:
        for side in (result.ns_outcome, result.ew_outcome):
            parts = [each.outcome for each in side.parts] if isinstance(side, Weighted) else [side]
            found |= {
                (result.board, (each.declarer, each.contract.strain))
                for each in parts
                if isinstance(each, Played)
            }
    return found
