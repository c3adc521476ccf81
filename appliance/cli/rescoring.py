"""`trickbox score`."""

import json
import sys
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from appliance.cli.terminal import content_of
from appliance.errors import InvalidError, TrickboxError
from appliance.formats import limits
from appliance.formats.usebio import reading
from appliance.model.contest_rules import checked_for_contest
from appliance.model.rules import Contest, MatchScoring, Method, Pooling, Scale, ShortBoards
from appliance.model.session import Session
from appliance.scoring.figures import rounded
from appliance.scoring.matches import MatchScore
from appliance.scoring.publication import Publication
from appliance.scoring.rankings import Ranking, Scope, Standing
from appliance.scoring.scored import score_session


@dataclass(frozen=True)
class Overrides:
    """Each is named as in `Rules` or `Conventions`. None leaves it to the file."""

    method: Method | None
    sections: Pooling | None
    masterpoints: bool | None
    scale: Scale | None
    short_boards: ShortBoards | None
    small_groups: bool | None
    butler_drop: int | None
    average_imps: int | None
    matches: MatchScoring | None = None
    vp_table: str | None = None
    match_award: int | None = None

    def applied_to(self, session: Session) -> Session:
        def changed(settings: Any) -> Any:
            given = {each.name: getattr(self, each.name, None) for each in fields(settings)}
            return replace(settings, **{k: v for k, v in given.items() if v is not None})

        contest = session.rules.contest
        if (self.matches or self.vp_table) and not contest.of_teams:
            raise InvalidError(f"--matches and --vp-table are for teams. This is {contest.words}.")
        if self.method and contest.has_matches:
            raise InvalidError(f"--method is for pairs and individuals. This is {contest.words}.")
        rules = changed(session.rules)
        if contest is not Contest.PAIRS:
            rules = checked_for_contest(rules)
        return replace(session, rules=rules, conventions=changed(session.conventions))


def rescore(file: Path, overrides: Overrides, as_json: bool) -> None:
    content = content_of(file, limits.DOCUMENT)
    try:
        read = reading.read(content)
        scored = score_session(overrides.applied_to(read.session))
    except TrickboxError as error:
        raise InvalidError(f"{file}: {error}") from error
    settled = "VP scale" if overrides.matches else None
    for warning in (each for each in read.warnings if not (settled and settled in each)):
        print(f"trickbox: warning: {file}: {warning}", file=sys.stderr)

    publication = Publication(scored, read.people)
    if as_json:
        whole = {
            "contest": scored.contest,
            "method": scored.session.rules.matches if scored.contest.of_teams else scored.method,
            "rankings": [_ranking(publication, each) for each in publication.rankings],
            "other_rankings": [_ranking(publication, each) for each in publication.other_rankings],
            "no_masterpoints": scored.awards.withheld,
            "matches": [_match(publication, each) for each in scored.matches],
        }
        print(json.dumps(whole, indent=1))
    else:
        from appliance.reports.results import ranking_text

        print(ranking_text(publication), end="")
        for why in scored.awards.withheld:
            print(f"\nNo masterpoints: {why}.")


def _ranking(publication: Publication, ranking: Ranking) -> dict[str, object]:
    awards = publication.scored.awards.points if ranking.scope is Scope.MAIN else {}
    rows = [_row(publication, row, awards.get(row.entrant.id)) for row in ranking.standings]
    return {"title": ranking.title, "scope": ranking.scope, "rows": rows}


def _match(publication: Publication, score: MatchScore) -> dict[str, object]:
    """`margin` is net IMPs, board points or a percentage."""
    sides = [
        {
            "id": publication.number(each.entrant),
            "margin": _number(each.margin),
            "score": _number(each.points),
            "boards": [_number(swing.figure) for swing in each.swings],
        }
        for each in score.tallies
    ]
    return {"round": score.match.round, "boards": score.match.boards, "sides": sides}


def _number(figure: Fraction | None) -> float | None:
    return None if figure is None else float(rounded(figure))


def _row(publication: Publication, row: Standing, masterpoints: int | None) -> dict[str, object]:
    entrant = row.entrant.id
    return {
        "id": row.entrant.number,
        "names": [each.name for each in publication.players(entrant) if each],
        "section": publication.session.section_of[entrant].label,
        "place": row.place.number,
        "tied": row.place.tied,
        "score": float(rounded(row.score)),
        "percent": _number(row.percent),
        "masterpoints": masterpoints,
    }
