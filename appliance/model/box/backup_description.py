"""What a backup says about itself, so that the director can choose one to restore."""

import datetime
from dataclasses import dataclass


@dataclass(frozen=True)
class BackupDescription:
    """A backup's description, as it is stored in `about.json`."""

    club: str
    made: datetime.datetime
    occasion: str
    members: int
    sessions: int  # This leaves out the sessions in the bin.
    entries: int  # This counts results and corrections.
    latest_session: datetime.date | None
