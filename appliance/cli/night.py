"""An invented club night, played over HTTP."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from math import ceil
from random import Random

from appliance.bridge.records import Record
from appliance.cli import invention
from appliance.cli.browsers import Browser, Json, TablePhone
from appliance.formats.deals import Form, files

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


def found_club(console: Browser, random: Random, size: int, nights: list[Json]) -> list[str]:
    """Set up the club, and give its members' ids. Neighbours in the list are partners."""
    console.post("/set-up", {"club_name": _CLUB["name"], "pin": PIN})
    console.post("/console/settings", {"settings": {"club": _CLUB, "nights": nights}})
    members = invention.members(random, size)
    return [console.post("/console/members", member)["id"] for member in members]


class Night:
    def __init__(self, console: Browser, phones: list[TablePhone], random: Random) -> None:
        self._console, self._phones, self._random = console, phones, random
        self.path = f"/console/sessions/{phones[0].session}"
        self.rounds = len(phones[0].seated["rounds"])
        plays = [(each["round"], each["table"], each["board"]) for each in self._plays()]
        self._deals = {n: invention.deal(random) for n in sorted({play[2] for play in plays})}
        first, second, *passed = random.sample(plays, 4)
        self._averages = {first: (60, 40), second: (50, 50)}
        self._passed_out = set(passed)

    def load_deals(self) -> None:
        pbn = files.write(Form.PBN, [Record.of(*each) for each in self._deals.items()])
        self._console.upload(f"{self.path}/deals/upload", "invented.pbn", pbn).raise_for_status()

    def seat(self, members: list[str]) -> None:
        """Each pair gives its names at the first table where it plays."""
        partnerships = list(zip(members[::2], members[1::2], strict=True))
        self._random.shuffle(partnerships)
        named: set[str] = set()
        for round in range(1, self.rounds + 1):
            for phone in self._phones:
                sitting = phone.sitting(round)
                for pair in (sitting["ns"], sitting["ew"]):
                    if sitting["boards"] and pair not in named:
                        named.add(pair)
                        for slot, person in enumerate(partnerships.pop()):
                            phone.name(pair, slot, person)

    def play(self, round: int, slow_table: int | None = None) -> None:
        for table, phone in enumerate(self._phones, 1):
            phone.move_on(round)
            boards = [each["board"] for each in phone.sitting(round)["boards"]]
            for board in boards[:-1] if table == slow_table else boards:
                play = (round, table, board)
                outcome = invention.outcome(self._deals[board], self._random)
                entry = phone.entry(
                    round, board, _PASSED_OUT if play in self._passed_out else outcome
                )
                if play in self._averages:
                    ns, ew = self._averages[play]
                    average = {"kind": "average", "ns": ns, "ew": ew}
                    self._console.post(f"{self.path}/results", {**entry, "outcome": average})
                else:
                    phone.post("/table/results", entry)

    def leave_tables(self) -> None:
        for phone in self._phones:
            phone.post("/table/leave", {"session": phone.session})

    def finish(self) -> None:
        self._console.post(f"{self.path}/finish")

    def _plays(self) -> Json:
        return self._console.get(f"{self.path}/plays")


@contextmanager
def night(
    address: str, console: Browser, details: Json, tables: float, random: Random
) -> Iterator[Night]:
    """Start a session with the movement that Trickbox advises, and a phone at each table."""
    session = console.post("/console/sessions", {"details": details, "tables": tables})["id"]
    best = console.get(f"/console/sessions/{session}/movements", tables=tables)[0]
    console.post(f"/console/sessions/{session}/room", {"tables": tables, "movement": best})
    with ExitStack() as stack:
        phones = [stack.enter_context(closing(TablePhone(address))) for _ in range(ceil(tables))]
        for table, phone in enumerate(phones, 1):
            phone.claim(table)
        yield Night(console, phones, random)
