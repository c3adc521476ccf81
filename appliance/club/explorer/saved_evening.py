"""Writes one contestant's evening as a file to take home."""

import re
from collections.abc import Callable
from typing import NamedTuple

from appliance.errors import ConflictError
from appliance.formats.deals import own_results
from appliance.messages import NO_MESSAGE, Message
from appliance.model.results.entrants import EntrantId
from appliance.views.evening.schemas import EveningFile, EveningView
from appliance.views.evening.whole_evening import RANKING_ONLY, WholeEvening
from appliance.views.season_form import PlayerForm

_MEDIA_TYPES = {
    EveningFile.HTML: "text/html",
    EveningFile.PDF: "application/pdf",
    # A phone would add `.txt` to the name of a text file.
    EveningFile.PBN: "application/octet-stream",
    EveningFile.LIN: "application/octet-stream",
}


class SavedFile(NamedTuple):
    """A file for a browser to save."""

    name: str
    media_type: str
    content: bytes


def offering_files(view: EveningView, in_files: WholeEvening) -> EveningView:
    """Returns the view with the forms in which it can be saved, and what they will lack."""
    notice = NO_MESSAGE
    if in_files.ranking_only:
        notice = RANKING_ONLY
    elif not in_files.publication.session.club.publish_contracts:
        notice = Message("This club’s files have the scores, but not the contracts.")
    return view.model_copy(update={"files": _available(in_files), "file_notice": notice})


def _available(evening: WholeEvening) -> list[EveningFile]:
    has_deals = evening.deals and not evening.ranking_only
    return list(EveningFile) if has_deals else [EveningFile.HTML, EveningFile.PDF]


def write(
    evening: WholeEvening,
    contestant: EntrantId,
    kind: EveningFile,
    form: Callable[[], list[PlayerForm]],
) -> SavedFile:
    """Returns the file. `form` gives the players' season, and is called only if that is wanted."""
    card = evening.card_of(contestant)
    if kind not in _available(evening):
        raise ConflictError(Message("That file needs the deals, which have not been published."))
    match kind:
        case EveningFile.HTML:
            from appliance.reports.explorer_page import own_page

            content = own_page(evening, card, form()).encode()
        case EveningFile.PDF:
            from appliance.reports.papers.own_evening import evening_pdf

            content = evening_pdf(evening, card)
        case EveningFile.PBN:
            content = own_results.as_pbn(evening, contestant)
        case EveningFile.LIN:
            content = own_results.as_lin(evening, contestant)
    who = re.sub("[^a-z0-9]+", "_", f"{card.pair.noun} {card.pair.number}".lower())
    name = f"evening_{evening.publication.session.details.key}_{who}.{kind}"
    return SavedFile(name, _MEDIA_TYPES[kind], content)
