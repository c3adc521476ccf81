"""Recommends the teams or individual movements that suit the room."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.event_kinds.event_kind import EventKind
from appliance.model.event_kinds.mechanisms import MovementSource
from appliance.model.schedule.contest_movement import ContestMovement, ContestMovementInPlay
from appliance.model.text import counted
from appliance.movements.checks import HIGHEST_BOARD
from appliance.movements.choices import require_in_range
from appliance.movements.contests import checks, individuals, teams

_MOST_BOARDS_PER_ROUND = 16


@dataclass(frozen=True)
class ContestRequirements:
    """The number of boards wanted, and what the room and its players allow."""

    boards: int
    rows: bool = False  # The tables can stand in two parallel rows.
    sharing: bool = True  # The players will put up with sharing boards.
    down: bool = False  # An American Whist moves down the room.


def require_size(kind: EventKind, size: int, own: Iterable[ContestMovement] = ()) -> None:
    """Refuses a number of entrants for which no built-in or club's movement exists."""
    allowed = kind.sizes
    if size not in allowed and not any(_own(kind, size, own)):
        nearest = min(allowed, key=lambda each: abs(each - size))
        raise InvalidError(
            Message(
                "{contest} is for {allowed} to {other_allowed} {noun}s. The nearest is {nearest}.",
                contest=kind.name,
                allowed=allowed[0],
                other_allowed=allowed[-1],
                noun=kind.noun,
                nearest=nearest,
            ),
            field="entrants",
        )


def advise(
    kind: EventKind, size: int, venue: ContestRequirements, own: Iterable[ContestMovement] = ()
) -> list[ContestMovementInPlay]:
    """Returns each movement for `size` entrants at its best length, best first."""
    rotas = _every(kind, size, own)
    whist = "whist-"
    wanted = (
        e for e in rotas if not e.key.startswith(whist) or e.key.endswith("-down") == venue.down
    )
    offers = (min(_lengths(each), key=lambda r: _penalty(r, venue)) for each in wanted)
    return sorted(offers, key=lambda each: _penalty(each, venue))


def chosen(
    kind: EventKind,
    size: int,
    key: str,
    length: int,
    venue: ContestRequirements,
    own: Iterable[ContestMovement] = (),
) -> ContestMovementInPlay:
    """Returns the movement with this key at `length` boards a round, or says why not."""
    own = tuple(own)
    rota = next((each for each in _every(kind, size, own) if each.key == key), None)
    if rota is None:
        best = advise(kind, size, venue, own)[0]
        raise InvalidError(
            Message(
                "{why_not} The nearest that works is {name}: {summary}.",
                why_not=_why_not(kind, key.partition("-")[0], size),
                name=best.rota.name,
                summary=summary(best),
            ),
            field="key",
        )
    require_in_range(
        length, range(1, longest_round(rota) + 1), "boards a round", "boards_per_round"
    )
    return ContestMovementInPlay(rota, length, tuple(range(len(rota.rounds))))


def unavailable(kind: EventKind, size: int) -> list[str]:
    """Returns the reasons why well-known movements are not offered for this size."""
    why = _GENERATORS[kind.movement_source].why_no_favourite(size)
    return [why] if why else []


def longest_round(rota: ContestMovement) -> int:
    """Returns the most boards that a round can have."""
    return min(_MOST_BOARDS_PER_ROUND, HIGHEST_BOARD // rota.sets)


def at_length(
    running: ContestMovementInPlay, boards_per_round: int | None
) -> ContestMovementInPlay:
    """Returns the movement with that many boards a round, if that is possible."""
    if boards_per_round is None or boards_per_round > longest_round(running.rota):
        return running
    return replace(running, boards_per_round=boards_per_round)


def boards_each(running: ContestMovementInPlay) -> int:
    """Returns the number of boards played by those who play most."""
    return max(_rounds_each(running)) * running.boards_per_round


def summary(running: ContestMovementInPlay) -> str:
    rounds, length = len(running.kept), running.boards_per_round
    return f"{counted(boards_each(running), 'board')}: {counted(rounds, 'round')} of {length}"


def remarks(running: ContestMovementInPlay) -> Iterator[str]:
    """Yields what a director would want to know before choosing the movement."""
    rota, rounds = running.rota, running.rounds
    if rota.of_teams:
        met = _opponents(running)
        if others := rota.entrants > 2 and ("all" if met == rota.entrants - 1 else f"{met} of"):
            yield f"Each team meets {others} the others."
    elif out := rota.entrants - 4 * sum(bool(each.board_set) for each in rounds[0]):
        yield f"{counted(out, 'player')} {'sits' if out == 1 else 'sit'} out each round."
    shared = checks.most_tables_sharing(rounds)
    yield f"{shared} tables share boards." if shared else "No boards are shared."
    in_use = {each.board_set for tables in rounds for each in tables if each.board_set}
    yield f"It uses {len(in_use) * running.boards_per_round} boards."


def _every(kind: EventKind, size: int, own: Iterable[ContestMovement]) -> Iterator[ContestMovement]:
    if size in kind.sizes:
        yield from _GENERATORS[kind.movement_source].movements(size)
    yield from _own(kind, size, own)


def _own(kind: EventKind, size: int, own: Iterable[ContestMovement]) -> Iterator[ContestMovement]:
    for each in own:
        source = MovementSource.TEAMS if each.of_teams else MovementSource.INDIVIDUALS
        if source is kind.movement_source and each.entrants == size:
            yield each


def _why_not(kind: EventKind, family: str, size: int) -> str:
    if family == "rainbow" and (why := _why_no_rainbow(size)):
        return why
    why = _GENERATORS[kind.movement_source].why_not(family, size)
    return why or f"That is not a movement for {counted(size, kind.noun)}."


def _why_no_rainbow(size: int) -> str | None:
    has_one = any(each.name == "Rainbow" for each in individuals.for_players(size))
    return None if has_one else individuals.why_no_rainbow(size)


def _why_no_thurner(size: int) -> str | None:
    return teams.why_not("thurner", size) if size % 2 == 0 and size > 2 else None


class _Generator(NamedTuple):
    """The built-in movements of one source, and its reasons for lacking one at some size."""

    movements: Callable[[int], Iterable[ContestMovement]]
    why_no_favourite: Callable[[int], str | None]
    why_not: Callable[[str, int], str | None] = lambda family, size: None


_GENERATORS = {
    MovementSource.TEAMS: _Generator(teams.for_teams, _why_no_thurner, teams.why_not),
    MovementSource.INDIVIDUALS: _Generator(individuals.for_players, _why_no_rainbow),
}


def _lengths(rota: ContestMovement) -> Iterator[ContestMovementInPlay]:
    given = rota.boards_per_round
    for length in [given] if given else range(1, longest_round(rota) + 1):
        yield ContestMovementInPlay(rota, length, tuple(range(len(rota.rounds))))


def _rounds_each(running: ContestMovementInPlay) -> list[int]:
    """Returns how many rounds each player, or each team's North-South pair, plays."""
    seats = 1 if running.rota.of_teams else 4
    sat = [n for tables in running.rounds for e in tables if e.board_set for n in e.who[:seats]]
    return [sat.count(number) for number in set(sat)]


def _opponents(running: ContestMovementInPlay) -> int:
    played = (each.who for tables in running.rounds for each in tables if each.board_set)
    return len({ew for ns, ew in played if ns == 1})


def _penalty(running: ContestMovementInPlay, venue: ContestRequirements) -> float:
    """Returns how badly a movement suits, measured in boards off the number wanted."""
    rota, length = running.rota, running.boards_per_round
    family, shared = rota.key.partition("-")[0], checks.most_tables_sharing(running.rounds)
    penalty = abs(boards_each(running) - venue.boards) + 0.1 * (boards_each(running) > venue.boards)
    penalty += 12 * (length == 1) + max(0, rota.sets * length - 36) / 3
    if shared:
        penalty += (0 if venue.sharing else 40) + 20 * (length == 1) + shared / 4 * (length == 2)
    if rota.of_teams:
        penalty += 8 * (1 - _opponents(running) / (rota.entrants - 1))
        penalty += {"stagger": -1 if venue.rows else 30, "patten": 5}.get(family, 0)
    return penalty - (family == "rainbow")
