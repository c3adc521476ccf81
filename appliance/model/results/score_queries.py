"""A player's word that a score on their own card is wrong. It changes no score."""

from dataclasses import dataclass, replace
from enum import StrEnum
from hashlib import sha256
from typing import Self

from appliance.model.people.person import PersonId
from appliance.model.results.entrants import EntrantId
from appliance.model.results.result import PlayKey, Result, board_of


class ScoreFault(StrEnum):
    """What a player says is wrong with a result."""

    CONTRACT = "contract"
    DECLARER = "declarer"  # This covers the direction too.
    TRICKS = "tricks"
    NOT_PLAYED = "not_played"
    OTHER = "other"


class AskerIdentity(StrEnum):
    """How the box knows who sent a query."""

    VOUCHED = "vouched"  # The player's phone was vouched for at a table in this session.
    REMEMBERED = "remembered"  # The phone has joined as this player, but nobody vouched for it.
    OWN_WORD = "own_word"  # The sender only chose a name from those on the card.


class ScoreQueryStatus(StrEnum):
    """What has come of a query."""

    WAITING = "waiting"
    WITHDRAWN = "withdrawn"
    STANDS = "stands"
    DEALT_WITH = "dealt_with"  # The director put something right other than the result.
    CHANGED = "changed"  # This is never stored, so undoing a correction brings the query back.


@dataclass(frozen=True)
class ScoreQuery:
    """One device's query about one result. It is no part of the session's history."""

    id: str
    phone: str  # This is a hash of the device's cookie.
    entrant: EntrantId  # This is the pair, team or individual whose card it is.
    person: PersonId | None  # It is None for a seat that has no name.
    identity: AskerIdentity
    play: PlayKey
    saw: str | None  # This is the result's revision when the query was sent.
    digest: str  # This is the `result_digest` of that revision.
    fault: ScoreFault | None  # It is None in a copy of the session that hides this board.
    note: str = ""
    decision: ScoreQueryStatus = ScoreQueryStatus.WAITING

    @property
    def board(self) -> int:
        return board_of(self.play)

    def hidden(self) -> Self:
        """Returns the query without anything about the result, for somebody who may not see it."""
        return replace(self, digest="", fault=None, note="")

    def status(self, result: Result | None, revision: str | None) -> ScoreQueryStatus:
        """Returns what has come of the query, given the play's result and revision now.

        A result that was saved again just as it was has not changed. A `hidden` query cannot tell
        that, so for it any new revision is a change.
        """
        if self.decision is ScoreQueryStatus.WITHDRAWN:
            return self.decision
        is_same = result and (revision == self.saw or result_digest(result) == self.digest)
        return self.decision if is_same else ScoreQueryStatus.CHANGED


def result_digest(result: Result) -> str:
    """Returns a short text that is equal for two results with the same seats and outcomes."""
    return sha256(repr(result).encode()).hexdigest()[:16]
