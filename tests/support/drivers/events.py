"""Ties, finals and complete events on a running server."""

from tests.support.drivers.room import Room, played


def fine(room, table, side, amount):
    """Adjusts a pair's score in a finished session, in per cent of a top."""
    adjustment = {"amount": amount, "measure": "top", "reason": "late"}
    room.correct(f"pairs/{room.pair(table, side)}/adjustments", adjustment).raise_for_status()


def address_of(tie, **owner):
    return {"tie": tie["id"], "place": tie["place"], **owner}


def notes_in(rankings):
    """Every note under a row of those rankings."""
    return [note for each in rankings for row in each["rows"] for note in row["notes"]]


def initial(row):
    """The letter by which `Series` knows a row's partnership."""
    return row["names"][0].split()[1][0]


def play_final(address, console, id):
    """Plays a final that has been started, as a two-table Howell. Table 1 North-South do best."""
    room = Room.existing(address, console)
    room.id, room.path, room.tables = id, f"/console/sessions/{id}", 2
    room.choose("howell-2x3", 3).raise_for_status()
    room.claim_all()
    for round in (1, 2, 3):
        room.play_round(round, lambda table, board: played(tricks=12 - table))
    room.finish()
    return room
