"""Takes the contracts out of a session, for a club that publishes only the scores."""

from dataclasses import replace

from appliance.model.results.outcomes import (
    BridgeScore,
    Outcome,
    Points,
    Weighted,
    WeightedPart,
    ns_points,
)
from appliance.model.results.result import Result
from appliance.scoring.sessions.as_published import ScoredAsPublished, as_published
from appliance.scoring.sessions.scored_session import ScoredSession, score_session


def without_contracts(scored: ScoredSession) -> ScoredSession:
    """Returns the same figures, from a session in which every contract is a bare score."""
    sections = tuple(
        replace(section, results={play: _bare(each) for play, each in section.results.items()})
        for section in scored.session.sections
    )
    bare = score_session(replace(scored.session, sections=sections), scored.method)
    return as_published(bare) if isinstance(scored, ScoredAsPublished) else bare


def _bare(result: Result) -> Result:
    ns, ew = (_as_points(each, result.board) for each in (result.ns_outcome, result.ew_outcome))
    return replace(result, ns_outcome=ns, ew_outcome=ew)


def _as_points(outcome: Outcome, board: int) -> Outcome:
    if isinstance(outcome, Weighted):
        parts = (WeightedPart(weight, Points(ns_points(e, board))) for weight, e in outcome.parts)
        return Weighted(tuple(parts))
    return Points(ns_points(outcome, board)) if isinstance(outcome, BridgeScore) else outcome
