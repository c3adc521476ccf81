"""Reads the travellers and the movement of a KBS session."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from appliance.errors import InvalidError
from appliance.formats.past_session import HIGHEST_BOARD
from appliance.formats.travellers.lines import TypedLine, parse_line
from appliance.messages import Message
from appliance.model.results.entrants import Entrant
from appliance.model.results.fines_and_fouls import AS_DEALT, Fouling
from appliance.model.results.result import PlayKey, Result, pairs_seated
from appliance.model.schedule.movement import Movement
from appliance.model.schedule.movement_template import Meeting, MovementOrigin
from appliance.model.schedule.plan import Layout
from appliance.model.text import one_line
from appliance.movements import checks, own_movements, section_layout

Results = dict[PlayKey, Result]


class KbsLine(NamedTuple):
    """A traveller line as KBS stores it. `typed` is None if it cannot be parsed."""

    board: int
    written: str
    typed: TypedLine | None


def lines_in(record: Any) -> list[KbsLine]:
    """Returns every traveller line in a TRAV record."""
    lines = []
    for board, written in (each for each in record["boards"] if each):
        for each in written or ():
            text, typed = each if isinstance(each, str) else json.dumps(each), None
            with suppress(InvalidError):
                typed = parse_line(text) if 1 <= int(board) <= HIGHEST_BOARD else None
            lines.append(KbsLine(int(board), text, typed))
    return lines


def pair_numbers(lines: list[KbsLine]) -> list[int]:
    return sorted({n for each in lines if each.typed for n in (each.typed.ns, each.typed.ew)} - {0})


def travellers(
    lines: list[KbsLine], pairs: Mapping[int, Entrant]
) -> tuple[Results, dict[str, Fouling], list[str]]:
    """Returns the results, the fouled boards, and the lines that could not be used."""
    results: Results = {}
    groups: dict[str, dict[PlayKey, int]] = {}
    unread, had = [], set[tuple[int, str]]()
    for board, written, typed in lines:
        ids = [pairs[each].id for each in (typed.ns, typed.ew) if each in pairs] if typed else []
        if not typed or len({(board, each) for each in ids} - had) < 2:
            unread.append(f"Board {board}: {one_line(written)}")
            continue
        result = Result(board, pairs_seated(*ids), *typed.outcomes)
        had.update((board, each) for each in ids)
        results[result.key] = result
        if typed.group != AS_DEALT:
            groups.setdefault(str(board), {})[result.key] = typed.group
    return results, {board: Fouling(each) for board, each in groups.items()}, unread


def with_movement(setup: Any, layout: Layout, results: Results) -> tuple[Layout, Results]:
    """Returns the layout and results with the movement of a SETUP record applied.

    They are unchanged if it has no movement. A movement for other pairs is refused.
    """
    if not (setup and setup.get("bmate")):
        return layout, results
    rounds = tuple(tuple(Meeting(*map(int, at)) for at in each) for each in setup["bmate"])
    per_round = int(setup["bpr"])
    if len(set(map(len, rounds))) > 1 or checks.faults(rounds):
        raise InvalidError(Message("The movement is faulty."))
    template = own_movements.pairs_template(
        "As set up in KBS", rounds, MovementOrigin.KBS, per_round
    )
    if not 1 <= per_round * template.sets <= HIGHEST_BOARD:
        raise InvalidError(Message("The movement has too many boards."))
    movement = Movement(
        template, len(rounds), per_round, int(setup.get("missing_pair") or 0) or None
    )
    ids = {int(each.number): each.id for each in layout.entrants}
    if ids.keys() != set(movement.pairs):
        raise InvalidError(Message("The movement is for other pairs."))
    at_start = {movement.starts[number]: id for number, id in ids.items()}
    planned = section_layout.lay_out(movement, at_start.__getitem__)
    plays = planned.plays
    return planned, {
        key: replace(each, round=plays[key].round, table=plays[key].table) if key in plays else each
        for key, each in results.items()
    }
