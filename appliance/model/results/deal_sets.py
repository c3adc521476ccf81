"""Deals that belong to no session yet."""

from dataclasses import dataclass
from hashlib import sha256

from appliance.model.results.deals import DealtBoard


@dataclass(frozen=True)
class DealSet:
    """A named set of deals that is waiting to be used in a session."""

    name: str
    deals: dict[int, DealtBoard]  # These are by board number, in order.

    @property
    def id(self) -> str:
        """A hash of the deals, so that the same cards always have the same id."""
        cards = [(board, each.deal.holders) for board, each in self.deals.items()]
        return sha256(repr(cards).encode()).hexdigest()[:16]
