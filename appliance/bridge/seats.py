"""The four seats and the two sides."""

from enum import StrEnum

from appliance.bridge.letters import SEAT_LETTERS
from appliance.language import Language
from appliance.messages import Message


class Side(StrEnum):
    """North-South or East-West."""

    NS = "NS"
    EW = "EW"

    @property
    def words(self) -> Message:
        return Message("North–South") if self is Side.NS else Message("East–West")

    @property
    def letters(self) -> Message:
        """Its two seats' letters, with a dash: `N–S`."""
        return Message.joined(map(Message.of, self.seats), "–")

    def in_language(self, language: Language) -> str:
        return (Message("NS") if self is Side.NS else Message("EW")).in_language(language)

    @property
    def other(self) -> "Side":
        return Side.EW if self is Side.NS else Side.NS

    @property
    def seats(self) -> tuple["Seat", "Seat"]:
        return Seat(self[0]), Seat(self[1])


class Seat(StrEnum):
    """The four seats, in clockwise order."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @property
    def side(self) -> Side:
        return _SIDES[self]

    @property
    def word(self) -> Message:
        return _SEAT_WORDS[self]

    @property
    def english_word(self) -> str:
        """Its name as other programs' files have it: `North`."""
        return self.name.title()

    def in_language(self, language: Language) -> str:
        return SEAT_LETTERS[self].in_language(language)

    def after(self, places: int = 1) -> "Seat":
        """Returns the seat that many places clockwise: 1 is left-hand opponent, 2 is partner."""
        return _CLOCKWISE[(_CLOCKWISE.index(self) + places) % 4]

    def places_to(self, other: "Seat") -> int:
        """Returns how many places clockwise the other seat is."""
        return (_CLOCKWISE.index(other) - _CLOCKWISE.index(self)) % 4


_CLOCKWISE = tuple(Seat)
_SEAT_WORDS = {
    Seat.NORTH: Message("North"),
    Seat.EAST: Message("East"),
    Seat.SOUTH: Message("South"),
    Seat.WEST: Message("West"),
}
_SIDES = {seat: side for side in Side for seat in side.seats}
