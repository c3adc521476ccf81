"""The console's routes for one session's table money."""

from appliance.club.money import payments, replacing_charges
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.money.session_schemas import (
    ManyPaymentsRequest,
    PassOnRequest,
    PaymentIds,
    PaymentRequest,
    SessionTakingsView,
    TableMoney,
    money_due,
    takings_view,
)
from appliance.web.schemas.common import Created

router = for_console("/sessions/{session}")


@router.get("/money")
def show_table_money(state: VisibleSession, club: ClubDep) -> TableMoney:
    return money_due(club, state.session)


@router.get("/takings")
def show_takings(state: VisibleSession, club: ClubDep) -> SessionTakingsView:
    return takings_view(club, state.session)


@router.post("/takings/pay")
def pay_table_money(session: str, sent: PaymentRequest, club: ClubDep, key: Key) -> PaymentIds:
    """Settles one person's bill, or gives back what they overpaid."""
    made = payments.pay(club, key, session, sent.person, sent.unpaid, sent.method, sent.date)
    return PaymentIds(ids=made.split())


@router.post("/takings/pay-many")
def pay_for_many(session: str, sent: ManyPaymentsRequest, club: ClubDep, key: Key) -> PaymentIds:
    made = payments.pay_for_many(club, key, session, sent.unpaid, sent.method)
    return PaymentIds(ids=made.split())


@router.post("/takings/pass-on")
def pass_payment_on(session: str, sent: PassOnRequest, club: ClubDep, key: Key) -> PaymentIds:
    """Counts what one person overpaid towards another's bill."""
    made = payments.pass_on(club, key, session, sent.person, sent.unpaid, sent.to)
    return PaymentIds(ids=made.split())


@router.post("/takings/undo")
def undo_payments(session: str, sent: PaymentIds, club: ClubDep, key: Key) -> None:
    payments.undo(club, key, session, sent.ids)


@router.post("/takings/todays-rates")
def charge_todays_rates(session: str, club: ClubDep, key: Key) -> Created:
    """Charges a session at today's rates and flags. The id returned is for `restore-charges`."""
    return Created(id=replacing_charges.charge_todays_rates(club, key, session))


@router.post("/takings/leave-out")
def leave_out_of_books(session: str, club: ClubDep, key: Key) -> Created:
    """Takes an unpaid session out of the books. The id returned is for `restore-charges`."""
    return Created(id=replacing_charges.leave_out(club, key, session))


@router.post("/takings/restore-charges")
def restore_charges(session: str, sent: Created, club: ClubDep, key: Key) -> None:
    """Undoes the latest `todays-rates` or `leave-out`, if nothing has changed since."""
    replacing_charges.undo(club, key, session, sent.id)
