"""Describes a movement in a director's words."""

from collections.abc import Iterator
from itertools import groupby

from appliance.model.results.entrants import Position
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Family, positions
from appliance.model.text import capital, counted, listed, numbered, spanned, spans
from appliance.movements import boards, checks
from appliance.movements.boards import Relay
from appliance.movements.choices import stationary
from appliance.movements.suitability import BOARDS_AN_HOUR


def summary(movement: Movement) -> str:
    winners = "one winner" if movement.winners == 1 else "two winners"
    each = counted(movement.boards_per_round, "board")
    return f"{movement.boards} boards: {movement.rounds} rounds of {each}, {winners}"


def duration(movement: Movement) -> str:
    """Returns how long the movement takes, in words, to the nearest five minutes."""
    pace = sum(BOARDS_AN_HOUR) / 2
    minutes = 5 * round(movement.rounds * movement.boards_per_round * 12 / pace)
    hours, minutes = divmod(minutes, 60)
    parts = [counted(hours, "hour")] * bool(hours) + [f"{minutes} minutes"] * bool(minutes)
    return f"about {' '.join(parts)}"


def setting_out(movement: Movement) -> list[str]:
    """Returns the instructions for setting out the room before play."""
    needed = spanned("board", movement.boards_in_use)
    said = [f"You need {needed}."]
    if movement.copies > 1:
        said = [f"You need {movement.copies} identical sets of {needed}.", *_copies(movement)]
    for relay in boards.relays(movement):
        said.append(f"Start with {_resting(movement, relay)} on a relay {relay_place(relay)}.")
    said += _sharing(movement)
    if movement.missing_pair:
        said.append(f"Leave {movement.starts[movement.missing_pair]} empty.")
    said += half_table(movement)
    if movement.skip_first:
        said.append("Play starts at round 2 of any printed cards. The phones call it round 1.")
    return said


def announcements(movement: Movement) -> list[str]:
    """Returns what the players need to be told about the movement."""
    design = movement.design
    said = [f"We play {movement.rounds} rounds of {counted(movement.boards_per_round, 'board')}."]
    said += [design.how or "Follow the phones, or the cards on the tables."]
    if design.ew_offset is not None and not (movement.skip_first or movement.converted):
        said.append(_numbering(movement))
    if design.family.is_howell or design.family in (Family.OTHER, Family.APPENDIX):
        said += _staying(movement)
    said += _swivels(movement)
    if movement.skip_after:
        said.append(f"East–West skip a table after round {movement.skip_after}.")
    if movement.switches:
        verb = "is" if len(movement.switches) == 1 else "are"
        swivels = [movement.tables[table - 1] for table in design.swivels]
        but = f", except at {numbered('table', swivels)}" if swivels else ""
        said.append(f"{capital(numbered('round', movement.switches))} {verb} arrow-switched{but}.")
    said += _rover(movement)
    resting = len(movement.pairs) - 2 * sum(map(all, movement.seating[-1]))
    if resting > 0:
        who = "one pair sits" if resting == 1 else f"{resting} pairs sit"
        said.append(f"In each round {who} out for {counted(movement.boards_per_round, 'board')}.")
    said += rematches(movement)
    return said


def half_table(movement: Movement) -> Iterator[str]:
    """Yields a note for each table at which boards rest but nobody plays."""
    holds = boards.holds_boards_at_first(movement)
    for table, has, *meetings in zip(movement.tables, holds, *movement.seating, strict=True):
        if has and not any(map(all, meetings)):
            yield f"Nobody plays at table {table}, but each set of boards rests there for a round."


def relay_place(relay: Relay) -> str:
    if relay.fed_by:
        return f"between tables {relay.feeds} and {relay.fed_by}"
    return f"beside table {relay.feeds}"


def copy_name(copy: int) -> str:
    return f"set {'ABCD'[copy - 1]}"


def _resting(movement: Movement, relay: Relay) -> str:
    resting = spanned("board", [b for each in relay.sets for b in movement.boards_in(each)])
    return resting + f" of {copy_name(relay.copy)}" * (movement.copies > 1)


def _copies(movement: Movement) -> Iterator[str]:
    seats = zip(boards.copy_at(movement), movement.tables, *movement.schedule, strict=True)
    users = sorted((copy, table) for copy, table, *at in seats if any(m.board_set for m in at))
    for copy, group in groupby(users, key=lambda each: each[0]):
        yield f"{capital(copy_name(copy))} stays on {spanned('table', [t for _, t in group])}."


def _sharing(movement: Movement) -> Iterator[str]:
    rounds: dict[tuple[int, ...], list[int]] = {}
    for round, groups in boards.sharing(movement).items():
        for group in groups:
            rounds.setdefault(group, []).append(round)
    # A round that one of two sharing tables sits out does not make the sharing occasional.
    always = [group for group, when in rounds.items() if 3 * len(when) >= 2 * movement.rounds]
    others = {group: when for group, when in rounds.items() if group not in always}
    if len(always) == 1:
        yield f"Tables {listed(always[0])} share boards."
    elif always:
        yield f"These tables share boards: {'; '.join(map(listed, always))}."
    if len(others) > 2:
        yield "Some tables share boards for a round at a time. The phones and cards say when."
    else:
        for group, when in others.items():
            yield f"Tables {listed(group)} share boards in {spanned('round', when)}."


def _numbering(movement: Movement) -> str:
    offset = movement.ew_offset or movement.design.ew_offset or 0
    if movement.pair_offset or movement.tables != tuple(range(1, len(movement.tables) + 1)):
        return "The phone at your first table gives your pair number."
    return f"North–South take their first table’s number, and East–West add {offset} to it."


def _staying(movement: Movement) -> Iterator[str]:
    numbers = [movement.number(pair) for pair in stationary(movement)]
    if len(numbers) == 1:
        yield f"Pair {numbers[0]} stays at one table."
    elif numbers:
        yield f"Pairs {listed(spans(numbers))} each stay at one table."


def _swivels(movement: Movement) -> Iterator[str]:
    swivels = [movement.tables[table - 1] for table in movement.design.swivels]
    if len(swivels) == 1:
        yield (
            f"Table {swivels[0]} is the swivel: play East–West there, stay and play North–South, "
            "and then go on to the next table as East–West."
        )
    elif swivels:
        low, high = swivels
        yield (
            f"From East–West at table {high}, go to North–South at table {low}, then North–South "
            f"at table {high}, and then East–West at table {movement.tables[0]}."
        )


def _rover(movement: Movement) -> Iterator[str]:
    rover = movement.design.rover
    if rover not in movement.pairs or rover is None:
        return
    visits: dict[int, Position] = {}
    for round, meetings in enumerate(movement.schedule, 1):
        seat = positions(meetings)[rover]
        if meetings[seat.table - 1].board_set:
            visits[round] = movement.in_room(seat)
    if visits:
        tables = [seat.table for seat in visits.values()]
        where = (
            f"table {tables[0]}" if len(set(tables)) == 1 else f"tables {listed(tables)} in turn"
        )
        yield (
            f"Pair {movement.number(rover)} is the rover. From round {min(visits)} it plays at "
            f"{where}. The pair whose seat it takes sits out, and then carries on as usual."
        )


def rematches(movement: Movement) -> Iterator[str]:
    """Yields a sentence about any pairs that meet more than once."""
    again = checks.rematches(movement)
    if len(again) == 1:
        pairs = listed(map(movement.number, again[0].pairs))
        yield f"Pairs {pairs} meet in {numbered('round', again[0].rounds)}."
    elif again:
        rounds = sorted({round for each in again for round in each.rounds[1:]})
        yield f"Pairs meet for a second time in {spanned('round', rounds)}."
