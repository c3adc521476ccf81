"""The console's routes for choosing, printing and changing a section's movement."""

from typing import Annotated

from fastapi import Depends, Query, Response
from pydantic import BaseModel, Field

from appliance.club.history import undo
from appliance.club.seating import late_pairs, movement_library, seat_draw, section_movement
from appliance.club.usb import movement_papers
from appliance.model.schedule.movement import Movement
from appliance.movements.changes.section_in_play import Evening
from appliance.reports.papers import Paper
from appliance.web.http import dependencies
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import BoxDep, ClubDep, Key
from appliance.web.http.downloads import saved_as
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_console
from appliance.web.schemas.common import Created
from appliance.web.seating.late_pair_schemas import (
    MendOffer,
    MendRequest,
    MendState,
    mend_offer,
    mend_state,
)
from appliance.web.seating.schemas import (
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
    return section_movement.evening(ledger, ledger.section(section))


def _in_play(evening: Annotated[Evening, Depends(_evening)]) -> Movement:
    return evening.movement


InPlay = Annotated[Movement, Depends(_in_play)]


@router.get("/movements")
def suggest_movements(
    ledger: VisibleSession, asked: Annotated[Question, Query()], club: ClubDep
) -> list[MovementOffer]:
    """Lists the movements that suit a section, best first."""
    wishes = asked.wishes(section_movement.usual_wishes(ledger.session))
    found = section_movement.suggest(
        club, ledger, ledger.section(asked.section), asked.tables, wishes
    )
    return [offer(each, wishes, movement_library.habits(club)) for each in found]


@router.get("/movement")
def preview_movement(
    ledger: VisibleSession, asked: Annotated[Preview, Query()], club: ClubDep
) -> MovementDetail:
    section, wishes = ledger.section(asked.section), section_movement.usual_wishes(ledger.session)
    movement = section_movement.chosen(club, ledger, section, asked.tables, asked.choice())
    return detail(movement, asked.wishes(wishes), movement_library.habits(club))


@router.post("/room")
def lay_out_room(session: str, sent: Room, club: ClubDep, key: Key) -> None:
    choice = sent.movement.choice() if sent.movement else None
    section_movement.lay_out(club, key, session, sent.section, sent.tables, choice)


@router.get("/plan")
def show_movement_in_play(movement: InPlay, club: ClubDep) -> MovementDetail:
    return detail(movement, None, movement_library.habits(club))


@router.get("/papers/{paper}.pdf", response_class=Response)
def print_movement_in_play(paper: Paper, movement: InPlay, club: ClubDep) -> Response:
    content = movement_papers.pdf(paper, movement, club.settings.club.name)
    return Response(content, headers=saved_as(paper.file_name), media_type="application/pdf")


@router.post("/papers/stick", dependencies=[Depends(dependencies.key)])
def put_papers_on_stick(movement: InPlay, box: BoxDep, club: ClubDep) -> None:
    movement_papers.to_stick(box.desk, movement, club.settings.club.name)


@router.post("/draw")
def draw_for_seats(session: str, sent: Draw, club: ClubDep, key: Key) -> Created:
    """Draws the pairs' starting seats. The id returned is for `undo`."""
    return Created(id=seat_draw.draw(club, key, session, sent.section, sent.seated))


@router.get("/mending", dependencies=AFTER_RESULTS)
def show_what_can_be_mended(
    ledger: VisibleSession, evening: Annotated[Evening, Depends(_evening)], club: ClubDep
) -> MendState:
    return mend_state(club, ledger, evening)


@router.get("/mends", dependencies=AFTER_RESULTS)
def preview_mends(
    ledger: VisibleSession, asked: Annotated[MendRequest, Query()], club: ClubDep
) -> list[MendOffer]:
    """Lists the ways to change a movement that is under way, best first. Nothing is saved."""
    evening = section_movement.evening(ledger, ledger.section(asked.section))
    found = late_pairs.offers(club, ledger, evening.section, asked.request())
    return [mend_offer(evening, each) for each in found]


@router.post("/mends")
def mend_movement(session: str, sent: Mending, club: ClubDep, key: Key) -> Created:
    """Changes the movement, as it was previewed. The id returned is for `undo`."""
    request = sent.request()
    return Created(
        id=late_pairs.mend(club, key, session, sent.section, request, sent.id, sent.accept_replays)
    )


@router.post("/undo")
def undo_change(session: str, sent: Undo, club: ClubDep, key: Key) -> None:
    undo.undo(club, key, session, sent.id)
