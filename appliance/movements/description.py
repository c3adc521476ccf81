"""A movement in a director's words."""

from itertools import groupby

from appliance.model.text import listed
from appliance.movements.movement import Movement


def summary(movement: Movement) -> str:
    winners = "one winner" if movement.winners == 1 else "two winners"
    each = f"{movement.boards_per_round} board{'s' * (movement.boards_per_round > 1)}"
    return f"{movement.boards} boards: {movement.rounds} rounds of {each}, {winners}"


def notes(movement: Movement) -> list[str]:
    """What the director needs to know and to announce."""
    said = [movement.design.how, f"You need boards 1 to {movement.boards_needed}."]
    if movement.design.family.is_howell and movement.rounds < len(movement.design.rounds):
        said[0] = "Stopped early, so it is less well balanced. The phones say where to go."
    if after := movement.design.relay_after:
        beside = listed(movement.tables[after - 1 : after + 1])
        said[0] += f" One set rests on a relay between tables {beside}."
    if movement.skip_after:
        said.append(f"East–West skip a table after round {movement.skip_after}.")
    if switched := movement.switched_rounds:
        which = "Round {} is" if len(switched) == 1 else "Rounds {} are"
        said.append(f"{which.format(listed(switched))} arrow-switched.")
    elif movement.design.arrow_switch:
        said.append("Every round has begun, so it is too late to switch: there are two winners.")
    if resting := movement.resting_at_first:
        said.append(f"Start with {_boards(resting)} on the relay: a side table or a chair.")
    if sharing := movement.sharing:
        said.append(_sharing(sharing, movement.rounds))
    if movement.missing_pair is not None:
        length = movement.boards_per_round
        said.append(f"In each round one pair sits out for {length} board{'s' * (length > 1)}.")
    return said


def _sharing(sharing: dict[int, tuple[int, ...]], rounds: int) -> str:
    tables, *others = set(sharing.values())
    who = "Some tables" if others else f"Tables {listed(tables)}"
    which = f" in round{'s' * (len(sharing) > 1)} {listed(list(sharing))}"
    return f"{who} share boards{which if len(sharing) < rounds else ''}."


def _boards(boards: list[int]) -> str:
    """`boards 5–6 and 9–12`."""
    runs = [[b for _, b in run] for _, run in groupby(enumerate(boards), lambda at: at[1] - at[0])]
    spans = [f"{run[0]}–{run[-1]}" if len(run) > 1 else run[0] for run in runs]
    return f"board{'s' * (len(boards) > 1)} {listed(spans)}"
