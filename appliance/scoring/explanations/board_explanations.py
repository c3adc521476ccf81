"""Explains a board's figure or a total, in sentences that a player can check by hand."""

from collections.abc import Iterator
from fractions import Fraction

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import AVERAGE, AVERAGE_MINUS, AVERAGE_PLUS, Artificial
from appliance.model.results.result import Scores
from appliance.model.results.scoring_methods import Unit
from appliance.model.results.weights import written_weights
from appliance.model.text import capital, counted, listed
from appliance.scoring.boards import averages, imps, matchpoints
from appliance.scoring.boards.comparisons import ComparisonFormula, ScoreComparison
from appliance.scoring.boards.fields import artificial_for, swiss_match_boards
from appliance.scoring.boards.travellers import Traveller
from appliance.scoring.explanations import match_explanations
from appliance.scoring.explanations.match_explanations import amount
from appliance.scoring.figures import plain, signed
from appliance.scoring.rankings import fines
from appliance.scoring.sessions.scored_session import ScoredSession

_AVERAGES = {AVERAGE_PLUS: "average plus", AVERAGE: "an average", AVERAGE_MINUS: "average minus"}


def explain_board(scored: ScoredSession, entrant: EntrantId, board: int) -> list[str]:
    if not scored.kind.has_travellers:
        return match_explanations.explain_board(scored, entrant, board)
    traveller, line, side = scored.line(entrant, board)
    pair, scores = scored.session.entrants[entrant].label, line.result.scores(side)
    earned = scored.field_of[entrant].earned.get(entrant, ())
    figure = next((each for each, on in earned if on is traveller), None)
    if figure is None:
        return [f"{capital(pair)} did not play this board, and is ranked on its others."]

    said = []
    comparison = traveller.comparisons[side, line.group] if scores else None
    if comparison:
        said.append(_what_it_scored(pair, scores, line.result.ruled))
        if line.result.split:
            said.append("Its opponents were given a different score, so the two need not balance.")
        if traveller.fouled:
            said.append(
                f"The board was fouled. This result is compared only with group {line.group}."
            )
    if comparison and comparison.way is not ComparisonFormula.ALONE:
        said += _compared(comparison, scores, figure, traveller.mean(side), traveller.top)
    elif award := artificial_for(line, side):
        name = _AVERAGES.get(award, f"{award.percent}%")
        said.append(
            "There is no other score to compare it with, so it gets average plus."
            if comparison
            else f"The director gave {pair} {name}."
        )
        said += _artificial(scored, entrant, award, figure, traveller, side)
    if (
        traveller.top
        and comparison
        and comparison.way not in (ComparisonFormula.ALONE, ComparisonFormula.SMALL_GROUP)
    ):
        said.append(
            f"That is {plain(100 * figure / traveller.top)}% of the top of {traveller.top}."
        )
    return said + match_explanations.explain_void_board(scored, entrant, board)


def explain_total(scored: ScoredSession, entrant: EntrantId) -> list[str]:
    if scored.kind.ranks_by_matches:
        return match_explanations.explain_total(scored, entrant)
    total, unit = scored.standings[entrant].total, scored.unit
    if not total.comparable:
        return ["There is nothing to compare yet."]
    said = [f"{amount(total.earned, unit)} from {counted(total.boards, 'board')}."]
    if unit is Unit.IMPS and total.boards != total.full_boards:
        said.append(
            f"Others played {total.full_boards}, so that is scaled up: {signed(total.earned)} × "
            f"{total.full_boards} ÷ {total.boards} = {signed(total.factored)}."
        )
    if total.credit:
        said.append(
            "Each board that the pair did not play counts as that board's average for its "
            f"direction: {amount(total.credit, unit)} in all."
        )
    top = matchpoints.top(scored.field_of[entrant].expected)
    for each in scored.session.adjustments(entrant).values():
        change = f"{signed(fines.worth(each, unit, top, scored.kind))} {unit.words}"
        said.append(f"{fines.described(each).rstrip('.')}. That is {change}.")
    if total.percent is not None:
        out_of = f"{plain(total.score)} out of a possible {total.available}"
        said.append(f"{out_of} is {plain(total.percent)}%.")
    elif len(said) > 1:
        said.append(f"The total is {amount(total.score, unit)}.")
    return said


def _weights(scores: Scores) -> list[str]:
    return written_weights([Fraction(weight) for _, weight in scores])


def _what_it_scored(pair: str, scores: Scores, ruled: bool) -> str:
    if len(scores) > 1:
        parts = zip(_weights(scores), scores, strict=True)
        shares = listed(f"{weight} of {signed(score)}" for weight, (score, _) in parts)
        return f"The director gave {pair} a weighted score: {shares}."
    points = signed(scores[0][0])
    return (
        f"The director gave {pair} a score of {points}."
        if ruled
        else f"{capital(pair)} scored {points}."
    )


def _compared(
    comparison: ScoreComparison, scores: Scores, figure: Fraction, board_mean: Fraction, top: int
) -> Iterator[str]:
    way, weighted = comparison.way, len(scores) > 1
    unit = {
        ComparisonFormula.BUTLER: Unit.IMPS,
        ComparisonFormula.CROSS_IMPS: Unit.IMPS,
        ComparisonFormula.AGGREGATE: Unit.POINTS,
    }.get(way, Unit.MATCHPOINTS)
    if way is not ComparisonFormula.AGGREGATE and any(
        each % 1 for each in comparison.field.values()
    ):
        whose = "Each part" if weighted else "Another table has a weighted score. Each part of that"
        yield f"{whose} counts as its share of one result."
    if way is ComparisonFormula.BUTLER:
        yield _datum(comparison)
    for score in dict.fromkeys(score for score, _ in scores):
        steps = {
            Unit.MATCHPOINTS: _matchpoints(comparison, score, weighted, top),
            Unit.IMPS: _imps(comparison, score, weighted),
            Unit.POINTS: _aggregate(comparison, score, board_mean),
        }[unit]
        yield from [" ".join(steps)] if weighted else steps
    if weighted:
        parts = zip(_weights(scores), scores, strict=True)
        terms = (f"{weight} of {plain(comparison.worth[score])}" for weight, (score, _) in parts)
        yield f"Together, {listed(terms)} make {amount(figure, unit)}."


def _matchpoints(comparison: ScoreComparison, score: int, part: bool, top: int) -> Iterator[str]:
    field, results, expected = comparison.field, comparison.results, comparison.expected
    beaten = sum(weight for other, weight in field.items() if other < score)
    tied, worth = field[score] - 1, comparison.worth[score]
    raw = 2 * beaten + tied
    makes = amount(raw, Unit.MATCHPOINTS)
    if part:
        yield (
            f"A score of {signed(score)} beats {plain(beaten) if beaten else 'none'} of the "
            f"{results} results and is level with {plain(field[score])}, counting itself: "
            f"2 × {plain(beaten)} + {plain(field[score])} − 1 = {makes}."
        )
    elif results == 1:
        yield "There is no other score to compare it with."
    else:
        won, level = (plain(each) if each else "none" for each in (beaten, tied))
        record = f"beat {won} of the other {results - 1} scores and tied with {level}"
        if results == 2 and raw in (0, 1, 2):
            record = f"{('lost to', 'tied with', 'beat')[int(raw)]} the only other score"
        yield f"That {record}. At 2 for a win and 1 for a tie, it makes {makes}."
    if comparison.way is ComparisonFormula.SMALL_GROUP:
        scale = "65% and 55%" if results == 2 else "70%, 60% and 50%"
        yield (
            f"When only {results} scores can be compared, they get {scale} in order, and ties "
            f"share. This one gets {plain(100 * worth / top)}% of the top of {top}: "
            f"{amount(worth, Unit.MATCHPOINTS)}."
        )
    elif results < expected and comparison.way is ComparisonFormula.HAND:
        each = "The line" if expected - results == 1 else f"Each of the {expected - results} lines"
        yield f"{each} that cannot be compared counts as a tie, which makes {plain(worth)}."
    elif results < expected:
        yield (
            f"It is scaled from {counted(results, 'result')} to {expected} by Neuberg's formula: "
            f"({plain(raw)} + 1) × {expected} ÷ {results} − 1 = {plain(worth)}."
        )


def _datum(comparison: ScoreComparison) -> str:
    results, expected, dropped = comparison.results, comparison.expected, comparison.dropped
    how = f"the average of this direction's {counted(results, 'score')}"
    if dropped and results < expected:
        how += f", scaled up to {expected}"
    if dropped:
        how += f", leaving out the {'' if dropped == 1 else f'{dropped} '}highest and lowest"
    datum, mean = signed(imps.datum(comparison.mean)), signed(comparison.mean)
    return f"The datum is {datum}: {how}{'' if mean == datum else f' ({mean}), to the nearest 10'}."


def _imps(comparison: ScoreComparison, score: int, part: bool) -> Iterator[str]:
    worth, results, expected = comparison.worth[score], comparison.results, comparison.expected
    makes = amount(worth, Unit.IMPS)
    if comparison.way is ComparisonFormula.BUTLER:
        margin = score - imps.datum(comparison.mean)
        where = f"{abs(margin)} {'above' if margin > 0 else 'below'}" if margin else "exactly"
        yield f"{signed(score)} is {where} the datum, which is {makes}."
        return
    others = sorted(comparison.field.items(), reverse=True)
    swings = [
        f"{signed(imps.imps(score - other))} against {signed(other)}"
        + ("" if n == 1 else f" (× {plain(n)})")
        for other, n in others
        if other != score
    ]
    if not swings:
        yield "No other score differs from it, so it gets 0 IMPs."
        return
    whole = imps.against_all(score, comparison.field)
    if part:
        yield f"Against all the scores, {signed(score)} makes {amount(whole, Unit.IMPS)}."
    else:
        yield f"In IMPs, {signed(score)} scores {listed(swings)}: {signed(whole)} in all."
    scaling = f"Scaled from {results} results to {expected}, and s" if results < expected else "S"
    sum_ = f"{signed(whole)}{f' × {expected} ÷ {results}' if results < expected else ''}"
    shared = counted(expected - 1, "comparison")
    yield f"{scaling}hared over {shared}: {sum_} ÷ {expected - 1} = {makes}."


def _aggregate(comparison: ScoreComparison, score: int, board_mean: Fraction) -> Iterator[str]:
    if comparison.mean == board_mean:
        yield f"At aggregate, {signed(score)} counts in full."
    else:
        yield (
            f"This group averaged {signed(comparison.mean)}, and the largest {signed(board_mean)}. "
            f"Allowing for the difference, {signed(score)} counts as "
            f"{signed(comparison.worth[score])}."
        )


def _artificial(
    scored: ScoredSession,
    entrant: EntrantId,
    award: Artificial,
    figure: Fraction,
    traveller: Traveller,
    side: Side,
) -> Iterator[str]:
    unit, conventions = scored.unit, scored.conventions
    usual = averages.face_value(award, unit, conventions)
    field, at = scored.field_of[entrant], (entrant, traveller.board)
    level = averages.value_given_form(award, field.form.get(at), unit, conventions)
    makes = amount(figure, unit)
    if unit is Unit.POINTS:
        mean = f"the board's average for this direction, {signed(traveller.mean(side))}"
        margin = f"{plain(abs(usual))} {'above' if usual > 0 else 'below'} " if usual else ""
        yield f"That is {margin}{mean}{f': {makes}' if usual else ''}."
        return
    if level != usual:
        usually, own = (
            f"{plain(100 * each)}%" if unit is Unit.MATCHPOINTS else amount(each, unit)
            for each in (usual, level)
        )
        boards = "the boards it played" + " in this match" * (
            at in swiss_match_boards(field.sections)
        )
        yield f"That is usually {usually}, but the pair averaged {own} on {boards}."
    if unit is Unit.MATCHPOINTS:
        yield f"It gets {plain(100 * level)}% of the top of {traveller.top}: {makes}."
    else:
        yield f"It gets {makes}."
