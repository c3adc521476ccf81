"""The club's own movements, its favourites, and what it used last time."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from appliance.club.core import validation
from appliance.club.core.club import Club, Work, use_case
from appliance.errors import InvalidError
from appliance.formats.movements import files
from appliance.model.schedule.contest_movement import Rota
from appliance.model.schedule.movement_template import Design
from appliance.model.sessions.session import Session
from appliance.model.text import counted
from appliance.movements import choices, grid, library, own_movements
from appliance.movements.advice import Habits
from appliance.store.club import movements

_HABITS, _ROTAS = "movements", "rotas"


@dataclass(frozen=True)
class Batch:
    """The movements that were read from some files, and the faults of any that were not."""

    designs: list[Design | Rota]
    faults: list[str]


@dataclass(frozen=True)
class Imported:
    """What an import of movements did."""

    added: int
    known: int  # The club had these already.
    left_out: list[str]  # These are the faults of the movements that were not imported.


def habits(club: Club) -> Habits:
    """Returns the club's own pairs movements, its favourites and what it used last."""
    return club.recall(_HABITS, movements.habits)


def rotas(club: Club) -> tuple[Rota, ...]:
    """Returns the club's own movements for teams and individuals."""
    return club.recall(_ROTAS, movements.rotas)


def find(club: Club, key: str) -> Design:
    return library.find(key, habits(club).own)


def note_use(work: Work, session: Session) -> None:
    """Remembers the movement that each section played, for later advice."""
    for section in session.sections:
        movement = section.layout.movement
        if movement and section.results and not movement.converted:
            pairs = len(movement.design.pairs) - bool(movement.missing_pair)
            movements.note_use(work.db, pairs, choices.choice_of(movement))
    work.stale.add(_HABITS)


@use_case
def favour(work: Work, key: str, on: bool) -> None:
    """Adds a movement to the club's favourites, or removes it."""
    movements.favour(work.db, find(work.club, key).key, on)
    _changed(work)


@use_case
def save_grid(work: Work, cards: grid.Grid, in_place_of: str | None) -> str:
    """Saves a movement that was typed as a grid, perhaps in place of another. Returns its key."""
    name = validation.words(
        cards.name, "movement's name", "name", required=True, longest=own_movements.LONGEST_NAME
    )
    design = grid.design(replace(cards, name=name))
    if in_place_of:
        movements.remove(work.db, _own(work.club, in_place_of).key)
        movements.favour(work.db, design.key, in_place_of in habits(work.club).favourites)
    movements.add(work.db, design)
    _changed(work)
    return design.key


@use_case
def remove(work: Work, key: str) -> None:
    if any(each.key == key for each in rotas(work.club)):
        movements.save_rotas(work.db, tuple(e for e in rotas(work.club) if e.key != key))
    else:
        movements.remove(work.db, _own(work.club, key).key)
    _changed(work)


def read_files(named: Iterable[tuple[str, bytes]], skip_faulty: bool) -> Batch:
    """Reads the movements in some files. Any fault refuses them all, unless `skip_faulty`.

    A refusal has a line for each fault.
    """
    designs: list[Design | Rota] = []
    faults = []
    for name, content in named:
        found = files.read(content, name)
        designs += [taken for each in found if (taken := each.design or each.rota)]
        faults += files.faults_in(found, name)
    if faults and not (skip_faulty and designs):
        rest = f" You can leave out the faulty and take the {counted(len(designs), 'other')}."
        said = [*faults, "Nothing was imported." + rest * bool(designs)]
        raise InvalidError("\n".join(said), field="skip_faulty" if designs else None)
    return Batch(designs, faults)


def import_batch(club: Club, key: str, batch: Batch) -> Imported:
    added = int(_add(club, key, batch.designs))
    return Imported(added, len(batch.designs) - added, batch.faults)


@use_case
def _add(work: Work, designs: list[Design | Rota]) -> str:
    _changed(work)
    before = rotas(work.club)
    every = {each.key: each for each in (*before, *designs) if isinstance(each, Rota)}
    movements.save_rotas(work.db, tuple(every.values()))
    added = sum(movements.add(work.db, each) for each in designs if isinstance(each, Design))
    return str(added + len(every) - len(before))


def _own(club: Club, key: str) -> Design:
    design = find(club, key)
    if not design.origin.is_clubs:
        raise InvalidError(f"{design.name} is built in, so it cannot be changed or removed.")
    return design


def _changed(work: Work) -> None:
    work.stale.update((_HABITS, _ROTAS))
    work.tell([])
