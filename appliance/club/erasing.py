"""Erasing a person, and keeping the scores."""

import json

from appliance.club import members
from appliance.club.club import Club, Work, use_case
from appliance.errors import ConflictError, StorageError
from appliance.model.membership import seats_in
from appliance.model.people import People, Person, PersonId
from appliance.store import (
    attendance,
    collections,
    mentions,
    people,
    sealed_sessions,
    settings,
    snapshots,
)
from appliance.store.settings import Secret


def erase(club: Club, key: str, person_id: PersonId) -> list[str]:
    """Gives the kinds of place in which the name was typed as plain text, and so remains."""
    person = club.people.get(person_id)
    in_sealed = _mentions_in_sealed_sessions(club, person.name) if person else []
    remains: list[str] = json.loads(_erase(club, key, person_id, in_sealed))
    if not scrub_if_due(club):
        raise StorageError(
            "The person has been erased from the list, but traces remain in the data file, which "
            "is full or in use by another program. They will be removed when Trickbox next starts."
        )
    return remains


def scrub_if_due(club: Club) -> bool:
    """Also finishes an erasure that a power cut interrupted. False if it is still due."""
    with club.database.reading() as db:
        if not settings.secret(db, Secret.UNSCRUBBED):
            return True
    with club.database.long_job, club.database.lock:
        if scrubbed := club.database.scrub():
            with club.working() as work:
                settings.save_secret(work.db, Secret.UNSCRUBBED, "")
        return scrubbed


def _mentions_in_sealed_sessions(club: Club, name: str) -> list[str]:
    """Each is fetched by itself, so that no result waits for years of them to be read."""
    with club.database.reading() as db:
        checksums = sealed_sessions.every(sealed_sessions.driver(db)).values()
    contents = filter(None, (snapshots.read_session(club.database, each) for each in checksums))
    return list(dict.fromkeys(e for each in contents for e in mentions.in_sealed(each, name)))


@use_case
def _erase(work: Work, person_id: PersonId, in_sealed: list[str]) -> str:
    everyone = work.club.people
    person = members.find(everyone, person_id)
    for held in attendance.unfinished(work.db):
        session = work.ledger(held.id).session
        if person.id in seats_in(session):
            raise ConflictError(
                f"{person.name} is playing in {session.details.title} of {held.date:%d/%m/%Y}. "
                "Finish that session first."
            )
    blank(work, everyone, person)
    return json.dumps(list(dict.fromkeys([*mentions.of(work.db, person.name), *in_sealed])))


def blank(work: Work, everyone: People, person: Person) -> None:
    """Call `scrub_if_due` after the commit."""
    collections.outdate_for(work.db, person.id)
    people.erase(work.db, person.id)
    if sum(each.plain_name == person.plain_name for each in everyone.values()) == 1:
        for session_id in mentions.clear_official(work.db, person.name):
            work.reload(session_id)
    settings.save_secret(work.db, Secret.UNSCRUBBED, "yes")
    members.forget(work)
    work.tell()
