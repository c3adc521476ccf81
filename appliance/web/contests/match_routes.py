"""The console's routes for teams, their line-ups, and rulings on matches."""

from typing import Annotated

from pydantic import BaseModel, Field

from appliance.club.contests import match_rulings, teams
from appliance.errors import NotFoundError
from appliance.messages import Message
from appliance.scoring.figures import to_hundredths
from appliance.views.matches import MatchView, match_view
from appliance.views.pairs_and_boards import PairView, pair_view
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep
from appliance.web.http.routers import for_console
from appliance.web.http.session_editor import Editor
from appliance.web.schemas.common import Created
from appliance.web.schemas.players import PlayerNaming
from appliance.web.schemas.versions import MAY_CONFLICT, Version

router = for_console("/sessions/{session}")


class TeamName(BaseModel):
    name: str = Field(max_length=200)
    version: Version = None


class SeatChange(PlayerNaming):
    round: int


class AssignedFigures(BaseModel):
    match: str
    board: int
    figures: dict[str, Annotated[float, Field(allow_inf_nan=False)]] = Field(
        description="By team. With none, the two tables are compared again"
    )


class VoidMatch(BaseModel):
    match: str
    percents: dict[str, int] = Field(description="By side. With none, it is scored again")


@router.post("/teams/{team}/name", responses=MAY_CONFLICT)
def rename_team(team: str, sent: TeamName, editor: Editor) -> None:
    editor.apply(teams.rename, team, sent.name, None, sent.version)


@router.get("/teams/{team}/line-up")
def show_line_up(state: VisibleSession, team: str, round: int, club: ClubDep) -> list[PairView]:
    """Returns a team's North-South pair and then its East-West pair, for one round."""
    pairs = state.section_of(team).layout.by_id[team].members
    return [pair_view(state.session, club.people, each, round) for each in pairs]


@router.post("/line-ups")
def change_line_up(sent: SeatChange, editor: Editor) -> Created:
    """Changes who sits in one of a team's seats. The id returned is for `undo`."""
    return Created(id=editor.apply(teams.seat, sent.seat(), sent.round, sent.player()))


@router.get("/match")
def show_match(state: VisibleSession, key: str, side: str) -> MatchView:
    """Returns a match from the point of view of one side."""
    scored = state.scored
    for each in scored.matches_of(side):
        if each.match.key == key:
            return match_view(scored, each, side)
    raise NotFoundError(Message("That match is not in this session."))


@router.post("/match/figures")
def assign_figures(sent: AssignedFigures, editor: Editor) -> Created:
    """Assigns the teams' figures for one board of a match. The id returned is for `undo`."""
    figures = {team: to_hundredths(each) for team, each in sent.figures.items()}
    return Created(id=editor.apply(match_rulings.assign, sent.match, sent.board, figures))


@router.post("/match/void")
def make_void(sent: VoidMatch, editor: Editor) -> Created:
    """Makes a match void, or scores it again. The id returned is for `undo`."""
    return Created(id=editor.apply(match_rulings.void, sent.match, sent.percents))
