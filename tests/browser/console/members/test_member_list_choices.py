"""The questions that the preview of a member list asks."""

import pytest

from tests.support.drivers.room import PIN
from tests.support.paths import INPUTS

CZECH = INPUTS / "central-european.csv"


@pytest.fixture
def director(devices, address, console):
    director = devices.console(address).sign_in(PIN)
    director.follow("Members")
    director.follow("Import a list")
    return director


def upload(director, content):
    file = {"name": "club.csv", "mimeType": "text/csv", "buffer": content}
    director.page.locator("input[type=file]").set_input_files(file)


def test_the_character_set_is_chosen_by_looking_at_the_names(director, console):
    upload(director, CZECH.read_bytes() + "Šimek;Ota\n".encode("cp1250"))
    director.shows("Vrbáèek, Jiøí")
    director.select("Character set", "Greek")
    director.shows("not in the character set")
    director.select("Character set", "Central European")
    director.shows("Vrbáček, Jiří")
    director.shows("3 new")
    director.look_at_both_sizes("members-character-set")
    director.tap("Import")
    director.shows("Added 3 members.")
    assert {(m["surname"], m["forename"]) for m in console.get("/console/members")} == {
        ("Hřebíková", "Květa"),
        ("Šimek", "Ota"),
        ("Vrbáček", "Jiří"),
    }


@pytest.mark.parametrize("are_flags", [False, True])
def test_a_column_that_may_be_a_word_is_flags_only_if_chosen(director, console, are_flags):
    upload(director, b"Dunnock,Rafe,,912002,,paid\nPellow,Orla,,912001,,\n")
    director.shows("row 1 says “paid”")
    if are_flags:
        director.select("Column 6", "Flags")
    else:
        director.look_at_both_sizes("members-flags")
        director.tap("These are right")
    director.tap("Import")
    director.shows("Added 2 members.")
    rafe, orla = console.get("/console/members", everybody=True)
    expected = {"anonymous", "dummy", "inactive", "purged"} if are_flags else set()
    assert (set(rafe["flags"]), orla["flags"]) == (expected, [])
