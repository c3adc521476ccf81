"""The list of who has been erased, and the names that are still to be taken out of typed text."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from pydantic import TypeAdapter
from sqlalchemy import Connection

from appliance.model.people.name_hashes import NameHash
from appliance.model.people.person import Contact, Person, PersonId
from appliance.model.sessions.session_copy import ERASED
from appliance.store.backups.backup_files import BackupReader
from appliance.store.db import named_values
from appliance.store.db.connection import driver
from appliance.store.members import name_hashes

UNFINISHED = "name to erase/"  # This begins the names of their rows in the settings table.
_DETAILS = TypeAdapter(tuple[Person, Contact])

_Rows = Iterable[tuple[Any, ...]]


@dataclass(frozen=True)
class Erasure:
    """All that one copy of a club knows of somebody who was erased."""

    ids: tuple[PersonId, ...]  # The first is the entry's own, and the rest were merged into it.
    edits: tuple[str, ...]  # There is an id for each time that the person was erased or rejoined.
    hashes: Mapping[PersonId, NameHash]


def every(db: Connection) -> list[Erasure]:
    raw = driver(db)
    return _from_rows(
        raw.execute("SELECT id, merged_into, erased FROM person").fetchall(),
        raw.execute("SELECT subject, detail, id FROM edit WHERE detail = ?", [ERASED]).fetchall(),
        name_hashes.every(db),
    )


def in_backup(backup: BackupReader) -> list[Erasure]:
    """Returns the erasures that a backup records."""
    return _from_rows(
        backup.table("person").values("id", "merged_into", "erased"),
        backup.table("edit").values("subject", "detail", "id"),
        name_hashes.in_settings(backup.table("setting").values("name", "value")),
    )


def note_unfinished(db: Connection, person: Person, contact: Contact) -> None:
    """Keeps the details until they have been taken out of typed text, even across a power cut."""
    named_values.put(db, UNFINISHED + uuid4().hex, _DETAILS.dump_json((person, contact)).decode())


def unfinished(db: Connection) -> dict[str, tuple[Person, Contact]]:
    """Returns the people who are still to be taken out of typed text, by setting name."""
    return {
        name: _DETAILS.validate_json(e)
        for name, e in named_values.with_prefix(db, UNFINISHED).items()
    }


def _from_rows(people: _Rows, edits: _Rows, hashes: Mapping[PersonId, NameHash]) -> list[Erasure]:
    erased, merged, changes = [], defaultdict(list), defaultdict(list)
    for id, merged_into, is_erased in people:
        if merged_into:
            merged[merged_into].append(id)
        elif is_erased:
            erased.append(id)
    for subject, detail, id in edits:
        if detail == ERASED:
            changes[subject].append(id)
    return [
        Erasure(
            ids,
            tuple(edit for each in ids for edit in changes[each]),
            {each: hashes[each] for each in ids if each in hashes},
        )
        for ids in ((id, *merged[id]) for id in erased)
    ]
