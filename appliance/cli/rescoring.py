"""`trickbox score`."""

import json
import sys
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from appliance.errors import InvalidError, TrickboxError
from appliance.formats.usebio import reading
from appliance.model.rules import Method, Pooling, Scale, ShortBoards
from appliance.model.session import Session
from appliance.scoring.figures import rounded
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

    def applied_to(self, session: Session) -> Session:
        def changed(settings: Any) -> Any:
            given = {each.name: getattr(self, each.name, None) for each in fields(settings)}
            return replace(settings, **{k: v for k, v in given.items() if v is not None})

        return replace(
            session, rules=changed(session.rules), conventions=changed(session.conventions)
        )


def rescore(file: Path, overrides: Overrides, as_json: bool) -> None:
    try:
        read = reading.read(file.read_bytes())
        scored = score_session(overrides.applied_to(read.session))
    except OSError as error:
        raise InvalidError(f"{file}: {error.strerror}.") from error
    except TrickboxError as error:
        raise InvalidError(f"{file}: {error}") from error
    for warning in read.warnings:
        print(f"trickbox: warning: {file}: {warning}", file=sys.stderr)

    publication = Publication(scored, read.people)
    if as_json:
        whole = {
            "method": scored.method,
            "rankings": [_ranking(publication, each) for each in publication.rankings],
            "other_rankings": [_ranking(publication, each) for each in publication.other_rankings],
            "no_masterpoints": scored.awards.withheld,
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


def _row(publication: Publication, row: Standing, masterpoints: int | None) -> dict[str, object]:
    entrant = row.entrant.id
    return {
        "id": row.entrant.number,
        "names": [each.name for each in publication.players(entrant) if each],
        "section": publication.session.section_of[entrant].label,
        "place": row.place.number,
        "tied": row.place.tied,
        "score": float(rounded(row.score)),
        "percent": None if row.percent is None else float(rounded(row.percent)),
        "masterpoints": masterpoints,
    }
