"""The leagues and knock-outs as they are published: which of them, and without private names."""

import datetime
from dataclasses import replace

from appliance.club.access import privacy
from appliance.club.core.club import Club
from appliance.club.leagues import club_leagues
from appliance.club.members import league_squads, members
from appliance.errors import ConflictError
from appliance.language import writing_in
from appliance.leagues.fixture_states import LeagueOnDay
from appliance.messages import Message
from appliance.model.members.membership import months_before
from appliance.store.members import attendance
from appliance.views.leagues import LeagueView, league_view

_MONTHS_AFTER_THE_END, _MONTHS_BEFORE_THE_START = 12, 2


def published(club: Club, until: datetime.date | None = None) -> list[LeagueOnDay]:
    """Returns the leagues that are among the competitions, as they stood on a date or stand now.

    One is published from two months before its season until a year after its last match, so that
    a night's export does not grow with the years.
    """
    with club.database.reading() as db:
        latest = until or attendance.latest_date(db)
    since = months_before(latest, _MONTHS_AFTER_THE_END) if latest else datetime.date.min
    day = until or datetime.date.max
    return [
        replace(each, until=day)
        for each in club_leagues.current(club, since)
        if each.league.teams
        and months_before(each.league.settings.starts, _MONTHS_BEFORE_THE_START) <= day
    ]


def public_view(club: Club, day: LeagueOnDay) -> LeagueView:
    """Returns what may be shown of a league outside the console."""
    names = privacy.private_names(club)
    league = league_squads.without_private_names(day.league, names, club.people)
    return league_view(replace(day, league=league), members.published(club))


def page(club: Club, league_id: str) -> str:
    """Returns the page of any season as it stands, by itself."""
    from appliance.reports import leagues

    with writing_in(club.letterhead.language):
        return leagues.page(public_view(club, club_leagues.find(club, league_id)), club.letterhead)


def chart_pdf(club: Club, league_id: str) -> bytes:
    """Returns a knock-out's chart for printing, or refuses if there is none."""
    from appliance.reports.papers import bracket

    view = public_view(club, club_leagues.find(club, league_id))
    if view.chart is None:
        raise ConflictError(Message("Only a knock-out whose draw has been made has a chart."))
    return bracket.chart_pdf(view.chart, view.name, club.letterhead)
