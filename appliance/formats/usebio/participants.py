"""The pairs of a USEBIO file, whose numbers may repeat between sections or directions."""

from collections import defaultdict
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from appliance.bridge.seats import Side
from appliance.errors import InvalidError
from appliance.formats.usebio.lines import text_of
from appliance.model.people import Person


@dataclass(frozen=True)
class ListedPair:
    id: str
    section: str
    number: str
    direction: Side | None
    players: tuple[Person | None, ...]
    element: Element


class Participants:
    def __init__(self) -> None:
        self.pairs: list[ListedPair] = []
        self._by_number: dict[str, list[ListedPair]] = defaultdict(list)

    def add(self, section: str, element: Element) -> None:
        number = text_of(element, "PAIR_NUMBER")
        if not number:
            raise InvalidError("A PAIR has no PAIR_NUMBER.")
        written = "".join(filter(str.isalpha, text_of(element, "DIRECTION").upper()))
        direction = Side(written) if written in tuple(Side) else None
        namesakes = self._by_number[_key(number)]
        if any((each.section, each.direction) == (section, direction) for each in namesakes):
            raise InvalidError(f"Pair {number} is listed twice.")
        pair_id = str(len(self.pairs))
        pair = ListedPair(pair_id, section, number, direction, _players(pair_id, element), element)
        namesakes.append(pair)
        self.pairs.append(pair)

    def find(self, section: str, number: str, side: Side) -> ListedPair:
        """The pair meant by a number on a traveller line."""
        found = self._by_number.get(_key(number), [])
        found = [each for each in found if each.section == section] or found
        if len(found) > 1:
            found = [each for each in found if each.direction is side]
        if len(found) != 1:
            raise InvalidError(f'Pair "{number}" is not among the participants.')
        return found[0]

    def label(self, pair: ListedPair) -> str:
        """Its number, with its section in front where another section uses that number."""
        sections = {each.section for each in self._by_number[_key(pair.number)]}
        return f"{pair.section}{pair.number}" if len(sections) > 1 else pair.number


def _key(number: str) -> str:
    return number.upper().replace(" ", "").lstrip("0")


def _players(pair_id: str, pair: Element) -> tuple[Person | None, ...]:
    named: list[Person | None] = []
    for player in pair.iterfind("PLAYER"):
        if name := text_of(player, "PLAYER_NAME"):
            forename, _, surname = name.rpartition(" ")
            national_id = text_of(player, "NATIONAL_ID_NUMBER")
            named.append(Person(f"{pair_id}/{len(named)}", forename, surname, national_id))
    return (*named, *[None] * (2 - len(named)))
