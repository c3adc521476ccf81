"""Reads what people have prepaid, and what they have left unpaid."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from appliance.club.core.club import Club
from appliance.club.money import session_books
from appliance.errors import NotFoundError
from appliance.messages import Message
from appliance.model.money.entries import NOBODY, EntryKind, MoneyBalance, MoneyEntry, balance_of
from appliance.model.money.period_report import EntryTotal, SessionInBooks
from appliance.model.people.person import PeopleRegister, Person, PersonId, by_surname
from appliance.store.money import money_entries, money_totals

OpenCharges = Mapping[str, list[MoneyEntry]]


class StatementLine(NamedTuple):
    """A change to a prepaid balance, with the balance that it left."""

    entry: MoneyEntry
    date: datetime.date
    session: SessionInBooks | None  # A payment from the balance has its session.
    change: int
    prepaid: int


@dataclass(frozen=True)
class Account:
    """One person's balance, and what it is made of."""

    person: Person
    balance: MoneyBalance
    unpaid: list[tuple[SessionInBooks, int]]  # These are the sessions that are not settled.
    statement: list[StatementLine]  # The latest is first.


def holder(club: Club, person_id: PersonId) -> Person:
    """Returns the person with that id, even if erased, since an erasure leaves their money."""
    if person_id not in club.people and person_id not in club.people.former:
        raise NotFoundError(Message("That person is not in the club’s list."), field="person")
    return club.people[person_id]


def ids_of(people: PeopleRegister, wanted: Collection[PersonId]) -> set[PersonId]:
    """Returns those ids, and each that was merged into one of them."""
    return {*wanted, *(id for id, each in people.former.items() if each.id in wanted)}


def of_people(club: Club, wanted: Collection[PersonId]) -> dict[PersonId, MoneyBalance]:
    """Returns those people's balances now."""
    with club.database.reading() as db:
        charges = session_books.open_charges(club)
        totals = money_totals.behind_balances(db, charges, ids_of(club.people, wanted))
        found = added_up([*totals, *open_totals(charges)], club.people)
    return {id: found.get(id, MoneyBalance()) for id in wanted}


def of_everybody(club: Club) -> list[tuple[Person, MoneyBalance]]:
    """Returns everybody who has anything prepaid or unpaid, by surname."""
    charges = session_books.open_charges(club)
    with club.database.reading_without_lock() as db:
        totals = money_totals.behind_balances(db, charges)
    people = club.people
    found = added_up([*totals, *open_totals(charges)], people)
    listed = [(people[id], balance) for id, balance in found.items() if any(balance)]
    return sorted(listed, key=lambda each: by_surname(each[0]))


def account(club: Club, person_id: PersonId) -> Account:
    person = holder(club, person_id)
    with club.database.reading() as db:
        charges, ids = session_books.open_charges(club), ids_of(club.people, [person.id])
        entries = [
            each
            for each in money_entries.behind_balance(db, ids)
            if not (each.kind is EntryKind.CHARGE and each.session in charges)
        ]
        entries += [each for own in charges.values() for each in own if each.person in ids]
        by_session = defaultdict(list)
        for each in entries:
            if each.session and each.kind.belongs_to_session:
                by_session[each.session].append(each)
        sessions = money_totals.sessions_with_ids(db, by_session)
    unpaid = [(each, balance_of(by_session[each.id]).unpaid) for each in sessions]
    statement = _statement(entries, {each.id: each for each in sessions})
    return Account(person, balance_of(entries), [each for each in unpaid if each[1]], statement)


def open_totals(
    charges: OpenCharges,
    first: datetime.date = datetime.date.min,
    last: datetime.date = datetime.date.max,
    *,
    by_person: bool = True,
) -> list[EntryTotal]:
    """Returns the charges of the open sessions on those days, in the form of stored totals."""
    return [
        EntryTotal(e.person if by_person else id, e.kind, None, e.amount, e.rate, 1)
        for id, own in charges.items()
        for e in own
        if e.date and first <= e.date <= last
    ]


def with_merges(totals: Iterable[EntryTotal], people: PeopleRegister) -> list[EntryTotal]:
    """Returns people's totals with each merged person replaced by the one who was kept."""
    return [each._replace(owner=each.owner and people[each.owner].id) for each in totals]


def added_up(totals: Iterable[EntryTotal], people: PeopleRegister) -> dict[PersonId, MoneyBalance]:
    found: dict[PersonId, MoneyBalance] = {}
    for owner, kind, method, amount, *_ in with_merges(totals, people):
        found[owner or NOBODY] = found.get(owner or NOBODY, MoneyBalance()).after(
            kind, method, amount
        )
    return found


def _statement(
    entries: Iterable[MoneyEntry], sessions: Mapping[str, SessionInBooks]
) -> list[StatementLine]:
    lines = []
    for each in entries:
        if change := balance_of([each]).prepaid:
            session = sessions[each.session or ""] if each.kind.belongs_to_session else None
            date = each.date or (session.date if session else datetime.date.min)
            lines.append(StatementLine(each, date, session, change, 0))
    # Within a day, what was paid in comes first, as it must have done.
    lines.sort(key=lambda each: (each.date, each.change < 0))
    after = accumulate(each.change for each in lines)
    return [line._replace(prepaid=prepaid) for line, prepaid in zip(lines, after, strict=True)][
        ::-1
    ]
