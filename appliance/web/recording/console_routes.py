"""The console's routes for a session's recordings and kibitzers."""

from dataclasses import replace

from fastapi import Response
from pydantic import BaseModel, Field

from appliance.club.export import export_folder
from appliance.club.recording import kibitzers
from appliance.formats.deals import DealFormat
from appliance.messages import Message
from appliance.model.results.result import Result
from appliance.model.sessions.session import Session
from appliance.views.deals import TableRecordView, table_record_view
from appliance.web.http.console_access import VisibleSession, WholeSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.downloads import attachment_headers
from appliance.web.http.routers import for_console
from appliance.web.recording.schemas import KibitzerView, kibitzer_view
from appliance.web.table.console_routes import PhoneDecision

router = for_console("/sessions/{session}")


class RecordedTable(BaseModel):
    board: int
    title: Message
    remark: Message | None = Field(description="Why some or all of it is not shown or published")


class RecordingsOverview(BaseModel):
    tables: list[RecordedTable] = Field(description="Those that have a result, by board")
    no_files: Message | None = Field(description="Why they cannot be downloaded")


@router.get("/kibitzers")
def list_kibitzers(state: VisibleSession, club: ClubDep) -> list[KibitzerView]:
    return list(map(kibitzer_view, kibitzers.present(club, state)))


@router.post("/kibitzers/{kibitzer}")
def decide_on_kibitzer(
    session: str, kibitzer: str, sent: PhoneDecision, club: ClubDep, key: Key
) -> None:
    kibitzers.answer_as_director(club, key, session, kibitzer, sent.accept)


@router.post("/kibitzers/{kibitzer}/restore")
def restore_kibitzer(session: str, kibitzer: str, club: ClubDep, key: Key) -> None:
    """Undoes the director's removal of a kibitzer."""
    kibitzers.undo_removal(club, key, session, kibitzer)


@router.get("/recordings")
def list_recordings(state: VisibleSession) -> RecordingsOverview:
    session = state.session
    tables = [
        RecordedTable(board=each.board, title=_title(session, each), remark=_remark(session, each))
        for each in sorted(session.results, key=lambda each: (each.board, each.table or 0))
        if each.key in session.section_of[each.ns].recordings
    ]
    return RecordingsOverview(tables=tables, no_files=export_folder.why_no_recorded_play(session))


@router.get("/recordings/{form}", response_class=Response)
def download_recordings(state: WholeSession, form: DealFormat, club: ClubDep) -> Response:
    """Returns the recorded tables as `pbn`, `narrative`, `xml` or `lin`."""
    name, content = export_folder.recorded_play(club, state, form)
    return Response(
        content, headers=attachment_headers(name), media_type="application/octet-stream"
    )


@router.get("/boards/{board}/recordings")
def replay_recordings(state: VisibleSession, board: int) -> list[TableRecordView]:
    """Returns each table's auction and play of a board, even if the board has no deal."""
    state.require_cards_visible(board)
    session = state.session
    return [
        table_record_view(board, session.cards_of(board), _title(session, each), record)
        for each in session.results
        if each.board == board and (record := session.table_record(each))
    ]


def _title(session: Session, result: Result) -> Message:
    ns, ew = (session.entrants[each].number for each in (result.ns, result.ew))
    return Message("Pairs {ns} and {ew}", ns=ns, ew=ew)


def _remark(session: Session, result: Result) -> Message | None:
    recording = session.section_of[result.ns].recordings[result.key]
    shown, deal = session.table_record(result), session.cards_of(result.board)
    if not (shown and recording.ends_in(result.ns_outcome)):
        return Message("Its contract is not the result’s, so it is not shown or published.")
    if any(each.card for each in recording.record.cards[len(shown.cards) :]):
        whole = replace(recording.record, stated_tricks=shown.stated_tricks)
        return Message(
            "It is shown only as far as trick {number}. {fault}",
            number=len(shown.cards) // 4 + 1,
            fault=whole.fault(deal) or whole.tricks_fault(),
        )
    if not (deal or recording.deal):
        return Message("The board has no deal, so no file can hold it.")
    return None
