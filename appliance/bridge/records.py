"""The record of a board: the deal, and whatever else a file says of it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from appliance.bridge import boards
from appliance.bridge.boards import Vulnerability
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable, Par, par
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import Story

_TURNED = {Vulnerability.NS: Vulnerability.EW, Vulnerability.EW: Vulnerability.NS}


class Tag(NamedTuple):
    """Something that is passed on without being understood."""

    name: str
    value: str
    rows: tuple[str, ...] = ()


@dataclass(frozen=True)
class Record:
    board: int
    dealer: Seat
    vulnerable: Vulnerability
    deal: Deal
    story: Story = Story()
    makeable: Makeable | None = None
    tags: tuple[Tag, ...] = ()
    comments: tuple[str, ...] = ()

    @classmethod
    def of(cls, board: int, deal: Deal, makeable: Makeable | None = None) -> Self:
        return cls(
            board, boards.dealer(board), boards.vulnerability(board), deal, Story(), makeable
        )

    @property
    def true_board(self) -> int:
        """Its own number, if that has its dealer and vulnerability; or else one that has."""
        number = boards.board_with(self.dealer, self.vulnerable)
        return self.board if (self.board - number) % 16 == 0 else number

    @property
    def par(self) -> Par | None:
        return par(self.makeable, self.dealer, self.vulnerable) if self.makeable else None

    def tag(self, name: str) -> str:
        return next((each.value for each in self.tags if each.name == name), "")

    def with_declarer_south(self) -> Self:
        """Only the deal and its story turn, so the rest is dropped. With no declarer, no change."""
        declared = self.story.declared
        if not declared or not (places := declared.declarer.places_to(Seat.SOUTH)):
            return self
        vulnerable = _TURNED.get(self.vulnerable) if places % 2 else None
        board = boards.board_with(self.dealer.after(places), vulnerable or self.vulnerable)
        return replace(self.of(board, self.deal.rotated(places)), story=self.story.rotated(places))
