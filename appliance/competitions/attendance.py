"""Attendance statistics. These count every pair, named or not."""

import datetime
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import count

from appliance.competitions.ladders import Ladder, LadderGroup, LadderHeading, LadderRow, two_places
from appliance.competitions.season import Season
from appliance.model.members.membership import months_before

_DAY = datetime.timedelta(1)


def by_month(season: Season) -> Ladder:
    """Returns the average number of players at a session, month by month."""
    months = defaultdict(list)
    for night in season.history.nights:
        months[night.date.isoformat()[:7]].append(night.attendance)
    rows = [
        LadderRow((), two_places(Fraction(sum(each), len(each))), (len(each),), label=month)
        for month, each in months.items()
    ]
    about = "The average number of players at a session, in each month of each year."
    heading = LadderHeading("graph", "Players month by month", LadderGroup.CLUB, about)
    return _ladder(season, heading, ("Month", "Players", "Sessions"), rows)


def by_year(season: Season) -> Ladder:
    """Returns the attendance in each whole year, counting back from the season's last day."""
    history, rows = season.history, []
    for years in count() if history.nights else ():
        end, start = (months_before(history.until, 12 * each) for each in (years, years + 1))
        if years and history.nights[0].date >= start:
            break
        came = [history.nights[each].attendance for each in history.nights_in(start + _DAY, end)]
        tables = two_places(Fraction(sum(came), 4 * len(came))) if came else None
        rows.append(LadderRow((), sum(came), (len(came), tables), label=str(end.year)))
    about = (
        f"All the players at all the sessions in each year to {history.until.day} "
        f"{history.until:%B}. Whole years even out the seasons."
    )
    heading = LadderHeading("yearcompare", "Year on year", LadderGroup.CLUB, about)
    return _ladder(season, heading, ("Year", "Players", "Sessions", "Average tables"), rows[::-1])


def sit_outs(season: Season) -> Ladder:
    """Returns how often each direction sat out in two-winner sessions, year by year."""
    years: dict[int, Counter[int]] = defaultdict(Counter)
    for night in season.history.nights:
        sides = [each.direction for each in night.placings]
        ns, ew = sides.count("NS"), sides.count("EW")
        if ns and ew:
            years[night.date.year][(ns > ew) - (ns < ew)] += 1
    rows = [
        LadderRow((), each[1] + each[-1], (each[1], each[-1], each[0]), label=str(year))
        for year, each in years.items()
    ]
    about = "Which direction had to sit out, in the sessions that had two winners."
    heading = LadderHeading("sitout", "Sit-outs", LadderGroup.CLUB, about)
    columns = ("Year", "Sit-outs", "North–South", "East–West", "Neither")
    return _ladder(season, heading, columns, rows)


def _ladder(
    season: Season, heading: LadderHeading, columns: tuple[str, ...], rows: list[LadderRow]
) -> Ladder:
    dates = (datetime.date.min, season.history.until)
    return Ladder(heading, columns[0], columns[1], columns[2:], rows, dates=dates)
