"""The console's routes for results that devices hold for a session that is missing here."""

import datetime

from pydantic import BaseModel, Field

from appliance.club.table import unplaced_results
from appliance.model.results.outcomes import PassedOut, ns_points
from appliance.views.outcomes import RealOutcome, real_view
from appliance.web.http.console_access import WHOLE_CLUB
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.schemas.common import Created

router = for_console("/missing-sessions")


class MissingSession(BaseModel):
    id: str
    title: str
    date: datetime.date
    results: int


class UnplacedResultView(BaseModel):
    table: int
    round: int
    board: int
    ns: str
    ew: str
    outcome: RealOutcome
    score: int
    correction: bool
    confirmed: bool


class UnplacedResultsDismissal(BaseModel):
    results: int = Field(description="How many were listed. It is refused if that has changed")


@router.get("")
def list_missing_sessions(club: ClubDep) -> list[MissingSession]:
    return [
        MissingSession(id=id, title=results[0].title, date=results[0].date, results=len(results))
        for id, results in unplaced_results.by_session(club).items()
    ]


@router.get("/{session}", dependencies=[WHOLE_CLUB])
def list_unplaced_results(session: str, club: ClubDep) -> list[UnplacedResultView]:
    """Lists the results that devices hold for a missing session.

    It is refused while boards are hidden from a playing director, since these may be the same
    deals.
    """
    return [
        UnplacedResultView(
            **vars(each),
            outcome=real_view(outcome := each.played or PassedOut()),
            score=ns_points(outcome, each.board),
        )
        for each in unplaced_results.by_session(club).get(session, [])
    ]


@router.post("/{session}/dismiss")
def dismiss_unplaced_results(
    session: str, sent: UnplacedResultsDismissal, club: ClubDep, key: Key
) -> Created:
    """Takes a missing session's results off the list. The id returned is for `restore`."""
    return Created(id=unplaced_results.dismiss(club, key, session, sent.results))


@router.post("/{session}/restore")
def restore_unplaced_results(session: str, sent: Created, club: ClubDep, key: Key) -> None:
    """Undoes the latest dismissal."""
    unplaced_results.restore(club, key, session, sent.id)
