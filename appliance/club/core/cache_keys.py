"""The cache keys that several features share. Any other key is beside the code that reads it."""

from appliance.club.core.cache import ClubKey, SessionKey
from appliance.club.core.session_loader import load_session_state
from appliance.club.core.session_state import SessionState
from appliance.store.club import stored_logo, stored_settings, stored_state
from appliance.store.club.stored_state import StateKey
from appliance.store.members import people
from appliance.store.sessions import tonight

SETTINGS = ClubKey(stored_settings.load)
LOGO = ClubKey(stored_logo.load)
PEOPLE = ClubKey(people.every)
TONIGHT = ClubKey(tonight.load)
# The lineage changes whenever the data goes back to a backup.
LINEAGE = ClubKey(lambda db: stored_state.text(db, StateKey.LINEAGE))


def session(session_id: str) -> SessionKey[SessionState]:
    """Returns the key of a session's current state."""
    return SessionKey(load_session_state, session_id)
