"""Importing and exporting the list of members."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Container
from dataclasses import asdict, dataclass

from appliance.club import member_matching, members
from appliance.club.club import Club, Work, use_case
from appliance.club.member_changes import Record
from appliance.club.member_matching import Match
from appliance.club.sticks import StickDesk
from appliance.errors import ConflictError, InvalidError, NotFoundError
from appliance.formats import limits
from appliance.formats.members import reading, writing
from appliance.formats.members.layout import Choices
from appliance.formats.members.reading import MemberList
from appliance.model.finding import matching
from appliance.model.people import People, Person
from appliance.model.text import counted

_MOST_FAULTS_NAMED = 5


@dataclass(frozen=True)
class Plan:
    matches: list[Match]
    faults: dict[int, str]  # by row
    people: People  # as they were when the plan was made

    @property
    def fingerprint(self) -> str:
        said = [
            (each.entry.row, each.known and each.known.person.id, *map(str, each.changes))
            for each in self.matches
        ]
        return hashlib.sha256(json.dumps([said, self.faults]).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Tally:
    """It is stored with the idempotency key, so it holds no names."""

    added: int
    changed: int
    unchanged: int
    left_out: int


def export(club: Club) -> bytes:
    return writing.write(_records(club))


def read(content: bytes, name: str, chosen: Choices) -> MemberList:
    return reading.read(content, name, chosen)


def read_from_stick(desk: StickDesk, stick: str, path: str, chosen: Choices) -> MemberList:
    slot = desk.slots.get(stick)
    if slot is None or path not in slot.contents.member_lists:
        raise NotFoundError("That file is no longer on a stick in the box.")
    with desk.reading(stick, path) as file:
        content = file.read(limits.LIST + 1)
    return read(content, path.rpartition("/")[2], chosen)


def plan(club: Club, listed: MemberList) -> Plan:
    people = club.people
    matches, faults = member_matching.matched(listed.entries, _records(club))
    return Plan(matches, dict(sorted((listed.faults | faults).items())), people)


def take(
    club: Club,
    key: str,
    listed: MemberList,
    *,
    overwrite: Container[int] = (),
    skip_faulty: bool = False,
    saw: str | None = None,
) -> Tally:
    """Wholly or not at all. What differs stays as it is, except for the rows in `overwrite`."""
    planned = plan(club, listed)  # This is the slow part, so results do not wait for it.
    return Tally(**json.loads(_take(club, key, listed, planned, overwrite, skip_faulty, saw)))


def require_sound(listed: MemberList, faults: dict[int, str]) -> None:
    if listed.layout.doubts:
        raise InvalidError(f"{listed.name}: {' '.join(listed.layout.doubts)}", field="columns")
    if not listed.layout.rows:
        raise InvalidError(f"{listed.name}: there is nobody in this list.")
    if faults:
        named = " ".join(f"Row {row}: {faults[row]}" for row in list(faults)[:_MOST_FAULTS_NAMED])
        more = max(0, len(faults) - _MOST_FAULTS_NAMED)
        rest = f" There are faults in {counted(more, 'more row')}." * bool(more)
        raise InvalidError(
            f"{listed.name}, r{named[1:]}{rest} Nothing was imported.", field="skip_faulty"
        )


@use_case
def _take(
    work: Work,
    listed: MemberList,
    planned: Plan,
    overwrite: Container[int],
    skip_faulty: bool,
    saw: str | None,
) -> str:
    if planned.people is not work.club.people:  # Somebody has been changed since it was made.
        planned = plan(work.club, listed)
    require_sound(listed, {} if skip_faulty and planned.matches else planned.faults)
    if saw not in (None, planned.fingerprint):
        raise ConflictError("The members have changed since this preview. Look at it again.")
    outcomes = ((each, each.record(each.entry.row in overwrite)) for each in planned.matches)
    changed = [record for match, record in outcomes if record != match.known]
    _refuse_namesakes(work.club, listed, [each.person for each in changed])
    if changed:
        members.store(work, changed)
    added = sum(each.known is None for each in planned.matches)
    unchanged = len(planned.matches) - len(changed)
    return json.dumps(asdict(Tally(added, len(changed) - added, unchanged, len(planned.faults))))


def _refuse_namesakes(club: Club, listed: MemberList, changed: list[Person]) -> None:
    """A new name from the file may be one that somebody else has."""
    by_name: dict[str, dict[str, Person]] = defaultdict(dict)
    for id, person in {**club.people, **{each.id: each for each in changed}}.items():
        by_name[person.plain_name][id] = person
    for person in changed:
        try:
            members.refuse_duplicate(by_name[person.plain_name], person)
        except ConflictError as error:
            raise ConflictError(f"{listed.name}: {error} Nothing was imported.") from error


def _records(club: Club) -> list[Record]:
    with club.database.lock:
        contacts, everybody = members.contacts(club), members.as_listed(club)
    return [Record(each, contacts[each.id]) for each in matching(everybody.values(), "")]
