"""Bridgewebs' CSV results file, for matchpoint pairs."""

from collections.abc import Iterator

from appliance import __version__
from appliance.formats.cells import cell
from appliance.model.outcomes import Artificial, PassedOut, Played
from appliance.model.results import Result
from appliance.scoring.figures import brief, rounded
from appliance.scoring.publication import Publication

_Row = list[object]
_SCORES = ["Position", "Pair", "Name1", "Name2", "Score", "Tops", "Percent", "Boards"]
_TRAVELLER = ["NS", "EW", "NSScore", "EWScore", "NSPts", "EWPts"]
_CONTRACT = ["Contract", "Tricks", "Declarer", "Lead"]


def write(publication: Publication) -> bytes:
    rows = [*_heading(publication), *_scores(publication), *_travellers(publication)]
    return "".join(";".join(map(str, row)) + "\n" for row in rows).encode()


def _heading(publication: Publication) -> Iterator[_Row]:
    details = publication.session.details
    yield ["#Version", "std1"]
    yield ["#Title", cell(details.title)]
    yield ["#Source", f"Trickbox {__version__}"]
    yield ["#Date", f"{details.date:%d/%m/%Y}"]
    yield ["#Boards", publication.last_board]
    yield ["#Winners", len(publication.rankings)]
    if details.director:
        yield ["#Director", cell(details.director)]
    if details.scorer:
        yield ["#Scorer", cell(details.scorer)]


def _scores(publication: Publication) -> Iterator[_Row]:
    boards = range(1, publication.last_board + 1)
    for ranking in publication.rankings:
        yield ["#Scores"]
        yield [*_SCORES]
        for row in ranking.standings:
            earned = (publication.matrix.get((row.entrant.id, board)) for board in boards)
            yield [
                row.place_text,
                cell(row.entrant.number),
                *map(cell, publication.names(row.entrant.id)),
                brief(row.matchpoints),
                row.available,
                "" if row.percent is None else rounded(row.percent),
                *("X" if each is None else brief(each) for each in earned),
            ]


def _travellers(publication: Publication) -> Iterator[_Row]:
    contracts = publication.session.club.publish_contracts
    yield ["#Travellers"]
    yield [*_TRAVELLER, *(_CONTRACT if contracts else [])]
    for board, lines in publication.travellers.items():
        yield ["#Board", board]
        for result, *matchpoints in lines:
            yield [
                cell(publication.number(result.ns)),
                cell(publication.number(result.ew)),
                *_score_columns(result),
                *("" if each is None else brief(each) for each in matchpoints),
                *(_contract_columns(result) if contracts else []),
            ]


def _score_columns(result: Result) -> _Row:
    ns, ew = result.ns_outcome, result.ew_outcome
    if isinstance(ns, Artificial) and isinstance(ew, Artificial):
        return [f"{ns.percent}%", f"{ew.percent}%"]
    points = result.points or 0
    return [points, ""] if points >= 0 else ["", -points]


def _contract_columns(result: Result) -> _Row:
    match result.ns_outcome:
        case Played(contract, declarer, tricks, lead):
            return [contract, tricks, declarer, lead or ""]
        case PassedOut():
            return ["PASS", "", "", ""]
        case _:
            return ["", "", "", ""]
