"""The four seats and the two sides."""

from enum import StrEnum


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def words(self) -> str:
        return "North–South" if self is Side.NS else "East–West"


class Seat(StrEnum):
    """In clockwise order."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @property
    def side(self) -> Side:
        return Side.NS if self in "NS" else Side.EW
