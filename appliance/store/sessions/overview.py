"""Reads every session's details and winners at once, for the console's list.

The queries are plain SQL, since SQLAlchemy would take longer over ten years' rows than SQLite does.
"""

import datetime
import json
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection

from appliance.bridge.seats import Side
from appliance.model.people.person import PersonId
from appliance.model.sessions.rules import Rules
from appliance.model.sessions.session import Details, Source
from appliance.store.db.connection import driver

_parse_rules = lru_cache(maxsize=64)(TypeAdapter(Rules).validate_json)

_HEADINGS = """
    SELECT id, title, date, suffix, director, scorer, practice, rules, closed, source, night
    FROM session WHERE NOT binned ORDER BY date DESC, seq DESC
"""
_ASKED_FOR = "session_id IN (SELECT value FROM json_each(?))"
_ENTRANTS = f"SELECT session_id, count(*) FROM standing WHERE {_ASKED_FOR} GROUP BY session_id"
_WINNERS = f"""
    SELECT session_id, entrant_id, number, direction, person_id
    FROM standing LEFT JOIN standing_player USING (session_id, entrant_id)
    WHERE {_ASKED_FOR} AND place = 1
    ORDER BY session_id, field, direction DESC, number, slot
"""


class ListedSessionRow(NamedTuple):
    """What a list needs of a session's own row. Its details have only what a search looks at."""

    id: str
    details: Details
    rules: Rules
    closed: bool
    source: Source
    night: str


class StoredWinner(NamedTuple):
    """An entrant who came first, with those of its players who were named."""

    number: str
    direction: Side | None
    players: list[PersonId]


def headings(db: Connection) -> Iterator[ListedSessionRow]:
    """Yields the sessions that are not in the bin, the latest date first."""
    rows = driver(db).execute(_HEADINGS).fetchall()
    for id, title, date, suffix, director, scorer, practice, rules, closed, source, night in rows:
        day = datetime.date.fromisoformat(date)
        details = Details(title, day, suffix, director, scorer, practice=bool(practice))
        yield ListedSessionRow(
            id, details, _parse_rules(rules), bool(closed), Source(source), night
        )


def entrant_counts(db: Connection, session_ids: Collection[str]) -> dict[str, int]:
    """Returns how many were ranked in each session when it was last finished."""
    return dict(driver(db).execute(_ENTRANTS, [json.dumps(list(session_ids))]))


def winners(db: Connection, session_ids: Collection[str]) -> dict[str, list[StoredWinner]]:
    """Returns who came first in each of each session's rankings, when it was last finished."""
    found: dict[str, dict[str, StoredWinner]] = defaultdict(dict)
    rows = driver(db).execute(_WINNERS, [json.dumps(list(session_ids))])
    for session_id, entrant, number, direction, person in rows:
        if entrant not in found[session_id]:
            found[session_id][entrant] = StoredWinner(number, direction and Side(direction), [])
        if person:
            found[session_id][entrant].players.append(person)
    return {id: list(each.values()) for id, each in found.items()}
