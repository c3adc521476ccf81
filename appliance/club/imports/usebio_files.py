"""Reading a USEBIO file into the sessions that an import puts in, and their event if it has one."""

from dataclasses import dataclass

from appliance.club.club import Work
from appliance.club.imports import imported_events
from appliance.club.imports.asking import Asking, FileOutcome
from appliance.club.imports.history import Archive, Packed
from appliance.formats.usebio import event_history
from appliance.formats.usebio.event_history import PastEvent


@dataclass(kw_only=True)
class EventArchive(Archive):
    """The sessions of one event, which are grouped once they have been put in."""

    event: PastEvent

    def put_in(self, work: Work, asking: Asking) -> FileOutcome:
        outcome = super().put_in(work, asking)
        imported_events.group(work, self.event, outcome, asking)
        return outcome


def read(name: str, content: bytes) -> Archive:
    file = event_history.read(content, name)
    sessions = [Packed.of(each) for each in file.sessions]
    if file.event is None:
        return Archive(name, sessions, notes=file.notes)
    return EventArchive(name, sessions, notes=file.notes, event=file.event)
