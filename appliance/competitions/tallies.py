"""The calculation behind every ladder.

It chooses the sessions, values each result, combines the values, and decides who qualifies.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import floor
from operator import itemgetter
from typing import NamedTuple

from appliance.competitions.results_history import Players, ResultsHistory, SessionResult
from appliance.model.members.membership import months_before
from appliance.model.people.person import PersonId
from appliance.model.settings.competitions import CompetitionRules, ResultValue, Summing
from appliance.model.text import folded

SESSIONS_FOR_RATING = 12  # A rating needs this many sessions.
_FIFTY_PERCENT = 5000  # This is 50%, in hundredths.

_Value = Fraction | int
# This is a result with its value. A percentage is in hundredths.
ValuedResult = tuple[_Value, SessionResult]

# These functions value a result on the scales that award whole points.
WHOLE_POINTS: dict[ResultValue, Callable[[SessionResult], int]] = {
    ResultValue.WILSONS: lambda result: result.wilsons,
    ResultValue.RUFF: lambda result: result.ruff,
    ResultValue.MASTERPOINTS: lambda result: result.masterpoints,
}
_PLAIN_VALUES: dict[ResultValue, Callable[[SessionResult], _Value | None]] = {
    **WHOLE_POINTS,
    ResultValue.PERCENT: lambda result: result.percent,
    ResultValue.PODIUM: lambda result: result.podium,
    ResultValue.SESSION: lambda _: 1,
}


class LadderTally(NamedTuple):
    """One player's or pair's figure in a competition, and the results behind it."""

    who: Players
    figure: Fraction
    qualified: bool
    results: list[ValuedResult]  # These are all the results that have a value.
    counted: list[ValuedResult]

    def partners(self, among: list[ValuedResult]) -> int:
        """Returns how many different partners there are in those results."""
        return len({player for _, each in among for player in each.players}) - len(self.who)


def tallies(
    rules: CompetitionRules, history: ResultsHistory, decay_days: int = 0
) -> list[LadderTally]:
    """Returns a tally for each player or pair that has a result, in no particular order."""
    start, end = rules.period.dates_on(history.until)
    nights = history.nights_in(start, end)
    chosen = [each for each in nights if _includes(rules, *history.nights[each][:2])]
    value = _valuer(rules, history, start)
    in_period = history.results_in(nights)
    if rules.summing is Summing.DECAYING:
        lost = _decay_by_night(rules, history, chosen, decay_days)
        most = max(filter(None, map(value, in_period)), default=0)
        chosen, value = [each for each in chosen if lost[each] < most], _decayed(value, lost)
    if len(chosen) < len(nights):
        wanted = set(chosen)
        in_period = [each for each in in_period if each.night in wanted]
    results: dict[Players, list[ValuedResult]] = defaultdict(list)
    for each in in_period:
        if (figure := value(each)) is None:
            continue
        if not rules.pairs:
            for player in each.players:
                results[player,].append((figure, each))
        elif len(each.players) == 2:
            results[each.players].append((figure, each))
    return [_tally(rules, who, own) for who, own in results.items()]


def percentages_in_year_before(
    history: ResultsHistory, day: datetime.date
) -> dict[PersonId, list[int]]:
    """Returns each player's percentages in the year before that day."""
    year = range(*(history.nights_in(each, day).start for each in (months_before(day, 12), day)))
    records = defaultdict(list)
    for each in history.results_in(year):
        for player in each.players if each.percent is not None else ():
            records[player].append(each.percent or 0)
    return records


def rating(record: list[int]) -> Fraction:
    """Returns a player's average in hundredths. A short record is padded with scores of 50%."""
    lacking = max(0, SESSIONS_FOR_RATING - len(record))
    return Fraction(sum(record) + lacking * _FIFTY_PERCENT, len(record) + lacking)


def is_average(rules: CompetitionRules) -> bool:
    """Whether a competition's figure is an average, and not a total."""
    return rules.summing in (Summing.AVERAGE, Summing.PADDED)


def in_units(rules: CompetitionRules, value: _Value) -> Fraction:
    """Converts a percentage from hundredths. Any other value is unchanged."""
    return Fraction(value) / 100 if rules.worth.is_percent else Fraction(value)


def _includes(rules: CompetitionRules, date: datetime.date, title: str) -> bool:
    if rules.weekdays and date.weekday() not in rules.weekdays:
        return False
    return not rules.title_has or folded(rules.title_has) in folded(title)


def _valuer(
    rules: CompetitionRules, history: ResultsHistory, start: datetime.date
) -> Callable[[SessionResult], _Value | None]:
    if rules.worth is not ResultValue.HANDICAPPED:
        return _PLAIN_VALUES[rules.worth]
    ratings = {
        player: rating(each) for player, each in percentages_in_year_before(history, start).items()
    }
    allowances: dict[Players, int] = {}

    def handicapped(result: SessionResult) -> int | None:
        if result.players not in allowances:
            above = sum(
                ratings.get(each, _FIFTY_PERCENT) - _FIFTY_PERCENT for each in result.players
            )
            allowances[result.players] = -floor(Fraction(above + 1) / 2)  # A half rounds up.
        return None if result.percent is None else result.percent + allowances[result.players]

    return handicapped


def _decay_by_night(
    rules: CompetitionRules, history: ResultsHistory, chosen: list[int], days: int
) -> dict[int, int]:
    """Returns how much each chosen session's results have lost to decay."""
    point, end = 100 if rules.worth.is_percent else 1, rules.period.dates_on(history.until)[1]
    return {
        night: point * ((end - history.nights[night].date).days // days if days else later)
        for later, night in enumerate(reversed(chosen))
    }


def _decayed(
    value: Callable[[SessionResult], _Value | None], lost: dict[int, int]
) -> Callable[[SessionResult], _Value | None]:
    """Wraps `value` to subtract the decay. A result that has nothing left has no value."""

    def remaining(result: SessionResult) -> _Value | None:
        left = (value(result) or 0) - lost[result.night]
        return left if left > 0 else None

    return remaining


def _tally(rules: CompetitionRules, who: Players, results: list[ValuedResult]) -> LadderTally:
    counted = results
    if rules.best or rules.most_with_one:
        counted = list(_best(rules, who[0], sorted(results, key=itemgetter(0), reverse=True)))
    figure = Fraction(sum([value for value, _ in counted]))
    if rules.summing is Summing.PADDED:
        figure = (figure + _FIFTY_PERCENT * (rules.best - len(counted))) / rules.best
    elif rules.summing is Summing.AVERAGE:
        figure /= len(counted) or 1
    tally = LadderTally(who, in_units(rules, figure), False, results, counted)
    qualified = (
        len(results) >= rules.fewest_sessions
        and len(counted) >= min(rules.fewest_sessions, rules.best or rules.fewest_sessions)
        and (rules.fewest_partners == 1 or tally.partners(counted) >= rules.fewest_partners)
    )
    return tally._replace(qualified=qualified)


def _best(
    rules: CompetitionRules, player: PersonId, best_first: list[ValuedResult]
) -> Iterator[ValuedResult]:
    """Yields the best results that the rules let count.

    It keeps room for as many partners as are needed, whether or not the player has had them.
    """
    room = rules.best or len(best_first) + rules.fewest_partners
    used: Counter[PersonId | None] = Counter()
    for each in best_first:
        if not room:
            return
        partner = each[1].partner_of(player)
        needed = rules.fewest_partners - len(used.keys() - {None})
        if 0 < rules.most_with_one <= used[partner]:
            continue
        if (partner in used or partner is None) and rules.fewest_partners > 1 and room <= needed:
            continue
        used[partner] += 1
        room -= 1
        yield each
