"""The console's routes for scoring options, rankings and scorecards."""

from pydantic import BaseModel, Field

from appliance.club.events import visible_ties
from appliance.club.members import entrant_options
from appliance.club.sessions import lifecycle
from appliance.messages import Message
from appliance.model.results.scoring_methods import Method
from appliance.model.sessions.progress import play_is_over
from appliance.model.sessions.rules import Conventions, Rules
from appliance.views.matches import CrossTableView, cross_table_view
from appliance.views.rankings import RankingView, main_rankings, with_verdicts
from appliance.views.scorecards import (
    ExplanationView,
    ScorecardView,
    explanation_view,
    scorecard_view,
)
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_console
from appliance.web.http.session_editor import Editor
from appliance.web.schemas.rankings import other_rankings
from appliance.web.schemas.unsent_fields import RemembersJson, with_unsent_kept
from appliance.web.schemas.versions import (
    MAY_CONFLICT,
    VersionedConventions,
    VersionedRules,
    without_version,
)
from appliance.web.sessions.scoring_schemas import (
    EntrantOptionsJson,
    PairRecord,
    pair_record,
)

router = for_console("/sessions/{session}")


class ScoringChange(RemembersJson):
    rules: VersionedRules
    conventions: VersionedConventions


class SessionRankings(BaseModel):
    main: list[RankingView]
    others: list[RankingView]
    no_masterpoints: list[Message] = Field(description="The reasons, once play is over")
    matches: CrossTableView | None


@router.get("/rankings", dependencies=AFTER_RESULTS)
def show_rankings(
    state: VisibleSession, club: ClubDep, method: Method | None = None
) -> SessionRankings:
    """Returns the rankings by the session's own method, or as they would be by `method`."""
    scored = state.scored_as(method)
    is_own = scored is state.scored
    verdicts = visible_ties.verdicts_for_room(club, state.session.id) if is_own else {}
    return SessionRankings(
        main=with_verdicts(main_rankings(scored, club.people), verdicts),
        others=with_verdicts(other_rankings(club, state, scored, club.people), verdicts),
        no_masterpoints=list(scored.awards.withheld) if play_is_over(state.session) else [],
        matches=cross_table_view(scored),
    )


@router.post("/scoring", responses=MAY_CONFLICT)
def rescore(state: VisibleSession, sent: ScoringChange, club: ClubDep, key: Key) -> None:
    old = state.session
    rules = with_unsent_kept(without_version(Rules, sent.rules), old.rules, sent.json_of("rules"))
    conventions = with_unsent_kept(
        without_version(Conventions, sent.conventions), old.conventions, sent.json_of("conventions")
    )
    versions = sent.rules.version, sent.conventions.version
    lifecycle.rescore(club, key, old.id, rules, conventions, *versions)


@router.get("/pairs/{pair}")
def show_pair(state: VisibleSession, pair: str, club: ClubDep) -> PairRecord:
    return pair_record(club, state, pair)


@router.get("/pairs/{pair}/scorecard")
def show_scorecard(
    state: VisibleSession, pair: str, club: ClubDep, method: Method | None = None
) -> ScorecardView:
    return scorecard_view(state.scored_as(method), club.people, pair)


@router.get("/pairs/{pair}/boards/{board}")
def explain(
    state: VisibleSession, pair: str, board: int, club: ClubDep, method: Method | None = None
) -> ExplanationView:
    return explanation_view(state.scored_as(method), club.people, pair, board)


@router.post("/pairs/{pair}/terms", responses=MAY_CONFLICT)
def choose_terms(pair: str, sent: EntrantOptionsJson, editor: Editor) -> None:
    editor.apply(entrant_options.choose, pair, sent.options(), sent.version)
