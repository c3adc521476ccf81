"""The copy of a session that the console may see, and the requests for more than that."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NewType, Self

from appliance.club.access import playing_director_policy, shared_deals
from appliance.club.core.club import Club
from appliance.club.core.session_state import Ledger
from appliance.errors import ForbiddenError
from appliance.model.access import playing_director
from appliance.model.access.hidden_boards import Hiding, for_scoring, masked_result, masked_session
from appliance.model.sessions.history import Revision
from appliance.model.sessions.rules import Method
from appliance.model.text import spanned
from appliance.scoring.sessions.scored_session import Scored
from appliance.scoring.suspect_results import Review
from appliance.store.sessions import deals, sessions

WholeLedger = NewType("WholeLedger", Ledger)  # Only `whole_session` makes a value of this type.


@dataclass(frozen=True, kw_only=True)
class ConsoleCopy(Ledger):
    """A session with nothing in it about the boards that are hidden from a playing director.

    Its figures and doubts are worked out as if nobody had played those boards.
    """

    hiding: Hiding
    scorable: Ledger  # The figures come from this one, which lacks the hidden results.

    @cached_property
    def scored(self) -> Scored:
        return self.scorable.scored

    @cached_property
    def review(self) -> Review:
        return self.scorable.review

    @cached_property
    def suspect_boards(self) -> frozenset[int]:
        return self.scorable.suspect_boards

    def scored_as(self, method: Method | None) -> Scored:
        return self.scorable.scored_as(method)

    def after(self, revisions: Iterable[Revision]) -> Self:
        """Returns the copy with those revisions applied, for a preview.

        It hides just what is hidden now, even if the change would show more.
        """
        later = super().after(revisions)
        return replace(later, scorable=Ledger(for_scoring(later.session, self.hiding)))

    @property
    def hidden_boards(self) -> list[int]:
        """The boards of the session whose results or cards are hidden."""
        referred = (each.result.board for each in self.referrals.values())
        boards = self.session.boards.union(referred)
        return sorted({*filter(self.hiding.hides_results, boards), *self.session.hidden_deals})

    def require_cards(self, board: int) -> None:
        """Refuses if that board's cards are hidden."""
        if self.hiding.hides_cards(board):
            raise ForbiddenError(f"You have yet to play board {board}, so its cards are hidden.")


def copy_of(club: Club, ledger: Ledger) -> ConsoleCopy:
    """Returns the copy of a session that the console may see."""
    hiding = playing_director_policy.hiding_for(club, ledger)
    parts = {each.name: getattr(ledger, each.name) for each in fields(Ledger)}
    if not hiding.in_force:
        return ConsoleCopy(**parts, hiding=hiding, scorable=ledger)
    if hiding not in ledger.shared:  # Every screen of the console shares one ranking.
        masked = masked_session(ledger.session, hiding)
        ledger.shared[hiding] = masked, Ledger(for_scoring(masked, hiding))
    parts["session"], scorable = ledger.shared[hiding]
    parts["referrals"] = {
        id: replace(each, result=masked_result(each.result, hiding))
        for id, each in ledger.referrals.items()
    }
    parts["held_lines"] = tuple(
        each.hidden() if hiding.hides_results(each.board) else each for each in ledger.held_lines
    )
    return ConsoleCopy(**parts, hiding=hiding, scorable=scorable)


def visible_session(club: Club, session_id: str) -> ConsoleCopy:
    """Returns the console's copy of the session with that id."""
    return copy_of(club, club.ledger(session_id))


def hides_results(club: Club, finished_id: str) -> bool:
    """Whether a finished session hides any result. It is loaded only if that is possible."""
    if not any(each.session.hidden_deals for each in _unfinished(club)):
        return False
    return visible_session(club, finished_id).session.has_hidden_results


def whole_session(club: Club, session_id: str) -> WholeLedger:
    """Returns a session for a report or a file, or refuses if any of its boards is hidden."""
    ledger = club.ledger(session_id)
    _require_whole(club, copy_of(club, ledger))
    return WholeLedger(ledger)


def require_whole_club(club: Club) -> None:
    """Refuses while any session hides a board, since a backup or an import could show it."""
    for each in _unfinished(club):
        _require_whole(club, each)


def require_finished_sessions(club: Club) -> None:
    """Refuses while a finished session hides a result, since the competitions count them all."""
    for copy in _unfinished(club):
        if copy.session.hidden_deals:
            dealt = club.ledger(copy.session.id).session.deals.values()
            with club.database.reading() as db:
                ids = deals.sessions_ever_with(db, dealt)
            for other in (visible_session(club, id) for id in sorted(ids)):
                if other.session.closed and other.session.has_hidden_results:
                    _require_whole(club, other)


def why_not_whole(club: Club, copy: ConsoleCopy) -> str | None:
    """Returns the refusal for a request for the whole session, or None if nothing is hidden."""
    if not (boards := copy.hidden_boards):
        return None
    session = club.ledger(copy.session.id).session
    sharing = (each.session for each in shared_deals.open_sessions_sharing(club, session))
    unfinished = [*sharing] if session.closed else [session, *sharing]
    awaited = next(filter(playing_director.is_playing, unfinished), unfinished[0])
    yet = "score with your team" if awaited.rules.contest.of_teams else "play"
    same_deals = "" if awaited is session else ", which has the same deals,"
    return (
        f"That would show {spanned('board', boards)}, which you have yet to {yet}. "
        f"Finish {awaited.details.title}{same_deals} first."
    )


def _require_whole(club: Club, copy: ConsoleCopy) -> None:
    if refusal := why_not_whole(club, copy):
        raise ForbiddenError(refusal)


def _unfinished(club: Club) -> list[ConsoleCopy]:
    with club.database.reading() as db:
        ids = sessions.unfinished_ids(db)
    return [visible_session(club, each) for each in ids]
