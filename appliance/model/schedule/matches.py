"""Matches between two teams, or two Swiss pairs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from appliance.model.results.entrants import EntrantId

BYE, MISSED = 60, 40  # These are average plus and average minus, in per cent.


class MatchRulesEdition(IntEnum):
    """The version of the rules by which a session's matches are scored.

    It is stored with the matches, so that an upgrade never changes a published figure. A change to
    the rules that would change one needs a new edition.
    """

    # This is Trickbox 0.1.0's: a missed match is scored board by board or as a share of its VPs,
    # averages in a Swiss go by the whole session, and totals are not scaled.
    FIRST = 1
    CURRENT = 2


@dataclass(frozen=True)
class Match:
    """A match between two teams, or two Swiss pairs, over a set of boards."""

    one: EntrantId
    other: EntrantId
    boards: tuple[int, ...]
    round: int  # It begins in this round.
    half: bool = False  # It is one of two short matches in a Swiss round, and has half the VPs.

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
    boards: int  # This is how many boards the others play.
    percent: int = BYE
    half: bool = False  # It stands for the missing half of a round.


class Withdrawal(NamedTuple):
    """A team that has left an event with a fixed movement."""

    entrant: EntrantId
    cancelled: bool  # It left before half-way, so none of its matches counts.


class Subsection(NamedTuple):
    """One of the sections of another program's teams or Swiss event. No match crosses two."""

    label: str
    contestants: tuple[EntrantId, ...]


@dataclass(frozen=True)
class MatchRuling:
    """What the director has put in place of the comparison, for each side by its id."""

    # These are the scores awarded on single boards (Law 86).
    boards: Mapping[int, Mapping[EntrantId, Fraction]] = field(default_factory=dict)
    # These are percentages of the whole match.
    void: Mapping[EntrantId, int] = field(default_factory=dict)
