"""Drawing each round of a Swiss."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.contests import contest_set_up
from appliance.club.core import editable
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.core.session_state import SessionState
from appliance.club.members import seeding
from appliance.club.seating import stationary_players
from appliance.errors import ConflictError, ForbiddenError, NotFoundError
from appliance.messages import Message
from appliance.model.access import playing_director
from appliance.model.access.team_secrecy import unfinished_matches
from appliance.model.event_kinds.mechanisms import MovementSource
from appliance.model.phrases import board_count, board_ranges, round_count
from appliance.model.results.entrants import EntrantId
from appliance.model.schedule.contest_movement import OddTeam, OneRoundTriangles, Swiss
from appliance.model.sessions.section import Section
from appliance.model.sessions.session import Session
from appliance.movements.contests import swiss_pairing, swiss_rounds, triangles
from appliance.movements.contests.swiss_rounds import DrawnGroup
from appliance.scoring.matches import match_values


class SwissDraw(NamedTuple):
    """A round's matches, best first, and what is done about an odd number."""

    meetings: list[DrawnGroup]
    odd_team: OddTeam | None


def section_of(state: SessionState) -> Section:
    """Returns the only section of a Swiss, and refuses any other kind of event."""
    if state.session.rules.kind.movement_source is not MovementSource.SWISS_DRAW:
        raise ConflictError(Message("Only a Swiss has a draw."))
    return state.session.sections[0]


def settings_of(state: SessionState) -> Swiss:
    """Returns the Swiss's settings, or defaults if the director has chosen none.

    The defaults are about six boards a round, and too few rounds to force a rematch.
    """
    layout, boards = section_of(state).layout, state.session.rules.boards
    rounds = max(2, min(round(boards / 6), (len(layout.contestants) + 1) // 2))
    length = max(1, min(12, round(boards / rounds)))
    usual = Swiss(rounds, length, one_round_triangles=OneRoundTriangles.IN_PLACE_OF_BYES)
    return layout.swiss or usual


@use_case
def save_settings(
    work: UnitOfWork,
    session_id: str,
    wanted: Swiss,
    one_round_triangles: OneRoundTriangles | None,
    version: str | None = None,
) -> str:
    """Saves the Swiss's settings, except who has withdrawn. Returns the action's id.

    A caller that says nothing of one-round triangles keeps what was saved, or else gets none.
    """
    state = work.open_session_state(session_id)
    layout, old = section_of(state).layout, settings_of(state)
    saved = (layout.swiss or wanted).one_round_triangles
    wanted = replace(wanted, one_round_triangles=one_round_triangles or saved)
    wanted = editable.swiss(work.club, state.session, old).merged(wanted, version)
    if layout.plan and wanted.boards_per_round != old.boards_per_round:
        raise ConflictError(
            Message(
                "Round 1 was drawn with {boards}, and every round has the same.",
                boards=board_count(old.boards_per_round),
            ),
            field="boards_per_round",
        )
    if not {*wanted.stationary} <= {each.id for each in layout.entrants}:
        raise NotFoundError(Message("That pair is not in this session."), field="stationary")
    swiss_rounds.require_possible(wanted, layout)
    layout = swiss_rounds.with_settings(layout, replace(wanted, withdrawn=old.withdrawn))
    # Translators: As in "7 rounds of 4", where 4 is the number of boards in a round.
    why = Message(
        "Set the Swiss to {rounds} of {boards}",
        rounds=round_count(wanted.rounds),
        boards=wanted.boards_per_round,
    )
    return contest_set_up.change_layout(work, session_id, layout, why)


def scores_for_draw(state: SessionState) -> dict[EntrantId, Fraction]:
    """Returns the scores by which the next round is drawn.

    An unfinished match counts as a draw. At teams its score so far is still a secret.
    """
    scored, rules = state.scored, state.session.rules
    scores = {id: row.score for id, row in scored.standings.items()}
    for each in scored.matches:
        for side_score in each.side_scores:
            if not each.finished and (rules.kind.keeps_results_secret or side_score.points is None):
                level = match_values.award_worth(50, len(side_score.swings), rules, each.match.half)
                scores[side_score.entrant] += level - (side_score.points or 0)
    return scores


def scores_to_show(copy: ConsoleCopy) -> dict[EntrantId, Fraction]:
    """Returns the scores to show beside a draw: none before round 2, or while boards are hidden."""
    is_first_round = swiss_rounds.next_round(section_of(copy).layout) <= 1
    return {} if is_first_round or copy.session.has_hidden_results else scores_for_draw(copy)


def unfinished_match_notes(copy: ConsoleCopy, meetings: list[DrawnGroup]) -> list[Message]:
    """Says how each unfinished match of those in a draw was counted for it."""
    section, notes = section_of(copy), []
    layout, unfinished = section.layout, unfinished_matches(section)
    for match in layout.matches:
        if match.key not in unfinished or not any(match.one in each for each in meetings):
            continue
        one, other = layout.by_id[match.one].title, layout.by_id[match.other].label
        if copy.session.rules.kind.keeps_results_secret:
            # Translators: The first draw is the pairing, and the second is a tied match.
            note = Message(
                "{one} v {other} is not finished. For this draw it counts as a draw.",
                one=one,
                other=other,
            )
        else:
            note = Message(
                "{one} v {other} is not finished. For this draw it counts as it stands.",
                one=one,
                other=other,
            )
        notes.append(note)
    return notes


def odd_team_options(state: SessionState) -> list[OddTeam]:
    """Returns what can be done about an odd number in the next round. It is empty if even."""
    layout, settings = section_of(state).layout, settings_of(state)
    entrants = len(swiss_rounds.to_draw(layout, settings))
    if entrants % 2 == 0:
        return []
    possible = triangles.possible(layout, settings, swiss_rounds.next_round(layout))
    return possible if entrants > 1 else [OddTeam.BYE]


def triangle_notes(state: SessionState, draw: SwissDraw) -> list[Message]:
    """Says which boards a draw's triangle needs, and warns if it leads to a rematch."""
    meetings, triangle = draw
    if triangle is None or triangle is OddTeam.BYE:
        return []
    layout, settings = section_of(state).layout, settings_of(state)
    extra = triangles.extra_boards(layout, settings, triangle)
    if triangle is OddTeam.ONE_ROUND_TRIANGLE:
        how = Message(
            "Each team plays {boards} against each of the other two.",
            boards=board_count(len(extra)),
        )
    else:
        how = Message("Each team plays a whole match against each of the other two.")
    notes = [how, Message("Put out {boards} as well.", boards=board_ranges(extra))]
    round = swiss_rounds.next_round(layout)
    if triangles.forces_rematch(layout, settings, round, meetings, triangle):
        notes.append(Message("With this triangle, some teams are likely to meet twice."))
    return notes


def propose(
    club: Club, session_id: str, seeded: bool, shuffle: int, odd_team: OddTeam | None = None
) -> SwissDraw:
    """Returns a draw for the next round. Nothing is saved.

    Unless `odd_team` can be done, the Swiss's settings decide between a triangle and a bye.

    Ties go by lot, which is the same every time for one `shuffle`. A fair draw counts every result,
    even those hidden from a playing director, and the whole room is about to see it. So it waits
    only until the director's own table has finished.
    """
    state = club.session_state(session_id)
    layout, settings = section_of(state).layout, settings_of(state)
    _require_round_to_draw(state)
    _require_director_finished(state.session)
    entrants = swiss_rounds.to_draw(layout, settings)
    if seeded and not layout.plan:
        ranked = _top_half_against_bottom(seeding.strongest_first(club, state.session, entrants))
    else:
        Random(f"{state.session.details.key}/{shuffle}").shuffle(entrants)
        ranked = sorted(entrants, key=scores_for_draw(state).__getitem__, reverse=True)
    met = {frozenset(each.sides) for each in layout.matches}
    rested = swiss_rounds.had_bye_or_triangle(layout)
    options = odd_team_options(state)
    chosen = odd_team if odd_team in options else None
    if len(options) > 1 and chosen is not OddTeam.BYE and (chosen or settings.triangles):
        in_halves = {side for each in layout.matches if each.half for side in each.sides}
        meetings = swiss_pairing.draw(ranked, met, rested | in_halves, triangle=True)
        round = swiss_rounds.next_round(layout)
        if triangle := chosen or triangles.usual(layout, settings, round, meetings):
            return SwissDraw(meetings, triangle)
    return SwissDraw(swiss_pairing.draw(ranked, met, rested), OddTeam.BYE if options else None)


@use_case
def save_draw(work: UnitOfWork, session_id: str, round: int, draw: SwissDraw) -> str:
    """Saves a round's draw, for the phones and the display. Returns the action's id.

    A triangle whose length is not given has the one that the Swiss's settings prefer.
    """
    state = work.open_session_state(session_id)
    layout = section_of(state).layout
    if round != swiss_rounds.next_round(layout):
        raise ConflictError(
            Message("Round {round} is not the next to be drawn. Nothing was changed.", round=round)
        )
    _require_round_to_draw(state)
    settings, (meetings, triangle) = settings_of(state), draw
    if triangle is None and any(len(each) == 3 for each in meetings):
        swiss_rounds.require_everybody(layout, settings, meetings)
        triangle = triangles.usual(layout, settings, round, meetings)
    remembered = stationary_players.entrants(work.club, state.session, section_of(state))
    seating = replace(settings, stationary=(*settings.stationary, *remembered))
    drawn = swiss_rounds.with_round(
        layout, seating, meetings, triangle or OddTeam.TWO_ROUND_TRIANGLE
    )
    # The layout goes into the session's file, which must not say who is stationary.
    drawn = replace(drawn, swiss=settings)
    return contest_set_up.change_layout(
        work,
        session_id,
        drawn,
        # Translators: The Swiss pairings for that round were made.
        Message("Drew round {round}", round=round),
    )


@use_case
def add_entrant(work: UnitOfWork, session_id: str) -> str:
    """Adds one more entrant from the next round, and returns the action's id."""
    state = work.open_session_state(session_id)
    section, kind, settings = section_of(state), state.session.rules.kind, settings_of(state)
    _require_round_to_draw(state)
    size = len(section.layout.contestants) + 1
    larger = contest_set_up.layout_without_movement(work.club, section, kind, size)
    larger = contest_set_up.on_own_tables(work.club, state, larger)
    larger = replace(larger, swiss=section.layout.swiss)
    if section.layout.plan:
        larger = swiss_rounds.with_late_entrant(section.layout, larger, settings)
    return contest_set_up.change_layout(
        work,
        session_id,
        larger,
        Message("Added {entrant}", entrant=kind.contestant.numbered([size])),
    )


def _require_round_to_draw(state: SessionState) -> None:
    rounds = settings_of(state).rounds
    if swiss_rounds.next_round(section_of(state).layout) > rounds:
        raise ConflictError(
            Message.plural(
                "All {count} round has been drawn.",
                "All {count} rounds have been drawn.",
                count=rounds,
            )
        )


def _require_director_finished(session: Session) -> None:
    if session.closed or not (session.results and playing_director.is_playing(session)):
        return
    pair = playing_director.pair_of(session)
    if pair is None:
        raise ForbiddenError(
            Message("The draw goes by results that are hidden. Say which pair is yours.")
        )
    if playing_director.unfinished_sittings(session, pair):
        raise ForbiddenError(
            Message(
                "The draw goes by boards that you have yet to play. Finish your own match first."
            )
        )


def _top_half_against_bottom(seeds: list[EntrantId]) -> list[EntrantId]:
    """Orders the seeds so that, when neighbours meet, the top half plays the bottom half."""
    half = len(seeds) // 2
    matches = zip(seeds[:half], seeds[half : 2 * half], strict=True)
    return [entrant for match in matches for entrant in match] + seeds[2 * half :]
