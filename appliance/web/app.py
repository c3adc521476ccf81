"""The web application."""

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from appliance import __version__
from appliance.club.access import Doorkeeper
from appliance.club.premises import Premises
from appliance.web import gate, pages, priority, problems, roles, wifi_callers
from appliance.web.changes import Changes
from appliance.web.joining import Joining
from appliance.web.routers import API
from appliance.web.routes import (
    console_backups,
    console_box,
    console_club,
    console_competitions,
    console_contests,
    console_deal_sets,
    console_devices,
    console_events,
    console_hands,
    console_imports,
    console_library,
    console_matches,
    console_member_lists,
    console_members,
    console_mishaps,
    console_movements,
    console_paper,
    console_play,
    console_room,
    console_scores,
    console_sessions,
    console_unplaced_results,
    console_updates,
    console_uploads,
    public,
    table,
    table_deals,
    table_joining,
)

_LARGEST_REQUEST = 256 * 1024


_ROUTES = (
    table,
    table_deals,
    table_joining,
    public,
    console_club,
    console_sessions,
    console_movements,
    console_contests,
    console_matches,
    console_library,
    console_member_lists,
    console_members,
    console_play,
    console_devices,
    console_unplaced_results,
    console_mishaps,
    console_paper,
    console_room,
    console_scores,
    console_events,
    console_competitions,
    console_imports,
    console_uploads,
    console_hands,
    console_deal_sets,
    console_box,
    console_backups,
    console_updates,
)


def describe_app() -> FastAPI:
    """Every route, with no club behind them: enough for the OpenAPI document."""
    app = FastAPI(
        title="Trickbox",
        version=__version__,
        description=(
            f"Every POST needs an `{roles.KEY_HEADER}` header. A box takes its time from the first "
            f"console request with a `{roles.CLOCK_HEADER}` header, in milliseconds since 1970. "
            f"A box with no time zone takes the one named in `{roles.TIME_ZONE_HEADER}`. "
            f"A table's device says in `{roles.UNSENT_HEADER}` how many results it has yet to "
            "send, and a box with a full Wi-Fi does not drop one that has any. "
            f"One that gives its last view's lineage in `{roles.LINEAGE_HEADER}` is refused with "
            "412 if that has changed, so that it can rejoin and send its entries in order."
        ),
        openapi_url=f"{API}/openapi.json",
        docs_url=None,  # these pages load scripts from the internet
        redoc_url=None,
        max_body_size=_LARGEST_REQUEST,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for each in _ROUTES:
        app.routes.extend(each.router.routes)  # include_router would build each route again
    return app


def create_app(premises: Premises, listening_on: tuple[str, int], captive: bool) -> FastAPI:
    """`captive` is for a network on which every name leads here."""
    app, club = describe_app(), premises.club
    app.state.premises = premises
    app.state.listening_on = listening_on
    app.state.has_own_network = premises.box is not None
    app.state.doorkeeper = Doorkeeper(club)
    app.state.results = priority.ResultQueue(club)
    app.state.changes = changes = Changes()
    club.listeners.append(changes.announce)
    problems.explain_refusals(app)
    pages.serve_client(app)
    if premises.box:
        app.add_middleware(gate.Updating, premises.box)
        app.add_middleware(wifi_callers.NoteCallers, premises.box.admission)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=6)
    app.add_middleware(pages.Headers)
    app.add_middleware(Joining if captive else gate.KnownNames)
    app.add_middleware(gate.Rations)
    app.middleware_stack = gate.TooLarge(app.build_middleware_stack())  # outside the framework's
    return app
