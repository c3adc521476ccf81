"""Describes where two copies of a session disagree, or would not fit together."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from appliance.formats.travellers.awards import format_ruling
from appliance.model.people.person import People
from appliance.model.results.entrants import Entrant, EntrantId, LineUp
from appliance.model.results.fines_and_fouls import Adjustment
from appliance.model.results.outcomes import Artificial, NotPlayed, PassedOut, Played
from appliance.model.results.result import Result
from appliance.model.schedule.plan import Layout
from appliance.model.sessions.history import RecordContent, Subject
from appliance.model.sessions.session import Session
from appliance.model.text import listed
from appliance.scoring.figures import signed
from appliance.scoring.rankings import fines

_T = TypeVar("_T")
_Entrants = Mapping[EntrantId, Entrant]


def faults(session: Session, everyone: People) -> Iterator[str]:
    """Describes each inconsistency in a session, such as a player who is in two pairs."""
    pairs = [pair for each in session.results for pair in (each.ns, each.ew)]
    pairs += [fine.entrant for each in session.sections for fine in each.adjustments.values()]
    if not set(pairs) <= session.entrants.keys():
        yield "one has a result or a fine for a pair that the other took out"
        return
    label = {id: each.label for id, each in session.entrants.items()}
    scores = ((pair, each.board) for each in session.results for pair in each.scorers)
    things = [each.label for each in session.contestants]
    things += [f"section {each.label}" for each in session.sections]
    things += [f"table {table}" for each in session.sections for table in each.layout.tables]
    playing = (
        person for each in session.contestants for person in session.people_of(each.id) if person
    )
    for pair, board in _repeated(scores):
        yield f"{label[pair]} would have two scores on board {board}"
    yield from (f"there would be a second {each}" for each in _repeated(things))
    yield from (f"{everyone[each].name} would be in two pairs" for each in _repeated(playing))


def describe_subject(subject: Subject, content: RecordContent | None, entrants: _Entrants) -> str:
    """Names what a revision is about, such as "the players of pair 3"."""
    match content:
        case Result():
            ns, ew = (_label(each, entrants) for each in (content.ns, content.ew))
            return f"the result of board {content.board}, {ns} against {ew}"
        case LineUp(pair):
            return f"the players of {_label(pair, entrants)}"
        case Adjustment(pair):
            return f"a fine or adjustment for {_label(pair, entrants)}"
        case Layout():
            return "the movement or the pairs"
    board = subject[2].partition("/")[0]
    return f"something about board {board}" if board.isdecimal() else "the same thing"


def describe_content(
    content: RecordContent | None, entrants: _Entrants, everyone: People
) -> str | None:
    """Describes a revision's content, or returns None if the reason for the change says more."""
    match content:
        case Result():
            return _result(content, _label(content.ns, entrants))
        case LineUp(_, players):
            return listed(everyone[each].name if each else "no name" for each in players)
        case Adjustment():
            return fines.described(content)
    return None


def _result(line: Result, north_south: str) -> str:
    match line.ns_outcome, line.ew_outcome, line.points:
        case PassedOut(), PassedOut(), _:
            return "passed out"
        case NotPlayed(), NotPlayed(), _:
            return "not played"
        case Artificial(ns), Artificial(ew), _:
            return f"an average: {ns}% to {north_south}, and {ew}% to the other"
        case Played() as played, _, int(points):
            contract = f"{played.contract}{played.margin} by {played.declarer.word}"
            lead = f", lead {played.lead}" if played.lead else ""
            return f"{contract}{lead}, {signed(points)} to {north_south}"
        case _, _, int(points):
            return f"{signed(points)} to {north_south}"
    return f"the ruling “{format_ruling(line.ns_outcome, line.ew_outcome, no_last_zero=False)}”"


def _label(pair: EntrantId, entrants: _Entrants) -> str:
    return entrants[pair].label if pair in entrants else "a pair since taken out"


def _repeated(things: Iterable[_T]) -> list[_T]:
    return [each for each, times in Counter(things).items() if times > 1]
