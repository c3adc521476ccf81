"""A club's own movements, its favourites, and what it last used."""

import json
from dataclasses import asdict

from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.model.schedule.contest_movement import Rota
from appliance.model.schedule.movement_template import Design
from appliance.movements.advice import Habits
from appliance.movements.choices import Choice
from appliance.store.codecs import contest_json, movement_json
from appliance.store.db import settings
from appliance.store.db.tables import FavouriteMovementRow, LastMovementRow, OwnMovementRow

_ROTAS = tuple[Rota, ...]


def habits(db: Connection) -> Habits:
    """Returns the club's own movements, its favourites, and the last used for each size."""
    own = db.scalars(select(col(OwnMovementRow.design)))
    return Habits(
        tuple(movement_json.design(json.loads(each)) for each in own),
        frozenset(db.scalars(select(col(FavouriteMovementRow.key)))),
        {row.pairs / 2: _choice(row.choice) for row in db.execute(select(LastMovementRow))},
    )


def add(db: Connection, design: Design) -> bool:
    """Saves one of the club's own movements. Returns False if the club has it already."""
    stored = json.dumps(movement_json.design_json(design), separators=(",", ":"))
    row = insert(OwnMovementRow).values(key=design.key, design=stored)
    return bool(db.execute(row.on_conflict_do_nothing()).rowcount)


def remove(db: Connection, key: str) -> None:
    db.execute(delete(OwnMovementRow).where(col(OwnMovementRow.key) == key))
    favour(db, key, on=False)


def favour(db: Connection, key: str, on: bool) -> None:
    """Marks a movement as a favourite, or unmarks it."""
    if on:
        db.execute(insert(FavouriteMovementRow).values(key=key).on_conflict_do_nothing())
    else:
        db.execute(delete(FavouriteMovementRow).where(col(FavouriteMovementRow.key) == key))


def note_use(db: Connection, pairs: int, choice: Choice) -> None:
    """Records the movement that was last played with this many pairs."""
    row = {"pairs": pairs, "choice": json.dumps(asdict(choice))}
    db.execute(insert(LastMovementRow).values(row).on_conflict_do_update(["pairs"], set_=row))


def rotas(db: Connection) -> tuple[Rota, ...]:
    """Returns the club's own movements for teams and individuals."""
    found: tuple[Rota, ...] = contest_json.loaded(
        _ROTAS, json.loads(settings.get(db, "rotas") or "[]")
    )
    return found


def save_rotas(db: Connection, every: tuple[Rota, ...]) -> None:
    stored = json.dumps(contest_json.dumped(_ROTAS, every), separators=(",", ":"))
    settings.put(db, "rotas", stored)


def _choice(stored: str) -> Choice:
    values = json.loads(stored)
    switches = values.pop("switches")
    return Choice(**values, switches=None if switches is None else tuple(switches))
