"""Makes a section's entrants and plan from a pairs movement."""

from collections.abc import Callable

from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.results.entrants import Entrant, EntrantId, Position
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.plan import Layout, Plan, Sitting
from appliance.movements import boards, checks


def lay_out(movement: Movement, entrant_at: Callable[[Position], EntrantId] = str) -> Layout:
    """Returns the layout, giving each pair number to the entrant that starts in its seat."""
    if fault := next(checks.clashes(movement.schedule), None):
        raise InvalidError(
            Message(
                "Round {round}, table {table}: {fault}",
                round=fault.round,
                table=fault.table,
                fault=fault.text,
            )
        )
    directions = movement.directions or {}
    entrants = {
        pair: Entrant(entrant_at(start), str(movement.number(pair)), directions.get(pair), start)
        for pair in movement.pairs
        if (start := movement.starts[pair])
    }
    sittings, copies = [], boards.copy_at(movement)
    for round, meetings in enumerate(movement.schedule, 1):
        away = movement.absent(round)
        ids = {pair: each.id for pair, each in entrants.items() if away.get(pair, 0) is not None}
        for index, (ns, ew, board_set) in enumerate(meetings):
            sittings.append(
                Sitting(
                    round,
                    movement.tables[index],
                    ids.get(ns),
                    ids.get(ew),
                    movement.boards_in(board_set),
                    bool(board_set) and movement.is_switched(round, index + 1),
                    copies[index],
                    tuple(ids[pair] for pair in (ns, ew) if pair in ids and pair in away),
                )
            )
    plan = Plan(
        movement.design.key,
        movement.name,
        movement.boards_per_round,
        tuple(sittings),
        movement.skip_after,
        tuple(movement.tables[table - 1] for table in movement.design.swivels),
    )
    half_table = len(entrants) < 2 * len(movement.tables)
    return Layout(movement.tables, half_table, tuple(entrants.values()), plan, movement)
