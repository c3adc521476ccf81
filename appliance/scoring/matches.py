"""What each match is worth, and each contestant's total, in teams and in Swiss pairs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from appliance.bridge.seats import Side
from appliance.model.adjustments import AS_DEALT
from appliance.model.entrants import EntrantId
from appliance.model.matches import Bye, Match, MatchRuling
from appliance.model.results import PlayKey
from appliance.model.rules import MatchScoring, Rules, Unit
from appliance.model.secrecy import unfinished
from appliance.model.session import Section, Session
from appliance.scoring import fines, swings, victory
from appliance.scoring.fields import Earnings, Field
from appliance.scoring.figures import total
from appliance.scoring.swings import Basis, Swing
from appliance.scoring.totals import Total
from appliance.scoring.travellers import Line, Traveller


@dataclass(frozen=True)
class Tally:
    """One side of a match."""

    entrant: EntrantId
    swings: tuple[Swing, ...]
    margin: Fraction | None  # net IMPs, board points or a percentage; None with no board scored
    points: Fraction | None  # in the ranking's unit
    awarded: int | None = None  # per cent, where it is not worked out from the boards
    void: bool = False  # by the director's ruling

    @property
    def boards(self) -> int:
        return sum(each.figure is not None for each in self.swings)


@dataclass(frozen=True)
class MatchScore:
    match: Match
    tallies: tuple[Tally, Tally]
    finished: bool

    def of(self, entrant: EntrantId) -> tuple[Tally, Tally]:
        """Its own side, and then the other."""
        one, other = self.tallies
        return (one, other) if one.entrant == entrant else (other, one)

    def won_by(self, entrant: EntrantId) -> Fraction:
        """1, or a half for a draw. A match that was awarded is won by nobody."""
        own, other = self.of(entrant)
        if own.points is None or other.points is None or own.awarded is not None:
            return Fraction(0)
        return Fraction((own.points >= other.points) + (own.points > other.points), 2)


def of_teams(section: Section, rules: Rules) -> tuple[MatchScore, ...]:
    lines, unit = swings.lines_by_match(section), rules.board_unit

    def tally(match: Match, team: EntrantId) -> Tally:
        boards = swings.swings(section, lines, match, team, unit)
        figures = [each.figure for each in boards if each.figure is not None]
        return _tally(section, rules, match, team, boards, total(figures) if figures else None)

    return _scores(section, [(tally(m, m.one), tally(m, m.other)) for m in section.layout.matches])


def of_pairs(field: Field, rules: Rules) -> tuple[MatchScore, ...]:
    """A board counts for the round in which it was due, whomever the pair really met on it."""
    (section,) = field.sections

    def tally(match: Match, pair: EntrantId) -> Tally:
        boards, tops = [], 0
        for board in match.boards:
            traveller = field.travellers.get(board)
            line, side = (traveller and traveller.find(pair)) or (None, Side.NS)
            if not (traveller and line) or (figure := line.figure(side)) is None:
                boards.append(Swing(board, (), None, Basis.WAITING))
                continue
            basis = Basis.COMPARED if line.result.scores(side) else Basis.ARTIFICIAL
            boards.append(Swing(board, ((line.result, side),), figure, basis))
            tops += traveller.top
        earned = total(each.figure for each in boards if each.figure is not None)
        return _tally(section, rules, match, pair, boards, 100 * earned / tops if tops else None)

    return _scores(section, [(tally(m, m.one), tally(m, m.other)) for m in section.layout.matches])


def team_field(section: Section, scores: Sequence[MatchScore]) -> Field:
    """Travellers on which each pair has its team's figure for the board."""
    figures: dict[tuple[PlayKey, Side], Fraction | None] = {
        (line.key, side): swing.figure
        for each in scores
        for tally in each.tallies
        for swing in tally.swings
        for line, side in swing.lines
    }
    lines = defaultdict(list)
    for key, result in section.results.items():
        ns, ew = (figures.get((key, side)) for side in Side)
        lines[result.board].append(Line(result, ns, ew, section.groups.get(key, AS_DEALT)))
    travellers = {board: Traveller(board, 0, lines[board], {}) for board in sorted(lines)}
    earned: Earnings = defaultdict(list)
    for traveller in travellers.values():
        for line in traveller.lines:
            for side in Side:
                if (figure := line.figure(side)) is not None:
                    earned[line.result.entrant(side)].append((figure, traveller))
    return Field((section,), max(map(len, lines.values()), default=0), travellers, dict(earned), {})


def totals(session: Session, scores: Sequence[MatchScore]) -> list[Total]:
    (section,), rules = session.sections, session.rules
    tallies = by_contestant(scores)
    found = []
    for entrant in section.layout.contestants:
        own = [each.of(entrant.id)[0] for each in tallies.get(entrant.id, ())]
        points = [each.points for each in own if each.points is not None]
        byes = [
            bye_worth(each, rules) for each in section.layout.byes if each.entrant == entrant.id
        ]
        given = session.adjustments(entrant.id).values()
        adjustment = total(fines.worth(each, rules.unit, 0, rules.contest) for each in given)
        boards = sum(each.boards for each in own)
        found.append(
            Total(
                entrant,
                rules.unit,
                boards,
                boards,
                total(points),
                0,
                total(byes),
                adjustment,
                bool(points or byes),
            )
        )
    return found


def by_contestant(scores: Sequence[MatchScore]) -> Mapping[EntrantId, list[MatchScore]]:
    found = defaultdict(list)
    for each in scores:
        for side in each.match.sides:
            found[side].append(each)
    return found


def bye_worth(bye: Bye, rules: Rules) -> Fraction:
    return share(bye.percent, bye.boards, rules)


def share(percent: int, boards: int, rules: Rules) -> Fraction:
    """Of a whole match, so that average plus is 12 VPs out of 20."""
    if rules.unit is not Unit.VPS:
        return boards * swings.average(percent, rules.unit)
    own = rules.contest.of_teams and rules.matches is MatchScoring.OWN
    return Fraction(percent * (2 * len(rules.vp_margins) if own else victory.MATCH), 100)


def _scores(section: Section, tallies: list[tuple[Tally, Tally]]) -> tuple[MatchScore, ...]:
    owed = unfinished(section)
    return tuple(
        MatchScore(match, each, match.key not in owed)
        for match, each in zip(section.layout.matches, tallies, strict=True)
    )


def _tally(
    section: Section,
    rules: Rules,
    match: Match,
    entrant: EntrantId,
    boards: Sequence[Swing],
    margin: Fraction | None,
) -> Tally:
    scored = sum(each.figure is not None for each in boards)
    awarded = section.match_rulings.get(match.key, MatchRuling()).void.get(entrant)
    void = awarded is not None
    if not void and rules.unit is Unit.VPS:
        awarded = _never_compared(boards)
    if awarded is not None:
        points: Fraction | None = share(awarded, len(boards), rules)
    else:
        points = None if margin is None else _converted(margin, scored, rules)
    return Tally(entrant, tuple(boards), margin, points, awarded, void)


def _never_compared(boards: Sequence[Swing]) -> int | None:
    """Average plus on every board would make a big win out of a match that was never played."""
    fixed = {Basis.SAME_WAY: 40, Basis.FOULED: 60}
    awards = [
        swings.award_in(each.lines) if each.basis is Basis.ARTIFICIAL else fixed.get(each.basis)
        for each in boards
    ]
    given = [each for each in awards if each is not None]
    return victory.whole(Fraction(sum(given), len(given))) if len(given) == len(boards) else None


def _converted(margin: Fraction, boards: int, rules: Rules) -> Fraction:
    if not rules.contest.of_teams:
        return Fraction(victory.swiss_pairs(margin, boards))
    imps = victory.whole(margin)
    match rules.matches:
        case MatchScoring.DISCRETE:
            return Fraction(victory.discrete(imps, boards))
        case MatchScoring.CONTINUOUS:
            return victory.continuous(imps, boards)
        case MatchScoring.OWN:
            return Fraction(victory.by_table(imps, rules.vp_margins))
    return margin
