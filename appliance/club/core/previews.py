"""Makes sure that a change which is saved is the one that the director saw in its preview."""

from hashlib import sha256

from appliance.errors import ConflictError
from appliance.messages import Message


def fingerprint(effects: str) -> str:
    """Returns a short digest of what a preview showed, which the client sends back to save it."""
    return sha256(effects.encode()).hexdigest()[:16]


def out_of_date_error() -> ConflictError:
    """Returns the refusal of a change that would no longer do what its preview showed."""
    return ConflictError(
        Message("Play has moved on since you looked. Nothing was changed: look again.")
    )
