"""The web application."""

from fastapi import Depends, FastAPI
from starlette.middleware.gzip import GZipMiddleware

from appliance import __version__
from appliance.club.access import Doorkeeper
from appliance.club.club import Club
from appliance.web import pages, priority, problems, roles
from appliance.web.changes import Changes
from appliance.web.routes import console_club, console_play, console_sessions, public, table

_LARGEST_REQUEST = 256 * 1024


def describe_app() -> FastAPI:
    """Every route, with no club behind them: enough for the OpenAPI document."""
    app = FastAPI(
        title="Trickbox",
        version=__version__,
        description=f"Every POST needs an `{roles.KEY_HEADER}` header.",
        openapi_url="/api/v1/openapi.json",
        docs_url=None,  # these pages load scripts from the internet
        redoc_url=None,
        max_body_size=_LARGEST_REQUEST,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.include_router(table.router, prefix="/api/v1/table")
    app.include_router(public.router, prefix="/api/v1")
    for routes in (console_club, console_sessions, console_play):
        app.include_router(
            routes.router, prefix="/api/v1/console", dependencies=[Depends(roles.director)]
        )
    return app


def create_app(club: Club, listening_on: tuple[str, int] | None = None) -> FastAPI:
    app = describe_app()
    app.state.club = club
    app.state.listening_on = listening_on
    app.state.doorkeeper = Doorkeeper(club)
    app.state.results = priority.ResultQueue()
    app.state.changes = changes = Changes()
    club.listeners.append(changes.announce)
    problems.explain_refusals(app)
    pages.serve_client(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=6)
    app.add_middleware(pages.Headers)
    return app
