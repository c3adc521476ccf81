"""The four files that ECATS takes for a simultaneous pairs: club, pairs, results and end."""

from collections.abc import Iterable, Iterator

from appliance.formats.cells import cell
from appliance.model.outcomes import Artificial
from appliance.model.session import ClubDetails
from appliance.model.text import unaccented
from appliance.scoring.publication import Publication

FILES = ("C.TXT", "P.TXT", "R.TXT", "E.TXT")

_ENCODING = "cp1252"
_LONGEST_TEXT = 50
_ACCEPTED_VERSION = "5.6.28"  # ECATS is reported to check this field; this is its own scorer's

_Row = list[str | int | bool]


def write(publication: Publication, session_number: int) -> dict[str, bytes]:
    contents = (
        _file([_club(publication, session_number)]),
        _file(_pairs(publication)),
        _file(_results(publication, session_number)),
        b"End\r\n",
    )
    return dict(zip(FILES, contents, strict=True))


def missing_details(club: ClubDetails) -> list[str]:
    """What ECATS insists on and the club has not given."""
    needed = {"country": club.country, "telephone number": club.contact_phone}
    return [name for name, value in needed.items() if not value]


def _club(publication: Publication, session_number: int) -> _Row:
    session = publication.session
    club, plan = session.club, session.sections[0].layout.plan
    return [
        1,
        len(publication.rankings) == 2,
        publication.last_board,
        plan.boards_per_round if plan else 0,
        False,  # contracts are not sent
        club.ecats_name or club.name,
        club.town,
        club.county,
        club.country,
        club.contact_name,
        club.contact_phone,
        "",  # fax
        club.contact_email,
        False,  # spare
        session_number,
        _ACCEPTED_VERSION,
        f"{session.details.date:%d/%m/%Y}",
        session.details.title,
        club.national_id,
    ]


def _pairs(publication: Publication) -> Iterator[_Row]:
    entrants = [row.entrant for ranking in publication.rankings for row in ranking.standings]
    for entrant in sorted(entrants, key=lambda each: int(each.number)):
        names = publication.names(entrant.id)
        numbers = [each.national_id if each else "" for each in publication.players(entrant.id)]
        direction = entrant.direction or ""
        yield [0, 0, int(entrant.number), " & ".join(names), *names, direction, *numbers]


def _results(publication: Publication, session_number: int) -> Iterator[_Row]:
    for board, lines in publication.travellers.items():
        for result, _, _ in lines:
            ns, ew, points = result.ns_outcome, result.ew_outcome, result.points or 0
            average = ""
            if isinstance(ns, Artificial) and isinstance(ew, Artificial):
                average = f"A{ns.percent}{ew.percent}"
            pairs = [int(publication.number(each)) for each in (result.ns, result.ew)]
            scores = [max(points, 0), max(-points, 0)]
            unused: _Row = [0, "", "", "", 0, 0]  # contract and matchpoints: ECATS rescores
            yield [0, "", "", board, *pairs, *scores, *unused, average, session_number, 0, 0]


def _file(rows: Iterable[_Row]) -> bytes:
    lines = ("".join(f"\t{_field(value)}" for value in row) + "\r\n" for row in rows)
    return "".join(lines).encode(_ENCODING, errors="replace")


def _field(value: str | int | bool) -> str:
    if isinstance(value, bool):
        return f'"{str(value).lower()}"'
    if isinstance(value, int):
        return str(value)
    return f'"{cell(_western(value))[:_LONGEST_TEXT]}"'


def _western(text: str) -> str:
    """Drop only the accents that the encoding lacks: Siân stays, Glyndŵr becomes Glyndwr."""
    return "".join(c if c.encode(_ENCODING, errors="ignore") else unaccented(c) for c in text)
