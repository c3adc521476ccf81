"""Explains a board's figure or a total, in sentences that a player can check by hand."""

from collections.abc import Iterator
from fractions import Fraction

from appliance.bridge.seats import Side
from appliance.messages import Message
from appliance.model.phrases import board_count
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import Artificial
from appliance.model.results.result import Scores
from appliance.model.results.scoring_methods import Unit
from appliance.scoring.boards import averages, matchpoints
from appliance.scoring.boards.comparisons import ComparisonFormula
from appliance.scoring.boards.fields import artificial_for, swiss_match_boards
from appliance.scoring.boards.travellers import Traveller
from appliance.scoring.explanations import match_explanations
from appliance.scoring.explanations.comparison_steps import explain_comparison
from appliance.scoring.explanations.phrases import award_name, weighted_parts
from appliance.scoring.figures import amount, percentage, plain, rounded_share, signed
from appliance.scoring.rankings import fines
from appliance.scoring.sessions.scored_session import ScoredSession


def explain_board(scored: ScoredSession, entrant: EntrantId, board: int) -> list[Message]:
    """Returns the steps from an entrant's result on a board to its figure."""
    if not scored.kind.has_travellers:
        return match_explanations.explain_board(scored, entrant, board)
    traveller, line, side = scored.line(entrant, board)
    pair, scores = scored.session.entrants[entrant].with_article, line.result.scores(side)
    earned = scored.field_of[entrant].earned.get(entrant, ())
    figure = next((each for each, on in earned if on is traveller), None)
    if figure is None:
        return [
            Message(
                "{pair} did not play this board, and is ranked on its others.",
                pair=Message.capitalised(pair),
            )
        ]

    steps, top = [], traveller.top
    comparison = traveller.comparisons[side, line.group] if scores else None
    if comparison:
        steps.append(_what_it_scored(pair, scores, line.result.ruled))
        if line.result.split:
            steps.append(
                Message("Its opponents were given a different score, so the two need not balance.")
            )
        if traveller.fouled:
            steps.append(
                Message(
                    "The board was fouled. This result is compared only with group {group}.",
                    group=line.group,
                )
            )
    if comparison and comparison.formula is not ComparisonFormula.ALONE:
        steps += explain_comparison(comparison, scores, figure, traveller.mean(side), top)
        if top and comparison.formula is not ComparisonFormula.SMALL_GROUP:
            percent = plain(rounded_share(100 * figure / top))
            steps.append(
                Message("That is {percent}% of the top of {top}.", percent=percent, top=top)
            )
    elif award := artificial_for(line, side):
        if comparison:
            steps.append(
                Message("There is no other score to compare it with, so it gets average plus.")
            )
        else:
            name = award_name(award.percent)
            steps.append(Message("The director gave {pair} {award}.", pair=pair, award=name))
        steps += _artificial(scored, entrant, award, figure, traveller, side)
    return steps + match_explanations.explain_void_board(scored, entrant, board)


def explain_total(scored: ScoredSession, entrant: EntrantId) -> list[Message]:
    """Returns the steps from an entrant's boards or matches to its total."""
    if scored.kind.ranks_by_matches:
        return match_explanations.explain_total(scored, entrant)
    total, unit = scored.standings[entrant].total, scored.unit
    if not total.comparable:
        return [Message("There is nothing to compare yet.")]
    boards = board_count(total.boards)
    # Translators: As in "130 matchpoints from 24 boards."
    steps = [Message("{amount} from {boards}.", amount=amount(total.earned, unit), boards=boards)]
    if unit is Unit.IMPS and total.boards != total.full_boards:
        steps.append(
            # Translators: {most} and {played} are numbers of boards.
            Message(
                "Others played {most}, so that is scaled up: {earned} × {most} ÷ {played} = "
                "{scaled}.",
                most=total.full_boards,
                earned=signed(total.earned),
                played=total.boards,
                scaled=signed(total.factored),
            )
        )
    if total.credit:
        steps.append(
            Message(
                "Each board that the pair did not play counts as that board's average for its "
                "direction: {amount} in all.",
                amount=amount(total.credit, unit),
            )
        )
    top = matchpoints.top(scored.field_of[entrant].expected)
    for each in scored.session.adjustments(entrant).values():
        change = signed(fines.worth(each, unit, top, scored.kind))
        worth = Message("That is {amount}.", amount=unit.counted(change))
        steps.append(Message.joined([fines.as_sentence(each), worth]))
    if total.percent is not None:
        steps.append(
            Message(
                "{score} out of a possible {available} is {percent}%.",
                score=plain(total.score),
                available=total.available,
                percent=plain(total.percent),
            )
        )
    elif len(steps) > 1:
        steps.append(Message("The total is {amount}.", amount=amount(total.score, unit)))
    return steps


def _what_it_scored(pair: Message, scores: Scores, ruled: bool) -> Message:
    if len(scores) > 1:
        return Message(
            "The director gave {pair} a weighted score: {parts}.",
            pair=pair,
            parts=weighted_parts(scores),
        )
    score = signed(scores[0][0])
    if ruled:
        return Message("The director gave {pair} a score of {score}.", pair=pair, score=score)
    return Message("{pair} scored {score}.", pair=Message.capitalised(pair), score=score)


def _artificial(
    scored: ScoredSession,
    entrant: EntrantId,
    award: Artificial,
    figure: Fraction,
    traveller: Traveller,
    side: Side,
) -> Iterator[Message]:
    """Yields the steps from an artificial score to its figure."""
    unit, conventions = scored.unit, scored.conventions
    usual = averages.face_value(award, unit, conventions)
    if unit is Unit.POINTS:
        yield _against_board_average(usual, traveller.mean(side), figure)
        return
    field, at = scored.field_of[entrant], (entrant, traveller.board)
    given = averages.value_given_form(award, field.form.get(at), unit, conventions)
    if given != usual:
        if at in swiss_match_boards(field.sections):
            yield Message(
                "That is usually {usual}, but the pair averaged {own} on the boards it played in "
                "this match.",
                usual=_level(usual, unit),
                own=_level(given, unit),
            )
        else:
            # Translators: {usual} and {own} are such as "60%" or "+2 IMPs".
            yield Message(
                "That is usually {usual}, but the pair averaged {own} on the boards it played.",
                usual=_level(usual, unit),
                own=_level(given, unit),
            )
    if unit is Unit.MATCHPOINTS:
        yield Message(
            "It gets {percent}% of the top of {top}: {amount}.",
            percent=plain(100 * given),
            top=traveller.top,
            amount=amount(figure, unit),
        )
    else:
        yield Message("It gets {amount}.", amount=amount(figure, unit))


def _level(value: Fraction, unit: Unit) -> Message:
    """Formats an award's value or a pair's form. At matchpoints it is a share of the top."""
    return percentage(100 * value) if unit is Unit.MATCHPOINTS else amount(value, unit)


def _against_board_average(margin: Fraction, mean: Fraction, figure: Fraction) -> Message:
    """Says what an artificial score is worth at aggregate."""
    if not margin:
        return Message("That is the board's average for this direction, {mean}.", mean=signed(mean))

    if margin > 0:
        return Message(
            "That is {margin} above the board's average for this direction, {mean}: {amount}.",
            margin=plain(abs(margin)),
            mean=signed(mean),
            amount=amount(figure, Unit.POINTS),
        )
    return Message(
        "That is {margin} below the board's average for this direction, {mean}: {amount}.",
        margin=plain(abs(margin)),
        mean=signed(mean),
        amount=amount(figure, Unit.POINTS),
    )
