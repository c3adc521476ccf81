"""The console's JSON for a session's suspect results, and for its deals without their cards."""

from collections.abc import Iterator

from pydantic import BaseModel, Field

from appliance.bridge.table_record import TableRecord
from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.results import suspect_results
from appliance.club.results.result_entry import describe_line
from appliance.messages import Message
from appliance.model.access import visibility
from appliance.model.access.ecats_heats import heat_number
from appliance.model.results.deals import DealtBoard, HiddenDeal
from appliance.model.results.outcomes import ns_points
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.session import Session
from appliance.scoring.suspect_results import SuspectResult, SuspicionGround
from appliance.views.deals import TableRecordView, table_record_view
from appliance.views.outcomes import AnyOutcome, PlayedJson, RealOutcome, outcome_view, real_view


class SuspectResultView(BaseModel):
    board: int
    ns: str
    ew: str
    revision: str | None
    where: Message
    ground: SuspicionGround
    reason: Message
    pressing: bool = Field(description="The score is in doubt, not just the lead or which partner")
    outcome: AnyOutcome
    score: int | None
    fix: RealOutcome | None
    fix_score: int | None


class HandsView(BaseModel):
    boards: list[int] = Field(description="Those that have a deal")
    sources: list[str] = Field(description="The names of their files")
    missing: list[int] = Field(description="Empty if there are no deals at all")
    hidden: list[int] = Field(description="The director has yet to play them")
    suspect: list[int] = Field(description="Most of their leads do not fit")
    unsolved: int
    withheld: bool
    undecided: bool = Field(description="It is an ECATS session, and nobody has said")
    heat: int | None = Field(description="Its ECATS number, if `withheld` covers its travellers")
    doubts: list[SuspectResultView]


class TableContractView(BaseModel):
    title: Message
    played: PlayedJson
    story: TableRecordView | None = Field(description="Its auction and play, if they are known")


def hands_view(state: ConsoleCopy) -> HandsView:
    """Returns which boards have deals, and the results that look wrong."""
    session = state.session
    deals: dict[int, DealtBoard | HiddenDeal] = {**session.deals, **session.hidden_deals}
    return HandsView(
        boards=sorted(deals),
        sources=sorted({each.source for each in deals.values()} - {""}),
        missing=session.undealt,
        hidden=sorted(session.hidden_deals),
        suspect=sorted(state.suspect_boards),
        unsolved=sum(not each.solved for each in deals.values()),
        withheld=visibility.deals_are_withheld(session),
        undecided=visibility.withholding_is_undecided(session),
        heat=heat_number(session),
        doubts=[_suspect_result_view(state, each) for each in suspect_results.listed(state)],
    )


def table_records_of(session: Session, board: int) -> Iterator[tuple[Message, TableRecord]]:
    """Yields each table's record of a board with its title, and then those from the deals' file."""
    for line in session.results:
        if line.board == board and (record := session.table_record(line)):
            ns, ew = (session.entrants[each].number for each in (line.ns, line.ew))
            yield Message("Pairs {ns} and {ew}", ns=ns, ew=ew), record
    from_file = session.deals[board].stories
    for number, record in enumerate(from_file, 1):
        if len(from_file) > 1:
            yield Message("From the file, {number}", number=number), record
        else:
            yield Message("From the file"), record


def contracts_of(session: Session, board: int) -> Iterator[TableContractView]:
    """Yields each table's contract on a board that has a deal, with any auction and play."""
    for section in session.sections:
        for line in section.results.values():
            if line.board == board and isinstance(played := outcome_view(line), PlayedJson):
                ns, ew = (session.entrants[each].number for each in (line.ns, line.ew))
                title = Message("Pairs {ns} and {ew}", ns=ns, ew=ew)
                record, deal = session.table_record(line), session.deals[board].deal
                story = table_record_view(board, deal, title, record) if record else None
                yield TableContractView(title=title, played=played, story=story)


def _suspect_result_view(state: ConsoleCopy, suspect: SuspectResult) -> SuspectResultView:
    line, section = suspect.result, state.section_of(suspect.result.ns)
    return SuspectResultView(
        board=line.board,
        ns=line.ns,
        ew=line.ew,
        revision=state.head(section, RecordKind.RESULT, line.key),
        where=Message.capitalised(describe_line(section, line)),
        ground=suspect.ground,
        reason=suspect.reason,
        pressing=suspect.pressing,
        outcome=outcome_view(line),
        score=line.points,
        fix=real_view(suspect.fix) if suspect.fix else None,
        fix_score=ns_points(suspect.fix, line.board) if suspect.fix else None,
    )
