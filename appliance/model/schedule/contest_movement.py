"""How a teams event, an individual or a Swiss is to run."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from appliance.model.results.entrants import EntrantId


class Seating(NamedTuple):
    """Two teams, North-South first; or four players: North, South, East, West."""

    who: tuple[int, ...]
    board_set: int  # 0 where nobody plays


Seatings = tuple[tuple[Seating, ...], ...]  # by round, then table


@dataclass(frozen=True)
class Rota:
    """A movement for teams or for individuals. They are numbered from 1."""

    key: str
    name: str
    rounds: Seatings
    how: tuple[str, ...] = ()  # in a director's words
    boards_per_round: int | None = None  # where a file has said

    @property
    def of_teams(self) -> bool:
        return len(self.rounds[0][0].who) == 2

    @cached_property
    def entrants(self) -> int:
        return max(max(each.who) for tables in self.rounds for each in tables if each.board_set)

    @property
    def sets(self) -> int:
        return max(each.board_set for tables in self.rounds for each in tables)


@dataclass(frozen=True)
class Running:
    """A rota in play."""

    rota: Rota
    boards_per_round: int
    kept: tuple[int, ...]  # the rota's rounds that are played, in order, counting from 0

    @property
    def rounds(self) -> Seatings:
        return tuple(self.rota.rounds[each] for each in self.kept)

    def boards_in(self, board_set: int) -> tuple[int, ...]:
        return set_of_boards(board_set, self.boards_per_round)


@dataclass(frozen=True)
class Swiss:
    rounds: int
    boards_per_round: int
    stationary: tuple[EntrantId, ...] = ()  # pairs that keep their starting seats
    withdrawn: tuple[EntrantId, ...] = ()
    triangles: bool = True  # for an odd number of teams, in place of byes


def set_of_boards(board_set: int, length: int) -> tuple[int, ...]:
    last = board_set * length
    return tuple(range(last - length + 1, last + 1)) if board_set else ()
