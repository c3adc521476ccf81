"""`trickbox simulate`: plays an invented session against a temporary server."""

import datetime
import io
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from appliance.cli.runtime.server import in_background
from appliance.cli.runtime.terminal import with_progress
from appliance.cli.simulation.contest_night import ContestNight, contest_night
from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import PairsNight, pairs_night, set_up_club
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.club.export import export_folder
from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.access.ecats_heats import PRACTICE_SESSION
from appliance.model.sessions.rules import Contest
from appliance.movements.contests.advice import require_size
from appliance.movements.library import whole_tables


def simulate(tables: float, seed: int, out: Path, contest: Contest = Contest.PAIRS) -> list[str]:
    """Plays a whole session, writes its export folder to `out`, and returns the file names."""
    of_pairs = contest is Contest.PAIRS
    seats = 4 * whole_tables(tables) if of_pairs else contest.players * _entrants(contest, tables)
    random = Random(seed)
    details = {
        "title": f"Simulated {contest.words.title()}",
        "date": datetime.date.today().isoformat(),
        "ecats_session": PRACTICE_SESSION if of_pairs else None,
    }
    with (
        TemporaryDirectory(prefix="trickbox-") as data,
        data_folder.open_for_writing(Path(data)) as club,
        in_background(Services.without_box(club)) as address,
        closing(Browser(address)) as console,
    ):
        members = set_up_club(console, random, seats, nights=[])
        session: PairsNight | ContestNight
        with (
            pairs_night(address, console, details, tables, random)
            if of_pairs
            else contest_night(address, console, details, contest, seats // contest.players, random)
        ) as session:
            session.seat(members)
            for round in with_progress(range(1, session.rounds + 1), "Playing"):
                session.play(round)
            session.finish()
        download = console.http.get(f"{session.path}/export.zip").raise_for_status()
    with zipfile.ZipFile(io.BytesIO(download.content)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    export_folder.write(files, out)
    return list(files)


def _entrants(contest: Contest, tables: float) -> int:
    size = 4 * tables / contest.players
    if not size.is_integer():
        raise InvalidError(
            Message(
                "{tables:g} tables is not a whole number of {noun}s.",
                tables=tables,
                noun=contest.noun,
            )
        )
    require_size(contest, int(size))
    return int(size)
