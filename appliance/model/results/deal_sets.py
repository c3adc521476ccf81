"""Deals that belong to no session yet."""

from dataclasses import dataclass
from hashlib import sha256

from appliance.model.results.deals import Dealt


@dataclass(frozen=True)
class DealSet:
    name: str
    deals: dict[int, Dealt]  # by board, in order

    @property
    def id(self) -> str:
        """The same for the same cards."""
        cards = [(board, each.deal.holders) for board, each in self.deals.items()]
        return sha256(repr(cards).encode()).hexdigest()[:16]
