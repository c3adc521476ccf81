"""The lines of the director's travellers, and what a change to one would do."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.club.ledger import Ledger
from appliance.club.results import Play
from appliance.model.adjustments import AS_DEALT
from appliance.model.entrants import EntrantId
from appliance.model.history import Kind
from appliance.model.plan import Sitting
from appliance.model.session import Section
from appliance.scoring.explanations import explain_board
from appliance.scoring.scored import Scored
from appliance.scoring.travellers import is_generous
from appliance.web.views.outcomes import AnyOutcome, outcome_view
from appliance.web.views.scores import BoardView, board_view, figure


class PlayView(BoardView):
    """One line of a traveller, with or without its result."""

    field: str = Field(description="Its name, where sections are scored apart")
    round: int
    table: int
    ns: str
    ew: str
    group: int = Field(description="1, unless the board is fouled")
    revision: str | None
    outcome: AnyOutcome | None = None
    score: int | None = None
    top: int = Field(default=0, description="0 except at matchpoints")
    ns_figure: float | None = Field(default=None, description="In the session's unit")
    ew_figure: float | None = None


class PairPosition(BaseModel):
    figure: float | None = Field(description="On the board")
    score: float | None = Field(description="For the session")
    percent: float | None
    place: int | None
    tied: bool


class PairEffect(BaseModel):
    side: Side
    before: PairPosition
    after: PairPosition
    steps: list[str]


class Effect(BaseModel):
    top: int
    pairs: list[PairEffect]
    warning: str | None


def play_views(
    ledger: Ledger, board: int | None, round: int | None, table: int | None
) -> list[PlayView]:
    return [
        _play(ledger, competition.name, section, sitting, each)
        for competition in ledger.scored.competitions
        for section in competition.field.sections
        for sitting in (section.layout.plan.sittings if section.layout.plan else ())
        if round in (None, sitting.round) and table in (None, sitting.table)
        for each in sitting.plays
        if board in (None, each)
    ]


def effect(before: Scored, after: Scored, play: Play) -> Effect:
    traveller, line, _ = after.line(play.ns, play.board)
    pairs = [
        PairEffect(
            side=side,
            before=_position(before, entrant, play.board),
            after=_position(after, entrant, play.board),
            steps=explain_board(after, entrant, play.board),
        )
        for side, entrant in zip(Side, (play.ns, play.ew), strict=True)
    ]
    warning = "The two awards total over 100%. That is right only if neither side was at fault."
    generous = is_generous(line, traveller.top)
    return Effect(top=traveller.top, pairs=pairs, warning=warning if generous else None)


def _play(ledger: Ledger, field: str, section: Section, sitting: Sitting, board: int) -> PlayView:
    key, (ns, ew) = sitting.plays[board], sitting.entrants
    view = PlayView(
        **vars(board_view(board)),
        field=field,
        round=sitting.round,
        table=sitting.table,
        ns=ns,
        ew=ew,
        group=section.groups.get(key, AS_DEALT),
        revision=ledger.head(section, Kind.RESULT, key),
    )
    if key in section.results:
        traveller, line, _ = ledger.scored.line(ns, board)
        view.outcome, view.score = outcome_view(line.result), line.result.points
        view.top, view.ns_figure, view.ew_figure = traveller.top, figure(line.ns), figure(line.ew)
    return view


def _position(scored: Scored, entrant: EntrantId, board: int) -> PairPosition:
    row, earned = scored.standings[entrant], scored.field_of[entrant].earned.get(entrant, ())
    return PairPosition(
        figure=figure(next((each for each, on in earned if on.board == board), None)),
        score=figure(row.score if row.total.comparable else None),
        percent=figure(row.percent),
        place=row.place.number,
        tied=row.place.tied,
    )
