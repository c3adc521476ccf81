"""Records a table through a device's routes, as the page does."""

from uuid import uuid4

from tests.support.drivers.room import change_settings


def allow_recording(console):
    change_settings(console, phones={"recording": True})


def kibitzer(hall, table, card=True):
    """Returns a new device that has come to that table as a kibitzer."""
    device = hall.device()
    device.tell("kibitzer", table=table, card=hall.card(table) if card else None).raise_for_status()
    return device


def told(device, board, round=1):
    """Returns what the server tells a device of a board's recording, or None."""
    view = device.get("/table/recording", session=device.session, round=round)
    return next((each for each in view["recordings"] if each["board"] == board), None)


class Recorder:
    """One device's recording of one board. It says that every device offered is at the table."""

    def __init__(self, device, board, table=1, round=1, **more):
        self.device = device
        self.sent = {"session": device.session, "table": table, "round": round, "board": board}
        self.sent |= {"run": uuid4().hex, "number": 0, **more}
        if "witnesses" not in more:
            view = device.get("/table/recording", session=device.session, round=round)
            self.sent["witnesses"] = [each["id"] for each in view["company"]]

    def send(self, record, **more):
        self.sent |= {"number": self.sent["number"] + 1, "record": record, **more}
        return self.device.send("/table/recording", self.sent)

    def save(self, record):
        response = self.send(record)
        assert response.is_success, response.text
        return self

    def finish(self, record):
        response = self.send(record, finished=True)
        assert response.is_success, response.text
        return self
