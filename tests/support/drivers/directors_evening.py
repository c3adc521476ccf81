"""An evening that can be played twice, differing only in what a playing director may not see."""

import re
from contextlib import closing, contextmanager
from itertools import count
from random import Random
from urllib.parse import urlsplit
from uuid import UUID

import pytest

from appliance.bridge.seats import Seat
from appliance.cli.runtime.server import in_background
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.store.club import stored_secrets
from appliance.store.club.stored_secrets import Secret
from tests.support.builders.deals import load, shuffled
from tests.support.builders.recordings import orderly
from tests.support.drivers.contests import NAMES, Contested
from tests.support.drivers.recording import Recorder, allow_recording
from tests.support.drivers.room import Room, add_member, average, played, set_up

KINDS = ("pairs", "teams", "swiss_pairs", "swiss_teams", "individual")
_SIZES = {"teams": 4, "swiss_pairs": 6, "swiss_teams": 4, "individual": 9}
_MOVEMENTS = {"teams": "stagger-4", "individual": "individual-9x9"}
_BOARDS_DEALT = 18
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)")


@contextmanager
def evening(data, kind, version):
    """Yields an `Evening` in a club of its own. Each such club makes the same ids, in order."""
    made = count()
    with (
        pytest.MonkeyPatch.context() as patch,
        data_folder.open_for_writing(data) as club,
        in_background(Services.without_box(club)) as address,
        closing(set_up(address)) as console,
    ):
        patch.setattr(
            "appliance.club.core.session_state.uuid4",
            lambda: UUID(int=Random(next(made)).getrandbits(128)),
        )
        with club.transaction() as work:  # Versions are keyed with this secret.
            stored_secrets.save(work.db, Secret.CARD_KEY, "the same in each club")
        tonight = Evening(address, console, kind, version)
        yield tonight
        for phone in tonight.room.phones.values():
            phone.close()


class Evening:
    """A session in which the other tables are one round ahead of the playing director's.

    `version` is 0 or 1. It changes every record of the boards that the director has yet to play.
    """

    def __init__(self, address, console, kind, version):
        self.address, self.console, self.kind, self.version = address, console, kind, version
        self.room = self._set_out()
        self.own = self.room.view["pairs"][0]["id"]
        groups = self.room.view["groups"]
        self._own_pairs = {self.own, *(e["id"] for e in groups if self.own in e["members"])}
        self.post("playing", {"pair": self.own})
        self.rounds_played = 2 if kind == "teams" else 1  # Teams compare after two rounds.
        own_lines = filter(self._is_own, self.lines)
        self.seen = {each["board"] for each in own_lines if each["round"] <= self.rounds_played}
        self.deals = {
            board: shuffled(board if board in self.seen else board + 100 * version)
            for board in range(1, _BOARDS_DEALT + 1)
        }
        load(self.room, self.deals).raise_for_status()
        for round in range(1, self.rounds_played + 2):
            if kind.startswith("swiss") and round > 1:
                self.room.draw()
            self._play(round)
        self.hidden_lines = [e for e in self.lines if e["entered"] and e["board"] not in self.seen]
        self._add_records()

    @property
    def lines(self):
        return self.console.get(f"{self.room.path}/plays")

    @property
    def matches(self):
        """The key of each match, which holds the ids of its two sides."""
        table = self.console.get(f"{self.room.path}/rankings")["matches"] or {"rows": []}
        cells = (each for row in table["rows"] for cell in row["cells"] for each in cell)
        return sorted({each["match"] for each in cells})

    def post(self, route, body=None):
        return self.console.post(f"{self.room.path}/{route}", body)

    def without_clock(self, text):
        """Removes times and the port from the text, since they differ between two evenings."""
        return _TIME.sub("", text).replace(f":{urlsplit(self.address).port}", "")

    def _set_out(self):
        if self.kind == "pairs":
            room = Room(self.address, self.console, 3)
            room.choose("mitchell-3", 3).raise_for_status()
        else:
            room = Contested(self.address, self.console, self.kind, _SIZES[self.kind])
            if self.kind in _MOVEMENTS:
                room.use(_MOVEMENTS[self.kind], boards_per_round=3)
            else:
                room.do("contest/swiss", {"rounds": 3, "boards_per_round": 2})
                room.draw()
        seats = [(e["id"], slot) for e in room.view["pairs"] for slot in range(len(e["names"]))]
        for (pair, slot), name in zip(seats, NAMES, strict=False):
            naming = {"pair": pair, "slot": slot, "person": add_member(self.console, name)}
            self.console.post(f"{room.path}/players", naming)
        self.console.post("/console/events", {"title": "Winter Cup", "sessions": [room.id]})
        return room.claim_all()

    def _is_own(self, line):
        return not self._own_pairs.isdisjoint((line["ns"], line["ew"]))

    def _outcome(self, table, board):
        """Returns a table's result. In version 1, no lead on a hidden board fits its deal."""
        if self.version and board not in self.seen:
            contract, leader, tricks = "7NT", Seat.NORTH, 2
        else:
            contract, leader, tricks = "2S", Seat.EAST, 6 + (table + board) % 4
        return played(contract, "N", tricks, str(self.deals[board].hand(leader)[0]))

    def _play(self, round):
        for line in self.lines:
            ahead_of_director = round > self.rounds_played and self._is_own(line)
            if line["round"] == round and not ahead_of_director:
                table, board = line["table"], line["board"]
                self.room.phones[table].refresh()
                self.room.enter(table, round, board, self._outcome(table, board)).raise_for_status()

    def _add_records(self):
        """Adds a ruling, an award, a correction to decide, a note and a recording, all hidden."""
        version, (ruled, awarded, *_, queried) = self.version, self.hidden_lines
        parts = [
            {"weight": "50%", "outcome": played("3H", "E", 8 + version)},
            {"weight": "50%", "outcome": played("4H", "E", 10)},
        ]
        weighted = {"kind": "ruling", "ns": {"parts": parts}, "ew": None}
        for line, outcome in ((ruled, weighted), (awarded, average(40 + 20 * version, 50))):
            self.post("results", {**line, "saw": line["revision"], "outcome": outcome})
        note = ("Slow pass over four hearts", "Disputed claim in a grand slam")[version]
        self.post("queries", {**queried, "query": "appeal", "note": note})
        phone = self.room.phones[queried["table"]]
        phone.refresh()
        entry = phone.entry(queried["round"], queried["board"], played("5D", "W", 9 + version))
        phone.post("/table/results", {**entry, "correction": True})
        self._record(phone, queried)
        if self.kind.endswith("teams"):
            self._assign_figure(queried)

    def _record(self, phone, line):
        allow_recording(self.console)
        board, outcome = line["board"], self._outcome(line["table"], line["board"])
        record = orderly(board, self.deals[board], outcome["contract"], "N", 4, outcome["tricks"])
        Recorder(phone, board, line["table"], line["round"], witnesses=[]).finish(record)

    def _assign_figure(self, line):
        team_of = {pair: e["id"] for e in self.room.view["groups"] for pair in e["members"]}
        one, other = team_of[line["ns"]], team_of[line["ew"]]
        match = next(each for each in self.matches if one in each and other in each)
        figures = {one: 3 + self.version, other: -3}
        self.post("match/figures", {"match": match, "board": line["board"], "figures": figures})
