"""Scores a field: the sections whose results are compared with one another."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from appliance.bridge.seats import Side
from appliance.model.results.entrants import Entrant, EntrantId
from appliance.model.results.outcomes import AVERAGE_PLUS, Artificial, NotPlayed
from appliance.model.results.result import Result
from appliance.model.results.scoring_methods import Method, Unit
from appliance.model.schedule.matches import MatchRulesEdition
from appliance.model.sessions.progress import play_is_over
from appliance.model.sessions.rules import Conventions, Pooling
from appliance.model.sessions.section import Section
from appliance.model.sessions.session import Session
from appliance.scoring.boards import averages
from appliance.scoring.boards.travellers import ScoredResult, Traveller, score_board
from appliance.scoring.figures import total

Earnings = dict[EntrantId, list[tuple[Fraction, Traveller]]]


@dataclass(frozen=True)
class Field:
    """The scored boards of the sections that are compared with one another."""

    sections: tuple[Section, ...]
    expected: int  # This is the most results that any board has, averages included.
    travellers: Mapping[int, Traveller]  # The travellers are in board order.
    earned: Earnings  # An entrant has a figure for each board on which it has a score.
    # For each board on which an entrant has an artificial score, this is its average on the others.
    form: Mapping[tuple[EntrantId, int], Fraction]

    @property
    def entrants(self) -> list[Entrant]:
        """The contestants that are ranked in this field."""
        return [entrant for each in self.sections for entrant in each.layout.contestants]

    @property
    def labels(self) -> list[str]:
        return [each.label for each in self.sections]

    @property
    def top(self) -> int:
        return max((each.top for each in self.travellers.values()), default=0)


def pooled_sections(session: Session) -> list[tuple[Section, ...]]:
    """Groups the session's sections into the fields that are scored together."""
    sections = session.sections
    if len(sections) == 1 or session.rules.sections is Pooling.TOGETHER:
        return [sections]
    if session.rules.sections is Pooling.APART:
        return [(each,) for each in sections]
    found: list[list[int]] = []
    for index, section in enumerate(sections):
        met = [pool for pool in found if any(section.boards & sections[i].boards for i in pool)]
        found = [pool for pool in found if pool not in met]
        found.append(sorted([index, *(i for pool in met for i in pool)]))
    return [tuple(sections[index] for index in pool) for pool in sorted(found)]


def conventions_in_force(session: Session) -> Conventions:
    """Returns the scoring conventions that apply at this stage of the session.

    During play every board is a small group for a while, so that rule waits for the end.
    """
    conventions = session.conventions
    return conventions if play_is_over(session) else replace(conventions, small_groups=False)


def score_field(
    sections: tuple[Section, ...], method: Method, conventions: Conventions, by_form: bool = True
) -> Field:
    """Scores every board of the sections, and then fills in the artificial scores.

    Without `by_form`, average plus and minus take no account of a pair's other boards.
    """
    by_board: dict[int, list[Result]] = defaultdict(list)
    for section in sections:
        for result in section.results.values():
            by_board[result.board].append(result)
    expected = max(
        (sum(each.scores_both_sides for each in board) for board in by_board.values()), default=0
    )
    groups = {play: group for each in sections for play, group in each.groups.items()}
    travellers = {
        board: score_board(by_board[board], groups, expected, method, conventions)
        for board in sorted(by_board)
    }

    earned: Earnings = defaultdict(list)
    waiting: list[tuple[Traveller, int, Side]] = []
    for traveller in travellers.values():
        for index, (result, ns, ew, _) in enumerate(traveller.lines):
            if ns is None:
                waiting.append((traveller, index, Side.NS))
            else:
                earned[result.ns].append((ns, traveller))
            if ew is None:
                waiting.append((traveller, index, Side.EW))
            else:
                earned[result.ew].append((ew, traveller))

    owed = {(on.lines[index].result.entrant(side), on.board) for on, index, side in waiting}
    in_match = swiss_match_boards(sections) if owed else {}

    def form_for(pair: EntrantId, board: int) -> Fraction | None:
        real = earned.get(pair, []) if by_form else []
        if boards := in_match.get((pair, board)):
            real = [(figure, on) for figure, on in real if on.board in boards]
        return form_of(real, method.unit)

    forms = {each: form_for(*each) for each in owed}
    for traveller, index, side in waiting:
        line = traveller.lines[index]
        if award := artificial_for(line, side):
            pair = line.result.entrant(side)
            figure = averages.value_given_form(
                award, forms[pair, traveller.board], method.unit, conventions
            )
            if method is Method.MATCHPOINTS:
                figure *= traveller.top
            elif method is Method.AGGREGATE:
                figure += traveller.mean(side)
            filled = line._replace(ns=figure) if side is Side.NS else line._replace(ew=figure)
            traveller.lines[index] = filled
            earned[pair].append((figure, traveller))
    form = {at: each for at, each in forms.items() if each is not None}
    return Field(sections, expected, travellers, dict(earned), form)


def swiss_match_boards(sections: Iterable[Section]) -> dict[tuple[EntrantId, int], tuple[int, ...]]:
    """Returns, by pair and board, the boards of the Swiss match that it is in.

    A pair's average plus or minus goes by its average on those boards.
    """
    return {
        (side, board): match.boards
        for section in sections
        if section.layout.edition is not MatchRulesEdition.FIRST
        for match in section.layout.matches
        for side in match.sides
        for board in match.boards
    }


def artificial_for(line: ScoredResult, side: Side) -> Artificial | None:
    """Returns the award for a side with no comparison: the director's, or average plus.

    It is None if the side did not play the board.
    """
    outcome = line.result.outcome(side)
    if isinstance(outcome, NotPlayed):
        return None
    return outcome if isinstance(outcome, Artificial) else AVERAGE_PLUS


def form_of(real: list[tuple[Fraction, Traveller]], unit: Unit) -> Fraction | None:
    """Returns a pair's average on the boards that it really played, or None at aggregate."""
    out_of = sum(each.top for _, each in real) if unit is Unit.MATCHPOINTS else len(real)
    if not out_of or unit is Unit.POINTS:
        return None
    return total(figure for figure, _ in real) / out_of
