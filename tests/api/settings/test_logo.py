"""The club's logo is chosen, shown to anybody, removed with undo, and backed up."""

from contextlib import closing

from appliance.cli.simulation.http_clients import Browser
from appliance.store.backups import backup_files
from appliance.store.db import parts
from tests.support.builders.pictures import saved, two_colours
from tests.support.drivers.api import PREFIX
from tests.support.drivers.room import refusal, upload


def choose(console, size=(200, 100)):
    answer = console.upload("/console/logo/upload", "logo.png", saved(two_colours(size)))
    return answer.raise_for_status().json()["id"]


def in_use(browser):
    address = browser.get("/status").get("logo")
    return address and address.rpartition("/")[2]


def test_anybody_is_given_its_address_and_may_keep_the_image(console, address):
    with closing(Browser(address)) as stranger:
        assert "logo" not in stranger.get("/status")
        choose(console)
        first = stranger.get("/status")["logo"].removeprefix(PREFIX)
        image = stranger.http.get(first)
        assert image.headers["content-type"] == "image/png"
        assert "immutable" in image.headers["cache-control"]

        choose(console, (90, 90))
        assert stranger.get("/status")["logo"] != PREFIX + first
        gone = stranger.http.get(first)
        assert (gone.status_code, gone.headers["cache-control"]) == (404, "no-store")


def test_removing_or_replacing_it_can_be_undone_but_not_over_a_later_change(console):
    first = choose(console)
    console.post("/console/logo", {"seen": first, "wanted": None})
    assert in_use(console) is None
    console.post("/console/logo", {"seen": None, "wanted": first})
    assert in_use(console) == first

    second = choose(console, (90, 90))
    assert choose(console, (90, 90)) == second  # A retry does not lose the first.
    late = console.send("/console/logo", {"seen": first, "wanted": None})
    assert "changed the logo since" in refusal(late, 409)
    console.post("/console/logo", {"seen": second, "wanted": first})
    assert in_use(console) == first


def test_a_file_that_is_not_a_picture_changes_nothing(console):
    first = choose(console)
    refused = console.upload("/console/logo/upload", "logo.png", b"%PDF-1.4")
    assert "Choose a PNG" in refusal(refused, 422)
    assert in_use(console) == first


def test_a_backup_has_it(console):
    first = choose(console)
    backup = console.http.get("/console/backups/download").content
    choose(console, (90, 90))
    console.post("/console/backups/restore", upload(console, backup).json())
    assert in_use(console) == first


def test_a_rounds_backup_neither_packs_it_again_nor_moves_it(room, club):
    choose(room.console)
    room.play_round(1)
    before = club.snapshots.take("").without_secrets()
    room.play_round(2)
    after = club.snapshots.take("").without_secrets()
    assert after.tables["setting"] is before.tables["setting"]
    earlier, later = (list(backup_files.tables_of(each)) for each in (before, after))
    place = later.index(parts.path_of(parts.TABLES, parts.checksum(after.tables["setting"])))
    assert later[: place + 1] == earlier[: place + 1]
    assert later != earlier
