"""Erasing a member, and what the console then asks about them."""

import pytest

from tests.support.builders.erasures import (
    NAME,
    NUMBER,
    erase,
    everybody,
    member_list,
    night,
    winners,
)
from tests.support.drivers.imports import bring_in
from tests.support.drivers.restores import download
from tests.support.drivers.room import PIN, add_member


@pytest.fixture
def director(devices, address, console):
    bring_in(console, night(3))
    return devices.console(address).sign_in(PIN)


def choose_file(director, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    director.page.locator("input[type=file]").first.set_input_files(file)


def test_she_is_erased_and_rejoins(director, console):
    sessions = [each["id"] for each in console.get("/console/sessions")]
    console.post("/console/events", {"title": f"{NAME} Cup", "sessions": sessions})
    director.follow("Members")
    director.page.get_by_role("link", name="Garrowick").click()
    director.follow("Erase this person")
    director.look_at_both_sizes("erase-before")
    director.tap("Erase for good")
    director.shows("The name has also been taken out of an event’s title.")
    director.look_at_both_sizes("erase-after")
    director.page.get_by_role("link", name="Members").first.click()
    director.follow("Add a member")
    director.fill("First name", "Wenna")
    director.fill("Surname", "Garrowick")
    director.tap("Add this member")
    director.shows("Somebody with this name was erased.")
    director.look_at_both_sizes("erase-rejoin")
    assert winners(console) == ["Former Player"]
    director.tap("This person has rejoined")
    director.shows("1 session, last on")
    director.lacks("Somebody with this name was erased.")
    assert winners(console) == [NAME]


def test_a_list_leaves_her_out_unless_she_has_rejoined(director, console):
    erase(console)
    erase(console, "Piran Thistlewood")
    director.follow("Members")
    director.follow("Import a list")
    rows = member_list(f"Garrowick,Wenna,{NUMBER},,", "Thistlewood,Piran,,,")
    choose_file(director, "members.csv", rows)
    director.shows("This file would change nothing.")
    director.page.get_by_role("radio", name="Has rejoined").first.check()
    director.look_at_both_sizes("erase-list")
    director.tap("Import")
    director.shows("Added 1 member.")
    assert (winners(console), "Piran Thistlewood" in everybody(console)) == ([NAME], False)


def test_a_restore_asks_about_a_namesake(director, console, home):
    erase(console)
    add_member(home, NAME)
    director.page.goto(f"{director.page.url.partition('#')[0]}#/box/backups")
    choose_file(director, "other.trickbox", download(home))
    director.tap("Restore it")
    director.shows("Nothing is restored yet.")
    director.page.get_by_label(f"{NAME} is somebody else").check()
    director.look_at_both_sizes("erase-restore")
    director.tap("Restore it")
    director.shows("The backup is restored")
    assert list(everybody(console)) == [NAME]
