"""A club's own movements, its favourites, and what it last used."""

import json
from dataclasses import asdict

from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.model.schedule.contest_movement import ContestMovement
from appliance.model.schedule.movement_template import MovementTemplate
from appliance.movements.advice import ClubPreferences
from appliance.movements.choices import MovementOptions
from appliance.store.codecs import contest_json, movement_json
from appliance.store.db import named_values
from appliance.store.db.tables import FavouriteMovementRow, LastMovementRow, OwnMovementRow

OwnMovement = MovementTemplate | ContestMovement

_CONTEST_MOVEMENTS = tuple[ContestMovement, ...]
_LAST_REMOVED = "last_removed_movement"


def habits(db: Connection) -> ClubPreferences:
    """Returns the club's own movements, its favourites, and the last used for each size."""
    own = db.scalars(select(col(OwnMovementRow.design)))
    return ClubPreferences(
        tuple(movement_json.template(json.loads(each)) for each in own),
        frozenset(db.scalars(select(col(FavouriteMovementRow.key)))),
        {row.pairs / 2: _choice(row.choice) for row in db.execute(select(LastMovementRow))},
    )


def add(db: Connection, template: MovementTemplate) -> bool:
    """Saves one of the club's own movements. Returns False if the club has it already."""
    stored = json.dumps(movement_json.template_json(template), separators=(",", ":"))
    row = insert(OwnMovementRow).values(key=template.key, design=stored)
    return bool(db.execute(row.on_conflict_do_nothing()).rowcount)


def remove(db: Connection, key: str) -> None:
    db.execute(delete(OwnMovementRow).where(col(OwnMovementRow.key) == key))
    set_favourite(db, key, on=False)


def keep_removed(db: Connection, movement: OwnMovement, favourite: bool) -> None:
    """Keeps the movement that is being removed, in place of the one that was removed before."""
    kept: dict[str, object] = {"favourite": favourite}
    if isinstance(movement, ContestMovement):
        kept["contest"] = contest_json.to_json(ContestMovement, movement)
    else:
        kept["pairs"] = movement_json.template_json(movement)
    named_values.put(db, _LAST_REMOVED, json.dumps(kept, separators=(",", ":")))


def last_removed(db: Connection) -> tuple[OwnMovement, bool] | None:
    """Returns the movement that was removed last, and whether it was a favourite."""
    stored = named_values.get(db, _LAST_REMOVED)
    if not stored:
        return None
    kept = json.loads(stored)
    if "contest" in kept:
        return contest_json.from_json(ContestMovement, kept["contest"]), kept["favourite"]
    return movement_json.template(kept["pairs"]), kept["favourite"]


def set_favourite(db: Connection, key: str, on: bool) -> None:
    """Marks a movement as a favourite, or unmarks it."""
    if on:
        db.execute(insert(FavouriteMovementRow).values(key=key).on_conflict_do_nothing())
    else:
        db.execute(delete(FavouriteMovementRow).where(col(FavouriteMovementRow.key) == key))


def record_last_used(db: Connection, pairs: int, choice: MovementOptions) -> None:
    """Records the movement that was last played with this many pairs."""
    row = {"pairs": pairs, "choice": json.dumps(asdict(choice))}
    db.execute(insert(LastMovementRow).values(row).on_conflict_do_update(["pairs"], set_=row))


def contest_movements(db: Connection) -> tuple[ContestMovement, ...]:
    """Returns the club's own movements for teams and individuals."""
    found: tuple[ContestMovement, ...] = contest_json.from_json(
        _CONTEST_MOVEMENTS, json.loads(named_values.get(db, "rotas") or "[]")
    )
    return found


def save_contest_movements(db: Connection, every: tuple[ContestMovement, ...]) -> None:
    stored = json.dumps(contest_json.to_json(_CONTEST_MOVEMENTS, every), separators=(",", ":"))
    named_values.put(db, "rotas", stored)


def _choice(stored: str) -> MovementOptions:
    values = json.loads(stored)
    switches = values.pop("switches")
    return MovementOptions(**values, switches=None if switches is None else tuple(switches))
