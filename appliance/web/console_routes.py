"""The console's routes take a third of the start to build, so the tables do not wait for them."""

import threading
from importlib import import_module

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from appliance.web.routers import API

_MODULES = (
    "club",
    "sessions",
    "movements",
    "contests",
    "matches",
    "library",
    "member_lists",
    "members",
    "play",
    "devices",
    "unplaced_results",
    "mishaps",
    "paper",
    "room",
    "scores",
    "events",
    "competitions",
    "imports",
    "uploads",
    "hands",
    "deal_sets",
    "box",
    "backups",
    "updates",
)
_WANTING = (f"{API}/console", f"{API}/openapi.json")


class ConsoleRoutes:
    def __init__(self, app: FastAPI) -> None:
        self._app, self._adding, self._added = app, threading.Lock(), False

    def add(self) -> None:
        with self._adding:
            if not self._added:
                modules = [import_module(f"appliance.web.routes.console_{e}") for e in _MODULES]
                self._app.routes.extend([route for e in modules for route in e.router.routes])
                self._added = True

    def when_wanted(self, app: ASGIApp) -> ASGIApp:
        """Middleware, which holds a request for the console until its routes are there."""

        async def holding(scope: Scope, receive: Receive, send: Send) -> None:
            if not self._added and scope.get("path", "").startswith(_WANTING):
                await run_in_threadpool(self.add)
            await app(scope, receive, send)

        return holding
