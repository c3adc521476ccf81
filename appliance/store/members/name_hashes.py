"""The hashes of the names and numbers of entries that were erased or merged.

Each is a row of the settings table, so it is in every backup.
"""

import secrets
from collections.abc import Iterable, Mapping

from pydantic import TypeAdapter
from sqlalchemy import Connection

from appliance.model.people.name_hashes import NameHash
from appliance.model.people.person import Person, PersonId
from appliance.store.db import named_values

PREFIX = "name hash/"
_JSON = TypeAdapter(NameHash)


def every(db: Connection) -> dict[PersonId, NameHash]:
    """Returns every hash, by the id of the entry that had the name."""
    return in_settings(named_values.with_prefix(db, PREFIX).items())


def in_settings(rows: Iterable[tuple[str, str]]) -> dict[PersonId, NameHash]:
    """Returns the hashes among the names and values of a settings table, by person id."""
    return {
        name.removeprefix(PREFIX): _JSON.validate_json(value)
        for name, value in rows
        if name.startswith(PREFIX) and value
    }


def remember(db: Connection, person: Person) -> None:
    """Stores the hashes of a person's name and number. A club always reuses its first key."""
    key = next((each.key for each in every(db).values()), None) or secrets.token_hex(16)
    save(db, {person.id: NameHash.from_person(person, key)})


def save(db: Connection, hashes: Mapping[PersonId, NameHash]) -> None:
    for id, each in hashes.items():
        named_values.put(db, PREFIX + id, _JSON.dump_json(each).decode())
