"""Previews a change without saving it, and makes sure that what is saved is what was previewed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256

from appliance.club.core.club import Club, UnitOfWork
from appliance.errors import ConflictError
from appliance.messages import Message


class _RollBackError(Exception):
    """Raised at the end of a preview, to roll back its transaction."""


@contextmanager
def all_or_nothing(club: Club, *, is_preview: bool) -> Iterator[UnitOfWork]:
    """Puts the use cases within it in one transaction, which a preview then rolls back."""
    with suppress(_RollBackError), club.transaction() as work:
        yield work
        if is_preview:
            raise _RollBackError


def fingerprint(effects: str) -> str:
    """Returns a short digest of what a preview showed, which the client sends back to save it."""
    return sha256(effects.encode()).hexdigest()[:16]


def out_of_date_error() -> ConflictError:
    """Returns the refusal of a change that would no longer do what its preview showed."""
    return ConflictError(
        Message("Play has moved on since you looked. Nothing was changed: look again.")
    )
