"""An imported session with the places, totals and masterpoints that it was published with."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property
from string import ascii_uppercase

from appliance.bridge.seats import Side
from appliance.messages import NO_MESSAGE, Message
from appliance.model.results.entrants import EntrantId
from appliance.model.results.imported_standings import PublishedRow
from appliance.model.results.scoring_methods import Unit
from appliance.scoring.figures import as_written
from appliance.scoring.matches.matches import MatchScore
from appliance.scoring.rankings.rankings import (
    ALL_SECTIONS,
    Ranking,
    RankingPlace,
    RankingScope,
    Standing,
    filtered,
    has_several_fields,
    name_of_sections,
    rank,
)
from appliance.scoring.sessions.masterpoints import Awards
from appliance.scoring.sessions.scored_session import ScoredSession

# Percentages that are this close are the same one, since some programs give one decimal place.
_ROUNDING = Fraction(501, 10_000)


@dataclass(frozen=True, eq=False)
class ScoredAsPublished(ScoredSession):
    """A scored session whose rankings are another program's. Its travellers are scored here."""

    published_rankings: tuple[Ranking, ...] = ()

    @property
    def rankings(self) -> list[Ranking]:
        return list(self.published_rankings)

    @cached_property
    def awards(self) -> Awards:
        published = None if self.session.details.practice else self.session.published
        rows = published.rows if published else ()
        return Awards({each.entrant: each.masterpoints for each in rows if each.masterpoints})

    @cached_property
    def other_rankings(self) -> list[Ranking]:
        """The further rankings, without any that would repeat the published ones."""
        repeated = RankingScope.SECTION if self._has_several_fields else RankingScope.OVERALL
        return [each for each in super().other_rankings if each.scope is not repeated]

    def overall(self) -> list[Ranking]:
        if not self._has_several_fields:
            return self.rankings
        return rank(RankingScope.OVERALL, ALL_SECTIONS, list(self.standings.values()))

    @property
    def _has_several_fields(self) -> bool:
        return has_several_fields(self.published_rankings)


def as_published(scored: ScoredSession) -> ScoredSession:
    """Puts the published standings in place of the rescored ones, if the session has any."""
    published = scored.session.published
    rows = [e for e in published.rows if e.entrant in scored.standings] if published else []
    if not (published and rows):
        return scored
    rankings = _rankings(scored, rows)
    ranked_fields = tuple(
        replace(each, rankings=_only(rankings, {row.entrant.id for row in each.rows}))
        for each in scored.ranked_fields
    )
    parts = {each.name: getattr(scored, each.name) for each in fields(ScoredSession)}
    parts["ranked_fields"] = ranked_fields
    if scored.ranking_unit is Unit.VPS:
        points = published.matches
        parts["matches"] = tuple(_match(e, points.get(e.match.key, {})) for e in scored.matches)
    return ScoredAsPublished(**parts, published_rankings=tuple(rankings))


def _match(rescored: MatchScore, points: Mapping[EntrantId, float]) -> MatchScore:
    one, other = (
        replace(each, points=as_written(points[each.entrant])) if each.entrant in points else each
        for each in rescored.side_scores
    )
    return replace(rescored, side_scores=(one, other))


def _rankings(scored: ScoredSession, rows: list[PublishedRow]) -> list[Ranking]:
    """Returns a ranking for each field and direction. A pair added since has no place."""
    groups: dict[tuple[int, Side | None], list[Standing]] = defaultdict(list)
    for row in sorted(rows, key=lambda each: (each.field, each.direction is Side.EW)):
        groups[row.field, row.direction].append(_standing(scored.standings[row.entrant], row))
    listed = {each.entrant for each in rows}
    for entrant, standing in scored.standings.items():
        if entrant not in listed:
            same_direction = (key for key in groups if key[1] is standing.entrant.direction)
            key = next(same_direction, next(iter(groups)))
            groups[key].append(replace(standing, place=RankingPlace()))
    names = _field_names(scored, rows)
    return [
        Ranking(
            RankingScope.MAIN,
            names[field],
            direction,
            tuple(sorted(standings, key=_best_first)),
            field,
        )
        for (field, direction), standings in groups.items()
    ]


def _field_names(scored: ScoredSession, rows: list[PublishedRow]) -> dict[int, Message]:
    """Names each field after its sections. It needs no name if it is the only one."""
    labels: dict[int, set[str]] = defaultdict(set)
    for row in rows:
        labels[row.field].add(scored.session.section_of[row.entrant].label)
    if len(labels) == 1:
        return dict.fromkeys(labels, NO_MESSAGE)
    if len({frozenset(own) for own in labels.values()}) < len(labels):
        # The sections do not tell the fields apart, so each field gets a letter of its own.
        labels = {field: {ascii_uppercase[field % len(ascii_uppercase)]} for field in labels}
    return {field: name_of_sections(sorted(own)) for field, own in labels.items()}


def _standing(rescored: Standing, row: PublishedRow) -> Standing:
    score, percent = _exact(row.score), _exact(row.percent)
    total = rescored.total
    if row.place is not None:
        total = replace(total, comparable=True)
    if total.unit is Unit.MATCHPOINTS:
        score, percent, available = _matchpoints(rescored, score, percent)
        total = replace(total, available=available)
    score = rescored.score if score is None else score
    return Standing(total, score, percent, rescored.competing, RankingPlace(row.place, row.tied))


def _matchpoints(
    rescored: Standing, score: Fraction | None, percent: Fraction | None
) -> tuple[Fraction | None, Fraction | None, int]:
    """Returns the matchpoints, percentage and most available, so that the three agree.

    A program may publish only one of the first two, and may count its tops in another way.
    """
    available = rescored.total.available
    if percent is None:
        if score is None or not available:
            return score, rescored.percent, available
        return score, 100 * score / available, available
    if score is None:
        agrees = rescored.percent is not None and abs(rescored.percent - percent) <= _ROUNDING
        return rescored.score if agrees else percent * available / 100, percent, available
    agrees = available > 0 and abs(100 * score / available - percent) <= _ROUNDING
    return score, percent, available if agrees or not percent else round(100 * score / percent)


def _exact(figure: float | None) -> Fraction | None:
    return None if figure is None else as_written(figure)


def _best_first(row: Standing) -> tuple[bool, int, Fraction | int]:
    return row.place.number is None, row.place.number or 0, -(row.merit or 0)


def _only(rankings: Iterable[Ranking], entrants: set[EntrantId]) -> list[Ranking]:
    return filtered(rankings, lambda row: row.entrant.id in entrants)
