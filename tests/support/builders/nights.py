"""Sessions as plain values, from travellers written as lists.

A score is North-South's points, None for not played, a tuple of two percentages, a dict of weights
by points, or a `Split` of two of those, in which a string such as "60%" is an artificial score.
"""

import datetime
from dataclasses import fields
from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.model.results.entrants import Entrant
from appliance.model.results.fines_and_fouls import Adjustment, AdjustmentUnit, Fouling
from appliance.model.results.outcomes import (
    Artificial,
    NotPlayed,
    PassedOut,
    Points,
    Weighted,
    WeightedPart,
)
from appliance.model.results.result import Result, pairs_seated
from appliance.model.results.scoring_methods import Method
from appliance.model.schedule.plan import Layout
from appliance.model.sessions.rules import Conventions, Rules
from appliance.model.sessions.section import Section
from appliance.model.sessions.session import ClubDetails, Details, Session
from appliance.scoring.sessions.scored_session import score_session

DIRECTIONS = {"N": Side.NS, "E": Side.EW}


class Split(NamedTuple):
    """A score that differs for the two sides."""

    ns: object
    ew: object


def outcome(score):
    if isinstance(score, str):
        return Artificial(int(score.removesuffix("%")))
    if isinstance(score, dict):
        return Weighted(
            tuple(WeightedPart(Fraction(w), outcome(each)) for each, w in score.items())
        )
    return NotPlayed() if score is None else Points(score) if score else PassedOut()


def outcomes(score):
    if isinstance(score, Split):
        return map(outcome, score)
    return map(Artificial, score) if isinstance(score, tuple) else [outcome(score)] * 2


def board(*scores, first=1):
    """Returns a traveller with one line for each score. Table 1 has pairs N1 and E1."""
    return [(f"N{table}", f"E{table}", score) for table, score in enumerate(scores, first)]


def section(travellers, label="A", directions=None, groups=None, fines=(), terms=None):
    """Builds a section from its travellers, which are given by board.

    `groups` is by board and then North-South pair. A fine is (pair, amount, measure).
    """
    results = [
        Result(number, pairs_seated(ns, ew), *outcomes(score))
        for number, lines in travellers.items()
        for ns, ew, score in lines
    ]
    pairs = sorted({pair for result in results for pair in (result.ns, result.ew)})
    foulings = {
        str(number): Fouling(
            {r.key: moved[r.ns] for r in results if r.board == number and r.ns in moved}
        )
        for number, moved in (groups or {}).items()
    }
    return Section(
        label,
        label,
        Layout(entrants=tuple(Entrant(n, n, (directions or {}).get(n[0])) for n in pairs)),
        results={each.key: each for each in results},
        foulings=foulings,
        adjustments={
            str(n): Adjustment(pair, Fraction(amount), AdjustmentUnit(measure), "slow play")
            for n, (pair, amount, measure) in enumerate(fines)
        },
        terms=terms or {},
    )


def session(*sections, method="matchpoints", closed=True, **settings):
    ruled = {each.name for each in fields(Rules)}
    rules = Rules(Method(method), **{k: v for k, v in settings.items() if k in ruled})
    conventions = Conventions(**{k: v for k, v in settings.items() if k not in ruled})
    details = Details("Pairs", datetime.date(2026, 3, 3))
    return Session("", details, ClubDetails(), sections, rules, closed, conventions)


def scored(travellers, directions=None, groups=None, fines=(), terms=None, **settings):
    return score_session(
        session(section(travellers, "A", directions, groups, fines, terms), **settings)
    )


def figures(*scores, expected=0, groups=None, **settings):
    """Returns what North-South and East-West get on one board, in table order.

    Other pairs play a second board, if that is needed to make `expected` results.
    """
    travellers = {1: board(*scores), 2: board(*[0] * expected, first=100)}
    night = scored(travellers, groups={1: groups or {}}, **settings)
    lines = [night.line(ns, 1)[1] for ns, _, _ in travellers[1]]
    return [line.ns for line in lines], [line.ew for line in lines]


def exact(text):
    """Parses numbers separated by spaces into fractions."""
    return [Fraction(each) for each in text.split()]
