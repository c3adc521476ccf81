"""Reads a matchpoint pairs session from USEBIO. Every total and place in the file is ignored."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from appliance.bridge.seats import Side
from appliance.errors import InvalidError
from appliance.formats import xml_text
from appliance.formats.usebio.lines import outcomes, text_of, whole_number
from appliance.formats.usebio.participants import Participants
from appliance.model.entrants import Entrant, EntrantId, LineUp
from appliance.model.outcomes import NotPlayed
from appliance.model.people import People
from appliance.model.plan import Layout
from appliance.model.results import Result, pairs_seated
from appliance.model.session import UNDATED, ClubDetails, Details, Section, Session

_DATES = ("%d/%m/%Y", "%d-%m-%Y", "%d.%m.%Y", "%Y-%m-%d", "%d/%m/%y", "%d %b %Y", "%d %B %Y")
_MATCHPOINT_PAIRS = {"", "PAIRS", "MP_PAIRS", "MATCH_POINTS", "MATCHPOINTS", "MPS"}


@dataclass(frozen=True)
class Reading:
    session: Session
    people: People
    warnings: list[str]


def read(content: bytes) -> Reading:
    root = xml_text.parse(content)
    event = _event(root)
    warnings: list[str] = []

    participants = Participants()
    for label, part in _parts(event):
        for element in part.iterfind("PARTICIPANTS/PAIR"):
            pair = participants.add(label, element)
            if text_of(element, "ADJUSTMENT").strip("+-0.,"):
                warnings.append(f"Pair {pair.number} has an adjustment, which was not applied.")
    if not participants.pairs:
        raise InvalidError("The file lists no pairs.")
    results = _results(event, participants, warnings)
    if not results:
        raise InvalidError("The file has no traveller lines, so it cannot be rescored.")

    session = Session(
        id="",
        details=Details(text_of(event, "EVENT_DESCRIPTION"), _date(text_of(event, "DATE"))),
        club=ClubDetails(text_of(root, "CLUB/CLUB_NAME"), text_of(root, "CLUB/CLUB_ID_NUMBER")),
        sections=_sections(participants, results, _directions(event, participants, results)),
        closed=True,
    )
    people = {each.id: each for pair in participants.pairs for each in pair.players if each}
    return Reading(session, people, warnings)


def _event(root: Element) -> Element:
    if root.tag != "USEBIO":
        raise InvalidError(f"This is not a USEBIO file: it starts with <{root.tag}>.")
    events = root.findall("EVENT")
    if len(events) != 1:
        raise InvalidError(f"The file holds {len(events)} events, and one is needed.")
    event = events[0]
    methods = (text_of(event, tag) for tag in ("BOARD_SCORING_METHOD", "SCORING_METHOD"))
    for kind in (event.get("EVENT_TYPE", ""), *methods):
        if kind.strip().upper() not in _MATCHPOINT_PAIRS:
            raise InvalidError(f"The event is {kind}, and only matchpoint pairs can be scored.")
    if (sessions := len(event.findall("SESSION"))) > 1:
        raise InvalidError(f"The file holds {sessions} sessions, and only one can be scored.")
    return event


def _parts(event: Element) -> Iterator[tuple[str, Element]]:
    """Each element that may hold participants and boards, with the name of its section."""
    for holder in (event, *event.iterfind("SESSION")):
        yield "", holder
        for index, section in enumerate(holder.iterfind("SECTION"), 1):
            yield section.get("SECTION_ID") or f"{index}-", section


def _results(event: Element, participants: Participants, warnings: list[str]) -> list[Result]:
    results = []
    played: set[tuple[int, EntrantId]] = set()
    for section, part in _parts(event):
        for element in part.iterfind("BOARD"):
            board = whole_number(text_of(element, "BOARD_NUMBER"), "board number")
            for line in element.iterfind("TRAVELLER_LINE"):
                numbers = [text_of(line, f"{side}_PAIR_NUMBER") for side in Side]
                where = f"Board {board}, pairs {numbers[0]} and {numbers[1]}"
                said: list[str] = []
                try:
                    ns_outcome, ew_outcome = outcomes(line, board, said.append)
                    if isinstance(ns_outcome, NotPlayed):
                        continue
                    pairs = [
                        participants.find(section, *at) for at in zip(numbers, Side, strict=True)
                    ]
                    for pair in pairs:
                        if (board, pair.id) in played:
                            raise InvalidError(f"Pair {pair.number} is on this board twice.")
                        played.add((board, pair.id))
                except InvalidError as error:
                    raise InvalidError(f"{where}: {error}") from error
                warnings += [f"{where}: {warning}" for warning in said]
                seats = pairs_seated(pairs[0].id, pairs[1].id)
                results.append(Result(board, seats, ns_outcome, ew_outcome))
    return results


def _directions(
    event: Element, participants: Participants, results: list[Result]
) -> dict[EntrantId, Side]:
    """Each pair's ranking where there are two winners; nothing where there is one."""
    sat = {side: {result.entrant(side) for result in results} for side in Side}
    declared = text_of(event, "WINNER_TYPE")
    two = whole_number(declared, "number of winners") == 2 if declared else None
    if two is False or (two is None and sat[Side.NS] & sat[Side.EW]):
        return {}
    return {
        pair.id: pair.direction or (Side.NS if pair.id in sat[Side.NS] else Side.EW)
        for pair in participants.pairs
    }


def _sections(
    participants: Participants, results: list[Result], directions: dict[EntrantId, Side]
) -> tuple[Section, ...]:
    sections = []
    for label in dict.fromkeys(pair.section for pair in participants.pairs):
        pairs = {pair.id: pair for pair in participants.pairs if pair.section == label}
        entrants = tuple(
            Entrant(id, participants.label(pair), directions.get(id), slots=len(pair.players))
            for id, pair in pairs.items()
        )
        line_ups = {
            (id, 1): LineUp(id, tuple(each.id if each else None for each in pair.players))
            for id, pair in pairs.items()
        }
        own = {result.key: result for result in results if result.ns in pairs}
        sections.append(Section(label, label or "A", Layout(entrants=entrants), line_ups, own))
    return tuple(sections)


def _date(text: str) -> datetime.date:
    for layout in _DATES:
        with suppress(ValueError):
            return datetime.datetime.strptime(text, layout).date()
    return UNDATED  # no score depends on it
