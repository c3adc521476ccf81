"""The long-lived objects of a running Trickbox, and their background threads."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from appliance.club.backups.backup_scheduler import BackupScheduler
from appliance.club.backups.data_check import DataCheck
from appliance.club.box.controller import Box
from appliance.club.box.health import RecentLogRecords
from appliance.club.core.background import run_periodically
from appliance.club.core.club import Club
from appliance.club.deals.double_dummy import DoubleDummyJob
from appliance.club.imports.import_job import ImportJob
from appliance.club.ports.bridgewebs import BridgewebsSite
from appliance.club.room import announcements
from appliance.errors import NotFoundError
from appliance.messages import Message

_BACKUP_DUE_EVERY = 2  # This is how often to check whether a backup is due, in seconds.
_CHECKPOINT_EVERY = 10  # A power cut may lose this many seconds of the timer.
_LOGS = ("trickbox", "uvicorn.error")


@dataclass(frozen=True)
class Services:
    """The club and the services around it: backups, hardware, analysis, imports and uploads."""

    club: Club
    backups: BackupScheduler
    box: Box | None = None  # It is None on an ordinary computer.
    events: RecentLogRecords = field(default_factory=RecentLogRecords)
    double_dummy_job: DoubleDummyJob = field(default_factory=DoubleDummyJob)
    data_check: DataCheck = field(default_factory=DataCheck)
    imports: ImportJob = field(default_factory=ImportJob)
    website: BridgewebsSite | None = None

    @classmethod
    def without_box(cls, club: Club, website: BridgewebsSite | None = None) -> Self:
        """Returns the services for an ordinary computer, which has no box hardware."""
        return cls(club, BackupScheduler(club), website=website)

    @contextmanager
    def open(self) -> Iterator[None]:
        """Runs the background threads until the `with` block ends."""
        for name in _LOGS:
            logging.getLogger(name).addHandler(self.events)
        checkpoint = partial(announcements.checkpoint, self.club)
        try:
            with (
                self.box.running() if self.box else nullcontext(),
                run_periodically(
                    self.backups.poll, _BACKUP_DUE_EVERY, last=self.backups.back_up_at_shutdown
                ),
                run_periodically(checkpoint, _CHECKPOINT_EVERY, last=checkpoint),
                self.data_check.running(self.club, self.backups),
                self.double_dummy_job.running(self.club),
            ):
                yield
        finally:
            self.imports.clear()
            for name in _LOGS:
                logging.getLogger(name).removeHandler(self.events)

    def require_website(self) -> BridgewebsSite:
        """Returns the Bridgewebs client, or refuses if this Trickbox uploads nothing."""
        if self.website is None:
            raise NotFoundError(
                Message("This Trickbox is only for trying out, so it uploads nothing.")
            )
        return self.website

    def require_box(self) -> Box:
        """Returns the box, or refuses on an ordinary computer."""
        if self.box is None:
            raise NotFoundError(
                Message("This Trickbox is running on an ordinary computer, not on a box.")
            )
        return self.box
