"""The ranking, the full results, and the note that goes with the upload files."""

from dataclasses import dataclass
from math import ceil
from typing import Self

from appliance.model.outcomes import Artificial, PassedOut, Played
from appliance.model.session import Details
from appliance.reports.rendering import render
from appliance.scoring.publication import Publication

_BOARDS_ACROSS_A_PAGE = 16


@dataclass(frozen=True)
class FileNames:
    usebio: str
    bridgewebs: str
    full_results: str

    @classmethod
    def of(cls, details: Details) -> Self:
        return cls(f"usebio_{details.key}.xml", f"bw_{details.key}.csv", f"tr{details.key}.htm")


def ranking_text(publication: Publication) -> str:
    return _render("ranking.txt", publication)


def ranking_page(publication: Publication) -> str:
    return _render("ranking.html", publication)


def full_page(publication: Publication) -> str:
    boards = list(publication.travellers)
    across = ceil(len(boards) / ceil(len(boards) / _BOARDS_ACROSS_A_PAGE))
    return _render(
        "results.html",
        publication,
        matrix_pages=[boards[start : start + across] for start in range(0, len(boards), across)],
        played=lambda outcome: isinstance(outcome, Played),
        passed_out=lambda outcome: isinstance(outcome, PassedOut),
        artificial=lambda outcome: isinstance(outcome, Artificial),
    )


def note(publication: Publication, missing_for_ecats: list[str]) -> str:
    names = FileNames.of(publication.session.details)
    return _render("note.txt", publication, names=names, missing_for_ecats=missing_for_ecats)


def _render(template: str, publication: Publication, **values: object) -> str:
    session = publication.session
    return render(
        template,
        publication=publication,
        session=session,
        details=session.details,
        club=session.club,
        **values,
    )
