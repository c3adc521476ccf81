"""A competition as it is shown: rows in order, with their columns."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from appliance.competitions.results_history import Players
from appliance.messages import NO_MESSAGE, Message
from appliance.model.people.person import PersonId

LadderCell = str | int | Decimal | datetime.date | None


class LadderGroup(Enum):
    """The groups in which the index lists competitions, in order."""

    OWN = auto()
    FORM = auto()
    PERIOD = auto()
    RECORDS = auto()
    PLAYERS = auto()
    CLUB = auto()

    @property
    def heading(self) -> Message:
        return {
            LadderGroup.OWN: Message("The club’s own"),
            LadderGroup.FORM: Message("Current form"),
            LadderGroup.PERIOD: Message("Ladders"),
            LadderGroup.RECORDS: Message("Records"),
            LadderGroup.PLAYERS: Message("Look up a player"),
            LadderGroup.CLUB: Message("The club"),
        }[self]


class CountedResult(NamedTuple):
    """One of the results that count towards a row. `was` is its value before it decayed."""

    date: datetime.date
    value: int | Decimal
    partner: PersonId | None = None
    was: int | Decimal | None = None


class LadderRow(NamedTuple):
    """One row of a ladder, usually for a player or a pair."""

    who: Players
    value: int | Decimal
    cells: tuple[LadderCell, ...] = ()
    qualified: bool = True
    counted: tuple[CountedResult, ...] = ()
    label: str = ""  # This names a row that is about nobody, such as a month.
    latest: bool = False
    place: int | None = None
    tied: bool = False


class LadderHeading(NamedTuple):
    """A competition's name and description."""

    key: str  # This names its page. A standard competition has the key that KBS gives it.
    name: Message
    group: LadderGroup
    about: Message  # These are its rules, in sentences.
    # The index shows this phrase for a list that has no leader to name.
    tagline: Message = NO_MESSAGE


@dataclass(frozen=True)
class Ladder:
    """A competition's table, ready to be shown."""

    heading: LadderHeading
    whose: Message  # This is the heading of the column of names.
    value: Message
    columns: tuple[Message, ...]  # There is one heading for each of a row's cells.
    rows: list[LadderRow]
    dates: tuple[datetime.date, datetime.date] = field(kw_only=True)


def two_places(figure: Fraction) -> Decimal:
    """Rounds to two decimal places. An exact half goes to the even digit, as in KBS."""
    return Decimal(round(100 * figure)).scaleb(-2)


def rank_rows(
    rows: Iterable[tuple[Fraction | Decimal | int, LadderRow]],
    order: Callable[[Players], list[str]],
) -> list[LadderRow]:
    """Sorts the rows by their figures, qualified ones first, and gives each its place.

    Rows that tie share a place, and are sorted by `order`.
    """

    def merit(
        each: tuple[Fraction | Decimal | int, LadderRow],
    ) -> tuple[bool, Fraction | Decimal | int]:
        return each[1].qualified, each[0]

    by_name = sorted(rows, key=lambda each: order(each[1].who))
    found: list[LadderRow] = []
    for _, equals in groupby(sorted(by_name, key=merit, reverse=True), merit):
        sharing, place = [row for _, row in equals], len(found) + 1
        found += [row._replace(place=place, tied=len(sharing) > 1) for row in sharing]
    return found
