"""Decides from the travellers whether there is one winner or two, if no movement says."""

from collections import Counter

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.section import Section


def pairs_in_both_directions(section: Section) -> list[EntrantId]:
    """Returns the pairs that the travellers show in both directions."""
    sat = _sat(section)
    return [pair for pair in section.layout.by_id if sat[pair, Side.NS] and sat[pair, Side.EW]]


def from_travellers(section: Section, winners: int | None) -> dict[EntrantId, Side | None]:
    """Returns the direction in which each pair is ranked, or None with one winner.

    There are two winners if nobody sat both ways, unless the session says otherwise. A pair is then
    ranked in the direction in which it mostly sat.
    """
    if winners == 1 or (winners is None and pairs_in_both_directions(section)):
        return dict.fromkeys(section.layout.by_id)
    sat = _sat(section)

    def mostly(pair: EntrantId, listed: Side | None) -> Side | None:
        lead = sat[pair, Side.NS] - sat[pair, Side.EW]
        if lead:
            return Side.NS if lead > 0 else Side.EW
        return listed or (Side.NS if sat[pair, Side.NS] else None)

    return {each.id: mostly(each.id, each.direction) for each in section.layout.entrants}


def _sat(section: Section) -> Counter[tuple[EntrantId, Side]]:
    counted = (each for each in section.results.values() if each.counts)
    return Counter((each.entrant(side), side) for each in counted for side in Side)
