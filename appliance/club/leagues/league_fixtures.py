"""Making a league's fixtures or a knock-out's draw, and moving their dates."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.leagues import club_leagues
from appliance.club.members import seeding
from appliance.errors import ConflictError, InvalidError, NotFoundError
from appliance.leagues import all_play_all
from appliance.leagues.fixture_states import FixtureState, LeagueOnDay
from appliance.leagues.league import League
from appliance.leagues.season_knock_out import fixture_states
from appliance.messages import Message
from appliance.model.schedule import bracket
from appliance.model.schedule.bracket import TeamId
from appliance.model.sessions.plausible_dates import require_plausible_date
from appliance.store.club import leagues

_MOST_WEEKS = 13


@use_case
def make(
    work: UnitOfWork,
    league_id: str,
    first: datetime.date | None,
    weeks: int,
    seeds: Sequence[TeamId] = (),
) -> str:
    """Makes the fixtures or the draw, in place of any there are. It is refused once play begins.

    Round 1 is on the date `first`, or in a knock-out by then, and the rounds are `weeks` apart. A
    knock-out places its `seeds`, the best first, and draws the other teams by lot.

    Returns an id for `undo`.
    """
    league = _not_begun(work, league_id)
    if first:
        require_plausible_date(first, "first")
    if not 1 <= weeks <= _MOST_WEEKS:
        raise InvalidError(
            Message("Rounds are from 1 to {most} weeks apart.", most=_MOST_WEEKS), field="weeks"
        )
    if all(len(each) < 2 for each in league.divisions.values()):
        raise ConflictError(Message("Add at least two teams that are to meet."))
    if league.is_knock_out:
        return _store_with_undo(work, league, _drawn(league, seeds, first, weeks))
    return _store_with_undo(work, league, all_play_all.with_new_fixtures(league, first, weeks))


@use_case
def cancel(work: UnitOfWork, league_id: str) -> str:
    """Takes away the fixtures or the draw, unless play has begun. Returns an id for `undo`."""
    league = _not_begun(work, league_id)
    return _store_with_undo(work, league, replace(league, fixtures=(), lines=(), play_by=()))


@use_case
def undo(work: UnitOfWork, league_id: str, change: str) -> None:
    """Puts back what `make`, `cancel` or `move_round` replaced, if nothing has changed since."""
    league = club_leagues.find(work.club, league_id).league
    old = leagues.take_replaced(work.db, league_id)
    if old is None or (old.change, old.revision_after) != (change, league.fixtures_revision):
        raise ConflictError(
            Message(
                "That cannot be undone, because a match, a result, a team or a setting of {name} "
                "has since been changed.",
                name=league.settings.name,
            )
        )
    restored = replace(league, fixtures=old.fixtures, lines=old.lines, play_by=old.play_by)
    club_leagues.store(work, restored)


def strongest_first(club: Club, league: League) -> list[TeamId]:
    """Returns the teams in order of their squads' grades, or else of their results here."""
    squads = (each.entry.squad for each in league.teams)
    strengths = seeding.strengths_of_groups(club, squads, league.settings.starts)
    by_team = dict(zip(league.names, strengths, strict=True))
    return sorted(by_team, key=lambda each: -by_team[each])


@use_case
def move_fixture(work: UnitOfWork, league_id: str, key: str, due: datetime.date | None) -> None:
    """Changes the date on which one match is due, or with None takes it away."""
    day = club_leagues.find(work.club, league_id)
    if due:
        require_plausible_date(due, "due")
    club_leagues.store(work, day.league.with_fixtures([replace(find(day, key).fixture, due=due)]))


@use_case
def move_round(
    work: UnitOfWork, league_id: str, division: int, round: int, due: datetime.date | None
) -> str:
    """Changes the date of a division's round, or the date by which a knock-out's is played.

    Returns an id for `undo`.
    """
    league = club_leagues.find(work.club, league_id).league
    if due:
        require_plausible_date(due, "due")
    teams = {each.id for each in league.divisions.get(division, ())}
    moved = [each for each in league.fixtures if each.round == round and each.home in teams]
    if league.is_knock_out and 1 <= round <= len(league.play_by):
        play_by = (*league.play_by[: round - 1], due, *league.play_by[round:])
        return _store_with_undo(work, league, replace(league, play_by=play_by))
    if not moved:
        raise NotFoundError(Message("There is no round {round}.", round=round))
    return _store_with_undo(work, league, league.with_fixtures(replace(e, due=due) for e in moved))


def due_on(club: Club, date: datetime.date) -> list[tuple[League, FixtureState]]:
    """Returns the matches that are due on a date and have yet to start, each with its league."""
    return [
        (day.league, each)
        for day in club_leagues.current(club, date)
        for each in fixture_states(day)
        if each.fixture.due == date and each.status.awaits_play
    ]


def find(day: LeagueOnDay, key: str) -> FixtureState:
    """Returns the state of the fixture with that key, or refuses."""
    for each in fixture_states(day):
        if each.fixture.key == key:
            return each
    raise NotFoundError(Message("That match is not among the fixtures."))


def _drawn(
    league: League, seeds: Sequence[TeamId], first: datetime.date | None, weeks: int
) -> League:
    seeded = list(dict.fromkeys(league.team(each).id for each in seeds))
    others = [each for each in league.names if each not in seeded]
    Random().shuffle(others)
    rounds = range(bracket.round_count(len(league.teams)))
    play_by = tuple(first and first + datetime.timedelta(weeks=weeks * each) for each in rounds)
    return replace(
        league, fixtures=(), lines=bracket.seeded_lines(seeded + others), play_by=play_by
    )


def _store_with_undo(work: UnitOfWork, old: League, new: League) -> str:
    change = club_leagues.short_id()
    replaced = leagues.ReplacedFixtures(
        change, new.fixtures_revision, old.fixtures, old.lines, old.play_by
    )
    leagues.keep_replaced(work.db, old.id, replaced)
    club_leagues.store(work, new)
    return change


def _not_begun(work: UnitOfWork, league_id: str) -> League:
    league = club_leagues.find(work.club, league_id).league
    if league.has_begun:
        raise ConflictError(
            Message("A match has been played, so the fixtures cannot be made again or cancelled.")
        )
    return league
