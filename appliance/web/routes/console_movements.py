"""The console: a section's movement, from choosing it to mending it."""

from typing import Annotated

from fastapi import Depends, Query, Response
from pydantic import BaseModel, Field

from appliance.club import drawing, layouts, library, mending, printing, undoing
from appliance.model.movement import Movement
from appliance.movements.mending.evening import Evening
from appliance.reports.papers import Paper
from appliance.web import roles
from appliance.web.console_access import VisibleSession
from appliance.web.downloads import saved_as
from appliance.web.priority import AFTER_RESULTS
from appliance.web.roles import BoxDep, ClubDep, Key
from appliance.web.routers import for_console
from appliance.web.routes.console_club import Created
from appliance.web.views.mends import MendOffer, MendRequest, MendState, mend_offer, mend_state
from appliance.web.views.movements import (
    MovementChoice,
    MovementDetail,
    MovementOffer,
    Needs,
    detail,
    offer,
)

router = for_console("/sessions/{session}")


class InSection(BaseModel):
    section: str = "A"


class Room(InSection):
    tables: float
    movement: MovementChoice | None = None


class Question(InSection, Needs):
    tables: float


class Preview(Question, MovementChoice):
    pass


class Mending(MendRequest):
    id: str = Field(description="Of the offer that was previewed")
    accept_replays: bool = False


class Draw(InSection):
    seated: list[str] = Field(default=[], description="Pairs that must keep one table")


class Undo(BaseModel):
    id: str


def _evening(ledger: VisibleSession, section: str = "A") -> Evening:
    return layouts.evening(ledger, ledger.section(section))


def _in_play(evening: Annotated[Evening, Depends(_evening)]) -> Movement:
    return evening.movement


InPlay = Annotated[Movement, Depends(_in_play)]


@router.get("/movements")
def suggest_movements(
    ledger: VisibleSession, asked: Annotated[Question, Query()], club: ClubDep
) -> list[MovementOffer]:
    """Best first."""
    wishes = asked.wishes(layouts.usual_wishes(ledger.session))
    found = layouts.suggest(club, ledger, ledger.section(asked.section), asked.tables, wishes)
    return [offer(each, wishes, library.habits(club)) for each in found]


@router.get("/movement")
def preview_movement(
    ledger: VisibleSession, asked: Annotated[Preview, Query()], club: ClubDep
) -> MovementDetail:
    section, wishes = ledger.section(asked.section), layouts.usual_wishes(ledger.session)
    movement = layouts.chosen(club, ledger, section, asked.tables, asked.choice())
    return detail(movement, asked.wishes(wishes), library.habits(club))


@router.post("/room")
def lay_out_room(session: str, sent: Room, club: ClubDep, key: Key) -> None:
    choice = sent.movement.choice() if sent.movement else None
    layouts.lay_out(club, key, session, sent.section, sent.tables, choice)


@router.get("/plan")
def show_movement_in_play(movement: InPlay, club: ClubDep) -> MovementDetail:
    return detail(movement, None, library.habits(club))


@router.get("/papers/{paper}.pdf", response_class=Response)
def print_movement_in_play(paper: Paper, movement: InPlay, club: ClubDep) -> Response:
    content = printing.pdf(paper, movement, club.settings.club.name)
    return Response(content, headers=saved_as(paper.file_name), media_type="application/pdf")


@router.post("/papers/stick", dependencies=[Depends(roles.key)])
def put_papers_on_stick(movement: InPlay, box: BoxDep, club: ClubDep) -> None:
    printing.to_stick(box.desk, movement, club.settings.club.name)


@router.post("/draw")
def draw_for_seats(session: str, sent: Draw, club: ClubDep, key: Key) -> Created:
    """The id is for `undo`."""
    return Created(id=drawing.draw(club, key, session, sent.section, sent.seated))


@router.get("/mending", dependencies=AFTER_RESULTS)
def show_what_can_be_mended(
    ledger: VisibleSession, evening: Annotated[Evening, Depends(_evening)], club: ClubDep
) -> MendState:
    return mend_state(club, ledger, evening)


@router.get("/mends", dependencies=AFTER_RESULTS)
def preview_mends(
    ledger: VisibleSession, asked: Annotated[MendRequest, Query()], club: ClubDep
) -> list[MendOffer]:
    """Best first. Nothing is saved."""
    evening = layouts.evening(ledger, ledger.section(asked.section))
    found = mending.offers(club, ledger, evening.section, asked.request())
    return [mend_offer(evening, each) for each in found]


@router.post("/mends")
def mend_movement(session: str, sent: Mending, club: ClubDep, key: Key) -> Created:
    """The id is for `undo`."""
    request = sent.request()
    return Created(
        id=mending.mend(club, key, session, sent.section, request, sent.id, sent.accept_replays)
    )


@router.post("/undo")
def undo_change(session: str, sent: Undo, club: ClubDep, key: Key) -> None:
    undoing.undo(club, key, session, sent.id)
