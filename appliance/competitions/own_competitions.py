"""A competition that a club has made, and its rules in words."""

import calendar
from collections.abc import Iterator

from appliance.competitions.ladders import Ladder, LadderGroup, LadderHeading
from appliance.competitions.season import Season
from appliance.competitions.standard import SESSIONS
from appliance.model.settings.competitions import (
    CompetitionRules,
    Period,
    ResultValue,
    Span,
    Summing,
)
from appliance.model.text import capital, counted, listed

_WORTHS = {
    ResultValue.PERCENT: "percentages",
    ResultValue.HANDICAPPED: "percentages, with handicaps from the year before",
    ResultValue.WILSONS: "Wilsons",
    ResultValue.RUFF: "Ruff points",
    ResultValue.PODIUM: "win, place and show points",
    ResultValue.MASTERPOINTS: "masterpoints",
    ResultValue.SESSION: "sessions played",
}


def key_of(recipe: CompetitionRules) -> str:
    """Returns the name of the competition's page."""
    return f"club_{recipe.id}"


def ladder(season: Season, recipe: CompetitionRules) -> Ladder:
    columns = {} if recipe.summing is Summing.DECAYING else dict(SESSIONS)
    if recipe.fewest_partners > 1:
        columns["Partners"] = lambda each: each.partners(each.counted)
    tallies = (each for each in season.tallies(recipe) if each.figure)
    value = "Average" if recipe.summing in (Summing.AVERAGE, Summing.PADDED) else "Total"
    heading = LadderHeading(key_of(recipe), recipe.name, LadderGroup.OWN, in_words(recipe))
    return season.ladder(heading, recipe, tallies, value, columns)


def in_words(recipe: CompetitionRules) -> str:
    """Describes a competition's rules in sentences."""
    return " ".join(f"{capital(each)}." for each in _sentences(recipe))


def _sentences(recipe: CompetitionRules) -> Iterator[str]:
    days = [f"{calendar.day_name[each]}s" for each in sorted(recipe.weekdays)]
    titled = f" with “{recipe.title_has}” in the title" * bool(recipe.title_has)
    yield f"{listed(days) if days else 'All sessions'}{titled}{_during(recipe.period)}"
    how = "average" if recipe.summing in (Summing.AVERAGE, Summing.PADDED) else "total"
    whose, what = "pair" if recipe.pairs else "player", _WORTHS[recipe.worth]
    if recipe.best and recipe.worth.is_percent:
        what = f"best {recipe.best} {what}"
    elif recipe.best:
        what += f", from the best {counted(recipe.best, 'session')}"
    yield f"the {how} of each {whose}’s {what}"
    if recipe.summing is Summing.PADDED:
        yield f"until there are {recipe.best}, the rest count as 50%"
    if recipe.summing is Summing.DECAYING:
        yield "each result loses a point at a time as it ages"
    if recipe.most_with_one:
        yield f"no more than {recipe.most_with_one} can be with one partner"
    needed = [counted(recipe.fewest_sessions, "session")] * (recipe.fewest_sessions > 1)
    if recipe.fewest_partners > 1:
        needed.append(f"{recipe.fewest_partners} partners among the results that count")
    if needed:
        yield f"to qualify takes {listed(needed)}"


def _during(period: Period) -> str:
    first, last = (calendar.month_name[each] for each in (period.first_month, period.last_month))
    ends = (("from", period.start), ("to", period.end))
    return {
        Span.YEAR: " in the calendar year",
        Span.MONTH: " in the month",
        Span.ROLLING: " in the last twelve months",
        Span.SEASON: f" from {first} to {last}",
        Span.DATES: "".join(f" {word} {day.day} {day:%B %Y}" for word, day in ends if day),
        Span.ALL: "",
    }[period.span]
