"""Finding which boards a device gives away, on its screen or in its storage."""

import json
import re

from appliance.bridge.seats import Seat
from tests.browser.own_phones import Hall
from tests.support.builders.deals import load, shuffled

DEALS = {board: shuffled(200 + board) for board in range(1, 7)}


def lead(board, fits=True):
    """Returns a lead against North, who always declares.

    One that does not fit is East's card on the previous board, but not on this one.
    """
    east = DEALS[board].hand(Seat.EAST)
    cards = east if fits else [e for e in DEALS[board - 1].hand(Seat.EAST) if e not in east]
    return next(str(each) for each in cards if str(each)[0] != "T")


def result(board):
    """Returns a result whose level is the board's number, so that it can be traced anywhere."""
    return f"{board}NT", "N", 7, lead(board)


def boards_shown(device):
    return {int(each) for each in re.findall(r"(\d)NT", device.page.inner_text("#app"))}


def boards_stored(device):
    stored = device.page.evaluate("({ ...localStorage })")
    # The table of scores has every contract, and the outbox may keep boards, so both are skipped.
    kept = json.dumps([v for k, v in stored.items() if not k.endswith(("scores", "outbox"))])
    drafts = re.findall(r'level\\":(\d),\\"strain', kept)
    return {int(each) for each in (*re.findall(r"(\d)NT", kept), *drafts)}


def gives_away(device):
    """Returns the boards whose contracts are on the device's screen or in its storage."""
    device.page.evaluate("new Promise(requestAnimationFrame)")
    return boards_shown(device) | boards_stored(device)


def settled(device):
    """Waits until the device's outbox is empty."""
    device.page.wait_for_function("() => (localStorage['trickbox.1.outbox'] ?? '[]') === '[]'")


def dealt_hall(club, address, console, devices):
    """Returns a `Hall` for a three-table Mitchell, with deals and named players."""
    hall = Hall(club, address, console, devices)
    hall.room.choose("mitchell-3", 3).raise_for_status()
    load(hall.room, DEALS).raise_for_status()
    for table in (1, 2, 3):
        for side in ("NS", "EW"):
            hall.named_by_director(table, side)
    return hall
