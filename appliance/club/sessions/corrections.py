"""Correcting a finished session in one step, without reopening it.

The session stays finished throughout. So the tables cannot write to it, the correction period runs
on, nothing is hidden again from a playing director, and a refusal leaves it just as it was.
"""

from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from appliance.club.core.club import Club, UnitOfWork, UseCase
from appliance.club.recording import table_recordings
from appliance.club.sessions import lifecycle

_P = ParamSpec("_P")
_Reply = TypeVar("_Reply", bound=str | None)


@dataclass(frozen=True)
class SessionEditor:
    """Makes one of the director's changes to a session, which may be a correction."""

    club: Club
    key: str  # This is the idempotency key.
    session_id: str
    may_correct: bool  # Without this, a finished session refuses the change.

    def apply(
        self, use_case: UseCase[Concatenate[str, _P], _Reply], *args: _P.args, **kwargs: _P.kwargs
    ) -> _Reply:
        """Runs a use case on the session, and returns its reply.

        After a correction, whatever was stored at the finish is renewed in the same transaction.
        """

        def change(work: UnitOfWork) -> _Reply:
            before = work.session_state(self.session_id)
            if self.may_correct and before.session.closed:
                work.correcting = self.session_id
            reply = use_case.change(work, self.session_id, *args, **kwargs)
            if work.correcting and work.session_state(self.session_id) is not before:
                _finish_again(work, self.session_id)
            return reply

        with self.club.transaction() as work:
            return work.run_once(self.key, change)


def _finish_again(work: UnitOfWork, session_id: str) -> None:
    """Repeats the parts of finishing that depend on the session's results and players."""
    table_recordings.keep_unfinished(work, session_id)
    lifecycle.store_standings(work, session_id)
    work.notify()
