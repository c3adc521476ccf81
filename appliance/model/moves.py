"""Where everybody goes at the end of a round."""

from dataclasses import dataclass

from appliance.bridge.seats import Side
from appliance.model.entrants import EntrantId
from appliance.model.plan import Plan, Sitting


@dataclass(frozen=True)
class PairMove:
    pair: EntrantId
    table: int
    side: Side
    sits_out: bool
    skips: bool
    switched: bool  # the round it moves to is arrow-switched


@dataclass(frozen=True)
class Moves:
    pairs: list[PairMove]
    boards: tuple[int, ...]  # none at a sit-out whose boards are in play at another table
    boards_to: list[int]  # no table while they rest on a relay, and two if they are shared


def moves_after(plan: Plan, sitting: Sitting) -> Moves | None:
    """None after the last round."""
    following = sitting.round + 1
    if following > plan.rounds:
        return None
    pairs = []
    for entrant in sitting.entrants:
        if (to := plan.position(entrant, following)) and (there := plan.at(following, to.table)):
            skips = plan.skip_after == sitting.round and to.table != sitting.table
            pairs.append(PairMove(entrant, *to, not there.plays, skips, there.switched))
    holders = [plan.at(following, table) for table in plan.tables_with(sitting.boards, following)]
    playing = [each.table for each in holders if each and each.plays]
    here = sitting.boards if sitting.plays or not sharing_with(plan, sitting) else ()
    return Moves(pairs, here, playing or [each.table for each in holders if each])


def sharing_with(plan: Plan, sitting: Sitting) -> list[int]:
    """The other tables that play the same boards in the same round."""
    holders = (plan.at(sitting.round, at) for at in plan.tables_with(sitting.boards, sitting.round))
    return [each.table for each in holders if each and each.plays and each is not sitting]
