"""The page that shows and edits a deal's link: one file, which needs no server."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from appliance.errors import NotFoundError
from appliance.reports.rendering import render

_BUILT = Path(__file__).with_name("built")


class Page(NamedTuple):
    html: str
    script_hash: str  # for a content security policy


@cache
def page() -> Page:
    try:
        script, style = ((_BUILT / f"viewer.{each}").read_text("utf-8") for each in ("js", "css"))
    except OSError as error:
        raise NotFoundError(f"{_BUILT}: the web client is not built. Run `make client`.") from error
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return Page(render("viewer.html", script=script, style=style), f"sha256-{digest}")
