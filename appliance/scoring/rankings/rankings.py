"""Puts contestants in order, and gives them their places."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.messages import Message, translated
from appliance.model.people.person import Stratum
from appliance.model.phrases import listed
from appliance.model.results.entrants import Entrant
from appliance.scoring.rankings.totals import Total


class RankingPlace(NamedTuple):
    """A place in a ranking, which may be tied. An unplaced contestant has no number."""

    number: int | None = None
    tied: bool = False

    def __str__(self) -> str:
        """Returns `3`, or `3=` when the place is shared."""
        return "" if self.number is None else f"{self.number}{'=' if self.tied else ''}"


def places(merits: Sequence[Fraction | None]) -> list[RankingPlace]:
    """Returns the places for scores that are in order, best first.

    Equal scores share a place, and the next is skipped. A score of None has no place.
    """
    numbers: list[int | None] = []
    placed, last, number = 0, None, 0
    for merit in merits:
        if merit is not None:
            placed += 1
            number, last = number if merit == last else placed, merit
        numbers.append(None if merit is None else number)
    sharing = Counter(numbers)
    return [RankingPlace(each, each is not None and sharing[each] > 1) for each in numbers]


@dataclass(frozen=True)
class Standing:
    """A contestant's row in a ranking.

    It has no place until it has a score that can be compared, nor if it is not competing.
    """

    total: Total
    score: Fraction
    percent: Fraction | None
    competing: bool
    place: RankingPlace = RankingPlace()

    @property
    def entrant(self) -> Entrant:
        return self.total.entrant

    @property
    def figure(self) -> Fraction | None:
        """The percentage or the score that is published, or None if it cannot be compared."""
        if not self.total.comparable:
            return None
        return self.score if self.percent is None else self.percent

    @property
    def merit(self) -> Fraction | None:
        """What it is ranked by: the rounds that it survived in a knock-out, or else its figure."""
        return Fraction(self.total.run.survived) if self.total.run else self.figure

    @property
    def place_text(self) -> str:
        """Its place for a printed column, in the reader's language."""
        # Translators: Not competing. It stands in for a place. At most 3 letters.
        return str(self.place) if self.competing else translated(Message("NC"))


class RankingScope(StrEnum):
    """The kind of a ranking."""

    MAIN = "main"  # This gives a pair its published place and its masterpoints.
    OVERALL = "overall"  # This is across fields that were scored apart.
    SECTION = "section"
    HANDICAP = "handicap"
    STRATUM = "stratum"
    EVENT = "event"
    TEAM_PAIRS = "team_pairs"  # This ranks the partnerships in a teams event, by cross-IMPs.


@dataclass(frozen=True)
class Ranking:
    """The standings of one group of contestants."""

    scope: RankingScope
    # This names the part of the room, or the kind of ranking. The whole session's has no name.
    name: Message
    direction: Side | None
    standings: tuple[Standing, ...]  # The best is first.
    field: int = 0  # This tells apart the main rankings of fields that are placed separately.
    stratum: Stratum | None = None  # Only a stratum's ranking has one.

    @property
    def title(self) -> Message:
        if self.direction is None:
            return self.name or Message("Overall")
        direction = self.direction.words
        if not self.name:
            return direction
        return Message("{ranking}, {direction}", ranking=self.name, direction=direction)


ALL_SECTIONS = Message("All sections")


def name_of_sections(labels: Sequence[str]) -> Message:
    """Names a part of the room: `Section A`, `Sections A and B`."""
    if len(labels) == 1:
        return Message("Section {label}", label=labels[0])
    return Message("Sections {labels}", labels=listed(labels))


def has_several_fields(main_rankings: Iterable[Ranking]) -> bool:
    return len({each.field for each in main_rankings}) > 1


def filtered(rankings: Iterable[Ranking], keep: Callable[[Standing], bool]) -> list[Ranking]:
    """Returns the rankings with only some of their rows, leaving out any ranking that has none."""
    kept = (replace(each, standings=tuple(filter(keep, each.standings))) for each in rankings)
    return [each for each in kept if each.standings]


def rank(
    scope: RankingScope, name: Message, rows: Sequence[Standing], field: int = 0
) -> list[Ranking]:
    """Returns a ranking for each direction, or just one if a pair has played both ways."""
    deciding = [row for row in rows if row.total.boards] or rows
    if not all(row.entrant.direction for row in deciding):
        return [Ranking(scope, name, None, in_order(rows), field)]
    return [
        Ranking(scope, name, side, in_order(among), field)
        for side in Side
        if (among := [row for row in rows if (row.entrant.direction or Side.NS) is side])
    ]


def in_order(rows: Iterable[Standing]) -> tuple[Standing, ...]:
    """Sorts the standings, best first, and gives each its place."""

    def best_last(row: Standing) -> tuple[bool, float, Fraction | int]:
        merit = row.merit or 0
        # Comparing the floats first saves most comparisons of fractions, which are slow.
        return row.total.comparable, float(merit), merit

    ordered = sorted(rows, key=best_last, reverse=True)
    merits = [row.merit if row.competing else None for row in ordered]
    return tuple(
        Standing(row.total, row.score, row.percent, row.competing, place)
        for row, place in zip(ordered, places(merits), strict=True)
    )
