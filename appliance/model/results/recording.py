"""A table's auction and play, as somebody recorded them while they happened."""

from dataclasses import dataclass, replace
from typing import Self

from appliance.bridge import auction, play
from appliance.bridge.deals import Deal
from appliance.bridge.table_record import TableRecord
from appliance.model.results.outcomes import BridgeScore, Outcome, PassedOut, Played


@dataclass(frozen=True)
class Recording:
    """What a recorder saw at one table. It has never been checked against the board's deal."""

    record: TableRecord

    @property
    def outcome(self) -> BridgeScore | None:
        """The result to offer the table, or None if the recording stops short of one.

        A lead out of turn is left out, since a result's lead is checked against the hand on
        declarer's left.
        """
        record = self.record
        if not record.declared or record.tricks is None:
            return PassedOut() if record.passed_out else None
        contract, declarer = record.declared
        leads = (each.card for each in record.cards[:1] if each.seat is declarer.after())
        return Played(contract, declarer, record.tricks, next(leads, None))

    @property
    def deal(self) -> Deal | None:
        """The deal that the cards show, if every card of three hands was recorded."""
        return play.deal_shown_by(self.record.cards)

    def ends_in(self, outcome: Outcome) -> bool:
        """Whether it has that result's contract and declarer, or both are a pass-out."""
        if isinstance(outcome, Played):
            return self.record.declared == (outcome.contract, outcome.declarer)
        return isinstance(outcome, PassedOut) and self.record.passed_out

    def with_calls(self, typed: TableRecord) -> Self:
        """Returns the recording with an auction that the table typed afterwards."""
        return replace(self, record=replace(typed, cards=self.record.cards))

    def table_record(self, outcome: Outcome, deal: Deal | None) -> TableRecord | None:
        """Returns as much as agrees with the result and the deal, or None for another contract.

        The play stops before the first card that cannot be right. The tricks are the result's.
        """
        if not self.ends_in(outcome):
            return None
        if not isinstance(outcome, Played):
            return self.record
        calls, cards = self.record.calls, self.record.cards
        agreed = replace(
            self.record,
            stated_tricks=outcome.tricks,
            no_more_calls=bool(calls) and not auction.is_over(calls),
        )
        for count in range(len(cards), 0, -1):
            cut = replace(agreed, cards=cards[:count], no_more_cards=count < 52)
            if cut.cards[-1].card and not (cut.fault(deal) or cut.tricks_fault()):
                return cut
        return replace(agreed, cards=())
