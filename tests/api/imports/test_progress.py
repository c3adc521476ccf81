"""An import and a restore say which session they have reached, and nothing once they are over."""

import pytest

from appliance.club.core.job_progress import ProgressReport
from tests.support.builders import kbs
from tests.support.drivers import imports
from tests.support.drivers.room import upload

IDLE = {"doing": "", "share": 0}


@pytest.fixture
def seen(monkeypatch, console):
    """Each step, as the console is told of it while the job waits at that step."""
    steps, report = [], ProgressReport.set

    def report_and_ask(*arguments):
        report(*arguments)
        answers = (console.get(f"/console/{job}/progress") for job in ("imports", "backups"))
        steps.extend((each["doing"], each["share"]) for each in answers if each != IDLE)

    monkeypatch.setattr(ProgressReport, "set", report_and_ask)
    return steps


def counting(words):
    return [(words.format(done + 1), done / 8) for done in range(8)]


def test_sessions_are_counted_through_an_import_and_a_restore(console, seen, tmp_path):
    history = kbs.database(tmp_path / "data.db", kbs.invented_club(6)).read_bytes()
    assert "Imported 8 sessions" in imports.bring_in(console, {"data.db": history})["summary"]
    assert [each for each in seen if "session" in each[0]] == [
        *counting("Reading session {} of 8 in data.db"),
        *counting("Comparing session {} of 8"),
        *counting("Saving session {} of 8"),
    ]

    offer = upload(console, console.http.get("/console/backups/download").content).json()
    seen.clear()
    console.post("/console/backups/restore", offer)
    assert seen == [
        ("Opening the backup", 0),
        *counting("Unpacking session {} of 8"),
        ("Checking the backup", 0),
        ("Keeping a backup of what is here now", 0),
        ("Putting the backup in place", 0),
    ]
    assert [console.get(f"/console/{job}/progress") for job in ("imports", "backups")] == [IDLE] * 2
