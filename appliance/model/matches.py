"""Matches between two teams, or two Swiss pairs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from appliance.model.entrants import EntrantId

BYE, MISSED = 60, 40  # per cent of what a match can give


@dataclass(frozen=True)
class Match:
    one: EntrantId
    other: EntrantId
    boards: tuple[int, ...]
    round: int  # in which it begins

    @property
    def key(self) -> str:
        return f"{self.boards[0]}/{'/'.join(sorted(self.sides))}"

    @property
    def sides(self) -> tuple[EntrantId, EntrantId]:
        return self.one, self.other


class Bye(NamedTuple):
    """A Swiss round in which somebody has no match."""

    entrant: EntrantId
    round: int
    boards: int  # how many the others play
    percent: int = BYE


@dataclass(frozen=True)
class MatchRuling:
    """What the director has put in place of the comparison, for each side by its id."""

    boards: Mapping[int, Mapping[EntrantId, Fraction]] = field(default_factory=dict)  # Law 86
    void: Mapping[EntrantId, int] = field(default_factory=dict)  # per cent of the whole match
