"""The calculation behind every ladder.

It chooses the sessions, values each result, combines the values, and decides who qualifies.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import floor
from operator import attrgetter, itemgetter
from typing import NamedTuple

from appliance.competitions.results_history import Players, ResultsHistory, SessionResult
from appliance.model.members.membership import months_before
from appliance.model.people.person import PersonId
from appliance.model.settings.competitions import CompetitionRules, ResultValue, Summing
from appliance.model.text import folded

SESSIONS_FOR_RATING = 12  # A rating needs this many sessions.
_FIFTY_PERCENT = 5000  # This is 50%, in hundredths.

_Value = Fraction | int
ValuedResult = tuple[
    _Value, SessionResult
]  # This is a result with its value. A percentage is in hundredths.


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
    recipe: CompetitionRules, history: ResultsHistory, decay_days: int = 0
) -> list[LadderTally]:
    """Returns a tally for each player or pair that has a result, in no particular order."""
    start, end = recipe.period.dates_on(history.until)
    nights = history.nights_in(start, end)
    chosen = [each for each in nights if _includes(recipe, *history.nights[each][:2])]
    value = _valuer(recipe, history, start)
    finishes = history.finishes_in(nights)
    if recipe.summing is Summing.DECAYING:
        lost = _decay_by_night(recipe, history, chosen, decay_days)
        most = max(filter(None, map(value, finishes)), default=0)
        chosen, value = [each for each in chosen if lost[each] < most], _decayed(value, lost)
    if len(chosen) < len(nights):
        wanted = set(chosen)
        finishes = [each for each in finishes if each.night in wanted]
    results: dict[Players, list[ValuedResult]] = defaultdict(list)
    for each in finishes:
        if (worth := value(each)) is None:
            continue
        if not recipe.pairs:
            for player in each.players:
                results[player,].append((worth, each))
        elif len(each.players) == 2:
            results[each.players].append((worth, each))
    return [_tally(recipe, who, own) for who, own in results.items()]


def percentages_in_year_before(
    history: ResultsHistory, day: datetime.date
) -> dict[PersonId, list[int]]:
    """Returns each player's percentages in the year before that day."""
    year = range(*(history.nights_in(each, day).start for each in (months_before(day, 12), day)))
    records = defaultdict(list)
    for each in history.finishes_in(year):
        for player in each.players if each.percent is not None else ():
            records[player].append(each.percent or 0)
    return records


def rating(record: list[int]) -> Fraction:
    """Returns a player's average in hundredths. A short record is padded with scores of 50%."""
    lacking = max(0, SESSIONS_FOR_RATING - len(record))
    return Fraction(sum(record) + lacking * _FIFTY_PERCENT, len(record) + lacking)


def in_units(recipe: CompetitionRules, value: _Value) -> Fraction:
    """Converts a percentage from hundredths. Any other value is unchanged."""
    return Fraction(value) / 100 if recipe.worth.is_percent else Fraction(value)


def _includes(recipe: CompetitionRules, date: datetime.date, title: str) -> bool:
    if recipe.weekdays and date.weekday() not in recipe.weekdays:
        return False
    return not recipe.title_has or folded(recipe.title_has) in folded(title)


def _valuer(
    recipe: CompetitionRules, history: ResultsHistory, start: datetime.date
) -> Callable[[SessionResult], _Value | None]:
    if recipe.worth is ResultValue.SESSION:
        return lambda _: 1
    if recipe.worth is not ResultValue.HANDICAPPED:
        return attrgetter(recipe.worth)
    ratings = {
        player: rating(each) for player, each in percentages_in_year_before(history, start).items()
    }
    allowances: dict[Players, int] = {}

    def handicapped(finish: SessionResult) -> int | None:
        if finish.players not in allowances:
            above = sum(
                ratings.get(each, _FIFTY_PERCENT) - _FIFTY_PERCENT for each in finish.players
            )
            allowances[finish.players] = -floor(Fraction(above + 1) / 2)  # A half rounds up.
        return None if finish.percent is None else finish.percent + allowances[finish.players]

    return handicapped


def _decay_by_night(
    recipe: CompetitionRules, history: ResultsHistory, chosen: list[int], days: int
) -> dict[int, int]:
    """Returns how much each chosen session's results have lost to decay."""
    point, end = 100 if recipe.worth.is_percent else 1, recipe.period.dates_on(history.until)[1]
    return {
        night: point * ((end - history.nights[night].date).days // days if days else later)
        for later, night in enumerate(reversed(chosen))
    }


def _decayed(
    value: Callable[[SessionResult], _Value | None], lost: dict[int, int]
) -> Callable[[SessionResult], _Value | None]:
    """Wraps `value` to subtract the decay. A result that has nothing left has no value."""

    def remaining(finish: SessionResult) -> _Value | None:
        left = (value(finish) or 0) - lost[finish.night]
        return left if left > 0 else None

    return remaining


def _tally(recipe: CompetitionRules, who: Players, results: list[ValuedResult]) -> LadderTally:
    counted = results
    if recipe.best or recipe.most_with_one:
        counted = list(_best(recipe, who[0], sorted(results, key=itemgetter(0), reverse=True)))
    figure = Fraction(sum([value for value, _ in counted]))
    if recipe.summing is Summing.PADDED:
        figure = (figure + _FIFTY_PERCENT * (recipe.best - len(counted))) / recipe.best
    elif recipe.summing is Summing.AVERAGE:
        figure /= len(counted) or 1
    tally = LadderTally(who, in_units(recipe, figure), False, results, counted)
    qualified = (
        len(results) >= recipe.fewest_sessions
        and len(counted) >= min(recipe.fewest_sessions, recipe.best or recipe.fewest_sessions)
        and (recipe.fewest_partners == 1 or tally.partners(counted) >= recipe.fewest_partners)
    )
    return tally._replace(qualified=qualified)


def _best(
    recipe: CompetitionRules, player: PersonId, best_first: list[ValuedResult]
) -> Iterator[ValuedResult]:
    """Yields the best results that the recipe lets count.

    It keeps room for as many partners as are needed, whether or not the player has had them.
    """
    room = recipe.best or len(best_first) + recipe.fewest_partners
    used: Counter[PersonId | None] = Counter()
    for each in best_first:
        if not room:
            return
        partner = each[1].partner_of(player)
        needed = recipe.fewest_partners - len(used.keys() - {None})
        if 0 < recipe.most_with_one <= used[partner]:
            continue
        if (partner in used or partner is None) and recipe.fewest_partners > 1 and room <= needed:
            continue
        used[partner] += 1
        room -= 1
        yield each
