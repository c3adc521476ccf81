"""Movements, for the director to choose from."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.movements import advice, description
from appliance.movements.movement import (
    MIN_ROUNDS,
    Movement,
    most_boards_per_round,
)


class MovementChoice(BaseModel):
    key: str
    rounds: int
    boards_per_round: int
    missing_pair: int | None = None

    def for_room(self, tables: float) -> Movement:
        return advice.choose(
            tables, self.key, self.rounds, self.boards_per_round, self.missing_pair
        )


class Start(BaseModel):
    pair: int = Field(description="As the movement numbers it, and as `missing_pair` names it")
    number: str = Field(description="As the room knows it")
    table: int
    side: Side


class MovementOffer(MovementChoice):
    name: str
    summary: str
    notes: list[str]
    fewest_rounds: int
    most_rounds: int
    most_boards_per_round: int
    starts: list[Start]
    first_boards: list[int]  # the lowest board on each table in round 1


def offer(movement: Movement) -> MovementOffer:
    design, length = movement.design, movement.boards_per_round
    return MovementOffer(
        key=design.key,
        rounds=movement.rounds,
        boards_per_round=length,
        missing_pair=movement.missing_pair,
        name=design.name,
        summary=description.summary(movement),
        notes=description.notes(movement),
        fewest_rounds=MIN_ROUNDS,
        most_rounds=len(design.rounds),
        most_boards_per_round=most_boards_per_round(design),
        starts=[
            Start(pair=pair, number=movement.number(pair), **at._asdict())
            for pair, at in movement.starts.items()
        ],
        first_boards=[movement.boards_in(each.board_set)[0] for each in design.rounds[0]],
    )
