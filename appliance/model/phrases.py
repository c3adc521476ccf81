"""Phrases for lists, places and counts, which go in the placeholders of many messages.

A sentence whose verb or adjective agrees with the count is a `Message.plural` of its own instead.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from appliance.language import ENGLISH, Language
from appliance.messages import Figure, Message
from appliance.model.text import spans

_ENGLISH_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
# Translators: The places from first onwards. The last one's ending serves every higher number.
_PLACES = Message.in_context("places", "1st 2nd 3rd 4th")


def listed(items: Iterable[object]) -> Message:
    """Joins items as a list: `4`, `4 and 5`, `4, 5 and 6`."""
    *most, last = map(Message.of, items)
    if not most:
        return last
    # Translators: This ends a list, as in "4, 5 and 6".
    return Message("{most} and {last}", most=Message.joined(most, ", "), last=last)


def with_semicolons(items: Iterable[Message]) -> Message:
    """Joins items that may have commas of their own: `1 and 2; 3 and 4`."""
    every = list(items)
    # Translators: An item of a list, with the semicolon that follows it.
    ended = [Message("{item};", item=each) for each in every[:-1]]
    return Message.joined([*ended, *every[-1:]])


@dataclass(frozen=True)
class Ordinal:
    """A place in a ranking, which each language ends in its own way."""

    number: int

    def in_language(self, language: Language) -> str:
        number, places = self.number, _PLACES.in_language(language)
        if places == _PLACES.in_language(ENGLISH):
            is_teen = number % 100 in (11, 12, 13)
            return f"{number}{'th' if is_teen else _ENGLISH_ENDINGS.get(number % 10, 'th')}"
        return re.sub(r"\d+", str(number), places.split()[: max(number, 1)][-1])


def ordinal(number: int) -> Message:
    """Writes a place: `1st`, `12th`, `23rd`."""
    return Message.of(Ordinal(number))


def with_thousands(number: int) -> Figure:
    """Writes a large number: `2,500`."""
    return Figure(f"{number:,}")


def size_in_words(size: int) -> Message:
    """Writes a number of bytes: `256 kB`, `4 MB`."""
    if size >= 2**20:
        return Message("{size} MB", size=size // 2**20)
    return Message("{size} kB", size=size // 2**10)


def tables_in_words(size: float) -> Message:
    """Writes the size of a room: `7 tables`, `7½ tables`."""
    return table_count(int(size)) if size % 1 == 0 else Message("{whole}½ tables", whole=int(size))


def board_ranges(boards: Collection[int]) -> Message:
    """Names boards by their ranges: `board 4`, `boards 5–6 and 9–12`."""
    return boards_named(len(boards), listed(spans(boards)))


def board_numbers(boards: Collection[object]) -> Message:
    """Names each board: `board 4`, `boards 4, 5 and 6`."""
    return boards_named(len(boards), listed(boards))


def boards_named(count: int, numbers: Message | str) -> Message:
    """Puts `board` or `boards` before numbers that are already written."""
    return Message.plural("board {numbers}", "boards {numbers}", count=count, numbers=numbers)


def round_ranges(rounds: Collection[int]) -> Message:
    return _rounds(len(rounds), listed(spans(rounds)))


def round_numbers(rounds: Collection[object]) -> Message:
    return _rounds(len(rounds), listed(rounds))


def _rounds(count: int, numbers: Message) -> Message:
    return Message.plural("round {numbers}", "rounds {numbers}", count=count, numbers=numbers)


def table_ranges(tables: Collection[int]) -> Message:
    return _tables(len(tables), listed(spans(tables)))


def table_numbers(tables: Collection[object]) -> Message:
    return _tables(len(tables), listed(tables))


def _tables(count: int, numbers: Message) -> Message:
    return Message.plural("table {numbers}", "tables {numbers}", count=count, numbers=numbers)


def pair_numbers(pairs: Collection[object]) -> Message:
    numbers = listed(pairs)
    return Message.plural("pair {numbers}", "pairs {numbers}", count=len(pairs), numbers=numbers)


def team_numbers(teams: Collection[object]) -> Message:
    numbers = listed(teams)
    return Message.plural("team {numbers}", "teams {numbers}", count=len(teams), numbers=numbers)


def player_numbers(players: Collection[object]) -> Message:
    count, numbers = len(players), listed(players)
    return Message.plural("player {numbers}", "players {numbers}", count=count, numbers=numbers)


def board_count(count: int) -> Message:
    return Message.plural("{count} board", "{count} boards", count=count)


def round_count(count: int) -> Message:
    return Message.plural("{count} round", "{count} rounds", count=count)


def table_count(count: int) -> Message:
    return Message.plural("{count} table", "{count} tables", count=count)


def pair_count(count: int) -> Message:
    return Message.plural("{count} pair", "{count} pairs", count=count)


def team_count(count: int) -> Message:
    return Message.plural("{count} team", "{count} teams", count=count)


def player_count(count: int) -> Message:
    return Message.plural("{count} player", "{count} players", count=count)


def session_count(count: int) -> Message:
    return Message.plural("{count} session", "{count} sessions", count=count)


def result_count(count: int) -> Message:
    return Message.plural("{count} result", "{count} results", count=count)
