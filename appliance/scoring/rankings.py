"""A session's rankings."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby

from appliance.bridge.seats import Side
from appliance.model.entrants import Entrant, EntrantId
from appliance.model.session import Session
from appliance.scoring.figures import total
from appliance.scoring.travellers import Travellers, matchpoints_by_entrant, score_travellers


@dataclass(frozen=True)
class Standing:
    """Place and percent are None until the entrant has a score that can be compared."""

    entrant: Entrant
    boards: int
    matchpoints: Fraction
    available: int  # the top on each of its boards, added up
    percent: Fraction | None
    place: int | None
    tied: bool

    @property
    def place_text(self) -> str:
        """`3`, or `3=` when shared."""
        return "" if self.place is None else f"{self.place}{'=' if self.tied else ''}"


@dataclass(frozen=True)
class Ranking:
    direction: Side | None
    standings: tuple[Standing, ...]  # best first

    @property
    def title(self) -> str:
        return self.direction.words if self.direction else "Overall"


@dataclass(frozen=True)
class Scored:
    session: Session
    travellers: Travellers
    rankings: tuple[Ranking, ...]  # one, or North-South then East-West

    @cached_property
    def standings(self) -> dict[EntrantId, Standing]:
        return {each.entrant.id: each for ranking in self.rankings for each in ranking.standings}


def score_session(session: Session) -> Scored:
    """Matchpoint the whole session as one field, and rank it on the unrounded percentages."""
    travellers = score_travellers(session.results)
    earned = matchpoints_by_entrant(travellers.boards)
    rankings = tuple(
        Ranking(direction, _rank(field, earned, travellers.top))
        for direction in (None, *Side)
        if (field := [each for each in session.entrants.values() if each.direction is direction])
    )
    return Scored(session, travellers, rankings)


def _rank(
    field: list[Entrant], earned: dict[EntrantId, list[Fraction]], top: int
) -> tuple[Standing, ...]:
    rows = []
    for entrant in field:
        boards = earned.get(entrant.id, [])
        points, available = total(boards), top * len(boards)
        percent = Fraction(100 * points, available) if available else None
        rows.append((entrant, len(boards), points, available, percent))
    rows.sort(key=lambda row: -1 if row[-1] is None else row[-1], reverse=True)

    standings: list[Standing] = []
    for percent, group in groupby(rows, key=lambda row: row[-1]):
        level = list(group)
        place = None if percent is None else len(standings) + 1
        standings += [Standing(*row, place, place is not None and len(level) > 1) for row in level]
    return tuple(standings)
