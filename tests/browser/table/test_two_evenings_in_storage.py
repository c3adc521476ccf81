"""Evenings that differ only in what a device may not see leave the same bytes on it."""

import json
import re

import pytest

from tests.browser.leaks import settled
from tests.browser.own_phones import Hall
from tests.browser.screens import together
from tests.support.builders.deals import load, shuffled
from tests.support.drivers.contests import NAMES, Contested
from tests.support.drivers.room import add_member, played

EVENTS = {"pairs": 6, "teams": 3, "swiss_pairs": 6, "swiss_teams": 4, "individual": 8}
IDS_AND_TIMES = re.compile(r"\b[0-9a-f]{32}\b|\b\d{13}\b|2026-03-\d\d")


def draw(room, round):
    """The same in both evenings, which the program's own random first draw would not be."""
    ids = [id for _, id in sorted(room.ids.items())]
    ids = ids[round - 1 :] + ids[: round - 1]
    meetings = [ids[at : at + 2] for at in range(0, len(ids), 2)]
    room.do("contest/draw", {"round": round, "meetings": meetings})


def evening(hall, contest, people, variant):
    """What a tablet and a phone hold after one round. Scores are the same in both variants."""
    room, club = hall.room, hall.club
    room.name_everybody(people)
    room.claim_all()
    if contest.startswith("swiss"):
        room.do("contest/swiss", {"rounds": 2, "boards_per_round": 1})
        draw(room, 1)
    elif contest == "pairs":
        room.choose("mitchell-3", 3, 1).raise_for_status()
    else:
        room.use(room.console.get(f"{room.path}/contest/movements")["offers"][0]["key"], 1)
    second = room.phones[2].refresh()["seated"]
    owner = second["pairs"][second["rounds"][0]["ns"]]["names"][0]
    (own_board,) = (each["board"] for each in second["rounds"][0]["boards"])
    load(room, {n: shuffled(n + 50 * variant * (n != own_board)) for n in range(1, 9)})
    contract = {board: "4S" if board == own_board else ("4S", "4H")[variant] for board in range(9)}

    room.phones.pop(1).post("/table/leave", {"session": room.id})
    tablet, phone = hall.tablet(1), hall.scan(2)
    phone.tap(re.compile("^My own phone"))
    phone.fill("Name or national number", owner)
    phone.tap(re.compile(f"^{owner}"))
    if contest not in ("pairs", "individual"):
        tablet.tap("Start round 1")
    for table in room.phones.keys() - {2}:
        for due in room.phones[table].sitting(1)["boards"]:
            room.enter(table, 1, due["board"], played(contract[due["board"]])).raise_for_status()
    for device in (tablet, phone):
        device.at("Which board?")
        device.tap(re.compile(r"^Board \d"))
        board = int(re.search(r"Board (\d)", device.page.inner_text("header"))[1])
        suit = {"4S": "spades", "4H": "hearts"}[contract[board]]
        for key in ("4", suit, "North", "Skip", re.compile("^10 tricks")):
            device.tap(key)
        together(device.confirmations())
        device.at("is saved")
        device.tap("Next")
    if contest.startswith("swiss"):
        draw(room, 2)
    tablet.at("End of round 1")
    held = []
    for device in (tablet, phone):
        settled(device)
        with device.page.expect_response("**/api/v1/table"):
            device.page.reload()
        device.page.wait_for_function("() => localStorage['trickbox.1.scores']")
        device.shows(re.compile("Go to table|Stay|Come here"))
        view = json.loads(device.page.evaluate("localStorage['trickbox.1.table view']"))
        view["seated"]["pairs"] = sorted(
            map(json.dumps, view["seated"]["pairs"].values()), key=blank
        )
        place = device.page.evaluate("localStorage['trickbox.1.place']")
        assert sorted(device.page.evaluate("Object.keys(localStorage)")) == [
            f"trickbox.1.{each}"
            for each in (
                "kept outbox",
                "lineage",
                "outbox",
                "place",
                "scores",
                "table view",
                "tickets",
            )
        ]
        ticket = json.loads(device.page.evaluate("localStorage['trickbox.1.tickets']"))
        held.append(blank(json.dumps([view, place, ticket, device.page.inner_text("#app")])))
    assert club.tonight.session.id == room.id
    room.close()
    return held


def blank(text):
    return IDS_AND_TIMES.sub("", text)


@pytest.mark.parametrize("contest", EVENTS)
def test_two_evenings_leave_the_same_bytes_on_a_tablet_and_a_phone(
    club, address, console, devices, contest
):
    people, held = [add_member(console, name) for name in NAMES[:16]], []
    hall = Hall(club, address, console, devices, date="2026-03-01")
    for variant in (0, 1):
        console.post(f"{hall.room.path}/remove")
        details = {"date": f"2026-03-1{variant}"}
        hall.room = Contested(address, console, contest, EVENTS[contest], details)
        held.append(evening(hall, contest, people, variant))
    assert held[0] == held[1]
    on_tablet, on_phone = held[0]
    assert ("declarer" in on_tablet, "declarer" in on_phone) == (False, True)
