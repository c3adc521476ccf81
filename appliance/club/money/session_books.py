"""Keeps each session's charges in the books, through finishing, reopening and later changes.

Until a session is first finished its charges follow the club's rates and its players' flags.
Finishing fixes those. A session that was imported, or finished without rates, is outside the books
until the treasurer puts it in.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from appliance.club.access import console_copy
from appliance.club.core.club import Club, UnitOfWork
from appliance.club.core.session_state import new_id
from appliance.errors import DamagedSessionError
from appliance.model.money.charges import NightRates, charge_entries
from appliance.model.money.entries import EntryKind, MoneyEntry
from appliance.model.sessions.session import Session, Source
from appliance.model.sessions.verbs import Verb
from appliance.store.db.database import Connection
from appliance.store.members import people
from appliance.store.money import money_entries, money_state
from appliance.store.sessions import history, sessions


class BookStatus(StrEnum):
    """How a session stands in the books."""

    LIVE = "live"  # Its charges follow today's rates and flags.
    FIXED = "fixed"
    OUTSIDE = "outside"


class SessionBook(NamedTuple):
    """A session's charges and payments."""

    status: BookStatus
    charges: list[MoneyEntry]
    payments: list[MoneyEntry]

    @property
    def entries(self) -> list[MoneyEntry]:
        return [*self.charges, *self.payments]


def new_entry_id() -> str:
    """Returns an id that is half the usual length, since a night has about a hundred entries."""
    return new_id()[-16:]


def todays_rates(club: Club, session: Session) -> NightRates:
    return NightRates.from_settings(club.settings_for(session).members)


def book_of(club: Club, session: Session) -> SessionBook:
    """Returns a session's book. An open session's charges are worked out afresh."""
    with club.database.reading() as db:
        entries = money_entries.of_session(db, session.id)
        charges, payments = (
            _of_kind(entries, EntryKind.CHARGE),
            _of_kind(entries, EntryKind.PAYMENT),
        )
        if session.closed and charges:
            return SessionBook(BookStatus.FIXED, charges, payments)
        if rates := _fixed_rates(db, session.id):
            status = BookStatus.FIXED
        elif payments or (_is_first_opening(db, session) and _keeps_books(club, db, session)):
            status, rates = BookStatus.LIVE, todays_rates(club, session)
        else:
            return SessionBook(BookStatus.OUTSIDE, [], [])
        return SessionBook(status, charge_entries(session, club.people, rates), payments)


def open_charges(club: Club) -> dict[str, list[MoneyEntry]]:
    """Returns the charges of each open session, with its date, in place of any that are stored."""
    with club.database.reading() as db:
        found = {}
        for id in sessions.unfinished_ids(db):
            with suppress(DamagedSessionError):
                session = console_copy.visible_session(club, id).session
                charges = book_of(club, session).charges
                found[id] = [each._replace(date=session.details.date) for each in charges]
        return found


def on_finishing(work: UnitOfWork, session: Session) -> None:
    """Fixes a session's rates. Call it while the session is still open."""
    if book_of(work.club, session).status is BookStatus.LIVE:
        money_state.save_night_rates(work.db, session.id, todays_rates(work.club, session))
    money_entries.take_into_session(work.db, session.id)


def update_charges(work: UnitOfWork, session_id: str) -> None:
    """Stores a finished session's charges afresh at its own rates, after its players change."""
    session, db = work.session_state(session_id).session, work.db
    if not session.closed:
        return
    entries = money_entries.of_session(db, session_id)
    stored, rates = _of_kind(entries, EntryKind.CHARGE), _fixed_rates(db, session_id)
    if rates is None:
        # Charges with no rates belong to a damaged session that a file has brought back.
        if stored or not _of_kind(entries, EntryKind.PAYMENT):
            return
        rates = todays_rates(work.club, session)  # It was finished in another copy of the club.
    # This bypasses the cache, since somebody may have been added in this transaction.
    everyone = people.every(db)
    money_state.save_night_rates(db, session_id, rates.with_players_of(session, everyone))
    charges = charge_entries(session, everyone, rates)
    if [each._replace(id="") for each in stored] != charges:
        money_entries.remove(db, stored)
        money_entries.add(db, (each._replace(id=new_entry_id()) for each in charges))


def may_have_lost_money(work: UnitOfWork, session: Session) -> bool:
    """Whether a damaged session has no entries left, in a club that keeps books."""
    has_entries = bool(money_entries.of_session(work.db, session.id))
    return not has_entries and _keeps_books(work.club, work.db, session)


def _of_kind(entries: Iterable[MoneyEntry], kind: EntryKind) -> list[MoneyEntry]:
    return [each for each in entries if each.kind is kind]


def _fixed_rates(db: Connection, session_id: str) -> NightRates | None:
    """Returns a session's fixed rates, in which a merged player has the id that was kept."""
    if (rates := money_state.night_rates(db, session_id)) is None:
        return None
    kept = people.merged(db)
    return replace(rates, usual={kept.get(id, id): rate for id, rate in rates.usual.items()})


def _is_first_opening(db: Connection, session: Session) -> bool:
    """Whether a session was started here, and has never been finished."""
    is_open_here = session.source is Source.HERE and not session.closed
    return is_open_here and not history.reasons(db, session.id, [Verb.FINISH])


def _keeps_books(club: Club, db: Connection, session: Session) -> bool:
    """Whether the club has set any money. A free night still costs it the national charges."""
    usual = NightRates.from_settings(club.settings.members)
    amounts = [*usual.amounts.values(), *todays_rates(club, session).amounts.values()]
    return any(amounts) or bool(money_state.national_charges(db))
