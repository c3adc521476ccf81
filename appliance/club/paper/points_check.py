"""Checking that the points typed from a traveller are possible on that board."""

from appliance.bridge.boards import Vulnerability, vulnerability
from appliance.bridge.possible import possible_scores
from appliance.errors import InvalidError
from appliance.formats.travellers.scores import format_score
from appliance.messages import Message
from appliance.model.results.outcomes import Outcome, Points, Weighted

_VULNERABLE = {
    Vulnerability.NONE: "neither side",
    Vulnerability.NS: "North–South",
    Vulnerability.EW: "East–West",
    Vulnerability.ALL: "both sides",
}


def doubts(outcomes: tuple[Outcome, Outcome], board: int, no_last_zero: bool) -> list[str]:
    """Returns a sentence for each figure that no contract gives on this board.

    A figure that could not be a bridge score on any board may be refused instead.
    """
    scores: list[Outcome] = []
    for outcome in outcomes:
        scores += [e.outcome for e in outcome.parts] if isinstance(outcome, Weighted) else [outcome]
    figures = dict.fromkeys(each.ns for each in scores if isinstance(each, Points))
    possible = possible_scores(vulnerability(board))
    return [_doubt(each, board, no_last_zero) for each in figures if each not in possible]


def _doubt(ns: int, board: int, no_last_zero: bool) -> str:
    state = vulnerability(board)
    here = possible_scores(state)
    if ns % 10 or abs(ns) > max(possible_scores(Vulnerability.ALL)):
        extra = "Leave off the last zero." if no_last_zero else "Type it in full, as in 420."
        raise InvalidError(Message("{ns} is not a bridge score. {extra}", ns=abs(ns), extra=extra))
    side, other = ("North–South", "East–West") if ns > 0 else ("East–West", "North–South")
    said = f"{side} cannot score {abs(ns)} on board {board}, with {_VULNERABLE[state]} vulnerable."
    if no_last_zero and ns // 10 in here:
        return f"{said} For {abs(ns) // 10}, leave off the last zero."
    if -ns in here:
        typed = format_score(Points(-ns), no_last_zero=no_last_zero)
        return f"{said} {other} could: that is typed as {typed}."
    if fits := [words for each, words in _VULNERABLE.items() if ns in possible_scores(each)]:
        return f"{said} It would fit with {' or '.join(fits)} vulnerable: is this the right board?"
    return f"No contract scores {abs(ns)}."
