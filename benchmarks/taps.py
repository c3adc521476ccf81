"""Counts the taps that a returning pair and a scorer need, in the real pages."""

from contextlib import closing
from pathlib import Path

from playwright.sync_api import Page

from appliance.cli.simulation.http_clients import Browser
from appliance.cli.simulation.pairs_night import PIN
from appliance.club.access import table_claims
from appliance.club.app import data_folder
from benchmarks.figures import report
from benchmarks.screens import A_BOARD, phone, tap
from benchmarks.services import running

_PLAYERS = (("Alun", "Brindley"), ("Beti", "Cartwright"))
_MOVEMENT = {"key": "mitchell-3", "rounds": 3, "boards_per_round": 2}


def measure_a_second_week(scratch: Path) -> None:
    data = scratch / "second-week"
    with running(data) as ours, closing(Browser(ours.address)) as console:
        console.post("/set-up", {"club_name": "Cwmderw Bridge Club", "pin": PIN})
    with data_folder.open_for_writing(data) as club:
        card = f"/#table=1&card={table_claims.card_code(club, 1)}"
    with running(data) as ours, closing(Browser(ours.address)) as console, phone() as page:
        console.post("/sign-in", {"pin": PIN})
        _play_a_first_night(page, console, ours.address + card)
        _correct_last_night(page, ours.address)

        _start_a_session(console, "2026-03-10")
        page.goto(ours.address + card)
        taps = tap(page, "^North", A_BOARD[0])
        page.get_by_role("heading", name="Contract").wait_for()
        report("From the card to the first board, a week later", taps, "taps", 2)
        tap(page, *A_BOARD[1:], "^Next$")
        report("A board on a player's phone, with its lead", tap(page, *A_BOARD), "taps", 9)
        tap(page, "^Next$")
        taps = tap(page, "^I am at table")
        page.get_by_text("Move on without finishing").wait_for()
        report("Moving to the next table", taps, "taps", 1)


def _start_a_session(console: Browser, date: str) -> str:
    new = {"details": {"title": "Tuesday Pairs", "date": date}, "tables": 3}
    path = f"/console/sessions/{console.post('/console/sessions', new)['id']}"
    console.post(f"{path}/room", {"tables": 3, "movement": _MOVEMENT})
    return path


def _play_a_first_night(page: Page, console: Browser, card: str) -> None:
    session = _start_a_session(console, "2026-03-03")
    pair = console.get(session)["pairs"][0]["id"]
    for slot, (forename, surname) in enumerate(_PLAYERS):
        guest = {"forename": forename, "surname": surname}
        console.post(f"{session}/players", {"pair": pair, "slot": slot, "guest": guest})
    page.goto(card)
    tap(page, "^My own phone", "^North Alun", *A_BOARD)
    page.get_by_text("is saved").wait_for()
    # The night is played out, since finishing it early would ask one more question.
    passed_out = {"saw": None, "outcome": {"kind": "passed_out"}}
    for board in console.get(session)["boards"]:
        for line in console.get(f"{session}/plays", board=board["board"]):
            if not line["outcome"]:
                console.post(f"{session}/results", {**line, **passed_out})
    console.post(f"{session}/finish")


def _correct_last_night(page: Page, address: str) -> None:
    """Counts the taps to correct a score, apart from choosing it and saving it."""
    page.goto(f"{address}/director")
    page.get_by_label("PIN").fill(PIN)
    page.keyboard.press("Enter")
    taps = tap(page, "Tuesday Pairs", "^Room$", "^Table 1, round 1:", "N =", "^Reopen the session$")
    page.get_by_role("radio", name="11", exact=False).last.check()
    tap(page, "^Save this result$")
    page.get_by_text("is saved").wait_for()
    taps += tap(page, "^Finish$", "^Finish (the session|anyway)$")
    with page.expect_download():
        taps += tap(page, "^Download the files")
    report("Correcting last night's score and taking its files again", taps, "taps", 7)
