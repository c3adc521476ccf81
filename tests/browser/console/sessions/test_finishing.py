"""The Finish screen: gaps in travellers, lines that wait, and finishing in mid-session."""

import re

from playwright.sync_api import expect

from tests.browser.console.results.test_paper import editor
from tests.support.builders import deals
from tests.support.drivers.paper import MITCHELL_LINES, Scorer
from tests.support.drivers.room import PIN, Room, add_member, change_settings, three_tables

ALL_IN = "Every result and every name is in."


def finish_screen(devices, address):
    director = devices.console(address).sign_in(PIN)
    director.follow("Finish")
    director.shows("Finishing stops entry")
    return director


def test_each_gap_in_a_paper_night_leads_to_its_traveller(devices, address, console):
    room = Room(address, console, 3).claim_all()
    room.name_everybody()
    scorer = Scorer(room)
    scorer.list_pairs("1-3", "11-13", boards=7).raise_for_status()
    scorer.type_all(MITCHELL_LINES | {4: MITCHELL_LINES[4][1:]})
    director = finish_screen(devices, address)
    director.shows("No lines for 1 board")
    director.lacks(ALL_IN)
    director.look_at_both_sizes("finish-paper-gaps")
    director.follow("Board 4: no line for pairs 2 and 12")
    director.shows("No line yet for pairs 2 and 12")
    director.look_at_both_sizes("paper-gap")
    director.page.keyboard.type("2 12 p\n")
    director.lacks("No line yet")
    director.follow("Finish")
    director.follow("Board 7")
    director.follow("Change the pairs or boards")
    director.fill("Number of boards", "6")
    director.tap("Save")
    director.shows("Pairs and boards changed")
    # The editor takes the focus as it opens, which can scroll a link away from under a click.
    expect(director.page.get_by_label("Traveller line")).to_be_focused()
    director.follow("Finish")
    director.shows(ALL_IN)
    director.look_at_both_sizes("finish-paper-complete")
    director.tap("Finish the session")
    director.shows("Download the files")


def test_a_session_with_no_scale_is_mentioned_only_if_the_club_has_one(devices, address, console):
    usual = console.get("/console/settings")["settings"]["conventions"]
    change_settings(console, conventions={"masterpoint_scale": None})
    three_tables(address, console).play_round(1)
    director = finish_screen(devices, address)
    director.shows("12 results missing")
    director.lacks("masterpoint")
    change_settings(console, conventions={"masterpoint_scale": usual["masterpoint_scale"]})
    director.shows("This session has no masterpoint scale")


def test_a_name_is_corrected_as_it_stands_and_reopening_is_in_the_menu(devices, room):
    room.name(1, "NS", 1, person=add_member(room.console, "Alun Brindley")).raise_for_status()
    add_member(room.console, "Una Vosper")
    room.play_round(1)
    room.finish()
    director = devices.console(room.address).sign_in(PIN)
    director.page.goto(f"/director#/sessions/{room.id}/names/{room.pair(1, 'NS')}/0")
    director.shows("Saving corrects it, and it stays finished.")
    director.fill("Name or national number", "vos")
    director.tap(re.compile("^Una Vosper"))
    director.shows("Any files that you took before are out of date.")
    with director.page.expect_download():
        director.follow("Download the files (zip)")
    director.lacks("The session is corrected.")
    assert (room.view["closed"], room.view["pairs"][0]["names"][0]) == (True, "Una Vosper")
    director.follow("Files")
    director.tap("Reopen the session")
    director.shows("Finishing stops entry")


def test_lines_held_on_one_device_are_dealt_with_on_another(devices, room):
    room.name_everybody()
    room.play_out()
    scorer = editor(devices, room.address)
    scorer.page.keyboard.type("1 11 620\n3 12 4s+1\n2 99 420\n")
    scorer.shows("There is no pair 99")
    director = finish_screen(devices, room.address)
    director.shows("3 typed lines not saved")
    director.lacks(ALL_IN)
    director.look_at_both_sizes("finish-held-lines")
    director.follow("Board 1: 1 11 620")
    director.shows("North–South cannot score 620")
    director.look_at_both_sizes("paper-held-elsewhere")
    director.tap("Save the new line, 1 11 620")
    director.lacks("cannot score 620")
    director.page.keyboard.press("ArrowUp")
    director.page.keyboard.type(" s\n")
    director.shows("which this would replace")
    director.tap("Save the new line, 3 12 4s+1 s")
    expect(director.button("Discard")).to_have_count(1)
    director.tap("Discard")
    director.follow("Finish")
    director.shows(ALL_IN)
    scorer.lacks("is not saved")
    assert Scorer(room).lines(1)[:2] == ["1 11 620", "3 12 4s+1 s"]


def test_a_line_typed_without_wifi_is_listed_until_the_box_has_it(devices, room):
    room.name_everybody()
    room.play_out()
    scorer = editor(devices, room.address)
    scorer.page.route("**/lines", lambda route: route.abort())
    scorer.page.keyboard.type("1 11 620\nfinish\n")
    scorer.shows("1 change typed on this device not yet saved")
    scorer.page.reload()
    scorer.shows("Board 1: 1 11 620")
    scorer.lacks(ALL_IN)
    scorer.look_at_both_sizes("finish-unsent")
    room.finish()
    scorer.page.unroute("**/lines")
    scorer.shows("1 typed line not saved")
    scorer.lacks("on this device")
    scorer.follow("Board 1: 1 11 620")
    scorer.shows("Reopen it to save this line")
    scorer.tap("Discard")
    scorer.follow("Files")
    scorer.shows("Download the files")
    scorer.lacks("not saved")


def test_lines_that_wait_for_a_yes_or_no_are_listed_until_it_is_given(devices, room):
    scorer = editor(devices, room.address)
    scorer.page.keyboard.type("620\n")
    scorer.shows("1 11 620 is not saved")
    scorer.page.keyboard.type("420\n-50\n")
    scorer.follow("Finish")
    scorer.shows("2 lines typed on this device not yet saved")
    scorer.look("finish-waiting-lines")
    room.finish()
    scorer.shows("Results and files")
    scorer.follow("Answer the question")
    expect(scorer.button("Yes, for 1 v 11")).to_be_disabled()
    room.reopen()
    scorer.page.evaluate("document.cookie = 'trickbox_language=fr'")
    scorer.page.reload()
    question = scorer.page.get_by_role("alert").filter(has_text="-50")
    expect(question).to_contain_text(re.compile(r"les lettres d’une autre langue\s: English"))
    scorer.tap(re.compile("^Oui"))
    scorer.follow("Clôture")
    scorer.shows("résultats manquants")
    scorer.lacks("cet appareil")
    assert [line.split()[-1] for line in Scorer(room).lines(1)[:2]] == ["420", "-50"]


def test_only_the_device_that_typed_a_held_line_shows_it_while_its_board_is_hidden(devices, room):
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    scorer = editor(devices, room.address)
    scorer.page.keyboard.type("b3\n2 12 620\n")
    scorer.shows("2 12 620 is not saved")
    director = finish_screen(devices, room.address)
    director.follow("Board 3: hidden until you have played it")
    director.shows("Board 3: a typed line is not saved")
    assert "12 620" not in director.page.content()
    scorer.tap("Save it anyway")
    director.lacks("is not saved")
    scorer.lacks("is not saved")


def test_finishing_in_mid_session_says_what_is_shown_and_asks(devices, room):
    deals.load(room, dict.fromkeys([3], deals.SPADES)).raise_for_status()
    room.play_round(1)
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    director = finish_screen(devices, room.address)
    director.tap("Finish anyway")
    for words in ("12 results have yet", "Reopening cannot take that back", "Every scorecard"):
        director.shows(words)
    director.look_at_both_sizes("finish-early")
    expect(director.page.locator(".primary")).to_have_text(["Keep the session open"])
    director.follow("Keep the session open")
    expect(director.page).to_have_url(re.compile("room$"))
    assert not room.view["closed"]
    director.follow("Finish")
    director.tap("Finish anyway")
    director.tap("Finish now, and show them")
    director.shows("Download the files")
