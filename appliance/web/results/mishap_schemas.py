"""The JSON for reporting a mishap, and for what putting it right would do."""

from abc import abstractmethod
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from appliance.bridge.seats import Seat
from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.core.club import Club
from appliance.club.history import record_changes
from appliance.club.results.mishaps import Mishap, RemedyPreview, SubstituteMishap
from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.access.visibility import PhoneSettings
from appliance.model.mishaps import entry_errors, unplayable_boards, wrong_names, wrong_pairs
from appliance.model.mishaps.remedy import Remedy
from appliance.model.results.outcomes import BridgeScore
from appliance.model.schedule.plan import Sitting
from appliance.views.outcomes import RealOutcome
from appliance.web.history.schemas import ChangeView, change_views
from appliance.web.results.schemas import PairPosition, pair_position
from appliance.web.schemas.players import PlayerNaming

_Number = Annotated[int, Field(ge=1, le=999)]
_Boards = Annotated[set[_Number], Field(min_length=1, max_length=64)]


class _MishapAtTable(BaseModel):
    """A mishap at one table in one round."""

    round: _Number
    table: _Number

    def mishap(self, settings: PhoneSettings) -> Mishap:
        return lambda remedy: self.work_out(
            remedy, remedy.sitting_at(self.round, self.table), settings
        )

    @abstractmethod
    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        """Adds to `remedy` the changes that put this mishap right."""


class WrongBoard(_MishapAtTable):
    kind: Literal["wrong_board"]
    entered: _Number
    board: _Number = Field(description="The one that was really played")
    seen: bool = Field(default=False, description="The table saw the other's results")

    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        entry_errors.wrong_board(remedy, sitting, self.entered, self.board, self.seen)


class WrongDeclarer(_MishapAtTable):
    kind: Literal["wrong_declarer"]
    board: _Number
    declarer: Seat

    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        entry_errors.wrong_declarer(remedy, sitting, self.board, self.declarer)


class SatWrongWay(_MishapAtTable):
    kind: Literal["turned"]
    boards: _Boards
    ns: str = Field(description="The pair that really sat North-South")

    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        entry_errors.wrong_direction(remedy, sitting, sorted(self.boards), self.ns)


class StrayBoard(BaseModel):
    """A board played outside the movement. Give either `entered` or `outcome`."""

    board: _Number
    entered: _Number | None = Field(default=None, description="The board it was entered under")
    outcome: RealOutcome | None = None

    def score(self) -> BridgeScore | int:
        """Returns the board's result, or else the number of the board it was entered under."""
        if self.outcome and not self.entered:
            return self.outcome.real()
        if self.entered and not self.outcome:
            return self.entered
        raise InvalidError(
            Message("Give board {board} one result, or say where it was entered.", board=self.board)
        )


class WrongPairs(_MishapAtTable, StrayBoard):
    kind: Literal["wrong_pairs"]
    ns: str
    ew: str

    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        wrong_pairs.wrong_pairs(remedy, sitting, self.board, (self.ns, self.ew), self.score())


class WrongSet(_MishapAtTable):
    kind: Literal["wrong_set"]
    boards: list[StrayBoard] = Field(min_length=1, max_length=64)
    replay: bool = Field(default=False, description="The table will play its own boards later")

    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        scores = {each.board: each.score() for each in self.boards}
        if len(scores) < len(self.boards):
            raise InvalidError(Message("Give each board once."), field="boards")
        wrong_pairs.wrong_set(remedy, sitting, scores, self.replay)


class SeenEarly(_MishapAtTable):
    kind: Literal["seen_early"]
    board: _Number

    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        unplayable_boards.seen_early(remedy, sitting, self.board)


class PutOff(_MishapAtTable):
    kind: Literal["put_off"]
    boards: _Boards

    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        unplayable_boards.put_off(remedy, sitting, sorted(self.boards))


class LostToTime(_MishapAtTable):
    kind: Literal["lost"]
    boards: _Boards

    def work_out(self, remedy: Remedy, sitting: Sitting, settings: PhoneSettings) -> None:
        unplayable_boards.no_time_to_play(
            remedy, sitting, sorted(self.boards), settings.lost_board.percent
        )


class StandIn(PlayerNaming):
    kind: Literal["substitute"]
    round: _Number = Field(description="The first that the substitute plays")

    def mishap(self, settings: PhoneSettings) -> Mishap:
        if (player := self.player()) is None:
            raise InvalidError(Message("Choose the substitute."))
        return SubstituteMishap(self.seat(), self.round, player)


class NamesSwapped(BaseModel):
    kind: Literal["swapped"]
    one: str
    other: str

    def mishap(self, settings: PhoneSettings) -> Mishap:
        return lambda remedy: wrong_names.swap_names(remedy, self.one, self.other)


class MishapReport(BaseModel):
    mishap: Annotated[
        WrongBoard
        | WrongDeclarer
        | SatWrongWay
        | WrongPairs
        | WrongSet
        | SeenEarly
        | PutOff
        | LostToTime
        | StandIn
        | NamesSwapped,
        Field(discriminator="kind"),
    ]
    awards: dict[str, Literal[40, 50, 60] | None] = Field(
        default={}, description="By pair, in place of the usual ones. Null is no score"
    )


class OfferedAward(BaseModel):
    pair: str
    percent: int | None


class PairShift(BaseModel):
    pair: str
    before: PairPosition
    after: PairPosition


class RemedyView(BaseModel):
    id: str | None = Field(description="Send it back to make the change. Null if there is none")
    title: Message
    steps: list[Message]
    awards: list[OfferedAward]
    changes: list[ChangeView]
    pairs: list[PairShift] = Field(description="Empty if a hidden board is involved")


def remedy_view(club: Club, state: ConsoleCopy, found: RemedyPreview) -> RemedyView:
    """Returns a remedy's steps and changes, with each pair's position before and after."""
    changes = record_changes.previewed(state, found.revisions)
    before, after = state, state.with_revisions(found.revisions)
    return RemedyView(
        id=found.fingerprint if found.revisions else None,
        title=found.remedy.title,
        steps=found.remedy.steps,
        awards=[OfferedAward(pair=id, percent=n) for id, n in found.remedy.awards.items()],
        changes=change_views(state, club.people, changes),
        pairs=[
            PairShift(
                pair=id,
                before=pair_position(before.scored, id),
                after=pair_position(after.scored, id),
            )
            for id in record_changes.pairs_to_compare(state, changes)
        ],
    )
