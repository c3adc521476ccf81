"""Reads the keys of a KBS movement file: the global ones, and those of each table and relay."""

from dataclasses import dataclass, field
from typing import NamedTuple

from appliance.formats.movements.found import LineFault, whole_number
from appliance.model.text import listed, one_line

END_OF_DESCRIPTION = "DESCEND"

_GLOBAL = ("id", "rounds", "maxrounds", "bpr", "rnddesc", "maxplay")
_NEEDED = {
    "Table": ("ns", "ew", "board", "boardcode", "nscode", "ewcode"),
    "Relay": ("board", "boardcode"),
}
_OPTIONAL = {"Table": ("share", "sharecode", "nsdir", "ewdir"), "Relay": ()}


class KeyValue(NamedTuple):
    """A key's value, with its line number."""

    line: int
    text: str


@dataclass
class TableOrRelay:
    """A table or a relay, with its keys."""

    kind: str  # This is "Table" or "Relay".
    number: int
    line: int
    keys: dict[str, KeyValue] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.kind.lower()} {self.number}"


@dataclass
class MovementKeys:
    """Every key of a KBS movement file, and the faults found so far."""

    start: int  # This is the line that ends the description.
    settings: dict[str, KeyValue] = field(default_factory=dict)
    places: list[TableOrRelay] = field(default_factory=list)
    faults: list[LineFault] = field(default_factory=list)

    def of_kind(self, kind: str) -> list[TableOrRelay]:
        return sorted((p for p in self.places if p.kind == kind), key=lambda place: place.number)

    def fault(self, line: int, text: str) -> None:
        """Notes a fault on a line, unless it has been noted already."""
        if (fault := LineFault(line, text)) not in self.faults:
            self.faults.append(fault)

    def number(self, name: str, value: KeyValue) -> int:
        """Returns a value as a whole number, or else notes a fault and returns 0."""
        number = whole_number(value.text)
        if number is None:
            self.fault(value.line, f'{name} must be a whole number, not "{excerpt(value.text)}".')
        return number or 0


def excerpt(text: str) -> str:
    """Shortens text from the file, so that a message can quote it."""
    return one_line(text)[:30]


def read_keys(lines: list[str]) -> MovementKeys:
    """Reads the `key=value` lines that follow the description, and notes their faults."""
    stripped = [each.strip() for each in lines]
    keys = MovementKeys(stripped.index(END_OF_DESCRIPTION) + 1)
    substitutes: dict[str, KeyValue] = {}
    for line, text in enumerate(stripped[keys.start :], keys.start + 1):
        if not text or text.startswith("#"):
            continue
        key, equals, written = (part.strip() for part in text.partition("="))
        if not (key and equals):
            keys.fault(line, f'"{excerpt(text)}" is not of the form key=value.')
            continue
        value = KeyValue(line, written)
        if written.startswith("$"):
            if written[1:] not in substitutes:
                keys.fault(line, f"{excerpt(written)} has not been defined above.")
            value = KeyValue(line, substitutes.get(written[1:], value).text)
        if key in _NEEDED:
            keys.places.append(TableOrRelay(key, keys.number(key, value), line))
        elif (home := _scope_of(keys, key, line, substitutes)) is not None:
            if key in home:
                keys.fault(line, f"{excerpt(key)} was already given, on line {home[key].line}.")
            home.setdefault(key, value)
    _check_places(keys)
    return keys


def _scope_of(
    keys: MovementKeys, key: str, line: int, substitutes: dict[str, KeyValue]
) -> dict[str, KeyValue] | None:
    """Returns the dictionary in which a key belongs, or None after noting that it is misplaced.

    Any key that KBS does not know defines a substitute, for later use as `$key`.
    """
    if key in _GLOBAL:
        return keys.settings
    if key not in _NEEDED["Table"] + _OPTIONAL["Table"]:
        return substitutes
    place = keys.places[-1] if keys.places else None
    if place and key in _NEEDED[place.kind] + _OPTIONAL[place.kind]:
        return place.keys
    keys.fault(line, f"{key} must come under a Table line.")
    return None


def _check_places(keys: MovementKeys) -> None:
    for kind, needed in _NEEDED.items():
        previous = 0
        for place in keys.of_kind(kind):
            if place.number == previous:
                keys.fault(place.line, f"There is more than one {place}.")
            elif place.number != previous + 1:
                keys.fault(place.line, f"There is a {place}, but no {kind.lower()} {previous + 1}.")
            previous = place.number
            if absent := [key for key in needed if key not in place.keys]:
                keys.fault(place.line, f"{kind} {place.number} has no {listed(absent)}.")
    if not keys.of_kind("Table"):
        keys.fault(keys.start, "No Table line follows.")
