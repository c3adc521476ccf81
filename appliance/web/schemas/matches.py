"""The JSON for matches, with both tables side by side, and for the cross-table."""

from collections.abc import Collection

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId
from appliance.scoring.explanations import match_explanations
from appliance.scoring.matches.matches import MatchScore, MatchSideScore
from appliance.scoring.matches.swings import Swing, SwingBasis
from appliance.scoring.sessions.cross_table import cross_table
from appliance.scoring.sessions.scored_session import ScoredSession
from appliance.web.schemas.common import figure
from appliance.web.schemas.outcomes import AnyOutcome, outcome_view

# In these matches the average that was entered for a board is not what counts, so it is not shown.
_SCORED_AS_A_WHOLE = (
    SwingBasis.VOID_AWARD,
    SwingBasis.VOID_AVERAGE,
    SwingBasis.CANCELLED,
    SwingBasis.WITHDRAWN,
)


class MatchTableResult(BaseModel):
    side: Side
    outcome: AnyOutcome
    score: int | None = Field(description="From this side's point of view")


class MatchBoard(BaseModel):
    board: int
    tables: list[MatchTableResult] = Field(description="North-South first. Swiss pairs have one")
    figure: float | None
    note: str
    assigned: bool = Field(default=False, description="The figure is the director's own")


class MatchView(BaseModel):
    key: str
    against: str
    title: str
    outcome: str
    void: bool
    boards: list[MatchBoard]


class MatchCellView(BaseModel):
    match: str = Field(description="Its key. Empty for a bye")
    points: str
    against: str
    finished: bool
    instead: str = Field(description="What it had in place of a match, such as a bye")


class CrossRow(BaseModel):
    id: str
    title: str
    cells: list[list[MatchCellView]]


class CrossTableView(BaseModel):
    headings: list[str]
    rows: list[CrossRow]


def match_view(
    scored: ScoredSession, score: MatchScore, entrant: EntrantId, blank: Collection[int] = ()
) -> MatchView:
    """Returns a match from that entrant's point of view. The `blank` boards show nothing."""
    own, other = score.sides_for(entrant)
    round = f"Round {score.match.round}: " if scored.kind.lists_matches_by_round else ""
    return MatchView(
        key=score.match.key,
        against=other.entrant,
        title=f"{round}v {match_explanations.entrant_title(scored.session, other.entrant)}",
        outcome=match_explanations.outcome_of(scored, score, entrant),
        void=own.void,
        boards=[_board(own, each, each.board in blank) for each in own.swings],
    )


def cross_table_view(scored: ScoredSession) -> CrossTableView | None:
    if not scored.matches:
        return None
    headings, rows = cross_table(scored)
    return CrossTableView(
        headings=headings,
        rows=[
            CrossRow(
                id=id,
                title=match_explanations.entrant_title(scored.session, id),
                cells=[[MatchCellView(**each._asdict()) for each in cell] for cell in cells],
            )
            for id, cells in rows.items()
        ],
    )


def _board(own: MatchSideScore, swing: Swing, blank: bool) -> MatchBoard:
    if blank:
        note = "Not shown on this device until the finish"
        return MatchBoard(board=swing.board, tables=[], figure=None, note=note)
    tables = [
        MatchTableResult(
            side=side, outcome=outcome_view(line), score=scores[0][0] if len(scores) == 1 else None
        )
        for line, side in swing.lines
        if line.played or swing.basis not in _SCORED_AS_A_WHOLE
        for scores in [line.scores(side)]
    ]
    return MatchBoard(
        board=swing.board,
        tables=tables,
        figure=figure(swing.figure),
        note=match_explanations.note_on(own, swing),
        assigned=swing.basis is SwingBasis.ASSIGNED,
    )
