"""`trickbox simulate`."""

import datetime
import io
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from appliance.cli.browsers import Browser
from appliance.cli.night import found_club, night
from appliance.cli.serving import in_background
from appliance.cli.terminal import with_progress
from appliance.club import folder, publishing
from appliance.club.premises import Premises
from appliance.movements.library import whole_tables

_ECATS_PRACTICE = 9999


def simulate(tables: float, seed: int, out: Path) -> list[str]:
    """Returns the names of the files written."""
    seats = 4 * whole_tables(tables)
    random = Random(seed)
    details = {
        "title": "Simulated Pairs",
        "date": datetime.date.today().isoformat(),
        "ecats_session": _ECATS_PRACTICE,
    }
    with (
        TemporaryDirectory(prefix="trickbox-") as data,
        folder.owning(Path(data)) as club,
        in_background(Premises.of(club)) as address,
        closing(Browser(address)) as console,
    ):
        members = found_club(console, random, seats, nights=[])
        with night(address, console, details, tables, random) as session:
            session.seat(members)
            for round in with_progress(range(1, session.rounds + 1), "Playing"):
                session.play(round)
            session.finish()
        download = console.http.get(f"{session.path}/export.zip").raise_for_status()
    with zipfile.ZipFile(io.BytesIO(download.content)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    publishing.write(files, out)
    return list(files)
