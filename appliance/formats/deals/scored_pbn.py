"""Writes a session as PBN: each deal with its traveller, and the ranking with the first deal.

Every kind of event has one game for each board, since websites also take this file for its deals.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from appliance.bridge.records import Tag
from appliance.bridge.seats import Side
from appliance.formats.deals import match_tags, pbn_tables, pbn_writing
from appliance.formats.deals.pbn_text import quoted
from appliance.model.results.entrants import EntrantId, EntrantKind
from appliance.model.results.outcomes import Artificial, PassedOut, Played, ns_points
from appliance.model.results.result import Result
from appliance.model.results.scoring_methods import Method, Unit
from appliance.scoring.boards.travellers import ScoredResult
from appliance.scoring.figures import brief, rounded
from appliance.scoring.matches.matches import MatchScore
from appliance.scoring.publication import Publication, one_outcome

_Row = dict[str, object]
_SCORING = {  # These are the Scoring tag's values, where a board is compared across the field.
    Method.MATCHPOINTS: "MP",
    Method.BUTLER: "IMP;Butler",
    Method.CROSS_IMPS: "IMP;Cross",
    Method.AGGREGATE: "Aggregate",
}
_UNITS = {  # These are parts of the columns' names. Plain points need no column of their own.
    Unit.MATCHPOINTS: "MP",
    Unit.IMPS: "IMP",
    Unit.VPS: "VP",
    Unit.BOARD_POINTS: "BAM",
    Unit.POINTS: "",
}
_CONTESTANTS = {  # Each has the Competition tag's value, and the columns for its number and names.
    EntrantKind.PAIR: ("Pairs", "PairId", "Names"),
    EntrantKind.TEAM: ("Teams", "TeamId", "Roster"),
    EntrantKind.PLAYER: ("Individuals", "PlayerId", "Name"),
}


def write(publication: Publication) -> bytes:
    session, scored = publication.session, publication.scored
    has_travellers = scored.kind.has_travellers
    about = (
        Tag("Event", session.details.title),
        Tag("Site", session.club.name),
        Tag("Date", f"{session.details.date:%Y.%m.%d}"),
        Tag("Scoring", _SCORING[scored.method] if has_travellers else _UNITS[scored.unit]),
        Tag("Competition", _CONTESTANTS[scored.kind.contestant][0]),
    )
    totals = _table("TotalScoreTable", list(_totals(publication)))
    records = []
    for board, record in publication.deals.items():
        matches = [each for each in scored.matches if board in each.match.boards]
        teams: list[Tag] = []
        if has_travellers:
            lines = publication.lines.get(board, ())
            rows = [_traveller_row(publication, each, matches) for each in lines]
        else:
            rows = [row for each in matches for row in _match_rows(publication, each, board)]
            teams += match_tags.for_teams(session, matches[0].match) if len(matches) == 1 else ()
        records.append(replace(record, tags=(*about, *teams, *_table("ScoreTable", rows), *totals)))
        totals = []
    return pbn_writing.standard(records)


def _table(name: str, rows: list[_Row]) -> list[Tag]:
    return [pbn_tables.table(name, rows)] if rows else []


def _totals(publication: Publication) -> Iterator[_Row]:
    kind = publication.scored.kind
    _, number, names = _CONTESTANTS[kind.contestant]
    for ranking in publication.rankings:
        for standing in ranking.standings:
            entrant, percent = standing.entrant.id, standing.percent
            row: _Row = {"Rank": standing.place.number, number: _number(publication, entrant)}
            if kind.has_squads:
                row["TeamName"] = quoted(match_tags.team_name(publication.session, entrant))
            if kind.has_fixed_partners and not kind.ranks_by_matches:
                row["Direction"] = ranking.direction and quoted("-".join(ranking.direction))
            row[f"TotalScore{_UNITS[publication.scored.ranking_unit]}"] = rounded(standing.score)
            if not kind.ranks_by_matches:
                row["TotalPercentage"] = None if percent is None else rounded(percent)
            yield row | {names: quoted(";".join(publication.names(entrant)))}


def _traveller_row(publication: Publication, line: ScoredResult, matches: list[MatchScore]) -> _Row:
    """Returns a line of a pairs event or an individual. `matches` are those on its board."""
    result, kind, unit = line.result, publication.scored.kind, _UNITS[publication.scored.unit]
    if kind.has_fixed_partners:
        number, seated = "PairId", [(f"{side}", side, result.entrant(side)) for side in Side]
    else:
        partners = {side: publication.session.entrants[result.entrant(side)] for side in Side}
        number = "PlayerId"
        seated = [
            (seat.english_word, side, player)
            for side in Side
            for seat, player in zip(side.seats, partners[side].members, strict=True)
        ]
    row: _Row = {"Round": _round(publication, result)} if kind.ranks_by_matches else {}
    row |= {f"{number}_{where}": _number(publication, who) for where, _, who in seated}
    row |= _outcome(publication, result)
    if unit:
        row |= {f"{unit}_{where}": _brief(line.figure(side)) for where, side, _ in seated}
    if kind.ranks_by_matches:
        points = {own.entrant: own.points for each in matches for own in each.side_scores}
        row |= {f"VP_{where}": _brief(points.get(who)) for where, _, who in seated}
    return row


def _match_rows(publication: Publication, score: MatchScore, board: int) -> Iterator[_Row]:
    """Yields a row for each table of a teams match. Each has the teams' figures for the board."""
    scored, (home, away) = publication.scored, score.side_scores
    unit, at = _UNITS[scored.unit], score.match.boards.index(board)
    for result, homes_side in home.swings[at].lines_shown:
        row: _Row = {
            "Round": _round(publication, result),
            "Table": result.table,
            "Room": quoted(match_tags.ROOMS[homes_side]),
            "TeamId_Home": _number(publication, home.entrant),
            "TeamId_Away": _number(publication, away.entrant),
            **_outcome(publication, result),
        }
        for side in Side:
            row[f"{unit}_{side}"] = _brief((home if side is homes_side else away).swings[at].figure)
        if scored.ranking_unit is Unit.VPS:
            row |= {"VP_Home": _brief(home.points), "VP_Away": _brief(away.points)}
        yield row


def _outcome(publication: Publication, result: Result) -> _Row:
    outcome = one_outcome(result)
    row: _Row = {}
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
    return row


def _round(publication: Publication, result: Result) -> int | None:
    layout = publication.session.section_of[result.ns].layout
    return result.round and layout.announced_round(result.round)


def _number(publication: Publication, entrant: EntrantId) -> str:
    """Returns an entrant's number as one cell. Another program's may have spaces in it."""
    number = publication.number(entrant)
    return number if number.isalnum() else quoted(number)


def _brief(figure: Fraction | None) -> str | None:
    return None if figure is None else brief(figure)
