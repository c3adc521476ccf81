"""Writes a session as PBN: each deal with its traveller, and the ranking with the first deal."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.bridge.records import Tag
from appliance.bridge.seats import Side
from appliance.formats.deals import pbn_tables, pbn_writing
from appliance.formats.deals.pbn_text import quoted
from appliance.model.results.outcomes import Artificial, PassedOut, Played, ns_points
from appliance.model.results.scoring_methods import Method
from appliance.scoring.boards.travellers import ScoredResult
from appliance.scoring.figures import brief, rounded
from appliance.scoring.publication import Publication, one_outcome

_SCORING = {  # Each has the Scoring tag's value, and the stem of the columns' names.
    Method.MATCHPOINTS: ("MP", "MP"),
    Method.BUTLER: ("IMP;Butler", "IMP"),
    Method.CROSS_IMPS: ("IMP;Cross", "IMP"),
    Method.AGGREGATE: ("Aggregate", ""),
}


def write(publication: Publication) -> bytes:
    session = publication.session
    scoring, unit = _SCORING[publication.scored.method]
    about = (
        Tag("Event", session.details.title),
        Tag("Site", session.club.name),
        Tag("Date", f"{session.details.date:%Y.%m.%d}"),
        Tag("Scoring", scoring),
    )
    if not session.rules.kind.exports_pbn_scores:
        return pbn_writing.standard(
            [replace(e, tags=about[:3]) for e in publication.deals.values()]
        )
    totals = [pbn_tables.table("TotalScoreTable", list(_totals(publication, unit)))]
    records = []
    for board, record in publication.deals.items():
        rows = [_row(publication, line, unit) for line in publication.lines[board]]
        scores = [pbn_tables.table("ScoreTable", rows)] if rows else []
        records.append(replace(record, tags=(*about, *scores, *totals)))
        totals = []
    return pbn_writing.standard(records)


def _totals(publication: Publication, unit: str) -> Iterator[dict[str, object]]:
    for ranking in publication.rankings:
        for row in ranking.standings:
            yield {
                "Rank": row.place.number,
                "PairId": row.entrant.number,
                "Direction": ranking.direction and quoted("-".join(ranking.direction)),
                f"TotalScore{unit}": rounded(row.score),
                "TotalPercentage": None if row.percent is None else rounded(row.percent),
                "Names": quoted(";".join(publication.names(row.entrant.id))),
            }


def _row(publication: Publication, line: ScoredResult, unit: str) -> dict[str, object]:
    result, outcome = line.result, one_outcome(line.result)
    row: dict[str, object] = {
        f"PairId_{side}": publication.number(result.entrant(side)) for side in Side
    }
    if publication.session.club.publish_contracts:
        played = outcome if isinstance(outcome, Played) else None
        row["Contract"] = "Pass" if isinstance(outcome, PassedOut) else played and played.contract
        row["Declarer"] = played and played.declarer
        row["Result"] = played and played.tricks
        row["Lead"] = played and played.lead and played.lead.suit_first
    points = ns_points(outcome, result.board) if outcome else None
    for side in Side:
        award, own = result.outcome(side), None
        if points is not None and (points >= 0) == (side is Side.NS):
            own = quoted(str(abs(points)))
        row[f"Score_{side}"] = quoted(f"{award.percent}%") if isinstance(award, Artificial) else own
    if unit:
        for side in Side:
            figure = line.figure(side)
            row[f"{unit}_{side}"] = None if figure is None else brief(figure)
    return row
