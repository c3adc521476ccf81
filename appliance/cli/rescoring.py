"""`trickbox score`."""

import json
import sys
from pathlib import Path

from appliance.errors import InvalidError
from appliance.formats.usebio import reading
from appliance.scoring.figures import rounded
from appliance.scoring.publication import Publication
from appliance.scoring.rankings import Standing, score_session


def rescore(file: Path, as_json: bool) -> None:
    try:
        read = reading.read(file.read_bytes())
    except OSError as error:
        raise InvalidError(f"{file}: {error.strerror}.") from error
    except InvalidError as error:
        raise InvalidError(f"{file}: {error}") from error
    for warning in read.warnings:
        print(f"trickbox: warning: {file}: {warning}", file=sys.stderr)

    publication = Publication(score_session(read.session), read.people)
    if as_json:
        rankings = [
            {"title": each.title, "rows": [_row(publication, row) for row in each.standings]}
            for each in publication.rankings
        ]
        print(json.dumps({"rankings": rankings}, indent=1))
    else:
        from appliance.reports.results import ranking_text

        print(ranking_text(publication), end="")


def _row(publication: Publication, standing: Standing) -> dict[str, object]:
    return {
        "id": standing.entrant.number,
        "names": [each.name for each in publication.players(standing.entrant.id) if each],
        "place": standing.place,
        "tied": standing.tied,
        "score": float(rounded(standing.matchpoints)),
        "percent": None if standing.percent is None else float(rounded(standing.percent)),
        "masterpoints": None,
    }
