"""Keeping players' queries about their scores, and the director's answers to them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from appliance.club.access import console_copy
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.core.session_state import SessionState
from appliance.errors import ConflictError, NotFoundError
from appliance.messages import Message
from appliance.model.results.result import Result
from appliance.model.results.score_queries import ScoreQuery, ScoreQueryStatus
from appliance.model.sessions.history import RecordKind
from appliance.store.sessions import score_queries


def status_of(state: SessionState, query: ScoreQuery) -> ScoreQueryStatus:
    """Returns what has come of a query, as the session stands now."""
    section = state.session.section_of.get(query.entrant)
    if section is None:
        return query.status(None, None)
    revision = state.head(section, RecordKind.RESULT, query.play)
    return query.status(section.results.get(query.play), revision)


def waiting(state: SessionState) -> list[tuple[ScoreQuery, Result]]:
    """Returns each query that waits for the director, with its result, in order of board."""
    return [
        (each, state.section_of(each.entrant).results[each.play])
        for each in sorted(state.score_queries, key=lambda each: each.board)
        if status_of(state, each) is ScoreQueryStatus.WAITING
    ]


def waiting_by_session(club: Club) -> dict[str, int]:
    """Returns how many queries wait in each session that has any, by the session's id."""
    with club.database.reading() as db:
        queried = score_queries.queried_sessions(db)
    counts = {}
    for session_id in queried:
        with suppress(NotFoundError):  # The session is in the bin, or is damaged.
            if found := waiting(console_copy.visible_session(club, session_id)):
                counts[session_id] = len(found)
    return counts


@use_case
def answer(work: UnitOfWork, session_id: str, query_id: str, decision: ScoreQueryStatus) -> None:
    """Gives the director's answer to a query or, with `WAITING`, takes the answer back.

    It changes no score, so the session need not be open.
    """
    queries = work.session_state(session_id).score_queries
    query = next((each for each in queries if each.id == query_id), None)
    if query is None:
        raise NotFoundError(Message("That query is not in this session."))
    if query.decision is ScoreQueryStatus.WITHDRAWN:
        raise ConflictError(Message("The player has withdrawn that query."))
    decide(work, session_id, query, decision)
    work.notify()


def add(work: UnitOfWork, session_id: str, query: ScoreQuery) -> None:
    """Stores a new query, and tells the console."""
    _store(work, session_id, [*work.session_state(session_id).score_queries, query])


def decide(
    work: UnitOfWork, session_id: str, query: ScoreQuery, decision: ScoreQueryStatus
) -> None:
    """Stores a query's answer or withdrawal, and tells the console."""
    queries = work.session_state(session_id).score_queries
    decided = replace(query, decision=decision)
    _store(work, session_id, [decided if each.id == query.id else each for each in queries])


def _store(work: UnitOfWork, session_id: str, queries: Sequence[ScoreQuery]) -> None:
    # This session stays listed even with nothing waiting, since an undo can bring a query back.
    score_queries.save_queried_sessions(work.db, {session_id, *waiting_by_session(work.club)})
    score_queries.save(work.db, session_id, queries)
    work.states[session_id] = replace(work.session_state(session_id), score_queries=tuple(queries))
    work.notify([])
