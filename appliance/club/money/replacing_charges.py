"""Charging a session at today's rates, taking it out of the books, and undoing either."""

from hashlib import blake2s

from appliance.club.core.club import UnitOfWork, use_case
from appliance.club.money import session_books
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.money.charges import NightRates
from appliance.model.money.entries import EntryKind, MoneyEntry
from appliance.store.money import money_entries, money_state
from appliance.store.money.money_state import ReplacedCharges


@use_case
def charge_todays_rates(work: UnitOfWork, session_id: str) -> str:
    """Puts a session in the books at today's rates and flags, in place of any that it had.

    Returns an id for `undo`.
    """
    club, session = work.club, work.session_state(session_id).session
    if session.details.practice:
        raise ConflictError(Message("A practice session has no table money."))
    rates = session_books.todays_rates(club, session).with_players_of(session, club.people)
    return _replace_rates(work, session_id, rates)


@use_case
def leave_out(work: UnitOfWork, session_id: str) -> str:
    """Takes a finished session for which nothing was paid out of the books.

    Returns an id for `undo`.
    """
    session = work.session_state(session_id).session
    if not session.closed:
        raise ConflictError(Message("Finish the session first."))
    if session_books.book_of(work.club, session).payments:
        raise ConflictError(
            Message("Payments have been recorded for this session. Undo those first.")
        )
    return _replace_rates(work, session_id, None)


@use_case
def undo(work: UnitOfWork, session_id: str, change: str) -> None:
    """Puts back the rates, flags and charges that a change replaced, if nothing has changed."""
    revision = _revision(work, session_id)
    old = money_state.replaced_charges(work.db, session_id)
    if old is None or (old.change, old.revision_after) != (change, revision):
        raise ConflictError(
            Message(
                "That cannot be undone, because the session, its charges or its payments have "
                "since been changed."
            )
        )
    money_entries.remove(work.db, _stored(work, session_id, EntryKind.CHARGE))
    money_entries.add(work.db, old.charges)
    money_state.save_night_rates(work.db, session_id, old.rates)
    money_state.save_replaced_charges(work.db, session_id, None)
    work.notify([])


def _replace_rates(work: UnitOfWork, session_id: str, rates: NightRates | None) -> str:
    """Charges a session at those rates, or with None not at all, and keeps what it had."""
    old_rates = money_state.night_rates(work.db, session_id)
    old_charges = _stored(work, session_id, EntryKind.CHARGE)
    money_state.save_night_rates(work.db, session_id, rates)
    if rates:
        session_books.update_charges(work, session_id)
    else:
        money_entries.remove(work.db, old_charges)
    change = session_books.new_entry_id()
    replaced = ReplacedCharges(change, _revision(work, session_id), old_rates, old_charges)
    money_state.save_replaced_charges(work.db, session_id, replaced)
    work.notify([])
    return change


def _stored(work: UnitOfWork, session_id: str, kind: EntryKind) -> list[MoneyEntry]:
    return [each for each in money_entries.of_session(work.db, session_id) if each.kind is kind]


def _revision(work: UnitOfWork, session_id: str) -> str:
    """Returns a digest that changes with a session's records, its charges or its payments."""
    state = work.session_state(session_id)
    parts = (
        (state.session.closed, state.session.details.practice),
        sorted(state.heads.values()),
        [each.id for each in _stored(work, session_id, EntryKind.CHARGE)],
        [each.id for each in _stored(work, session_id, EntryKind.PAYMENT)],
    )
    return blake2s(repr(parts).encode(), digest_size=8).hexdigest()
