"""A secretary sets up a masterpoint scale and a kind of night, and a director starts it."""

import datetime
import re

from playwright.sync_api import expect

from tests.support.drivers.room import PIN, change_settings

SETTINGS = "/console/settings"


def test_a_club_with_no_scale_makes_its_own(console, address, devices):
    change_settings(console, club={"country": "Wales"}, conventions={"masterpoint_scale": None})
    screen = devices.console(address).sign_in(PIN)
    screen.follow("Settings")
    screen.follow("Scoring")
    screen.shows("The club has no masterpoint scale")
    screen.shows("Copy it")
    screen.lacks("UMS code")
    screen.select("Masterpoint scale", "English Bridge Union")
    screen.shows("UMS code")
    screen.select("Masterpoint scale", "None: no masterpoints are awarded")
    screen.look_at_both_sizes("scales")
    screen.follow("make your own")
    screen.shows(re.compile(r"One winner\s+42 36 30 24 18 12 6"))
    screen.fill("Name", "Our union")
    one_winner = screen.page.get_by_role("group", name="Pairs, with one winner")
    one_winner.get_by_label("Step").fill("0")
    screen.tap("Save")
    expect(one_winner).to_contain_text("The step between awards must be from 1")
    one_winner.get_by_label("Step").fill("10")
    screen.shows(re.compile(r"One winner\s+70 60 50 40 30 20 10"))
    screen.look_at_both_sizes("scale-editor")
    screen.tap("Save")
    screen.shows(re.compile(r"Our union\s+Used for new sessions"))
    usual = console.get(SETTINGS)["settings"]["conventions"]["masterpoint_scale"]
    assert usual["one_winner"]["step"] == 10


def test_a_kind_of_night_is_added_offered_changed_and_removed(console, address, devices):
    others = [
        {"id": "evening", "title": "Tuesday evening", "weekday": 1, "time_of_day": "evening"},
        {"title": "First-Friday teams", "weekday": 4, "weeks": [1], "rules": {"contest": "teams"}},
        {"title": "Supervised", "weekday": 2, "time_of_day": "morning", "ums_code": "11"},
    ]
    console.post(SETTINGS, {"settings": console.get(SETTINGS)["settings"] | {"nights": others}})
    console.post("/console/competitions", {"name": "Improvers’ Cup"})
    screen = devices.console(address)
    screen.page.clock.set_fixed_time(datetime.datetime(2026, 3, 3, 13))
    screen.sign_in(PIN).follow("Settings")
    screen.follow("Nights")
    screen.follow("Add a kind of night")
    screen.fill("Title", "Tuesday gentle")
    screen.select("Day", "Tuesday")
    screen.select("Time of day", "Afternoon")
    screen.select("UMS code (the EBU’s charge)", "12: Mentored, not graded")
    for label in ("Counts for national grades", "The standard competitions"):
        screen.page.get_by_label(label).uncheck()
    for label in ("Improvers’ Cup", "its own table money", "its own timer"):
        screen.page.get_by_label(label).check()
    screen.fill("A member pays", "1.50")
    screen.fill("For each further board", "9")
    screen.page.reload()
    expect(screen.page.get_by_label("A member pays")).to_have_value("1.50")
    screen.look_at_both_sizes("night-editor")
    screen.tap("Save")
    screen.shows(re.compile(r"Tuesday gentle.*?Tuesday afternoons", re.DOTALL))
    screen.look_at_both_sizes("nights")
    gentle = console.get(SETTINGS)["settings"]["nights"][-1]
    assert (gentle["rates"]["member_rate"], gentle["room"]["further_board_minutes"]) == (150, 9)
    assert (gentle["in_ladders"], len(gentle["counts_for"]), gentle["phones"]) == (False, 1, None)

    screen.follow("Tonight")
    expect(screen.page.get_by_role("radio", name="Tuesday gentle")).to_be_checked()
    screen.look_at_both_sizes("tonight-kinds")
    screen.choose("Kind of night", "First-Friday teams")
    screen.shows("How many teams?")
    screen.choose("Kind of night", "Tuesday gentle")
    screen.choose("How many full tables?", "5")
    screen.tap("Start the session")
    screen.shows("Use this movement")
    path = f"/console/sessions/{console.get('/console/sessions')[0]['id']}"
    view = console.get(path)
    assert (view["night"], view["details"]["title"]) == (gentle["id"], "Tuesday gentle")
    assert (view["conventions"]["ums_code"], view["rules"]["graded"]) == ("12", False)

    screen.follow("Details")
    screen.select("Kind of night", "Tuesday evening")
    screen.look_at_both_sizes("session-kind")
    screen.tap("Change the kind of night")
    screen.shows("The kind of night is changed.")
    assert console.get(path)["conventions"]["ums_code"] == "10"

    screen.follow("Settings")
    screen.follow("Nights")
    screen.follow(re.compile("^Tuesday evening"))
    screen.tap("Remove this night")
    screen.shows("Removed Tuesday evening.")
    screen.lacks("Tuesday evenings")
    screen.tap("Undo")
    screen.shows("Tuesday evenings")
