"""Writes a matchpoint pairs session as USEBIO 1.2, laid out as EBUScore does."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from appliance import __version__
from appliance.model.outcomes import Artificial, PassedOut, Played
from appliance.model.text import one_line
from appliance.scoring.figures import brief, rounded
from appliance.scoring.publication import Publication, number_order
from appliance.scoring.rankings import Standing
from appliance.scoring.travellers import Line

_PROLOGUE = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<!DOCTYPE USEBIO SYSTEM "http://www.ebu.co.uk/usebio/usebio_v1_2.dtd">\n'
)
_ORDINARY_CLUB_SESSION = 10  # the EBU's charging (UMS) code


def write(publication: Publication) -> bytes:
    club = publication.session.club
    root = Element("USEBIO", Version="1.2")
    _fill(SubElement(root, "CLUB"), CLUB_NAME=club.name, CLUB_ID_NUMBER=club.national_id)
    event = SubElement(root, "EVENT", EVENT_TYPE="PAIRS")
    standings = [row for ranking in publication.rankings for row in ranking.standings]
    _describe(event, publication, standings)

    section = SubElement(SubElement(event, "SESSION", SESSION_ID="1"), "SECTION", SECTION_ID="A")
    participants = SubElement(section, "PARTICIPANTS")
    for standing in sorted(standings, key=lambda row: number_order(row.entrant.number)):
        _pair(SubElement(participants, "PAIR"), publication, standing)
    for number, lines in publication.travellers.items():
        board = SubElement(section, "BOARD")
        _fill(board, BOARD_NUMBER=number)
        for line in lines:
            _line(SubElement(board, "TRAVELLER_LINE"), publication, line)
    indent(root, " ")
    return f"{_PROLOGUE}{tostring(root, encoding='unicode')}\n".encode()


def _describe(event: Element, publication: Publication, standings: list[Standing]) -> None:
    details, club = publication.session.details, publication.session.club
    fields = {each.direction: len(each.standings) for each in publication.rankings}
    _fill(
        event,
        PROGRAM_NAME="Trickbox",
        PROGRAM_VERSION=__version__,
        EVENT_DESCRIPTION=details.title,
        DATE=f"{details.date:%d/%m/%Y}",
        COUNTRY=club.country,
        BOARD_SCORING_METHOD="MATCH_POINTS",
        SESSION_COUNT=1,
        SECTION_COUNT=1,
        PAIRS=len(standings),
        WINNER_TYPE=len(fields),
        **{f"{direction}_PAIRS": pairs for direction, pairs in fields.items() if direction},
        BOARDS_PLAYED=max((row.boards for row in standings), default=0),
        P2P_CHARGE_RATE=_ORDINARY_CLUB_SESSION,
        MPS_AWARDED_FLAG="N",
    )
    _fill(
        SubElement(event, "CONTACT"),
        FULL_NAME=club.contact_name or details.scorer or details.director or club.name,
        TELEPHONE=club.contact_phone,
        EMAIL=club.contact_email,
    )


def _pair(pair: Element, publication: Publication, standing: Standing) -> None:
    entrant = standing.entrant
    _fill(
        pair,
        PAIR_NUMBER=entrant.number,
        DIRECTION=entrant.direction,
        PERCENTAGE=None if standing.percent is None else rounded(standing.percent),
        PLACE=standing.place_text,
    )
    players = publication.players(entrant.id)
    for person, name in zip(players, publication.names(entrant.id), strict=True):
        player = SubElement(pair, "PLAYER", RATEABLE="Y" if person else "N")
        _fill(player, PLAYER_NAME=name, NATIONAL_ID_NUMBER=person and person.national_id)


def _line(element: Element, publication: Publication, line: Line) -> None:
    result = line.result
    score: object = result.points
    _fill(
        element,
        NS_PAIR_NUMBER=publication.number(result.ns),
        EW_PAIR_NUMBER=publication.number(result.ew),
    )
    match result.ns_outcome, result.ew_outcome:
        case Played(contract, declarer, tricks, lead), _:
            _fill(
                element,
                CONTRACT=str(contract).replace("X", "x"),
                PLAYED_BY=declarer,
                LEAD=lead and lead.suit + lead.rank.replace("T", "10"),
                TRICKS=tricks,
            )
        case PassedOut(), _:
            _fill(element, CONTRACT="PASS")
        case Artificial(ns), Artificial(ew):
            score = f"A{ns}{ew}"
    _fill(
        element,
        SCORE=score,
        NS_MATCH_POINTS=None if line.ns is None else brief(line.ns),
        EW_MATCH_POINTS=None if line.ew is None else brief(line.ew),
    )


def _fill(parent: Element, **children: object) -> None:
    """Add a child for each value, leaving out the empty ones."""
    for tag, value in children.items():
        if value is not None and value != "":
            SubElement(parent, tag).text = one_line(str(value))
