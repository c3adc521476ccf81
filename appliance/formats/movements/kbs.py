"""Reads KBS's movement files, which say where pairs and boards start and how they move."""

import re
from collections import Counter
from collections.abc import Iterator

from appliance.formats.movements.found import LineFault, ParsedMovement, with_line_numbers
from appliance.formats.movements.kbs_keys import (
    END_OF_DESCRIPTION,
    KeyValue,
    MovementKeys,
    TableOrRelay,
    excerpt,
    read_keys,
)
from appliance.model.schedule.movement_template import NO_BOARDS, Meeting, MovementOrigin, Rounds
from appliance.model.text import listed, one_line
from appliance.movements import checks, own_movements
from appliance.movements.choices import MOST_BOARDS_PER_ROUND

_CODE = re.compile(r"([NETR])(?:(=)|([+-])([0-9]{0,3})|([0-9]{1,3}))")
_HOLDS = {"N": ("ns", "nscode"), "E": ("ew", "ewcode"), "T": ("board", "boardcode")}
_WORDS = {"N": "table {} North–South", "E": "table {} East–West", "T": "table {}", "R": "relay {}"}

# This is a seat or a place for boards, as a letter of `_WORDS` and a number.
_Spot = tuple[str, int]


def recognises(lines: list[str]) -> bool:
    return any(re.match(rf"\s*({END_OF_DESCRIPTION}\s*$|[a-z]+code=)", each) for each in lines)


def read(lines: list[str], file_name: str) -> ParsedMovement:
    """Reads a movement, or the faults in it.

    It is named after its file, as in KBS, and after the first line of its description.
    """
    words = next((one_line(each) for each in lines if each.strip()), "")
    name = file_name if words == END_OF_DESCRIPTION else f"{file_name}: {words}"
    if END_OF_DESCRIPTION not in map(str.strip, lines):
        said = f"No line says {END_OF_DESCRIPTION}, which must end the description."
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
                keys.fault(value.line, f"{key} must be from 1 to {most}.")
    usual = given.get("rounds", given.get("maxrounds"))
    for key, number in (("rounds", usual), ("bpr", given.get("bpr"))):
        if number is None:
            keys.fault(keys.start, f"No line below gives {key}.")
    most = given.get("maxrounds", usual or 0)
    if usual and most and usual > most:
        keys.fault(keys.settings["rounds"].line, f"rounds is more than maxrounds, which is {most}.")
    return usual or 0, most, given.get("bpr", 0)


def _check(keys: MovementKeys, rounds: Rounds, length: int) -> None:
    if keys.faults:
        return
    lines = {place.number: place.line for place in keys.of_kind("Table")}
    faults = checks.faults(rounds)
    allowed = keys.number("maxplay", keys.settings.get("maxplay", KeyValue(0, "1")))
    met: Counter[tuple[int, ...]] = Counter()
    for round, meetings in enumerate(rounds, 1):
        for table, each in enumerate(meetings, 1):
            met[pairs := tuple(sorted(each[:2]))] += all(each)
            if all(each) and met[pairs] > allowed:
                said = f"Pairs {listed(pairs)} meet again, and maxplay is {allowed}."
                faults.append(checks.Fault(said, round, table))
    keys.faults += with_line_numbers(faults, lines, keys.start)
    if length * max(each.board_set for row in rounds for each in row) > checks.HIGHEST_BOARD:
        keys.fault(keys.settings["bpr"].line, f"It needs more than {checks.HIGHEST_BOARD} boards.")


class _RoundBuilder:
    """Works out a movement's rounds from its starting places and its moves.

    The constructor notes every fault in the values. Only a file with none can be played through.
    """

    def __init__(self, keys: MovementKeys, usual: int, most: int) -> None:
        self._keys, self._most = keys, most
        self._tables = keys.of_kind("Table")
        self._counts = {"R": len(keys.of_kind("Relay"))} | dict.fromkeys("NET", len(self._tables))
        self._holding: dict[_Spot, int] = {}
        # Each spot's moves are kept with the number of the line that gives them.
        self._moves: dict[_Spot, tuple[int, list[_Spot]]] = {}
        for place in keys.places:
            for letter, (key, code) in _HOLDS.items():
                spot = ("R" if place.kind == "Relay" else letter, place.number)
                if key in place.keys:
                    self._holding[spot] = keys.number(key, place.keys[key])
                if code in place.keys and (key != "board" or self._holding.get(spot)):
                    line = place.keys[code].line
                    texts = self._entries(code, place.keys[code], usual if spot[0] == "R" else most)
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
                    Meeting(holding["N", t], holding["E", t], holding["T", shares[round - 1] or t])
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
            what = "pairs" if to[0] in "NE" else "sets"
            if to not in self._moves:
                self._keys.fault(line, f"A set is sent to {_named(to)}, which has board=0.")
            elif to in after:
                self._keys.fault(line, f"After round {round}, two {what} go to {_named(to)}.")
            after[to] = holding[spot]
        for spot in sorted(self._moves.keys() - after.keys()):
            said = f"After round {round}, nothing comes to {_named(spot)}."
            self._keys.fault(self._moves[spot][0], said)
        return after

    def _entries(self, key: str, value: KeyValue, rounds: int) -> list[str]:
        """Splits a value into entries: one for all the rounds, or one for each move."""
        entries = value.text.split()
        if value.text.startswith("$"):  # An undefined name has been noted as a fault already.
            return []
        if not entries or (self._most and len(entries) not in (1, self._most - 1, rounds - 1)):
            said = f"{key} needs 1 entry or {self._most - 1}, and has {len(entries)}."
            self._keys.fault(value.line, said)
        return entries

    def _destination(self, spot: _Spot, text: str, line: int) -> _Spot:
        match = _CODE.fullmatch(text)
        if not match or (match[1] in "NE") != (spot[0] in "NE"):
            like = "N=, E+, E-2 or N3" if spot[0] in "NE" else "T-, T+2, T3 or R1"
            self._keys.fault(line, f'"{excerpt(text)}" is not a move such as {like}.')
            return spot
        letter, _, sign, steps, number = match.groups()
        if number is None and "R" in (letter, spot[0]) and text != "R=":
            self._keys.fault(line, f'"{text}": a move to or from a relay must give a number.')
        elif number is None:
            step = int(f"{sign}{steps or 1}") if sign else 0
            return letter, (spot[1] + step - 1) % max(1, self._counts[letter]) + 1
        elif not 1 <= int(number) <= self._counts[letter]:
            self._keys.fault(
                line,
                f'"{text}": there is no {"relay" if letter == "R" else "table"} {int(number)}.',
            )
        return letter, int(number or 0)

    def _sharing(self, place: TableOrRelay) -> list[int]:
        """Returns, for each round, the table whose boards this one plays, or 0 for its own."""
        first, later = (
            place.keys.get(key, KeyValue(place.line, "0")) for key in ("share", "sharecode")
        )
        entries = self._entries("sharecode", later, self._most)
        values = [first, *(KeyValue(later.line, each) for each in entries)]
        tables = [self._keys.number("The table to share with", each) for each in values]
        for table, value in zip(tables, values, strict=True):
            if table > len(self._tables):
                self._keys.fault(value.line, f"There is no table {table} to share with.")
        return tables + tables[-1:] * (self._most - len(tables))

    def _check_sets(self) -> None:
        starts = sorted(self._starting_sets())
        numbers = {number for number, _ in starts}
        for index, (number, line) in enumerate(starts):
            if index and number == starts[index - 1][0]:
                self._keys.fault(line, f"Set {number} starts in two places.")
            elif number > 1 and number - 1 not in numbers:
                self._keys.fault(line, f"There is a set {number}, but no set {number - 1}.")

    def _starting_sets(self) -> Iterator[tuple[int, int]]:
        for place in self._keys.places:
            value = place.keys.get("board")
            if value and (number := self._keys.number("board", value)):
                yield number, value.line


def _named(spot: _Spot) -> str:
    return _WORDS[spot[0]].format(spot[1])
