"""Explains in sentences how a match's figures were reached."""

from collections.abc import Iterator
from fractions import Fraction

from appliance.model.results.entrants import EntrantId
from appliance.model.results.result import Scores
from appliance.model.results.scoring_methods import Unit
from appliance.model.results.weights import written_weights
from appliance.model.schedule.matches import BYE, Bye, MatchRulesEdition
from appliance.model.sessions.session import Session
from appliance.model.text import capital, counted, listed
from appliance.scoring.figures import plain, signed
from appliance.scoring.matches import match_totals, swings, void_matches, withdrawals
from appliance.scoring.matches.matches import Indemnity, MatchScore, MatchSideScore
from appliance.scoring.matches.swings import Swing, SwingBasis
from appliance.scoring.rankings import fines
from appliance.scoring.sessions.scored_session import ScoredSession

NOTES = {
    SwingBasis.ARTIFICIAL: "Average awarded",
    SwingBasis.FOULED: "Fouled between the tables",
    SwingBasis.SAME_WAY: "Same direction at both tables",
    SwingBasis.ASSIGNED: "Assigned by the director",
    SwingBasis.VOID_AWARD: "Void match",
    SwingBasis.VOID_AVERAGE: "Void match",
    SwingBasis.CANCELLED: "Cancelled",
    SwingBasis.WITHDRAWN: "A team had left",
}
_AWARDS = {
    void_matches.PLUS: "average plus",
    void_matches.LEVEL: "an average",
    void_matches.MINUS: "average minus",
}


def amount(figure: Fraction | int, unit: Unit) -> str:
    """Returns a figure with its unit, such as `+3 IMPs`."""
    number = signed(figure) if unit.signed else plain(figure)
    return f"{number} {unit.words.removesuffix('s' if abs(figure) == 1 else '')}"


def entrant_title(session: Session, entrant: EntrantId) -> str:
    """Returns an entrant's label with any team name, such as `Team 3, Oaks`."""
    name = session.terms(entrant).name
    return capital(session.entrants[entrant].label) + f", {name}" * bool(name)


def outcome_of(scored: ScoredSession, score: MatchScore, entrant: EntrantId) -> str:
    """Returns a match's outcome for one side, such as `+14 IMPs: 16–4 VPs`."""
    own, other = score.sides_for(entrant)
    if own.cancelled:
        return "Cancelled: a team left before half-way"
    if own.points is None:
        return "Not scored yet" if not score.finished else "Not scored"
    unit = scored.ranking_unit
    points = amount(own.points, unit)
    if not unit.signed and other.points is not None:
        points = f"{plain(own.points)}–{plain(other.points)} {unit.words}"
    if own.indemnity:
        return f"Awarded, as {scored.session.entrants[own.indemnity.leaver].label} left: {points}"
    if own.missed:
        return f"Void match: {points}"
    if own.awarded is not None:
        return f"Awarded {own.awarded}%: {points}"
    if unit is Unit.VPS and own.margin is not None:
        margin = (
            amount(own.margin, Unit.IMPS)
            if scored.session.rules.match_scoring
            else f"{plain(own.margin)}%"
        )
        points = f"{margin}: {points}"
    return points + _extent(own, score.finished)


def note_on(own: MatchSideScore, swing: Swing) -> str:
    """Says what a board counts as for one side, if that does not come from its scores."""
    if swing.basis in (SwingBasis.VOID_AWARD, SwingBasis.VOID_AVERAGE):
        percent = own.awarded if swing.basis is SwingBasis.VOID_AWARD else None
        return f"{NOTES[swing.basis]}: counts as {_AWARDS[percent or void_matches.LEVEL]}"
    return NOTES.get(swing.basis, "")


def explain_total(scored: ScoredSession, entrant: EntrantId) -> list[str]:
    session, total = scored.session, scored.standings[entrant].total
    section, own = session.section_of[entrant], scored.matches_of(entrant)
    if any(each.entrant == entrant and each.cancelled for each in section.layout.withdrawals):
        return ["It left before half-way, so all of its matches are cancelled."]
    if not total.comparable:
        return ["No match has been scored yet."]
    unit, rules = total.unit, session.rules
    played = sum(each.sides_for(entrant)[0].points is not None for each in own)
    earned = f"{amount(total.earned, unit)} from {played} match{'es' * (played != 1)}."
    said = [earned]
    if total.score != total.earned:
        said = [f"The total is {amount(total.score, unit)}.", f"It starts with {earned}"]
    said += [sentence for each in own for sentence in _not_played(scored, each, entrant)]
    if (scale := total.match_scale or Fraction(1)) != 1:
        what = "matches" if unit is Unit.VPS else "boards"
        said.append(
            f"Others played more {what}, so that is scaled up: {amount(total.earned, unit)} × "
            f"{scale.numerator} ÷ {scale.denominator} = {amount(total.factored, unit)}."
        )
    said += [_bye(scored, each) for each in section.layout.byes if each.entrant == entrant]
    for each in session.adjustments(entrant).values():
        said.append(fines.described(fines.restated(each, unit, rules.kind)).rstrip(".") + ".")
    if not scored.standings[entrant].competing and entrant in withdrawals.missed_over_half(section):
        said.append("It missed more than half of its boards, so it takes no place.")
    return said


def explain_void_board(scored: ScoredSession, entrant: EntrantId, board: int) -> list[str]:
    """For a Swiss pair, says that a board does not count as it stands because its match is void."""
    for score in (each for each in scored.matches_of(entrant) if board in each.match.boards):
        if (own := score.sides_for(entrant)[0]).missed:
            return [f"But the match is void, so it counts instead as {_void_awards(own)}."]
    return []


def explain_board(scored: ScoredSession, entrant: EntrantId, board: int) -> list[str]:
    """Explains a board's figure for a team, or for either of its pairs."""
    layout = scored.session.section_of[entrant].layout
    (team,), name = layout.plays_for(entrant), scored.standing_for(entrant).entrant.label
    for score in scored.matches_of(team):
        for swing in score.sides_for(team)[0].swings:
            if swing.board == board:
                whole_match = _not_played(scored, score, team)
                return [*_steps(swing, name, scored.unit), *whole_match]
    return [f"This board is not in any match of {name}’s, so it does not count."]


def _bye(scored: ScoredSession, bye: Bye) -> str:
    edition = scored.session.sections[0].layout.edition
    worth = amount(match_totals.bye_worth(bye, scored.session.rules, edition), scored.ranking_unit)
    if bye.half:
        return f"The half of round {bye.round} with no opponents is a void match, worth {worth}."
    if bye.percent == BYE:
        return f"The bye in round {bye.round} is worth {worth}."
    if edition is MatchRulesEdition.FIRST:
        return f"Missing round {bye.round} is worth {worth}."
    return f"Round {bye.round} was missed. It counts as a void match, worth {worth}."


def _not_played(scored: ScoredSession, score: MatchScore, entrant: EntrantId) -> Iterator[str]:
    """Says how a match was scored, if that was not from its boards."""
    own, other = score.sides_for(entrant)
    opponents, unit = scored.session.entrants[other.entrant].label, scored.ranking_unit
    match = f"The match against {opponents}"
    if own.cancelled:
        yield f"{match} is cancelled, because they left before half-way."
    if own.points is None:
        return
    if own.missed:
        why = "was made void" if own.void else "is void, as under half of it could be played"
        yield f"{match} {why}. It counts as {_void_awards(own)}: {amount(own.points, unit)}."
    elif own.indemnity and own.indemnity.leaver == entrant:
        worth = amount(own.points, unit)
        yield f"{match} was missed. It is worth the converse of their award: {worth}."
    elif own.indemnity:
        yield (
            f"{match} is awarded, because they left after half-way. It is worth "
            f"{_indemnity(own.indemnity, own.points, unit)}."
        )


def _void_awards(own: MatchSideScore) -> str:
    boards, award = len(own.swings), _AWARDS[own.awarded or void_matches.LEVEL]
    awarded = void_matches.awarded_boards(boards)
    rest = f" and an average on {boards - awarded}" * (boards > awarded)
    return f"{award} on {counted(awarded, 'board')}{rest}"


def _indemnity(figures: Indemnity, points: Fraction, unit: Unit) -> str:
    most = withdrawals.BOARDS_AT_AVERAGE_PLUS
    least = "60% of the VPs" if unit is Unit.VPS else f"average plus on up to {most} boards"
    named = {
        "this team’s own average": figures.own_average,
        "the converse of theirs": figures.converse,
        least: figures.least,
    }
    known = {name: figure for name, figure in named.items() if figure is not None}
    if len(known) == 1:
        return f"{least}: {amount(points, unit)}"
    choices = listed(f"{name} ({amount(figure, unit)})" for name, figure in known.items())
    rounding = ", rounded up" * (points != max(known.values()))
    return f"the best of {choices}{rounding}: {amount(points, unit)}"


def _extent(own: MatchSideScore, finished: bool) -> str:
    if own.boards == len(own.swings):
        return ""
    return f", {'on' if finished else 'after'} {counted(own.boards, 'board')} of {len(own.swings)}"


def _steps(swing: Swing, team: str, unit: Unit) -> Iterator[str]:
    scores = [line.scores(side) for line, side in swing.lines]
    for (_, side), own in zip(swing.lines, scores, strict=True):
        if own:
            yield f"Sitting {side.words}, {team} scored {_scores(own)}."
    if swing.basis in (SwingBasis.CANCELLED, SwingBasis.WITHDRAWN):
        yield "The board does not count."
        return
    if swing.figure is None:
        yield "It counts only when both tables have a score."
        return
    worth = amount(swing.figure, unit)
    match swing.basis:
        case SwingBasis.VOID_AWARD | SwingBasis.VOID_AVERAGE:
            yield f"As part of a void match, this board counts as {worth}."
        case SwingBasis.ASSIGNED:
            yield f"The director assigned {worth} in place of the comparison (Law 86B)."
        case SwingBasis.ARTIFICIAL:
            yield f"The director gave {team} {swings.award_in(swing.lines)}%, which is {worth}."
        case SwingBasis.FOULED:
            yield f"The tables held different cards, so each team gets average plus: {worth}."
        case SwingBasis.SAME_WAY:
            yield f"That is the same cards at both tables, so it gets average minus: {worth}."
        case _ if len(scores[0]) == len(scores[1]) == 1:
            yield f"Together that is {signed(scores[0][0][0] + scores[1][0][0])}, or {worth}."
        case _:
            exact = swings.weighted_worth(scores[0], scores[1], unit)
            each = [
                plain(swings.net_worth(a + b, unit)) for a, _ in scores[0] for b, _ in scores[1]
            ]
            yield f"The parts are worth {listed(each)}. Weighted, they make {amount(exact, unit)}."
            if exact != swing.figure:
                yield f"That is rounded to {worth}."


def _scores(scores: Scores) -> str:
    if len(scores) == 1:
        return signed(scores[0][0])
    weights = written_weights([Fraction(weight) for _, weight in scores])
    return listed(f"{w} of {signed(score)}" for w, (score, _) in zip(weights, scores, strict=True))
