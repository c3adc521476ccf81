"""A club with a history of whole 11-table nights: one real night, and then copies of it.

Each copy has new ids, other members and other deals, so it compresses no better than a real one.
"""

import datetime
import json
import re
import shutil
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from appliance.cli.simulation import fake_data
from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import pairs_night, set_up_club
from appliance.club.app import data_folder
from appliance.club.backups.backup_scheduler import BackupScheduler
from appliance.club.backups.occasions import BackupOccasion
from appliance.club.core.club import Club, UnitOfWork
from appliance.club.core.session_state import new_id
from appliance.club.events import multi_session_events
from appliance.model.sessions.section import Section
from appliance.model.sessions.session_copy import Upload
from appliance.store.backups import snapshots
from appliance.store.club import uploads
from appliance.store.db import idempotency, sealed_format, sealed_sessions
from appliance.store.db.connection import driver
from appliance.store.sessions import sessions, usb_exports
from benchmarks.services import running

SIZES, TABLES = (25, 2_500), 11
LAST_DAY = datetime.date(2025, 12, 31)
_MEMBERS, _DAYS_APART, _AT_A_TIME, _RECEIPTS = 400, 1.46, 25, 2_500
_ID = re.compile(r"\b[0-9a-f]{32}\b")


def copy(scratch: Path, nights: int, name: str) -> Path:
    """Returns a copy of the club's data folder, which a measurement may change."""
    return shutil.copytree(club_folder(scratch, nights), scratch / f"{name}-{nights}")


@cache
def club_folder(scratch: Path, nights: int) -> Path:
    """Returns the data folder of a club that has played that many nights."""
    data, random = shutil.copytree(_one_night(scratch), scratch / f"nights-{nights}"), Random(7)
    with data_folder.open_for_writing(data) as club:
        model = _NightCopier(club)
        for first in range(1, nights, _AT_A_TIME):
            with club.transaction() as work:
                for number in range(first, min(nights, first + _AT_A_TIME)):
                    days_ago = round(_DAYS_APART * (nights - 1 - number))
                    model.add_copy(work, LAST_DAY - datetime.timedelta(days_ago), random)
        with club.transaction() as work:
            for _ in range(_RECEIPTS):
                idempotency.add(work.db, random.randbytes(32).hex(), json.dumps(new_id()))
            idempotency.prune(work.db)
        for _ in range(2):  # The second backup drops the change log of all this.
            BackupScheduler(club).back_up(BackupOccasion.ROUTINE)
    return data


def wait_for_analysis(console: Browser, session: str) -> None:
    while console.get(session)["hands"]["unsolved"]:
        if problem := console.get("/console/deal-sets")["analysis_problem"]:
            raise RuntimeError(problem)
        time.sleep(0.5)


@cache
def _one_night(scratch: Path) -> Path:
    """Returns a data folder with a night played over HTTP, with deals and a phone a pair."""
    data, random = scratch / "one-night", Random(7)
    details = {"title": "Club Pairs", "date": "2015-01-01"}
    with running(data) as ours, closing(Browser(ours.address)) as console:
        members = set_up_club(console, random, _MEMBERS, nights=[])
        with pairs_night(ours.address, console, details, TABLES, random) as played:
            played.load_deals()
            played.seat(members[: 4 * TABLES])
            for round in range(1, played.rounds + 1):
                played.play(round)
            wait_for_analysis(console, played.path)
            played.finish()
    return data


class _NightCopier:
    def __init__(self, club: Club) -> None:
        assert club.tonight
        self._session, self._members = club.tonight.session, sorted(club.people)
        with club.database.writing() as db:
            sealed_sessions.seal(db, self._session.id)
            (checksum,) = sealed_sessions.every(driver(db)).values()
        content = snapshots.read_session(club.database, checksum) or b""
        self._heading = sealed_format.heading(content)
        self._text = json.dumps([sealed_format.tables(content), self._heading.figures])

    def add_copy(self, work: UnitOfWork, date: datetime.date, random: Random) -> None:
        ids: dict[str, str] = defaultdict(lambda: random.randbytes(16).hex())
        players = self._heading.people
        ids.update(zip(players, random.sample(self._members, len(players)), strict=True))
        text, solutions = _ID.sub(lambda found: ids[found[0]], self._text), {}
        for holders, makeable in self._heading.deals.items():
            text = text.replace(holders, other := fake_data.deal(random).holders)
            solutions[other] = makeable or ""
        tables, figures = json.loads(text)
        session = replace(
            self._session,
            id=ids[self._session.id],
            details=replace(self._session.details, date=date),
            sections=tuple(Section(ids[each.id], each.label) for each in self._session.sections),
            event=multi_session_events.new_standalone_event(work),
        )
        rows = {name: sealed_format.Rows(*each) for name, each in tables.items()}
        sealed = sealed_format.pack(session.id, rows, figures, solutions)
        sessions.add(work.db, session)
        sealed_sessions.add(work.db, sealed)
        uploads.record(work.db, session.id, Upload(random.randbytes(32).hex(), str(date), ""))
        for stick in ("club", "serial 1A2B-3C4D"):
            edition = usb_exports.SessionVersion(session.id, sealed.last_edit or "")
            usb_exports.record(work.db, edition, stick)
