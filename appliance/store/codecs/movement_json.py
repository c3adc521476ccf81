"""How movements and their templates are stored. These keys are in the data format: only add."""

from typing import Any

from appliance.bridge.seats import Side
from appliance.model.results.entrants import Position
from appliance.model.schedule.movement import Absence, Movement, SeenBoards
from appliance.model.schedule.movement_template import (
    Family,
    Meeting,
    MovementOrigin,
    MovementTemplate,
)

_Json = dict[str, Any]


def template_json(template: MovementTemplate) -> _Json:
    return {
        "key": template.key,
        "name": template.name,
        "family": template.family,
        "rounds": template.rounds,
        "how": template.how,
        "origin": template.origin,
        "arrow_switch": template.arrow_switch,
        "skip_after": template.skip_after,
        "swivels": template.swivels,
        "pivot": template.pivot,
        "rover": template.rover,
        "optional_rounds": template.optional_rounds,
        "boards_per_round": template.boards_per_round,
        "fewest_copies": template.fewest_copies,
    }


def template(stored: _Json) -> MovementTemplate:
    values: _Json = {
        "family": Family(stored["family"]),
        "rounds": tuple(tuple(map(Meeting._make, each)) for each in stored["rounds"]),
        "origin": MovementOrigin(stored["origin"]),
        "swivels": tuple(stored["swivels"]),
    }
    return MovementTemplate(**stored | values)


def movement_json(movement: Movement) -> _Json:
    return {
        "design": template_json(movement.design),
        "rounds": movement.rounds,
        "boards_per_round": movement.boards_per_round,
        "missing_pair": movement.missing_pair,
        "switches": movement.switches,
        "skip_first": movement.skip_first,
        "ew_offset": movement.ew_offset,
        "copies": movement.copies,
        "board_sets": movement.board_sets,
        "absences": movement.absences,
        "seen": movement.seen,
        "converted": movement.converted,
        "at_tables": movement.at_tables,
        "pair_offset": movement.pair_offset,
    }


def movement(stored: _Json) -> Movement:
    values: _Json = {
        "design": template(stored["design"]),
        "switches": tuple(stored["switches"]),
        "board_sets": tuple(map(tuple, stored["board_sets"])),
        "absences": tuple(Absence(*each) for each in stored["absences"]),
        "seen": tuple(
            SeenBoards(Position(table, Side(side)), tuple(boards))
            for (table, side), boards in stored["seen"]
        ),
        "at_tables": tuple(stored["at_tables"]),
    }
    return Movement(**stored | values)
