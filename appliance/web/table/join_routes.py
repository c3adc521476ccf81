"""A device's routes for joining a session, naming the players, and leaving."""

from typing import Annotated

from fastapi import Query
from pydantic import Field

from appliance.bridge.seats import Seat
from appliance.club.access import participation, table_claims
from appliance.club.contests import teams
from appliance.club.seating import player_names
from appliance.club.table import device_access, device_rejoin, join_offer, player_phones
from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.results.result import Slot
from appliance.web.http.dependencies import ClubDep, Key, Phone
from appliance.web.http.routers import for_tables
from appliance.web.schemas.players import (
    Candidates,
    GuestJson,
    PlayerNaming,
    candidates,
    candidates_view,
)
from appliance.web.table.join_schemas import SeatsView, seats_view
from appliance.web.table.routes import Id, InSession
from appliance.web.table.schemas import SignedTicket

router = for_tables()

_Card = Annotated[str | None, Query(max_length=64)]
_SearchText = Annotated[str, Query(max_length=100)]


class AtTable(InSession):
    table: int
    card: str | None = Field(default=None, max_length=64)


class TableClaim(AtTable):
    take_over: bool = Field(default=True, description="With the card: even from another tablet")


class JoinRequest(AtTable):
    """A player whose phone is joining at a table.

    The seat is needed only for a player who has not yet been named in the session.
    """

    person: Id | None = None
    guest: GuestJson | None = None
    seat: Seat | None = None
    partner: Id | None = Field(default=None, description="Named too, if that seat is empty")
    round: int | None = Field(
        default=None, ge=0, le=999, description="The one that the seat is for"
    )

    def arrival(self) -> player_phones.PlayerArrival:
        player = self.guest.person() if self.guest else self.person
        if player is None:
            raise InvalidError(Message("Say whose phone this is."), field="person")
        return player_phones.PlayerArrival(
            self.table, self.card, player, self.seat, self.partner, self.round
        )


class LeaveRequest(InSession):
    clear_names: bool = False
    forget: bool = Field(default=False, description="The device is asked afresh whose it is")


class PhoneAnswer(InSession):
    phone: Id
    accept: bool = Field(description="Or else the phone is removed")


class TableNaming(InSession, PlayerNaming):
    pass


class SeatSwap(InSession):
    pair: Id


class HomeTeam(InSession):
    team: Id
    name: str = Field(max_length=200)


@router.post("/claim")
def claim_table(sent: TableClaim, club: ClubDep, phone: Phone, key: Key) -> None:
    """Makes this device the table's tablet."""
    table_claims.claim(club, key, sent.session, phone, sent.table, sent.card, sent.take_over)


@router.get("/join")
def show_seats(
    session: str,
    table: int,
    club: ClubDep,
    phone: Phone,
    card: _Card = None,
    person: str | None = None,
    round: Annotated[int | None, Query(ge=0, le=999)] = None,
    to_sit: Annotated[bool, Query(description="The player is known, and may need a seat")] = False,
) -> SeatsView:
    """Tells a phone that is about to join who is at a table now, and where `person` is due."""
    outline = device_access.outline(club, session)
    offer = join_offer.offer_for(
        club, outline, phone, table, card=card, person=person, round=round, to_sit=to_sit
    )
    return seats_view(outline, offer)


@router.get("/join/players")
def find_owner(
    session: str, table: int, club: ClubDep, phone: Phone, card: _Card = None, q: _SearchText = ""
) -> Candidates:
    outline = device_access.outline(club, session)
    found = join_offer.search_for_owner(club, outline, phone, table, card, q)
    # Nobody is marked as playing, since whoever is looking may have a seat already.
    return candidates_view(found, playing=())


@router.post("/join")
def join_as_player(sent: JoinRequest, club: ClubDep, phone: Phone, key: Key) -> None:
    """Makes this device a player's own phone, which follows them from table to table."""
    player_phones.join(club, key, sent.session, phone, sent.arrival())


@router.post("/rejoin")
def rejoin(sent: SignedTicket, club: ClubDep, phone: Phone, key: Key) -> None:
    """Gives a device its place back after a restore, and restores the names in its ticket."""
    device_rejoin.rejoin(club, key, sent.session, phone, sent.text, sent.signature, sent.seen)


@router.post("/phones")
def answer_phone(sent: PhoneAnswer, club: ClubDep, phone: Phone, key: Key) -> None:
    player_phones.answer_at_table(club, key, sent.session, phone, sent.phone, sent.accept)


@router.post("/leave")
def leave_table(sent: LeaveRequest, club: ClubDep, phone: Phone, key: Key) -> None:
    if sent.clear_names:
        player_names.leave_wrong_table(club, key, sent.session, phone)
    else:
        table_claims.leave(club, key, sent.session, phone, sent.forget)


@router.get("/players")
def find_players(
    session: str, pair: str, slot: int, club: ClubDep, phone: Phone, q: _SearchText = ""
) -> Candidates:
    outline = device_access.outline(club, session)
    participation.require_admitted_location(outline, phone)
    return candidates(club, outline, Slot(pair, slot), q)


@router.post("/players")
def name_player(sent: TableNaming, club: ClubDep, phone: Phone, key: Key) -> None:
    player_names.name_from_table(club, key, sent.session, phone, sent.seat(), sent.player())


@router.post("/swap")
def swap_players(sent: SeatSwap, club: ClubDep, phone: Phone, key: Key) -> None:
    player_names.swap_at_table(club, key, sent.session, phone, sent.pair)


@router.post("/team")
def name_team(sent: HomeTeam, club: ClubDep, phone: Phone, key: Key) -> None:
    teams.rename(club, key, sent.session, sent.team, sent.name, phone)
