"""Makes a movement template from a schedule that a club has imported or typed in."""

from collections import Counter
from hashlib import sha256
from itertools import pairwise

from appliance.model.schedule.contest_movement import ContestMovement, Seatings
from appliance.model.schedule.movement_template import (
    Family,
    MovementOrigin,
    MovementTemplate,
    Rounds,
    positions,
)
from appliance.model.text import one_line
from appliance.movements import checks

LONGEST_NAME = 100


def pairs_template(
    name: str, rounds: Rounds, origin: MovementOrigin, boards_per_round: int, usual_rounds: int = 0
) -> MovementTemplate:
    """Returns a template for a club's own pairs movement.

    Its key comes from its content, so adding the same one twice changes nothing.
    """
    name, rounds = _tidied(name), checks.with_sit_out_places(rounds)
    optional = len(rounds) - (usual_rounds or len(rounds))
    content = (name, [[tuple(m) for m in each] for each in rounds], boards_per_round, optional)
    return MovementTemplate(
        _key_from(content),
        name,
        Family.OTHER,
        rounds,
        origin=origin,
        skip_after=_skip(rounds),
        optional_rounds=optional,
        boards_per_round=boards_per_round,
    )


def contest_template(name: str, rounds: Seatings, boards_per_round: int) -> ContestMovement:
    """Returns a club's own teams or individual movement, with a key made from its content."""
    name = _tidied(name)
    content = (name, [[tuple(s) for s in each] for each in rounds], boards_per_round)
    return ContestMovement(_key_from(content), name, rounds, boards_per_round=boards_per_round)


def _tidied(name: str) -> str:
    return one_line(name)[:LONGEST_NAME]


def _key_from(content: tuple[object, ...]) -> str:
    return f"own-{sha256(repr(content).encode()).hexdigest()[:10]}"


def _skip(rounds: Rounds) -> int | None:
    """Returns the one round after which the moving pairs go up two tables instead of one."""
    tables = sum(any(each[index].board_set for each in rounds) for index in range(len(rounds[0])))
    steps = []
    for before, after in pairwise(map(positions, rounds)):
        moves = Counter(
            (after[p].table - at.table) % tables for p, at in before.items() if p in after
        )
        del moves[0]
        steps.append(next((step for step, n in moves.items() if 3 * n > 2 * moves.total()), 0))
    return steps.index(2) + 1 if steps.count(2) == 1 and {*steps} == {1, 2} else None
