"""The parts of a session's rankings that the screens add: masterpoints, and the teams' pairs."""

from collections.abc import Mapping

from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.progress import play_is_over
from appliance.scoring.matches.team_pairs import TeamPair
from appliance.scoring.rankings.rankings import Ranking, RankingPlace, RankingScope, places
from appliance.scoring.sessions.scored_session import ScoredSession


def masterpoints_shown(scored: ScoredSession, ranking: Ranking) -> Mapping[EntrantId, int]:
    """Returns the awards to show beside a ranking: only a main one, once play is over."""
    is_shown = ranking.scope is RankingScope.MAIN and play_is_over(scored.session)
    return scored.awards.points if is_shown else {}


def ranked_team_pairs(scored: ScoredSession) -> list[tuple[TeamPair, RankingPlace]]:
    """Returns the teams' pairs that have a figure, with their places by cross-IMPs a board."""
    pairs = [each for each in scored.team_pairs.values() if each.figures]
    return list(zip(pairs, places([each.per_board for each in pairs]), strict=True))
