"""How a revision's content is stored. These keys are part of the data format: only add to them."""

import json
from dataclasses import asdict
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, cast

from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.seats import Seat, Side
from appliance.model.people.person import Stratum
from appliance.model.results.deals import Bidding, Dealt
from appliance.model.results.entrants import LineUp, Terms
from appliance.model.results.fines_and_fouls import Adjustment, Fouling, Measure
from appliance.model.results.flags_and_calls import Call, Delay, Marks, Query
from appliance.model.results.imported_standings import Published, PublishedRow
from appliance.model.results.outcomes import (
    Artificial,
    NotPlayed,
    Outcome,
    Part,
    PassedOut,
    Played,
    Points,
    Real,
    Weighted,
)
from appliance.model.results.result import Result, Seats, Slot
from appliance.model.schedule.matches import MatchRuling
from appliance.model.schedule.plan import Layout
from appliance.model.sessions.history import Content, Kind, Referral
from appliance.store.codecs import contest_json, deal_json, layout_json

_Json = dict[str, Any]

_contract = cache(Contract.parse)
_card = cache(Card.parse)
_seat = cache(Seat)
_slot = lru_cache(maxsize=2048)(Slot)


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
            stored = layout_json.encode(content)
        case Fouling(groups):
            stored = {"groups": groups}
        case Adjustment(entrant, amount, measure, reason):
            stored = {
                "entrant": entrant,
                "amount": str(amount),
                "measure": measure,
                "reason": reason,
            }
        case Terms():
            stored = _terms_json(content)
        case Marks() | Call():
            stored = asdict(content)
        case Dealt():
            stored = deal_json.dealt_json(content)
        case Bidding(calls):
            stored = {"calls": deal_json.calls_json(calls)}
        case Published():
            stored = asdict(content)
        case MatchRuling():
            stored = contest_json.dumped(MatchRuling, content)
    return json.dumps(stored, separators=(",", ":"))


def decode(kind: Kind, stored: _Json) -> Content:
    match kind:
        case Kind.RESULT:
            return _result(stored)
        case Kind.REFERRAL:
            return Referral(_result(stored["result"]), stored["reason"])
        case Kind.LINE_UP:
            return LineUp(stored["entrant"], tuple(stored["people"]), stored["from_round"])
        case Kind.LAYOUT:
            return layout_json.decode(stored)
        case Kind.FOULING:
            return Fouling(stored["groups"])
        case Kind.ADJUSTMENT:
            amount, measure = Fraction(stored["amount"]), Measure(stored["measure"])
            return Adjustment(stored["entrant"], amount, measure, stored["reason"])
        case Kind.TERMS:
            return _terms(stored)
        case Kind.MARKS:
            query, delay = stored["query"], stored["delay"]
            return Marks(
                query and Query(query),
                stored["note"],
                delay and Delay(delay),
                stored["ns"],
                stored.get("checked", ""),
            )
        case Kind.CALL:
            return Call(stored["table"], stored["round"])
        case Kind.DEAL:
            return deal_json.dealt(stored)
        case Kind.AUCTION:
            return Bidding(deal_json.calls(stored["calls"]))
        case Kind.PUBLISHED:
            rows = (
                PublishedRow(**each | {"direction": each["direction"] and Side(each["direction"])})
                for each in stored["rows"]
            )
            unread, matches = tuple(stored["unread"]), stored.get("matches", {})
            return Published(stored["program"], tuple(rows), unread, matches)
        case Kind.MATCH_RULING:
            return contest_json.ruling(stored)


def _terms_json(terms: Terms) -> _Json:
    stored: _Json = {
        "competing": terms.competing,
        "handicap": None if terms.own_handicap is None else str(terms.own_handicap),
        "stratum": terms.own_stratum,
        "usual_handicap": str(terms.usual_handicap),
        "usual_stratum": terms.usual_stratum,
        "directs": terms.directs,
        "name": terms.name,
    }
    if terms.players:
        stored["players"] = terms.players
    return stored


def _terms(stored: _Json) -> Terms:
    return Terms(
        stored["competing"],
        stored["handicap"] and Fraction(stored["handicap"]),
        stored["stratum"] and Stratum(stored["stratum"]),
        Fraction(stored["usual_handicap"]),
        Stratum(stored["usual_stratum"]),
        stored.get("directs", False),
        stored.get("name", ""),
        tuple(stored.get("players", ())),
    )


def _result_json(result: Result) -> _Json:
    if result.hidden:
        raise ValueError("A result from a masked copy of the session cannot be stored.")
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
    north, east, south, west = stored["seats"]
    seats = Seats(_slot(*north), _slot(*east), _slot(*south), _slot(*west))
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
        case Weighted(parts):
            return ["weighted", [[str(weight), _outcome_json(each)] for weight, each in parts]]


def _outcome(stored: list[Any]) -> Outcome:
    match stored:
        case ["played", contract, declarer, tricks, lead]:
            return Played(_contract(contract), _seat(declarer), tricks, lead and _card(lead))
        case ["points", ns]:
            return Points(ns)
        case ["passed_out"]:
            return PassedOut()
        case ["not_played"]:
            return NotPlayed()
        case ["artificial", percent]:
            return Artificial(percent)
        case ["weighted", parts]:
            return Weighted(
                tuple(Part(Fraction(w), cast(Real, _outcome(each))) for w, each in parts)
            )
    raise ValueError(f"unknown stored outcome {stored!r}")
