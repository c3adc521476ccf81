"""An evening with a mishap in it, and the travellers that it should end with, kept separately.

In the three-table Mitchell these pairs meet, round by round:

    boards 1 and 2:  1 v 11,  3 v 12,  2 v 13
    boards 3 and 4:  2 v 12,  1 v 13,  3 v 11
    boards 5 and 6:  3 v 13,  2 v 11,  1 v 12
"""

from collections import defaultdict

from tests.support.drivers.paper import percents, worked_by_hand
from tests.support.drivers.room import played
from tests.support.oracles import independent_scoring

_RESULTS = [("1NT", "N", 7), ("2H", "E", 8), ("3NT", "S", 10), ("3D", "W", 8), ("2S", "N", 9)]


class Desk:
    """Reports mishaps as the director, and keeps its own record of the expected travellers."""

    def __init__(self, room):
        self.room, self.console = room, room.console
        self.travellers = defaultdict(list)
        self.ids = {int(each["number"]): each["id"] for each in room.view["pairs"]}

    def preview(self, kind, awards=None, **mishap):
        return self.console.send(f"{self.room.path}/remedy", self._report(kind, awards, mishap))

    def put_right(self, kind, awards=None, **mishap):
        """Applies a mishap's remedy, and returns its preview with the action.

        It first checks that the preview saves nothing, and that undo puts everything back.
        """
        before, report = self.scores, self._report(kind, awards, mishap)
        for undo in (True, False):
            shown = self.console.post(f"{self.room.path}/remedy", report)
            assert self.scores == before
            done = self.console.post(f"{self.room.path}/mishaps", {**report, "id": shown["id"]})
            if undo:
                assert self.scores != before
                self.console.post(f"{self.room.path}/undo", done)
        self.refresh()
        return {**shown, "action": done}

    def _report(self, kind, awards, mishap):
        pairs = {key: self.ids[mishap[key]] for key in mishap.keys() & _PAIRS}
        awards = {self.ids[pair]: percent for pair, percent in (awards or {}).items()}
        return {"mishap": {"kind": kind, **mishap, **pairs}, "awards": awards}

    @property
    def scores(self):
        plays = self.console.get(f"{self.room.path}/plays")
        lines = [{**each, "revision": None} for each in plays]
        return lines, self.room.rankings, self.room.view["pairs"]

    def refresh(self):
        for phone in self.room.phones.values():
            phone.refresh()

    def expect(self, board, *lines):
        """Adds lines to the traveller that the board should end with."""
        self.travellers[board] += lines

    def enter(self, table, round, board, *result):
        self.room.phones[table].refresh()
        response = self.room.enter(table, round, board, played(*result))
        assert response.status_code == 200, response.text

    def play(self, *rounds, but=()):
        """Enters the boards still due in those rounds, except each (table, board) in `but`."""
        numbers = {id: number for number, id in self.ids.items()}
        for round in rounds:
            for table, phone in self.room.phones.items():
                phone.move_on(round)
                phone.refresh()
                sitting = phone.sitting(round)
                for board in (each["board"] for each in sitting["boards"] if not each["done"]):
                    if (table, board) not in but:
                        result = _RESULTS[(3 * table + board * round) % len(_RESULTS)]
                        self.enter(table, round, board, *result)
                        pairs = [numbers[sitting[side]] for side in ("ns", "ew")]
                        pairs = pairs[::-1] if sitting["turned"] else pairs
                        self.expect(board, (*pairs, independent_scoring.ns_score(board, *result)))

    def ends_right(self):
        """Plays the rest of the session, and checks its ranking against independent scoring."""
        self.play(*range(1, self.room.movement["rounds"] + 1))
        assert not any(cell["missing"] for cell in self.room.view["cells"])
        self.room.finish()
        assert percents(self.room) == worked_by_hand(self.travellers)
        assert "tr.txt" in self.room.files

    @property
    def needs(self):
        return [(each["want"], each["table"], each["boards"]) for each in self.room.view["needs"]]


_PAIRS = {"ns", "ew", "pair", "one", "other"}
