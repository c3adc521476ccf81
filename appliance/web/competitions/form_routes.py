"""The console's route for players' form over the season."""

from appliance.club.competitions import season_form
from appliance.views.season_form import PlayerForm
from appliance.web.http.console_access import FINISHED_SESSIONS, VisibleSession
from appliance.web.http.dependencies import ClubDep
from appliance.web.http.routers import for_console

router = for_console("/sessions/{session}")


@router.get("/pairs/{pair}/form", dependencies=[FINISHED_SESSIONS])
def show_season_form(pair: str, state: VisibleSession, club: ClubDep) -> list[PlayerForm]:
    """Returns the form of each of a contestant's players, in the season up to this session."""
    return season_form.form_of(club, state, pair)
