"""How a revision's content is stored. These keys are part of the data format: only add to them."""

import json
from functools import cache
from typing import Any

from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.seats import Seat, Side
from appliance.model.entrants import Entrant, LineUp, Position
from appliance.model.history import Content, Kind, Referral
from appliance.model.outcomes import Artificial, NotPlayed, Outcome, PassedOut, Played, Points
from appliance.model.plan import Layout, Plan, Sitting
from appliance.model.results import Result, Seats, Slot

_Json = dict[str, Any]

_contract = cache(Contract.parse)
_card = cache(Card.parse)


def encode(content: Content) -> str:
    stored: _Json
    match content:
        case Result():
            stored = _result_json(content)
        case Referral(result, reason):
            stored = {"result": _result_json(result), "reason": reason}
        case LineUp(entrant, people, from_round):
            stored = {"entrant": entrant, "people": people, "from_round": from_round}
        case Layout():
            stored = _layout_json(content)
    return json.dumps(stored, separators=(",", ":"))


def decode(kind: Kind, text: str) -> Content:
    stored = json.loads(text)
    match kind:
        case Kind.RESULT:
            return _result(stored)
        case Kind.REFERRAL:
            return Referral(_result(stored["result"]), stored["reason"])
        case Kind.LINE_UP:
            return LineUp(stored["entrant"], tuple(stored["people"]), stored["from_round"])
        case Kind.LAYOUT:
            return _layout(stored)


def _result_json(result: Result) -> _Json:
    stored = {
        "board": result.board,
        "seats": result.seats,
        "round": result.round,
        "table": result.table,
        "outcome": _outcome_json(result.ns_outcome),
    }
    if result.ew_outcome != result.ns_outcome:
        stored["ew_outcome"] = _outcome_json(result.ew_outcome)
    return stored


def _result(stored: _Json) -> Result:
    ns = _outcome(stored["outcome"])
    ew = _outcome(stored["ew_outcome"]) if "ew_outcome" in stored else ns
    seats = Seats(*[Slot(*seat) for seat in stored["seats"]])
    return Result(stored["board"], seats, ns, ew, stored["round"], stored["table"])


def _outcome_json(outcome: Outcome) -> list[Any]:
    match outcome:
        case Played(contract, declarer, tricks, lead):
            return ["played", str(contract), declarer, tricks, lead and str(lead)]
        case Points(ns):
            return ["points", ns]
        case PassedOut():
            return ["passed_out"]
        case NotPlayed():
            return ["not_played"]
        case Artificial(percent):
            return ["artificial", percent]


def _outcome(stored: list[Any]) -> Outcome:
    match stored:
        case ["played", contract, declarer, tricks, lead]:
            return Played(_contract(contract), Seat(declarer), tricks, lead and _card(lead))
        case ["points", ns]:
            return Points(ns)
        case ["passed_out"]:
            return PassedOut()
        case ["not_played"]:
            return NotPlayed()
        case ["artificial", percent]:
            return Artificial(percent)
    raise ValueError(f"unknown stored outcome {stored!r}")


def _layout_json(layout: Layout) -> _Json:
    plan = layout.plan
    return {
        "tables": layout.tables,
        "half_table": layout.half_table,
        "entrants": [[e.id, e.number, e.direction, e.start, e.slots] for e in layout.entrants],
        "plan": plan
        and {
            "key": plan.key,
            "name": plan.name,
            "boards_per_round": plan.boards_per_round,
            "skip_after": plan.skip_after,
            "missing_pair": plan.missing_pair,
            "sittings": [
                [s.round, s.table, s.ns, s.ew, s.boards, s.switched] for s in plan.sittings
            ],
        },
    }


def _layout(stored: _Json) -> Layout:
    entrants = tuple(
        Entrant(
            id, number, side and Side(side), start and Position(start[0], Side(start[1])), slots
        )
        for id, number, side, start, slots in stored["entrants"]
    )
    plan = stored["plan"] and _plan(stored["plan"])
    return Layout(stored["tables"], stored["half_table"], entrants, plan)


def _plan(stored: _Json) -> Plan:
    sittings = tuple(
        Sitting(round, table, ns, ew, tuple(boards), switched)
        for round, table, ns, ew, boards, switched in stored["sittings"]
    )
    return Plan(
        stored["key"],
        stored["name"],
        stored["boards_per_round"],
        sittings,
        stored["skip_after"],
        stored["missing_pair"],
    )
