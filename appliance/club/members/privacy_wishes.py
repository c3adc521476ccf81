"""Applying erasures and privacy flags to restored data that is older than they are."""

from collections.abc import Collection, Container, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import BinaryIO

from appliance.club.core.club import Club, UnitOfWork
from appliance.club.members import former_members, member_erasure, members
from appliance.club.members.former_members import FormerMembers
from appliance.model.people.person import PRIVACY_FLAGS, Contact, PeopleRegister, Person, PersonId
from appliance.model.sessions.session_copy import ERASED, person_details
from appliance.store.backups.backup_files import BAD_ZIP, BackupReader
from appliance.store.members import erasures, name_hashes, people
from appliance.store.members.erasures import Erasure
from appliance.store.sessions import detail_edits


def possibly_erased(present: Club, restored: Club) -> list[Person]:
    """Returns the backup's people who share only a name or a number with somebody erased here."""
    return [person for person, is_sure in _matches_with_erased(present, restored) if not is_sure]


def carry_over(present: Club, restored: Club, different: Container[PersonId]) -> None:
    """Applies the present club's erasures and privacy flags to the restored data.

    People who match an erased entry only in part are erased too, unless they are in `different`.
    """
    with present.database.reading() as db:
        known, everyone, merged = erasures.every(db), present.people, people.merged(db)
    alike = [
        e for e, sure in _matches_with_erased(present, restored) if sure or e.id not in different
    ]
    with restored.transaction() as work:
        _apply(work, known)
        for person in alike:
            member_erasure.erase_entry(work, person)
        _carry_flags(work, everyone, merged.items())
    member_erasure.scrub_if_due(restored)


def apply_erasures_from_backup(club: Club, file: BinaryIO) -> None:
    """Repeats the erasures that one of the club's own backups knows of, and this data does not.

    That is how a new box, which was given an older backup, learns of them from the club's stick.
    """
    with suppress(*BAD_ZIP):
        known = erasures.in_backup(BackupReader(file, club.database.copies))
        with club.transaction() as work:
            _apply(work, known)
    member_erasure.scrub_if_due(club)


def _matches_with_erased(present: Club, restored: Club) -> list[tuple[Person, bool]]:
    """Returns the backup's people who match an erased entry, and whether each match is sure.

    Only people whose ids are not known in the present club are considered.
    """
    with present.database.reading() as db:
        here = present.people
        former = FormerMembers.load(db, here)
    strangers = (e for id, e in restored.people.items() if id not in here and id not in here.former)
    with restored.database.reading() as db:
        return [
            (person, found.is_sure)
            for person in strangers
            if (found := former.find_erased(person))
            if ERASED not in former_members.edits_of(db, person.id)  # They have rejoined there.
        ]


def _apply(work: UnitOfWork, known: Collection[Erasure]) -> None:
    """Erases those people here, by their ids, and adds their hashes to the list."""
    everyone, hashes = people.every(work.db), name_hashes.every(work.db)
    for erasure in known:
        ids = [id for id in erasure.ids if id in everyone or id in everyone.former]
        entries = {everyone[id].id for id in ids}
        listed, since = sorted(entries & everyone.keys()), {ERASED: erasure.edits}
        if any(former_members.has_rejoined_here(work.db, id, since) for id in listed):
            continue
        for id in listed:
            member_erasure.erase_entry(work, everyone[id])
        own = min(entries, default=erasure.ids[0])
        if not entries:
            people.add_erased(work.db, own)
        for id in set(erasure.ids) - {own, *ids}:
            people.alias(work.db, id, own)
        detail_edits.add(work.db, own, since)
        news = {id: e for id, e in erasure.hashes.items() if id not in hashes and id not in listed}
        name_hashes.save(work.db, news)
        if news or not entries:
            members.invalidate_cache(work)


def _carry_flags(
    work: UnitOfWork, here: PeopleRegister, merged: Iterable[tuple[PersonId, PersonId]]
) -> None:
    """Copies the privacy flags of the people in `here` to the restored data.

    Somebody whom the backup lacks is added, or the next import would add them with no flags.
    """
    there = people.every(work.db)
    ids = {id: [id] for id, each in here.items() if each.flags & PRIVACY_FLAGS}
    for duplicate, kept in merged:
        ids.get(kept, []).append(duplicate)
    for person, own_ids in ((here[id], each) for id, each in ids.items()):
        same = {there[id].id for id in own_ids if id in there or id in there.former}
        same = same or {id for id, each in there.items() if _may_be_the_same(each, person)}
        if not same:
            people.save(work.db, person, Contact())
        for old in (there[id] for id in same if id in there):
            new = there[old.id] = replace(old, flags=old.flags | person.flags & PRIVACY_FLAGS)
            if new != old:
                detail_edits.record_changes(
                    work.db, old.id, person_details(old), person_details(new)
                )
                people.save(work.db, new, people.contact(work.db, old.id))
    members.invalidate_cache(work)


def _may_be_the_same(one: Person, other: Person) -> bool:
    return one.may_be_same_as(other) or bool(
        one.plain_number and one.plain_number == other.plain_number
    )
