"""An invented pairs session, played over HTTP."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from random import Random

from appliance.bridge.records import Record
from appliance.cli.simulation import fake_data
from appliance.cli.simulation.http_clients import Browser, Json, PlayerPhone
from appliance.cli.simulation.simulated_players import SimulatedPlayers
from appliance.formats.deals import DealFormat, files

PIN = "1234"

_CLUB = {
    "name": "Cwmderw Bridge Club",
    "national_id": "990001",
    "town": "Cwmderw",
    "county": "Powys",
    "country": "Wales",
    "contact_name": "Nesta Penhale",
    "contact_phone": "01632 960123",
    "contact_email": "scorer@example.org",
}
_PASSED_OUT = {"kind": "passed_out"}


def set_up_club(console: Browser, random: Random, size: int, nights: list[Json]) -> list[str]:
    """Sets up the club, and returns its members' ids. Neighbours in the list are partners."""
    console.post("/set-up", {"club_name": _CLUB["name"], "pin": PIN})
    console.post("/console/settings", {"settings": {"club": _CLUB, "nights": nights}})
    members = fake_data.members(random, size)
    return [console.post("/console/members", member)["id"] for member in members]


class PairsNight:
    """A simulated pairs session, played one step at a time.

    It has two averages and two passed-out boards.
    """

    def __init__(
        self, console: Browser, session: str, players: SimulatedPlayers, random: Random
    ) -> None:
        self._console, self._players, self._random = console, players, random
        self.path = f"/console/sessions/{session}"
        self.rounds = console.get(self.path)["sections"][0]["movement"]["rounds"]
        plays = [(each["round"], each["table"], each["board"]) for each in self._plays()]
        self._deals = {n: fake_data.deal(random) for n in sorted({play[2] for play in plays})}
        first, second, *passed = random.sample(plays, 4)
        self._averages = {first: (60, 40), second: (50, 50)}
        self._passed_out = set(passed)

    def load_deals(self) -> None:
        pbn = files.write(DealFormat.PBN, [Record.for_board(*each) for each in self._deals.items()])
        self._console.upload(f"{self.path}/deals/upload", "invented.pbn", pbn).raise_for_status()

    def seat(self, members: list[str]) -> None:
        """Joins a phone for every pair, and names the players.

        The first pair at a table gives its names as its phone joins, and then its opponents'.
        """
        partnerships = list(zip(members[::2], members[1::2], strict=True))
        self._random.shuffle(partnerships)
        plays = sorted(self._plays(), key=lambda each: (each["round"], each["table"]))
        starts = {each["id"]: each for each in self._console.get(self.path)["pairs"]}
        first_at: dict[int, PlayerPhone] = {}
        for pair in dict.fromkeys(each[side] for each in plays for side in ("ns", "ew")):
            (owner, partner), table = partnerships.pop(), starts[pair]["table"]
            if first := first_at.get(table):
                first.name(pair, 0, owner)
                first.name(pair, 1, partner)
                self._players.join(table, owner)
            else:
                seat = starts[pair]["seats"][0]
                first_at[table] = self._players.join(table, owner, seat=seat, partner=partner)

    def play(self, round: int, slow_table: int | None = None) -> None:
        """Enters every result of a round, except for the last board at `slow_table`."""
        for table, phone in self._players.move(round).items():
            boards = [each["board"] for each in phone.sitting(round)["boards"]]
            for board in boards[:-1] if table == slow_table else boards:
                play = (round, table, board)
                outcome = fake_data.outcome(self._deals[board], self._random)
                if play in self._averages:
                    ns, ew = self._averages[play]
                    average = {"kind": "average", "ns": ns, "ew": ew}
                    self._console.post(f"{self.path}/results", phone.entry(round, board, average))
                else:
                    phone.confirm(
                        round, board, _PASSED_OUT if play in self._passed_out else outcome
                    )

    def leave_tables(self) -> None:
        """Frees every table, so that any browser can join as a tablet or a player's phone."""
        self._players.leave()

    def finish(self) -> None:
        self._console.post(f"{self.path}/finish")

    def _plays(self) -> Json:
        return self._console.get(f"{self.path}/plays")


@contextmanager
def pairs_night(
    address: str, console: Browser, details: Json, tables: float, random: Random
) -> Iterator[PairsNight]:
    """Starts a session with the movement that Trickbox advises, and yields it."""
    session = console.post("/console/sessions", {"details": details, "tables": tables})["id"]
    best = console.get(f"/console/sessions/{session}/movements", tables=tables)[0]
    console.post(f"/console/sessions/{session}/room", {"tables": tables, "movement": best})
    with closing(SimulatedPlayers(address)) as players:
        yield PairsNight(console, session, players, random)
