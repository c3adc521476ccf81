"""Parses and formats a typed score: a contract, points or a pass. The text is in lower case."""

import re

from appliance.bridge.cards import Card
from appliance.bridge.contracts import TRICKS, Contract
from appliance.bridge.seats import Seat
from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.results.outcomes import BridgeScore, PassedOut, Played, Points

_PASSED_OUT = re.compile(r"p|ap|po|pass(ed)?( ?out)?|all pass")
_POINTS = re.compile(r"([+-]?) ?([0-9]{1,6})")
_CONTRACT = re.compile(r"([0-9]) ?(nt|[cdhsn]) ?([x*]{0,2}) ?")
_MARGIN = r"=|[+-] ?[0-9]{1,2}"
_BEFORE_DECLARER = re.compile(rf"({_MARGIN}|[0-9]{{1,2}})? ?(?:by )?")
_DECLARER = re.compile(r"north|east|south|west|[nesw]")
_RANK = r"(?:10|[2-9tjqkax])"
_TRICKS = rf"({_MARGIN}|(?<!\S)[0-9]{{1,2}}(?!\S))"
_AFTER_DECLARER = re.compile(rf"{_TRICKS}? ?({_RANK}[cdhs]|[cdhs]{_RANK})? ?{_TRICKS}?")
_MOST_OVERTRICKS = 6


def parse_score(text: str, *, no_last_zero: bool = False) -> BridgeScore:
    if _PASSED_OUT.fullmatch(text):
        return PassedOut()
    if points := _POINTS.fullmatch(text):
        return Points(int(points[1] + points[2]) * (10 if no_last_zero else 1))
    if contract := _CONTRACT.match(text):
        return _played(Contract.parse(contract[0]), text[contract.end() :])
    raise InvalidError(
        Message(
            '"{text}" is not a result. Type a contract such as 4s-1 n, points such as {points}, p '
            "for passed out, a for an average or # for not played.",
            text=text,
            points=_points(-420, no_last_zero),
        )
    )


def format_score(score: BridgeScore, *, no_last_zero: bool = False) -> str:
    if isinstance(score, PassedOut):
        return "p"
    if isinstance(score, Points):
        return _points(score.ns, no_last_zero)
    return f"{score.contract}{score.margin} {score.declarer} {score.lead or ''}".strip().lower()


def _points(ns: int, no_last_zero: bool) -> str:
    return str(ns // 10 if no_last_zero else ns)


def _played(contract: Contract, rest: str) -> Played:
    typed = str(contract).lower()
    before = _BEFORE_DECLARER.match(rest)
    assert before  # The pattern can match an empty string.
    declarer = _DECLARER.match(rest, before.end())
    if declarer is None:
        found = rest[before.end() :].partition(" ")[0]
        fault = Message("The declarer is missing.")
        if found:
            fault = Message('"{text}" is not a declarer.', text=found)
        raise InvalidError(
            Message(
                "{fault} After the contract type n, s, e or w, as in {typed}-1 n.",
                fault=fault,
                typed=typed,
            )
        )
    tail = rest[declarer.end() :].strip()
    after = _AFTER_DECLARER.fullmatch(tail)
    if after is None:
        raise InvalidError(
            Message(
                '"{tail}" is not a lead. Type a rank and a suit, as in {typed} n kh, or leave it '
                "out.",
                tail=tail,
                typed=typed,
            )
        )
    if sum(map(bool, (before[1], after[1], after[3]))) > 1:
        raise InvalidError(
            Message(
                "The tricks are given twice. Give them once, as in {typed}-1 n.",
                typed=typed,
            )
        )
    late = after[1] or after[3]
    tricks = _tricks(contract, before[1] or late or "=", may_be_total=bool(late))
    # An x means any small card, so no lead is kept.
    lead = Card.parse(after[2]) if after[2] and "x" not in after[2] else None
    return Played(contract, Seat(declarer[0][0].upper()), tricks, lead)


def _tricks(contract: Contract, written: str, may_be_total: bool) -> int:
    """Returns declarer's tricks, from a margin such as `-1` or `=`, or from a bare number.

    A bare number means overtricks next to the contract, and the total after the declarer.
    """
    typed, needed = str(contract).lower(), contract.tricks_needed
    number = 0 if written == "=" else int(written.replace(" ", ""))
    total = may_be_total and written.isdigit()
    if total and number <= _MOST_OVERTRICKS:
        raise InvalidError(
            Message(
                '"{written}" could be overtricks or the total. Give it a sign, as in {typed}-1 n.',
                written=written,
                typed=typed,
            )
        )
    tricks = number if total else needed + number
    if tricks not in TRICKS:
        most = TRICKS[-1] - needed
        raise InvalidError(
            Message(
                "That would be {tricks} tricks. {contract} can go from {typed}-{needed} to "
                "{typed}{best_margin}.",
                tricks=tricks,
                contract=contract,
                typed=typed,
                needed=needed,
                best_margin=f"+{most}" if most else "=",
            )
        )
    return tricks
