"""Sessions that version 0.1.0 finished keep their figures, although the rules have changed."""

import json
import re
import zipfile
from contextlib import contextmanager

import pytest

from appliance.cli.runtime.server import in_background
from appliance.cli.simulation.http_clients import Browser
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from tests.compatibility.record_absences import TARGET, published
from tests.support.drivers import imports
from tests.support.drivers.contests import Contested
from tests.support.drivers.room import PIN
from tests.support.oracles import compatibility

_FIGURES = re.compile(r"<(\w*(?:SCORE|IMPS|POINTS))>([^<]+)<")


@pytest.fixture
def kept(tmp_path):
    with zipfile.ZipFile(TARGET) as archive:
        archive.extractall(tmp_path / "kept")
    return tmp_path / "kept"


@contextmanager
def opened(kept):
    with (
        data_folder.open_for_writing(kept / "club") as club,
        in_background(Services.without_box(club)) as address,
    ):
        console = Browser(address)
        console.post("/sign-in", {"pin": PIN})
        yield console


def assert_as_published(console, kept):
    for session, was in json.loads((kept / "published.json").read_text()).items():
        now = published(console, session)
        assert _FIGURES.findall(now.pop("usebio")) == _FIGURES.findall(was.pop("usebio")) != []
        assert not list(compatibility.in_answer(was, now, session))


def test_in_its_database_even_after_reopening(kept):
    with opened(kept) as console:
        assert_as_published(console, kept)
        for each in console.get("/console/sessions"):
            console.post(f"/console/sessions/{each['id']}/reopen")
            console.post(f"/console/sessions/{each['id']}/finish")
        assert_as_published(console, kept)


def test_in_its_backup(kept, console):
    backup = (kept / "backup.trickbox").read_bytes()
    offer = console.upload("/console/backups/upload", "backup.trickbox", backup)
    console.post("/console/backups/restore", offer.raise_for_status().json())
    assert_as_published(console, kept)


def test_in_its_session_files_and_in_an_event_made_from_them(kept, console):
    imports.bring_in(console, {e.name: e.read_bytes() for e in kept.glob("*.trickbox-session")})
    assert_as_published(console, kept)
    session, was = next(iter(json.loads((kept / "published.json").read_text()).items()))
    event = console.post("/console/events", {"title": "Cup", "sessions": [session]})["id"]
    figures = [row["figure"] for row in console.get(f"/console/events/{event}")["rows"]]
    assert figures == [row["score"] for row in was["rankings"][0]["rows"]]


def test_its_export_scores_the_same_until_a_new_absence_brings_in_todays_rules(kept):
    with opened(kept) as console:
        swiss = Contested.existing(None, console)
        was = swiss.scores
        assert swiss.from_its_file == was
        assert "Missing round 1 is worth 8 VPs." in swiss.card(7)["total"]

        swiss.reopen()
        asked = {"entrant": swiss.ids[2]}
        assert "today’s rules" in console.get(f"{swiss.path}/contest/absence", **asked)[0]
        change = swiss.do("contest/absence", asked)
        assert swiss.scores[7] == was[7] - 1  # A void match of 4 boards is worth 7.
        swiss.do("undo", change)
        assert swiss.scores == was
