"""The treasurer's figures for a period: by session, by way of paying and by person.

Every table divides up the same entries, those dated within the period, so their totals agree.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from appliance.model.members.membership import Rate
from appliance.model.money.entries import NOBODY, EntryKind, MoneyBalance, PaymentMethod
from appliance.model.money.national_charges import NationalCharge, charge_on
from appliance.model.people.person import People, PersonId, by_surname


class ReportPeriod(NamedTuple):
    """A run of days, including the first and the last."""

    first: datetime.date
    last: datetime.date


class EntryTotal(NamedTuple):
    """The sum of one session's, or one person's, entries of a kind, method and rate."""

    owner: str | None  # This is the id of the session or the person.
    kind: EntryKind
    method: PaymentMethod | None
    amount: int
    rate: Rate | None
    entries: int


class SessionInBooks(NamedTuple):
    """What the report needs to know of a session in its period."""

    id: str
    date: datetime.date
    title: str
    ums_code: str
    practice: bool


@dataclass
class MoneyFigures:
    """Some entries added up, under the headings of the report."""

    charges: Counter[Rate | None] = field(default_factory=Counter)  # These are counted by rate.
    due: int = 0
    paid: int = 0  # This was paid for sessions in cash, or by card, transfer or voucher.
    from_prepaid: int = 0
    written_off: int = 0
    topped_up: int = 0  # This is less any refunds.
    corrected: int = 0

    @property
    def seats(self) -> int:
        return self.charges.total() - self.charges[Rate.SUBSTITUTE]

    def add(self, total: EntryTotal) -> None:
        match total.kind, total.method:
            case EntryKind.CHARGE, _:
                self.charges[total.rate] += total.entries
                self.due += total.amount
            case EntryKind.PAYMENT, PaymentMethod.PREPAID:
                self.from_prepaid += total.amount
            case EntryKind.PAYMENT, PaymentMethod.WRITTEN_OFF:
                self.written_off += total.amount
            case EntryKind.PAYMENT, _:
                self.paid += total.amount
            case EntryKind.CORRECTION, _:
                self.corrected += total.amount
            case _:
                self.topped_up += total.amount


@dataclass(frozen=True)
class SessionTakings:
    """A session's line in the report. One with no id is for all the sessions of other periods."""

    id: str | None
    date: datetime.date | None
    title: str
    ums_code: str
    players: int
    due: int
    paid: int
    from_prepaid: int
    written_off: int
    unpaid: int
    national: int | None  # It is None if the club has given no charge for that code and date.
    left: int  # This is what is due, less what was written off and the national body's charges.


@dataclass(frozen=True)
class MethodTakings:
    """The money that came in by one way of paying."""

    method: PaymentMethod
    for_sessions: int
    topped_up: int
    refunded: int
    received: int


@dataclass(frozen=True)
class PersonTakings:
    """A person's line in the report. `prepaid` and `unpaid` are as the period ends."""

    id: PersonId
    name: str
    sessions: int
    due: int
    paid: int
    from_prepaid: int
    written_off: int
    topped_up: int
    corrected: int
    prepaid: int
    unpaid: int


@dataclass(frozen=True)
class PeriodTotals:
    """A period's totals, and the balances that reconcile what was received with what was due."""

    players: int
    due: int
    written_off: int
    national: int
    left: int
    received: int
    corrected: int
    prepaid_at_start: int
    prepaid_at_end: int
    unpaid_at_start: int
    unpaid_at_end: int
    # These are owed to players, and are kept apart so that they never hide another player's debt.
    overpaid_at_start: int
    overpaid_at_end: int


@dataclass(frozen=True)
class PeriodReport:
    """The treasurer's report, in hundredths of the currency."""

    first: datetime.date
    last: datetime.date
    totals: PeriodTotals
    sessions: list[SessionTakings]
    methods: list[MethodTakings]
    people: list[PersonTakings]
    sessions_left_out: int  # This many of the period's sessions are not in the books.


@dataclass(frozen=True)
class PeriodBooks:
    """What the books hold for a period. People who were merged have the id that was kept."""

    period: ReportPeriod
    sessions: Sequence[SessionInBooks]
    by_session: Sequence[EntryTotal]
    by_person: Sequence[EntryTotal]
    opening: Mapping[PersonId, MoneyBalance]
    closing: Mapping[PersonId, MoneyBalance]


def report(books: PeriodBooks, people: People, national: Sequence[NationalCharge]) -> PeriodReport:
    sessions, methods = _sessions(books, national), takings_by_method(books.by_session)
    totals = PeriodTotals(
        players=sum(each.players for each in sessions),
        due=sum(each.due for each in sessions),
        written_off=sum(each.written_off for each in sessions),
        national=sum(each.national or 0 for each in sessions),
        left=sum(each.left for each in sessions),
        received=sum(each.received for each in methods),
        corrected=sum(e.amount for e in books.by_person if e.kind is EntryKind.CORRECTION),
        prepaid_at_start=sum(each.prepaid for each in books.opening.values()),
        prepaid_at_end=sum(each.prepaid for each in books.closing.values()),
        unpaid_at_start=sum(max(each.unpaid, 0) for each in books.opening.values()),
        unpaid_at_end=sum(max(each.unpaid, 0) for each in books.closing.values()),
        overpaid_at_start=sum(max(-each.unpaid, 0) for each in books.opening.values()),
        overpaid_at_end=sum(max(-each.unpaid, 0) for each in books.closing.values()),
    )
    left_out = {e.id for e in books.sessions if not e.practice} - {e.id for e in sessions}
    return PeriodReport(
        *books.period, totals, sessions, methods, _people(books, people), len(left_out)
    )


def takings_by_method(totals: Iterable[EntryTotal]) -> list[MethodTakings]:
    """Returns what came in by each way of paying that brings the club money."""
    sums: dict[tuple[PaymentMethod | None, EntryKind], int] = defaultdict(int)
    for each in totals:
        sums[each.method, each.kind] += each.amount
    found = []
    for method in (each for each in PaymentMethod if each.is_money):
        paid, refunded = sums[method, EntryKind.PAYMENT], -sums[method, EntryKind.REFUND]
        topped_up = sums[method, EntryKind.TOP_UP] + sums[method, EntryKind.FROM_BIN]
        found.append(MethodTakings(method, paid, topped_up, refunded, paid + topped_up - refunded))
    return found


def _sessions(books: PeriodBooks, national: Sequence[NationalCharge]) -> list[SessionTakings]:
    headings = {each.id: each for each in books.sessions}
    figures: dict[str | None, MoneyFigures] = defaultdict(MoneyFigures)
    for total in (each for each in books.by_session if each.kind.belongs_to_session):
        figures[total.owner if total.owner in headings else None].add(total)
    found = [
        _session_line(each, figures[each.id], charge_on(national, each.ums_code, each.date))
        for each in books.sessions
        if each.id in figures
    ]
    return [*found, _session_line(None, figures[None], None)] if None in figures else found


def _session_line(
    heading: SessionInBooks | None, figures: MoneyFigures, charge: NationalCharge | None
) -> SessionTakings:
    national: int | None = charge.total(figures.charges) if charge else 0
    if figures.seats and not charge:
        national = None
    return SessionTakings(
        id=heading.id if heading else None,
        date=heading.date if heading else None,
        title=heading.title if heading else "",
        ums_code=heading.ums_code if heading else "",
        players=figures.seats,
        due=figures.due,
        paid=figures.paid,
        from_prepaid=figures.from_prepaid,
        written_off=figures.written_off,
        unpaid=figures.due - figures.paid - figures.from_prepaid - figures.written_off,
        national=national,
        left=figures.due - figures.written_off - (national or 0),
    )


def _people(books: PeriodBooks, people: People) -> list[PersonTakings]:
    figures: dict[str, MoneyFigures] = defaultdict(MoneyFigures)
    for each in books.by_person:
        figures[each.owner or NOBODY].add(each)
    ids = figures.keys() | {id for id, balance in books.closing.items() if any(balance)}
    found = []
    for person in sorted((people[id] for id in sorted(ids - {NOBODY})), key=by_surname):
        own, closing = figures[person.id], books.closing.get(person.id, MoneyBalance())
        amounts = {name: value for name, value in vars(own).items() if name != "charges"}
        found.append(
            PersonTakings(person.id, person.name, own.seats, **amounts, **closing._asdict())
        )
    return found
