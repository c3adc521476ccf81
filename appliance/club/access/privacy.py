"""Keeping anonymous and erased members' names out of the typed text in whatever is published."""

from dataclasses import replace

from appliance.club.core import cache_keys
from appliance.club.core.cache import DerivedKey
from appliance.club.core.club import Club
from appliance.club.core.computed_values import ComputedKey
from appliance.club.core.session_state import SessionState
from appliance.model.members.private_names import PrivateNames
from appliance.model.people.name_hashes import NameHash
from appliance.model.people.person import Flag, PeopleRegister
from appliance.scoring.events.combined_ranking import CombinedRanking
from appliance.scoring.sessions.scored_session import ScoredSession
from appliance.store.db.database import Connection
from appliance.store.members import name_hashes, people


def _load_private_names(db: Connection, everyone: PeopleRegister) -> PrivateNames:
    erased = _hashes_of_erased(db, everyone)
    anonymous = (each for each in everyone.values() if Flag.ANONYMOUS in each.flags)
    return PrivateNames(
        everyone, [(each, people.contact(db, each.id)) for each in anonymous], erased
    )


_PRIVATE_NAMES_KEY = DerivedKey(cache_keys.PEOPLE, _load_private_names)
# This holds a filter, and the session as that filter left it, or None if it changed nothing.
_FILTERED_KEY = ComputedKey[tuple[PrivateNames, SessionState | None]]()


def private_names(club: Club) -> PrivateNames:
    """Returns the cached filter for the names of anonymous and erased members."""
    return club.cached(_PRIVATE_NAMES_KEY)


def erased_names(db: Connection, everyone: PeopleRegister) -> PrivateNames:
    """Returns a filter for only the erased members' names, which an import must not store."""
    return PrivateNames(everyone, (), _hashes_of_erased(db, everyone))


def without_private_names(club: Club, state: SessionState) -> SessionState:
    """Returns the session with private names removed, for phones and the display.

    Usually there is none to remove, and the same object is returned.
    """
    names = private_names(club)
    if not names:
        return state
    made_with, copy = state.cache.find(_FILTERED_KEY) or (None, None)
    if made_with is not names:
        session = names.in_session(state.session)
        copy = None if session is state.session else replace(state, session=session)
    if copy is not None and copy.devices is not state.devices:
        copy = copy.with_devices(state.devices)
    state.cache.put(_FILTERED_KEY, (names, copy))
    return state if copy is None else copy


def scored_without_private_names(club: Club, scored: ScoredSession) -> ScoredSession:
    session = private_names(club).in_session(scored.session)
    return scored if session is scored.session else replace(scored, session=session)


def event_without_private_names(club: Club, combined: CombinedRanking) -> CombinedRanking:
    names = private_names(club)
    event = replace(combined.event, title=names.in_text(combined.event.title))
    legs = tuple(replace(each, details=names.in_details(each.details)) for each in combined.legs)
    return replace(combined, event=event, legs=legs)


def _hashes_of_erased(db: Connection, everyone: PeopleRegister) -> list[NameHash]:
    return [each for id, each in name_hashes.every(db).items() if everyone.is_erased(id)]
