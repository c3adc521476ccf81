"""Converts a first round that is being played into the first round of a larger movement."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from appliance.bridge.seats import Side
from appliance.model.results.entrants import Position
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Family, MovementTemplate, positions
from appliance.movements import advice, choices, library
from appliance.movements.changes.section_in_play import SectionInPlay, renumbered
from appliance.movements.checks import HIGHEST_BOARD
from appliance.movements.keys import KeyVariant, parse_key
from appliance.movements.mitchell import with_pivot_at

_MITCHELLS = (Family.MITCHELL, Family.SKIP, Family.RELAY, Family.HESITATION)


@dataclass(frozen=True)
class Conversion:
    """A larger movement that carries on from the first round, with a seat for a late pair."""

    movement: Movement
    late_pair: int
    # These tables in the room were sharing boards, and get sets of their own.
    parted: tuple[int, ...]
    cancelled: tuple[int, ...]  # These are the parted tables that must start the round again.


def conversions(in_play: SectionInPlay) -> Iterator[Conversion]:
    """Yields each way to convert the movement so that it takes one more pair.

    Everybody keeps their seat and number, and every table the boards that it has played.
    """
    old = in_play.movement
    if in_play.played_to > 1 or old.copies > 1 or old.absences or old.size >= library.MAX_TABLES:
        return
    length = old.boards_per_round
    for design in _candidates(old):
        for boards_per_round in (length, length - 1, length + 1) if length > 2 else (length,):
            for cancelling in (False, True):
                if found := _converted(in_play, design, boards_per_round, cancelling):
                    yield found


def _candidates(old: Movement) -> Iterator[MovementTemplate]:
    ring = int(old.size)
    for design in library.templates_for(old.size + 0.5):
        variants = parse_key(design.key).variants
        if old.design.family.is_howell:
            if design.family.is_howell and not design.rover and KeyVariant.FAMILIAR not in variants:
                yield design
            continue
        same_winners = design.swivels or design.arrow_switch == (old.winners == 1)
        # Any other movement with a rover needs no conversion.
        roved = (
            design.family is Family.RELAY and old.design.swivels and KeyVariant.NS_ROVER in variants
        )
        plain = design.family in _MITCHELLS and KeyVariant.BALANCED not in variants
        if plain and same_winners and (roved or not design.rover):
            pivots = {ring, ring + 1, old.design.pivot} & {*choices.pivots(design)}
            yield from (
                (with_pivot_at(design, pivot or 0) for pivot in pivots) if pivots else [design]
            )


def _converted(
    in_play: SectionInPlay, design: MovementTemplate, length: int, cancelling: bool
) -> Conversion | None:
    old = in_play.movement
    seats = {at: pair for pair, at in positions(design.rounds[0]).items()}
    numbers = {}
    for pair, at in positions(old.schedule[0]).items():
        if pair in old.pairs:
            if at not in seats:
                return None
            numbers[seats.pop(at)] = old.number(pair) - old.pair_offset
    sets = _sets(in_play, design, length, cancelling)
    if not sets:
        return None
    late, *missing = sorted(seats, key=lambda at: at.side is Side.NS)
    for at in (late, *missing):
        numbers[seats[at]] = _new_number(old, at, {*numbers.values()})
    board_sets, parted, cancelled = sets
    movement = Movement(
        renumbered(design, numbers),
        2,
        length,
        numbers[seats[missing[0]]] if missing else None,
        board_sets=board_sets,
        converted=True,
    )
    movement = advice.best_rounds(
        in_play.at_section_tables(movement), in_play.requirements, [False]
    )
    return Conversion(movement, numbers[seats[late]], parted, cancelled)


def _new_number(old: Movement, at: Position, taken: set[int]) -> int:
    offset = old.ew_offset or old.design.ew_offset
    if not offset:
        return max(taken) + 1
    usual = at.table + offset if at.side is Side.EW else at.table
    return max(taken) + 1 if usual in taken else usual


def _sets(
    in_play: SectionInPlay, design: MovementTemplate, length: int, cancelling: bool
) -> tuple[tuple[tuple[int, ...], ...], tuple[int, ...], tuple[int, ...]] | None:
    """Returns the boards of each new set, the tables parted, and the tables cancelled.

    It returns None if the boards in play cannot be fitted to the template.
    """
    old = in_play.movement
    # This lists the tables by their old set, and then by their new set.
    claims: dict[int, dict[int, list[int]]] = defaultdict(dict)
    for table, was, now in zip(old.tables, old.seating[0], design.rounds[0], strict=False):
        if all(was):
            claims[was.board_set].setdefault(now.board_set, []).append(table)
    wanted = [each for claimants in claims.values() for each in claimants]
    if 0 in wanted or len(wanted) > len({*wanted}):
        return None  # Tables cannot begin to share, or stop playing, in the middle of a round.

    held: dict[int, list[int]] = {}
    parted: list[int] = []
    cancelled: list[int] = []
    for old_set, claimants in claims.items():
        if len(claimants) > 1:
            parted += [table for tables in claimants.values() for table in tables]
            while cancelling and len(claimants) > 1:
                cancelled += claimants.popitem()[1]
        shares = _shared_out(
            old.boards_in(old_set), [_played(in_play, t) for t in claimants.values()], length
        )
        if shares is None:
            return None
        held |= dict(zip(claimants, shares, strict=True))
    if cancelling and not _played(in_play, cancelled):
        return None

    resting = [old.boards_in(each) for each in range(1, old.design.sets + 1) if each not in claims]
    for new_set in dict.fromkeys([*wanted, *range(1, design.sets + 1)]):
        if new_set not in held:
            held[new_set] = list(resting.pop(0)[:length]) if resting else []
    in_sets = {board for each in held.values() for board in each}
    spare = (board for board in count(1) if board not in in_sets)
    sets = tuple(
        tuple(sorted(held[each] + [next(spare) for _ in range(length - len(held[each]))]))
        for each in range(1, design.sets + 1)
    )
    return (sets, tuple(parted), tuple(cancelled)) if max(map(max, sets)) <= HIGHEST_BOARD else None


def _played(in_play: SectionInPlay, tables: list[int]) -> set[int]:
    results = in_play.section.results.values()
    return {each.board for each in results if each.round == 1 and each.table in tables}


def _shared_out(
    boards: tuple[int, ...], played: list[set[int]], length: int
) -> list[list[int]] | None:
    """Divides a set's boards among the tables that were sharing it, or returns None.

    Each keeps what it has played. A table with no result yet is taken to be on the next board.
    """
    shares = [sorted(each) for each in played]
    free = [board for board in boards if not any(board in each for each in played)]
    if sum(map(len, shares)) + len(free) > len(boards) or max(map(len, shares)) > length:
        return None
    for share in shares:
        if not share and free:
            share.append(free.pop(0))
    for share in shares:
        while free and len(share) < length:
            share.append(free.pop(0))
    return shares
