"""A session's append-only history."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from appliance.messages import Message
from appliance.model.results.deals import Bidding, DealtBoard
from appliance.model.results.entrants import EntrantOptions, LineUp
from appliance.model.results.fines_and_fouls import Adjustment, Fouling
from appliance.model.results.flags_and_calls import DirectorCall, PlayFlags
from appliance.model.results.imported_standings import PublishedStandings
from appliance.model.results.result import Result
from appliance.model.schedule.matches import MatchRuling
from appliance.model.schedule.plan import Layout
from appliance.model.sessions.actors import Actor
from appliance.model.sessions.verbs import Verb


class RecordKind(StrEnum):
    """The kinds of record that a session's history holds."""

    LAYOUT = "layout"
    LINE_UP = "line_up"
    RESULT = "result"
    REFERRAL = "referral"
    FOULING = "fouling"
    ADJUSTMENT = "adjustment"
    TERMS = "terms"
    MARKS = "marks"
    CALL = "call"
    DEAL = "deal"
    AUCTION = "auction"
    PUBLISHED = "published"
    MATCH_RULING = "match_ruling"


class ReferralReason(StrEnum):
    """Why an entry waits for the director. The values are stored, so they never change."""

    ASKED = "the table asked for a correction"
    MOVEMENT_CHANGED = "the movement had been changed"
    DIFFERENT = "it already had a different result"
    SCORED_ELSEWHERE = "one of the pairs already had a score on it"
    FINISHED = "the session had finished"
    ERASED = "the director had erased its result"
    HALF_CONFIRMED = "only one side had confirmed it"
    DISPUTED = "two phones at the table entered it differently"
    NOT_AGREED = "the table could not agree which of two entries is right"
    PHONE_REMOVED = "the phone had been removed from the table"
    NOT_AT_TABLE = "the phone’s owner was not named at that table"
    WRONG_BOARD = "the table says that it was first entered as another board"


@dataclass(frozen=True)
class Referral:
    """A table's entry that could not be taken as it stood, and waits for the director."""

    result: Result
    reason: str

    @property
    def description(self) -> Message:
        """The words in which the history lists it."""
        return Message("Board {board}: {reason}", board=self.result.board, reason=self.reason)


RecordContent = (
    Layout
    | LineUp
    | Result
    | Referral
    | Fouling
    | Adjustment
    | EntrantOptions
    | PlayFlags
    | DirectorCall
    | DealtBoard
    | Bidding
    | PublishedStandings
    | MatchRuling
)
# A subject is a section, a kind of record, and which one of that kind.
Subject = tuple[str, RecordKind, str]


class Revision(NamedTuple):
    """A new value for one record. With no content, the record is erased."""

    id: str
    subject: Subject
    content: RecordContent | None
    supersedes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reversal:
    """The undoing or redoing of an original action, which is never itself an undo."""

    original: Message  # This is the original action's description.
    is_redo: bool = False

    @property
    def description(self) -> Message:
        if self.is_redo:
            return Message("Redid: {action}", action=self.original)
        return Message("Undid: {action}", action=self.original)


@dataclass(frozen=True)
class Action:
    """A group of revisions that are made together or not at all, with who made them and why.

    `why` never holds a person's name.
    """

    id: str
    who: Actor
    verb: Verb
    why: Message
    revisions: tuple[Revision, ...] = ()
    reversal: Reversal | None = None  # An undo has this when it is read from the history.

    def reversal_by_undo(self) -> Reversal:
        """Returns what undoing this action would amount to. To undo an undo is to redo."""
        if self.reversal is None:
            return Reversal(self.why)
        return Reversal(self.reversal.original, is_redo=not self.reversal.is_redo)
