"""Makes the treasurer's report for a period, and keeps the national body's charges for it."""

import datetime
import re
from dataclasses import replace

from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.money import balances, session_books
from appliance.errors import ConflictError, InvalidError
from appliance.formats import money_report
from appliance.formats.money_report import ReportTable
from appliance.language import ENGLISH, writing_in
from appliance.messages import Message
from appliance.model.members.membership import MOST_MONEY
from appliance.model.money import period_report
from appliance.model.money.national_charges import NationalCharge
from appliance.model.money.period_report import PeriodBooks, PeriodReport, ReportPeriod
from appliance.model.phrases import with_thousands
from appliance.model.sessions.plausible_dates import require_plausible_date
from appliance.store.money import money_state, money_totals


def report(club: Club, first: datetime.date | None, last: datetime.date | None) -> PeriodReport:
    """Returns a period's figures. It ends today, and begins with that year, unless told.

    It reads on a connection of its own, so that no result waits.
    """
    last = last or club.local_now().date()
    period = ReportPeriod(first or last.replace(month=1, day=1), last)
    for field, day in period._asdict().items():
        require_plausible_date(day, field)
    if period.first > last:
        raise InvalidError(Message("The period cannot end before it begins."), field="last")
    charges, eve = session_books.open_charges(club), period.first - datetime.timedelta(days=1)
    with club.database.reading_without_lock() as db:
        sessions, national = money_totals.sessions_in(db, period), money_state.national_charges(db)
        by_session, by_person = (
            money_totals.in_period(db, charges, period, by_person=each)
            + balances.open_totals(charges, *period, by_person=each)
            for each in (False, True)
        )
        opening, closing = (
            money_totals.behind_balances(db, charges, until=day)
            + balances.open_totals(charges, last=day)
            for day in (eve, last)
        )
    people = club.people
    books = PeriodBooks(
        period,
        sessions,
        by_session,
        balances.with_merges(by_person, people),
        balances.added_up(opening, people),
        balances.added_up(closing, people),
    )
    return period_report.report(books, people, national)


def as_csv(
    club: Club, first: datetime.date | None, last: datetime.date | None, table: ReportTable
) -> tuple[str, bytes]:
    """Returns the name and content of one table's file, which is the same in every language."""
    with writing_in(ENGLISH):
        figures = report(club, first, last)
    return money_report.name_of(figures, table), money_report.write(figures, table)


def national_charges(club: Club) -> list[NationalCharge]:
    with club.database.reading() as db:
        return money_state.national_charges(db)


@use_case
def add_national_charge(work: UnitOfWork, charge: NationalCharge) -> None:
    """Adds a charge from a date. Sessions before that date keep the charge that they had."""
    if not re.fullmatch("[0-9]{1,2}", charge.code.strip()):
        raise InvalidError(Message("A UMS code has two digits, such as 10."), field="code")
    charge = replace(charge, code=charge.code.strip().zfill(2))
    require_plausible_date(charge.since, "since")
    if not 0 <= charge.amount <= MOST_MONEY:
        raise InvalidError(
            Message("The charge is from 0 to {most}.", most=with_thousands(MOST_MONEY // 100)),
            field="amount",
        )
    known = money_state.national_charges(work.db)
    if _key(charge) in map(_key, known):
        raise ConflictError(
            Message(
                "Code {code} already has a charge from that date. Remove it first.",
                code=charge.code,
            ),
            field="since",
        )
    money_state.save_national_charges(work.db, [*known, charge])
    work.notify([])


@use_case
def remove_national_charge(work: UnitOfWork, charge: NationalCharge) -> None:
    known = money_state.national_charges(work.db)
    money_state.save_national_charges(
        work.db, (each for each in known if _key(each) != _key(charge))
    )
    work.notify([])


def _key(charge: NationalCharge) -> tuple[str, datetime.date]:
    return charge.code, charge.since
