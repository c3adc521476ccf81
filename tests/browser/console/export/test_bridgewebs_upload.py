"""Uploading to a stand-in for Bridgewebs from the console's screens."""

import re
import threading

import pytest
from playwright.sync_api import expect

from appliance.club.app.services import Services
from appliance.uplink.bridgewebs import Bridgewebs
from tests.support.builders import deals
from tests.support.drivers.room import PIN, change_settings, three_tables
from tests.support.fakes.bridgewebs import give_account


@pytest.fixture
def services(club, site):
    return Services.without_box(club, Bridgewebs(site.url))


def files_page(devices, address, console, **details):
    give_account(console)
    change_settings(console, club={"country": "Wales", "contact_phone": "01632 960123"})
    room = three_tables(address, console, **details)
    room.name_everybody()
    room.play_out().finish()
    deals.load(room)
    scorer = devices.console(address).sign_in(PIN)
    scorer.page.goto(f"/director#/sessions/{room.id}/finish")
    return scorer


def test_a_correction_is_saved_and_sent_again_without_reopening(devices, address, console, site):
    released = threading.Event()
    scorer = files_page(devices, address, console)
    scorer.page.get_by_label("With the competition pages").uncheck()
    scorer.look("files")
    site.fault = lambda _: None if released.wait(30) else site.DROP
    scorer.tap("Upload to Bridgewebs")
    expect(
        scorer.page.get_by_role("progressbar", name="Looking at the calendar")
    ).to_be_in_viewport()
    scorer.fits("upload-progress")
    released.set()
    scorer.shows("Nothing has changed since.")
    scorer.follow("Correct a score")
    scorer.follow(re.compile("^Board 1:"))
    scorer.page.locator("td.result a").first.click()
    scorer.set_contract("7NT", "N", 13)
    scorer.page.reload()
    scorer.shows("This is what you typed earlier.")
    scorer.tap("Save this result")
    scorer.shows("Bridgewebs is out of date.")
    scorer.look("corrected")
    scorer.page.get_by_label("With the competition pages").uncheck()
    scorer.tap("Send it again")
    scorer.shows("The results are on Bridgewebs.")
    scorer.lacks("The session is corrected.")
    assert ["7NT" in each["data"] for each in site.uploads("res")] == [False, True]
    assert console.get("/console/sessions")[0]["closed"]


def test_a_heat_goes_up_as_a_ranking_and_then_whole(devices, address, console, site):
    scorer = files_page(devices, address, console, ecats_session=1234)
    scorer.shows("The travellers and deals must wait for ECATS.")
    scorer.page.get_by_label("With the competition pages").uncheck()
    scorer.tap("Upload the ranking")
    scorer.shows("Only the ranking was uploaded")
    scorer.look_at_both_sizes("upload-heat-held")
    scorer.follow("Tonight")
    scorer.tap("1 thing still to do")
    scorer.shows("Bridgewebs has only the ranking")
    scorer.follow("Finish the upload")
    scorer.tap("Release the heat")
    scorer.shows("Still to send: the travellers and the deals.")
    scorer.look_at_both_sizes("upload-heat-released")
    scorer.tap("Send the rest")
    scorer.shows("The results and competitions are on Bridgewebs.")
    scorer.shows("Nothing has changed since.")
    sent = [("TRAVELLER_LINE" in each["data"], "dealdata" in each) for each in site.uploads("res")]
    assert sent == [(False, False), (True, True)]


def test_a_heat_that_is_held_back_again_says_what_is_still_online(devices, address, console, site):
    scorer = files_page(devices, address, console, ecats_session=1234)
    scorer.shows("Releasing it opens the deals to players’ phones")
    scorer.tap("Release the heat")
    scorer.shows("This ECATS heat is released.")
    scorer.page.get_by_label("With the competition pages").uncheck()
    scorer.tap("Upload to Bridgewebs")
    scorer.shows("Nothing has changed since.")
    scorer.tap("Hold it back again")
    scorer.shows("Bridgewebs still has the travellers, and any deals that went with them.")
    scorer.look_at_both_sizes("upload-heat-held-again")
    scorer.tap("Upload again")
    scorer.shows("Bridgewebs still has any deals that were uploaded before.")
    assert "TRAVELLER_LINE" not in site.uploads("res")[-1]["data"]
    scorer.tap("I have deleted them")
    scorer.shows("Only the ranking was uploaded")
    scorer.lacks("Bridgewebs still has")


def test_pages_that_failed_stay_in_view_on_any_device(devices, address, console, site):
    site.events = {"pm": {"title": "Afternoon Pairs", "file": "pm.xml"}}
    site.fault = lambda fields: site.DROP if len(site.uploads("doc")) == 20 else None
    scorer = files_page(devices, address, console)
    scorer.tap("Upload to Bridgewebs")
    scorer.choose("Which event in the calendar is this?", "None of these")
    scorer.tap("Upload to Bridgewebs")
    scorer.shows("The connection to Bridgewebs was lost.")
    scorer.page.reload()
    scorer.shows("Still to send: 3 competition pages.")
    scorer.lacks("Nothing has changed since.")
    scorer.look_at_both_sizes("upload-pages-owed")

    site.fault = lambda _: None
    other = devices.console(address).sign_in(PIN)
    other.tap("1 thing still to do")
    other.shows("Still to send to Bridgewebs: 3 competition pages.")
    other.look_at_both_sizes("upload-reminder")
    other.follow("Finish the upload")
    other.tap("Send the rest")
    scorer.shows("Nothing has changed since.")
    assert [each["event_id"] for each in site.uploads("res")] == [site.NEW_EVENT]
    assert len(site.uploads("doc")) == 23


def test_the_viewer_goes_up_once_to_a_folder_that_was_only_suggested(
    devices, address, console, site
):
    scorer = files_page(devices, address, console)
    files = scorer.page.url
    scorer.page.goto("/director#/settings/uploads")
    scorer.shows("probably https://www.bridgewebs.com/cwmderw/")
    scorer.look_at_both_sizes("settings-viewer-folder")
    scorer.fill("Website folder for the deal viewer", "bridgewebs.com/cwmderw")
    scorer.tap("Save")
    scorer.shows("The address must start with https://")
    scorer.fill("Website folder for the deal viewer", "")
    scorer.tap("Use that address")
    scorer.tap("Save")
    scorer.shows("Settings saved.")

    scorer.page.goto(files)
    scorer.page.get_by_label("With the competition pages").uncheck()
    site.fault = lambda sent: site.DROP if sent["transfer"] == "doc" else None
    scorer.tap("Upload to Bridgewebs")
    scorer.shows("The deal viewer was not uploaded.")
    scorer.shows("Still to send: the deal viewer.")
    site.fault = lambda _: None
    scorer.tap("Try again")
    scorer.shows("Nothing has changed since.")
    (sent,) = site.uploads("doc")
    assert 'data-site="https://www.bridgewebs.com/cwmderw/deal_viewer.htm"' in sent["data"]
    assert len(site.uploads("res")) == 1
