"""Reads KBS's movement files, which say where pairs and boards start and how they move."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from appliance.formats.movements.found import (
    TOO_MANY_BOARDS,
    LineFault,
    ParsedMovement,
    with_line_numbers,
)
from appliance.formats.movements.kbs_keys import (
    END_OF_DESCRIPTION,
    KeyValue,
    MovementKeys,
    PlaceKind,
    TableOrRelay,
    excerpt,
    place_name,
    read_keys,
)
from appliance.messages import Message
from appliance.model.phrases import listed
from appliance.model.schedule.movement_template import NO_BOARDS, Meeting, MovementOrigin, Rounds
from appliance.model.text import one_line
from appliance.movements import checks, own_movements
from appliance.movements.choices import MOST_BOARDS_PER_ROUND

_CODE = re.compile(r"([NETR])(?:(=)|([+-])([0-9]{0,3})|([0-9]{1,3}))")


class _SpotKind(StrEnum):
    """The kinds of seat or place for boards, by the letters that a move uses for them."""

    NS = "N"
    EW = "E"
    TABLE = "T"
    RELAY = "R"

    @property
    def is_seat(self) -> bool:
        return self in (_SpotKind.NS, _SpotKind.EW)


class _Spot(NamedTuple):
    """A seat, or a place for boards."""

    kind: _SpotKind
    number: int

    @property
    def name(self) -> Message:
        if self.kind is _SpotKind.NS:
            return Message("table {number} North–South", number=self.number)
        if self.kind is _SpotKind.EW:
            return Message("table {number} East–West", number=self.number)
        return place_name(_place_kind(self.kind), self.number)


# Each spot has a key for what starts there, and another for where that moves.
_HOLDS = {
    _SpotKind.NS: ("ns", "nscode"),
    _SpotKind.EW: ("ew", "ewcode"),
    _SpotKind.TABLE: ("board", "boardcode"),
}


def recognises(lines: list[str]) -> bool:
    return any(re.match(rf"\s*({END_OF_DESCRIPTION}\s*$|[a-z]+code=)", each) for each in lines)


def read(lines: list[str], file_name: str) -> ParsedMovement:
    """Reads a movement, or the faults in it.

    It is named after its file, as in KBS, and after the first line of its description.
    """
    words = next((one_line(each) for each in lines if each.strip()), "")
    name = file_name if words == END_OF_DESCRIPTION else f"{file_name}: {words}"
    if END_OF_DESCRIPTION not in map(str.strip, lines):
        said = Message(
            "No line says {keyword}, which must end the description.", keyword=END_OF_DESCRIPTION
        )
        return ParsedMovement(file_name, 1, None, (LineFault(1, said),))
    keys = read_keys(lines)
    usual, most, length = _lengths(keys)
    reader = _RoundBuilder(keys, usual, most)
    if not keys.faults:
        rounds = reader.play()
        _check(keys, rounds, length)
    if keys.faults:
        return ParsedMovement(name, 1, None, tuple(sorted(keys.faults, key=lambda each: each.line)))
    return ParsedMovement(
        name, 1, own_movements.pairs_template(name, rounds, MovementOrigin.KBS, length, usual)
    )


def _lengths(keys: MovementKeys) -> tuple[int, int, int]:
    """Returns the usual number of rounds, the most rounds, and the boards in each round."""
    given = {}
    for key, most in (
        ("rounds", checks.MOST_ROUNDS),
        ("maxrounds", checks.MOST_ROUNDS),
        ("bpr", MOST_BOARDS_PER_ROUND),
    ):
        if value := keys.settings.get(key):
            given[key] = min(most, keys.number(key, value))
            if value.text.isdecimal() and not 1 <= int(value.text[:9]) <= most:
                keys.fault(
                    value.line, Message("{key} must be from 1 to {most}.", key=key, most=most)
                )
    usual = given.get("rounds", given.get("maxrounds"))
    for key, number in (("rounds", usual), ("bpr", given.get("bpr"))):
        if number is None:
            keys.fault(keys.start, Message("No line below gives {key}.", key=key))
    most = given.get("maxrounds", usual or 0)
    if usual and most and usual > most:
        keys.fault(
            keys.settings["rounds"].line,
            # Translators: "rounds" and "maxrounds" are words in the file, and stay as they are.
            Message("rounds is more than maxrounds, which is {most}.", most=most),
        )
    return usual or 0, most, given.get("bpr", 0)


def _check(keys: MovementKeys, rounds: Rounds, length: int) -> None:
    if keys.faults:
        return
    lines = {place.number: place.line for place in keys.of_kind(PlaceKind.TABLE)}
    faults = checks.faults(rounds)
    allowed = keys.number("maxplay", keys.settings.get("maxplay", KeyValue(0, "1")))
    met: Counter[tuple[int, ...]] = Counter()
    for round, meetings in enumerate(rounds, 1):
        for table, each in enumerate(meetings, 1):
            if not all(each):
                continue
            pairs = tuple(sorted(each[:2]))
            met[pairs] += 1
            if met[pairs] > allowed:
                # Translators: "maxplay" is a word in the file, and stays as it is.
                said = Message(
                    "Pairs {pairs} meet again, and maxplay is {allowed}.",
                    pairs=listed(pairs),
                    allowed=allowed,
                )
                faults.append(checks.Fault(said, round, table))
    keys.faults += with_line_numbers(faults, lines, keys.start)
    if length * max(each.board_set for row in rounds for each in row) > checks.HIGHEST_BOARD:
        keys.fault(keys.settings["bpr"].line, TOO_MANY_BOARDS)


class _RoundBuilder:
    """Works out a movement's rounds from its starting places and its moves.

    The constructor notes every fault in the values. Only a file with none can be played through.
    """

    def __init__(self, keys: MovementKeys, usual: int, most: int) -> None:
        self._keys, self._most = keys, most
        self._tables = keys.of_kind(PlaceKind.TABLE)
        self._counts = {kind: len(keys.of_kind(kind)) for kind in PlaceKind}
        self._holding: dict[_Spot, int] = {}
        # Each spot's moves are kept with the number of the line that gives them.
        self._moves: dict[_Spot, tuple[int, list[_Spot]]] = {}
        for place in keys.places:
            is_relay = place.kind is PlaceKind.RELAY
            for kind, (key, code) in _HOLDS.items():
                spot = _Spot(_SpotKind.RELAY if is_relay else kind, place.number)
                if key in place.keys:
                    self._holding[spot] = keys.number(key, place.keys[key])
                if code in place.keys and (key != "board" or self._holding.get(spot)):
                    line = place.keys[code].line
                    texts = self._entries(code, place.keys[code], usual if is_relay else most)
                    self._moves[spot] = (
                        line,
                        [self._destination(spot, each, line) for each in texts],
                    )
        self._shares = [self._sharing(place) for place in self._tables]
        self._check_sets()

    def play(self) -> Rounds:
        holding, rounds = self._holding, []
        for round in range(1, self._most + 1):
            rounds.append(
                tuple(
                    Meeting(
                        holding[_Spot(_SpotKind.NS, t)],
                        holding[_Spot(_SpotKind.EW, t)],
                        holding[_Spot(_SpotKind.TABLE, shares[round - 1] or t)],
                    )
                    for t, shares in enumerate(self._shares, 1)
                )
            )
            if round < self._most:
                holding = self._moved(holding, round)
            if self._keys.faults:
                break
        return tuple(rounds)

    def _moved(self, holding: dict[_Spot, int], round: int) -> dict[_Spot, int]:
        after = {spot: NO_BOARDS for spot in holding if spot not in self._moves}
        for spot, (line, moves) in self._moves.items():
            to = moves[min(round, len(moves)) - 1]
            if to not in self._moves:
                self._keys.fault(
                    line,
                    # Translators: A set of boards. "board=0" is in the file, and stays as it is.
                    Message("A set is sent to {place}, which has board=0.", place=to.name),
                )
            elif to in after:
                if to.kind.is_seat:
                    said = Message(
                        "After round {round}, two pairs go to {seat}.", round=round, seat=to.name
                    )
                else:
                    said = Message(
                        "After round {round}, two sets go to {place}.", round=round, place=to.name
                    )
                self._keys.fault(line, said)
            after[to] = holding[spot]
        for spot in sorted(self._moves.keys() - after.keys()):
            said = Message(
                "After round {round}, nothing comes to {place}.", round=round, place=spot.name
            )
            self._keys.fault(self._moves[spot][0], said)
        return after

    def _entries(self, key: str, value: KeyValue, rounds: int) -> list[str]:
        """Splits a value into entries: one for all the rounds, or one for each move."""
        entries = value.text.split()
        if value.text.startswith("$"):  # An undefined name has been noted as a fault already.
            return []
        if not entries or (self._most and len(entries) not in (1, self._most - 1, rounds - 1)):
            said = Message(
                "{key} needs 1 entry or {needed}, and has {found}.",
                key=key,
                needed=self._most - 1,
                found=len(entries),
            )
            self._keys.fault(value.line, said)
        return entries

    def _destination(self, spot: _Spot, text: str, line: int) -> _Spot:
        match = _CODE.fullmatch(text)
        if not match or _SpotKind(match[1]).is_seat != spot.kind.is_seat:
            if spot.kind.is_seat:
                # Translators: The examples are from a file, and stay as they are.
                said = Message(
                    '"{text}" is not a move such as N=, E+, E-2 or N3.', text=excerpt(text)
                )
            else:
                # Translators: The examples are from a file, and stay as they are.
                said = Message(
                    '"{text}" is not a move such as T-, T+2, T3 or R1.', text=excerpt(text)
                )
            self._keys.fault(line, said)
            return spot
        letter, _, sign, steps, number = match.groups()
        kind = _SpotKind(letter)
        places = self._counts[_place_kind(kind)]
        if number is None and _SpotKind.RELAY in (kind, spot.kind) and text != "R=":
            self._keys.fault(
                line, Message('"{text}": a move to or from a relay must give a number.', text=text)
            )
        elif number is None:
            step = int(f"{sign}{steps or 1}") if sign else 0
            return _Spot(kind, (spot.number + step - 1) % max(1, places) + 1)
        elif not 1 <= int(number) <= places:
            place = place_name(_place_kind(kind), int(number))
            self._keys.fault(
                line,
                # Translators: {place} is such as "table 4" or "relay 1".
                Message('"{text}": there is no {place}.', text=text, place=place),
            )
        return _Spot(kind, int(number or 0))

    def _sharing(self, place: TableOrRelay) -> list[int]:
        """Returns, for each round, the table whose boards this one plays, or 0 for its own."""
        first, later = (
            place.keys.get(key, KeyValue(place.line, "0")) for key in ("share", "sharecode")
        )
        entries = self._entries("sharecode", later, self._most)
        values = [first, *(KeyValue(later.line, each) for each in entries)]
        tables = [self._keys.number(Message("The table to share with"), each) for each in values]
        for table, value in zip(tables, values, strict=True):
            if table > len(self._tables):
                self._keys.fault(
                    value.line, Message("There is no table {table} to share with.", table=table)
                )
        return tables + tables[-1:] * (self._most - len(tables))

    def _check_sets(self) -> None:
        starts = sorted(self._starting_sets())
        numbers = {number for number, _ in starts}
        for index, (number, line) in enumerate(starts):
            if index and number == starts[index - 1][0]:
                self._keys.fault(line, Message("Set {number} starts in two places.", number=number))
            elif number > 1 and number - 1 not in numbers:
                self._keys.fault(
                    line,
                    Message(
                        "There is a set {number}, but no set {missing}.",
                        number=number,
                        missing=number - 1,
                    ),
                )

    def _starting_sets(self) -> Iterator[tuple[int, int]]:
        for place in self._keys.places:
            value = place.keys.get("board")
            if value and (number := self._keys.number("board", value)):
                yield number, value.line


def _place_kind(kind: _SpotKind) -> PlaceKind:
    return PlaceKind.RELAY if kind is _SpotKind.RELAY else PlaceKind.TABLE
