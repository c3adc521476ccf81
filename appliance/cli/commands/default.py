"""`trickbox` with no arguments: opens the console in this computer's own browser."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from appliance.cli.runtime import server
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.errors import ConflictError
from appliance.uplink.bridgewebs import Bridgewebs
from appliance.web.http import static_files

_HOST = "127.0.0.1"  # No phone needs to connect, and a loopback address raises no firewall prompt.


def open_console(data: Path, port: int) -> None:
    """Runs the service for this computer only, and opens the console in a browser.

    If Trickbox is already running on the port, as after a second click on the shortcut, this only
    opens the browser. If something else has the port, any free one is used.
    """
    static_files.require_client()
    try:
        listener = server.listen(_HOST, port)
    except ConflictError:
        if _is_trickbox(port):
            print(f"Trickbox is already running at {_console_url(port)}")
            webbrowser.open(_console_url(port))
            return
        listener = server.listen(_HOST, 0)
    with listener, data_folder.open_for_writing(data) as club:
        server.print_damage_notice(club)
        address = _console_url(listener.getsockname()[1])
        print(f"Trickbox is running at {address}\nIf no browser opens, go to that address in one.")
        print(f"\nThe club's data is in {data}\nFor a night with phones, run: trickbox serve")
        print("When you have finished, close this window, or press Ctrl+C.", flush=True)
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run(Services.without_box(club, Bridgewebs.configured()), listener)


def _console_url(port: int) -> str:
    return f"http://{_HOST}:{port}/director"


def _is_trickbox(port: int) -> bool:
    import httpx

    with suppress(httpx.HTTPError, TypeError, ValueError):
        return "set_up" in httpx.get(f"http://{_HOST}:{port}/api/v1/status", trust_env=False).json()
    return False
