"""How a match's figures were reached, in sentences."""

from collections.abc import Iterator
from fractions import Fraction

from appliance.model.entrants import EntrantId
from appliance.model.matches import BYE
from appliance.model.results import Scores
from appliance.model.rules import Unit
from appliance.model.session import Session
from appliance.model.text import capital, counted, listed
from appliance.model.weights import written_weights
from appliance.scoring import fines, matches, swings
from appliance.scoring.figures import plain, signed
from appliance.scoring.matches import MatchScore, Tally
from appliance.scoring.scored import Scored
from appliance.scoring.swings import Basis, Swing

NOTES = {
    Basis.ARTIFICIAL: "Average awarded",
    Basis.FOULED: "Fouled between the tables",
    Basis.SAME_WAY: "Same direction at both tables",
    Basis.ASSIGNED: "Assigned by the director",
}


def amount(figure: Fraction | int, unit: Unit) -> str:
    number = signed(figure) if unit.signed else plain(figure)
    return f"{number} {unit.words.removesuffix('s' if abs(figure) == 1 else '')}"


def titled(session: Session, entrant: EntrantId) -> str:
    """`Team 3, Oaks`."""
    name = session.terms(entrant).name
    return capital(session.entrants[entrant].label) + f", {name}" * bool(name)


def outcome_of(scored: Scored, score: MatchScore, entrant: EntrantId) -> str:
    """`+14 IMPs: 16–4 VPs`."""
    own, other = score.of(entrant)
    if own.points is None:
        return "Not scored yet" if not score.finished else "Not scored"
    unit = scored.ranking_unit
    points = amount(own.points, unit)
    if not unit.signed and other.points is not None:
        points = f"{plain(own.points)}–{plain(other.points)} {unit.words}"
    if own.awarded is not None:
        return f"Awarded {own.awarded}%: {points}"
    if unit is Unit.VPS and own.margin is not None:
        margin = (
            amount(own.margin, Unit.IMPS) if scored.contest.of_teams else f"{plain(own.margin)}%"
        )
        points = f"{margin}: {points}"
    return points + _extent(own, score.finished)


def explain_total(scored: Scored, entrant: EntrantId) -> list[str]:
    session, total = scored.session, scored.standings[entrant].total
    if not total.comparable:
        return ["No match has been scored yet."]
    unit, rules = total.unit, session.rules
    played = sum(each.of(entrant)[0].points is not None for each in scored.matches_of(entrant))
    said = [f"{amount(total.earned, unit)} from {played} match{'es' * (played != 1)}."]
    for bye in session.section_of[entrant].layout.byes:
        if bye.entrant == entrant:
            why = "The bye in" if bye.percent == BYE else "Missing"
            worth = amount(matches.bye_worth(bye, rules), unit)
            said.append(f"{why} round {bye.round} is worth {worth}.")
    for each in session.adjustments(entrant).values():
        said.append(fines.described(fines.restated(each, unit, rules.contest)).rstrip(".") + ".")
    return [*said, f"The total is {amount(total.score, unit)}."] if len(said) > 1 else said


def explain_board(scored: Scored, entrant: EntrantId, board: int) -> list[str]:
    """For a team, or either of its pairs."""
    layout = scored.session.section_of[entrant].layout
    (team,), name = layout.plays_for(entrant), scored.standing_for(entrant).entrant.label
    for score in scored.matches_of(team):
        for swing in score.of(team)[0].swings:
            if swing.board == board:
                return list(_steps(swing, name, scored.unit))
    return [f"This board is not in any match of {name}’s, so it does not count."]


def _extent(own: Tally, finished: bool) -> str:
    if own.boards == len(own.swings):
        return ""
    return f", {'on' if finished else 'after'} {counted(own.boards, 'board')} of {len(own.swings)}"


def _steps(swing: Swing, team: str, unit: Unit) -> Iterator[str]:
    scores = [line.scores(side) for line, side in swing.lines]
    for (_, side), own in zip(swing.lines, scores, strict=True):
        if own:
            yield f"Sitting {side.words}, {team} scored {_scores(own)}."
    if swing.figure is None:
        yield "It counts only when both tables have a score."
        return
    worth = amount(swing.figure, unit)
    match swing.basis:
        case Basis.ASSIGNED:
            yield f"The director assigned {worth} in place of the comparison (Law 86B)."
        case Basis.ARTIFICIAL:
            yield f"The director gave {team} {swings.award_in(swing.lines)}%, which is {worth}."
        case Basis.FOULED:
            yield f"The tables held different cards, so each team gets average plus: {worth}."
        case Basis.SAME_WAY:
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
