"""The console's routes for its table of sessions, and for its search box."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel

from appliance.club.app import session_list
from appliance.club.app.session_list import ListedSession
from appliance.club.members import member_table
from appliance.club.members.member_table import ListedMember
from appliance.web.http.dependencies import ClubDep
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_console

router = for_console()
_MOST_OF_A_KIND = 6

_Typed = Annotated[str, Query(max_length=200)]


class SearchResults(BaseModel):
    members: list[ListedMember]
    sessions: list[ListedSession]


@router.get("/session-list", dependencies=AFTER_RESULTS)
def list_sessions_with_winners(club: ClubDep, q: _Typed = "") -> list[ListedSession]:
    """Lists the sessions, the latest first, with their winners and what has become of their files.

    `q` is any words of the title, the date, or the director's or scorer's name.
    """
    return session_list.listed(club, q)


@router.get("/search", dependencies=AFTER_RESULTS)
def search(club: ClubDep, q: _Typed = "") -> SearchResults:
    """Finds the first few members and sessions that match `q`."""
    return SearchResults(
        members=member_table.listed(club, q, _MOST_OF_A_KIND) if q.strip() else [],
        sessions=session_list.listed(club, q, _MOST_OF_A_KIND),
    )
