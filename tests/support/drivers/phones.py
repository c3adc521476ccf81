"""A room in which players bring their own phones, and tablets that behave as the page does."""

from appliance.bridge.seats import Seat
from appliance.cli.simulation.http_clients import PlayerPhone, TablePhone
from appliance.club.access import table_claims
from tests.support.builders import deals
from tests.support.drivers.contests import NAMES
from tests.support.drivers.room import add_member, played

DEALS = {board: deals.shuffled(board) for board in range(1, 37)}


def fitting(board, tricks=10, contract="4S", declarer="N", cards=DEALS):
    """Returns a result whose lead is in the leader's hand."""
    lead = cards[board].hand(Seat(declarer).after())[0]
    return played(contract, declarer, tricks, str(lead))


def misfitting(board):
    """Returns a result in which North declares, but the lead is one of West's cards."""
    return played(lead=str(DEALS[board].hand(Seat("W"))[0]))


def without_double_dummy(services):
    """Turns off double-dummy analysis, which would outlast the test and end at no fixed moment."""
    services.double_dummy_job.problem = "These deals are not to be solved."
    return services


class Scoring:
    """The actions and queries shared by a table's `Tablet` and a player's own `Phone`."""

    def tell(self, route, **body):
        return self.send(f"/table/{route}", {"session": self.session, **body})

    def ask(self, route, **query):
        return self.http.get(f"/table/{route}", params={"session": self.session, **query})

    def boards(self, round):
        return [each["board"] for each in self.sitting(round)["boards"]]

    def key(self, round, board, outcome=None, **more):
        """Sends a result for the board, and returns the response."""
        entry = self.entry(round, board, outcome or fitting(board))
        return self.send("/table/results", {**entry, "joined": self.seated["joined"], **more})

    def play(self, round):
        self.refresh()
        self.move_on(round)
        for board in self.boards(round):
            self.confirm(round, board, fitting(board))

    def end_round(self, round):
        self.post("/table/round-over", self._place(round))

    def due(self, round, board):
        return next(e for e in self.now["rounds"][round - 1]["boards"] if e["board"] == board)

    @property
    def now(self):
        """The `seated` part of the device's view, freshly fetched."""
        return self.refresh()["seated"]

    @property
    def after(self):
        return {each["board"]: each for each in self.now["after"]}

    @property
    def shown(self):
        """The boards whose traveller or cards the server gives it, having asked for each one."""
        boards = {each["board"] for round in self.now["rounds"] for each in round["boards"]}
        routes = ("traveller", "deal")
        return {n for n in boards if any(self.ask(each, board=n).is_success for each in routes)}


class Tablet(Scoring, TablePhone):
    pass


class Phone(Scoring, PlayerPhone):
    pass


class Hall:
    """The players and devices of one session. The session itself is its `room`."""

    def __init__(self, club, room, named=True):
        self.club, self.room, self.console = club, room, room.console
        self.people, self._opened = {}, []  # `people` holds each entrant's players, by its id.
        if named:
            self.name_everybody()

    def name_everybody(self):
        for pair in self.room.view["pairs"]:
            if pair["id"] not in self.people:
                self.people[pair["id"]] = [self.member() for _ in pair["names"]]
                for slot, person in enumerate(self.people[pair["id"]]):
                    self.do("players", pair=pair["id"], slot=slot, person=person)

    def member(self):
        return add_member(self.console, NAMES[len(self.club.people)])

    def with_deals(self, cards=DEALS):
        """Loads deals for the session's boards, and always for boards 1 to 6.

        A Swiss has more boards to come than its draws have used.
        """
        boards = sorted({*range(1, 7), *(each["board"] for each in self.room.view["boards"])})
        deals.load(self.room, {board: cards[board] for board in boards}).raise_for_status()
        return self

    def do(self, route, **body):
        return self.console.post(f"{self.room.path}/{route}", body)

    def card(self, table):
        return table_claims.card_code(self.club, table)

    def device(self, kind=Phone):
        """Returns a new device that has opened the page and done nothing else."""
        device = kind(self.room.address)
        self._opened.append(device)
        device.session = self.room.id
        device.refresh()
        return device

    def tablet(self, table, card=True):
        tablet = self.device(Tablet)
        tablet.claim(table, self.card(table) if card else None)
        return tablet

    def phone(self, table, side="NS", slot=0, card=True, at=None):
        """Returns the phone of the player who starts in that seat, joined there or at `at`."""
        return self.phone_of(self.people[self.room.pair(table, side)][slot], at or table, card)

    def phone_of(self, person, table, card=True):
        phone = self.device()
        phone.join(table, person, self.card(table) if card else None)
        return phone

    def accept(self, *phones):
        for each in phones:
            self.do(f"devices/{each.now['claim']}", accept=True)

    def from_paper(self, round, tables=None):
        """Enters, as the director, the results that those tables still owe in that round."""
        for play in self.console.get(f"{self.room.path}/plays", round=round):
            if not play["entered"] and (tables is None or play["table"] in tables):
                ruling = {**play, "saw": play["revision"], "outcome": fitting(play["board"])}
                self.do("results", **ruling)

    @property
    def devices(self):
        return self.console.get(f"{self.room.path}/devices")

    @property
    def referrals(self):
        return self.room.view["referrals"]

    def close(self):
        for each in self._opened:
            each.close()
