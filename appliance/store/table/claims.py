"""The devices of a session and the rounds that they took part in, which outlive a power cut."""

from collections import defaultdict
from dataclasses import asdict

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.model.table.participation import BoardPart, Devices, Participation
from appliance.model.table.table_claim import Claim, ClaimEnding, DeviceKind, KnownDevice, Trust
from appliance.store.db import sealed_sessions
from appliance.store.db.connection import driver
from appliance.store.db.tables import ClaimRow, DeviceRow, ParticipationRow, SectionRow
from appliance.store.members import people
from appliance.store.sessions import room_state

_NEW_CLAIM = insert(ClaimRow.metadata.tables["claim"])
_SAVE_CLAIM = _NEW_CLAIM.on_conflict_do_update(
    ["id"], set_={e: _NEW_CLAIM.excluded[e] for e in ("table_number", "round", "ending", "trust")}
)
_SAVE_ROUND = """
    INSERT INTO participation (claim_id, round, table_number, over, boards)
    VALUES (:claim_id, :round, :table_number, :over, :boards)
    ON CONFLICT (claim_id, round) DO UPDATE
    SET table_number = excluded.table_number, over = excluded.over, boards = excluded.boards
"""
_BOARDS = TypeAdapter(dict[str, BoardPart])


def save(db: Connection, session_id: str, claim: Claim) -> None:
    sealed_sessions.unseal(db, session_id)
    place = {"section_id": claim.section, "table_number": claim.table, "round": claim.round}
    device = {"phone": claim.phone, "person_id": claim.person, "trust": claim.trust}
    db.execute(_SAVE_CLAIM, {"id": claim.id, **place, **device, "ending": claim.ending})


def save_participation(db: Connection, session_id: str, taking_part: Participation) -> None:
    sealed_sessions.unseal(db, session_id)
    row = {
        "claim_id": taking_part.claim,
        "round": taking_part.round,
        "table_number": taking_part.table,
        "over": taking_part.over,
        "boards": _BOARDS.dump_json(dict(taking_part.boards), exclude_defaults=True).decode(),
    }
    driver(db).execute(_SAVE_ROUND, row)


def revision_at_removal(db: Connection, session_id: str, claim_id: str) -> str:
    """Returns the digest that was noted when the director ended a claim, or else empty text."""
    return room_state.load_text(db, session_id, f"removed {claim_id}") or ""


def save_revision_at_removal(db: Connection, session_id: str, claim_id: str, digest: str) -> None:
    room_state.save_text(db, session_id, f"removed {claim_id}", digest)


def of_session(db: Connection, session_id: str) -> Devices:
    """Returns a session's claims, and the rounds that each took part in.

    A phone whose owner has been merged belongs to the person who was kept.
    """
    in_session = col(SectionRow.session_id) == session_id
    query = select(ClaimRow).join(SectionRow).where(in_session).order_by(col(ClaimRow.seq))
    source = sealed_sessions.source_of(db, session_id)
    rows = source.execute(query).all()
    kept = people.merged(db) if any(row.person_id for row in rows) else {}
    claims = {
        row.id: Claim(
            row.id,
            row.section_id,
            row.table_number,
            row.phone,
            row.round,
            row.ending and ClaimEnding(row.ending),
            kept.get(row.person_id, row.person_id),
            Trust(row.trust),
        )
        for row in rows
    }
    rounds: dict[str, dict[int, Participation]] = defaultdict(dict)
    taken_part = select(ParticipationRow).join(ClaimRow).join(SectionRow).where(in_session)
    for row in source.execute(taken_part) if rows else ():
        boards = _BOARDS.validate_json(row.boards)
        rounds[row.claim_id][row.round] = Participation(
            row.claim_id, row.round, row.table_number, row.over, boards
        )
    return Devices(claims, dict(rounds))


def known_devices(db: Connection) -> dict[str, KnownDevice]:
    """Returns what each device was last used as, by the hash of its cookie."""
    rows = db.execute(select(DeviceRow))
    return {row.phone: KnownDevice(DeviceKind(row.kind), row.owner) for row in rows}


def remember(db: Connection, phone: str, device: KnownDevice) -> None:
    row = insert(DeviceRow).values(phone=phone, **asdict(device))
    db.execute(row.on_conflict_do_update(["phone"], set_=asdict(device)))


def forget(db: Connection, phone: str) -> None:
    db.execute(delete(DeviceRow).filter_by(phone=phone))
