"""When each session last went to Bridgewebs."""

from dataclasses import asdict

from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert

from appliance.model.copies import Upload
from appliance.store.tables import UploadRow


def last(db: Connection, session_id: str) -> Upload | None:
    row = db.execute(select(UploadRow).filter_by(session_id=session_id)).first()
    return Upload(row.fingerprint, row.clock, row.event) if row else None


def record(db: Connection, session_id: str, upload: Upload) -> None:
    row = insert(UploadRow).values(session_id=session_id, **asdict(upload))
    db.execute(row.on_conflict_do_update(["session_id"], set_=asdict(upload)))
