"""Which details of people and sessions have been changed. No values are kept."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from uuid import uuid4

from sqlalchemy import Connection, select
from sqlmodel import col

from appliance.model.sessions.session_copy import Edits
from appliance.store.db.connection import driver
from appliance.store.db.tables import EditRow


def record_changes(
    db: Connection, subject: str, before: Mapping[str, object], after: Mapping[str, object]
) -> None:
    """Records a new edit id for each detail that differs between `before` and `after`."""
    add(db, subject, {each: (uuid4().hex,) for each in after if after[each] != before[each]})


def add(db: Connection, subject: str, edits: Edits) -> None:
    """Stores edit ids for a person or session, skipping any that are there already."""
    rows = [(subject, each, id) for each in edits for id in edits[each]]
    driver(db).executemany(
        "INSERT OR IGNORE INTO edit (subject, detail, id) VALUES (?, ?, ?)", rows
    )


def for_subjects(db: Connection, subjects: Collection[str]) -> Edits:
    """Returns the edit ids of each detail of one person or session.

    It takes several subjects, since a person goes by several ids after a merge.
    """
    found = defaultdict(set)
    for row in db.execute(select(EditRow).where(col(EditRow.subject).in_(subjects))):
        found[row.detail].add(row.id)
    return {detail: tuple(sorted(found[detail])) for detail in sorted(found)}
