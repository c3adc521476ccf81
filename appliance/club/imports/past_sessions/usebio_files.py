"""Reads a USEBIO file into sessions that are ready to import, with their event if any."""

from collections.abc import Callable
from dataclasses import dataclass

from appliance.club.core.club import UnitOfWork
from appliance.club.imports.common.questions import FileOutcome, ImportQuestions
from appliance.club.imports.past_sessions import imported_events
from appliance.club.imports.past_sessions.past_sessions import HistoryFile, PackedSession
from appliance.formats.usebio.reading import past_event
from appliance.formats.usebio.reading.past_event import PastEvent


@dataclass(kw_only=True)
class EventHistoryFile(HistoryFile):
    """The sessions of one event, which are grouped once they have been imported."""

    event: PastEvent

    def import_into(
        self, work: UnitOfWork, questions: ImportQuestions, next_session: Callable[[], None]
    ) -> FileOutcome:
        outcome = super().import_into(work, questions, next_session)
        imported_events.group(work, self.event, outcome, questions)
        return outcome


def read(name: str, content: bytes) -> HistoryFile:
    file = past_event.read(content, name)
    sessions = [PackedSession.of(each) for each in file.sessions]
    if file.event is None:
        return HistoryFile(name, sessions, notes=file.notes)
    return EventHistoryFile(name, sessions, notes=file.notes, event=file.event)
