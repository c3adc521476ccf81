"""Names the players in a room of any size, for the display to show."""

from tests.support.drivers.room import add_member

SURNAMES = ("Ash", "Bevan", "Coombe", "Dunmore-Whitaker", "Ellery", "Fenn", "Gwyther", "Hale")


def name_everybody(room):
    for index, pair in enumerate(room.view["pairs"]):
        for slot, forename in enumerate(("Mair", "Gethin")):
            name = f"{forename}{'aeio'[index // 8]} {SURNAMES[index % 8]}"
            room.name(pair["table"], pair["side"], slot, person=add_member(room.console, name))
