"""Shows an entry that one side has confirmed on the other side's phones, for them to confirm."""

from appliance.bridge.seats import Side
from appliance.club.access import participation
from appliance.club.access.participation import DeviceLocation
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.model.results.outcomes import BridgeScore
from appliance.model.sessions.history import RecordKind
from appliance.model.table.participation import HalfConfirmed
from appliance.model.table.table_claim import Trust


def offer(
    club: Club, session_id: str, phone: str, round: int, board: int, outcome: BridgeScore | None
) -> None:
    """Offers an entry for the other side to confirm. With no outcome, it withdraws the offer."""
    state = club.session_state(session_id)
    place = participation.require_admitted_location(state, phone)
    stop, claim = place.itinerary.stop(round), place.claim
    play = stop.sitting.plays.get(board)
    if play is None:
        return
    offers = club.half_confirmed
    if outcome and place.section.is_due(play):
        # Only tonight's are kept, so that they do not pile up. Other threads use the same dict.
        for old in [key for key in list(offers) if not club.is_tonight(key[0])]:
            offers.pop(old, None)
        side = _side(place, round, board)
        offers[session_id, play] = HalfConfirmed(
            claim.id,
            side,
            outcome,
            len(state.devices.claims),
            state.head(place.section, RecordKind.RESULT, play),
        )
    elif (earlier := offers.get((session_id, play))) and earlier.claim == claim.id:
        offers.pop((session_id, play), None)
    club.notify([stop.sitting.table])


def shown_to(club: Club, state: SessionState, place: DeviceLocation) -> dict[int, HalfConfirmed]:
    """Returns the entries that this device is asked to confirm, by board.

    Only a phone that is vouched for, and that had joined by then, is shown one.
    """
    claim, found = place.claim, {}
    if claim.trust is not Trust.VOUCHED or state.session.closed:
        return {}
    for board, play in place.sitting.plays.items():
        entry = club.half_confirmed.get((state.session.id, play))
        if (
            entry
            and any(each.id == entry.claim for each in state.devices.live)
            and place.section.is_due(play)
            and entry.saw == state.head(place.section, RecordKind.RESULT, play)
            and entry.side is not _side(place, place.round, board)
            and state.devices.among_the_first(claim, entry.joined)
            and not state.referrals_on(play)
        ):
            found[board] = entry
    return found


def _side(place: DeviceLocation, round: int, board: int) -> Side:
    """Returns the side that confirms first on a device: its owner's, or North-South on a tablet."""
    stop = place.itinerary.stop(round)
    _, east_west = place.section.seating(stop.sitting, board)
    return Side.EW if stop.pair == east_west else Side.NS
