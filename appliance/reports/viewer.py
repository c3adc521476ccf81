"""Renders the deal viewer, which shows and edits a deal's link and needs no server."""

from functools import cache

from appliance.reports.bundles import bundle
from appliance.reports.rendering import render


@cache
def page() -> str:
    script, style, _ = bundle("viewer")
    return render("viewer.html", script=script, style=style)
