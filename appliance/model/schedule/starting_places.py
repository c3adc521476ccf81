"""Where everybody in a section sits for round 1."""

from typing import NamedTuple

from appliance.bridge.seats import Seat, Side
from appliance.model.results.entrants import Entrant, EntrantId
from appliance.model.schedule.plan import Layout


class StartingPlace(NamedTuple):
    """Where a pair, or a player in an individual, starts."""

    entrant: EntrantId
    table: int  # This is 0 for a player who has no table in round 1.
    seat: Seat | Side | None
    sits_out: bool


def starting_places(layout: Layout) -> list[StartingPlace]:
    """Returns the places by table, leaving out whoever is absent. Those with no table come last."""
    sittings = (each for table in layout.tables if (each := layout.sitting(1, table)))
    places = [
        StartingPlace(who, each.table, seat, sits_out=bool(layout.plan) and not each.in_play)
        for each in sittings
        for pair, side in ((each.ns, Side.NS), (each.ew, Side.EW))
        if pair and pair not in each.absent
        for who, seat in _in_seats(layout.by_id[pair], side)
    ]
    if plan := layout.plan:
        waiting = (e for e in layout.entrants if e.slots == 1 and not plan.position(e.id, 1))
        places += [StartingPlace(each.id, 0, None, sits_out=True) for each in waiting]
    return places


def _in_seats(pair: Entrant, side: Side) -> list[tuple[EntrantId, Seat | Side]]:
    """Returns each of an individual's two partners with a seat, or else the pair with its side."""
    return [*zip(pair.members, side.seats, strict=False)] or [(pair.id, side)]
