"""Stores known deals, their double dummy tables and the club's deal sets, outside any history."""

import json
from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import Connection, delete, func, select, text, union, update
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable
from appliance.model.results.deal_sets import DealSet
from appliance.model.results.deals import DealtBoard
from appliance.model.sessions.history import RecordKind
from appliance.store.club import stored_state
from appliance.store.club.stored_state import StateKey
from appliance.store.codecs import deal_json
from appliance.store.db.tables import (
    DealSetRow,
    KnownDealRow,
    RevisionRow,
    SealedDealRow,
    SectionRow,
    SessionRow,
)
from appliance.store.sessions import history
from appliance.store.sessions.sessions import LATEST_FIRST

_HOLDERS, _MAKEABLE = col(KnownDealRow.holders), col(KnownDealRow.makeable)
_SEALED_HOLDERS = col(SealedDealRow.holders)
# This is stored in place of a solution for a deal that came with its own exact table.
_OWN_TABLE = ""
_RECENT = 5  # sessions


def record_known(db: Connection, deals: Iterable[DealtBoard], session_id: str | None) -> None:
    """Records deals as known, and queues for DDS those with no exact table of their own."""
    for each in deals:
        exact = bool(each.makeable and each.makeable.exact)
        row = insert(KnownDealRow).values(
            holders=each.deal.holders, makeable=_OWN_TABLE if exact else None, session_id=session_id
        )
        changes = {
            "session_id": func.coalesce(session_id, KnownDealRow.session_id),
            "makeable": _MAKEABLE if exact else func.nullif(_MAKEABLE, _OWN_TABLE),
        }
        db.execute(row.on_conflict_do_update(["holders"], set_=changes))


def unsolved(db: Connection, most: int) -> list[Deal]:
    """Returns the newest of the deals that are waiting for DDS."""
    # The condition is written out, not bound, so that SQLite can use the partial index.
    query = select(_HOLDERS).where(text("makeable IS NULL")).order_by(col(KnownDealRow.seq).desc())
    return list(map(Deal, db.scalars(query.limit(most))))


def unsolved_among(db: Connection, deals: Iterable[DealtBoard]) -> list[Deal]:
    """Returns those of the deals that are waiting for DDS, in the order given."""
    wanted = [each.deal.holders for each in deals]
    rows = db.execute(select(_HOLDERS, _MAKEABLE).where(_HOLDERS.in_(wanted))) if wanted else ()
    waiting = {holders for holders, table in rows if table is None}
    return [Deal(each) for each in wanted if each in waiting]


def note_recently_dealt(db: Connection, session_id: str) -> None:
    """Makes a session one of the `recent_session_versions`, however old it is."""
    earlier = stored_state.text(db, StateKey.RECENTLY_DEALT).split()
    latest = list(dict.fromkeys([session_id, *earlier]))[:_RECENT]
    stored_state.save_text(db, StateKey.RECENTLY_DEALT, " ".join(latest))


def recent_session_versions(db: Connection, also: Collection[str]) -> dict[str, str]:
    """Returns the id of the last edit of each session that is worth analysing, the latest first.

    They are the few latest, the few whose deals were last changed, and those in `also`.
    """
    id, not_binned = col(SessionRow.id), col(SessionRow.binned).is_(False)
    latest = select(id).where(not_binned).order_by(*LATEST_FIRST).limit(_RECENT)
    wanted = {*also, *db.scalars(latest), *stored_state.ids(db, StateKey.RECENTLY_DEALT)}
    query = select(id, history.last_edit(id)).where(id.in_(wanted), not_binned)
    return dict(db.execute(query.order_by(*LATEST_FIRST)).all())


def save_solution(db: Connection, deal: Deal, makeable: Makeable) -> None:
    db.execute(update(KnownDealRow).filter_by(holders=deal.holders), {"makeable": str(makeable)})


def solutions(db: Connection, deals: Collection[DealtBoard]) -> dict[Deal, Makeable]:
    """Returns the stored double dummy table of each of these deals that has one."""
    wanted = [each.deal.holders for each in deals]
    known = select(_HOLDERS, _MAKEABLE).where(_HOLDERS.in_(wanted))
    sealed = select(_SEALED_HOLDERS, col(SealedDealRow.makeable)).where(_SEALED_HOLDERS.in_(wanted))
    rows = db.execute(union(known, sealed)) if deals else ()
    return {Deal(holders): Makeable.parse(table) for holders, table in rows if table}


def sessions_with(db: Connection, deals: Iterable[DealtBoard]) -> set[str]:
    """Returns the id of the session that each of these deals was last loaded into."""
    wanted = [each.deal.holders for each in deals]
    sealed = (
        select(_SEALED_HOLDERS, col(SessionRow.id))
        .join(SessionRow)
        .where(_SEALED_HOLDERS.in_(wanted))
        .order_by(col(SessionRow.binned).desc(), col(SessionRow.seq))
    )
    known = select(_HOLDERS, col(KnownDealRow.session_id)).where(_HOLDERS.in_(wanted))
    rows = (*db.execute(sealed), *db.execute(known))
    return set({holders: session for holders, session in rows if session}.values())


def sessions_ever_with(db: Connection, deals: Iterable[DealtBoard]) -> set[str]:
    """Returns the ids of the sessions outside the bin that ever had any of the deals."""
    wanted = [each.deal.holders for each in deals]
    holders = func.json_extract(RevisionRow.content, "$.holders")
    query = (
        select(col(SessionRow.id))
        .join_from(RevisionRow, SectionRow)
        .join(SessionRow)
        .where(col(RevisionRow.kind) == RecordKind.DEAL, ~col(SessionRow.binned))
        .where(holders.in_(wanted))
    )
    sealed = (
        select(col(SessionRow.id))
        .join(SealedDealRow)
        .where(_SEALED_HOLDERS.in_(wanted), ~col(SessionRow.binned))
    )
    return {*db.scalars(query), *db.scalars(sealed)}


def add_set(db: Connection, deal_set: DealSet) -> bool:
    """Saves a set of deals. Returns False if the club has it already."""
    deals = json.dumps({n: deal_json.dealt_json(each) for n, each in deal_set.deals.items()})
    row = insert(DealSetRow).values(id=deal_set.id, name=deal_set.name, deals=deals)
    return bool(db.execute(row.on_conflict_do_nothing()).rowcount)


def sets(db: Connection) -> list[DealSet]:
    """Returns the club's sets of deals, the newest first."""
    rows = db.execute(select(DealSetRow).order_by(col(DealSetRow.seq).desc()))
    return [_deal_set(row.name, json.loads(row.deals)) for row in rows]


def remove_set(db: Connection, set_id: str) -> None:
    db.execute(delete(DealSetRow).filter_by(id=set_id))


def remove_set_with_undo(db: Connection, set_id: str) -> None:
    """Removes a set, but keeps it aside until another is removed in this way."""
    for row in db.execute(select(DealSetRow).filter_by(id=set_id)).all():
        stored_state.save_text(
            db, StateKey.REMOVED_DEAL_SET, json.dumps([row.name, json.loads(row.deals)])
        )
    remove_set(db, set_id)


def removed_set(db: Connection) -> DealSet | None:
    """Returns the set that `remove_set_with_undo` last removed."""
    stored = stored_state.text(db, StateKey.REMOVED_DEAL_SET)
    return _deal_set(*json.loads(stored)) if stored else None


def _deal_set(name: str, boards: dict[str, Any]) -> DealSet:
    return DealSet(name, {int(board): deal_json.dealt(each) for board, each in boards.items()})
