"""The stored facts of which device took part in which round, and in which of its boards."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from appliance.bridge.seats import Side
from appliance.model.results.outcomes import BridgeScore
from appliance.model.results.result import PlayKey
from appliance.model.table.table_claim import Claim


@dataclass(frozen=True)
class BoardPart:
    """One device's part in one board. Its fields are stored by name."""

    earned: bool = False  # The device was taking part when the result was confirmed.
    in_order: bool = False  # No earlier board of the round was then still to be entered.
    keyed: bool = False  # The standing result was keyed on this device.
    joined: int = 0  # This many devices had joined the session when the result was confirmed.
    revision: str = ""  # This is the revision of the result as it was confirmed.
    disputes: str = ""  # This is the referral that holds the different result keyed on this device.
    insists: bool = False  # It has seen both results, and chosen its own.
    # This is the revision of the result that it asked the director to correct.
    asked_to_change: str = ""


NO_PART = BoardPart()


@dataclass(frozen=True)
class Participation:
    """The record that a device came to a table for one round."""

    claim: str
    round: int
    table: int
    over: bool = False  # A tablet's pairs have been told to move.
    boards: Mapping[PlayKey, BoardPart] = field(default_factory=dict)

    def part(self, play: PlayKey) -> BoardPart:
        return self.boards.get(play, NO_PART)

    def with_part(self, play: PlayKey, part: BoardPart) -> Self:
        return replace(self, boards={**self.boards, play: part})

    def ended(self) -> Self:
        """Returns this round marked as over, with none of its boards earned any longer."""
        boards = {play: replace(part, earned=False) for play, part in self.boards.items()}
        return replace(self, over=True, boards=boards)


@dataclass(frozen=True)
class HalfConfirmed:
    """An entry that one side has confirmed, shown on the other side's phones for them to confirm.

    It is not stored, because the device that keyed it keeps it.
    """

    claim: str
    side: Side  # This side has confirmed it.
    outcome: BridgeScore
    joined: int  # This many devices had joined the session by then.
    saw: str | None  # This was the revision of the board's result then, if one had been erased.


@dataclass(frozen=True)
class Devices:
    """Every device that has been in a session, and every round that each took part in."""

    claims: Mapping[str, Claim] = field(default_factory=dict)  # These are by id, oldest first.
    # These are by claim, then by round.
    rounds: Mapping[str, Mapping[int, Participation]] = field(default_factory=dict)

    @cached_property
    def live(self) -> list[Claim]:
        """The claims that have not ended."""
        return [each for each in self.claims.values() if not each.ending]

    def of_phone(self, phone: str) -> list[Claim]:
        """Returns every claim that one device has had, oldest first."""
        return [each for each in self.claims.values() if each.phone == phone]

    def participation(self, claim: Claim, round: int) -> Participation | None:
        return self.rounds.get(claim.id, {}).get(round)

    def part(self, claim: Claim, round: int, play: PlayKey) -> BoardPart:
        taking_part = self.participation(claim, round)
        return taking_part.part(play) if taking_part else NO_PART

    def among_the_first(self, claim: Claim, joined: int) -> bool:
        """Whether a claim was in the session by the time that so many devices had joined."""
        return list(self.claims).index(claim.id) < joined

    def with_claim(self, claim: Claim) -> Self:
        return replace(self, claims={**self.claims, claim.id: claim})

    def with_participation(self, taking_part: Participation) -> Self:
        own = {**self.rounds.get(taking_part.claim, {}), taking_part.round: taking_part}
        return replace(self, rounds={**self.rounds, taking_part.claim: own})
