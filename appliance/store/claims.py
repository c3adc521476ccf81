"""Table claims, which outlive a power cut."""

from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col

from appliance.model.claims import Claim, Ending
from appliance.store.tables import ClaimRow, SectionRow

_NEW = insert(ClaimRow.metadata.tables["claim"])
_SAVE = _NEW.on_conflict_do_update(
    ["id"], set_={"round": _NEW.excluded.round, "ending": _NEW.excluded.ending}
)


def save(db: Connection, claim: Claim) -> None:
    held = {"section_id": claim.section, "table_number": claim.table, "phone": claim.phone}
    db.execute(_SAVE, {"id": claim.id, **held, "round": claim.round, "ending": claim.ending})


def of_session(db: Connection, session_id: str) -> list[Claim]:
    """Oldest first."""
    query = select(ClaimRow).join(SectionRow).where(col(SectionRow.session_id) == session_id)
    return [
        Claim(r.id, r.section_id, r.table_number, r.phone, r.round, r.ending and Ending(r.ending))
        for r in db.execute(query.order_by(col(ClaimRow.seq)))
    ]
