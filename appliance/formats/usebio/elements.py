"""The elements that USEBIO files of every kind of event have."""

from decimal import Decimal
from fractions import Fraction
from xml.etree.ElementTree import Element, SubElement

from appliance.bridge.seats import Side
from appliance.formats.usebio import notes
from appliance.formats.usebio.methods import SPELLINGS
from appliance.model.outcomes import Artificial, PassedOut, Played, ns_points
from appliance.model.people import Person
from appliance.model.rules import Handicaps, Unit
from appliance.model.text import one_line
from appliance.scoring.figures import brief, rounded
from appliance.scoring.publication import UNKNOWN, Publication, one_outcome
from appliance.scoring.rankings import Standing
from appliance.scoring.travellers import Line


def player(parent: Element, person: Person | None) -> Element:
    element = SubElement(parent, "PLAYER", RATEABLE="Y" if person and person.rateable else "N")
    name = person.name if person else UNKNOWN
    fill(element, PLAYER_NAME=name, NATIONAL_ID_NUMBER=person and person.national_id)
    return element


def standing(pair: Element, publication: Publication, row: Standing) -> None:
    session, scored = publication.session, publication.scored
    handicapped = session.rules.handicaps is not Handicaps.OFF
    fill(
        pair,
        PERCENTAGE=None if row.percent is None else rounded(row.percent),
        TOTAL_SCORE=None if scored.ranking_unit is Unit.MATCHPOINTS else rounded(row.score),
        PLACE=row.place,
        ADJUSTMENT=_exactly(row.total.adjustment) if row.total.adjustment else None,
        HANDICAP=rounded(session.terms(row.entrant.id).handicap) if handicapped else None,
    )
    if points := scored.awards.points.get(row.entrant.id):
        award = SubElement(pair, "MASTER_POINTS")
        fill(award, MASTER_POINTS_AWARDED=points, MASTER_POINT_TYPE="BLACK")


def _exactly(figure: Fraction) -> str:
    """A share of a top may need more than two places."""
    return f"{round(Decimal(figure.numerator) / figure.denominator, 6).normalize():f}"


def outcome_of(element: Element, publication: Publication, line: Line, tag: str = "") -> None:
    """All of a traveller line but who sat there. `tag` is for the figures, after `NS_` or `EW_`."""
    result, outcome = line.result, one_outcome(line.result)
    match outcome:
        case Played(contract, declarer, tricks, lead):
            fill(
                element,
                CONTRACT=str(contract).replace("X", "x"),
                PLAYED_BY=declarer,
                LEAD=lead and lead.suit + lead.rank.replace("T", "10"),
                TRICKS=tricks,
            )
        case PassedOut():
            fill(element, CONTRACT="PASS")
    sides = (result.ns_outcome, result.ew_outcome)
    shares = "".join(
        f"{min(99, each.percent):02}" for each in sides if isinstance(each, Artificial)
    )
    tag = tag or SPELLINGS[publication.scored.method].figure
    fill(
        element,
        SCORE=ns_points(outcome, result.board) if outcome else f"A{shares}",
        **{
            f"{side}_{tag}": brief(each) for side in Side if (each := line.figure(side)) is not None
        },
        NOTES=notes.on_line(line),
    )


def fill(parent: Element, **children: object) -> None:
    """Add a child for each value, leaving out the empty ones."""
    for tag, value in children.items():
        if value is not None and str(value):
            SubElement(parent, tag).text = one_line(str(value))
