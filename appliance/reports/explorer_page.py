"""Renders the full results as one page that holds the explorer and needs no other file.

The page has the results twice. They are plain HTML, for paper and for a reader that runs no
scripts. They are also JSON for the explorer, which is compressed because it has the working of
every figure.
"""

import json
import zlib
from base64 import b64encode
from collections import defaultdict
from weakref import WeakKeyDictionary

from appliance.reports import results
from appliance.reports.bundles import bundle
from appliance.views.evening.schemas import EveningCard
from appliance.views.evening.whole_evening import WholeEvening
from appliance.views.season_form import PlayerForm

# At the finish the whole room saves the same evening, so it is packed only once.
_packed: WeakKeyDictionary[WholeEvening, str] = WeakKeyDictionary()


def published_page(evening: WholeEvening, viewer: str, comment: str) -> str:
    """Renders the page that the club publishes.

    `viewer` is the address that links to deals lead to. `comment` goes in the page's source.
    """
    return _page(evening, None, [], viewer, comment)


def own_page(evening: WholeEvening, card: EveningCard, form: list[PlayerForm]) -> str:
    """Renders the page that a player saves, which opens on their own card."""
    return _page(evening, card, form, None, "")


def _page(
    evening: WholeEvening,
    card: EveningCard | None,
    form: list[PlayerForm],
    viewer: str | None,
    comment: str,
) -> str:
    if evening not in _packed:
        _packed[evening] = _compressed(_results(evening))
    reader = {
        "own": card and card.pair.number,
        "form": [each.model_dump(mode="json") for each in form],
        "viewer": viewer,
    }
    return results.full_page(
        evening,
        viewer or evening.site,
        comment=comment,
        own=card,
        explorer=bundle("explorer"),
        packed=_packed[evening],
        reader=_compressed(reader),
    )


def _results(evening: WholeEvening) -> dict[str, object]:
    """Returns the evening's JSON, with the detail of every board of every card."""
    # One board's explanations are much alike, so they compress far better side by side.
    details: dict[int, dict[str, object]] = defaultdict(dict)
    for contestant, boards in evening.boards_of.items():
        number = evening.publication.number(contestant)
        for each in boards:
            detail = evening.detail(contestant, each.board)
            details[each.board][number] = detail.model_dump(mode="json")
    return {"evening": evening.view.model_dump(mode="json"), "details": details}


def _compressed(values: object) -> str:
    """Returns values as JSON, compressed by zlib and written in base 64."""
    text = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
    # A lower memory level makes shorter blocks, each with its own codes. That saves 2% here.
    packer = zlib.compressobj(level=9, memLevel=6)
    return b64encode(packer.compress(text.encode()) + packer.flush()).decode()
