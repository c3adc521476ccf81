"""Describes a movement in a director's words."""

from collections.abc import Iterator
from itertools import groupby

from appliance.messages import Message
from appliance.model.phrases import (
    board_count,
    board_ranges,
    listed,
    round_count,
    round_numbers,
    round_ranges,
    table_numbers,
    table_ranges,
    with_semicolons,
)
from appliance.model.results.entrants import Position
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_notes import MovementNote
from appliance.model.schedule.movement_template import Family, positions
from appliance.model.text import spans
from appliance.movements import boards, checks
from appliance.movements.boards import Relay
from appliance.movements.choices import stationary
from appliance.movements.suitability import BOARDS_AN_HOUR

_COPY_LETTERS = "ABCD"


def summary(movement: Movement) -> Message:
    total, rounds, length = (
        board_count(movement.boards),
        round_count(movement.rounds),
        board_count(movement.boards_per_round),
    )
    if movement.winners == 1:
        # Translators: As in "24 boards: 8 rounds of 3 boards, one winner".
        return Message(
            "{total}: {rounds} of {length}, one winner",
            total=total,
            rounds=rounds,
            length=length,
        )
    return Message(
        "{total}: {rounds} of {length}, two winners",
        total=total,
        rounds=rounds,
        length=length,
    )


def duration(movement: Movement) -> Message:
    """Returns how long the movement takes, in words, to the nearest five minutes."""
    pace = sum(BOARDS_AN_HOUR) / 2
    minutes = 5 * round(movement.rounds * movement.boards_per_round * 12 / pace)
    hours, minutes = divmod(minutes, 60)
    in_hours = Message.plural("{count} hour", "{count} hours", count=hours)
    in_minutes = Message.plural("{count} minute", "{count} minutes", count=minutes)
    if hours and minutes:
        # Translators: As in "about 3 hours 10 minutes".
        return Message("about {hours} {minutes}", hours=in_hours, minutes=in_minutes)
    return Message("about {duration}", duration=in_hours if hours else in_minutes)


def setting_out(movement: Movement) -> list[Message]:
    """Returns the instructions for setting out the room before play."""
    needed = board_ranges(movement.boards_in_use)
    said = [Message("You need {boards}.", boards=needed)]
    if movement.copies > 1:
        said = [
            Message.plural(
                "You need {count} identical set of {boards}.",
                "You need {count} identical sets of {boards}.",
                count=movement.copies,
                boards=needed,
            ),
            *_copies(movement),
        ]
    for relay in boards.relays(movement):
        said.append(_setting_out_relay(movement, relay))
    said += shared_boards(movement)
    if movement.missing_pair:
        # Translators: {seat} is "table 3 North–South".
        said.append(Message("Leave {seat} empty.", seat=movement.starts[movement.missing_pair]))
    said += half_table(movement)
    if movement.skip_first:
        said.append(
            Message("Play starts at round 2 of any printed cards. The phones call it round 1.")
        )
    return said


def announcements(movement: Movement) -> list[Message]:
    """Returns what the players need to be told about the movement."""
    design = movement.design
    said = [
        Message.plural(
            "We play {count} round of {boards}.",
            "We play {count} rounds of {boards}.",
            count=movement.rounds,
            boards=board_count(movement.boards_per_round),
        )
    ]
    said += [
        MovementNote.read(design.how) or Message("Follow the phones, or the cards on the tables.")
    ]
    if design.ew_offset is not None and not (movement.skip_first or movement.converted):
        said.append(_numbering(movement))
    if design.family.is_howell or design.family in (Family.OTHER, Family.APPENDIX):
        said += _staying(movement)
    said += _swivels(movement)
    if movement.skip_after:
        said.append(
            Message("East–West skip a table after round {round}.", round=movement.skip_after)
        )
    if movement.switches:
        said.append(_arrow_switches(movement))
    said += _rover(movement)
    resting = len(movement.pairs) - 2 * sum(map(all, movement.seating[-1]))
    length = board_count(movement.boards_per_round)
    if resting == 1:
        said.append(Message("In each round one pair sits out for {boards}.", boards=length))
    elif resting > 1:
        said.append(
            Message.plural(
                "In each round {count} pair sits out for {boards}.",
                "In each round {count} pairs sit out for {boards}.",
                count=resting,
                boards=length,
            )
        )
    said += rematches(movement)
    return said


def half_table(movement: Movement) -> Iterator[Message]:
    """Yields a note for each table at which boards rest but nobody plays."""
    holds = boards.holds_boards_at_first(movement)
    for table, has, *meetings in zip(movement.tables, holds, *movement.seating, strict=True):
        if has and not any(map(all, meetings)):
            yield Message(
                "Nobody plays at table {table}, but each set of boards rests there for a round.",
                table=table,
            )


def relay_place(feeds: int, fed_by: int | None) -> Message:
    """Says where a relay stands, given the table that it feeds and any that feeds it."""
    if fed_by:
        # Translators: Where a relay stands. This and "beside table…" fill {place}.
        return Message("between tables {table} and {next_table}", table=feeds, next_table=fed_by)
    return Message("beside table {table}", table=feeds)


def copy_letter(copy: int) -> str:
    """Returns the letter of one of the identical sets of boards, which count from 1."""
    return _COPY_LETTERS[copy - 1]


def copy_name(copy: int) -> Message:
    # Translators: One of several identical sets of boards.
    return Message("set {letter}", letter=copy_letter(copy))


def _setting_out_relay(movement: Movement, relay: Relay) -> Message:
    resting = board_ranges([b for each in relay.sets for b in movement.boards_in(each)])
    place = relay_place(relay.feeds, relay.fed_by)
    if movement.copies > 1:
        return Message(
            "Start with {boards} of {copy} on a relay {place}.",
            boards=resting,
            copy=copy_name(relay.copy),
            place=place,
        )
    return Message("Start with {boards} on a relay {place}.", boards=resting, place=place)


def _arrow_switches(movement: Movement) -> Message:
    rounds = listed(movement.switches)
    swivels = [movement.tables[table - 1] for table in movement.design.swivels]
    if not swivels:
        if len(movement.switches) == 1:
            return Message("Round {round} is arrow-switched.", round=rounds)
        return Message("Rounds {rounds} are arrow-switched.", rounds=rounds)
    tables = table_numbers(swivels)
    if len(movement.switches) == 1:
        return Message(
            "Round {round} is arrow-switched, except at {tables}.", round=rounds, tables=tables
        )
    return Message(
        "Rounds {rounds} are arrow-switched, except at {tables}.", rounds=rounds, tables=tables
    )


def _copies(movement: Movement) -> Iterator[Message]:
    seats = zip(boards.copy_at(movement), movement.tables, *movement.schedule, strict=True)
    users = sorted((copy, table) for copy, table, *at in seats if any(m.board_set for m in at))
    for copy, group in groupby(users, key=lambda each: each[0]):
        yield Message(
            "Set {letter} stays on {tables}.",
            letter=copy_letter(copy),
            tables=table_ranges([t for _, t in group]),
        )


def shared_boards(movement: Movement) -> Iterator[Message]:
    """Yields the notes that say which tables share boards, and when."""
    rounds: dict[tuple[int, ...], list[int]] = {}
    for round, groups in boards.sharing(movement).items():
        for group in groups:
            rounds.setdefault(group, []).append(round)
    always = [
        group
        for group, when in rounds.items()
        if boards.is_usual_sharing(len(when), movement.rounds)
    ]
    others = {group: when for group, when in rounds.items() if group not in always}
    if len(always) == 1:
        yield Message("Tables {numbers} share boards.", numbers=listed(always[0]))
    elif always:
        yield Message(
            "These tables share boards: {groups}.", groups=with_semicolons(map(listed, always))
        )
    if len(others) > 2:
        yield Message(
            "Some tables share boards for a round at a time. The phones and cards say when."
        )
    else:
        for group, when in others.items():
            yield Message(
                "Tables {tables} share boards in {rounds}.",
                tables=listed(group),
                rounds=round_ranges(when),
            )


def _numbering(movement: Movement) -> Message:
    offset = movement.ew_offset or movement.design.ew_offset or 0
    if movement.pair_offset or movement.tables != tuple(range(1, len(movement.tables) + 1)):
        return Message("The phone at your first table gives your pair number.")
    return Message(
        "North–South take their first table’s number, and East–West add {offset} to it.",
        offset=offset,
    )


def _staying(movement: Movement) -> Iterator[Message]:
    numbers = [movement.number(pair) for pair in stationary(movement)]
    if len(numbers) == 1:
        yield Message("Pair {pair} stays at one table.", pair=numbers[0])
    elif numbers:
        yield Message("Pairs {pairs} each stay at one table.", pairs=listed(spans(numbers)))


def _swivels(movement: Movement) -> Iterator[Message]:
    swivels = [movement.tables[table - 1] for table in movement.design.swivels]
    if len(swivels) == 1:
        yield (
            Message(
                "Table {table} is the swivel: play East–West there, stay and play "
                "North–South, and then go on to the next table as East–West.",
                table=swivels[0],
            )
        )
    elif swivels:
        low, high = swivels
        yield (
            Message(
                "From East–West at table {high}, go to North–South at table {low}, then "
                "North–South at table {high}, and then East–West at table {first}.",
                high=high,
                low=low,
                first=movement.tables[0],
            )
        )


def _rover(movement: Movement) -> Iterator[Message]:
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
        pair, round = movement.number(rover), min(visits)
        if len(set(tables)) == 1:
            where = table_numbers(tables[:1])
        else:
            where = Message("tables {tables} in turn", tables=listed(tables))
        yield (
            # Translators: {where} is "table 3" or "tables 3, 5 and 7 in turn".
            Message(
                "Pair {pair} is the rover. From round {round} it plays at {where}. The pair "
                "whose seat it takes sits out, and then carries on as usual.",
                pair=pair,
                round=round,
                where=where,
            )
        )


def rematches(movement: Movement) -> Iterator[Message]:
    """Yields a sentence about any pairs that meet more than once."""
    again = checks.rematches(movement)
    if len(again) == 1:
        pairs = listed(map(movement.number, again[0].pairs))
        yield Message(
            "Pairs {pairs} meet in {rounds}.",
            pairs=pairs,
            rounds=round_numbers(again[0].rounds),
        )
    elif again:
        rounds = sorted({round for each in again for round in each.rounds[1:]})
        yield Message("Pairs meet for a second time in {rounds}.", rounds=round_ranges(rounds))
