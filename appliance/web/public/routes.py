"""The routes that anybody on the club's network may use."""

from fastapi import Depends, Request, Response
from pydantic import BaseModel, Field
from sse_starlette import EventSourceResponse

from appliance.club.access import director_pin
from appliance.club.app import first_run
from appliance.club.backups import damage_notice
from appliance.club.box.controller import Box
from appliance.club.table import device_access, shown_standings
from appliance.club.table.shown_standings import PublicRankings
from appliance.web.http import dependencies
from appliance.web.http.addresses import address_for_phones
from appliance.web.http.dependencies import BoxDep, Key, ServicesDep
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_anybody
from appliance.web.public.display_schemas import SessionDisplay, session_display
from appliance.web.schemas.common import Pin, SessionHeading, score_table, session_heading
from appliance.web.schemas.rankings import RankingView, public_rankings

router = for_anybody()


class NewBox(BaseModel):
    club_name: str = Field(description="From the settings file, or empty")
    has_pin: bool = Field(description="The settings file gives it")
    country: str
    wifi_name: str | None = Field(description="What it will be. Null if it has its own password")


class Status(BaseModel):
    club: str
    set_up: bool
    signed_in: bool
    data_lost: bool = Field(description="It needs setting up only because its data was damaged")
    new_box: NewBox | None = Field(description="Only on a box that is not set up")
    time_zone: str = Field(default="", description="The club's, if any. Only when signed in")


class FirstRun(Pin):
    club_name: str
    country: str = Field(default="", description="With `wifi_password`")
    wifi_password: str = Field(default="", description="Needed on a box's set-up network")


class WifiToJoin(BaseModel):
    name: str
    password: str


class RoomView(BaseModel):
    club: str
    address: str
    wifi: WifiToJoin | None = Field(description="A box's, which answers on no other network")
    session: SessionHeading | None
    evening: SessionDisplay | None
    ranking: list[RankingView] | None
    other_rankings: list[RankingView] = Field(description="Empty until the session is finished")


@router.get("/status", response_model_exclude_defaults=True)
async def status(services: ServicesDep, request: Request) -> Status:
    club, box = services.club, services.box
    signed_in = dependencies.director_token(request) is not None
    set_up = director_pin.is_set_up(club)
    lost = not set_up and bool(damage_notice.notice(club))
    return Status(
        club=club.settings.club.name,
        set_up=set_up,
        signed_in=signed_in,
        data_lost=lost,
        new_box=_new_box(box) if box and not set_up else None,
        time_zone=club.settings.time_zone if signed_in else "",
    )


def _new_box(box: Box) -> NewBox:
    given, network = box.club_on_card, box.condition.network
    return NewBox(
        club_name=given.name,
        has_pin=bool(given.pin),
        country=network.country,
        wifi_name=network.name_after_set_up if network.is_for_setting_up else None,
    )


@router.post("/set-up")
def set_up(
    first: FirstRun, services: ServicesDep, key: Key, request: Request, response: Response
) -> None:
    """Names the club and sets its PIN, on the first run.

    It also signs this browser in, unless the PIN came from a box's settings file.
    """
    club, box = services.club, services.box
    if box:
        first_run.set_up(club, box, key, **first.model_dump())
    else:
        director_pin.set_up(club, key, first.club_name, first.pin)
    if not (box and box.set_up_with_cards_pin):
        sign_in(first, request, response)


@router.post("/sign-in", dependencies=[Depends(dependencies.key)])
def sign_in(given: Pin, request: Request, response: Response) -> None:
    dependencies.set_lasting_cookie(
        response, dependencies.DIRECTOR_COOKIE, request.app.state.pin_throttle.sign_in(given.pin)
    )


@router.get("/scores")
async def scores() -> dict[str, list[list[int]]]:
    """Returns declarer's score by contract, then not vulnerable or vulnerable, then tricks."""
    return score_table()


@router.get("/room", dependencies=AFTER_RESULTS)
async def room(services: ServicesDep, request: Request) -> RoomView:
    club, box = services.club, services.box
    network = box.network if box and not box.helper_problem else None
    state, settings = device_access.tonights_outline(club), club.settings
    shown = shown_standings.rankings_for_room(club, state) if state else PublicRankings()
    ranking, others = public_rankings(club, shown)
    return RoomView(
        club=settings.club.name,
        address=address_for_phones(request),
        wifi=WifiToJoin(name=network.name, password=network.password) if network else None,
        session=session_heading(state) if state else None,
        evening=session_display(club, state, not box or box.condition.clock_set) if state else None,
        ranking=ranking,
        other_rankings=others,
    )


@router.get("/room/address.svg", response_class=Response)
def address_code(request: Request) -> Response:
    from appliance.reports.cards import qr_code

    return Response(qr_code(address_for_phones(request)), media_type="image/svg+xml")


@router.get("/room/wifi.svg", response_class=Response)
def wifi_code(box: BoxDep) -> Response:
    from segno.helpers import make_wifi_data

    from appliance.reports.cards import qr_code

    joining = make_wifi_data(box.network.name, box.network.password, "WPA")
    return Response(qr_code(joining), media_type="image/svg+xml")


@router.get("/changes", response_class=EventSourceResponse, status_code=200)
async def changes(request: Request, table: int | None = None) -> EventSourceResponse:
    """Streams an event for every change, or only for the changes that affect `table`.

    A device that has no table yet gives 0.
    """
    return EventSourceResponse(request.app.state.changes.subscribe(table))
