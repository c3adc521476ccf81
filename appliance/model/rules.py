"""How a session is scored. docs/scoring.md states each rule."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.errors import InvalidError


class Method(StrEnum):
    MATCHPOINTS = "matchpoints"
    BUTLER = "butler"
    CROSS_IMPS = "cross_imps"
    AGGREGATE = "aggregate"

    @property
    def words(self) -> str:
        return _METHODS[self][0]

    @property
    def unit(self) -> "Unit":
        return _METHODS[self][1]


class Unit(StrEnum):
    MATCHPOINTS = "matchpoints"
    IMPS = "imps"
    POINTS = "points"

    @property
    def words(self) -> str:
        return "IMPs" if self is Unit.IMPS else str(self)


_METHODS = {
    Method.MATCHPOINTS: ("Matchpoints", Unit.MATCHPOINTS),
    Method.BUTLER: ("Butler IMPs", Unit.IMPS),
    Method.CROSS_IMPS: ("Cross-IMPs", Unit.IMPS),
    Method.AGGREGATE: ("Aggregate", Unit.POINTS),
}


class Pooling(StrEnum):
    """Which sections are scored as one field."""

    AUTO = "auto"  # those that have a board number in common
    TOGETHER = "together"
    APART = "apart"


class Handicaps(StrEnum):
    OFF = "off"
    TYPED = "typed"
    HISTORY = "history"


@dataclass(frozen=True)
class Rules:
    """What differs from one kind of night to another."""

    method: Method = Method.MATCHPOINTS
    boards: int = 24  # about how many each pair should play
    winners: int | None = None  # None leaves it to the movement
    masterpoints: bool = True
    handicaps: Handicaps = Handicaps.OFF
    stratified: bool = False
    sections: Pooling = Pooling.AUTO


class ShortBoards(StrEnum):
    """For a board with fewer real scores than the others."""

    NEUBERG = "neuberg"
    HAND = "hand"


class Scale(StrEnum):
    CLUB = "club"
    DISTRICT = "district"
    COUNTY = "county"
    REGIONAL = "regional"
    NATIONAL = "national"


@dataclass(frozen=True)
class Conventions:
    """The finer points, which a club settles once. Each session keeps its own copy."""

    short_boards: ShortBoards = ShortBoards.NEUBERG
    small_groups: bool = True
    butler_drop: int | None = None  # from each end. None is one, from four scores or more
    average_imps: int = 2  # what average plus is worth
    average_points: int = 100  # the same at aggregate, above the board's mean
    scale: Scale = Scale.CLUB
    ums_code: str = "10"  # the EBU's charging code for an ordinary club session

    def check(self) -> None:
        for name, what, least, most in (
            ("butler_drop", "number of scores to drop from each end", 0, 10),
            ("average_imps", "value of average plus in IMPs", 1, 10),
            ("average_points", "value of average plus in points", 10, 1000),
        ):
            value = getattr(self, name)
            if value is not None and not least <= value <= most:
                raise InvalidError(f"The {what} must be from {least} to {most}.", field=name)
