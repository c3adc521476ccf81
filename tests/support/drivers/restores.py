"""Backups, and devices that keep their entries and offer them again as the page does."""

from uuid import uuid4

from tests.support.drivers.phones import fitting
from tests.support.drivers.room import upload


def download(console):
    return console.http.get("/console/backups/download").raise_for_status().content


def restore(console, content):
    console.post("/console/backups/restore", upload(console, content).raise_for_status().json())


class Outbox:
    """The entries that one device of a `Hall` has sent, with its latest ticket."""

    def __init__(self, device):
        self.device, self.kept, self.ticket = device, [], None
        self.look()

    def look(self):
        """Refreshes the device's view, and keeps its latest ticket."""
        if ticket := self.device.refresh()["ticket"]:
            earlier = self.ticket["seen"] if self.ticket else []
            self.ticket = {**ticket, "seen": [*earlier, *ticket["seen"]]}
        return self

    def send(self, route, **body):
        body = {"session": self.device.session, "id": uuid4().hex, **body}
        self.kept.append((f"/table/{route}", body))
        response = self.device.send(*self.kept[-1])
        self.look()
        return response

    def enter(self, round, board, outcome=None, **more):
        self.look()
        entry = self.device.entry(round, board, outcome or fitting(board))
        return self.send("results", **entry, joined=self.device.seated["joined"], **more)

    def play(self, round):
        self.look().device.move_on(round)
        for board in self.device.boards(round):
            self.enter(round, board).raise_for_status()
        return self

    def rejoin(self):
        return self.device.send("/table/rejoin", self.ticket)

    def offer_again(self):
        """Rejoins, resends every entry, and returns the status of each response."""
        self.rejoin().raise_for_status()
        answers = [self.device.send(path, {**body, "resent": True}) for path, body in self.kept]
        self.look()
        return [each.status_code for each in answers]
