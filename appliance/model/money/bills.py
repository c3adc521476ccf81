"""Each player's bill for one session: what they were charged, and what they have paid."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from appliance.model.members.membership import Rate
from appliance.model.money.entries import NOBODY, EntryKind, MoneyEntry
from appliance.model.people.person import People, Person, PersonId, by_surname


@dataclass(frozen=True)
class Bill:
    """One person's table money for one session."""

    person: Person
    rate: Rate | None  # It is None for somebody who has paid, but is no longer charged.
    due: int
    payments: tuple[MoneyEntry, ...]

    @property
    def paid(self) -> int:
        return sum(each.amount for each in self.payments)

    @property
    def unpaid(self) -> int:
        """What is still to pay. It is negative for somebody who has paid too much."""
        return self.due - self.paid


def bills(entries: Iterable[MoneyEntry], people: People) -> dict[PersonId, Bill]:
    """Returns the bills that a session's entries make, by surname. Merged people have one."""
    own: dict[PersonId, list[MoneyEntry]] = defaultdict(list)
    for each in entries:
        if each.kind.belongs_to_session and each.person != NOBODY:
            own[people[each.person].id].append(each)
    found = {}
    for person in sorted((people[id] for id in own), key=by_surname):
        charged = [each for each in own[person.id] if each.kind is EntryKind.CHARGE]
        payments = tuple(each for each in own[person.id] if each.kind is EntryKind.PAYMENT)
        rate = charged[0].rate if charged else None
        found[person.id] = Bill(person, rate, sum(each.amount for each in charged), payments)
    return found
