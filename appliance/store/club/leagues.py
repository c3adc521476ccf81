"""Stores leagues and season-long knock-outs, and keeps the results that they take from sessions."""

import datetime
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.leagues import played_matches
from appliance.leagues.fixture_states import LeagueOnDay, LinkedSession
from appliance.leagues.league import Fixture, League
from appliance.model.schedule.bracket import BracketLines
from appliance.scoring.sessions.scored_session import ScoredSession
from appliance.store.db import named_values
from appliance.store.db.tables import LeagueRow, SessionRow


@dataclass(frozen=True)
class ReplacedFixtures:
    """What a league had before its fixtures or its draw were last made, cancelled or moved."""

    change: str  # This is the id of that change, which an undo must name.
    revision_after: str  # This is the league's `fixtures_revision` straight after it.
    fixtures: tuple[Fixture, ...]
    lines: BracketLines
    play_by: tuple[datetime.date | None, ...]


_LEAGUE = TypeAdapter(League)
_REPLACED_PREFIX, _REPLACED = "replaced fixtures ", TypeAdapter(ReplacedFixtures)


def save(db: Connection, league: League) -> None:
    content = _LEAGUE.dump_json(league, exclude_none=True).decode()
    row = {"id": league.id, "last_day": league.last_day, "content": content}
    db.execute(insert(LeagueRow).values(row).on_conflict_do_update(["id"], set_=row))


def find(db: Connection, league_id: str) -> League | None:
    return next(iter(_where(db, col(LeagueRow.id) == league_id)), None)


def every(db: Connection, since: datetime.date = datetime.date.min) -> list[League]:
    """Returns the leagues whose last day is not before `since`, the latest season first."""
    found = _where(db, col(LeagueRow.last_day) >= since)
    return sorted(found, key=lambda e: (-e.settings.starts.toordinal(), e.settings.name, e.id))


def keep_replaced(db: Connection, league_id: str, replaced: ReplacedFixtures) -> None:
    content = _REPLACED.dump_json(replaced, exclude_none=True).decode()
    named_values.put(db, _REPLACED_PREFIX + league_id, content)


def take_replaced(db: Connection, league_id: str) -> ReplacedFixtures | None:
    """Returns what `keep_replaced` last kept for a league, and forgets it."""
    stored = named_values.get(db, _REPLACED_PREFIX + league_id)
    named_values.remove(db, [_REPLACED_PREFIX + league_id])
    return _REPLACED.validate_json(stored) if stored else None


def with_sessions(db: Connection, league: League) -> LeagueOnDay:
    """Returns a league with the facts about its sessions, none of which has to be opened.

    A link to a session that no longer exists is dropped, with the result that came from it.
    """
    linked = {each.link.session for each in league.fixtures if each.link}
    rows = db.execute(select(SessionRow).where(col(SessionRow.id).in_(linked)))
    sessions = {e.id: LinkedSession(e.date, e.closed, e.binned, e.practice) for e in rows}
    unlinked = (
        replace(each, link=None, played=None)
        for each in league.fixtures
        if each.link and each.link.session not in sessions
    )
    return LeagueOnDay(league.with_fixtures(unlinked), sessions)


def follow_session(db: Connection, scored: ScoredSession) -> None:
    """Copies a finished session's results to the fixtures that were played in it."""
    if scored.kind.has_squads:
        for league in _where(db, col(LeagueRow.content).contains(scored.session.id)):
            if (changed := played_matches.following(league, scored)) != league:
                save(db, changed)


def _where(db: Connection, condition: ColumnElement[bool]) -> list[League]:
    return list(
        map(_LEAGUE.validate_json, db.scalars(select(col(LeagueRow.content)).where(condition)))
    )
