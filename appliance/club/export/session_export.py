"""Writes a session, with the people in it, as a session file for another Trickbox."""

import json
from collections import defaultdict
from dataclasses import replace

from appliance.club.access.console_copy import WholeLedger
from appliance.club.core.club import Club, load_ledger
from appliance.errors import ForbiddenError
from appliance.formats import session_file
from appliance.model.people.person import Flag
from appliance.model.sessions.history import Kind
from appliance.model.sessions.session_copy import Copy, Somebody, StoredAction
from appliance.store.club import competitions, uploads
from appliance.store.db.database import Connection
from appliance.store.members import people
from appliance.store.sessions import detail_edits, history, sessions


def for_download(club: Club, ledger: WholeLedger) -> tuple[str, bytes]:
    """Returns the session file's name and content, unless it has an open session's deals."""
    session = ledger.session
    if session.deals and not session.closed:
        raise ForbiddenError("That file would hold the deals. Finish the session first.")
    return as_file(club, session.id)


def as_file(club: Club, session_id: str) -> tuple[str, bytes]:
    """Returns the session file's name and content.

    The file names anonymous members and holds every deal, so it is never published.
    """
    with club.database.reading() as db:
        session, actions = load_ledger(db, session_id).session, history.whole(db, session_id)
        copy = Copy(
            session.id,
            session.details,
            session.club,
            session.rules,
            session.conventions,
            session.closed,
            session.withhold_deals,
            session.source,
            detail_edits.of(db, [session_id]),
            sessions.labels(db, session_id),
            _people(db, actions),
            actions,
            {deal.holders: str(table) for deal, table in session.solved.items()},
            uploads.last(db, session_id),
            max(len(sessions.that_count(db)), competitions.held_elsewhere(db)),
        )
    return session_file.name_of(session.details), session_file.write(copy)


def _people(db: Connection, actions: tuple[StoredAction, ...]) -> tuple[Somebody, ...]:
    """Returns everybody who was ever named in the session, since an undo can bring them back."""
    line_ups = (r for each in actions for r in each.revisions if r.kind is Kind.LINE_UP)
    named = {id for each in line_ups if each.content for id in json.loads(each.content)["people"]}
    everyone, merged = people.every(db), defaultdict(list)
    for duplicate, kept in sorted(people.merged(db).items()):
        merged[kept].append(duplicate)
    return tuple(
        Somebody(
            id,
            tuple(merged[id]),
            replace(everyone[id], flags=everyone[id].flags - {Flag.INACTIVE})
            if id in everyone
            else None,
            detail_edits.of(db, [id, *merged[id]]),
        )
        for id in sorted({everyone[each].id for each in named if each})
    )
