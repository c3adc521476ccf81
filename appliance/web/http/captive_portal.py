"""Keeps phones on a Wi-Fi that has no internet, and out of their sign-in windows.

Each operating system's connectivity check gets the answer that it expects. Any other host name is
redirected to the box's own address, so that a phone has one set of cookies and one queue of
results.
"""

import re

from starlette.datastructures import URL, Headers
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from appliance.web.http.addresses import url_of
from appliance.web.http.static_files import MANUAL, PAGES, VIEWER

_APPLE = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"
_FIRE = "<html><head></head><body><!--81ce4465-7167-4dcb-835b-dcc9e44c112a--></body></html>"
_FIREFOX = (
    '<meta http-equiv="refresh" content="0;url=https://support.mozilla.org/kb/captive-portal"/>'
)
_PAGES = {
    "/hotspot-detect.html": _APPLE,
    "/library/test/success.html": _APPLE,
    "/kindle-wifi/wifistub.html": _FIRE,
    "/canonical.html": _FIREFOX,
}
_TEXTS = {
    "/connecttest.txt": "Microsoft Connect Test",
    "/ncsi.txt": "Microsoft NCSI",
    "/success.txt": "success\n",
    "/check_network_status.txt": "NetworkManager is online\n",
}
_ANDROID = re.compile(r".*/(gen(erate)?|net)_?204\b.*|.*/generate_204_.*")


class CaptivePortal:
    """Middleware that answers connectivity checks, and redirects other host names to the box."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = _portal_response(scope) if scope["type"] == "http" else None
        if answer:
            answer.headers["cache-control"] = "no-store"
        await (answer or self._app)(scope, receive, send)


def _portal_response(scope: Scope) -> Response | None:
    """Returns the portal's response, or None if the request is for the app."""
    path, headers = scope["path"], Headers(scope=scope)
    host, port = scope["server"]
    agent, own = headers.get("user-agent", ""), url_of(host, port or 80)
    elsewhere = f"http://{headers.get('host', '')}".removesuffix(":80") != own
    if _ANDROID.fullmatch(path):
        return Response(status_code=204)
    if path in _TEXTS:
        return PlainTextResponse(_TEXTS[path])
    # Apple's check varies its path, so it is also recognised by its user agent.
    if path in _PAGES or agent.startswith("CaptiveNetworkSupport"):
        return HTMLResponse(_PAGES.get(path, _APPLE))
    # Apple's sign-in window looks just like a QR reader's browser, but only ever asks for another
    # host name.
    apples_window = elsewhere and "AppleWebKit" in agent and "Safari" not in agent
    if apples_window or "captiveportal" in headers.get("x-requested-with", ""):
        from appliance.reports.rendering import render

        return HTMLResponse(render("joined.html", address=own))
    if elsewhere:
        return RedirectResponse(
            URL(own).replace(path=path if path in (*PAGES, VIEWER, MANUAL) else "/"), 302
        )
    return None
