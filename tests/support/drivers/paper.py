"""A scorer typing travellers, through the routes."""

from tests.support.oracles import independent_scoring

# These are a three-table Mitchell's travellers, with every board passed out.
_SETS = (("1 11", "3 12", "2 13"), ("2 12", "1 13", "3 11"), ("3 13", "2 11", "1 12"))
MITCHELL_LINES = {
    board: [f"{pairs} p" for pairs in _SETS[(board - 1) // 2]] for board in range(1, 7)
}


class Scorer:
    """Types one section's paper travellers."""

    def __init__(self, room, section="A"):
        self.room, self.console = room, room.console
        self.path = f"{room.path}/travellers/{section}"

    def list_pairs(self, pairs, ew="", boards=6):
        return self.console.send(f"{self.path}/pairs", {"pairs": pairs, "ew": ew, "boards": boards})

    def type(self, board, text, **more):
        return self.console.send(f"{self.path}/lines", {"board": board, "text": text, **more})

    def type_all(self, travellers):
        for board, lines in travellers.items():
            for line in lines:
                response = self.type(board, line)
                assert response.status_code == 200, response.text

    def insist(self, board, text):
        """Types a doubtful line, saves it despite the warning, and returns the warning."""
        query = self.type(board, text).json()
        assert query["field"] == "despite", query
        self.type(board, text, despite=query["detail"]).raise_for_status()
        return query["detail"]

    def lines(self, board):
        boards = self.console.get(self.path)["boards"]
        lines = next(each["lines"] for each in boards if each["board"] == board)
        return [each["text"] or (each["ns"], each["ew"]) for each in lines]


def percents(room):
    rows = (row for ranking in room.rankings for row in ranking["rows"])
    return {int(row["number"]): f"{row['percent']:.2f}" for row in rows if row["place"]}


def worked_by_hand(travellers):
    """Returns each pair's percentage from the independent scorer, to two places."""
    return {
        pair: independent_scoring.two_places(n)
        for pair, n in independent_scoring.percentages(travellers).items()
    }
