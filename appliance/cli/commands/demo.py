"""`trickbox demo`: serves a temporary club with invented members and results."""

import datetime
import signal
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from appliance.cli.runtime.server import in_background, listen, serve
from appliance.cli.runtime.terminal import with_progress
from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import PIN, pairs_night, set_up_club
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.web.http import static_files

# This maps a number of weeks ago to that night's number of tables.
_EARLIER_NIGHTS = {3: 5, 2: 8, 1: 6.5}
_TABLES_TONIGHT = 6


def serve_demo(host: str, port: int) -> None:
    """Invents a club in a temporary folder, and serves it until interrupted."""
    static_files.require_client()
    # Exiting normally on SIGTERM lets the temporary folder be removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with (
        listen(host, port) as listener,
        TemporaryDirectory(prefix="trickbox-demo-") as data,
        data_folder.open_for_writing(Path(data)) as club,
    ):
        with (
            in_background(Services.without_box(club)) as address,
            closing(Browser(address)) as console,
        ):
            _invent_club(address, console)
        about_data = "This club is invented, and is thrown away when you stop."
        serve(club, listener, f"Sign in there with the PIN {PIN}.", about_data, website=None)


def _invent_club(address: str, console: Browser) -> None:
    random, today = Random(77), datetime.date.today()
    title = f"{today:%A} Pairs"
    members = set_up_club(console, random, 36, [{"title": title, "weekday": today.weekday()}])

    def details(weeks_ago: int) -> dict[str, str]:
        return {"title": title, "date": str(today - datetime.timedelta(weeks=weeks_ago))}

    for weeks_ago, tables in with_progress(list(_EARLIER_NIGHTS.items()), "Inventing a club"):
        with pairs_night(address, console, details(weeks_ago), tables, random) as earlier:
            earlier.seat(members)
            for round in range(1, earlier.rounds + 1):
                earlier.play(round)
            earlier.finish()
    with pairs_night(address, console, details(0), _TABLES_TONIGHT, random) as tonight:
        tonight.seat(members)
        tonight.load_deals()
        for round in range(1, 5):
            tonight.play(round)
        tonight.play(5, slow_table=3)
        tonight.leave_tables()
    sessions = [each["id"] for each in console.get("/console/sessions")]
    series = {"title": "Club Series", "combining": "best", "best": 3, "sessions": sessions}
    console.post("/console/events", series)
