"""The dependencies that give a console route its session, and hide boards from a director.

A console route has no other way to get a session, and a test checks that.
"""

from typing import Annotated

from fastapi import Depends

from appliance.club.access import console_copy
from appliance.club.access.console_copy import ConsoleCopy, WholeSessionState
from appliance.web.http.dependencies import ClubDep


def _visible_session(session: str, club: ClubDep) -> ConsoleCopy:
    return console_copy.visible_session(club, session)


def _whole_session(session: str, club: ClubDep) -> WholeSessionState:
    return console_copy.whole_session(club, session)


def _whole_club(club: ClubDep) -> None:
    console_copy.require_nothing_hidden(club)


def _finished_sessions(club: ClubDep) -> None:
    console_copy.require_finished_sessions_visible(club)


# This is the session in the route's path, without whatever is hidden from a playing director.
VisibleSession = Annotated[ConsoleCopy, Depends(_visible_session)]

# Each of these is refused, with a sentence, while anything that it asks for is hidden.
WholeSession = Annotated[WholeSessionState, Depends(_whole_session)]
WHOLE_CLUB = Depends(_whole_club)
FINISHED_SESSIONS = Depends(_finished_sessions)
