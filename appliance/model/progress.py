"""How far the room has got."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.model.plan import Sitting
from appliance.model.session import Section


class Pace(StrEnum):
    SIT_OUT = "sit_out"
    WAITING = "waiting"
    PLAYING = "playing"
    LATE = "late"
    DONE = "done"


@dataclass(frozen=True)
class SittingProgress:
    sitting: Sitting
    missing: tuple[int, ...]  # boards with no result
    pace: Pace


def progress(section: Section) -> list[SittingProgress]:
    """Every sitting. One is late when more than half of the other tables have finished its round.

    No clock is needed, and a box has none.
    """
    sittings = section.layout.plan.sittings if section.layout.plan else ()
    rounds: dict[int, list[tuple[Sitting, tuple[int, ...]]]] = {}
    for sitting in sittings:
        missing = tuple(b for b, play in sitting.plays.items() if play not in section.results)
        rounds.setdefault(sitting.round, []).append((sitting, missing))

    report = []
    for tables in rounds.values():
        finished = [not missing for sitting, missing in tables if sitting.plays]
        others_done = 2 * sum(finished) > len(finished) - 1
        report += [
            SittingProgress(sitting, missing, _pace(sitting, missing, others_done))
            for sitting, missing in tables
        ]
    return report


def round_reached(section: Section, table: int) -> int:
    """The last round in which a board was played at a table, or 1."""
    played = (r for r in section.results.values() if r.table == table and r.points is not None)
    return max((result.round or 1 for result in played), default=1)


def _pace(sitting: Sitting, missing: tuple[int, ...], others_done: bool) -> Pace:
    if not sitting.plays:
        return Pace.SIT_OUT
    if not missing:
        return Pace.DONE
    if others_done:
        return Pace.LATE
    return Pace.WAITING if len(missing) == len(sitting.plays) else Pace.PLAYING
