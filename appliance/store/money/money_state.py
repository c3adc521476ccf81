"""Stores what the books need besides their entries."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection

from appliance.model.members.membership import Rate
from appliance.model.money.charges import NightRates
from appliance.model.money.entries import MoneyEntry
from appliance.model.money.national_charges import NationalCharge
from appliance.model.people.person import PersonId
from appliance.store.db import named_values
from appliance.store.sessions import room_state


@dataclass(frozen=True)
class _StoredRates:
    """A night's rates as JSON. The rates are keys, which an erasure never takes for a name."""

    amounts: dict[Rate, int]
    payers: dict[Rate, list[PersonId]]


@dataclass(frozen=True)
class ReplacedCharges:
    """What a session had before it was last charged at today's rates or taken out of the books."""

    change: str  # This is the id of that change, which an undo must name.
    revision_after: str  # This is a digest of the session and its book straight after it.
    rates: NightRates | None
    charges: list[MoneyEntry]


_REPLACED_NAME, _REPLACED = "replaced_charges", TypeAdapter(ReplacedCharges)
_RATES_NAME, _RATES = "table_rates", TypeAdapter(_StoredRates)
_BINNED_NAME, _BINNED = "binned_payments", TypeAdapter(list[MoneyEntry])
_NATIONAL_NAME, _NATIONAL = "national_charges", TypeAdapter(list[NationalCharge])


def night_rates(db: Connection, session_id: str) -> NightRates | None:
    """Returns the rates that have been fixed for a session, if any."""
    if not (text := room_state.load_text(db, session_id, _RATES_NAME)):
        return None
    stored = _RATES.validate_json(text)
    return NightRates(stored.amounts, {id: e for e, ids in stored.payers.items() for id in ids})


def save_night_rates(db: Connection, session_id: str, rates: NightRates | None) -> None:
    text = ""
    if rates:
        payers = {rate: [id for id, own in rates.usual.items() if own is rate] for rate in Rate}
        text = _RATES.dump_json(_StoredRates(dict(rates.amounts), payers)).decode()
    room_state.save_text(db, session_id, _RATES_NAME, text)


def replaced_charges(db: Connection, session_id: str) -> ReplacedCharges | None:
    text = room_state.load_text(db, session_id, _REPLACED_NAME)
    return _REPLACED.validate_json(text) if text else None


def save_replaced_charges(db: Connection, session_id: str, kept: ReplacedCharges | None) -> None:
    text = _REPLACED.dump_json(kept).decode() if kept else ""
    room_state.save_text(db, session_id, _REPLACED_NAME, text)


def binned_payments(db: Connection, session_id: str) -> list[MoneyEntry]:
    """Returns the payments that a session had when it went into the bin. They are not counted."""
    return _BINNED.validate_json(room_state.load_text(db, session_id, _BINNED_NAME) or "[]")


def save_binned_payments(db: Connection, session_id: str, payments: list[MoneyEntry]) -> None:
    room_state.save_text(db, session_id, _BINNED_NAME, _BINNED.dump_json(payments).decode())


def national_charges(db: Connection) -> list[NationalCharge]:
    return _NATIONAL.validate_json(named_values.get(db, _NATIONAL_NAME) or "[]")


def save_national_charges(db: Connection, charges: Iterable[NationalCharge]) -> None:
    in_order = sorted(charges, key=lambda each: (each.code, each.since))
    named_values.put(db, _NATIONAL_NAME, _NATIONAL.dump_json(in_order).decode())
