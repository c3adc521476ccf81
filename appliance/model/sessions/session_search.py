"""Finding a session from what somebody remembers of it."""

import datetime
import re

from appliance.model.sessions.session import Details
from appliance.model.text import folded

_MONTHS = "january february march april may june july august september october november december"
_DAYS = "monday tuesday wednesday thursday friday saturday sunday"
_IN_FIGURES = re.compile(r"(\d{1,4})[-/.](\d{1,4})(?:[-/.](\d{1,4})?)?,?", re.ASCII)
_DAY_OF_MONTH = re.compile(r"(\d{1,2})(?:st|nd|rd|th)?", re.ASCII)
_STOP_WORDS = {"the", "of", "on", "in"}


def matches(details: Details, query: str) -> bool:
    """Whether every word of the query fits the title, the director, the scorer or the date."""
    date = details.date
    named = f"{details.title} {details.suffix} {details.director} {details.scorer}"
    dated = [_MONTHS.split()[date.month - 1], _DAYS.split()[date.weekday()]]
    words = [*folded(named).split(), *dated, *(["practice"] if details.practice else [])]

    def fits(typed: str) -> bool:
        if day := _DAY_OF_MONTH.fullmatch(typed):
            return int(day[1]) == date.day or typed in words
        if typed.isdigit():
            return details.key.startswith(typed) or typed in words
        return typed in _STOP_WORDS or any(word.startswith(typed) for word in words)

    return all(
        _is_date(figures, date) or typed in named
        if (figures := _IN_FIGURES.fullmatch(typed))
        else all(map(fits, folded(typed.replace("_", " ")).split()))
        for typed in query.split()
    )


def _is_date(figures: re.Match[str], date: datetime.date) -> bool:
    """Whether the figures give that date.

    They may be written as `3/3`, `03.03.26`, `3-3-2026`, `3/2026`, `2026-03` or `2026-03-03`.
    """
    numbers = tuple(int(each) for each in figures.groups() if each)
    day, month, year = date.day, date.month, date.year
    return numbers in (
        (day, month),
        (day, month, year),
        (day, month, year % 100),
        (month, year),
        (year, month),
        (year, month, day),
    )
