"""Decides who goes through from an event's qualifying sessions to its final."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.messages import NO_MESSAGE, Message
from appliance.scoring.events.combined_ranking import CombinedRanking, CombinedRankingRow, in_places
from appliance.scoring.events.ties.ties import Tie, event_ties
from appliance.scoring.sessions.scored_session import ScoredSession


class Qualification(StrEnum):
    """Where a partnership stands against the cut."""

    THROUGH = "through"
    AWAITS_LOT = "awaits_lot"
    NEXT = "next"  # It would take the place of a qualifier who cannot stay.
    OUT = "out"
    ABSENT = "absent"


class Qualifier(NamedTuple):
    """A partnership that has a place in the qualifying stage."""

    row: CombinedRankingRow
    qualification: Qualification
    tie: Tie | None

    @property
    def id(self) -> str:
        return candidate_id(self.row)


@dataclass(frozen=True)
class QualifyingList:
    """One ranking of the qualifying stage, with each tie split as far as it can be."""

    title: Message
    # The best come first. The rows in one level are those that only a lot could separate.
    levels: tuple[tuple[tuple[CombinedRankingRow, ...], Tie | None], ...]

    @property
    def ties(self) -> list[Tie]:
        return list({tie.id: tie for _, tie in self.levels if tie}.values())

    def candidates(self, places: int, absent: Collection[str] = ()) -> list[Qualifier]:
        """Returns everybody in order, when so many go through and some cannot stay."""
        found, taken = [], 0
        for rows, tie in self.levels:
            staying = sum(candidate_id(each) not in absent for each in rows)
            if taken + staying <= places:
                standing = Qualification.THROUGH
            elif taken < places:
                standing = Qualification.AWAITS_LOT
            else:
                standing = Qualification.NEXT if taken == places else Qualification.OUT
            taken += staying
            found += [
                Qualifier(e, Qualification.ABSENT if candidate_id(e) in absent else standing, tie)
                for e in rows
            ]
        return found


def candidate_id(row: CombinedRankingRow) -> str:
    return "_".join(row.partnership)


def qualifying_lists(
    ranking: CombinedRanking, scores_of: Callable[[str], ScoredSession]
) -> list[QualifyingList]:
    """Returns a list for each direction if nobody changed direction, and otherwise one list."""
    placed = [row for row in ranking.rows if row.figure is not None]
    sat = {row.partnership: {e.direction for e in row.showings if e} for row in placed}
    if not (placed and all(each in ({Side.NS}, {Side.EW}) for each in sat.values())):
        return [QualifyingList(NO_MESSAGE, tuple(_levels(ranking, NO_MESSAGE, scores_of)))]
    lists = []
    for side in Side:
        title = side.words
        own = in_places([row for row in placed if side in sat[row.partnership]])
        # The other direction stays in, with no places, since its scores are tie-break points.
        others = (
            replace(row, place=row.place._replace(number=None))
            for row in ranking.rows
            if side not in sat.get(row.partnership, ())
        )
        one_way = replace(ranking, rows=(*own, *others))
        lists.append(QualifyingList(title, tuple(_levels(one_way, title, scores_of))))
    return lists


def _levels(
    ranking: CombinedRanking, title: Message, scores_of: Callable[[str], ScoredSession]
) -> Iterator[tuple[tuple[CombinedRankingRow, ...], Tie | None]]:
    ties = {tie.place: (tie, rows) for tie, rows in event_ties(ranking, title, scores_of)}
    for place in dict.fromkeys(row.place.number for row in ranking.rows if row.place.number):
        if place in ties:
            tie, rows = ties[place]
            yield from ((tuple(rows[who] for who in level), tie) for level in tie.split.order)
        else:
            yield tuple(row for row in ranking.rows if row.place.number == place), None
