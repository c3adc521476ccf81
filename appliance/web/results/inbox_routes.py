"""The console's routes for what waits for the director: calls, queries and doubtful entries."""

from pydantic import BaseModel, Field

from appliance.club.core.editable import QueryFields
from appliance.club.results import result_entry, suspect_results, table_requests
from appliance.model.results.flags_and_calls import Query
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.schemas.common import Created
from appliance.web.schemas.versions import MAY_CONFLICT, Version

router = for_console("/sessions/{session}")


class QueryRequest(BaseModel):
    board: int
    ns: str
    ew: str
    query: Query | None = Field(description="Null once it is settled")
    note: str = ""
    version: Version = None


class ReferralDecision(BaseModel):
    use: bool


class ResultAcceptance(BaseModel):
    board: int
    ns: str
    ew: str
    saw: str | None


@router.post("/queries", responses=MAY_CONFLICT)
def query_result(session: str, sent: QueryRequest, club: ClubDep, key: Key) -> Created:
    """Marks a result as queried, or settles the query.

    The id returned is for `undo`. It is empty if somebody else's change was kept instead.
    """
    play, mark = result_entry.Play(sent.board, sent.ns, sent.ew), QueryFields(sent.query, sent.note)
    return Created(id=table_requests.query(club, key, session, play, mark, sent.version))


@router.post("/tables/{table}/answer")
def answer_call(session: str, table: int, club: ClubDep, key: Key) -> Created:
    return Created(id=table_requests.answer(club, key, session, table))


@router.post("/referrals/{referral}")
def settle_referral(
    session: str, referral: str, sent: ReferralDecision, club: ClubDep, key: Key
) -> Created:
    return Created(id=result_entry.settle_referral(club, key, session, referral, sent.use))


@router.post("/doubts/accept")
def accept_result(session: str, sent: ResultAcceptance, club: ClubDep, key: Key) -> Created:
    play = result_entry.Play(sent.board, sent.ns, sent.ew, sent.saw)
    return Created(id=suspect_results.accept(club, key, session, play))
