"""Finding what is missing from a section that is scored from travellers alone.

With no movement, nothing says which results to expect. Counting lines is not enough either: at a
half table, or in a Howell that is cut short, boards and pairs rightly have different numbers of
them. But two things hold in every movement:

- The boards of a set go round together, so the same pairs play all of them.
- The same number of tables is in play in every round.

A whole round that is missing at every table breaks neither, so it cannot be found.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from appliance.model.results.entrants import Entrant, EntrantId
from appliance.model.sessions.section import Section

_Line = frozenset[EntrantId]  # A line of a traveller is known by its pairs.
_MOST_SHARED_BY_CHANCE = 2  # Pairs who meet twice can have the same line on different sets.


@dataclass(frozen=True)
class ShortBoard:
    """A board that has no line for some pairs who played the rest of its set."""

    board: int
    pairs: tuple[Entrant, ...]


@dataclass(frozen=True)
class ShortPair:
    """A pair that seems to have lost the lines of a whole round."""

    pair: Entrant
    boards: int
    most_boards: int
    # Its lines may be missing from these. Those with the fewest lines come first.
    likely_boards: tuple[int, ...]


@dataclass(frozen=True)
class TravellerGaps:
    """The boards and pairs that seem to lack lines on a section's travellers."""

    empty_boards: tuple[int, ...] = ()
    short_boards: tuple[ShortBoard, ...] = ()
    absent_pairs: tuple[Entrant, ...] = ()  # These are listed, but have no line at all.
    short_pairs: tuple[ShortPair, ...] = ()
    has_sit_out: bool = False

    @property
    def found(self) -> bool:
        return any((self.empty_boards, self.short_boards, self.absent_pairs, self.short_pairs))


@dataclass
class _BoardSet:
    boards: list[int]
    lines: set[_Line]

    @property
    def pairs(self) -> set[EntrantId]:
        return {pair for line in self.lines for pair in line}

    @property
    def tables(self) -> int:
        """How many times it has been played."""
        return len(self.pairs) // 2


def traveller_gaps(section: Section) -> TravellerGaps:
    """Returns what the travellers seem to lack. A section with a movement has no such gaps.

    A line that says "not played" is not a gap, since the scorer has accounted for it.
    """
    if not section.layout.paper_boards:
        return TravellerGaps()
    lines: dict[int, set[_Line]] = defaultdict(set)
    for result in section.results.values():
        lines[result.board].add(frozenset(result.own_pairs))
    sets = _board_sets(lines)
    present = {pair for each in sets for pair in each.pairs}
    empty_boards = tuple(sorted(section.boards - lines.keys()))
    short_boards = tuple(_short_boards(section, sets, lines))
    # Pairs are bound to look short while whole travellers have yet to be typed.
    judge_pairs = not empty_boards
    absent = _in_order(section, set(section.layout.by_id) - present)
    return TravellerGaps(
        empty_boards,
        short_boards,
        absent_pairs=absent if judge_pairs else (),
        short_pairs=tuple(_short_pairs(section, sets)) if judge_pairs else (),
        has_sit_out=len(present) % 2 == 1,
    )


def _board_sets(lines: dict[int, set[_Line]]) -> list[_BoardSet]:
    """Groups the boards into sets. A board joins the set before it if most of their lines agree."""
    sets: list[_BoardSet] = []
    for board, own in sorted(lines.items()):
        if sets and _mostly_agree(own, sets[-1].lines):
            sets[-1].boards.append(board)
            sets[-1].lines.update(own)
        else:
            sets.append(_BoardSet([board], set(own)))
    return sets


def _mostly_agree(one: set[_Line], other: set[_Line]) -> bool:
    """Whether two boards' lines are those of one set, allowing for some being skipped or wrong."""
    shared, fewer = len(one & other), min(len(one), len(other))
    return shared == fewer or shared > max(fewer / 2, _MOST_SHARED_BY_CHANCE)


def _short_boards(
    section: Section, sets: list[_BoardSet], lines: dict[int, set[_Line]]
) -> Iterator[ShortBoard]:
    for each in sets:
        for board in each.boards:
            if lacking := each.pairs.difference(*lines[board]):
                yield ShortBoard(board, _in_order(section, lacking))


def _short_pairs(section: Section, sets: list[_BoardSet]) -> Iterator[ShortPair]:
    """Yields the pairs that may have had a whole round's lines skipped."""
    rounds = Counter(pair for each in sets for pair in each.pairs)
    tables, sitting_out = divmod(len(rounds), 2)
    most_rounds = max(rounds.values())
    short = {pair for pair, count in rounds.items() if count < most_rounds}
    every_round_is_full = sum(each.tables for each in sets) % max(tables, 1) == 0
    if every_round_is_full and (sitting_out or not short):
        return
    # If the two pairs that never sat out have lost a round, every pair has the same number.
    short = short or {pair for pair, count in rounds.items() if count < len(sets)}
    likely = _likely_sets(section, sets, short)
    boards = Counter(pair for each in section.results.values() for pair in each.own_pairs)
    suspects = set(likely) if sitting_out and likely else short
    for pair in _in_order(section, suspects):
        could_lack = [each for each in sets if pair.id not in each.pairs]
        likely_sets = likely.get(pair.id) or could_lack
        likely_sets.sort(key=lambda each: each.tables)
        likely_boards = tuple(board for each in likely_sets for board in each.boards)
        yield ShortPair(pair, boards[pair.id], max(boards.values()), likely_boards)


def _likely_sets(
    section: Section, sets: list[_BoardSet], short: set[EntrantId]
) -> dict[EntrantId, list[_BoardSet]]:
    """Returns the sets that each of the `short` pairs could have played against another."""
    have_met = {line for each in sets for line in each.lines}
    could_meet = [
        frozenset((one.id, other.id))
        for one, other in combinations(_in_order(section, short), 2)
        if one.direction is None or one.direction is not other.direction
    ]
    meetings = [line for line in could_meet if line not in have_met] or could_meet
    likely: dict[EntrantId, list[_BoardSet]] = defaultdict(list)
    for each in sets:
        for pair in frozenset().union(*filter(each.pairs.isdisjoint, meetings)):
            likely[pair].append(each)
    return likely


def _in_order(section: Section, pairs: set[EntrantId]) -> tuple[Entrant, ...]:
    entrants = (section.layout.by_id[each] for each in pairs)
    return tuple(sorted(entrants, key=lambda each: (len(each.number), each.number)))
