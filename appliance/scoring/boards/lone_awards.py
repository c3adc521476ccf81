"""Joins awards made to one pair alone, for formats in which every line has two pairs."""

from collections.abc import Iterable

from appliance.bridge.seats import Side
from appliance.model.results.outcomes import Artificial
from appliance.model.results.result import Result, pairs_seated
from appliance.model.sessions.session import Session
from appliance.scoring.boards.travellers import ScoredResult


def paired_off(lines: Iterable[ScoredResult], session: Session) -> list[ScoredResult]:
    """Returns the lines with one-sided awards joined in twos, as if those pairs had met.

    An award that is left over has no line.
    """
    every = list(lines)
    kept = [each for each in every if each.result.scores_both_sides]
    lone = [each for each in every if each.result.one_sided]
    while lone:
        one = lone.pop(0)
        lone.sort(key=lambda other: _side(other) is _side(one))
        for other in lone:
            if joined := _joined(one, other, session) or _joined(other, one, session):
                kept.append(joined)
                lone.remove(other)
                break
    return kept


def _side(line: ScoredResult) -> Side:
    return Side.NS if line.result.ns in line.result.scorers else Side.EW


def _joined(ns: ScoredResult, ew: ScoredResult, session: Session) -> ScoredResult | None:
    (one,), (other,) = ns.result.scorers, ew.result.scorers
    if session.section_of[one] is not session.section_of[other]:
        return None
    if not (_may_sit(ns, Side.NS, session) and _may_sit(ew, Side.EW, session)):
        return None
    outcomes = ns.result.outcome(_side(ns)), ew.result.outcome(_side(ew))
    result = Result(ns.result.board, pairs_seated(one, other), *outcomes)
    return ScoredResult(result, ns.figure(_side(ns)), ew.figure(_side(ew)), max(ns.group, ew.group))


def _may_sit(line: ScoredResult, side: Side, session: Session) -> bool:
    """Whether a one-sided award can be shown in that direction.

    With one winner, an artificial score is the same in either direction.
    """
    own = _side(line)
    return own is side or (
        isinstance(line.result.outcome(own), Artificial)
        and session.entrants[line.result.entrant(own)].direction is None
    )
