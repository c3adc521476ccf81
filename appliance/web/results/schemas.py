"""The JSON for the lines of the director's travellers, and for the effect of a ruling."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.club.access import visible_results
from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.core import editable
from appliance.club.core.club import Club
from appliance.club.results import traveller_lines
from appliance.club.results.ruling_preview import RulingPreview
from appliance.messages import Message
from appliance.model.results.entrants import EntrantId
from appliance.model.results.fines_and_fouls import AS_DEALT, Adjustment, AdjustmentUnit
from appliance.model.results.flags_and_calls import Delay, Query
from appliance.model.results.result import Result
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.section import Section
from appliance.scoring.explanations.board_explanations import explain_board
from appliance.scoring.figures import to_hundredths
from appliance.scoring.sessions.scored_session import ScoredSession
from appliance.views.outcomes import AnyOutcome, outcome_view
from appliance.views.pairs_and_boards import BoardView, board_view, figure
from appliance.web.schemas.versions import Version


class PlayView(BoardView):
    """One line of a traveller, with or without its result."""

    field: Message = Field(description="Its name, where sections are scored apart")
    round: int | None = Field(description="Null, like the table, for a line outside the movement")
    table: int | None
    ns: str
    ew: str
    pair: str = Field(description="A pair that is on no other line: as a rule, North-South")
    planned: bool = Field(description="The movement has these pairs on this board")
    turned: bool = Field(description="They sat the other way round from the movement")
    entered: bool
    hidden: bool = Field(description="The director has yet to play the board")
    query: Query | None
    note: str
    version: Version = Field(default=None, description="To send with a change of query or note")
    delay: Delay | None
    group: int = Field(description="1, unless the board is fouled")
    revision: str | None
    outcome: AnyOutcome | None = None
    score: int | None = None
    top: int = Field(default=0, description="0 except at matchpoints")
    ns_figure: float | None = Field(default=None, description="In the session's unit")
    ew_figure: float | None = None


class FouledGroups(BaseModel):
    groups: dict[str, int] = Field(description="By the id of either pair. Any others go in group 1")
    version: Version = None


class AdjustmentJson(BaseModel):
    amount: float = Field(allow_inf_nan=False, description="Negative for a fine; to two places")
    measure: AdjustmentUnit = Field(description="`top` is per cent of one board's top")
    reason: str

    def given_to(self, pair: EntrantId) -> Adjustment:
        return Adjustment(pair, to_hundredths(self.amount), self.measure, self.reason)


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
    steps: list[Message]


class RulingEffect(BaseModel):
    top: int
    pairs: list[PairEffect]
    warning: Message | None


def play_views(
    club: Club, state: ConsoleCopy, board: int | None, round: int | None, table: int | None
) -> list[PlayView]:
    """Returns the traveller lines, limited to a board, round or table if one is given."""
    return [
        _play(club, state, ranked.name, section, line)
        for ranked in state.scored.ranked_fields
        for section in map(state.section, ranked.field.labels)
        for line in traveller_lines.lines_of(section, board)
        if round in (None, line.round) and table in (None, line.table)
    ]


def fouled_groups(club: Club, state: ConsoleCopy, board: int) -> FouledGroups:
    """Returns the group that each line of a board is scored in."""
    version = editable.fouled_groups(club, state.session, board).version
    return FouledGroups(groups=traveller_lines.groups_of(state, board), version=version)


def ruling_effect(ruling: RulingPreview | None) -> RulingEffect:
    """Returns each pair's figures and place, before and after a ruling. A hidden one has none."""
    if ruling is None:
        return RulingEffect(top=0, pairs=[], warning=None)
    pairs = [
        PairEffect(
            side=side,
            before=pair_position(ruling.before, entrant, ruling.board),
            after=pair_position(ruling.after, entrant, ruling.board),
            steps=explain_board(ruling.after, entrant, ruling.board),
        )
        for side, entrant in ruling.pairs.items()
    ]
    return RulingEffect(top=ruling.top, pairs=pairs, warning=ruling.warning)


def _play(
    club: Club, state: ConsoleCopy, field: Message, section: Section, line: Result
) -> PlayView:
    key, board, plan = line.key, line.board, section.layout.plan
    planned, marks = plan.plays.get(key) if plan else None, section.flags_on(key)
    entered, hidden = key in section.results, state.hiding.hides_results(board)
    view = PlayView(
        **vars(board_view(board)),
        field=field,
        round=line.round,
        table=line.table,
        ns=line.ns,
        ew=line.ew,
        pair=line.first_own_pair,
        planned=planned is not None,
        turned=planned is not None and planned.ns != line.ns,
        entered=entered,
        hidden=hidden,
        query=marks.query,
        note=marks.note,
        version=editable.query(club, section, key).version,
        delay=None if entered else marks.delay,
        group=section.groups.get(key, AS_DEALT),
        revision=state.head(section, RecordKind.RESULT, key),
    )
    if scored := visible_results.scored_line(state, section, line):
        traveller, (_, ns, ew, _) = scored
        view.outcome, view.score = outcome_view(line), line.points
        view.top, view.ns_figure, view.ew_figure = traveller.top, figure(ns), figure(ew)
    return view


def pair_position(
    scored: ScoredSession, entrant: EntrantId, board: int | None = None
) -> PairPosition:
    """Returns a pair's score and place in the session, and its figure on `board`."""
    row, earned = scored.standing_for(entrant), scored.field_of[entrant].earned.get(entrant, ())
    on_board = figure(next((each for each, on in earned if on.board == board), None))
    # A partnership in an individual has no place, since each of its players has their own.
    if scored.session.entrants[entrant].members:
        return PairPosition(figure=on_board, score=None, percent=None, place=None, tied=False)
    return PairPosition(
        figure=on_board,
        score=figure(row.score if row.total.comparable else None),
        percent=figure(row.percent),
        place=row.place.number,
        tied=row.place.tied,
    )
