"""A contestant's boards, each with whatever it can be compared with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.cards import Card
from appliance.bridge.opening_leads import OpeningLeads
from appliance.bridge.records import Record
from appliance.bridge.seats import Side
from appliance.model.results.deals import DealtBoard
from appliance.model.results.entrants import EntrantId
from appliance.model.results.fines_and_fouls import AS_DEALT
from appliance.model.results.outcomes import Played
from appliance.model.results.result import Result
from appliance.model.results.scoring_methods import Unit
from appliance.scoring.boards.comparisons import ComparisonFormula
from appliance.scoring.boards.travellers import Traveller
from appliance.scoring.matches.swings import BOARD_TIED, Swing, SwingBasis
from appliance.scoring.sessions.scorecards import scorecard
from appliance.scoring.sessions.scored_session import ScoredSession


@dataclass(frozen=True)
class OwnResult:
    """One table's result from one side's point of view, with what is known of the board."""

    result: Result
    side: Side
    other_tables: Sequence[Result] = ()  # These are the other results on the same cards.
    record: Record | None = None
    leads: OpeningLeads | None = None
    as_dealt: bool = True  # The board had not been fouled when this table played it.

    @property
    def played(self) -> Played | None:
        """The contract, unless the board has none or has a weighted or split score."""
        outcome = self.result.ns_outcome
        return outcome if isinstance(outcome, Played) and not self.result.ruled else None

    @property
    def declared(self) -> bool:
        return bool(self.played and self.played.declarer.side is self.side)

    @property
    def points(self) -> int | None:
        """The side's score, or None unless it has a single one."""
        scores = self.result.scores(self.side)
        return scores[0][0] if len(scores) == 1 else None

    @property
    def double_dummy_tricks(self) -> int | None:
        """The tricks that this declarer takes in this strain, at double dummy."""
        if not (self.played and self.record and self.record.makeable):
            return None
        return self.record.makeable.tricks(self.played.declarer, self.played.contract.strain)

    @property
    def tricks_elsewhere(self) -> list[int]:
        """Declarer's tricks wherever else the same side played at this level in this strain."""
        if not self.played:
            return []
        others = (OwnResult(each, self.side).played for each in self.other_tables)
        return [each.tricks for each in others if each and _bid(each) == _bid(self.played)]

    @property
    def lead_values(self) -> Mapping[Card, int] | None:
        """Declarer's double dummy tricks after each lead, if the lead is one of the leader's."""
        if not (self.played and self.leads):
            return None
        values = self.leads.tricks(self.played.declarer, self.played.contract.strain)
        return values if values and self.played.lead in values else None

    @property
    def lead_cost(self) -> int | None:
        """The tricks that the lead gave away at double dummy."""
        if not (self.played and self.played.lead and (values := self.lead_values)):
            return None
        return values[self.played.lead] - min(values.values())

    @property
    def par(self) -> int | None:
        """The par score, from this side's point of view."""
        if not (self.record and self.record.par):
            return None
        return self.record.par.score if self.side is Side.NS else -self.record.par.score

    @property
    def above_par(self) -> int | None:
        """The points by which the score beat par. A ruling is not compared with it."""
        if self.par is None or self.points is None or self.result.ruled:
            return None
        return self.points - self.par


class OwnBoard(NamedTuple):
    """One board of a contestant's evening. A team has a result at each of two tables."""

    board: int
    results: tuple[OwnResult, ...]
    figure: Fraction | None = None
    top: int = 0
    # This is in per cent at matchpoints, and otherwise in the board's unit. It is None unless the
    # figure came from comparing real scores.
    above_average: Fraction | None = None

    @property
    def percent(self) -> Fraction | None:
        return 100 * self.figure / self.top if self.top and self.figure is not None else None

    @property
    def round(self) -> int:
        return max((each.result.round or 0 for each in self.results), default=0)


def own_result(
    result: Result,
    side: Side,
    group: int,
    traveller: Traveller | None,
    dealt: DealtBoard | None,
    leads: OpeningLeads | None,
) -> OwnResult:
    """Returns a result with its traveller and deal, each of which is None if it may not be seen.

    After a board was fouled the cards were different, so only its own `group` is compared with it.
    """
    lines = traveller.lines if traveller else ()
    others = [e.result for e in lines if e.group == group and e.result.key != result.key]
    if dealt is None or group != AS_DEALT:
        return OwnResult(result, side, others, as_dealt=group == AS_DEALT)
    record = Record.for_board(result.board, dealt.deal, dealt.makeable)
    return OwnResult(result, side, others, record, leads)


def compared_board(own: OwnResult, figure: Fraction, traveller: Traveller, unit: Unit) -> OwnBoard:
    """Returns a board that is scored across the field, with its distance from average."""
    board = OwnBoard(own.result.board, (own,), figure, traveller.top)
    group = next(each.group for each in traveller.lines if each.result.key == own.result.key)
    comparison = traveller.comparisons.get((own.side, group))
    has_rivals = any(each.scores(own.side) for each in own.other_tables)
    if not (own.result.scores(own.side) and comparison and has_rivals):
        return board
    if comparison.formula is ComparisonFormula.ALONE:
        return board
    if board.percent is not None:
        return board._replace(above_average=board.percent - 50)
    average = traveller.mean(own.side) if unit is Unit.POINTS else 0
    return board._replace(above_average=figure - average)


def own_boards(
    scored: ScoredSession, contestant: EntrantId, deals: Mapping[int, DealtBoard]
) -> list[OwnBoard]:
    """Returns every board on which a contestant has a score, by its number."""
    session, travellers = scored.session, scored.field_of[contestant].travellers

    def seen(result: Result, side: Side) -> OwnResult:
        board, group = result.board, session.section_of[result.ns].groups.get(result.key, AS_DEALT)
        leads = session.opening_leads(board)
        return own_result(result, side, group, travellers[board], deals.get(board), leads)

    def of_match(swing: Swing, was_awarded: bool) -> OwnBoard:
        results = tuple(seen(line, side) for line, side in swing.lines_shown)
        traveller = travellers[swing.board]
        if was_awarded or swing.basis is not SwingBasis.COMPARED or swing.figure is None:
            return OwnBoard(swing.board, results, swing.figure, traveller.top)
        if scored.kind.has_travellers:
            return compared_board(results[0], swing.figure, traveller, scored.unit)
        tie = BOARD_TIED if scored.unit is Unit.BOARD_POINTS else 0
        return OwnBoard(swing.board, results, swing.figure, above_average=swing.figure - tie)

    if not scored.kind.ranks_by_matches:
        return [
            compared_board(
                seen(e.result, e.side), e.figure, travellers[e.result.board], scored.unit
            )
            for e in scorecard(scored, contestant)
        ]
    sides = (each.sides_for(contestant)[0] for each in scored.matches_of(contestant))
    boards = (
        of_match(swing, own.awarded is not None)
        for own in sides
        for swing in own.swings
        if swing.lines_shown
    )
    return sorted(boards, key=lambda each: each.board)


def _bid(played: Played) -> tuple[object, ...]:
    """Returns what two tables must share to be in the same contract. A double is left aside."""
    return played.contract.level, played.contract.strain, played.declarer.side
