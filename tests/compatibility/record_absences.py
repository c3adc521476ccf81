"""Records finished sessions whose figures later rules would change, as `kept/absences-0.1.0.zip`.

It was run once, with the modules' names of that time, in a checkout of version 0.1.0.
"""

import json
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from appliance.cli.runtime.server import in_background
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from tests.compatibility.record import KEPT
from tests.support.drivers.contests import Contested, varied
from tests.support.drivers.room import average, played, set_up

TARGET = KEPT / "absences-0.1.0.zip"


def published(console, session):
    """Everything that shows a session's figures: the console's pages, and the exported files."""
    room = Contested.__new__(Contested)
    room.console, room.path = console, f"/console/sessions/{session}"
    cards = {str(number): room.card(number) for number in room.ids}
    usebio = next(each for name, each in room.files.items() if name.startswith("usebio")).decode()
    return {"rankings": room.rankings, "cards": cards, "usebio": usebio}


def _play(room, round, outcome=varied):
    for table, phone in room.phones.items():
        phone.move_on(round)
        for due in (each for each in phone.sitting(round)["boards"] if not each["done"]):
            room.enter(table, round, due["board"], outcome(table, due["board"])).raise_for_status()


def _sessions(address, console):
    people = ()
    for day, scoring in enumerate(("discrete", "imps"), 1):
        details = {"date": f"2026-03-0{day}"}
        room = Contested(address, console, "teams", 5, details, matches=scoring)
        room.use("whist-5x4", 4).claim_all()
        people = room.name_everybody(people)
        room.do("contest/absence", {"entrant": room.ids[1], "last": 1})
        for round in (1, 2, 3):
            _play(room, round)
        room.do("contest/absence", {"entrant": room.ids[2]})
        _play(room, 4)
        yield room
    room = Contested(address, console, "swiss_pairs", 6, {"date": "2026-03-03"}).claim_all()
    room.name_everybody(people)
    room.do("contest/swiss", {"rounds": 2, "boards_per_round": 4})
    room.draw(seeded=True)
    _play(room, 1, lambda table, board: played(tricks=12 - table))
    room.rule(1, 1, average(60, 40)).raise_for_status()
    room.do("contest/newcomer")
    room.phones[4] = room.phone(4)
    room.draw()
    _play(room, 2, lambda table, board: played(tricks=7 + table))
    yield room


def _record(scratch):
    files, sessions = {}, []
    with (
        data_folder.open_for_writing(scratch / "club") as club,
        in_background(Services.without_box(club)) as address,
    ):
        console = set_up(address)
        for room in _sessions(address, console):
            room.finish()
            room.close()
            sessions.append(room.id)
        for each in sessions:
            file = console.http.get(f"/console/sessions/{each}/file")
            files[f"{each}.trickbox-session"] = file.content
        files["published.json"] = json.dumps({each: published(console, each) for each in sessions})
        files["backup.trickbox"] = console.http.get("/console/backups/download").content
    return files | {"club/trickbox.db": (scratch / "club/trickbox.db").read_bytes()}


if __name__ == "__main__":
    if TARGET.exists():
        sys.exit(f"{TARGET} is a promise, and is never rewritten.")
    with TemporaryDirectory() as scratch:
        recorded = _record(Path(scratch))
    with zipfile.ZipFile(TARGET, "w", zipfile.ZIP_LZMA) as archive:
        for name, content in recorded.items():
            archive.writestr(name, content)
