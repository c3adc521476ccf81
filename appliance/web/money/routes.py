"""The console's routes for prepaid balances, the treasurer's report and the national charges."""

import datetime
from typing import Annotated

from fastapi import Query, Response

from appliance.club.money import balances, prepaid, treasurers_report
from appliance.formats.money_report import ReportTable
from appliance.model.money.entries import EntryKind
from appliance.model.money.national_charges import NationalCharge
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.downloads import attachment_headers
from appliance.web.http.routers import for_console
from appliance.web.money.schemas import (
    AccountView,
    BalanceChange,
    BalanceList,
    NationalChargeList,
    PersonBalance,
    TreasurersReport,
    account_view,
)
from appliance.web.schemas.common import Created

router = for_console("/money")

First = Annotated[datetime.date | None, Query(description="1 January of the last day's year")]
Last = Annotated[datetime.date | None, Query(description="Today, unless it is given")]


@router.get("/balances")
def list_balances(club: ClubDep) -> BalanceList:
    """Lists everybody who has anything prepaid or unpaid."""
    people = [
        PersonBalance(person=person.id, name=person.name, **balance._asdict())
        for person, balance in balances.of_everybody(club)
    ]
    return BalanceList(currency=club.settings.members.currency, people=people)


@router.get("/balances/{person}")
def show_account(
    person: str, club: ClubDep, most: Annotated[int, Query(ge=0, le=100_000)] = 20
) -> AccountView:
    account, currency = balances.account(club, person), club.settings.members.currency
    return account_view(account, currency, is_erased=club.people.is_erased(person), most=most)


@router.post("/balances/{person}")
def change_balance(person: str, sent: BalanceChange, club: ClubDep, key: Key) -> Created:
    change = (EntryKind(sent.kind), sent.amount, sent.method, sent.date)
    return Created(id=prepaid.change_balance(club, key, person, sent.prepaid, *change))


@router.post("/balances/{person}/undo")
def undo_balance_change(person: str, sent: Created, club: ClubDep, key: Key) -> None:
    prepaid.undo(club, key, person, sent.id)


@router.get("/report")
def show_treasurers_report(
    club: ClubDep, first: First = None, last: Last = None
) -> TreasurersReport:
    report = treasurers_report.report(club, first, last)
    return TreasurersReport(currency=club.settings.members.currency, report=report)


@router.get("/report/{by}.csv", response_class=Response)
def download_treasurers_report(
    by: ReportTable, club: ClubDep, first: First = None, last: Last = None
) -> Response:
    name, content = treasurers_report.as_csv(club, first, last, by)
    return Response(content, headers=attachment_headers(name), media_type="text/csv")


@router.get("/national-charges")
def list_national_charges(club: ClubDep) -> NationalChargeList:
    charges = treasurers_report.national_charges(club)
    return NationalChargeList(currency=club.settings.members.currency, charges=charges)


@router.post("/national-charges")
def add_national_charge(sent: NationalCharge, club: ClubDep, key: Key) -> None:
    treasurers_report.add_national_charge(club, key, sent)


@router.post("/national-charges/remove")
def remove_national_charge(sent: NationalCharge, club: ClubDep, key: Key) -> None:
    treasurers_report.remove_national_charge(club, key, sent)
