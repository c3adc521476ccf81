"""Whatever a recorded version stored still opens whole, and whatever it offered is still there."""

import copy
import json
import zipfile

import pytest

from appliance import __version__
from appliance.cli.runtime.server import in_background
from appliance.cli.simulation.http_clients import Browser
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from tests.compatibility.record import KEPT, commands, printed
from tests.support.drivers import api, imports
from tests.support.drivers.room import PIN
from tests.support.oracles import compatibility


@pytest.fixture(params=sorted(KEPT.glob("[0-9]*.zip")), ids=lambda each: each.stem)
def kept(request, tmp_path):
    with zipfile.ZipFile(request.param) as archive:
        archive.extractall(tmp_path / "kept")
    return tmp_path / "kept"


def recorded(kept, name):
    return json.loads((kept / f"{name}.json").read_text())


def test_this_version_is_recorded():
    assert (KEPT / f"{__version__}.zip").exists(), "run `make promises`"


def test_its_database_opens_whole(kept):
    with (
        data_folder.open_for_writing(kept / "club") as club,
        in_background(Services.without_box(club)) as address,
    ):
        console = Browser(address)
        console.post("/sign-in", {"pin": PIN})
        assert not compatibility.in_answers(console, recorded(kept, "answers"))


def test_its_backup_restores_whole(kept, console):
    backup = (kept / "backup.trickbox").read_bytes()
    offer = console.upload("/console/backups/upload", "backup.trickbox", backup)
    console.post("/console/backups/restore", offer.raise_for_status().json())
    assert not compatibility.in_answers(console, recorded(kept, "answers"))


def test_its_session_files_open_whole(kept, console):
    files = {each.name: each.read_bytes() for each in kept.glob("*.trickbox-session")}
    imports.bring_in(console, files)
    answers = {
        path: was
        for path, was in recorded(kept, "answers").items()
        if any(name.partition(".")[0] in path for name in files)
        and any(part in path for part in ("/boards/", "/scorecard", "/history", "/ranking"))
    }
    assert len(answers) > 3 * len(files) > 0
    assert not compatibility.in_answers(console, answers)


def test_its_commands_print_the_same_json(kept):
    for line, was in recorded(kept, "printed").items():
        assert not list(compatibility.in_answer(was, printed(line, kept), line))


def test_no_route_or_command_has_lost_anything(kept):
    assert not list(compatibility.in_routes(recorded(kept, "openapi"), api.document()))
    assert not list(compatibility.in_commands(recorded(kept, "commands"), commands()))


def test_a_loss_would_be_noticed():
    document, offered = copy.deepcopy(api.document()), commands()
    schemas = document["components"]["schemas"]
    del document["paths"]["/api/v1/status"]
    del schemas["DueBoard"]["properties"]["dealer"]
    schemas["Method"]["enum"].remove("butler")
    entry = document["paths"]["/api/v1/table/results"]["post"]["requestBody"]
    api.resolved(entry["content"]["application/json"]["schema"], document)["required"] += ["new"]
    del offered["trickbox score"]["--json"], offered["trickbox deals new"]
    faults = "\n".join(compatibility.in_routes(api.document(), document))
    for each in ("status has gone", "dealer has gone", "has lost butler", "new is now required"):
        assert each in faults
    assert sorted(compatibility.in_commands(commands(), offered)) == [
        "`trickbox deals new` has gone",
        "`trickbox score --json` has gone",
    ]
    assert list(compatibility.in_answer({"a": [1], "b": 2}, {"a": [3], "c": 2}, "")) == [
        ".a[0] was 1, and is 3",
        ".b was 2, and is 'nothing'",
    ]
