"""Corrects a stored session from a file as one action, and undoes such a correction."""

from collections.abc import Mapping
from dataclasses import replace

from appliance.club.core.club import UnitOfWork
from appliance.club.core.session_loader import load_session_state
from appliance.club.core.session_state import SessionState, new_id
from appliance.club.events import multi_session_events
from appliance.club.imports.common.inconsistencies import names_a_missing_pair
from appliance.club.sessions import lifecycle
from appliance.club.sessions.duplicates.stored_nights import StoredNight, contents_of
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.schedule.plan import Layout
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import Action, RecordContent, RecordKind, Revision, Subject
from appliance.model.sessions.import_origins import ImportOrigin, ImportRecord, SessionDescription
from appliance.model.sessions.section import Section
from appliance.model.sessions.session import Session
from appliance.model.sessions.session_copy import session_details, session_with
from appliance.model.sessions.verbs import Verb
from appliance.store.db.database import Connection
from appliance.store.members import people
from appliance.store.sessions import detail_edits, history, import_records
from appliance.store.sessions import sessions as stored


def correct(
    work: UnitOfWork, night: StoredNight, wanted: Session, origin: ImportOrigin, why: Message
) -> str:
    """Changes a stored session into `wanted`, and returns the id of the undoable action."""
    state = load_session_state(work.db, wanted.id)
    for section in wanted.sections:
        stored.add_section(work.db, wanted.id, Section(section.id, section.label))
    old, new = contents_of(night.session), contents_of(wanted)
    changes = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
    action = Action(new_id(), DIRECTOR, Verb.REIMPORT, why, _revisions(state, changes))
    _apply(work, state.session, action, origin, SessionDescription.from_session(wanted))
    return action.id


def can_undo(db: Connection, state: SessionState, action: Action) -> bool:
    """Whether everything that a correction changed is still as it left it."""
    contents = contents_of(state.session)
    for each in people.with_merges_applied(db, action.revisions):
        if contents.get(each.subject, _absent(each.subject)) != each.content:
            return False
    record = import_records.of_session(db, state.session.id).get(action.id)
    was, left = (_values(state.session, e) for e in _descriptions(state.session, record))
    now = session_details(state.session)
    changed = [name for name in left if left[name] != was[name]]
    return bool(action.revisions or changed) and all(now[name] == left[name] for name in changed)


def undo(work: UnitOfWork, session_id: str, action: Action) -> None:
    """Brings back all that a correction replaced. The session need not be reopened for it."""
    state = work.session_state(session_id)
    session = state.session
    if not can_undo(work.db, state, action):
        raise ConflictError(
            Message("That cannot be undone, because the session has been changed since.")
        )
    earlier = {e.subject: history.superseded(work.db, session_id, e) for e in action.revisions}
    record = import_records.of_session(work.db, session_id).get(action.id)
    was, left = (_values(session, each) for each in _descriptions(session, record))
    restored = session_details(session) | {
        name: was[name] for name in was if was[name] != left[name]
    }
    reversal = action.reversal_by_undo()
    if action.verb is Verb.REIMPORT:
        verb, why = Verb.UNDO_REIMPORT, reversal.description
    else:  # A correction that is redone is listed as a correction, in its first words.
        verb, why = Verb.REIMPORT, reversal.original
    inverse = Action(new_id(), DIRECTOR, verb, why, _revisions(state, earlier))
    origin = record.origin if record else ImportOrigin.from_session(session)
    _apply(
        work,
        session,
        inverse,
        origin,
        SessionDescription.from_session(session_with(session, restored)),
    )


def _apply(
    work: UnitOfWork,
    session: Session,
    action: Action,
    origin: ImportOrigin,
    wanted: SessionDescription,
) -> None:
    if lifecycle.session_with_same_key(work, wanted.details, session.id):
        free = lifecycle.with_free_suffix(work, wanted.details, session.id)
        wanted = replace(wanted, details=free)
    history.append(work.db, session.id, action)
    record = ImportRecord(origin, before=SessionDescription.from_session(session), after=wanted)
    import_records.add(work.db, session.id, action.id, record)
    old, new = session_details(session), _values(session, wanted)
    stored.save(work.db, session_with(session, new))
    detail_edits.add(
        work.db, session.id, {name: (action.id,) for name in new if new[name] != old[name]}
    )
    multi_session_events.require_combinable(work, session.event)
    state = work.states[session.id] = load_session_state(work.db, session.id)
    _require_known_pairs(state.session)
    if session.closed:
        lifecycle.store_standings(work, session.id)
    work.notify()


def _require_known_pairs(session: Session) -> None:
    """Refuses a session that has a result or a fine for a pair that it lacks.

    Something that was added here since may belong to a pair that an undo would take out.
    """
    if names_a_missing_pair(session):
        raise ConflictError(
            Message("That would take out a pair that has since had a result or a fine.")
        )


def _revisions(
    state: SessionState, changes: Mapping[Subject, RecordContent | None]
) -> tuple[Revision, ...]:
    heads = {key: (state.heads[key],) for key in changes if key in state.heads}
    return tuple(
        Revision(new_id(), key, content or _absent(key), heads.get(key, ()))
        for key, content in changes.items()
    )


def _absent(subject: Subject) -> RecordContent | None:
    """Returns what history holds for a missing thing: None, or a section's empty layout."""
    return Layout() if subject[1] is RecordKind.LAYOUT else None


def _descriptions(
    session: Session, record: ImportRecord | None
) -> tuple[SessionDescription, SessionDescription]:
    """Returns the session's description before and after an action.

    An action that came in a session file has no record of them, so both are the present one.
    """
    if record and record.before and record.after:
        return record.before, record.after
    return SessionDescription.from_session(session), SessionDescription.from_session(session)


def _values(session: Session, description: SessionDescription) -> dict[str, object]:
    return session_details(replace(session, **vars(description)))
