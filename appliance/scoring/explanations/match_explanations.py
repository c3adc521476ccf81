"""Explains in sentences how a match's figures were reached."""

from collections.abc import Iterator
from fractions import Fraction

from appliance.messages import NO_MESSAGE, Message
from appliance.model.phrases import board_count, listed
from appliance.model.results.entrants import EntrantId
from appliance.model.results.scoring_methods import MatchScoring, Unit
from appliance.model.schedule.matches import BYE, Bye, MatchRulesEdition
from appliance.model.sessions.session import Session
from appliance.scoring.explanations.eights_steps import explain_eights_swing
from appliance.scoring.explanations.phrases import award_name
from appliance.scoring.explanations.swing_steps import explain_swing
from appliance.scoring.figures import amount, percentage, plain
from appliance.scoring.matches import match_totals, void_matches, withdrawals
from appliance.scoring.matches.matches import Indemnity, MatchScore, MatchSideScore
from appliance.scoring.matches.swings import Swing, SwingBasis
from appliance.scoring.rankings import fines
from appliance.scoring.rankings.totals import Total
from appliance.scoring.sessions.scored_session import ScoredSession

NOTES = {
    SwingBasis.ARTIFICIAL: Message("Average awarded"),
    SwingBasis.PARTLY_COMPARED: Message("Not compared at all four tables"),
    SwingBasis.FOULED: Message("Fouled between the tables"),
    SwingBasis.SAME_WAY: Message("Same direction at both tables"),
    SwingBasis.ASSIGNED: Message("Assigned by the director"),
    SwingBasis.VOID_AWARD: Message("Void match"),
    SwingBasis.VOID_AVERAGE: Message("Void match"),
    SwingBasis.CANCELLED: Message("Cancelled"),
    SwingBasis.WITHDRAWN: Message("A team had left"),
}


def entrant_title(session: Session, entrant: EntrantId) -> Message:
    """Returns an entrant's label with any team name, such as `Team 3, Oaks`."""
    label, name = session.entrants[entrant].title, session.terms(entrant).name
    return Message.joined([label, Message.verbatim(name)], ", ")


def outcome_of(scored: ScoredSession, score: MatchScore, entrant: EntrantId) -> Message:
    """Returns a match's outcome for one side, such as `+14 IMPs: 16–4 VPs`."""
    own, other = score.sides_for(entrant)
    if own.cancelled:
        return Message("Cancelled: a team left before half-way")
    if own.points is None:
        return Message("Not scored") if score.finished else Message("Not scored yet")
    unit = scored.ranking_unit
    points = amount(own.points, unit)
    if not unit.signed and other.points is not None:
        points = Message(
            "{own}–{other} {unit}",
            own=plain(own.points),
            other=plain(other.points),
            unit=unit.words,
        )
    if own.indemnity:
        leaver = scored.session.entrants[own.indemnity.leaver].with_article
        # Translators: {team} is "team 3". {points} is such as "12–8 VPs".
        return Message("Awarded, as {team} left: {points}", team=leaver, points=points)
    if own.missed:
        return Message("Void match: {points}", points=points)
    if own.awarded is not None:
        return Message("Awarded {percent}%: {points}", percent=own.awarded, points=points)
    if unit is Unit.VPS and own.margin is not None:
        in_imps = scored.session.rules.match_scoring is not None
        margin = amount(own.margin, Unit.IMPS) if in_imps else percentage(own.margin)
        points = Message("{margin}: {points}", margin=margin, points=points)
    if own.boards == len(own.swings):
        return points

    if score.finished:
        # Translators: As in "+14 IMPs, on 6 boards of 8".
        return Message(
            "{points}, on {boards} of {due}",
            points=points,
            boards=board_count(own.boards),
            due=len(own.swings),
        )
    return Message(
        "{points}, after {boards} of {due}",
        points=points,
        boards=board_count(own.boards),
        due=len(own.swings),
    )


def note_on(own: MatchSideScore, swing: Swing) -> Message:
    """Says what a board counts as for one side, if that does not come from its scores."""
    if swing.basis in (SwingBasis.VOID_AWARD, SwingBasis.VOID_AVERAGE):
        percent = own.awarded if swing.basis is SwingBasis.VOID_AWARD else None
        award = award_name(percent or void_matches.LEVEL)
        # Translators: As in "Void match: counts as average plus".
        return Message("{note}: counts as {award}", note=NOTES[swing.basis], award=award)
    return NOTES.get(swing.basis, NO_MESSAGE)


def explain_total(scored: ScoredSession, entrant: EntrantId) -> list[Message]:
    """Returns the steps from a contestant's matches, byes and adjustments to its total."""
    session, total = scored.session, scored.standings[entrant].total
    section, own = session.section_of[entrant], scored.matches_of(entrant)
    if entrant in withdrawals.cancelled_teams(section.layout):
        return [Message("It left before half-way, so all of its matches are cancelled.")]
    if not total.comparable:
        return [Message("No match has been scored yet.")]
    played = sum(each.sides_for(entrant)[0].points is not None for each in own)
    steps = _earned(total, played)
    if total.run:
        steps = [
            Message("In a knock-out, a team is placed by the round that it reached."),
            Message("Over all its boards it has {amount}.", amount=amount(total.score, total.unit)),
        ]
    is_wbf_scale = session.rules.matches in (MatchScoring.DISCRETE, MatchScoring.CONTINUOUS)
    if is_wbf_scale and session.rules.vp_multiple > 1:
        steps.append(
            Message(
                "With four tables, a match’s VPs are on the scale for {times} times its boards.",
                times=session.rules.vp_multiple,
            )
        )
    steps += [sentence for each in own for sentence in _not_played(scored, each, entrant)]
    if (scale := total.match_scale or Fraction(1)) != 1:
        steps.append(_scaled_up(total, scale))
    steps += [_bye(scored, each) for each in section.layout.byes if each.entrant == entrant]
    for each in session.adjustments(entrant).values():
        steps.append(fines.as_sentence(fines.restated(each, total.unit, scored.kind)))
    if gained := match_totals.from_opponents_fines(session, entrant):
        steps.append(
            Message(
                "The other team’s fines and adjustments change its lead by {amount}.",
                amount=amount(gained, total.unit),
            )
        )
    if not scored.standings[entrant].competing and entrant in withdrawals.missed_over_half(section):
        steps.append(Message("It missed more than half of its boards, so it takes no place."))
    return steps


def explain_void_board(scored: ScoredSession, entrant: EntrantId, board: int) -> list[Message]:
    """For a Swiss pair, says that a board does not count as it stands because its match is void."""
    for score in (each for each in scored.matches_of(entrant) if board in each.match.boards):
        if (own := score.sides_for(entrant)[0]).missed:
            awards = _void_awards(own)
            return [
                Message("But the match is void, so it counts instead as {awards}.", awards=awards)
            ]
    return []


def explain_board(scored: ScoredSession, entrant: EntrantId, board: int) -> list[Message]:
    """Explains a board's figure for a team, or for either of its pairs."""
    layout = scored.session.section_of[entrant].layout
    (team,), name = layout.plays_for(entrant), scored.standing_for(entrant).entrant.with_article
    for score in scored.matches_of(team):
        for swing in score.sides_for(team)[0].swings:
            if swing.board == board:
                whole_match = list(_not_played(scored, score, team))
                if swing.parts and not whole_match:
                    return list(explain_eights_swing(swing, name, scored.session.rules))
                return [*explain_swing(swing, name, scored.unit), *whole_match]
    return [Message("This board is not in any match of {team}’s, so it does not count.", team=name)]


def _earned(total: Total, played: int) -> list[Message]:
    matches = Message.plural("{count} match", "{count} matches", count=played)
    earned = amount(total.earned, total.unit)
    if total.score == total.earned:
        # Translators: As in "45 VPs from 3 matches."
        return [Message("{amount} from {matches}.", amount=earned, matches=matches)]
    return [
        Message("The total is {amount}.", amount=amount(total.score, total.unit)),
        Message("It starts with {amount} from {matches}.", amount=earned, matches=matches),
    ]


def _scaled_up(total: Total, scale: Fraction) -> Message:
    earned, scaled = amount(total.earned, total.unit), amount(total.factored, total.unit)
    ratio = Message.verbatim(f"× {scale.numerator} ÷ {scale.denominator} =")
    working = Message.joined([earned, ratio, scaled])
    if total.unit is Unit.VPS:
        return Message(
            "Others played more matches, so that is scaled up: {working}.", working=working
        )
    return Message("Others played more boards, so that is scaled up: {working}.", working=working)


def _bye(scored: ScoredSession, bye: Bye) -> Message:
    edition = scored.session.sections[0].layout.edition
    worth = match_totals.bye_worth(bye, scored.session.rules, edition)

    if bye.half:
        return Message(
            "The half of round {round} with no opponents is a void match, worth {amount}.",
            round=bye.round,
            amount=amount(worth, scored.ranking_unit),
        )
    if bye.percent == BYE:
        return Message(
            "The bye in round {round} is worth {amount}.",
            round=bye.round,
            amount=amount(worth, scored.ranking_unit),
        )
    if edition is MatchRulesEdition.FIRST:
        return Message(
            "Missing round {round} is worth {amount}.",
            round=bye.round,
            amount=amount(worth, scored.ranking_unit),
        )
    return Message(
        "Round {round} was missed. It counts as a void match, worth {amount}.",
        round=bye.round,
        amount=amount(worth, scored.ranking_unit),
    )


def _not_played(scored: ScoredSession, score: MatchScore, entrant: EntrantId) -> Iterator[Message]:
    """Says how a match was scored, if that was not from its boards."""
    own, other = score.sides_for(entrant)
    opponents, unit = scored.session.entrants[other.entrant].with_article, scored.ranking_unit
    if own.cancelled:
        yield Message(
            "The match against {opponents} is cancelled, because they left before half-way.",
            opponents=opponents,
        )
    if own.points is None or not (own.missed or own.indemnity):
        return

    if own.missed and own.void:
        # Translators: {awards} is "average plus on 3 boards". {amount} is "12 VPs".
        yield Message(
            "The match against {opponents} was made void. It counts as {awards}: {amount}.",
            awards=_void_awards(own),
            opponents=opponents,
            amount=amount(own.points, unit),
        )
    elif own.missed:
        yield Message(
            "The match against {opponents} is void, as under half of it could be played. It "
            "counts as {awards}: {amount}.",
            awards=_void_awards(own),
            opponents=opponents,
            amount=amount(own.points, unit),
        )
    elif own.indemnity and own.indemnity.leaver == entrant:
        yield Message(
            "The match against {opponents} was missed. It is worth the converse of their award: "
            "{amount}.",
            opponents=opponents,
            amount=amount(own.points, unit),
        )
    elif own.indemnity:
        yield Message(
            "The match against {opponents} is awarded, because they left after half-way. It is "
            "worth {award}: {amount}.",
            award=_indemnity(own.indemnity, own.points, unit),
            opponents=opponents,
            amount=amount(own.points, unit),
        )


def _void_awards(own: MatchSideScore) -> Message:
    awarded = sum(each.basis is SwingBasis.VOID_AWARD for each in own.swings)
    if own.awarded == void_matches.LEVEL:
        awarded = len(own.swings)
    award, boards = award_name(own.awarded or void_matches.LEVEL), board_count(awarded)
    if rest := len(own.swings) - awarded:
        # Translators: As in "average plus on 3 boards and an average on 5".
        return Message(
            "{award} on {boards} and an average on {rest}", award=award, boards=boards, rest=rest
        )
    return Message("{award} on {boards}", award=award, boards=boards)


def _indemnity(figures: Indemnity, points: Fraction, unit: Unit) -> Message:
    """Says how the award for a match that the opponents left was chosen."""
    if unit is Unit.VPS:
        least = Message("60% of the VPs")
    else:
        least = Message.plural(
            "average plus on up to {count} board",
            "average plus on up to {count} boards",
            count=withdrawals.BOARDS_AT_AVERAGE_PLUS,
        )
    named = (
        (Message("this team’s own average"), figures.own_average),
        # Translators: The score that is left when the other team has its own average.
        (Message("the converse of theirs"), figures.converse),
        (least, figures.least),
    )
    known = [(name, figure) for name, figure in named if figure is not None]
    if len(known) == 1:
        return least
    choices = listed(
        Message("{choice} ({amount})", choice=name, amount=amount(figure, unit))
        for name, figure in known
    )
    if points == max(figure for _, figure in known):
        # Translators: This follows "It is worth". {choices} is a list.
        return Message("the best of {choices}", choices=choices)
    return Message("the best of {choices}, rounded up", choices=choices)
