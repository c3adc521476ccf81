"""Both ways of installing, each from the last commit and run from an unrelated folder."""

import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx
import pytest

from appliance.cli.browsers import Browser
from tests.support.room import PIN, Room
from tests.support.server import Server

PROJECT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(not (PROJECT / ".git").exists(), reason="this is not a git clone")


def run(*command):
    ran = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def a_wheel(folder):
    run("git", "clone", PROJECT, folder / "clone")
    run(sys.executable, "-m", "build", "--outdir", folder, folder / "clone")
    return next(folder.glob("*.whl"))


def the_git_address(_):
    return f"git+{PROJECT.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, the_git_address])
def test_an_installed_trickbox_serves_its_client(source, tmp_path):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin/pip", "install", "--no-deps", source(tmp_path))
    # The libraries are borrowed, which does not bring in the working copy.
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))

    with Server("serve", "--data", "club", program=[venv / "bin/trickbox"], cwd=tmp_path) as server:
        with httpx.Client(base_url=server.address, trust_env=False) as web:
            for page in ("/", "/director", "/display"):
                assets = re.findall(r'"(/assets/[^"]+)"', web.get(page).text)
                assert any(each.endswith(".js") for each in assets)
                assert {web.get(each).status_code for each in assets} == {200}
        console = Browser(server.address)
        console.post("/set-up", {"club_name": "Cwmderw", "pin": PIN})
        assert "Table 2" in console.http.get("/console/cards?tables=2").text
        Room(server.address, console, 4).choose("howell-4x7", 7).raise_for_status()
