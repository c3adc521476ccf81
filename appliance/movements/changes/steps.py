"""Writes the director's instructions for changing from one movement to another."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import positions
from appliance.model.text import listed, spanned
from appliance.movements import boards, description
from appliance.movements.changes.section_in_play import with_section_numbers
from appliance.movements.choices import stationary


def from_round(movement: Movement, round: int) -> Movement:
    """Returns the rest of the movement, as if `round` were its first."""
    if round == 1:
        return movement
    movement = with_section_numbers(movement)
    return replace(
        movement,
        design=replace(movement.design, rounds=movement.schedule[round - 1 :]),
        rounds=movement.rounds - round + 1,
        switches=(),
        skip_first=False,
        absences=(),
    )


def renumbering(old: Movement, new: Movement) -> Iterator[str]:
    """Yields the announcement of any pair numbers that change."""
    now = {new.starts[pair]: new.number(pair) for pair in new.pairs}
    changes = ((old.number(pair), now[old.starts[pair]]) for pair in old.pairs)
    if said := [f"{was} becomes {becomes}" for was, becomes in changes if was != becomes]:
        yield f"Announce the new pair numbers: {listed(said)}."


def rearranging(old: Movement, new: Movement, round: int = 1) -> Iterator[str]:
    """Yields the steps that rearrange the tables and boards during `round`."""
    rests = [from_round(each, round) for each in (old, new)]
    before, after = map(_on_tables, rests)
    had, need = {*old.boards_in_use}, {*new.boards_in_use}
    if fetch := sorted(need - had):
        yield f"Fetch {spanned('board', fetch)}."
    for table, now in after.items():
        if table not in before:
            holding = f", with {spanned('board', now)}" if now else ", with no boards of its own"
            if new.schedule[0][new.tables.index(table)].board_set:
                yield f"Put out table {table}{holding}."
        elif now != (was := before[table]):
            gone, come = (
                [b for b in one if b not in other] for one, other in ((was, now), (now, was))
            )
            changes = [f"take away {spanned('board', gone)}"] if gone else []
            changes += [f"add {spanned('board', come)}"] if come else []
            yield f"Table {table}: {', and '.join(changes)}." + (
                f" It plays {spanned('board', now)}." if {*now} & {*was} else ""
            )
    old_relays, new_relays = map(_relays, rests)
    for place in old_relays:
        if place not in new_relays:
            yield f"There is no longer a relay {place}."
    for place, resting in new_relays.items():
        if old_relays.get(place) == resting:
            yield f"The relay {place} stays as it is."
        else:
            sets = ", then ".join(spanned("board", each) for each in resting)
            yield f"The relay {place} must hold {'only ' * (place in old_relays)}{sets}."
    if spare := sorted(had - need):
        yield f"Put away {spanned('board', spare)}."
    stayed, stay = ({each.starts[pair] for pair in stationary(each)} for each in (old, new))
    if not new.design.family.is_howell:
        for pair in (each for each in new.pairs if new.starts[each].table in before):
            start, who = new.starts[pair], f"pair {new.number(pair)}"
            if start in stay - stayed:
                yield f"Tell {who} that they now stay at table {start.table}."
            elif start in stayed - stay:
                yield f"Tell {who}, at table {start.table}, that they now move."


def new_sharing(old: Movement, new: Movement) -> Iterator[str]:
    """Yields the instructions for any new half table or sharing of boards."""
    known = description.setting_out(old)
    yield from (each for each in description.half_table(new) if each not in known)
    yield from (
        each for each in description.setting_out(new) if "share" in each and each not in known
    )


def seating(movement: Movement, pair: int) -> str:
    """Returns the sentence that gives the late pair's number, first round and seat."""
    for round, meetings in enumerate(movement.seating, 1):
        seat = positions(meetings).get(pair)
        if seat and all(meetings[seat.table - 1]):
            who = f"The late pair is pair {movement.number(pair)}"
            return f"{who}. It begins in round {round}, at {movement.in_room(seat)}."
    raise ConflictError(Message("There is no round left in which they could play."))


def announcing(old: Movement, new: Movement) -> Iterator[str]:
    """Yields the announcements that differ from those of the old movement."""
    if old.skip_after and not new.skip_after and new.rounds > old.skip_after:
        yield "Announce: There is no skip now."
    if old.switches and not new.switches:
        yield "Announce: There is no arrow switch now."
    known = description.announcements(old)
    for each in description.announcements(new):
        if each not in known:
            yield f"Announce: {each}"


def _on_tables(movement: Movement) -> dict[int, tuple[int, ...]]:
    holds = boards.holds_boards_at_first(movement)
    return {
        table: movement.boards_in(each.board_set) if has else ()
        for table, each, has in zip(movement.tables, movement.schedule[0], holds, strict=True)
    }


def _relays(movement: Movement) -> dict[str, list[tuple[int, ...]]]:
    return {
        description.relay_place(relay): [movement.boards_in(each) for each in relay.sets]
        for relay in boards.relays(movement)
    }
