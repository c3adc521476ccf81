"""Drives a session whose movement has to change during play."""

from appliance.club.core.session_state import new_id
from appliance.club.results import result_entry
from appliance.model.results.outcomes import Points
from tests.support.drivers.room import Room
from tests.support.oracles import schedules


class Evening(Room):
    """A `Room` whose results go straight to the club, and whose changes go through the routes."""

    def __init__(self, club, address, console, tables, *movement, rules=None, **options):
        super().__init__(address, console, tables, rules, suffix=options.pop("suffix", ""))
        self.club = club
        self.choose(*movement, **options).raise_for_status()

    @property
    def section(self):
        return self.club.session_state(self.id).session.sections[0]

    def score(self, rounds, boards=lambda sitting: sitting.boards):
        """Enters a result for each board of those rounds that has none."""
        for sitting in self.section.layout.plan.sittings:
            for board in boards(sitting) if sitting.round in rounds and sitting.plays else ():
                key = sitting.plays[board]
                if key not in self.section.results:
                    saw = self.club.session_state(self.id).head(self.section, "result", key)
                    outcome = Points(50 * ((7 * sitting.table + board) % 5 + 1))
                    play = result_entry.Play(board, sitting.ns, sitting.ew, saw)
                    result_entry.set_result(self.club, new_id(), self.id, play, (outcome, outcome))

    def first_board_only(self):
        """Enters each table's first board of round 1.

        Of two tables that share, the higher starts with the second board.
        """
        plan = self.section.layout.plan
        self.score([1], lambda each: [each.boards[plan.holders(each, 1).index(each)]])

    def number(self, pair):
        """Returns the id of the pair with that number."""
        return next(each["id"] for each in self.view["pairs"] if each["number"] == str(pair))

    def offers(self, trouble, **request):
        return self.console.get(f"{self.path}/mends", trouble=trouble, **request)

    def attempt(self, offer, trouble, **request):
        return self.console.send(
            f"{self.path}/mends", {"trouble": trouble, "id": offer["id"], **request}
        )

    def mend(self, trouble, title="", **request):
        """Applies the first offered change whose title starts with `title`, and returns it."""
        offers = self.offers(trouble, **request)
        offer = next((each for each in offers if each["title"].startswith(title)), None)
        assert offer, [each["title"] for each in offers]
        response = self.attempt(offer, trouble, accept_replays=True, **request)
        assert response.status_code == 200, response.text
        return {**offer, "action": response.json()["id"]}

    def undo(self, mended):
        return self.console.send(f"{self.path}/undo", {"id": mended["action"]})

    def play_to_the_end(self):
        """Finishes the session, checks its schedule and ranking, and returns the schedule."""
        self.score(range(99))
        self.finish()
        view, entrants = self.view, self.section.layout.by_id
        assert not any(cell["missing"] for cell in view["cells"])
        tables = {}
        for each in self.section.results.values():
            if each.played:
                pairs = (int(entrants[each.ns].number), int(entrants[each.ew].number))
                tables.setdefault(each.round, {}).setdefault((each.table, *pairs), []).append(
                    each.board
                )
        played = [
            [(*at, boards) for at, boards in tables[round].items()] for round in sorted(tables)
        ]
        schedules.require_legal(played)
        rows = [row for ranking in self.rankings for row in ranking["rows"]]
        assert len({row["number"] for row in rows}) == len(entrants)
        assert all(row["place"] for row in rows)
        return played
