"""The JSON for a pair's scorecard, and for how each figure on it was reached."""

from collections.abc import Collection

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.errors import NotFoundError
from appliance.messages import Message
from appliance.model.people.person import People
from appliance.model.results.entrants import EntrantId
from appliance.model.results.scoring_methods import Unit
from appliance.scoring.explanations.board_explanations import explain_board, explain_total
from appliance.scoring.sessions.scorecards import scorecard
from appliance.scoring.sessions.scored_session import ScoredSession
from appliance.views.matches import MatchView, begun_matches
from appliance.views.outcomes import AnyOutcome, outcome_view
from appliance.views.pairs_and_boards import PairView, board_percent, figure, pair_view


class ScorecardLine(BaseModel):
    board: int
    side: Side
    opponents: str = Field(description="Their pair number")
    outcome: AnyOutcome
    score: int | None = Field(description="From this pair's side")
    figure: float | None = Field(description="In the scorecard's unit")
    percent: float | None


class ScorecardView(BaseModel):
    pair: PairView
    unit: Unit
    lines: list[ScorecardLine]
    total: list[Message] = Field(description="How the pair's total was reached")
    matches: list[MatchView] = Field(description="In teams and Swiss, in place of `lines`")


class SideExplanation(BaseModel):
    pair: PairView
    side: Side
    steps: list[Message]


class ExplanationView(BaseModel):
    board: int
    outcome: AnyOutcome
    sides: list[SideExplanation] = Field(description="The pair that was asked about comes first")


def scorecard_view(
    scored: ScoredSession, people: People, entrant: EntrantId, blank: Collection[int] = ()
) -> ScorecardView:
    """Returns an entrant's scorecard, or its team's for a pair in a team.

    The `blank` boards of a match show nothing.
    """
    session = scored.session
    if entrant not in session.entrants:
        raise NotFoundError(Message("That pair is not in this session."))
    entrant = scored.standing_for(entrant).entrant.id
    matches = begun_matches(scored, entrant, blank)
    lines = [
        ScorecardLine(
            board=each.result.board,
            side=each.side,
            opponents=session.entrants[each.opponents].number,
            outcome=outcome_view(each.result),
            score=each.points,
            figure=figure(each.figure),
            percent=board_percent(each.percent),
        )
        for each in ([] if scored.kind.ranks_by_matches else scorecard(scored, entrant))
    ]
    pair, total = pair_view(session, people, entrant), explain_total(scored, entrant)
    return ScorecardView(pair=pair, unit=scored.unit, lines=lines, total=total, matches=matches)


def explanation_view(
    scored: ScoredSession, people: People, entrant: EntrantId, board: int
) -> ExplanationView:
    """Returns how each side's figure on a board was worked out."""
    _, line, own = scored.line(entrant, board)
    sides = [
        SideExplanation(
            pair=pair_view(scored.session, people, who),
            side=side,
            steps=explain_board(scored, who, board),
        )
        for side, who in ((own, entrant), (own.other, line.result.entrant(own.other)))
    ]
    return ExplanationView(board=board, outcome=outcome_view(line.result), sides=sides)
