"""Writes a pairs session as USEBIO 1.2, laid out as EBUScore does."""

from collections.abc import Iterator
from dataclasses import asdict
from decimal import Decimal
from fractions import Fraction
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

from appliance import __version__
from appliance.bridge.seats import Side
from appliance.formats.deals import handset
from appliance.formats.usebio import notes
from appliance.formats.usebio.methods import SPELLINGS
from appliance.model.adjustments import AS_DEALT
from appliance.model.outcomes import Artificial, PassedOut, Played, ns_points
from appliance.model.rules import Handicaps, Method, Pooling
from appliance.model.session import Section
from appliance.model.text import one_line
from appliance.scoring import imps
from appliance.scoring.fields import Field
from appliance.scoring.figures import brief, rounded
from appliance.scoring.publication import Publication, number_order, one_outcome
from appliance.scoring.rankings import Standing
from appliance.scoring.travellers import Line

_PROLOGUE = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<!DOCTYPE USEBIO SYSTEM "http://www.ebu.co.uk/usebio/usebio_v1_2.dtd">\n'
)


def write(publication: Publication) -> bytes:
    scored, club = publication.scored, publication.session.club
    root = Element("USEBIO", Version="1.2")
    if comment := notes.comment(_settings(publication)):
        root.append(Comment(comment))
    _fill(SubElement(root, "CLUB"), CLUB_NAME=club.name, CLUB_ID_NUMBER=club.national_id)
    event = SubElement(root, "EVENT", EVENT_TYPE=SPELLINGS[scored.method].event_type)
    sections = [
        (section, each.field)
        for each in scored.contested
        for section in each.field.sections
        if any(pair in each.field.earned for pair in section.layout.by_id)
    ]
    _describe(event, publication, len(sections))
    session = SubElement(event, "SESSION", SESSION_ID="1")
    for section, field in sorted(sections, key=lambda each: each[0].label):
        element = SubElement(session, "SECTION", SECTION_ID=section.label)
        _participants(SubElement(element, "PARTICIPANTS"), publication, section)
        _boards(element, publication, section, field)
    if publication.deals:
        session.append(handset.element(publication.deals.values()))
    indent(root, " ")
    return f"{_PROLOGUE}{tostring(root, encoding='unicode')}\n".encode()


def limits(publication: Publication) -> Iterator[str]:
    """What the format cannot carry, and what is written in its place."""
    for line in publication.every_line():
        if line.result.ruled and (outcome := one_outcome(line.result)):
            yield (
                f"The ruling on {publication.where(line)} is written as a score of "
                f"{ns_points(outcome, line.result.board)} to North–South, with its true figures "
                "and a note."
            )
    if any(line.group != AS_DEALT for line in publication.every_line()):
        yield "A fouled board's groups are written as one traveller, with true figures and notes."
    for award in publication.awards_with_no_line:
        yield f"The award to {award} is in its total, but has no traveller line."
    rows = [row for ranking in publication.rankings for row in ranking.standings]
    if not all(row.competing for row in rows):
        yield "A pair that is not competing is written with no place."


def _settings(publication: Publication) -> notes.Settings:
    scored, rules = publication.scored, publication.session.rules
    sections = sum(bool(each.results) for each in publication.session.sections)
    fields = len(scored.contested)
    pooling = {1: Pooling.TOGETHER, sections: Pooling.APART}.get(fields, Pooling.AUTO)
    return notes.Settings(
        **asdict(scored.conventions),
        sections=pooling if sections > 1 else Pooling.AUTO,
        handicaps=rules.handicaps,
        stratified=rules.stratified,
        not_competing=",".join(
            row.entrant.number for row in scored.standings.values() if not row.competing
        ),
    )


def _describe(event: Element, publication: Publication, sections: int) -> None:
    session, scored = publication.session, publication.scored
    details, club, spelling = session.details, session.club, SPELLINGS[scored.method]
    directions = [each.direction for each in publication.rankings for _ in each.standings]
    two_winners, awarded = all(directions), bool(scored.awards.points)
    _fill(
        event,
        PROGRAM_NAME=notes.PROGRAM,
        PROGRAM_VERSION=__version__,
        EVENT_DESCRIPTION=details.title,
        DATE=f"{details.date:%d/%m/%Y}",
        COUNTRY=club.country,
        **{spelling.method_tag: spelling.method},
        MASTER_POINT_SCALE=session.conventions.scale.title() if awarded else None,
        SESSION_COUNT=1,
        SECTION_COUNT=sections,
        PAIRS=len(directions),
        WINNER_TYPE=2 if two_winners else 1,
        **{f"{side}_PAIRS": directions.count(side) for side in Side if two_winners},
        BOARDS_PLAYED=max(row.total.boards for row in scored.standings.values()),
        P2P_CHARGE_RATE=session.conventions.ums_code,
        MPS_AWARDED_FLAG="Y" if awarded else "N",
    )
    _fill(
        SubElement(event, "CONTACT"),
        FULL_NAME=club.contact_name or details.scorer or details.director or club.name,
        TELEPHONE=club.contact_phone,
        EMAIL=club.contact_email,
    )
    if names := _label_names(publication):
        labels = SubElement(event, "LABELS")
        for name in names:
            _fill(labels, NAME=name)


def _label_names(publication: Publication) -> list[str]:
    session = publication.session
    return ["Section"] * (len(session.sections) > 1) + ["Category"] * session.rules.stratified


def _participants(element: Element, publication: Publication, section: Section) -> None:
    rows = [
        (row, ranking.direction)
        for ranking in publication.rankings
        for row in ranking.standings
        if row.entrant.id in section.layout.by_id
    ]
    for row, direction in sorted(rows, key=lambda each: number_order(each[0].entrant.number)):
        pair = SubElement(element, "PAIR")
        _fill(pair, PAIR_NUMBER=row.entrant.number, DIRECTION=direction)
        stratum = publication.session.terms(row.entrant.id).stratum
        for name in _label_names(publication):
            value = section.label if name == "Section" else stratum
            _fill(SubElement(pair, "LABEL"), NAME=name, VALUE=value)
        _standing(pair, publication, row)
        players = publication.players(row.entrant.id)
        for person, name in zip(players, publication.names(row.entrant.id), strict=True):
            player = SubElement(pair, "PLAYER", RATEABLE="Y" if person and person.rateable else "N")
            _fill(player, PLAYER_NAME=name, NATIONAL_ID_NUMBER=person and person.national_id)


def _standing(pair: Element, publication: Publication, row: Standing) -> None:
    session, scored = publication.session, publication.scored
    handicapped = session.rules.handicaps is not Handicaps.OFF
    _fill(
        pair,
        PERCENTAGE=None if row.percent is None else rounded(row.percent),
        TOTAL_SCORE=None if scored.method is Method.MATCHPOINTS else rounded(row.score),
        PLACE=row.place,
        ADJUSTMENT=_exactly(row.total.adjustment) if row.total.adjustment else None,
        HANDICAP=rounded(session.terms(row.entrant.id).handicap) if handicapped else None,
    )
    if points := scored.awards.points.get(row.entrant.id):
        award = SubElement(pair, "MASTER_POINTS")
        _fill(award, MASTER_POINTS_AWARDED=points, MASTER_POINT_TYPE="BLACK")


def _exactly(figure: Fraction) -> str:
    """A share of a top may need more than two places."""
    return f"{round(Decimal(figure.numerator) / figure.denominator, 6).normalize():f}"


def _boards(element: Element, publication: Publication, section: Section, field: Field) -> None:
    for traveller in publication.travellers(field):
        every = publication.for_upload(traveller)
        if lines := [each for each in every if each.result.ns in section.layout.by_id]:
            board = SubElement(element, "BOARD")
            _fill(board, BOARD_NUMBER=traveller.board)
            if publication.scored.method is Method.BUTLER:
                _fill(board, BOARD_AVERAGE=imps.datum(traveller.mean(Side.NS)))
            for line in lines:
                _line(SubElement(board, "TRAVELLER_LINE"), publication, line)


def _line(element: Element, publication: Publication, line: Line) -> None:
    result, outcome = line.result, one_outcome(line.result)
    _fill(
        element,
        NS_PAIR_NUMBER=publication.number(result.ns),
        EW_PAIR_NUMBER=publication.number(result.ew),
    )
    match outcome:
        case Played(contract, declarer, tricks, lead):
            _fill(
                element,
                CONTRACT=str(contract).replace("X", "x"),
                PLAYED_BY=declarer,
                LEAD=lead and lead.suit + lead.rank.replace("T", "10"),
                TRICKS=tricks,
            )
        case PassedOut():
            _fill(element, CONTRACT="PASS")
    sides = (result.ns_outcome, result.ew_outcome)
    shares = "".join(
        f"{min(99, each.percent):02}" for each in sides if isinstance(each, Artificial)
    )
    tag = SPELLINGS[publication.scored.method].figure
    _fill(
        element,
        SCORE=ns_points(outcome, result.board) if outcome else f"A{shares}",
        **{
            f"{side}_{tag}": brief(each) for side in Side if (each := line.figure(side)) is not None
        },
        NOTES=notes.on_line(line),
    )


def _fill(parent: Element, **children: object) -> None:
    """Add a child for each value, leaving out the empty ones."""
    for tag, value in children.items():
        if value is not None and str(value):
            SubElement(parent, tag).text = one_line(str(value))
