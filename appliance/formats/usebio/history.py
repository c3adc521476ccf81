"""A USEBIO file as one of the club's past sessions. Its standings matter more than its lines."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from xml.etree.ElementTree import Element

from appliance.bridge.seats import Side
from appliance.errors import InvalidError
from appliance.formats import past, xml_text
from appliance.formats.deals import files, handset
from appliance.formats.members import values
from appliance.formats.past import Past, Stranger
from appliance.formats.usebio import reading, standings
from appliance.formats.usebio.lines import text_of
from appliance.formats.usebio.methods import method_of
from appliance.formats.usebio.participants import ListedPair
from appliance.model.entrants import Entrant, EntrantId, Terms
from appliance.model.hands import Dealt
from appliance.model.people import Person
from appliance.model.plan import Layout
from appliance.model.published import Published
from appliance.model.rules import Rules
from appliance.model.session import UNDATED, ClubDetails, Section, Session, Source
from appliance.model.text import counted, folded
from appliance.movements.mitchell import ew_offset

_NOBODY = {"unknown", "anonymous", "anonymous player", "former player", "unknown player", "phantom"}
_LONGEST_TITLE = 60


def recognises(content: bytes) -> bool:
    """One that holds only deals is not a session."""
    text = xml_text.decode(content)
    if not (
        text.lstrip("\ufeff \t\r\n").startswith("<") and re.search(r"(?i)<(\w+:)?USEBIO\b", text)
    ):
        return False
    return bool(re.search(r"(?i)<(\w+:)?PARTICIPANTS\b", text)) or "HANDSET" not in text.upper()


def read(content: bytes, file_name: str) -> Past:
    root = xml_text.parse(content)
    event = reading.event_in(root)
    method, details = method_of(event, []), reading.details_of(event)
    pairs = reading.participants_in(event).pairs
    if details.date == UNDATED:
        raise InvalidError("The file has no date that can be read, so it cannot be history.")
    past.require_believable(details.date)
    notes, why_not = list[str](), ""
    try:
        session = _rescorable(root, content, notes)
    except InvalidError as error:
        why_not = str(error)
        whole = Section("", layout=Layout(entrants=tuple(Entrant(each.id) for each in pairs)))
        session = Session("", details, ClubDetails(), (whole,), Rules(method, masterpoints=False))
    sat = {id: each.direction for id, each in session.entrants.items() if each.direction}
    rows = standings.published(event, pairs, method, sat)
    if why_not and not rows:
        raise InvalidError(f"The file gives no places or scores. {why_not}")
    if why_not and event.find(".//TRAVELLER_LINE") is not None:
        notes.append(f"Its travellers were left out. {why_not}")

    played = Counter(pair for each in session.results for pair in each.scorers)
    rows = [replace(each, boards=played[each.entrant] or each.boards) for each in rows]
    directions = {each.entrant: each.direction for each in rows} or sat
    players = {each.id: _players(each) for each in pairs}
    notes += [
        f"Pair {each.number} has {len(players[each.id])} players. The first two are credited."
        for each in pairs
        if len(players[each.id]) > 2
    ]
    people = [each for named in players.values() for each in named if each]
    figures = (f"{each.number} {each.place} {each.percent} {each.score}" for each in rows)
    id = past.lasting_id(
        "usebio", details.date, details.title, *figures, *(p[0].id for p in people)
    )
    numbers, sections, table = _numbers(session, pairs), [], 1
    for label, section in zip(ascii_uppercase, session.sections, strict=False):
        own = [Entrant(e, str(numbers[e]), directions.get(e)) for e in section.layout.by_id]
        layout = past.seated(own, table, max(section.boards, default=0))
        table += len(layout.tables)
        left_out = (e.entrant for e in rows if e.place is None and e.entrant in layout.by_id)
        sections.append(
            replace(
                section,
                id=past.lasting_id(id, label),
                label=label,
                layout=layout,
                line_ups=past.line_ups({each.id: players[each.id][:2] for each in own}),
                foulings={
                    b: e for b, e in section.foulings.items() if len({*e.groups.values()}) > 1
                },
                terms={**dict.fromkeys(left_out, Terms(competing=False)), **section.terms},
            )
        )
    program = text_of(event, "PROGRAM_NAME")[:_LONGEST_TITLE] or "another program"
    sections[0] = replace(
        sections[0],
        published={"": Published(program, tuple(rows))} if rows else {},
        deals=_deals(root, file_name, notes),
    )
    title = details.title[:_LONGEST_TITLE].strip() or f"{details.date:%A} Pairs"
    session = replace(
        session,
        id=id,
        details=replace(details, title=title),
        sections=tuple(sections),
        rules=replace(session.rules, winners=2 if any(directions.values()) else 1),
        closed=True,
        source=Source.USEBIO,
    )
    return Past(session, people, notes)


def _rescorable(root: Element, content: bytes, notes: list[str]) -> Session:
    found = reading.rescorable(root, content)
    if not all(1 <= each <= past.HIGHEST_BOARD for each in found.session.boards):
        raise InvalidError(f"A board’s number is from 1 to {past.HIGHEST_BOARD}.")
    if len(found.session.sections) > len(ascii_uppercase):
        raise InvalidError("It has too many sections.")
    if odd := [each for each in found.warnings if each.startswith("Board")]:
        notes.append(f"There is something odd on {counted(len(odd), 'line')}. {odd[0]}")
    return found.session


def _players(pair: ListedPair) -> list[Stranger | None]:
    """In their seats, so a player with no name leaves a gap."""
    named = list(map(_player, pair.element.iterfind("PLAYER")))
    if len(named) > 2:
        named = [each for each in named if each]
    return [*named, *[None] * (2 - len(named))]


def _player(element: Element) -> Stranger | None:
    name = values.unless_nothing(text_of(element, "PLAYER_NAME"))
    if not name or folded(name) in _NOBODY:
        return None
    number = values.national_id(text_of(element, "NATIONAL_ID_NUMBER"))
    person = Person("", *values.split_name(name, surname_first=False), number)
    return Stranger(replace(person, id=past.lasting_id(person.plain_number, person.plain_name)))


def _numbers(session: Session, pairs: Sequence[ListedPair]) -> dict[EntrantId, int]:
    """Ours are whole numbers that never repeat, so `(B) 3 EW` becomes 113."""
    numbers = {e.id: int((re.findall("[0-9]{1,3}", e.number) or [0])[-1]) for e in pairs}

    def distinct(among: Sequence[EntrantId]) -> bool:
        return len({numbers[each] for each in among} - {0}) == len(among)

    if distinct(list(numbers)):
        return numbers
    east_west = {each.id for each in pairs if each.direction is Side.EW}
    for index, section in enumerate(session.sections):
        own = list(section.layout.by_id)
        offset = 0 if distinct(own) else ew_offset(max(numbers[each] for each in own))
        numbers |= {e: numbers[e] + offset * (e in east_west) + 100 * index for e in own}
    return numbers if distinct(list(numbers)) else {id: n for n, id in enumerate(numbers, 1)}


def _deals(root: Element, file_name: str, notes: list[str]) -> dict[str, Dealt]:
    try:
        records = files.one_for_each_board(handset.read(root).records, file_name)
    except InvalidError as error:
        notes.append(f"Its deals were left out. {error}")
        return {}
    return {str(each.board): Dealt(each.deal, source=file_name) for each in records}
