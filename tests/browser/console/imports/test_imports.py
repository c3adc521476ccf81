"""Importing history and session files in the console, and publishing the pages."""

import datetime
import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from appliance.cli.runtime.server import in_background
from appliance.club.app.services import Services
from appliance.uplink.bridgewebs import Bridgewebs
from tests.browser.screens import Console
from tests.support.builders import kbs
from tests.support.drivers.imports import bring_in
from tests.support.drivers.room import PIN, add_member, played, set_up, three_tables
from tests.support.fakes.bridgewebs import CODE, PASSWORD, give_account
from tests.support.samples import sample


@pytest.fixture
def services(club, site):
    return Services.without_box(club, Bridgewebs(site.url))


@pytest.fixture
def director(devices, address, console):
    return devices.console(address).sign_in(PIN)


def choose_files(screen, *files, button="Choose files"):
    screen.page.get_by_label(button).set_input_files(files[0] if len(files) == 1 else list(files))


def opened(screen, link):
    with screen.page.expect_popup() as popup:
        screen.follow(link)
    popup.value.set_viewport_size(screen.page.viewport_size)
    return screen.beside(popup.value)


def download(screen, link, folder):
    with screen.page.expect_download() as saving:
        screen.follow(link)
    saving.value.save_as(path := folder / saving.value.suggested_filename)
    return path


def test_a_club_moves_in_from_kbs_and_reads_every_page(director, console, tmp_path):
    (_, _, contact), *records = kbs.invented_club(weeks=190, last=datetime.date(2025, 11, 25))
    _, surname, forename, *_ = contact[1]
    add_member(console, f"{forename[0]} {surname}")
    (tmp_path / "contact.js").write_text(json.dumps(contact))
    database = kbs.database(tmp_path / "data.db", [*records, ("20250107", 12, {})])
    director.shows("moving in from KBS")
    director.look_at_both_sizes("history-welcome")
    director.follow("Import sessions")
    director.shows("From KBS")
    director.look_at_both_sizes("history-import")
    choose_files(director, database, tmp_path / "contact.js")
    director.shows("Would import 254 sessions and 40 members.")
    director.shows("Left out 1 record of fines")
    director.choose(f"Who is {forename} {surname}, in data.db?", f"{forename[0]} {surname}")
    director.look_at_both_sizes("history-preview")
    director.tap("Import")
    director.shows("Imported 254 sessions and 39 members.")
    director.look("history-done")

    director.follow("See the competitions")
    director.follow("Make a competition")
    director.fill("Name", "Winter Cup")
    director.select("Period", "A season, between two months")
    director.page.get_by_label("Tuesday").check()
    director.fill("Count only the best", "2")
    director.fill("Partners needed", "3")
    director.tap("Save")
    director.shows("3 partners cannot be among the best 2")
    director.fill("Count only the best", "8")
    director.look_at_both_sizes("history-editor")
    director.tap("Save")
    director.shows("Tuesdays from September to April. The average of each player’s best 8")
    director.look_at_both_sizes("history-competitions")
    director.follow("Settings for the standard ladders")
    director.fill("Best percentages that count", "12")
    director.look("history-programme")
    director.tap("Save")

    pages = opened(director, "Open the competitions")
    pages.shows("254 sessions")
    pages.look_at_both_sizes("page-index")
    for name in console.get("/console/competitions")["pages"][1:]:
        pages.page.locator(f"a[href='{name}']").click()
        if name in ("analysis.htm", "players.htm"):
            pages.page.get_by_label("Player", exact=True).select_option(index=3)
            pages.shows("Partner")
        for number in range(1, 6) if name == "howyou.htm" else ():
            pages.page.get_by_label(f"Player {number}").select_option(index=number)
        charted = name[:-4] in ("graph", "howyou", "players", "sitout", "yearcompare")
        expect(pages.page.locator(".chart svg")).to_have_count(int(charted))
        assert name == "howyou.htm" or pages.rows("")
        pages.look_at_both_sizes(f"page-{re.sub('_.*|.htm', '', name)}")
        pages.follow("All competitions")

    pages.follow(re.compile("Best percentages: players"))
    pages.shows("best 12 percentages")
    pages.tap("Sessions")
    sessions = [int(row[4]) for row in pages.rows("") if len(row) > 2]
    assert sessions == sorted(sessions, reverse=True)
    pages.tap("Player")
    surnames = [row[1].split()[1] for row in pages.rows("") if len(row) > 2]
    assert surnames == sorted(surnames)
    pages.page.get_by_label("Show the results that count").check()
    pages.shows(", with ")
    pages.look_at_both_sizes("page-counted")
    pages.page.locator("tbody a").first.click()
    expect(pages.page.get_by_role("heading", level=1)).to_contain_text(surnames[0])


def test_a_folder_of_usebio_files_becomes_history(director, tmp_path):
    (folder := tmp_path / "results").mkdir()
    for name in (
        "brian_mp_halftable_average_noneuberg.xml",
        "ecats_sample_E.txt",
    ):
        (folder / name).write_bytes(sample(f"results/{name}").read_bytes())
    individual = sample("results/example_individual.xml").read_bytes()
    (folder / "knockout.xml").write_bytes(individual.replace(b"INDIVIDUAL", b"KNOCKOUT"))
    director.follow("Import sessions")
    choose_files(director, folder, button="Choose a folder")
    director.shows("knockout.xml: The event is KNOCKOUT")
    director.shows("1 other file passed over")
    director.look("history-faulty")
    director.tap("Import")
    director.follow("Open the session")
    director.shows("do not give the published result")
    director.look("history-files")
    for tab, text in {"Room": "144 of 144", "Boards": "24\\s+✓", "Names": "Ada Alder"}.items():
        director.follow(tab)
        director.shows(re.compile(text, re.IGNORECASE))
        director.look(f"history-{tab.lower()}")
    director.follow("Ranking")
    director.shows("As BriAn published it")
    assert director.rows(".ranking")[0][:3] == ["1", "1. Ada Alder & Ben Birch", "62.02"]
    director.look_at_both_sizes("history-published")
    director.tap("Use the rescored standings")
    director.lacks("As BriAn published it")
    director.tap("Undo")
    director.shows("As BriAn published it")
    director.follow("Members")
    director.follow(re.compile("Alder"))
    page = opened(director, "Results and partners")
    page.shows("As declarer")
    page.look_at_both_sizes("page-player-roles")


def test_a_session_with_only_standings_opens_everywhere(director, console, tmp_path):
    records = [("20240311", kbs.SCORE, kbs.score({"1_2": 60, "3_4": 40}, {"5_6": 55, None: 45}))]
    bring_in(console, {"data.db": kbs.database(tmp_path / "data.db", records).read_bytes()})
    director.follow("Sessions")
    director.shows("Monday Pairs")
    director.look("history-sessions")
    director.follow(re.compile("Monday Pairs"))
    director.shows("4. No names")
    tabs = {"Room": "no travellers", "Names": "Player 5", "Ranking": "55.00", "Files": "no files"}
    for tab, text in tabs.items():
        director.follow(tab)
        director.shows(text)
        director.look(f"history-bare-{tab.lower()}")
    director.follow("Details")
    director.page.get_by_label("Counts in competitions").uncheck()
    director.tap("Save")
    director.shows("Not in competitions")


def test_the_scorer_corrects_at_home_uploads_and_brings_it_back(
    devices, director, room, home, site, tmp_path
):
    room.name_everybody()
    room.play_out().finish()
    director.page.goto(f"/director#/sessions/{room.id}/finish")
    file = download(director, "Download the session file", tmp_path)

    scorer = devices.console(home.address).sign_in(PIN)
    scorer.follow("Import sessions")
    choose_files(scorer, file)
    scorer.tap("Import")
    scorer.follow("Open the session")
    scorer.open_result(1, 1, 0)
    scorer.set_contract("6NT", "N", 12)
    scorer.tap(re.compile("^Save"))
    scorer.shows("Board 1 at table 1 is saved.")
    scorer.follow("Files")
    scorer.follow("club’s code and password")
    scorer.fill("Club code", CODE)
    scorer.fill("Upload password", PASSWORD)
    scorer.tap("Save")
    scorer.shows("Settings saved.")
    scorer.page.go_back()

    site.events = {
        "1": {"title": "Afternoon Pairs", "file": "pm.xml"},
        "2": {"title": "Tuesday Pairs"},
    }
    site.fault = lambda fields: (500, "") if fields.get("filename") == "gray.htm" else None
    scorer.tap("Upload to Bridgewebs")
    scorer.choose("Which event in the calendar is this?", "Tuesday Pairs")
    scorer.look_at_both_sizes("history-calendar")
    scorer.tap("Upload to Bridgewebs")
    scorer.shows("The competitions stopped at gray.htm. Bridgewebs has a fault (error 500)")
    scorer.look("history-upload-failed")
    site.fault = lambda _: None
    scorer.tap("Try again")
    scorer.shows("The results and competitions are on Bridgewebs.")
    scorer.shows("Nothing has changed since.")
    (results,) = site.uploads("res")
    assert (results["event_id"], "6NT" in results["data"]) == ("2", True)
    assert len(site.uploads("doc")) == 23
    file = download(scorer, "Download the session file", tmp_path)

    room.reopen()
    room.rule(1, 1, played("1C", tricks=7)).raise_for_status()
    room.finish()
    director.follow("Sessions")
    director.follow("Import")
    choose_files(director, file)
    expect(director.button("Answer 1 question first")).to_be_disabled()
    director.choose(
        "Both copies changed the result of board 1, pair 1 against pair 11.", re.compile("^Here")
    )
    director.look_at_both_sizes("history-dispute")
    director.tap("Import")
    give_account(room.console)
    director.follow("Open the session")
    director.shows("This session has changed since it was uploaded")
    director.look("history-changed")
    director.tap("Upload again")  # one tap, since the event is known
    director.shows("The results and competitions are on Bridgewebs.")
    assert [(each["event_id"], "6NT" in each["data"]) for each in site.uploads("res")][1] == (
        "2",
        False,
    )


def test_the_exported_pages_work_from_a_folder(chromium, room, tmp_path):
    room.name_everybody()
    room.play_out().finish()
    for name, content in room.files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    with closing(chromium.new_context(viewport={"width": 320, "height": 568})) as context:
        pages, asked = Console(context.new_page(), None, faults := [], set()), []
        pages.page.on("request", lambda request: asked.append(request.url))
        pages.page.goto((tmp_path / "competitions/index.htm").as_uri())
        pages.follow(re.compile("Sessions played: pairs"))
        pages.follow("Carys Dunmore")
        pages.shows("On lead")
        pages.look("page-one-session")
    assert [each.rpartition("/")[2] for each in asked] == ["index.htm", "spair.htm", "players.htm"]
    assert not faults


def test_the_pages_and_any_file_go_up_from_the_competitions_screen(
    director, console, site, tmp_path
):
    director.follow("Sessions")
    director.follow("Competitions")
    director.tap("Upload the competitions")
    director.shows("Give the club’s Bridgewebs code and password")
    give_account(console)
    director.tap("Upload the competitions")
    director.shows("The competitions are on Bridgewebs.")
    (tmp_path / "agm.txt").write_text("Friday at seven")
    choose_files(director, tmp_path / "agm.txt", button="Upload another file")
    director.shows("agm.txt is on Bridgewebs.")
    *pages, file = site.uploads("doc")
    assert (len(pages), file["data"]) == (23, "Friday at seven")


def test_a_box_offers_the_session_on_a_stick(devices, on, home, tmp_path):
    elsewhere = three_tables(home.address, home).play_out()
    elsewhere.finish()
    (stick := tmp_path / "stick").mkdir()
    (stick / "tuesday.trickbox-session").write_bytes(
        home.http.get(f"{elsewhere.path}/file").content
    )
    with in_background(on.services) as address, closing(set_up(address)):
        on.pi.insert(stick)
        on.tick()
        director = devices.console(address).sign_in(PIN)
        director.follow("Bring them in")
        director.shows("with something new in it")
        director.look_at_both_sizes("history-stick")
        director.tap(re.compile("^tuesday"))
        director.tap("Import")
        director.shows("Imported 1 session.")
        director.follow("Tonight")
        director.shows("New session")
        director.lacks("Bring them in")
