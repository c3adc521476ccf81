"""A design cut to size: so many rounds, so many boards, perhaps a missing pair."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from appliance.bridge.seats import Side
from appliance.errors import InvalidError
from appliance.model.entrants import Entrant, EntrantId, Position
from appliance.model.plan import Layout, Plan, Sitting
from appliance.movements.designs import Design, Round

MIN_ROUNDS = 2
MAX_BOARDS = 64  # in circulation


@dataclass(frozen=True)
class Movement:
    design: Design
    rounds: int
    boards_per_round: int
    missing_pair: int | None = None
    begun: tuple[bool, ...] = ()  # for each round already begun, whether it was arrow-switched
    at_tables: tuple[int, ...] = ()  # their numbers in the room, if not from 1 upwards
    pair_offset: int = 0  # added to each pair's number, so that no two sections share one

    def __post_init__(self) -> None:
        design = self.design
        if not MIN_ROUNDS <= self.rounds <= len(design.rounds):
            raise InvalidError(
                f"This movement can have from {MIN_ROUNDS} to {len(design.rounds)} rounds, "
                f"not {self.rounds}.",
                field="rounds",
            )
        if not 1 <= self.boards_per_round <= most_boards_per_round(design):
            raise InvalidError(
                f"This movement can have from 1 to {most_boards_per_round(design)} boards a round, "
                f"not {self.boards_per_round}.",
                field="boards_per_round",
            )
        if self.missing_pair is not None and self.missing_pair not in design.pairs:
            raise InvalidError(
                f"There is no pair {self.missing_pair} in this movement.", field="missing_pair"
            )

    @property
    def tables(self) -> tuple[int, ...]:
        return self.at_tables or tuple(range(1, self.design.tables + 1))

    @property
    def starts(self) -> dict[int, Position]:
        """Where in the room each of the design's pairs sits in round 1."""
        return {
            pair: Position(self.tables[table - 1], side)
            for pair, (table, side) in starting_positions(self.design).items()
        }

    def number(self, pair: int) -> str:
        return str(pair + self.pair_offset)

    @property
    def schedule(self) -> tuple[Round, ...]:
        return self.design.rounds[: self.rounds]

    @property
    def boards(self) -> int:
        """How many a pair that never sits out plays."""
        return self.rounds * self.boards_per_round

    @property
    def boards_needed(self) -> int:
        return _sets(self.schedule) * self.boards_per_round

    @property
    def switched_rounds(self) -> list[int]:
        """About an eighth of the rounds, at the end. A round that has begun keeps its seating."""
        if self.design.family.is_howell:
            return []
        kept = [round for round, was in enumerate(self.begun[: self.rounds], 1) if was]
        count = (1 if self.rounds < 12 else 2 if self.rounds < 19 else 3) * self.design.arrow_switch
        first = max(len(self.begun), self.rounds - count + len(kept)) + 1
        return [*kept, *range(first, self.rounds + 1)]

    @property
    def winners(self) -> int:
        """A Mitchell's two directions are compared only if some round is switched."""
        return 1 if self.design.family.is_howell or self.switched_rounds else 2

    @property
    def skip_after(self) -> int | None:
        after = self.design.skip_after
        return after if after is not None and after < self.rounds else None

    @property
    def sharing(self) -> dict[int, tuple[int, ...]]:
        """By round, the tables that play the same boards as another."""
        sharing = {}
        for round, meetings in enumerate(self.schedule, 1):
            playing = {
                table: meeting.board_set
                for table, meeting in zip(self.tables, meetings, strict=True)
                if self.missing_pair not in (meeting.ns, meeting.ew)
            }
            users = Counter(playing.values())
            if tables := tuple(table for table, boards in playing.items() if users[boards] > 1):
                sharing[round] = tables
        return sharing

    @property
    def resting_at_first(self) -> list[int]:
        """The boards that are on no table in round 1."""
        out = {meeting.board_set for meeting in self.schedule[0]}
        resting = (each for each in range(1, _sets(self.schedule) + 1) if each not in out)
        return [board for each in resting for board in self.boards_in(each)]

    def lay_out(self, entrant_at: Callable[[Position], EntrantId]) -> Layout:
        """Give each pair number to the entrant that starts in that pair's seat."""
        design = self.design
        entrants = {
            pair: Entrant(
                entrant_at(start),
                self.number(pair),
                start.side if self.winners == 2 else None,
                start,
            )
            for pair, start in self.starts.items()
            if pair != self.missing_pair
        }
        ids = {pair: entrant.id for pair, entrant in entrants.items()}
        sittings = []
        for round, meetings in enumerate(self.schedule, 1):
            switched = round in self.switched_rounds
            for table, (ns, ew, board_set) in zip(self.tables, meetings, strict=True):
                if switched:
                    ns, ew = ew, ns
                boards = self.boards_in(board_set)
                sittings.append(Sitting(round, table, ids.get(ns), ids.get(ew), boards, switched))
        plan = Plan(
            design.key,
            design.name,
            self.boards_per_round,
            tuple(sittings),
            self.skip_after,
            self.missing_pair,
        )
        return Layout(self.tables, self.missing_pair is not None, tuple(entrants.values()), plan)

    def boards_in(self, board_set: int) -> tuple[int, ...]:
        last = board_set * self.boards_per_round
        return tuple(range(last - self.boards_per_round + 1, last + 1))


def most_boards_per_round(design: Design) -> int:
    return min(12, MAX_BOARDS // _sets(design.rounds))


def starting_positions(design: Design) -> dict[int, Position]:
    """Where each pair sits in round 1, in order of pair number."""
    positions = {
        pair: Position(table, side)
        for table, meeting in enumerate(design.rounds[0], 1)
        for pair, side in ((meeting.ns, Side.NS), (meeting.ew, Side.EW))
    }
    return dict(sorted(positions.items()))


def _sets(rounds: tuple[Round, ...]) -> int:
    return max(meeting.board_set for meetings in rounds for meeting in meetings)
