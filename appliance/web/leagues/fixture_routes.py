"""The console's routes for a league's fixtures or a knock-out's draw, and for their results."""

import datetime

from appliance.club.leagues import (
    club_leagues,
    league_fixtures,
    league_results,
    play_here,
    session_teams,
)
from appliance.scoring.explanations.match_explanations import entrant_title
from appliance.views.leagues import fixture_view
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.leagues.schemas import (
    DueFixture,
    FixtureDate,
    FixtureLinks,
    FixtureResultRequest,
    FixtureRevision,
    FixturesRequest,
    LinkableSession,
    PlayHereRequest,
    RoundDate,
    SessionMeetings,
    SessionTeam,
)
from appliance.web.schemas.common import Created

router = for_console()
_LEAGUE = "/leagues/{league}"


@router.get("/due-fixtures")
def list_due_fixtures(date: datetime.date, club: ClubDep) -> list[DueFixture]:
    """Lists the league and knock-out matches that are due on a date, and have yet to start."""
    return [
        DueFixture(league=league.id, name=league.settings.name, fixture=fixture_view(league, state))
        for league, state in league_fixtures.due_on(club, date)
    ]


@router.post(f"{_LEAGUE}/fixtures")
def make_fixtures(league: str, sent: FixturesRequest, club: ClubDep, key: Key) -> Created:
    """Makes a league's fixtures, or a knock-out's draw. The id returned is for `undo`."""
    return Created(id=league_fixtures.make(club, key, league, sent.first, sent.weeks, sent.seeds))


@router.post(f"{_LEAGUE}/fixtures/cancel")
def cancel_fixtures(league: str, club: ClubDep, key: Key) -> Created:
    """Takes away the fixtures or the draw. The id returned is for `undo`."""
    return Created(id=league_fixtures.cancel(club, key, league))


@router.post(f"{_LEAGUE}/fixtures/undo")
def undo_fixtures(league: str, sent: Created, club: ClubDep, key: Key) -> None:
    """Puts back the matches and dates that a change replaced, if nothing has changed since."""
    league_fixtures.undo(club, key, league, sent.id)


@router.get(f"{_LEAGUE}/seeds")
def propose_seeds(league: str, club: ClubDep) -> list[str]:
    """Lists the teams' ids, the strongest first."""
    return league_fixtures.strongest_first(club, club_leagues.find(club, league).league)


@router.post(f"{_LEAGUE}/round-date")
def move_league_round(league: str, sent: RoundDate, club: ClubDep, key: Key) -> Created:
    """Gives all of a round's matches one date. The id returned is for `fixtures/undo`."""
    change = league_fixtures.move_round(club, key, league, sent.division, sent.round, sent.due)
    return Created(id=change)


@router.post(f"{_LEAGUE}/fixtures/{{fixture}}/date")
def move_fixture(league: str, fixture: str, sent: FixtureDate, club: ClubDep, key: Key) -> None:
    league_fixtures.move_fixture(club, key, league, fixture, sent.due)


@router.post(f"{_LEAGUE}/fixtures/{{fixture}}/result")
def set_fixture_result(
    league: str, fixture: str, sent: FixtureResultRequest, club: ClubDep, key: Key
) -> FixtureRevision:
    result = sent.typed or sent.link
    revision = league_results.set_result(club, key, league, fixture, sent.saw, result)
    return FixtureRevision(revision=revision)


@router.post(f"{_LEAGUE}/fixtures/{{fixture}}/play")
def play_fixture_here(
    league: str, fixture: str, sent: PlayHereRequest, club: ClubDep, key: Key
) -> Created:
    """Starts a session for the match, and returns the session's id."""
    return Created(id=play_here.start_match(club, key, league, fixture, sent.date))


@router.get(f"{_LEAGUE}/sessions")
def list_linkable_sessions(league: str, club: ClubDep) -> list[LinkableSession]:
    found = session_teams.linkable_sessions(club, club_leagues.find(club, league).league)
    return [LinkableSession(id=e.id, title=e.details.title, date=e.details.date) for e in found]


@router.get(f"{_LEAGUE}/sessions/{{session}}")
def show_session_meetings(league: str, state: VisibleSession, club: ClubDep) -> SessionMeetings:
    """Lists a session's teams and which of them meet, with a guess at each one's league team."""
    session = state.session
    guesses = session_teams.guessed_teams(club_leagues.find(club, league).league, session)
    teams = [
        SessionTeam(
            id=each.id,
            label=entrant_title(session, each.id),
            players=[person.name for person in session.players(each.id, club.people) if person],
            guess=guesses.get(each.id),
        )
        for each in session.contestants
    ]
    matches = (each for section in session.sections for each in section.layout.matches)
    meetings = {frozenset(each.sides): each.sides for each in matches}
    return SessionMeetings(teams=teams, meetings=list(meetings.values()))


@router.post(f"{_LEAGUE}/links")
def link_fixtures(league: str, sent: FixtureLinks, club: ClubDep, key: Key) -> None:
    league_results.link_matches(club, key, league, sent.links)
