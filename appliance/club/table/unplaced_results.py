"""Results that devices have sent for a session which this data does not have.

They are only a list for the director to read, and are never scored. Nothing proves who sent them,
because a spare box has no key to check a ticket with. Each device keeps its own, and sends them
again if a restore brings their session back.
"""

import datetime
from collections import defaultdict
from dataclasses import dataclass

from pydantic import TypeAdapter

from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.core.session_state import new_id
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.results.outcomes import Played
from appliance.store.db import named_values
from appliance.store.db.database import Connection
from appliance.store.sessions import sessions

MOST_LISTED = 2000  # The largest session has fewer results than this.
_PREFIX = "unplaced result "
_DISMISSED = ""  # The row is emptied and not deleted, so that its device can be told.
_LAST_DISMISSAL = "last_dismissed_results"


@dataclass(frozen=True)
class UnplacedResult:
    """An entry in the words of the device that sent it, since its ids mean nothing here."""

    session: str
    title: str
    date: datetime.date
    table: int
    round: int
    board: int
    ns: str
    ew: str
    played: Played | None  # None if the board was passed out.
    correction: bool
    confirmed: bool


@dataclass(frozen=True)
class _Dismissal:
    """The results that were last taken off the list, by their rows' names. It is kept for undo."""

    id: str
    session: str
    results: dict[str, UnplacedResult]


_RESULT = TypeAdapter(UnplacedResult)
_DISMISSAL = TypeAdapter(_Dismissal)


def add(club: Club, entry_id: str, result: UnplacedResult) -> None:
    """Adds an entry to the list.

    One that the director has dismissed is refused, so its device may drop it.
    """
    name = f"{_PREFIX}{entry_id}"
    with club.transaction() as work:
        earlier = named_values.get(work.db, name)
        if earlier == _DISMISSED:
            raise ConflictError(
                Message(
                    "The director has dealt with your entry for board {board}.", board=result.board
                )
            )
        was_binned = _is_known(work.db, result.session)
        has_room = named_values.count_with_prefix(work.db, _PREFIX) < MOST_LISTED
        if earlier is None and has_room and not was_binned:
            named_values.put(work.db, name, _RESULT.dump_json(result).decode())
            work.notify([])


def by_session(club: Club) -> dict[str, list[UnplacedResult]]:
    """Returns the listed results by session id, in the order of a set of travellers.

    A session that has since been imported is left out.
    """
    found = defaultdict(list)
    with club.database.reading() as db:
        for each in sorted(_listed(db).values(), key=lambda e: (e.board, e.round, e.correction)):
            found[each.session].append(each)
        return {id: results for id, results in found.items() if not _is_known(db, id)}


@use_case
def dismiss(work: UnitOfWork, session_id: str, count: int) -> str:
    """Takes a session's results off the list, if there are still as many as the director saw.

    Returns an id for `restore`.
    """
    results = {name: each for name, each in _listed(work.db).items() if each.session == session_id}
    if len(results) != count:
        raise ConflictError(Message("That list has changed since you opened it. Look at it again."))
    for name in results:
        named_values.put(work.db, name, _DISMISSED)
    dismissal = _Dismissal(new_id(), session_id, results)
    named_values.put(work.db, _LAST_DISMISSAL, _DISMISSAL.dump_json(dismissal).decode())
    work.notify([])
    return dismissal.id


@use_case
def restore(work: UnitOfWork, session_id: str, dismissal_id: str) -> None:
    """Lists again the results that were last dismissed, beside any that have arrived since."""
    stored = named_values.get(work.db, _LAST_DISMISSAL)
    last = _DISMISSAL.validate_json(stored) if stored else None
    if last is None or (last.id, last.session) != (dismissal_id, session_id):
        raise ConflictError(
            Message("Only the results that were last taken off the list can be put back.")
        )
    if _is_known(work.db, session_id):
        raise ConflictError(
            Message("That cannot be undone, because their session has since been brought in.")
        )
    for name, each in last.results.items():
        named_values.put(work.db, name, _RESULT.dump_json(each).decode())
    named_values.remove(work.db, [_LAST_DISMISSAL])
    work.notify([])


def _is_known(db: Connection, session_id: str) -> bool:
    """Whether the data has a session, or the director has removed it on purpose."""
    return sessions.has(db, session_id) or sessions.was_removed(db, session_id)


def _listed(db: Connection) -> dict[str, UnplacedResult]:
    return {
        name: _RESULT.validate_json(e) for name, e in named_values.with_prefix(db, _PREFIX).items()
    }
