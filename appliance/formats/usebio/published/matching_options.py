"""Finds the options of `trickbox score` that reproduce a file's figures, by trying each in turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any

from appliance.errors import TrickboxError
from appliance.formats.usebio.published.published_figures import PublishedFigures
from appliance.formats.usebio.published.published_matches import key_of
from appliance.model.results.outcomes import Artificial
from appliance.model.results.scoring_methods import MatchScoring, Method, Unit
from appliance.model.sessions.rules import Pooling, ShortBoards
from appliance.model.sessions.session import Session
from appliance.scoring.figures import round_half_away
from appliance.scoring.sessions.scored_session import ScoredSession, score_session

_MOST_AT_ONCE = 3  # options
_MOST_DROPPED = 10
_AVERAGE_PLUS_IMPS = range(1, 6)
_LARGEST_VP_SCALE = 50


@dataclass(frozen=True)
class _Option:
    """An option as it is typed, and the value that it gives to a rule or a convention."""

    typed: str
    setting: str
    value: Any
    vp_table: str = ""

    def applied_to(self, session: Session) -> Session:
        change = {self.setting: self.value}
        if hasattr(session.conventions, self.setting):
            return replace(session, conventions=replace(session.conventions, **change))
        change |= {"vp_table": self.vp_table} if self.vp_table else {}
        return replace(session, rules=replace(session.rules, **change))


def options_that_reproduce(
    published: Sequence[PublishedFigures],
    sessions: Sequence[ScoredSession],
    agrees: Callable[[Sequence[ScoredSession]], bool],
) -> str | None:
    """Returns the fewest options, as typed, with which the scoring `agrees`.

    Returns None if no options do.
    """
    groups: dict[str, dict[str, _Option]] = {}
    for figures, scored in zip(published, sessions, strict=True):
        for name, options in _relevant_options(figures, scored):
            useful = (each for each in options if _changes_something(each, scored.session))
            groups.setdefault(name, {}).update({each.typed: each for each in useful})
    for count in range(1, _MOST_AT_ONCE + 1):
        for chosen in combinations(groups.values(), count):
            for together in product(*(each.values() for each in chosen)):
                with suppress(TrickboxError):  # The session cannot be scored in that way.
                    if agrees([_scored_with(together, each.session) for each in sessions]):
                        return " ".join(each.typed for each in together)
    return None


def _changes_something(option: _Option, session: Session) -> bool:
    changed = option.applied_to(session)
    return (changed.rules, changed.conventions) != (session.rules, session.conventions)


def _scored_with(options: Sequence[_Option], session: Session) -> ScoredSession:
    for each in options:
        session = each.applied_to(session)
    return score_session(session)


def _relevant_options(
    published: PublishedFigures, scored: ScoredSession
) -> Iterator[tuple[str, list[_Option]]]:
    """Yields each option that can affect this session, with the values to try."""
    session = scored.session
    if scored.kind.uses_match_scoring:
        yield "matches", list(_match_scorings(published, scored))
        return
    sizes = [
        (comparison.results, ranked.field.expected)
        for ranked in scored.ranked_fields
        for traveller in ranked.field.travellers.values()
        for comparison in traveller.comparisons.values()
    ]
    has_sections = len(session.sections) > 1
    if has_sections:
        yield _each_value("sections", [Pooling.APART, Pooling.TOGETHER])
    if has_sections or any(results < expected for results, expected in sizes):
        yield _each_value("short_boards", ShortBoards)
    if any(results <= 3 and results < expected for results, expected in sizes):
        on = _Option("--small-groups", "small_groups", True)
        yield "small_groups", [on, _Option("--no-small-groups", "small_groups", False)]
    if scored.unit is not Unit.IMPS:
        return
    if scored.method is Method.BUTLER:
        most = max((results - 1) // 2 for results, _ in [(1, 1), *sizes])
        yield _each_value("butler_drop", range(min(most, _MOST_DROPPED) + 1))
    if any(isinstance(each.ns_outcome, Artificial) for each in session.results):
        yield _each_value("average_imps", _AVERAGE_PLUS_IMPS)
    yield _each_value("method", [Method.BUTLER, Method.CROSS_IMPS])


def _each_value(setting: str, values: Iterable[object]) -> tuple[str, list[_Option]]:
    option = setting.replace("_", "-")
    return setting, [_Option(f"--{option} {each}", setting, each) for each in values]


def _match_scorings(published: PublishedFigures, scored: ScoredSession) -> Iterator[_Option]:
    for each in MatchScoring:
        if each is not MatchScoring.OWN:
            yield _Option(f"--matches {each}", "matches", each)
    if table := _vp_table_in(published, scored):
        yield _Option(f'--vp-table "{table}"', "matches", MatchScoring.OWN, table)


def _vp_table_in(published: PublishedFigures, scored: ScoredSession) -> str:
    """Returns the VP scale that the file's match scores suggest, as `--vp-table` takes it."""
    # This holds the largest margin that won each number of VPs above a draw.
    largest: dict[int, int] = {}
    draw = 0
    for each in scored.matches:
        scores = published.match_scores.get(key_of(each.match))
        side_score = each.side_scores[0]
        if scores and side_score.margin is not None and side_score.awarded is None:
            draw = round(sum(scores.values()) / 2)
            gained = abs(round(scores[side_score.entrant]) - draw)
            largest[gained] = max(largest.get(gained, 0), abs(round_half_away(side_score.margin)))
    margins = [-1]
    for gained in range(draw if draw <= _LARGEST_VP_SCALE else 0):
        margins.append(max(margins[-1] + 1, largest.get(gained, 0)))
    return " ".join(map(str, margins[1:]))
