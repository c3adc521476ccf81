"""An imported teams session names no VP scale, because its file does not say which was used."""

import io
import zipfile

from tests.support.builders.usebio_text import tags, teams_file
from tests.support.drivers.imports import bring_in


def test_published_victory_points_are_not_said_to_be_the_wbfs(console):
    text = teams_file((6, 420, 170), totals=(25, 5), scoring="VPS")
    for total, surname in ((25, "Ash"), (5, "Birch")):
        names = (f"{each} {surname}" for each in ("Al", "Cy", "Di", "Ed"))
        players = "".join(tags(PLAYER=tags(PLAYER_NAME=each)) for each in names)
        text = text.replace(tags(TOTAL_SCORE=total), tags(TOTAL_SCORE=total) + players)
    bring_in(console, {"teams.xml": text.encode()})
    (listed,) = console.get("/console/sessions")
    path = f"/console/sessions/{listed['id']}"
    assert console.get(path)["scoring"] == "Teams. Victory points, as published"
    archive = zipfile.ZipFile(io.BytesIO(console.http.get(f"{path}/export.zip").content))
    reports = [archive.read(e) for e in archive.namelist() if e.endswith((".htm", ".html", ".txt"))]
    assert sum(b"Victory points, as published" in each for each in reports) >= 2
    assert not any(b"WBF" in each for each in reports)
