"""The console's routes for a session's hosts, and for who is graded or plays free."""

from pydantic import BaseModel, Field

from appliance.club.seating import player_marks
from appliance.model.members.membership import early_leavers, seats_in
from appliance.model.people.person import PersonId, by_surname
from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.session import Session
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key
from appliance.web.http.routers import for_console

router = for_console("/sessions/{session}")


class MarkedPlayer(BaseModel):
    person: str
    name: str
    entrants: list[str] = Field(description="The ids of their pair or seat, and of any team")
    partner: str | None = Field(description="The id of whoever they began with")
    host: bool
    ungraded: bool
    free: bool
    left_early: bool = Field(description="Whether they were taken out for leaving before half-way")


class MarksChange(BaseModel):
    """A mark that is null is left as it is, except that `ungraded` then follows `host`."""

    people: list[str] = Field(min_length=1, max_length=200)
    host: bool | None = None
    ungraded: bool | None = None
    free: bool | None = None


class MarksChanged(BaseModel):
    id: str | None = Field(description="The action to undo, or null if nothing changed")


@router.get("/player-marks")
def list_player_marks(state: VisibleSession, club: ClubDep) -> list[MarkedPlayer]:
    """Lists everybody who plays in a session or left it early, by surname, with their marks."""
    session, people = state.session, club.people
    left = early_leavers(session)
    entrants = {id: slot.entrant for id, slot in seats_in(session).items()} | left
    return [
        MarkedPlayer(
            **vars(session.marks_of(id)),
            name=people[id].name,
            entrants=_entrants(session, entrants[id]),
            partner=None if id in left else _partner(session, entrants[id], id),
            left_early=id in left,
        )
        for id in sorted(entrants, key=lambda each: by_surname(people[each]))
    ]


@router.post("/player-marks")
def mark_players(session: str, sent: MarksChange, club: ClubDep, key: Key) -> MarksChanged:
    marks = sent.model_dump(exclude={"people"}, exclude_none=True)
    return MarksChanged(id=player_marks.mark(club, key, session, sent.people, marks))


def _entrants(session: Session, own: EntrantId) -> list[EntrantId]:
    return [own, *(each.id for each in session.contestants if own in each.members)]


def _partner(session: Session, entrant: EntrantId, person: PersonId) -> PersonId | None:
    began = session.people_of(entrant)
    return next((each for each in began if each != person), None) if person in began else None
