"""The dependency for the routes that can correct a finished session."""

from typing import Annotated

from fastapi import Depends, Query

from appliance.club.sessions.corrections import SessionEditor
from appliance.web.http.dependencies import ClubDep, Key

_CORRECT = Query(
    description="If the session is finished, correct it and leave it finished. Without this, a "
    "finished session refuses the change"
)


async def _editor(
    session: str, club: ClubDep, key: Key, correct: Annotated[bool, _CORRECT] = False
) -> SessionEditor:
    return SessionEditor(club, key, session, correct)


Editor = Annotated[SessionEditor, Depends(_editor)]
