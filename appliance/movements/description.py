"""A movement in a director's words."""

from collections.abc import Sequence

from appliance.movements.movement import Movement


def summary(movement: Movement) -> str:
    winners = "one winner" if movement.design.winners == 1 else "two winners"
    each = f"{movement.boards_per_round} board{'s' * (movement.boards_per_round > 1)}"
    return f"{movement.boards} boards: {movement.rounds} rounds of {each}, {winners}"


def notes(movement: Movement) -> list[str]:
    """What the director needs to know and to announce."""
    said = [movement.design.how, f"You need boards 1 to {movement.boards_needed}."]
    if movement.design.family.is_howell and movement.rounds < len(movement.design.rounds):
        said[0] = "Stopped early, so it is less well balanced. The phones say where to go."
    if movement.skip_after:
        said.append(f"East–West skip a table after round {movement.skip_after}.")
    if switched := movement.switched_rounds:
        which = "Round {} is" if len(switched) == 1 else "Rounds {} are"
        said.append(f"{which.format(_listed(switched))} arrow-switched.")
    if sharing := movement.sharing_tables:
        said.append(f"Tables {_listed(sharing)} share boards.")
    if movement.missing_pair is not None:
        length = movement.boards_per_round
        said.append(f"In each round one pair sits out for {length} board{'s' * (length > 1)}.")
    return said


def _listed(numbers: Sequence[int]) -> str:
    *most, last = map(str, numbers)
    return f"{', '.join(most)} and {last}" if most else last
