"""Taking back a change of movement, or a draw for seats, by appending its inverse."""

from appliance.club import drawing, layouts, mending
from appliance.club.club import DIRECTOR, Work, use_case
from appliance.club.ledger import RECORDS, Ledger
from appliance.errors import ConflictError, NotFoundError
from appliance.model.history import Content, Kind, Revision
from appliance.model.session import Section
from appliance.movements.mending.effects import has_place
from appliance.store import history


@use_case
def undo(work: Work, session_id: str, action_id: str) -> None:
    ledger = work.open_ledger(session_id)
    actions = history.actions(work.db, session_id, [mending.VERB, drawing.VERB])
    action = next((each for each in actions if each.id == action_id), None)
    sections = {each.id: each for each in ledger.session.sections}
    section = sections.get(action.revisions[0].subject[0]) if action and action.revisions else None
    if not (action and section):
        raise NotFoundError("That change is not one that can be undone.")
    if action.verb == drawing.VERB:
        drawing.require_no_results(section)
    inverse = [_inverse(work, ledger, section, each) for each in action.revisions]
    restored = ledger.after(inverse).section(section.label)
    for result in restored.results.values():
        if not has_place(restored.layout, result):
            raise ConflictError(
                f"It is too late to undo that: table {result.table} has since had a result for "
                f"board {result.board} in round {result.round}. Erase that first."
            )
    inverse += mending.forgotten(ledger, section, restored.layout)
    work.record(session_id, DIRECTOR, "undo", f"Undid: {action.why}", *inverse)
    layouts.require_sound(work, session_id)
    work.tell()


def _inverse(work: Work, ledger: Ledger, section: Section, made: Revision) -> Revision:
    _, kind, which = made.subject
    standing: Content | None = (
        section.layout if kind is Kind.LAYOUT else getattr(section, RECORDS[kind]).get(which)
    )
    if standing != made.content:
        later = history.reason_for(work.db, ledger.heads[made.subject])
        raise ConflictError(f"That cannot be undone, because of a later change: {later}.")
    before = history.revision(work.db, made.supersedes[0]).content if made.supersedes else None
    return ledger.revise(section, kind, which, before)
