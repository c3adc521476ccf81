"""The record of a board: the deal, and whatever else a file says of it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from appliance.bridge import boards
from appliance.bridge.boards import Vulnerability
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable, Par, par
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import TableRecord

_TURNED = {Vulnerability.NS: Vulnerability.EW, Vulnerability.EW: Vulnerability.NS}


class Tag(NamedTuple):
    """A PBN tag that is kept and written out again without being interpreted."""

    name: str
    value: str
    rows: tuple[str, ...] = ()


@dataclass(frozen=True)
class Record:
    """One board as a file or link gives it: the deal, and any auction, play and notes."""

    board: int
    dealer: Seat
    vulnerable: Vulnerability
    deal: Deal
    table_record: TableRecord = TableRecord()
    makeable: Makeable | None = None
    tags: tuple[Tag, ...] = ()
    comments: tuple[str, ...] = ()

    @classmethod
    def for_board(cls, board: int, deal: Deal, makeable: Makeable | None = None) -> Self:
        """Builds a record with the standard dealer and vulnerability for the board."""
        return cls(
            board, boards.dealer(board), boards.vulnerability(board), deal, TableRecord(), makeable
        )

    @property
    def matching_board_number(self) -> int:
        """A board number that has this record's dealer and vulnerability.

        It is the record's own number if that fits, and otherwise one from 1 to 16.
        """
        number = boards.board_number_for(self.dealer, self.vulnerable)
        return self.board if (self.board - number) % 16 == 0 else number

    @property
    def par(self) -> Par | None:
        return par(self.makeable, self.dealer, self.vulnerable) if self.makeable else None

    def tag(self, name: str) -> str:
        return next((each.value for each in self.tags if each.name == name), "")

    def with_declarer_south(self) -> Self:
        """Returns the record rotated so that South is declarer.

        Only the deal, auction and play can be rotated, so the rest is dropped. With no declarer,
        nothing changes.
        """
        declared = self.table_record.declared
        if not declared or not (places := declared.declarer.places_to(Seat.SOUTH)):
            return self
        vulnerable = _TURNED.get(self.vulnerable) if places % 2 else None
        board = boards.board_number_for(self.dealer.after(places), vulnerable or self.vulnerable)
        return replace(
            self.for_board(board, self.deal.rotated(places)),
            table_record=self.table_record.rotated(places),
        )
