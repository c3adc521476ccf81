"""What each opening lead is worth at double dummy."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from appliance.bridge.cards import Card
from appliance.bridge.contracts import Strain
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import CELLS
from appliance.bridge.seats import Seat
from appliance.errors import InvalidError
from appliance.messages import Message

_COUNTS = re.compile("([0-9a-d]{13})?")


@dataclass(frozen=True)
class OpeningLeads:
    """Declarer's double dummy tricks after each opening lead, for some declarers and strains."""

    deal: Deal
    # There is an item for each of `CELLS`, which is empty until it has been worked out. It then has
    # a hexadecimal digit for each of the leader's cards, in the order of `Deal.hand`.
    counts: tuple[str, ...] = ("",) * len(CELLS)

    @classmethod
    def parse(cls, deal: Deal, text: str) -> Self:
        """Parses the counts with commas between them, as `str` writes them."""
        counts = tuple(text.split(","))
        if len(counts) != len(CELLS) or not all(map(_COUNTS.fullmatch, counts)):
            raise InvalidError(Message("The values of a deal’s opening leads cannot be read."))
        return cls(deal, counts)

    def has(self, declarer: Seat, strain: Strain) -> bool:
        """Whether the leads against that declarer and strain have been worked out."""
        return bool(self.counts[CELLS.index((declarer, strain))])

    def tricks(self, declarer: Seat, strain: Strain) -> Mapping[Card, int] | None:
        """Returns declarer's tricks after each of the leader's cards, or None if not worked out."""
        digits = self.counts[CELLS.index((declarer, strain))]
        if not digits:
            return None
        cards = self.deal.hand(declarer.after())
        return {card: int(digit, 16) for card, digit in zip(cards, digits, strict=True)}

    def with_tricks(self, declarer: Seat, strain: Strain, tricks: Mapping[Card, int]) -> Self:
        """Returns a copy that has these values for one declarer and strain."""
        counts = list(self.counts)
        cards = self.deal.hand(declarer.after())
        counts[CELLS.index((declarer, strain))] = "".join(f"{tricks[each]:x}" for each in cards)
        return replace(self, counts=tuple(counts))

    def combined_with(self, other: Self | None) -> Self:
        """Returns a copy that also has whatever else is known about the same deal."""
        both = zip(self.counts, (other or self).counts, strict=True)
        return replace(self, counts=tuple(ours or theirs for ours, theirs in both))

    def __str__(self) -> str:
        return ",".join(self.counts)
