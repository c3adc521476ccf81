"""A session's deals, and the auctions that its tables have entered."""

from dataclasses import dataclass

from appliance.bridge.auction import Call
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable
from appliance.bridge.table_record import TableRecord
from appliance.model.results.outcomes import Outcome, PassedOut, Played


@dataclass(frozen=True)
class DealtBoard:
    """A board's cards, which are the same in every section."""

    deal: Deal
    makeable: Makeable | None = None
    source: str = ""  # This is a file's name. It is empty if the cards were keyed in.
    stories: tuple[TableRecord, ...] = ()  # These are the auctions and play that the file held.
    vouched: bool = False  # The director says that the deal is right, whatever the leads suggest.

    @property
    def solved(self) -> bool:
        """Whether its makeable contracts are known exactly."""
        return bool(self.makeable and self.makeable.exact)


@dataclass(frozen=True)
class HiddenDeal:
    """What is left of a deal in a copy of the session that may not show its cards."""

    source: str
    solved: bool


@dataclass(frozen=True)
class Bidding:
    """A table's auction."""

    calls: tuple[Call, ...]

    def table_record(self, outcome: Outcome) -> TableRecord | None:
        """Returns the auction as a `TableRecord`, or None if it does not lead to that outcome.

        That can happen after a correction.
        """
        bid = TableRecord(self.calls)
        if isinstance(outcome, Played) and bid.declared == (outcome.contract, outcome.declarer):
            return TableRecord(self.calls, stated_tricks=outcome.tricks)
        return bid if isinstance(outcome, PassedOut) and bid.passed_out else None
