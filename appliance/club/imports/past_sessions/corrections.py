"""Corrects a stored session from a file as one action, and undoes such a correction."""

from collections.abc import Mapping
from dataclasses import replace

from appliance.club.core.club import DIRECTOR, Work, load_ledger
from appliance.club.core.session_state import Ledger, new_id
from appliance.club.events import multi_session_events
from appliance.club.sessions import lifecycle
from appliance.club.sessions.duplicates.stored_nights import StoredNight, contents_of
from appliance.errors import ConflictError
from appliance.model.schedule.plan import Layout
from appliance.model.sessions.history import Action, Content, Kind, Revision, Subject
from appliance.model.sessions.import_origins import (
    REIMPORT,
    UNDO_REIMPORT,
    Description,
    ImportRecord,
    Origin,
)
from appliance.model.sessions.session import Section, Session
from appliance.model.sessions.session_copy import of_session, session_with
from appliance.store.db.database import Connection
from appliance.store.members import people
from appliance.store.sessions import detail_edits, history, import_records
from appliance.store.sessions import sessions as stored

VERBS = (REIMPORT, UNDO_REIMPORT)
_UNDONE = "Undid: "


def correct(work: Work, night: StoredNight, wanted: Session, origin: Origin, why: str) -> str:
    """Changes a stored session into `wanted`, and returns the id of the undoable action."""
    ledger = load_ledger(work.db, wanted.id)
    for section in wanted.sections:
        stored.add_section(work.db, wanted.id, Section(section.id, section.label))
    old, new = contents_of(night.session), contents_of(wanted)
    changes = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
    action = Action(new_id(), DIRECTOR, REIMPORT, why, _revisions(ledger, changes))
    _apply(work, ledger.session, action, origin, Description.of(wanted))
    return action.id


def can_undo(db: Connection, ledger: Ledger, action: Action) -> bool:
    """Whether everything that a correction changed is still as it left it."""
    contents = contents_of(ledger.session)
    for each in people.resolved(db, action.revisions):
        if contents.get(each.subject, _absent(each.subject)) != each.content:
            return False
    record = import_records.of_session(db, ledger.session.id).get(action.id)
    was, left = (_values(ledger.session, e) for e in _descriptions(ledger.session, record))
    now = of_session(ledger.session)
    changed = [name for name in left if left[name] != was[name]]
    return bool(action.revisions or changed) and all(now[name] == left[name] for name in changed)


def undo(work: Work, session_id: str, action: Action) -> None:
    """Brings back all that a correction replaced. The session need not be reopened for it."""
    ledger = work.ledger(session_id)
    session = ledger.session
    if not can_undo(work.db, ledger, action):
        raise ConflictError("That cannot be undone, because the session has been changed since.")
    earlier = {e.subject: history.superseded(work.db, session_id, e) for e in action.revisions}
    record = import_records.of_session(work.db, session_id).get(action.id)
    was, left = (_values(session, each) for each in _descriptions(session, record))
    restored = of_session(session) | {name: was[name] for name in was if was[name] != left[name]}
    if action.verb == REIMPORT:
        verb, why = UNDO_REIMPORT, _UNDONE + action.why
    else:
        verb, why = REIMPORT, action.why.removeprefix(_UNDONE)
    inverse = Action(new_id(), DIRECTOR, verb, why, _revisions(ledger, earlier))
    origin = record.origin if record else Origin.of(session)
    _apply(work, session, inverse, origin, Description.of(session_with(session, restored)))


def _apply(
    work: Work, session: Session, action: Action, origin: Origin, wanted: Description
) -> None:
    if lifecycle.on_the_same_day(work, wanted.details, session.id):
        free = lifecycle.with_free_suffix(work, wanted.details, session.id)
        wanted = replace(wanted, details=free)
    history.append(work.db, session.id, action)
    record = ImportRecord(origin, before=Description.of(session), after=wanted)
    import_records.add(work.db, session.id, action.id, record)
    old, new = of_session(session), _values(session, wanted)
    stored.save(work.db, session_with(session, new))
    detail_edits.add(
        work.db, session.id, {name: (action.id,) for name in new if new[name] != old[name]}
    )
    multi_session_events.require_one_unit(work, session.event)
    ledger = work.ledgers[session.id] = load_ledger(work.db, session.id)
    _require_known_pairs(ledger.session)
    if session.closed:
        lifecycle.store_standings(work, session.id)
    work.tell()


def _require_known_pairs(session: Session) -> None:
    """Refuses a session that has a result or a fine for a pair that it lacks.

    Something that was added here since may belong to a pair that an undo would take out.
    """
    named = {pair for each in session.results for pair in (each.ns, each.ew)}
    for section in session.sections:
        named |= {each.entrant for each in section.adjustments.values()}
    if not named <= session.entrants.keys():
        raise ConflictError("That would take out a pair that has since had a result or a fine.")


def _revisions(ledger: Ledger, changes: Mapping[Subject, Content | None]) -> tuple[Revision, ...]:
    heads = {key: (ledger.heads[key],) for key in changes if key in ledger.heads}
    return tuple(
        Revision(new_id(), key, content or _absent(key), heads.get(key, ()))
        for key, content in changes.items()
    )


def _absent(subject: Subject) -> Content | None:
    """Returns what history holds for a missing thing: None, or a section's empty layout."""
    return Layout() if subject[1] is Kind.LAYOUT else None


def _descriptions(session: Session, record: ImportRecord | None) -> tuple[Description, Description]:
    """Returns the session's description before and after an action.

    An action that came in a session file has no record of them, so both are the present one.
    """
    if record and record.before and record.after:
        return record.before, record.after
    return Description.of(session), Description.of(session)


def _values(session: Session, description: Description) -> dict[str, object]:
    return of_session(replace(session, **vars(description)))
