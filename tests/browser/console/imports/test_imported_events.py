"""Importing a USEBIO file of several sessions, through the screens."""

import re

from tests.api.imports.test_imported_events import WITH_CARRY_OVER
from tests.support.drivers.room import PIN


def test_an_imported_event_shows_its_published_standings(devices, address, console, tmp_path):
    (file := tmp_path / "championship.xml").write_text(WITH_CARRY_OVER)
    director = devices.console(address).sign_in(PIN)
    director.follow("Import sessions")
    director.page.get_by_label("Choose files").set_input_files(file)
    director.shows("Its 2 sessions make one event")
    director.shows("pair 1 has 91.25% in the file and 100% here")
    director.look_at_both_sizes("imported-event-preview")
    director.tap("Import")
    director.shows("Imported 2 sessions and 8 members.")

    (event,) = console.get("/console/events")
    director.page.goto(f"/director#/events/{event['id']}")
    director.shows("As published by another program.")
    director.shows(re.compile(r"1st\s+Ulla Thistlewood & Vaughn Thistlewood\s+97.50"))
    director.look_at_both_sizes("imported-event")
