"""A device's routes for recording a table's auction and play, and for joining as a kibitzer."""

from typing import Annotated

from fastapi import Query
from pydantic import Field

from appliance.club.recording import kibitzers, recorder_access, table_recordings
from appliance.club.recording.table_recordings import SentRecording
from appliance.club.table import device_access
from appliance.messages import NO_MESSAGE
from appliance.views.deals import TableRecordView, table_record_view
from appliance.web.http.dependencies import REQUIRE_KEY_HEADER, ClubDep, Key, Phone
from appliance.web.http.routers import for_tables
from appliance.web.recording.schemas import RecorderView, RecordJson, recorder_view
from appliance.web.table.join_routes import AtTable
from appliance.web.table.routes import Id, InSession, OnBoard

router = for_tables()


class RecordingSoFar(OnBoard):
    table: int
    run: Id = Field(description="Any new id to begin with; after a take-over, the server's")
    number: int = Field(ge=1, le=1_000_000, description="Higher after each change, even an undo")
    record: RecordJson
    finished: bool = Field(default=False, description="Nothing can be added or undone afterwards")
    witnesses: list[Id] = Field(default=[], max_length=20, description="Read only at the start")
    replaces: Id | None = Field(default=None, description="The run that is to be discarded")
    replaces_saved: bool = Field(default=False, description="It was finished before this began")

    def sent(self) -> SentRecording:
        plain = self.model_dump(exclude={"session", "record", "witnesses"})
        record = self.record.table_record()
        return SentRecording(**plain, record=record, witnesses=tuple(self.witnesses))


class KibitzerAnswer(InSession):
    kibitzer: Id
    accept: bool = Field(description="Or else the kibitzer is removed")


@router.get("/recording")
def show_recordings(
    session: str,
    club: ClubDep,
    phone: Phone,
    round: Annotated[int | None, Query(ge=1, le=999)] = None,
) -> RecorderView:
    """Says which of a round's boards are being recorded at this device's table."""
    copy = recorder_access.copy_for(club, session, phone, round)
    return recorder_view(device_access.outline(club, session), copy)


@router.post("/recording", dependencies=[REQUIRE_KEY_HEADER])
def save_recording(sent: RecordingSoFar, club: ClubDep, phone: Phone) -> None:
    """Saves the whole of a recording so far. A 409 means that another device has that board."""
    table_recordings.save(club, sent.session, phone, sent.sent())


@router.post("/recording/take-over")
def take_over_recording(sent: OnBoard, club: ClubDep, phone: Phone, key: Key) -> None:
    table_recordings.take_over(club, key, sent.session, phone, sent.round, sent.board)


@router.get("/recording/replay")
def replay_recording(session: str, board: int, club: ClubDep, phone: Phone) -> TableRecordView:
    """Returns this table's own play of a board that it has earned, and that has no deal."""
    record = device_access.play_without_deal(club, session, phone, board)
    return table_record_view(board, None, NO_MESSAGE, record)


@router.post("/kibitzer")
def join_as_kibitzer(sent: AtTable, club: ClubDep, phone: Phone, key: Key) -> None:
    """Brings a device with no seat to a table, to record it. It can never score."""
    kibitzers.join(club, key, sent.session, phone, sent.table, sent.card)


@router.post("/kibitzer/leave")
def leave_as_kibitzer(sent: InSession, club: ClubDep, phone: Phone, key: Key) -> None:
    kibitzers.leave(club, key, sent.session, phone)


@router.post("/kibitzer/answer")
def answer_kibitzer(sent: KibitzerAnswer, club: ClubDep, phone: Phone, key: Key) -> None:
    kibitzers.answer_at_table(club, key, sent.session, phone, sent.kibitzer, sent.accept)
