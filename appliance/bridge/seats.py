"""The four seats and the two sides."""

from enum import StrEnum


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def words(self) -> str:
        return "North–South" if self is Side.NS else "East–West"

    @property
    def other(self) -> "Side":
        return Side.EW if self is Side.NS else Side.NS

    @property
    def seats(self) -> tuple["Seat", "Seat"]:
        return Seat(self[0]), Seat(self[1])


class Seat(StrEnum):
    """In clockwise order."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @property
    def side(self) -> Side:
        return Side.NS if self in "NS" else Side.EW

    @property
    def word(self) -> str:
        return self.name.title()

    def after(self, places: int = 1) -> "Seat":
        """So many places clockwise: one is the left-hand opponent, and two is partner."""
        return _CLOCKWISE[(_CLOCKWISE.index(self) + places) % 4]

    def places_to(self, other: "Seat") -> int:
        return (_CLOCKWISE.index(other) - _CLOCKWISE.index(self)) % 4


_CLOCKWISE = tuple(Seat)
