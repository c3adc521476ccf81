"""Recommends the movements that suit a room, best first."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import ceil

from appliance.bridge.seats import Side
from appliance.errors import InvalidError
from appliance.model.results.entrants import Position
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import MovementTemplate, positions
from appliance.movements import boards, choices, library, suitability
from appliance.movements.choices import MIN_ROUNDS, MovementOptions
from appliance.movements.suitability import Requirements

_LENGTHS_COSTED = 3  # This many lengths of each template are costed in full.
_MOST_ROUNDS = 19
_OPTIONAL_ROUNDS_COST = 99  # This puts a length that needs optional rounds after all the others.
_ALWAYS_LISTED = 600  # The best movements are always listed, until their tables add up to this.


@dataclass(frozen=True)
class ClubPreferences:
    """A club's own movements, its favourites, and the ones that it last used."""

    own: tuple[MovementTemplate, ...] = ()
    favourites: frozenset[str] = frozenset()
    # The key is the number of tables.
    last_used: dict[float, MovementOptions] = field(default_factory=dict)

    def priority(self, design: MovementTemplate, size: float) -> int:
        """Returns 2 for the movement last used at this size, 1 for a favourite, and otherwise 0."""
        last = self.last_used.get(size)
        if last and last.key == design.key:
            return 2
        return 1 if design.key in self.favourites else 0


def advise(
    size: float,
    requirements: Requirements,
    preferences: ClubPreferences | None = None,
    taken: Collection[Position] = (),
) -> list[Movement]:
    """Returns every movement for `size` tables, each at its best length, best first.

    `taken` has the seats in which pairs have already given their names.
    """
    preferences = preferences or ClubPreferences()
    last = preferences.last_used.get(size)
    ranked = []
    for design in library.templates_for(size, preferences.own):
        movement = _as_last_time(size, design, last, requirements, taken) or best_length(
            design, requirements, _missing_pair(design, taken) if size < design.size else None
        )
        if movement.missing_pair and requirements.director_plays and not taken:
            movement = _phantom_met_last(movement)
        cost = suitability.cost(movement, requirements)
        priority = preferences.priority(design, size) if cost < suitability.UNSUITABLE else 0
        ranked.append((-priority, cost, movement))
    return [movement for _, _, movement in sorted(ranked, key=lambda each: each[:2])]


def listing(
    size: float, wanted: range, copies: int, own: Iterable[MovementTemplate] = ()
) -> list[Movement]:
    """Returns the movements whose number of boards is in the `wanted` range, best first.

    The boards are counted for the pairs who play most. A large room has too many movements to list
    them all. It gets the best two of each template, the best of each number of rounds, and the best
    of the rest.
    """
    requirements = Requirements(min(wanted, key=lambda boards: abs(boards - 24)), copies=copies)
    weighed: dict[tuple[int, int], list[tuple[float, Movement]]] = {}
    found = []
    for design in library.templates_for(size, own):
        # A template and its arrow-switched twin share their rounds, and the switch makes no
        # difference to the lengths, so they are costed once.
        if (twin := (id(design.rounds), design.usual_rounds)) not in weighed:
            missing = choices.usual_missing_pair(design) if size < design.size else None
            fitting = (each for each in _lengths(design, missing, wanted) if each.boards in wanted)
            weighed[twin] = [(_cost_in_listing(each, requirements), each) for each in fitting]
        found += [(cost, design, each) for cost, each in weighed[twin]]
    found.sort(key=lambda each: each[0])
    kept, designs, rounds = [], Counter[str](), set[int]()
    for rank, (_, design, plain) in enumerate(found):
        each = replace(plain, design=design, switches=choices.usual_switches(design, plain.rounds))
        designs[each.design.key] += 1
        good = designs[each.design.key] <= 2 or rank * size < _ALWAYS_LISTED
        if each.rounds not in rounds or (good and not _exceeds_usual_rounds(each)):
            kept.append(_with_needed_copies(each, requirements))
        rounds.add(each.rounds)
    return sorted(kept, key=lambda each: suitability.cost(each, requirements))


@lru_cache(maxsize=64)
def best_length(
    design: MovementTemplate, requirements: Requirements, missing: int | None = None
) -> Movement:
    """Returns the template at the number of rounds and boards a round that suit best."""
    wanted = requirements.boards_wanted
    near = [
        each
        for each in _lengths(design, missing, range(wanted - 4, wanted + 5), closest=True)
        if not _exceeds_usual_rounds(each)
    ]

    def cost_of_length(movement: Movement) -> float:
        cost = _cost_of_length(movement, requirements)
        return cost - 1 if movement.boards_per_round == design.boards_per_round else cost

    near.sort(key=cost_of_length)
    weighed = [_with_needed_copies(each, requirements) for each in near[:_LENGTHS_COSTED]]
    return min(weighed, key=lambda each: suitability.cost(each, requirements))


def best_rounds(movement: Movement, requirements: Requirements, begun: Sequence[bool]) -> Movement:
    """Returns a movement that is under way, with the number of rounds that suits best.

    `begun` says which of its rounds so far were arrow-switched.
    """
    design = movement.design
    fewest = max(MIN_ROUNDS, len(begun))
    lengths = (
        replace(movement, rounds=rounds, switches=choices.usual_switches(design, rounds, begun))
        for rounds in range(fewest, max(fewest, min(design.usual_rounds, _MOST_ROUNDS)) + 1)
    )
    return min(lengths, key=lambda each: _cost_of_length(each, requirements))


def at_default_length(design: MovementTemplate) -> Movement:
    """Returns the template at the length that its file gives, or the best for a usual night."""
    if design.boards_per_round:
        return choices.make_movement(
            design, MovementOptions(design.key, design.usual_rounds, design.boards_per_round)
        )
    if design.family.is_howell:
        length = min(range(2, 13), key=lambda each: abs(each * design.usual_rounds - 25))
        return choices.make_movement(
            design, MovementOptions(design.key, design.usual_rounds, length)
        )
    return best_length(design, Requirements(copies=design.fewest_copies))


def directors_seat(movement: Movement) -> Position | None:
    """Returns the starting seat that sits out the last round, leaving time to tidy up."""
    resting = (pair for each in movement.seating[-1] if not all(each) for pair in each[:2])
    return next((movement.starts[pair] for pair in resting if pair in movement.pairs), None)


def _lengths(
    design: MovementTemplate, missing: int | None, wanted: range, closest: bool = False
) -> Iterator[Movement]:
    """Yields the template at each length that may give the `wanted` number of boards.

    A pair that sits out plays fewer boards, so longer lengths are included if there is a sit-out.
    """
    most, extra = len(design.rounds), 2 if design.size % 1 or missing else 0
    for length in range(1, choices.most_boards_per_round(design) + 1):
        fewest = max(MIN_ROUNDS, ceil(wanted[0] / length))
        counts = set(range(fewest, min(most, wanted[-1] // length + extra) + 1))
        if closest:
            counts.add(min(fewest, design.usual_rounds))
        for rounds in counts:
            yield Movement(design, rounds, length, missing, choices.usual_switches(design, rounds))


def _exceeds_usual_rounds(movement: Movement) -> bool:
    return movement.rounds > movement.design.usual_rounds


def _cost_of_length(movement: Movement, requirements: Requirements) -> float:
    return sum(each.cost for each in suitability.length_reasons(movement, requirements))


def _cost_in_listing(movement: Movement, requirements: Requirements) -> float:
    cost = _cost_of_length(movement, requirements)
    return cost + _OPTIONAL_ROUNDS_COST if _exceeds_usual_rounds(movement) else cost


def _with_needed_copies(movement: Movement, requirements: Requirements) -> Movement:
    return choices.with_copies(movement, max(requirements.copies, movement.design.fewest_copies))


def _as_last_time(
    size: float,
    design: MovementTemplate,
    last: MovementOptions | None,
    requirements: Requirements,
    taken: Collection[Position],
) -> Movement | None:
    if last is None or last.key != design.key:
        return None
    try:
        movement = choices.for_room(size, design, last)
    except InvalidError:
        return None
    seat_taken = movement.missing_pair and movement.starts[movement.missing_pair] in taken
    slack = 0 if requirements.minutes else 3
    fits = -3 <= movement.boards - requirements.boards_wanted <= slack
    return movement if fits and not seat_taken else None


def _missing_pair(design: MovementTemplate, taken: Collection[Position]) -> int:
    """Returns the usual missing pair, or another if names have been given in its seat."""
    starts, usual = positions(design.rounds[0]), choices.usual_missing_pair(design)
    free = [pair for pair in design.pairs if starts[pair] not in taken]
    return usual if usual in free or not free else max(free, key=lambda pair: starts[pair].table)


def _phantom_met_last(movement: Movement) -> Movement:
    """Chooses the missing pair so that a playing director stays put and sits out last.

    The movement is left as it is if that would change which tables share boards.
    """
    stay = choices.stationary(movement)
    last = movement.schedule[-1]
    for each in last:
        for side in Side:
            if all(each) and each.pair(side) in stay:
                other = replace(movement, missing_pair=each.ns + each.ew - each.pair(side))
                return other if boards.sharing(other) == boards.sharing(movement) else movement
    return movement
