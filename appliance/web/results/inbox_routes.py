"""The console's routes for what waits for the director: calls, queries and doubtful entries."""

from typing import Literal

from pydantic import BaseModel, Field

from appliance.club.core.editable import QueryFields
from appliance.club.results import result_entry, score_queries, suspect_results, table_requests
from appliance.model.results.flags_and_calls import Query
from appliance.model.results.score_queries import ScoreQueryStatus
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.http.session_editor import Editor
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


class ScoreQueryAnswer(BaseModel):
    answer: Literal["stands", "dealt_with", "waiting"] = Field(
        description="`waiting` takes an answer back"
    )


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


@router.post("/score-queries/{query}")
def answer_score_query(
    session: str, query: str, sent: ScoreQueryAnswer, club: ClubDep, key: Key
) -> None:
    """Answers a player who says that a score is wrong. Correcting the result answers them too."""
    score_queries.answer(club, key, session, query, ScoreQueryStatus(sent.answer))


@router.post("/tables/{table}/answer")
def answer_call(session: str, table: int, club: ClubDep, key: Key) -> Created:
    return Created(id=table_requests.answer(club, key, session, table))


@router.post("/referrals/{referral}")
def settle_referral(referral: str, sent: ReferralDecision, editor: Editor) -> Created:
    return Created(id=editor.apply(result_entry.settle_referral, referral, sent.use))


@router.post("/doubts/accept")
def accept_result(session: str, sent: ResultAcceptance, club: ClubDep, key: Key) -> Created:
    play = result_entry.Play(sent.board, sent.ns, sent.ew, sent.saw)
    return Created(id=suspect_results.accept(club, key, session, play))
