"""Describes what a file would change in a stored session. The two must use the same ids."""

from collections.abc import Iterator
from typing import NamedTuple

from appliance.club.imports.common import conflict_text
from appliance.model.people.person import People
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import Outcome, Played, Points
from appliance.model.results.result import Result
from appliance.model.sessions.import_origins import SessionDescription
from appliance.model.sessions.session import Session
from appliance.model.text import capital, counted, listed, spanned
from appliance.scoring.sessions.scored_session import score_session

_ROUNDING = 0.011
_ROUNDING_TO_ONE_PLACE = 0.0501


class SessionDifference(NamedTuple):
    """One thing that a file would change, as a topic and as a sentence."""

    topic: str  # This goes in a summary that history keeps, so it never holds a name.
    text: str
    is_countable: bool = False


def in_brief(differences: list[SessionDifference]) -> str:
    """Returns a summary of the differences, such as `2 results, 1 name and the standings`."""
    topics = [each.topic for each in differences]
    said = {
        each.topic: counted(topics.count(each.topic), each.topic)
        if each.is_countable
        else each.topic
        for each in differences
    }
    return listed(said.values())


def in_description(
    here: SessionDescription, file: SessionDescription
) -> Iterator[SessionDifference]:
    """Yields the differences in the title, date, ECATS number and way of scoring."""
    old, new = here.details, file.details
    if old.title != new.title:
        yield SessionDifference(
            "the title", f"The title was “{old.title}”, and is now “{new.title}”."
        )
    if old.date != new.date:
        text = f"The date was {old.date:%d/%m/%Y}, and is now {new.date:%d/%m/%Y}."
        yield SessionDifference("the date", text)
    if old.ecats_session != new.ecats_session:
        yield SessionDifference("the ECATS number", f"The ECATS number is now {new.ecats_session}.")
    if (here.rules.contest, here.rules.method) != (file.rules.contest, file.rules.method):
        yield SessionDifference("the way of scoring", "It is scored in another way.")


def in_contents(
    here: Session, file: Session, people: People, *, same_program: bool
) -> list[SessionDifference]:
    """Returns the differences in the pairs, names, results, rulings, standings and deals.

    Two programs are compared only in what both would write alike.
    """
    found = [*_pairs(here, file), *_names(here, file, people, same_program)]
    if same_program or not here.sections[0].layout.groups:
        found += _results(here, file, people)
    if same_program and _rulings(here) != _rulings(file):
        found.append(
            SessionDifference("rulings or details", "A fine, ruling or other detail differs.")
        )
    if moved := _standings_moved(here, file, same_program):
        found.append(SessionDifference("the standings", _about_standings(here, file, moved)))
    dealt = [board for board, each in file.deals.items() if here.cards_of(board) != each.deal]
    if dealt and (same_program or found):
        found.append(
            SessionDifference("the deals", f"There are new deals for {spanned('board', dealt)}.")
        )
    return found


def same_result(here: Result, file: Result) -> bool:
    """Whether the file has that result, perhaps without its lead or its contract."""

    def agree(ours: Outcome, theirs: Outcome) -> bool:
        if isinstance(theirs, Points):
            return here.points == theirs.ns or ours == theirs
        if isinstance(ours, Played) and isinstance(theirs, Played) and not theirs.lead:
            return Played(ours.contract, ours.declarer, ours.tricks) == theirs
        return ours == theirs

    return (
        here.ns == file.ns
        and agree(here.ns_outcome, file.ns_outcome)
        and agree(here.ew_outcome, file.ew_outcome)
    )


def _pairs(here: Session, file: Session) -> Iterator[SessionDifference]:
    noun = file.rules.kind.noun
    old, new = ({each.id: each for each in one.contestants} for one in (here, file))
    for id, each in (old | new).items():
        if id not in old or id not in new:
            how = "added" if id in new else "taken out"
            yield SessionDifference(noun, f"{capital(each.label)} is {how}.", True)
        elif old[id].number not in ("", each.number):
            yield SessionDifference(noun, f"{capital(old[id].label)} is now {each.label}.", True)


def _names(
    here: Session, file: Session, people: People, in_seats: bool
) -> Iterator[SessionDifference]:
    for each in (each for each in file.contestants if each.id in here.entrants):
        old, new = (list(filter(None, one.people_of(each.id))) for one in (here, file))
        gone = [people[id].name for id in old if id not in new]
        come = [people[id].name for id in new if id not in old]
        if gone and come:
            said = f"{listed(come)} in place of {listed(gone)}"
        elif gone or come:
            said = f"with {listed(come)}" if come else f"without {listed(gone)}"
        elif in_seats and old != new:
            said = "the players change seats"
        else:
            continue
        yield SessionDifference("name", f"{capital(each.label)}: {said}.", True)


def _results(here: Session, file: Session, people: People) -> Iterator[SessionDifference]:
    """Yields the results that differ. A file with no travellers says nothing about them."""
    old, new = ({e.key: e for e in one.results if e.counts} for one in (here, file))
    if new and not old:
        yield SessionDifference("the travellers", "The travellers are added.")
    entrants = here.entrants | file.entrants
    lines = (old | new).values() if old and new else ()
    for line in sorted(lines, key=lambda each: each.board):
        was, now = old.get(line.key), new.get(line.key)
        if not (was and now and same_result(was, now)):
            before, after = (
                conflict_text.describe_content(e, entrants, people) or "no result"
                for e in (was, now)
            )
            table = f"{entrants[line.ns].label} against {entrants[line.ew].label}"
            text = f"Board {line.board}, {table}: was {before}; now {after}."
            yield SessionDifference("result", text, True)


def _rulings(session: Session) -> list[dict[str, object]]:
    kinds = ("foulings", "adjustments", "terms", "match_rulings")
    return [
        {key: each for section in session.sections for key, each in getattr(section, kind).items()}
        for kind in kinds
    ]


def _standings_moved(here: Session, file: Session, same_program: bool) -> list[EntrantId]:
    """Returns the contestants that are in both, and whose place or figures differ."""
    if not file.published:
        return []
    rows = [each for each in file.published.rows if each.entrant in here.entrants]
    if here.published and same_program:
        old, new = (
            {e.entrant: (e.place, e.score, e.percent, e.masterpoints, e.wilsons) for e in among}
            for among in (here.published.rows, rows)
        )
        return [id for id, figures in new.items() if old.get(id) != figures]
    ours, theirs = _figures(here), _figures(file)
    given = ((each.entrant, theirs[each.entrant]) for each in rows)
    return [id for id, each in given if each is not None and not _rounds_to(ours.get(id), each)]


def _about_standings(here: Session, file: Session, moved: list[EntrantId]) -> str:
    """Says how many have moved, and gives the largest move."""
    said = f"The standings differ for {counted(len(moved), file.rules.kind.noun)}."
    ours, theirs = _figures(here), _figures(file)
    moves = {id: (ours.get(id) or 0, theirs.get(id) or 0) for id in moved}
    id, (old, new) = max(moves.items(), key=lambda each: abs(each[1][0] - each[1][1]))
    if f"{old:.2f}" == f"{new:.2f}":
        return said
    return f"{said} {capital(file.entrants[id].label)} had {old:.2f}, and now has {new:.2f}."


def _figures(session: Session) -> dict[EntrantId, float | None]:
    if session.published:
        rows = session.published.rows
        return {each.entrant: each.score if each.percent is None else each.percent for each in rows}
    standings = score_session(session).standings
    return {id: float(each.merit) for id, each in standings.items() if each.merit is not None}


def _rounds_to(ours: float | None, theirs: float) -> bool:
    allowed = _ROUNDING_TO_ONE_PLACE if round(theirs, 1) == theirs else _ROUNDING
    return abs((ours or 0) - theirs) <= allowed
