"""KBS's ladders, each as a recipe and its columns."""

import datetime
from dataclasses import replace
from fractions import Fraction

from appliance.competitions.ladders import (
    Ladder,
    LadderCell,
    LadderGroup,
    LadderHeading,
    two_places,
)
from appliance.competitions.season import Columns, Season
from appliance.competitions.tallies import (
    SESSIONS_FOR_RATING,
    LadderTally,
    percentages_in_year_before,
    rating,
)
from appliance.model.settings.competitions import (
    CompetitionRules,
    Period,
    ResultValue,
    Span,
    Summing,
)
from appliance.model.text import counted

SESSIONS: Columns = {"Sessions": lambda each: len(each.results)}

_TITLES = ("Septi", "Octo", "Novem", "Decem", "Knave", "Queen", "Roi", "Ace")
_WILSONS = "Wilsons go to about the top third of each session, much as masterpoints do."


def wilsons(season: Season, pairs: bool) -> Ladder:
    """Returns the ladder of total Wilsons."""
    recipe = _total(season, ResultValue.WILSONS, pairs)
    listed = (each for each in season.tallies(recipe) if each.figure)
    return season.ladder(
        _heading("w", "Wilsons", pairs, _WILSONS), recipe, listed, "Wilsons", SESSIONS
    )


def sessions(season: Season, pairs: bool) -> Ladder:
    """Returns the ladder of sessions played."""
    recipe = _total(season, ResultValue.SESSION, pairs)
    won = {
        each.who: int(each.figure)
        for each in season.tallies(_total(season, ResultValue.WILSONS, pairs))
    }
    about = "How often each pair has played together." if pairs else "How often each has played."
    heading = _heading("s", "Sessions played", pairs, about)
    columns: Columns = {"Wilsons": lambda each: won[each.who]}
    return season.ladder(heading, recipe, season.tallies(recipe), "Sessions", columns)


def podium(season: Season, pairs: bool) -> Ladder:
    """Returns the ladder of win, place and show points."""
    recipe = _total(season, ResultValue.PODIUM, pairs)
    about = "Three points for a win, two for second and one for third. Pairs that tie share them."
    listed = (each for each in season.tallies(recipe) if each.figure)
    heading = _heading("t", "Win, place and show", pairs, about)
    return season.ladder(heading, recipe, listed, "Points", SESSIONS)


def percentages(season: Season, pairs: bool) -> Ladder:
    """Returns the ladder of the average of each player's or pair's best percentages."""
    best = season.programme.best
    recipe = CompetitionRules(
        "", period=season.programme.period, pairs=pairs, best=best, fewest_sessions=best
    )

    def to_improve(each: LadderTally) -> LadderCell:
        spare = len(each.results) > best
        return two_places(Fraction(each.counted[-1][0]) / 100 if spare else each.figure)

    about = (
        f"The average of the best {counted(best, 'percentage')}. It takes "
        f"{counted(best, 'session')} to qualify; and two, averaging over 40%, to be listed. "
        "“To improve” is the score to beat next time."
    )
    listed = (e for e in season.tallies(recipe) if len(e.results) > 1 and two_places(e.figure) > 40)
    heading = _heading("p", "Best percentages", pairs, about)
    return season.ladder(heading, recipe, listed, "Average", {"To improve": to_improve, **SESSIONS})


def leading(season: Season, worth: ResultValue) -> Ladder:
    """Returns the "Leading player" ladder, of Wilsons or Ruff points that decay with age."""
    recipe = CompetitionRules("", period=Period(Span.ALL), worth=worth, summing=Summing.DECAYING)
    listed = [each for each in season.tallies(recipe) if season.is_active(each.who)]
    most = max((each.figure for each in listed), default=1)
    days = season.programme.decay_days
    step = f"every {counted(days, 'day')}" if days else "with each later session at the club"
    key, name, about = "wilsondecay", "Wilsons", _WILSONS
    if worth is ResultValue.RUFF:
        key, name = "ruffdecay", "Ruff points"
        about = "A pair gets two Ruff points for each pair that it beats, and one for a tie."
    about += f" Each award loses a point {step}."
    columns: Columns = {
        "Awards": lambda each: len(each.counted),
        "Rank": lambda each: _TITLES[(each.figure - 1) * len(_TITLES) // most],
    }
    heading = LadderHeading(key, f"Leading player, by {name}", LadderGroup.FORM, about)
    return season.ladder(heading, recipe, listed, "Total", columns)


def beamish(season: Season) -> Ladder:
    """Returns the Beamish ladder: the best ten percentages, with three partners or more."""
    recipe = CompetitionRules(
        "",
        period=season.programme.period,
        summing=Summing.PADDED,
        best=10,
        most_with_one=6,
        fewest_sessions=10,
        fewest_partners=3,
    )
    about = (
        "The average of a player’s best 10 percentages, with at least 3 partners and no more than "
        "6 with any one. Until there are 10, the rest count as 50%."
    )
    columns: Columns = {
        "Partners used": lambda each: each.partners(each.counted),
        "Partners in all": lambda each: each.partners(each.results),
    }
    listed = (each for each in season.tallies(recipe) if each.partners(each.results) > 1)
    heading = LadderHeading("beamish", "Beamish: many partners", LadderGroup.PERIOD, about)
    return season.ladder(heading, recipe, listed, "Average", columns, exact=True)


def improvers(season: Season) -> Ladder:
    """Returns the ladder of improvement on last year, for those who were under 50%."""
    year = season.history.until.year
    recipe = CompetitionRules("", fewest_sessions=SESSIONS_FOR_RATING)
    records = percentages_in_year_before(season.history, datetime.date(year, 1, 1))
    was = {
        id: rating(each) / 100 for id, each in records.items() if len(each) >= SESSIONS_FOR_RATING
    }
    listed = (
        each._replace(figure=each.figure - was[each.who[0]])
        for each in season.tallies(recipe)
        if each.qualified and was.get(each.who[0], 50) < 50
    )
    columns: Columns = {
        f"In {year - 1}": lambda each: two_places(was[each.who[0]]),
        f"In {year}": lambda each: two_places(was[each.who[0]] + each.figure),
    }
    about = (
        "This year’s average percentage less last year’s, for those who were under 50% last year. "
        f"It takes {SESSIONS_FOR_RATING} sessions in each year."
    )
    heading = LadderHeading("improvers", "Most improved", LadderGroup.PERIOD, about)
    return season.ladder(heading, recipe, listed, "Change", columns, exact=True)


def gray(season: Season) -> Ladder:
    """Returns the Gray ladder: this year's percentages, with handicaps from last year's."""
    recipe = CompetitionRules(
        "", worth=ResultValue.HANDICAPPED, fewest_sessions=SESSIONS_FOR_RATING
    )
    records = percentages_in_year_before(
        season.history, datetime.date(season.history.until.year, 1, 1)
    )

    def too_few(each: LadderTally) -> str:
        last_year, this_year = len(records[each.who[0]]), len(each.results)
        return "L" * (last_year < SESSIONS_FOR_RATING) + "T" * (this_year < SESSIONS_FOR_RATING)

    columns: Columns = {
        "Handicap": lambda each: two_places(50 - rating(records[each.who[0]]) / 100),
        "Too few": too_few,
    }
    about = (
        "The average of this year’s percentages, each with the pair’s handicap: what would have "
        f"brought them to 50% last year. It takes {SESSIONS_FOR_RATING} sessions in each "
        "year. L is too "
        "few last year, and T too few this year."
    )
    listed = (each._replace(qualified=not too_few(each)) for each in season.tallies(recipe))
    heading = LadderHeading("gray", "Gray: with handicaps", LadderGroup.PERIOD, about)
    return season.ladder(heading, recipe, listed, "Average", columns)


def _total(season: Season, worth: ResultValue, pairs: bool) -> CompetitionRules:
    plain = CompetitionRules("", period=season.programme.period, summing=Summing.TOTAL)
    return replace(plain, worth=worth, pairs=pairs)


def _heading(letter: str, name: str, pairs: bool, about: str) -> LadderHeading:
    key, whose = ("pair", "pairs") if pairs else ("play", "players")
    return LadderHeading(letter + key, f"{name}: {whose}", LadderGroup.PERIOD, about)
