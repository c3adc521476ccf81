"""Records that a team, or a Swiss pair, is late or has left, and says first what that will do."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.club.contests import contest_set_up, swiss_draw
from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.core.session_state import SessionState
from appliance.errors import ConflictError, InvalidError, NotFoundError
from appliance.messages import Message
from appliance.model.access.team_secrecy import board_comparison, unfinished_matches
from appliance.model.event_kinds.mechanisms import MovementSource
from appliance.model.results.entrants import EntrantId
from appliance.model.results.result import board_of
from appliance.model.results.scoring_methods import Unit
from appliance.model.schedule.matches import Match, MatchRulesEdition, Withdrawal
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.rules import Rules
from appliance.model.sessions.session import Section
from appliance.model.sessions.verbs import Verb
from appliance.model.text import capital, counted, numbered, spanned
from appliance.movements.contests.absences import for_absence
from appliance.scoring.figures import amount, plain
from appliance.scoring.matches import void_matches, withdrawals
from appliance.scoring.publication import number_order


@use_case
def record_absence(
    work: UnitOfWork, session_id: str, entrant: EntrantId, first: int, last: int | None
) -> str:
    """Records that an entrant misses some rounds, and returns the action's id.

    It gets average minus, and its opponents average plus, on each board that it misses. With no
    `last` round it has withdrawn, and a Swiss draws it no more.
    """
    state = work.open_session_state(session_id)
    before, after = contest_set_up.section_of(state), _with_absence(state, entrant, first, last)
    revisions = [
        state.revise(before, RecordKind.RESULT, play, each)
        for play, each in after.results.items()
        if each != before.results.get(play)
    ]
    if after.layout != before.layout:
        revisions.append(state.revise(before, RecordKind.LAYOUT, "", after.layout))
    name = capital(before.layout.by_id[entrant].label)
    if last:
        rounds = spanned("round", range(first, last + 1))
        why = Message("{entrant} missed {rounds}", entrant=name, rounds=rounds)
    else:
        why = Message("{entrant} withdrew", entrant=name)
    work.notify()
    return work.record(session_id, DIRECTOR, Verb.CONTEST, why, *revisions)


def preview(state: SessionState, entrant: EntrantId, first: int, last: int | None) -> list[str]:
    """Says in sentences what `record_absence` would do. None depends on anybody's score."""
    before, after = contest_set_up.section_of(state), _with_absence(state, entrant, first, last)
    layout, rules = after.layout, state.session.rules
    name = capital(layout.by_id[entrant].label)
    said = []
    if before.layout.edition is not layout.edition:
        said.append(
            "This session was begun with an older Trickbox. Saving scores all of its matches by "
            "today’s rules."
        )
    if not layout.plan:
        return [f"{name} is left out of every draw."]
    if Withdrawal(entrant, cancelled=True) in layout.withdrawals:
        done, boards = _progress(before, entrant)
        return [
            *said,
            f"{name} leaves before half-way: {done} of its {counted(boards, 'board')} "
            f"{'has' if done == 1 else 'have'} been played at both tables. So all of its matches "
            "are cancelled, with any results so far, and it takes no place.",
            "Whoever is due to meet it sits out. At the end, any team that has played less than "
            "the others is scaled up.",
        ]
    if last is None and _has_finished_a_match(before, entrant):
        said.append(f"The matches that {layout.by_id[entrant].label} has finished stand.")
    said += _effects_on_matches(before, after, entrant, rules)
    if last is None and layout.plan.to_draw:
        worth = void_matches.worth(void_matches.MINUS, layout.plan.boards_per_round, rules)
        said.append(
            f"It is left out of later draws, and gets {amount(worth, rules.unit)} for each round."
        )
    if entrant in withdrawals.missed_over_half(after):
        said.append(f"{name} misses more than half of its boards, so it takes no place.")
    return said


def _with_absence(state: SessionState, entrant: EntrantId, first: int, last: int | None) -> Section:
    """Returns the section as it would be with that absence, or refuses."""
    section, kind = contest_set_up.section_of(state), state.session.rules.kind
    layout = section.layout
    if not kind.ranks_by_matches:
        raise ConflictError(
            Message("An individual cannot go on a player short. Put in a substitute.")
        )
    if entrant not in {each.id for each in layout.contestants}:
        raise NotFoundError(
            Message("That {noun} is not in this session.", noun=kind.noun), field="entrant"
        )
    if first < 1 or (last is not None and last < first):
        raise InvalidError(
            Message("The last round missed cannot be before the first."), field="last"
        )
    name = capital(layout.by_id[entrant].label)
    if entrant in layout.withdrawn and layout.edition is MatchRulesEdition.CURRENT:
        raise ConflictError(Message("{name} has already left.", name=name))
    given = {each.key: each for each in for_absence(section, entrant, first, last)}
    is_drawn = kind.movement_source is MovementSource.SWISS_DRAW
    leaves_swiss = last is None and is_drawn
    # Cancelling the only match of a head to head would leave no result at all.
    may_cancel = last is None and not is_drawn and len(layout.contestants) > 2
    early = may_cancel and _is_before_half_way(section, entrant)
    # An absence that an older edition scored can be recorded again, to have it scored afresh.
    pairs = {*layout.pairs_of(entrant)}
    rescores = layout.edition is not MatchRulesEdition.CURRENT and any(
        not each.played and pairs & {each.ns, each.ew} for each in section.results.values()
    )
    if not (given or leaves_swiss or early or rescores):
        raise ConflictError(Message("{name} has no boards still to play then.", name=name))

    layout = replace(layout, edition=MatchRulesEdition.CURRENT)
    after = replace(section, layout=layout, results={**section.results, **given})
    if leaves_swiss:
        old = swiss_draw.settings_of(state)
        withdrawn = tuple(dict.fromkeys((*old.withdrawn, entrant)))
        layout = replace(layout, swiss=replace(old, withdrawn=withdrawn))
    elif last is None:
        layout = replace(layout, withdrawals=(*layout.withdrawals, Withdrawal(entrant, early)))
    return replace(after, layout=layout)


def _is_before_half_way(section: Section, team: EntrantId) -> bool:
    done, boards = _progress(section, team)
    return 2 * done < boards


def _progress(section: Section, team: EntrantId) -> tuple[int, int]:
    """Returns how many of a team's boards are over at both tables, and how many it has in all.

    A board that only one table has played cannot be scored. An award for a round that the team
    never reached does not count, and nor does a match that has been cancelled.
    """
    layout = section.layout
    reached = max(section.last_round_played.get(each, 0) for each in layout.pairs_of(team))
    cancelled = {each.entrant for each in layout.withdrawals if each.cancelled}
    boards, unplayed = set(), set()
    for play, at in (layout.plan.plays if layout.plan else {}).items():
        _, teams = board = board_comparison(layout, board_of(play), *at.entrants)
        if team in teams and cancelled.isdisjoint(teams):
            boards.add(board)
            if at.round > reached or section.is_due(play):
                unplayed.add(board)
    return len(boards - unplayed), len(boards)


def _has_finished_a_match(section: Section, entrant: EntrantId) -> bool:
    layout, owed = section.layout, unfinished_matches(section)
    played = {
        board_comparison(layout, e.board, e.ns, e.ew) for e in section.results.values() if e.played
    }
    return any(
        (board, frozenset(match.sides)) in played
        for match in layout.matches
        if entrant in match.sides and match.key not in owed
        for board in match.boards
    )


def _effects_on_matches(
    before: Section, after: Section, entrant: EntrantId, rules: Rules
) -> Iterator[str]:
    layout = after.layout
    unplayed = {play: each for play, each in after.results.items() if not each.played}
    lost = {play: board_comparison(layout, e.board, e.ns, e.ew) for play, e in unplayed.items()}
    newly = {lost[play][1] for play in unplayed if unplayed[play] != before.results.get(play)}
    is_awarded = entrant in {each.entrant for each in layout.withdrawals}
    is_awarded = is_awarded and withdrawals.is_all_play_all(layout)
    awarded = []
    for match in (each for each in layout.matches if frozenset(each.sides) in newly):
        sides = frozenset(match.sides)
        boards = sum((board, sides) in lost.values() for board in match.boards)
        (other,) = (layout.by_id[each] for each in sides - {entrant})
        if 2 * boards <= len(match.boards):
            yield from [
                f"Against {other.label} it gets average minus on {counted(boards, 'board')}, and "
                "they get average plus."
            ] * bool(boards)
        elif is_awarded:
            awarded.append(other.number)
        else:
            yield f"Its match against {other.label} is void, and it {_void_score(match, rules)}."
    if awarded:
        most = withdrawals.BOARDS_AT_AVERAGE_PLUS
        least = "60% of the VPs" if rules.unit is Unit.VPS else f"average plus on {most} boards"
        yield (
            f"It leaves after half-way, so {numbered('team', sorted(awarded, key=number_order))} "
            "will get an award for the match: the best of that team’s own average, the converse "
            f"of the leaver’s, and {least}."
        )


def _void_score(match: Match, rules: Rules) -> str:
    lost, won = (
        void_matches.worth(each, len(match.boards), rules)
        for each in (void_matches.MINUS, void_matches.PLUS)
    )
    if rules.unit.signed:
        return f"scores {amount(lost, rules.unit)}"
    return f"loses by {plain(lost)}–{plain(won)} {rules.unit.words}"
