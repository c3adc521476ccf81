"""The long-lived objects of a running Trickbox, and their background threads."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from appliance.club.backups.backup_scheduler import Keeper
from appliance.club.backups.data_check import DataCheck
from appliance.club.box.controller import Box
from appliance.club.box.health import Events
from appliance.club.core.background import repeating
from appliance.club.core.club import Club
from appliance.club.deals.double_dummy import Analyst
from appliance.club.imports.import_job import ImportDesk
from appliance.club.ports.bridgewebs import Website
from appliance.club.room import announcements
from appliance.errors import NotFoundError

_BACKUP_DUE_EVERY = 2  # This is how often to check whether a backup is due, in seconds.
_CHECKPOINT_EVERY = 10  # A power cut may lose this many seconds of the timer.
_LOGS = ("trickbox", "uvicorn.error")


@dataclass(frozen=True)
class Premises:
    """The club and the services around it: backups, hardware, analysis, imports and uploads."""

    club: Club
    keeper: Keeper
    box: Box | None = None  # It is None on an ordinary computer.
    events: Events = field(default_factory=Events)
    analyst: Analyst = field(default_factory=Analyst)
    data_check: DataCheck = field(default_factory=DataCheck)
    imports: ImportDesk = field(default_factory=ImportDesk)
    website: Website | None = None

    @classmethod
    def of(cls, club: Club, website: Website | None = None) -> Self:
        """Returns the services for an ordinary computer, which has no box hardware."""
        return cls(club, Keeper(club), website=website)

    @contextmanager
    def open(self) -> Iterator[None]:
        """Runs the background threads until the `with` block ends."""
        for name in _LOGS:
            logging.getLogger(name).addHandler(self.events)
        checkpoint = partial(announcements.checkpoint, self.club)
        try:
            with (
                self.box.running() if self.box else nullcontext(),
                repeating(self.keeper.attend, _BACKUP_DUE_EVERY, last=self.keeper.finish),
                repeating(checkpoint, _CHECKPOINT_EVERY, last=checkpoint),
                self.data_check.running(self.club, self.keeper),
                self.analyst.working_for(self.club),
            ):
                yield
        finally:
            self.imports.clear()
            for name in _LOGS:
                logging.getLogger(name).removeHandler(self.events)

    def the_website(self) -> Website:
        """Returns the Bridgewebs client, or refuses if this Trickbox uploads nothing."""
        if self.website is None:
            raise NotFoundError("This Trickbox is only for trying out, so it uploads nothing.")
        return self.website

    def the_box(self) -> Box:
        """Returns the box, or refuses on an ordinary computer."""
        if self.box is None:
            raise NotFoundError("This Trickbox is running on an ordinary computer, not on a box.")
        return self.box
