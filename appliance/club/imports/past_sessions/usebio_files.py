"""Reads a USEBIO file into sessions that are ready to import, with their event if any."""

from dataclasses import dataclass

from appliance.club.core.club import Work
from appliance.club.imports.common.questions import Asking, FileOutcome
from appliance.club.imports.past_sessions import imported_events
from appliance.club.imports.past_sessions.past_sessions import Archive, Packed
from appliance.formats.usebio.reading import past_event
from appliance.formats.usebio.reading.past_event import PastEvent


@dataclass(kw_only=True)
class EventArchive(Archive):
    """The sessions of one event, which are grouped once they have been imported."""

    event: PastEvent

    def put_in(self, work: Work, asking: Asking) -> FileOutcome:
        outcome = super().put_in(work, asking)
        imported_events.group(work, self.event, outcome, asking)
        return outcome


def read(name: str, content: bytes) -> Archive:
    file = past_event.read(content, name)
    sessions = [Packed.of(each) for each in file.sessions]
    if file.event is None:
        return Archive(name, sessions, notes=file.notes)
    return EventArchive(name, sessions, notes=file.notes, event=file.event)
