"""A scored session with its names: what every upload file and report is written from."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from appliance.model.entrants import EntrantId
from appliance.model.outcomes import NotPlayed
from appliance.model.people import People, Person
from appliance.model.session import Session
from appliance.model.text import one_line
from appliance.scoring.rankings import Ranking, Scored
from appliance.scoring.travellers import Line

UNKNOWN = "Unknown"


@dataclass(frozen=True)
class Publication:
    """Leaves out what no file may hold: a board not played, and a pair that played nothing."""

    scored: Scored
    people: People

    @property
    def session(self) -> Session:
        return self.scored.session

    @cached_property
    def rankings(self) -> list[Ranking]:
        return [
            Ranking(each.direction, tuple(row for row in each.standings if row.boards))
            for each in self.scored.rankings
        ]

    @cached_property
    def travellers(self) -> dict[int, list[Line]]:
        """Each board's lines, in order of North-South pair number."""
        boards = {
            board: sorted(
                (line for line in lines if not isinstance(line.result.ns_outcome, NotPlayed)),
                key=lambda line: number_order(self.number(line.result.ns)),
            )
            for board, lines in self.scored.travellers.boards.items()
        }
        return {board: lines for board, lines in boards.items() if lines}

    @property
    def last_board(self) -> int:
        return max(self.travellers, default=0)

    @cached_property
    def matrix(self) -> dict[tuple[EntrantId, int], Fraction]:
        """Matchpoints by entrant and board."""
        return {
            (entrant, board): matchpoints
            for board, lines in self.travellers.items()
            for result, ns, ew in lines
            for entrant, matchpoints in ((result.ns, ns), (result.ew, ew))
            if matchpoints is not None
        }

    def number(self, entrant: EntrantId) -> str:
        return self.session.entrants[entrant].number

    def players(self, entrant: EntrantId) -> list[Person | None]:
        return self.session.players(entrant, self.people)

    def names(self, entrant: EntrantId) -> list[str]:
        return [one_line(each.name) if each else UNKNOWN for each in self.players(entrant)]


def number_order(number: str) -> list[str]:
    """Sorts pair numbers, which are text, so that 2 comes before 10."""
    return [part.zfill(9) for part in re.findall(r"\d+|\D+", number)]
