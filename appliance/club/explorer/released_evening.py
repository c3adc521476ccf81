"""What anybody on the Wi-Fi may see and save of a session, once it has been released."""

from dataclasses import dataclass

from appliance.club.access import participation
from appliance.club.core.club import Club
from appliance.club.core.computed_values import ComputedKey
from appliance.club.core.session_state import SessionState
from appliance.club.events import multi_session_events
from appliance.club.export import published_evening
from appliance.club.table import device_access, player_phones
from appliance.errors import ForbiddenError
from appliance.messages import Message
from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.session import Session
from appliance.model.table import itineraries
from appliance.views.evening.whole_evening import WholeEvening

_RELEASED_KEY = ComputedKey["ReleasedEvening"]()


@dataclass(frozen=True)
class ReleasedEvening:
    """A released session in the three forms that leave the server."""

    in_the_room: WholeEvening  # The screens of the devices that took part show this.
    for_anybody: WholeEvening  # Other devices are shown this.
    in_files: WholeEvening


def on_screen(club: Club, session_id: str, phone: str) -> WholeEvening:
    """Returns what a device may see of a released session, or refuses."""
    released = _released(club, session_id, phone)
    return released.in_the_room if _took_part(club, session_id, phone) else released.for_anybody


def in_files(club: Club, session_id: str, phone: str) -> WholeEvening:
    """Returns what a device may save of a released session, or refuses."""
    return _released(club, session_id, phone).in_files


def own_contestant(club: Club, session: Session, phone: str) -> EntrantId | None:
    """Returns the contestant for whom a phone's owner last played, even if it never joined."""
    owner = player_phones.owner_of(club, phone)
    itinerary = itineraries.of_player(session, owner.id) if owner else None
    entrants = [each.entrant for each in itinerary.stops if each.entrant] if itinerary else []
    return itinerary.section.layout.plays_for(entrants[-1])[0] if itinerary and entrants else None


def _took_part(club: Club, session_id: str, phone: str) -> bool:
    return participation.location_of(device_access.outline(club, session_id), phone) is not None


def _released(club: Club, session_id: str, phone: str) -> ReleasedEvening:
    """Returns the session from a cache, since the whole room asks for it at the finish.

    Once another session has begun, only a device that took part can still open this one. The same
    boards may be on the tables again.
    """
    if not (club.is_tonight(session_id) or _took_part(club, session_id, phone)):
        raise ForbiddenError(Message("Only the latest session’s results can be opened here."))
    if not device_access.is_released(club, session_id):
        raise ForbiddenError(
            Message(
                "The director has not finished this session, or has reopened it to correct a "
                "score. Every card can be opened once it is finished, and so is any other session "
                "with the same boards."
            )
        )
    state = club.session_state(session_id)
    inputs = club.people, club.settings, club.logo, multi_session_events.ranking_after(club, state)
    return state.cache.get_while(_RELEASED_KEY, inputs, lambda: _load(club, state))


def _load(club: Club, state: SessionState) -> ReleasedEvening:
    evening = published_evening.for_players(club, state)
    leaving = evening.outside_the_room()
    return ReleasedEvening(evening, leaving, leaving.as_in_files())
