"""The director's overview of which pairs have a phone, and which tables will have no device."""

from dataclasses import dataclass

from appliance.club.access import participation
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.model.members.membership import seats_in
from appliance.model.results.entrants import EntrantId
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.progress import furthest_round, has_board_to_play
from appliance.model.table.itineraries import has_begun
from appliance.model.table.table_claim import Trust


@dataclass(frozen=True)
class JoinedPhone:
    """A player's phone that is in the session."""

    id: str
    name: str
    pair: EntrantId | None  # It is None if the phone's owner has no seat now.
    trust: Trust


@dataclass(frozen=True)
class TablesWithout:
    """The tables that have no tablet in a round, and none of whose players has a phone."""

    round: int
    tables: list[int]
    soon: bool  # The round is starting, or is the next one.


@dataclass(frozen=True)
class DeviceOverview:
    """The tables that have tablets, the players' phones, and the tables with neither."""

    tablets: list[int]
    phones: list[JoinedPhone]
    without: list[TablesWithout]


def overview(club: Club, state: SessionState) -> DeviceOverview:
    seats = seats_in(state.session)
    phones = [
        JoinedPhone(
            each.id,
            club.people[each.person].name,
            seats[each.person].entrant if each.person in seats else None,
            each.trust,
        )
        for each in state.devices.live
        if each.person
    ]
    return DeviceOverview(sorted(state.tablet_claims), phones, _tables_without(state))


def _tables_without(state: SessionState) -> list[TablesWithout]:
    """Returns, by round, the tables that will have no device.

    A round that the room has left behind is not listed: it was scored on paper.
    """
    if state.session.closed:
        return []
    by_round: dict[int, list[int]] = {}
    soon: set[int] = set()
    for section in state.session.sections:
        reached = furthest_round(section)
        for sitting in section.layout.sittings:
            to_come = sitting.round >= reached and not has_begun(section, sitting)
            if to_come and has_board_to_play(section, sitting) and not _has_device(state, sitting):
                by_round.setdefault(sitting.round, []).append(sitting.table)
                if sitting.round <= reached + 1:
                    soon.add(sitting.round)
    return [TablesWithout(each, by_round[each], each in soon) for each in sorted(by_round)]


def _has_device(state: SessionState, sitting: Sitting) -> bool:
    return bool(participation.devices_for(state, sitting))
