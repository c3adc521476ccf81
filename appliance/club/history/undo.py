"""Taking back an action, by appending its inverse."""

from appliance.club.access import playing_director_policy
from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.core.session_state import SessionState, new_id
from appliance.club.imports.past_sessions import corrections
from appliance.club.members import entrant_options
from appliance.club.money import session_books
from appliance.club.results import result_entry
from appliance.club.seating import late_pairs, seat_draw, section_movement
from appliance.errors import ConflictError, NotFoundError
from appliance.messages import Message
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import Action, RecordKind, Revision
from appliance.model.sessions.section import Section
from appliance.model.sessions.verbs import Verb
from appliance.movements.changes.effects import keeps_place
from appliance.store.sessions import history


def can_undo(action: Action) -> bool:
    """Whether an action of this kind can be undone, provided that nothing has changed since.

    An undo can be undone too, unless it moved pairs about.
    """
    if action.verb is Verb.UNDO:
        return all(
            each.subject[1] not in (RecordKind.LAYOUT, RecordKind.LINE_UP)
            for each in action.revisions
        )
    return action.verb.undoable and bool(action.revisions)


def can_undo_as_correction(action: Action) -> bool:
    """Whether it can be undone without reopening a finished session, as a movement cannot."""
    return can_undo(action) and all(e.subject[1] is not RecordKind.LAYOUT for e in action.revisions)


@use_case
def undo(work: UnitOfWork, session_id: str, action_id: str) -> None:
    """Appends the inverse of an action, or refuses if a later change is in the way."""
    state = work.session_state(session_id)
    action = history.action(work.db, session_id, action_id)
    if action and action.verb.is_correction_from_file:
        corrections.undo(work, session_id, action)
        return
    if action and action.only_marks_players and can_undo(action):
        _undo_marks(work, state, action)
        return
    work.open_session_state(session_id)
    if not (action and can_undo(action)):
        raise NotFoundError(Message("That change is not one that can be undone."))
    if state.session.closed and not can_undo_as_correction(action):
        raise ConflictError(Message("Reopen the session to undo a change to its movement."))
    inverse = [_inverse(work, state, each) for each in action.revisions]
    touched = {each.subject[0] for each in inverse}
    if not touched <= {each.id for each in state.session.sections}:
        raise ConflictError(
            Message("That cannot be undone, because its section has been given up.")
        )
    restored = state.with_revisions(inverse).session
    for now, then in zip(state.session.sections, restored.sections, strict=True):
        if action.verb is Verb.DRAW_FOR_SEATS and now.id in touched:
            seat_draw.require_no_results(now)
        if then.layout is not now.layout:
            _require_places(now, then)
            inverse += late_pairs.revisions_for_removed_pairs(state, now, then.layout)
        elif any(late_pairs.revisions_for_removed_pairs(state, then, then.layout)) or any(
            not keeps_place(now.layout, now.layout, each) for each in then.results.values()
        ):
            raise ConflictError(
                Message("That cannot be undone, because a pair has since been taken out.")
            )
    work.record(session_id, DIRECTOR, Verb.UNDO, action.reversal_by_undo().description, *inverse)
    section_movement.require_valid_room(work, session_id)
    result_entry.require_one_score_each(work.session_state(session_id).session)
    entrant_options.refresh_after_change(work, state.session)
    if any(each.subject[1] is RecordKind.DEAL for each in inverse):
        work.reload(session_id)  # This loads the analysis of the restored deals.
    work.notify()


def _undo_marks(work: UnitOfWork, state: SessionState, action: Action) -> None:
    """Takes back a change to players' marks, for which the session need not be reopened."""
    inverse = [_inverse(work, state, each) for each in action.revisions]
    why = action.reversal_by_undo().description
    work.record(state.session.id, DIRECTOR, Verb.UNDO, why, *inverse)
    session_books.update_charges(work, state.session.id)
    work.notify([])


def _require_places(now: Section, then: Section) -> None:
    for key, result in then.results.items():
        if now.results.get(key) == result and not keeps_place(now.layout, then.layout, result):
            raise ConflictError(
                Message(
                    "It is too late to undo that: table {table} has since had a result for board "
                    "{board} in round {round}. Erase that first.",
                    table=result.table,
                    board=result.board,
                    round=now.layout.round_name(result.round or 0, result.table or 0),
                )
            )


def _inverse(work: UnitOfWork, state: SessionState, made: Revision) -> Revision:
    head = state.heads[made.subject]
    if state.current_content(made.subject) != made.content:
        hiding = playing_director_policy.hiding_for(work.club, state)
        contents = (made.content, state.current_content(made.subject))
        if any(hiding.hides(made.subject[2], each) for each in contents):
            raise ConflictError(
                Message("That cannot be undone, because of a later change to that board.")
            )
        later = history.reason_for(work.db, state.session.id, head)
        raise ConflictError(
            Message("That cannot be undone, because of a later change: {later}.", later=later)
        )
    before = history.superseded(work.db, state.session.id, made)
    return Revision(new_id(), made.subject, before, (head,))
